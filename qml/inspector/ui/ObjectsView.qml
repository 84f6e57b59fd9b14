pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

Split {
    id: view

    required property InspectorSession session
    readonly property bool hasSelection: session.objects.sheet.title !== ""
    readonly property bool picking: session.overlays.picking

    onPickingChanged: if (!picking) rows.positionViewAtIndex(rows.selectedRow, ListView.Contain)
    listHeight: hasSelection ? Math.max(height * 0.3, 100) : height
    list: [
        RowLayout {
            id: toolbar

            anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.margin }
            spacing: Theme.gap

            Chip {
                text: "Pick in view"
                enabled: view.session.overlays.viewCount > 0
                checked: view.picking
                onClicked: view.session.overlays.picking = !checked
            }

            Note {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: view.picking ? "Click a node in the view" : rows.count + " listed"
            }
        },
        RowList {
            id: rows

            anchors { fill: parent; topMargin: toolbar.height + Theme.margin + 6 }
            model: view.session.objects.rows
            selectedRow: view.session.objects.selectedRow
            onChosen: row => view.session.objects.select(row)
            Keys.onRightPressed: view.session.objects.setExpanded(selectedRow, true)
            Keys.onLeftPressed: view.session.objects.setExpanded(selectedRow, false)
            delegate: ListRow {
                id: entry

                required property string name
                required property int depth
                required property bool branches
                required property bool expanded
                required property bool moving

                list: rows
                height: 23

                MouseArea {
                    id: fold

                    x: 4 + 14 * Math.min(entry.depth, 12)
                    width: 20
                    height: entry.height
                    visible: entry.branches
                    onClicked: view.session.objects.setExpanded(entry.index, !entry.expanded)

                    Line { anchors.centerIn: parent; text: "›"; font.pixelSize: 16; rotation: entry.expanded ? 90 : 0 }
                }
                Line { x: fold.x + fold.width; width: entry.width - x - 28; height: entry.height; text: entry.name }
                Rectangle {
                    x: entry.width - 20; y: 8; width: 7; height: 7; radius: 3.5
                    visible: entry.moving
                    color: Theme.blue
                }
            }
        },
        Hint {
            anchors.topMargin: 44
            visible: rows.count === 0
            text: "The world has no nodes. Items and widgets appear here once something animates them."
        }
    ]
    details: [
        ObjectDetails {
            anchors.fill: parent
            visible: view.hasSelection
            session: view.session
        },
        Hint {
            visible: !view.hasSelection
            text: "Select an object to edit its properties, and to see who writes them."
        }
    ]
}
