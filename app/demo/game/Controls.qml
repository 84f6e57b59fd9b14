import QtQuick

// Turns keys and clicks into what the player means.
Item {
    id: controls

    // While this is false no key counts as held, since its release would go unheard.
    property bool listening: true
    property var held: []
    readonly property point direction: {
        const down = (arrow, letter) => held.includes(arrow) || held.includes(letter) ? 1 : 0;
        const x = down(Qt.Key_Right, Qt.Key_D) - down(Qt.Key_Left, Qt.Key_A);
        const y = down(Qt.Key_Down, Qt.Key_S) - down(Qt.Key_Up, Qt.Key_W);
        const length = Math.hypot(x, y) || 1;
        return Qt.point(x / length, y / length);
    }

    signal sting
    signal pointed(position: point)

    onListeningChanged: held = []

    Keys.onSpacePressed: event => { if (!event.isAutoRepeat) controls.sting(); }
    Keys.onPressed: event => { if (!event.isAutoRepeat) held = [...held, event.key]; }
    Keys.onReleased: event => { if (!event.isAutoRepeat) held = held.filter(key => key !== event.key); }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: mouse => mouse.button === Qt.RightButton ? controls.sting() : controls.pointed(Qt.point(mouse.x, mouse.y))
        onPositionChanged: mouse => { if (mouse.buttons & Qt.LeftButton) controls.pointed(Qt.point(mouse.x, mouse.y)); }
    }
}
