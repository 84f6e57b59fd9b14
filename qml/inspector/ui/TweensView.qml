pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

Split {
    id: view

    required property InspectorSession session
    readonly property bool hasSelection: session.tweens.sheet.kind !== ""

    listHeight: hasSelection ? Math.max(height * 0.42, 120) : height
    list: [
        RowLayout {
            id: toolbar

            anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.margin }
            spacing: Theme.gap

            Field {
                Layout.fillWidth: true
                objectName: "filter"
                eager: true
                placeholder: "Filter by target, key, kind or file"
                value: view.session.tweens.filter
                onCommitted: text => view.session.tweens.filter = text
                Keys.onDownPressed: rows.choose(0)
            }

            Note {
                text: (rows.count < view.session.tweens.total ? rows.count + " of " : "")
                      + view.session.tweens.total + " live"
            }
        },
        RowList {
            id: rows

            anchors { fill: parent; topMargin: toolbar.height + Theme.margin + 6 }
            model: view.session.tweens.rows
            selectedRow: view.session.tweens.selectedRow
            onChosen: row => view.session.tweens.select(row)
            delegate: ListRow {
                id: entry

                required property string kind
                required property string target
                required property string keys
                required property string status
                required property string place
                required property real phase
                readonly property real textWidth: width - 98

                list: rows
                height: 40

                Rectangle { x: 10; y: 9; width: 7; height: 7; radius: 3.5; color: Theme.colorOf(entry.kind) }
                Line {
                    x: 24; y: 5; width: entry.textWidth
                    text: entry.keys === "" ? entry.target : entry.keys + " on " + entry.target
                }
                Note {
                    x: 24; y: 21; width: entry.textWidth
                    text: entry.kind + (entry.place === "" ? "" : " · " + entry.place)
                }
                Meter { x: entry.width - 66; y: 11; width: 54; share: entry.phase; tint: Theme.colorOf(entry.kind) }
                Note {
                    x: entry.width - 72; y: 21; width: 60
                    horizontalAlignment: Text.AlignRight
                    text: entry.status
                    color: entry.status === "paused" ? Theme.accent : Theme.faint
                }
            }
        },
        Hint {
            anchors.topMargin: 44
            visible: rows.count === 0
            text: view.session.tweens.total > 0 ? "Nothing passes the filter."
                                                : "No tween, spring, timeline or timer is live."
        }
    ]
    details: [
        TweenDetails {
            anchors.fill: parent
            visible: view.hasSelection
            session: view.session
        },
        Hint {
            visible: !view.hasSelection
            text: "Select one to scrub it, tune it or copy it as code."
        }
    ]
}
