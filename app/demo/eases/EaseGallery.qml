pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Waggle

// Every ease that has a name, and the two that take numbers.
Rectangle {
    id: gallery

    // The share of the tween that has passed. It waits a little at both ends.
    readonly property real time: Math.min(Math.max(sweep, 0), 1)
    property real sweep

    // Lists of the names that mean the same curve.
    function synonyms(names: var): var {
        const curves = {};
        for (const name of names) {
            const samples = [0.15, 0.4, 0.7, 0.9].map(t => Ease.value(name, t)).join();
            curves[samples] = [...(curves[samples] ?? []), name];
        }
        return Object.values(curves);
    }

    width: 960
    height: 600
    color: "#17181c"

    Tween on sweep { from: -0.2; to: 1.3; duration: 2.4; ease: "linear"; repeat: Infinity }

    GridView {
        id: grid

        objectName: "eases"
        anchors { fill: parent; margins: 10 }
        focus: true
        model: gallery.synonyms([...Ease.names(), "steps(5)", "cubic-bezier(.2,1.4,.8,-.4)"])
        cellWidth: Math.floor((width - 12) / Math.max(Math.floor(width / 170), 1))
        cellHeight: 152
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {}

        delegate: EaseCard {
            required property var modelData

            width: grid.cellWidth - 8
            height: grid.cellHeight - 8
            names: modelData
            time: gallery.time
        }
    }
}
