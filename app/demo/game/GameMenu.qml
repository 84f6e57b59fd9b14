import QtQuick
import Waggle

// A card of Choices that springs up over the game. It runs on unscaled time.
FocusScope {
    id: menu

    property bool open: false
    property alias title: heading.text
    property alias text: body.text
    property alias picture: picture.source
    default property alias choices: choices.data

    function step(by: int) {
        const all = Array.from(choices.children);
        all[(all.findIndex(choice => choice.focus) + by + all.length) % all.length].focus = true;
    }

    function enter() {
        if (!open)
            return;
        choices.children[0].focus = true;
        Waggle.fromTo(Array.from(choices.children), { opacity: 0 }, { opacity: 1 },
                      { delay: 0.1, duration: 0.2, stagger: 0.07, immediate: true, unscaled: true });
    }

    anchors.fill: parent
    enabled: open
    focus: open
    visible: open || opacity > 0
    onOpenChanged: enter()
    Component.onCompleted: enter()

    Keys.onUpPressed: step(-1)
    Keys.onDownPressed: step(1)

    Tween on opacity { to: menu.open ? 1 : 0; duration: 0.18; unscaled: true }

    Rectangle {
        anchors.fill: parent
        color: "#402b1b2e"

        MouseArea { anchors.fill: parent; onPressed: menu.forceActiveFocus() }
    }

    Rectangle {
        anchors.centerIn: parent
        width: column.width + 64
        height: column.height + 52
        radius: 18
        color: "#ee2b1b2e"
        border { color: "#ffc533"; width: 3 }

        Spring on scale { to: menu.open ? 1 : 0.8; response: 0.35; bounce: 0.45; unscaled: true }

        Column {
            id: column

            anchors.centerIn: parent
            spacing: 18

            Image {
                id: picture

                anchors.horizontalCenter: parent.horizontalCenter
                width: 2 * implicitWidth
                height: 2 * implicitHeight
                smooth: false
            }

            Text {
                id: heading

                anchors.horizontalCenter: parent.horizontalCenter
                visible: text !== ""
                color: "#ffc533"
                font { pixelSize: 30; bold: true }
            }

            Text {
                id: body

                anchors.horizontalCenter: parent.horizontalCenter
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                lineHeight: 1.25
                color: "#fff5d1"
                font.pixelSize: 15
            }

            Column { id: choices; anchors.horizontalCenter: parent.horizontalCenter; spacing: 8 }
        }
    }
}
