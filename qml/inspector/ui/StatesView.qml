pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

Split {
    id: view

    required property InspectorSession session

    listWidth: 260
    listHeight: graphs.count > 0 ? 26 * Math.min(graphs.count, 3.5) + 8 : height
    list: [
        RowList {
            id: graphs

            anchors { fill: parent; topMargin: 4; bottomMargin: 4 }
            model: view.session.states.graphs
            selectedRow: view.session.states.selectedRow
            onChosen: row => view.session.states.select(row)
            delegate: ListRow {
                id: entry

                required property string name
                required property string current

                list: graphs

                RowLayout {
                    anchors { fill: parent; leftMargin: Theme.margin; rightMargin: 12 }

                    Line { Layout.fillWidth: true; text: entry.name }
                    Note { Layout.maximumWidth: entry.width / 2; text: entry.current; color: Theme.good }
                }
            }
        },
        Hint {
            visible: graphs.count === 0
            text: "No node holds a state graph."
        }
    ]
    details: RowList {
        id: ways

        anchors.fill: parent
        leftMargin: Theme.margin
        bottomMargin: Theme.margin
        visible: graphs.count > 0
        selects: false
        spacing: Theme.gap
        model: view.session.states.transitions
        topMargin: above.height
        onTopMarginChanged: contentY = originY - topMargin
        delegate: RowLayout {
            id: way

            required property string route
            required property string event
            required property string reason
            required property string refusal
            required property string tone
            required property string place

            width: ways.width - 2 * Theme.margin
            spacing: Theme.gap

            Rectangle { Layout.fillHeight: true; implicitWidth: 3; radius: 1.5; color: Theme.colorOf(way.tone) }

            ColumnLayout {
                spacing: 1

                RowLayout {
                    Line { Layout.fillWidth: true; text: way.route }
                    Note { Layout.maximumWidth: 140; text: way.place; color: Theme.faint; elide: Text.ElideLeft }
                }
                Note { Layout.fillWidth: true; text: way.reason; color: Theme.colorOf(way.tone) }
                Note {
                    Layout.fillWidth: true
                    visible: text !== ""
                    wrapMode: Text.Wrap
                    text: way.refusal
                    color: Theme.warn
                }
            }

            Chip {
                Layout.maximumWidth: 110
                Layout.alignment: Qt.AlignTop
                visible: way.event !== ""
                text: "Send " + way.event
                onClicked: view.session.states.send(way.event)
            }
        }

        // Qt 6.4 cannot make a `header` from a bound component.
        Column {
            id: above

            parent: ways.contentItem
            y: ways.originY - height
            width: ways.width - 2 * Theme.margin
            topPadding: Theme.margin
            bottomPadding: Theme.gap
            spacing: Theme.gap

            Line { width: above.width; text: view.session.states.summary; font.bold: true }
            StateDiagram { width: above.width; visible: !view.session.states.isLarge; session: view.session }
            StateGrid { width: above.width; visible: view.session.states.isLarge; session: view.session }
            Heading { text: "Transitions" }
        }
    }
}
