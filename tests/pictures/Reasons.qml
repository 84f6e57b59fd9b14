import QtQuick
import Waggle
import "../../app/demo/game"

// The README's picture.
Rectangle {
    id: scene

    property bool on

    color: "#26202f"
    Component.onCompleted: Waggle.every(1, () => scene.on = !scene.on, { owner: scene })

    Caption { y: 14; text: "Behavior on x { <font color='#ffc533'>WaggleSpring</font> { bounce: 0.3 } }" }
    Rectangle {
        objectName: "box"
        x: scene.on ? scene.width - 80 : 30; y: 46; width: 50; height: 50; radius: 10; color: "#ffc533"

        Behavior on x { WaggleSpring { bounce: 0.3 } }
    }

    Caption { y: 130; text: "<font color='#ffc533'>Mixer</font> { ... }" }
    WorldView {
        y: 150; width: 300; height: 190
        designSize: Qt.size(100, 62)

        BeetleRig {
            id: beetle

            objectName: "beetle"
            x: 44; y: 54
            Component.onCompleted: Waggle.every(2, () => send("sting"), { owner: beetle })

            Tween on speed { from: 10; to: 60; duration: 2; ease: "sineInOut"; repeat: -1; yoyo: true }
        }
    }

    Caption { x: 310; y: 130; text: "<font color='#ffc533'>LottieItem</font> { ... }" }
    LottieItem { x: 335; y: 170; width: 70; height: 70; source: "qrc:/loader.json" }
    LottieItem {
        x: 320; y: 260; width: 100; height: 60; source: "qrc:/switch.json"

        StateGraph {
            Pose { name: "off"; loop: false }
            Pose { name: "on"; when: scene.on; loop: false }
        }
    }

    component Caption: Text { x: 20; color: "#e8e2f0"; font { family: "monospace"; pixelSize: 14 } }
}
