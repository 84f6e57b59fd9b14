pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

Scroller {
    id: view

    required property InspectorSession session

    Repeater {
        model: view.session.overlays.rows

        Pressable {
            id: choice

            required property int index
            required property string name
            required property string hint
            required property color swatch
            required property bool shown

            Layout.fillWidth: true
            Layout.maximumWidth: 560
            implicitHeight: 48
            text: name
            color: hovered ? Theme.hover : Theme.raised
            Accessible.role: Accessible.CheckBox
            Accessible.checked: shown
            onClicked: view.session.overlays.toggle(index)

            Rectangle {
                x: 12; y: 16; width: 16; height: 16; radius: 3
                color: "transparent"
                border { width: 2; color: choice.swatch }
            }
            Line { x: 40; y: 8; width: toggle.x - x - 6; text: choice.name }
            Note { x: 40; y: 26; width: toggle.x - x - 6; text: choice.hint }

            Rectangle {
                id: toggle

                x: choice.width - width - 12; y: 15; width: 32; height: 18; radius: 9
                color: choice.shown ? Theme.accent : Theme.well

                Rectangle {
                    x: choice.shown ? 17 : 3; y: 3; width: 12; height: 12; radius: 6
                    color: choice.shown ? Theme.well : Theme.muted
                }
            }
        }
    }

    Note {
        Layout.fillWidth: true
        visible: view.session.overlays.viewCount === 0
        wrapMode: Text.Wrap
        text: "No WorldView shows this engine's world, so there is nothing to draw on."
    }
}
