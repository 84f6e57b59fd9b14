import QtQuick
import Waggle

// Holds one grain of pollen.
Actor {
    id: flower

    property bool full: true

    function pick() {
        full = false;
        send("pick");
    }

    objectName: place.name
    source: "qrc:/flower.aseprite"

    // Motes of pollen drift up from it.
    Emitter2D {
        x: 9; y: 6; width: 14; height: 12
        running: flower.full
        rate: 4; life: [1.2, 2.2]; speed: [4, 11]; direction: -Math.PI / 2; spread: 2.2
        softness: 1; sizes: [3, 7, 2]; colors: ["#ffe673", "#ee8f26"]; alphas: [0, 1, 0]
        composite: Node2D.Add
        viewMask: Minimap.GameView
    }

    MapMark { color: "#ffe673"; visible: flower.full }

    StateGraph {
        Pose { name: "full" }
        Pose { name: "pick"; trigger: "pick"; loop: false; exitTo: "empty" }
        Pose { name: "empty" }
    }
}
