pragma ComponentBehavior: Bound
import QtQuick
import Waggle

// One round: the map, all who live in it, and the rules between them.
WorldView {
    id: meadow

    property bool begun: true
    property real seconds: 0
    readonly property bool playing: begun && bee.alive && !hive.full
    property var flowers: []
    property var wasps: []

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
        effects.show("spark", flower.centre);
        bee.pollen += 1;
        if (bee.laden)
            hud.say(qsTr("Your baskets are full. Fly home!"));
    }

    function impact(victim: Insect, force: real) {
        Waggle.hitStop(0.025 * force);
        camera.shake(2 * force);
        effects.show("spark", victim.centre);
    }

    function finish(won: bool, summary: string) {
        Waggle.after(1.6, () => ended(won, summary), { owner: meadow });
    }

    objectName: "meadow"
    color: "#1b3a40"
    focus: true
    Keys.forwardTo: [controls]

    TileMap2D {
        id: level

        source: "qrc:/meadow.tmx"
        layers: ["ground", "water", "details", "props"]
    }

    TileMap2D { source: level.source; layers: ["canopy", "clouds"]; z: 5000 }

    Camera2D {
        id: camera

        readonly property real ratio: meadow.Screen.devicePixelRatio

        target: bee
        bounds: level.bounds
        // Each pixel of the art covers a whole number of the screen's.
        zoom: Math.round(Math.max(2, Math.sqrt(meadow.width * meadow.height) / 270) * ratio) / ratio
        smooth: 0.07
        deadZone: Qt.size(24, 16)
        lookAhead: 20
    }

    Bee {
        id: bee

        place: level.object("start")
        territory: Qt.rect(64, 72, level.bounds.width - 128, level.bounds.height - 150)
        foes: meadow.wasps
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
        onObjectAdded: (index, wasp) => meadow.wasps.push(wasp)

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
        enabled: meadow.playing
        listening: meadow.activeFocus
        onSting: bee.send("sting")
        onPointed: position => {
            meadow.forceActiveFocus();
            bee.goTo(meadow.mapToWorld(position));
        }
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
