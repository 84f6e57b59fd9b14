pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

RowLayout {
    id: bar

    required property InspectorSession session
    property bool closable

    signal closeRequested

    spacing: 4

    Chip {
        implicitWidth: 62
        text: checked ? "Resume" : "Pause"
        checked: bar.session.transport.paused
        onClicked: bar.session.transport.paused = !checked
    }

    Chip {
        text: "Step"
        onClicked: bar.session.transport.step()
    }

    Item { Layout.fillWidth: true }

    Row {
        spacing: 1

        Repeater {
            model: [0.1, 0.25, 0.5, 1]

            Chip {
                required property real modelData

                implicitWidth: modelData === 0.25 ? 46 : modelData === 1 ? 30 : 39
                text: modelData + "×"
                tint: modelData === 1 ? Theme.muted : Theme.accent
                checked: bar.session.transport.timeScale === modelData
                onClicked: bar.session.transport.timeScale = modelData
            }
        }
    }

    Item { Layout.fillWidth: true }

    Row {
        spacing: 1

        Repeater {
            model: ["Soft", "Exact"]

            Chip {
                required property string modelData

                text: modelData
                tint: Theme.muted
                checked: bar.session.transport.exact === (text === "Exact")
                onClicked: bar.session.transport.exact = text === "Exact"
            }
        }
    }

    Chip {
        visible: bar.closable
        text: "×"
        Accessible.name: "Close"
        onClicked: bar.closeRequested()
    }
}
