import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Waggle

// An ordinary Qt Quick Controls page, with a mascot and two small worlds that keep their own time.
Page {
    width: 800
    height: 560
    padding: 20

    ColumnLayout {
        anchors.fill: parent
        spacing: 16

        RowLayout {
            spacing: 20

            SpriteItem {
                id: mascot

                objectName: "mascot"
                Layout.preferredWidth: 96
                Layout.preferredHeight: 96
                source: "qrc:/bee.aseprite"

                StateGraph {
                    Pose { name: "idle" }
                    Pose { name: "cheer"; when: join.checked }
                    Pose { name: "hurt"; trigger: "poke"; loop: false; lock: true; priority: 1 }
                }

                TapHandler { onTapped: mascot.send("poke") }
            }

            ColumnLayout {
                Label { text: qsTr("The beekeepers' club"); font { pixelSize: 24; bold: true } }

                Label {
                    Layout.fillWidth: true
                    text: qsTr("The mascot is a SpriteItem. Each window below has an engine of its own, and shows its world in two views.")
                    wrapMode: Text.Wrap
                    opacity: 0.7
                }

                CheckBox { id: join; objectName: "join"; text: qsTr("Send me the newsletter") }
            }
        }

        RowLayout {
            spacing: 16

            MeadowWindow {
                objectName: "pond"
                title: qsTr("The pond")
                flier: "qrc:/bee.aseprite"
                animation: "run"
                centre: Qt.point(700, 250)
            }

            MeadowWindow {
                objectName: "orchard"
                title: qsTr("The orchard")
                flier: "qrc:/wasp.aseprite"
                animation: "fly"
                centre: Qt.point(210, 270)
            }
        }
    }
}
