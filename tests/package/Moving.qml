import QtQuick
import Waggle

Window {
    visible: true

    Item {
        id: box

        WaggleAnimation on x { from: 0; to: 40; duration: 50; onFinished: Qt.exit(box.x === 40 ? 0 : 1) }
    }
}
