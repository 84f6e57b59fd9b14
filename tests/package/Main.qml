import QtQuick
import Waggle

Window {
    width: 480
    height: 640
    visible: true

    WorldView {
        anchors.fill: parent

        Node2D {
            id: node

            Tween on x { from: 0; to: 40; duration: 0.05; onCompleted: Qt.exit(node.x === 40 ? 0 : 1) }
        }

        HudCounter { value: node.x }
        Inspector { anchors.fill: parent }
    }
}
