import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Waggle

// One hive in the list. The view places the row, and a finger on the grip lifts its card out of it.
Item {
    id: row

    required property int index
    required property int serial
    required property string name
    required property color tint
    required property real honey
    required property real warmth
    required property Units units
    required property real presence
    // Where the finger holds the card, in the list.
    property real heldY

    signal clicked
    signal removeRequested
    signal draggedTo(place: real)

    objectName: "row"
    z: badge.flying ? 2 : card.scale

    states: State {
        name: "held"
        when: grip.active

        PropertyChanges { card.y: row.heldY - row.y; card.scale: 1.03; paper.color: "#333a48" }
    }
    transitions: [
        Transition { to: "held"; WaggleAnimation { properties: "scale,color"; duration: 120 } },
        Transition { from: "held"; WaggleSpring { response: 0.3 } }
    ]

    Item {
        id: card

        objectName: "card"
        width: row.width
        height: row.height - 8

        AbstractButton {
            id: button

            anchors.fill: parent
            opacity: row.presence
            Accessible.name: row.name
            onClicked: row.clicked()

            Rectangle {
                id: paper

                anchors.fill: parent
                radius: 16
                color: "#222731"
                border { color: "#f1f3f7"; width: button.visualFocus ? 2 : 0 }
            }

            RowLayout {
                anchors { fill: parent; leftMargin: 72 }
                spacing: 14

                ColumnLayout {
                    spacing: 2

                    Caption { Layout.fillWidth: true; text: row.name; font.bold: true }
                    Caption { Layout.fillWidth: true; muted: true; text: qsTr("Brood at %1").arg(row.units.temperature(row.warmth)) }
                }

                Rectangle {
                    Layout.preferredWidth: row.width / 6
                    Layout.preferredHeight: 6
                    radius: 3
                    color: "#363d4b"

                    Rectangle { width: parent.width * row.honey / 36; height: 6; radius: 3; color: "#ffc533" }
                }

                Caption { Layout.preferredWidth: 64; horizontalAlignment: Text.AlignRight; text: row.units.weight(row.honey) }

                PanelButton {
                    objectName: "remove"
                    text: "×"
                    ink: "#b9c0cc"
                    Accessible.name: qsTr("Remove")
                    onClicked: row.removeRequested()
                }

                Item {
                    objectName: "grip"
                    Layout.preferredWidth: 48
                    Layout.leftMargin: -10
                    Layout.fillHeight: true

                    Column {
                        anchors.centerIn: parent
                        spacing: 4

                        Repeater { model: 3; Rectangle { width: 18; height: 2; radius: 1; color: "#6f7888" } }
                    }

                    DragHandler {
                        id: grip

                        property real startY

                        target: null
                        dragThreshold: 0
                        grabPermissions: PointerHandler.CanTakeOverFromAnything // And the list cannot take it back.
                        cursorShape: Qt.ClosedHandCursor
                        onActiveChanged: if (active) startY = row.heldY = row.y
                        onActiveTranslationChanged: {
                            if (!active)
                                return;
                            row.heldY = startY + activeTranslation.y;
                            row.draggedTo(row.heldY);
                        }
                    }
                }
            }
        }

        Badge { id: badge; x: 10; y: 10; width: 48; serial: row.serial; color: row.tint; presence: row.presence }
    }
}
