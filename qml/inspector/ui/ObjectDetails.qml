pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

ColumnLayout {
    id: details

    required property InspectorSession session
    readonly property bool gone: session.objects.sheet.gone

    spacing: 6

    Item {
        Layout.fillWidth: true
        Layout.margins: Theme.margin
        Layout.bottomMargin: 0
        implicitHeight: title.height

        Line { id: title; width: place.x - Theme.gap; text: details.session.objects.sheet.title; font.bold: true }
        Note {
            id: place

            anchors { right: parent.right; baseline: title.baseline }
            text: details.gone ? "no longer exists" : details.session.objects.sheet.place
            color: details.gone ? Theme.bad : Theme.muted
        }
    }

    Plot {
        Layout.fillWidth: true
        Layout.preferredHeight: details.height > 400 ? 120 : 76
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        visible: details.height > 220 + 40 * details.session.objects.sheet.players.count
        values: details.session.objects.sheet.history
        caption: details.session.objects.sheet.plotted + ", last 10 s"
    }

    Repeater {
        model: details.session.objects.sheet.players

        PlayerBar {
            required property int index

            Layout.fillWidth: true
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            onScrubbed: share => details.session.objects.sheet.scrub(index, share)
        }
    }

    ListView {
        id: properties

        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        bottomMargin: 4
        model: details.session.objects.sheet.rows
        delegate: Item {
            id: line

            required property string name
            required property string value
            required property string writer
            required property string takeover
            required property bool writable
            required property bool numeric
            required property bool flag
            readonly property bool editable: writable && !details.gone

            width: properties.width
            height: takeover === "" ? 26 : story.y + story.height + 3

            Pressable {
                x: 4; y: 2; width: 102; height: 22
                text: "Plot " + line.name
                color: hovered && line.numeric ? Theme.raised : "transparent"
                activeFocusOnTab: false
                onClicked: if (line.numeric) details.session.objects.sheet.plot(line.name)

                Line {
                    anchors { fill: parent; leftMargin: 6 }
                    text: line.name
                    color: line.name === details.session.objects.sheet.plotted ? Theme.accent : Theme.text
                }
            }

            Field {
                id: field

                x: 110; y: 2; width: line.width > 500 ? 160 : 104; height: 22
                objectName: line.name
                visible: !(line.flag && line.editable)
                readOnly: !line.editable
                value: line.value
                onCommitted: text => refused = !details.session.objects.sheet.edit(line.name, text)
            }

            Chip {
                x: 110; y: 2; width: 46; height: 22
                visible: !field.visible
                text: line.value
                tint: Theme.muted
                checked: line.value === "true"
                onClicked: details.session.objects.sheet.edit(line.name, checked ? "false" : "true")
            }

            Note {
                x: field.x + field.width + Theme.gap
                width: line.width - x - Theme.margin
                height: 26
                elide: Text.ElideMiddle
                text: line.writer
                color: Theme.blue
            }

            Note {
                id: story

                x: Theme.margin; y: 27; width: line.width - 2 * Theme.margin
                wrapMode: Text.Wrap
                text: line.takeover
                color: Theme.warn
            }
        }

        Thumb { view: properties }
    }
}
