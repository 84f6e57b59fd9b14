import QtQuick
import Waggle

// The whole meadow again, through a camera of its own.
Rectangle {
    id: minimap

    // The bits of a viewMask.
    enum View { GameView = 1, MapView = 2 }

    required property rect bounds

    width: view.width + 8
    height: view.height + 8
    radius: 6
    color: "#d02b1b2e"

    WorldView {
        id: view

        objectName: "minimap"
        anchors.centerIn: parent
        width: minimap.bounds.width / 8
        height: minimap.bounds.height / 8
        viewMask: Minimap.MapView
        camera: Camera2D { bounds: minimap.bounds; zoom: 1 / 8 }
    }
}
