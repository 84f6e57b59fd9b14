pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

ColumnLayout {
    id: view

    required property InspectorSession session

    spacing: 6

    RowLayout {
        Layout.margins: Theme.margin
        Layout.bottomMargin: 0
        spacing: 4

        Repeater {
            model: view.session.events.kinds

            Chip {
                required property string modelData

                text: modelData
                tint: Theme.colorOf(modelData)
                checked: !Array.from(view.session.events.hiddenKinds).includes(modelData)
                onClicked: view.session.events.toggleKind(modelData)
            }
        }

        Item { Layout.fillWidth: true }
        Chip { text: "Clear"; onClicked: view.session.events.clear() }
    }

    RowLayout {
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        spacing: Theme.gap

        Note { text: "Pause on" }
        Field {
            Layout.fillWidth: true
            objectName: "pauseOn"
            eager: true
            placeholder: "Type a name, or click an event"
            value: view.session.events.pauseOn
            onCommitted: text => view.session.events.pauseOn = text
        }
    }

    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        RowList {
            id: rows

            // It shows the newest, unless it has been scrolled away from them.
            property bool follows: true
            readonly property int newest: view.session.events.newest

            function follow(): void {
                if (follows)
                    positionViewAtEnd()
            }

            anchors.fill: parent
            model: view.session.events.rows
            selects: false
            onNewestChanged: follow()
            onMovementStarted: follows = false
            onMovementEnded: follows = atYEnd
            onScrolledByBar: follows = atYEnd
            onChosen: row => view.session.events.togglePauseOn(row)
            Component.onCompleted: follow()
            delegate: ListRow {
                id: entry

                required property string kind
                required property string time
                required property string name
                required property string message
                required property string place

                list: rows
                height: words.height + 10

                Note { x: 4; y: 6; width: 58; horizontalAlignment: Text.AlignRight; text: entry.time }
                Rectangle { x: 68; y: 6; width: 3; height: entry.height - 12; radius: 1.5; color: Theme.colorOf(entry.kind) }

                Column {
                    id: words

                    x: 78; y: 5; width: entry.width - x - Theme.margin

                    Line {
                        width: words.width
                        wrapMode: Text.Wrap
                        text: entry.message
                        color: entry.name !== "" && entry.name === view.session.events.pauseOn ? Theme.accent : Theme.text
                    }
                    Note { width: words.width; visible: text !== ""; text: entry.place; color: Theme.faint }
                }
            }
        }

        Hint {
            visible: rows.count === 0
            text: "Transitions, clip events, overwrites and warnings appear here."
        }
    }
}
