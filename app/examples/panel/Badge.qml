import QtQuick
import Waggle

// A hive's picture. Of two with one serial, the one that appears flies from where the other was.
Rectangle {
    id: badge

    required property int serial
    // The opacity of the page around it.
    required property real presence
    readonly property bool flying: motion.running

    objectName: "badge"
    height: width
    radius: width / 4.5
    opacity: motion.handedOver ? 0 : flying ? 1 : presence

    SpriteItem { anchors { fill: parent; margins: badge.width / 16 } source: "qrc:/hive.aseprite"; speed: 0 }
    LayoutMotion { id: motion; key: "hive " + badge.serial; bounce: 0.15 }
}
