pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Waggle

// One hive: its figures, and charts that can be flung sideways.
Item {
    id: page

    required property int serial
    required property string name
    required property color tint
    required property real honey
    required property real warmth
    required property Units units
    // From 0 to 1. The page fades by this and not by its opacity, so that a badge in flight stays solid.
    property real presence: 1
    property bool chartsGrown: false

    signal backRequested

    component Figure: Rectangle {
        property alias label: above.text
        property alias value: below.text

        Layout.fillWidth: true
        Layout.preferredHeight: 68
        radius: 16
        color: "#222731"

        Caption { id: above; x: 14; y: 11; width: parent.width - 20; muted: true }
        Caption { id: below; x: 14; y: 32; width: parent.width - 20; font { pixelSize: 19; bold: true } }
    }

    // Made-up readings for a week, which differ by hive and by chart.
    function readings(chart: int): var {
        return Array.from({ length: 7 }, (_, day) => 0.62 + 0.34 * Math.sin(serial * 2 + chart * 1.3 + day * (0.5 + chart / 4)));
    }

    objectName: "hivePage"

    TweenTimeline {
        running: true
        delay: 0.15

        Tween {
            target: [stores, brood, colony]
            from: ({ opacity: 0, scale: 0.85 })
            duration: 0.3
            stagger: 0.06
            ease: "backOut"
        }
        Cue { at: "-=0.2"; onReached: page.chartsGrown = true }
        Spring { target: dots; from: ({ scale: 0 }); to: ({ scale: 1 }); bounce: 0.4 }
    }

    Item {
        anchors.fill: parent
        opacity: page.presence

        PanelButton { objectName: "back"; x: 20; y: 14; text: qsTr("‹ Apiary"); onClicked: page.backRequested() }

        ColumnLayout {
            x: picture.x + picture.width + 20
            y: picture.y + picture.height - height
            width: parent.width - x - 20
            spacing: 12

            Caption { Layout.fillWidth: true; text: page.name; font { pixelSize: 34; bold: true } }

            RowLayout {
                spacing: 10

                Figure { id: stores; label: qsTr("Honey"); value: page.units.weight(page.honey) }
                Figure { id: brood; label: qsTr("Brood"); value: page.units.temperature(page.warmth) }
                Figure { id: colony; label: qsTr("Bees"); value: (21000 + page.serial * 17 % 23 * 1000).toLocaleString(Qt.locale(), "f", 0) }
            }
        }

        Fling {
            id: carousel

            objectName: "carousel"
            anchors { fill: parent; topMargin: picture.y + picture.height + 22; bottomMargin: 44 }
            pitch: Math.round(width * 0.72) + strip.spacing
            limit: pitch * (charts.count - 1)

            Row {
                id: strip

                x: 20 - carousel.position
                spacing: 14

                Repeater {
                    id: charts

                    model: [qsTr("Honey gained"), qsTr("Flights"), qsTr("Brood temperature"), qsTr("Humidity")]

                    Chart {
                        required property int index
                        required property string modelData

                        width: carousel.pitch - strip.spacing
                        height: carousel.height
                        title: modelData
                        ink: ["#ffc533", "#6fcf97", "#ff8f70", "#6cb8f5"][index]
                        readings: page.readings(index)
                        grown: page.chartsGrown
                    }
                }
            }
        }

        Row {
            id: dots

            anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 18 }
            spacing: 6

            Repeater {
                model: charts.count

                Rectangle {
                    required property int index
                    readonly property bool current: index === Math.round(carousel.goal / carousel.pitch)

                    width: current ? 24 : 8
                    height: 8
                    radius: 4
                    color: current ? "#ffc533" : "#454d5d"

                    Behavior on width { WaggleSpring { response: 0.25 } }
                    Behavior on color { WaggleAnimation {} }
                }
            }
        }
    }

    Badge { id: picture; x: 20; y: 70; width: Math.min(144, Math.round(page.height / 3.8)); serial: page.serial; color: page.tint; presence: page.presence }
}
