pragma ComponentBehavior: Bound
import QtQuick
import Waggle

// One round: the map, all who live in it, and the rules between them.
WorldView {
    id: meadow

    property bool begun: true
    property real seconds: 0
    readonly property bool playing: begun && bee.alive && !hive.full && !beetle.entrance
    property var flowers: []
    property var foes: [beetle]

    signal pauseRequested
    signal ended(won: bool, summary: string)

    function play(dt: real) {
        seconds += dt;
        const flower = bee.nearest(flowers.filter(each => each.full));
        if (flower && !bee.laden && bee.distanceTo(flower.centre) < 16)
            gather(flower);
        if (bee.pollen > 0 && bee.distanceTo(hive.centre) < 44)
            hive.knock();
        const homeward = !flower || bee.laden || hive.stored + bee.pollen >= hive.goal;
        compass.goal = homeward ? hive.centre : flower.centre;
    }

    // Qt 6.4's qmllint crashes if this parameter is given its type, Flower.
    function gather(flower: var) {
        flower.pick();
        effects.sparkle(flower.centre, 10);
        bee.pollen += 1;
        if (bee.laden)
            hud.say(qsTr("Your baskets are full. Fly home!"));
    }

    function impact(victim: Insect, force: real) {
        Waggle.hitStop(0.025 * force);
        camera.shake(2 * force);
        effects.show("spark", victim.centre);
        effects.sparkle(victim.centre, 6 * force);
        effects.count("−1", victim === bee ? "#f591a6" : "#fff5d1", victim.centre);
    }

    function finish(won: bool, summary: string) {
        Waggle.after(1.6, () => ended(won, summary), { owner: meadow });
    }

    objectName: "meadow"
    color: "#1b3a40"
    focus: true
    viewMask: Minimap.GameView
    Keys.forwardTo: [controls]

    TileMap2D {
        id: level

        source: "qrc:/meadow.tmx"
        layers: ["ground", "water", "details", "props"]
    }

    TileMap2D { source: level.source; layers: ["canopy", "clouds"]; z: 5000; viewMask: Minimap.GameView }

    Camera2D {
        id: camera

        readonly property real ratio: meadow.Screen.devicePixelRatio

        target: beetle.entrance ? beetle : bee
        bounds: level.bounds
        // Each pixel of the art covers a whole number of the screen's.
        zoom: Math.round(Math.max(2, Math.sqrt(meadow.width * meadow.height) / 270) * ratio) / ratio
        smooth: 0.07
        deadZone: Qt.size(24, 16)
        lookAhead: 20
    }

    // All that stands in the meadow. The lower its feet are, the nearer it is drawn.
    Node2D {
        objectName: "standing"
        ySort: true

        TileMap2D { source: "qrc:/grove.tmx" }

        Bee {
            id: bee

            place: level.object("start")
            territory: Qt.rect(64, 72, level.bounds.width - 128, level.bounds.height - 150)
            foes: meadow.foes
            steering: meadow.playing ? controls.direction : Qt.point(0, 0)
            cheering: hive.full
            onStruck: victim => meadow.impact(victim, 3)
            onAliveChanged: {
                if (!alive)
                    meadow.finish(false, qsTr("You brought home %1 of %2.").arg(hive.stored).arg(hive.goal));
            }
        }

        Hive {
            id: hive

            place: level.object("hive")
            goal: 8
            onOpened: {
                for (let grain = 0; bee.pollen > 0; ++grain, --bee.pollen)
                    effects.toss(bee.centre, centre, 0.12 * grain).call(hive.store).start();
            }
            onStoredChanged: if (stored === goal / 2) beetle.enter()
            onFullChanged: {
                effects.fountain(centre);
                meadow.finish(true, qsTr("You did it in %1 seconds.").arg(Math.round(meadow.seconds)));
            }
        }

        Instantiator {
            model: level.objects("flower")
            onObjectAdded: (index, flower) => meadow.flowers.push(flower)

            Flower { required property var modelData; place: modelData }
        }

        Instantiator {
            model: level.objects("wasp")
            onObjectAdded: (index, wasp) => meadow.foes.push(wasp)

            Wasp {
                required property var modelData

                place: modelData
                range: modelData.properties.range
                foes: meadow.playing ? [bee] : []
                onStruck: victim => meadow.impact(victim, 5)
                onAliveChanged: if (!alive) effects.show("puff", centre)
            }
        }

        Instantiator {
            model: bee.capacity

            Grain { carrier: bee }
        }

        Beetle {
            id: beetle

            place: ({ x: hive.centre.x + 130, y: hive.centre.y + 60 })
            territory: bee.territory
            foes: meadow.playing ? [bee] : []
            onStruck: victim => meadow.impact(victim, 5)
            onLanded: {
                camera.shake(9, 0.6);
                effects.sparkle(Qt.point(centre.x, centre.y + 22), 60);
                hud.say(qsTr("A stag beetle has smelt the honey!"));
            }
        }

        Instantiator {
            model: Array.from(level.objects("flower")).slice(0, 6)

            Ladybird { required property var modelData; place: modelData }
        }
    }

    Instantiator {
        model: Array.from(level.objects("flower")).slice(0, 4)

        Butterfly { required property var modelData; place: modelData }
    }

    Compass { id: compass; around: bee; shown: meadow.playing }
    Effects { id: effects }

    Effect {
        animation: "marker"
        visible: bee.errand !== null && !bee.prey
        x: (bee.errand?.x ?? 0) - width / 2
        y: (bee.errand?.y ?? 0) - height / 2
    }

    Connections {
        target: Waggle
        enabled: meadow.playing

        function onUpdated(dt: real) { meadow.play(dt); }
    }

    Controls {
        id: controls

        anchors.fill: parent
        enabled: meadow.playing || beetle.entrance !== null
        listening: meadow.activeFocus
        onSting: beetle.entrance ? beetle.entrance.complete() : bee.send("sting")
        onPointed: position => {
            meadow.forceActiveFocus();
            beetle.entrance?.complete();
            bee.goTo(meadow.mapToWorld(position));
        }
    }

    Minimap {
        anchors { right: parent.right; bottom: parent.bottom; margins: 12 }
        visible: meadow.begun
        bounds: level.bounds
    }

    Text {
        anchors { right: parent.right; top: parent.top; rightMargin: 16; topMargin: 64 }
        visible: beetle.entrance !== null
        text: qsTr("Space or click: skip")
        color: "#fff5d1"
        style: Text.Outline
        styleColor: "#2b1b2e"
        font { pixelSize: 14; bold: true }
    }

    Hud {
        id: hud

        anchors.fill: parent
        shown: meadow.begun
        bee: bee
        hive: hive
        onPauseRequested: meadow.pauseRequested()
    }
}
