import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Waggle

// Asks before a hive is removed.
Popup {
    id: popup

    property int index: -1

    signal confirmed(index: int)

    function ask(hive: int, name: string) {
        index = hive;
        title.text = qsTr("Remove %1?").arg(name);
        open();
    }

    objectName: "question"
    anchors.centerIn: parent
    width: 340
    padding: 24
    modal: true
    focus: true

    enter: Transition {
        WaggleAnimation { property: "opacity"; from: 0; to: 1; duration: 150 }
        WaggleSpring { property: "scale"; from: 0.8; to: 1; response: 0.3; bounce: 0.35 }
    }
    exit: Transition {
        WaggleAnimation { property: "opacity"; to: 0; duration: 150 }
        WaggleAnimation { property: "scale"; to: 0.9; duration: 150; ease: "quadIn" }
    }

    T.Overlay.modal: Rectangle {
        color: "#a0090b0e"

        Behavior on opacity { WaggleAnimation { duration: 150 } }
    }

    background: Rectangle { radius: 22; color: "#272d38"; border.color: "#3a4250" }

    ColumnLayout {
        width: parent.width
        spacing: 10

        Caption { id: title; Layout.fillWidth: true; font { pixelSize: 20; bold: true } }
        Caption { Layout.fillWidth: true; muted: true; wrapMode: Text.Wrap; text: qsTr("Its readings will no longer show on this panel.") }

        RowLayout {
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: 12

            PanelButton { objectName: "keep"; text: qsTr("Keep"); fill: "#3a4250"; onClicked: popup.close() }

            PanelButton {
                objectName: "confirm"
                text: qsTr("Remove")
                fill: "#d2434f"
                onClicked: {
                    // The button can be pressed again while the popup fades.
                    if (popup.index >= 0)
                        popup.confirmed(popup.index);
                    popup.index = -1;
                    popup.close();
                }
            }
        }
    }
}
