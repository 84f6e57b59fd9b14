pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

Scroller {
    id: details

    required property InspectorSession session
    readonly property string kind: session.tweens.sheet.kind
    readonly property bool live: session.tweens.sheet.live

    ColumnLayout {
        spacing: 2

        Line { Layout.fillWidth: true; text: details.session.tweens.sheet.title; font.bold: true }
        Note { Layout.fillWidth: true; text: details.session.tweens.sheet.summary }
    }

    Flow {
        Layout.fillWidth: true
        spacing: 4

        Chip {
            width: 46
            objectName: "hold"
            enabled: details.live
            checked: details.session.tweens.sheet.paused
            text: checked ? "Play" : "Hold"
            onClicked: details.session.tweens.sheet.togglePaused()
        }
        Chip { text: "Replay"; enabled: details.kind !== "timer"; onClicked: details.session.tweens.sheet.replay() }
        Chip { text: "Complete"; enabled: details.live; onClicked: details.session.tweens.sheet.complete() }
        Chip { text: "Kill"; enabled: details.live; onClicked: details.session.tweens.sheet.kill() }
        Chip { text: "Copy QML"; onClicked: details.session.tweens.sheet.copyAsQml() }
        Chip { text: "Copy C++"; onClicked: details.session.tweens.sheet.copyAsCpp() }
    }

    RowLayout {
        visible: details.session.tweens.sheet.settings.count > 0
        spacing: Theme.margin

        Plot {
            Layout.fillWidth: true
            Layout.maximumWidth: 320
            Layout.preferredHeight: details.height > 400 ? 160 : 104
            values: details.session.tweens.sheet.curve
            guides: [0, 1]
            marker: details.session.tweens.sheet.phase
            tint: Theme.colorOf(details.kind)
            showsRange: false
        }

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 190
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gap

            Repeater {
                model: details.session.tweens.sheet.settings

                ColumnLayout {
                    id: setting

                    required property string name
                    required property string value

                    spacing: 4

                    Heading { text: setting.name }

                    RowLayout {
                        spacing: 4

                        Field {
                            Layout.fillWidth: true
                            objectName: setting.name
                            placeholder: setting.name
                            value: setting.value
                            onValueChanged: if (setting.name === "ease") eases.current = value
                            onCommitted: text => refused = !details.session.tweens.sheet.edit(setting.name, text)
                        }

                        Chip {
                            visible: setting.name === "ease"
                            text: "List"
                            checked: eases.wanted
                            onClicked: eases.wanted = !checked
                        }
                    }
                }
            }
        }
    }

    Flow {
        id: eases

        property bool wanted
        property string current

        Layout.fillWidth: true
        visible: wanted && details.kind === "tween"
        spacing: 3

        Repeater {
            model: eases.wanted ? details.session.tweens.sheet.easeNames : []

            Chip {
                required property string modelData

                height: 21
                text: modelData
                checked: modelData === eases.current
                onClicked: details.session.tweens.sheet.edit("ease", modelData)
            }
        }
    }

    TimeBars {
        Layout.fillWidth: true
        session: details.session
    }
}
