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

    StateGraph {
        Pose { name: "full" }
        Pose { name: "pick"; trigger: "pick"; loop: false; exitTo: "empty" }
        Pose { name: "empty" }
    }
}
