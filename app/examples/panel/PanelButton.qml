import QtQuick
import QtQuick.Controls.Basic
import Waggle

AbstractButton {
    id: button

    property color fill: "#2d333f"
    property color ink: "#f1f3f7"

    implicitWidth: Math.max(40, implicitContentWidth + 28)
    implicitHeight: 40
    scale: down ? 0.92 : 1

    contentItem: Caption {
        text: button.text
        color: button.ink
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        font { pixelSize: 14; bold: true }
    }

    background: Rectangle {
        radius: height / 2
        color: button.down ? Qt.lighter(button.fill, 1.25) : button.fill
        border { color: "#f1f3f7"; width: button.visualFocus ? 2 : 0 }

        Behavior on color { WaggleAnimation { duration: 120 } }
    }

    Behavior on scale { WaggleSpring { response: 0.2; bounce: 0.4 } }
}
