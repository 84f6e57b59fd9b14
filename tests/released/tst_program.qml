import QtQuick
import QtTest
import Waggle

// A QML program of release 0.1.0. Its bindings name properties of the root without an id, as users' do.
Item {
    property real progress: 0.25
    property int index: 2
    property bool open: true
    property int bangs

    width: 320
    height: 180
    Component.onCompleted: Waggle.driver = Engine.Manual

    WorldView {
        anchors.fill: parent

        Sprite2D {
            id: bee

            source: "../../resources/bee.aseprite"
            y: 100 * progress

            Spring on x { id: flight; from: 0; to: 50 * index }
            Tween on alpha { from: 0; to: enabled ? 1 : 0.4; duration: 0.4; ease: "linear" }
            StateGraph {
                Pose { name: "idle" }
                Pose { name: "run"; when: open && flight.running }
                Pose { name: "attack"; trigger: "sting"; loop: false; lock: true; priority: 10 }
            }
        }
        Node2D {
            id: door

            ClipPlayer { id: player; source: "door.clips.json"; onKeyEvent: (name, data) => bangs += data.volume }
        }
        Camera2D { id: camera; target: bee }
        HudBar { value: progress }
    }

    TestCase {
        name: "Release_0_1"
        when: windowShown

        function test_itPlaysAsItDid() {
            failOnWarning(/.*/);
            player.play("swing");
            Waggle.advance(0.2);
            compare([bee.y, bee.animation], [25, "run"]);
            fuzzyCompare(bee.alpha, 0.5, 1e-9);
            fuzzyCompare(door.angle, 0.5, 1e-9);
            fuzzyCompare(door.attrs.creak, 5, 1e-9);
            bee.send("sting");
            Waggle.advance(0.05);
            compare(bee.animation, "attack");
            Waggle.advance(5);
            compare([bee.x, bee.alpha, bee.animation, bangs], [100, 1, "idle", 3]);
            compare(door.tint, Qt.color("red"));
            compare(camera.screenToWorld(160, 90), Qt.point(116, 41));
        }
    }
}
