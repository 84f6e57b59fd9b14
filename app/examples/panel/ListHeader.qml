import QtQuick
import Waggle

// A large title that shrinks into a bar as the list scrolls under it.
Rectangle {
    id: header

    readonly property real fullHeight: 148
    readonly property real barHeight: 68
    property real scrolled: 0
    // True while the scales of a new hive are being read.
    property bool reading: false
    property alias summary: subtitle.text
    default property alias buttons: actions.data

    objectName: "header"
    height: fullHeight
    color: "transparent"

    data: [
        MouseArea { anchors.fill: parent }, // A tap must not reach the rows under it.
        Caption {
            id: title

            x: 24
            y: 62
            text: qsTr("Apiary")
            transformOrigin: Item.Left
            font { pixelSize: 38; bold: true }
        },
        Caption { id: subtitle; x: 24; y: title.y + 50; muted: true; font.pixelSize: 15 },
        LottieItem {
            objectName: "loader"
            anchors { right: actions.left; rightMargin: 14; verticalCenter: actions.verticalCenter }
            width: 36
            height: 36
            source: "qrc:/loader.json"
            visible: opacity > 0
            opacity: header.reading ? 1 : 0

            Behavior on opacity { WaggleAnimation { duration: 200 } }
        },
        Row { id: actions; anchors { right: parent.right; top: parent.top; margins: 14; rightMargin: 20 } spacing: 8 },
        TweenTimeline {
            progress: header.scrolled / (header.fullHeight - header.barHeight)

            Tween { to: ({ height: header.barHeight, color: "#1b1f27" }); duration: 1; ease: "linear" }
            Tween { target: title; to: ({ y: 11, scale: 0.58 }); duration: 1; ease: "linear"; at: 0 }
            Tween { target: subtitle; to: ({ opacity: 0 }); duration: 0.5; ease: "linear"; at: 0 }
        }
    ]
}
