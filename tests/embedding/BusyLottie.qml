import QtQuick
import Waggle

// The part of BusyPage that needs a build with Lottie.
LottieItem {
    id: toggle

    function stir(deed) {
        [() => send("flip"),
         () => progress = 0.5,
         () => loader?.play("default", { backward: true }),
         () => colors = { "#ffc533": "red" }][deed]();
    }

    width: 13
    height: 8
    source: "qrc:/switch.json"

    StateGraph {
        Pose { name: "off"; loop: false }
        Pose { name: "on"; trigger: "flip"; loop: false; Span { progress: [0.2, 0.6] } }
    }
    Lottie2D { id: loader; width: 8; height: 8; source: "qrc:/loader.json" }
}
