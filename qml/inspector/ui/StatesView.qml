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
    details: Scroller {
        anchors.fill: parent
        visible: graphs.count > 0

        Line { Layout.fillWidth: true; text: view.session.states.summary; font.bold: true }
        StateDiagram { Layout.fillWidth: true; session: view.session }
        Heading { text: "Transitions" }

        Repeater {
            model: view.session.states.transitions

            RowLayout {
                id: way

                required property string route
                required property string event
                required property string reason
                required property string refusal
                required property string tone
                required property string place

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
        }
    }
}
