import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Waggle

// Up to 50,000 bees, each a node with an animated sprite and a tween of its own.
Page {
    id: swarm

    property alias wanted: slider.value
    property int count: 0
    property real frameTime: 0
    readonly property var bees: []
    readonly property var sheet: Waggle.loadSheet("qrc:/bee.aseprite")

    function hatch(): var {
        const flipX = Math.random() < 0.5;
        const [from, to] = flipX ? [level.width, -32] : [-32, level.width];
        const height = () => Math.random() * (level.height - 32);
        const duration = 7 + 9 * Math.random();
        const bee = Waggle.createNode({ sprite: Waggle.createAnimatedSprite(sheet, { animation: "run" }) });
        bee.sprite.flipX = flipX;
        Waggle.fromTo(bee, { x: from, y: height() }, { x: to, y: height() },
                      { duration, ease: "linear", repeat: Infinity }).seek(duration * Math.random());
        return bee;
    }

    // A batch a frame, so that the slider never sticks.
    function adjust() {
        for (let batch = 0; batch < 2500 && bees.length !== wanted; ++batch) {
            if (bees.length < wanted)
                bees.push(hatch());
            else
                bees.pop().remove();
        }
        count = bees.length;
    }

    width: 960
    height: 640
    focus: true

    WorldView {
        anchors.fill: parent
        designSize: Qt.size(level.width, level.height)
        color: "#17181c"

        TileMap2D { id: level; source: "qrc:/meadow.tmx"; layers: ["ground", "water", "details", "props"] }
    }

    Connections {
        // The wall clock, since the engine caps a late frame.
        property real since: Date.now()
        property int frames: 0

        function onUpdated() {
            swarm.adjust();
            const passed = Date.now() - since;
            ++frames;
            if (passed >= 500) {
                swarm.frameTime = passed / frames;
                since += passed;
                frames = 0;
            }
        }

        target: Waggle
    }

    footer: Pane {
        focus: true
        palette { window: "#282a30"; windowText: "#e4e6eb"; highlight: "#f5b82e" }

        RowLayout {
            anchors.fill: parent
            spacing: 16

            Label {
                Layout.preferredWidth: 110
                text: qsTr("%L1 sprites").arg(swarm.count)
                font.bold: true
            }

            Slider {
                id: slider

                Layout.fillWidth: true
                focus: true
                to: 50000
                value: 500
                stepSize: 500
                snapMode: Slider.SnapAlways
                Accessible.name: qsTr("Sprites")
            }

            Label {
                Layout.preferredWidth: 190
                horizontalAlignment: Text.AlignRight
                text: swarm.frameTime > 0 ? qsTr("%1 ms a frame · %2 fps").arg(swarm.frameTime.toFixed(1))
                                                .arg(Math.round(1000 / swarm.frameTime)) : ""
            }
        }
    }
}
