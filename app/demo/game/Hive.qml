import QtQuick
import Waggle

// Home. Its door swings by a keyframe clip, whose event says when the pollen can go in.
Actor {
    id: hive

    property int goal: 8
    property int stored: 0
    readonly property bool full: stored >= goal

    signal opened

    function knock() {
        if (!hinge.playing)
            hinge.play("openDoor");
    }

    function store() {
        stored += 1;
        wobble.start();
    }

    objectName: "hive"
    source: "qrc:/hive.aseprite"
    origin: Qt.point(0.5, 0.9)

    MapMark { color: "#ee8f26"; size: 48; radius: 8 }

    StateGraph {
        Pose { name: "idle" }
        Pose { name: "glow"; when: hinge.playing || hive.full }
    }

    Spring {
        id: wobble

        from: ({ scaleX: 1.12, scaleY: 0.88 })
        to: ({ scaleX: 1, scaleY: 1 })
        response: 0.28
        bounce: 0.65
    }

    Sprite2D {
        objectName: "door"
        source: "qrc:/door.aseprite"
        x: 24
        y: 31
        origin: Qt.point(0, 0.5)

        ClipPlayer {
            id: hinge

            source: "qrc:/hive.clips.json"
            onKeyEvent: name => { if (name === "open") hive.opened(); }
        }
    }
}
