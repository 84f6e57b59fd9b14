import QtQuick
import Waggle.Private

// Follows a live value, except while it is being typed in. Return commits, and Escape gives up.
Rectangle {
    id: field

    property string value
    property string placeholder
    property bool readOnly
    // Whether every key commits.
    property bool eager
    // To be set by the handler of committed().
    property bool refused

    signal committed(text: string)

    implicitWidth: 96
    implicitHeight: Theme.control
    radius: Theme.radius
    color: readOnly ? "transparent" : Theme.well
    border.color: readOnly ? "transparent" : refused ? Theme.bad : input.activeFocus ? Theme.accent : Theme.line
    onValueChanged: if (!input.typing) input.follow()

    TextInput {
        id: input

        property bool typing

        function follow(): void {
            typing = field.refused = false
            if (text === field.value)
                return
            text = field.value
            cursorPosition = 0
            if (activeFocus)
                selectAll()
        }

        anchors { fill: parent; leftMargin: 7; rightMargin: 7 }
        enabled: !field.readOnly
        clip: true
        color: field.readOnly ? Theme.muted : Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.well
        font.pixelSize: 12
        verticalAlignment: TextInput.AlignVCenter
        selectByMouse: true
        activeFocusOnTab: true
        Accessible.role: Accessible.EditableText
        Accessible.name: field.placeholder
        onActiveFocusChanged: activeFocus ? selectAll() : follow()
        onTextEdited: {
            typing = true
            field.refused = false
            if (field.eager)
                field.committed(text)
        }
        onAccepted: {
            field.committed(text)
            if (!field.refused)
                follow()
            selectAll()
        }
        Keys.onEscapePressed: focus = false
        Component.onCompleted: follow()

        Line {
            anchors.fill: parent
            visible: input.text === ""
            text: field.placeholder
            color: Theme.faint
        }
    }

    // The first click selects all, as Tab does; the next ones place the cursor.
    MouseArea {
        anchors.fill: parent
        enabled: !field.readOnly && !input.activeFocus
        cursorShape: field.readOnly ? Qt.ArrowCursor : Qt.IBeamCursor
        onPressed: input.forceActiveFocus()
    }
}
