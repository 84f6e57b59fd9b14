pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

// The transport bar, the tabs, and the view that is chosen.
Rectangle {
    id: panel

    required property InspectorSession session
    property bool closable

    signal closeRequested

    function titleOf(view: string): string {
        return view.replace(/^./, letter => letter.toUpperCase())
    }

    color: Theme.back
    clip: true

    // Nothing reaches what lies beneath.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }

    Shortcut {
        sequence: "F4"
        enabled: panel.visible
        onActivated: panel.session.transport.paused = !panel.session.transport.paused
    }

    Shortcut {
        sequence: "Shift+F4"
        enabled: panel.visible
        onActivated: panel.session.transport.step()
    }

    Rectangle {
        id: header

        readonly property bool oneRow: width >= 860

        width: panel.width
        height: oneRow ? 40 : 70
        color: Theme.well

        TransportBar {
            x: header.oneRow ? header.width - width - Theme.margin : Theme.margin
            y: Theme.gap
            width: header.oneRow ? 380 : header.width - 2 * Theme.margin
            session: panel.session
            closable: panel.closable
            onCloseRequested: panel.closeRequested()
        }

        RowLayout {
            y: header.height - height
            width: header.oneRow ? 460 : header.width
            height: header.oneRow ? 40 : 32
            spacing: 0

            Repeater {
                model: panel.session.views

                Pressable {
                    id: tab

                    required property string modelData
                    readonly property bool current: modelData === panel.session.view

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    implicitWidth: title.implicitWidth + 8
                    text: panel.titleOf(modelData)
                    radius: 0
                    color: current ? Theme.back : "transparent"
                    Accessible.role: Accessible.PageTab
                    onClicked: panel.session.view = modelData

                    Line {
                        id: title

                        anchors.centerIn: parent
                        text: tab.text
                        color: tab.current || tab.hovered ? Theme.text : Theme.muted
                    }

                    Rectangle {
                        width: tab.width
                        height: 2
                        visible: tab.current
                        color: Theme.accent
                    }
                }
            }
        }
    }

    Loader {
        readonly property string view: panel.session.view

        function load(): void {
            setSource(panel.titleOf(view) + "View.qml", { session: panel.session })
        }

        anchors { fill: parent; topMargin: header.height }
        onViewChanged: if (item) load()
        Component.onCompleted: load()
    }
}
