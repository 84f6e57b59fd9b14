import QtQuick
import Waggle

// The part of BusyPage that needs a build with Lottie.
Item {
    function stir(deed) {
        [() => toggle?.send("flip"),
         () => toggle && (toggle.progress = 0.5),
         () => toggle && (toggle.colors = { "#ffc533": "red" }),
         () => loader?.play("default", { backward: true })][deed]();
    }

    LottieItem {
        id: toggle

        width: 13
        height: 8
        source: "qrc:/switch.json"

        StateGraph {
            Pose { name: "off"; loop: false }
            Pose { name: "on"; trigger: "flip"; loop: false; Span { progress: [0.2, 0.6] } }
        }
    }
    Lottie2D { id: loader; width: 8; height: 8; source: "qrc:/loader.json" }
}
