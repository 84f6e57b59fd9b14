import QtQuick
import Waggle

// A playing card, centred on its x and y. It turns over by itself, and can be clicked or dragged.
Item {
    id: card

    property int rank
    property int suit
    property bool faceUp: false
    property bool playable: false
    // From -1, face down, to 1, face up.
    property real turn

    signal played
    // It was let go too near the hand to count as played.
    signal returned

    objectName: "card"

    Tween on turn { to: card.faceUp ? 1 : -1; duration: 0.3; ease: "sineInOut" }

    Rectangle {
        id: paper

        readonly property color ink: card.suit % 2 ? "#e04650" : "#2b1b2e"

        x: -width / 2
        width: 80
        height: 112
        radius: 8
        antialiasing: true
        color: "#fffaf0"
        border.color: "#602b1b2e"
        transform: Scale { origin.x: paper.width / 2; xScale: Math.abs(card.turn) }

        Spring on y { to: -paper.height / 2 - (hand.enabled && hand.containsMouse ? 16 : 0); response: 0.25; bounce: 0.4 }

        Text {
            x: 7
            y: 4
            visible: card.turn > 0
            text: ["10", "J", "Q", "K", "A"][card.rank]
            color: paper.ink
            font { pixelSize: 19; bold: true }
        }

        Text {
            anchors { centerIn: parent; verticalCenterOffset: 8 }
            visible: card.turn > 0
            text: "♠♥♣♦"[card.suit]
            color: paper.ink
            font.pixelSize: 48
        }

        Rectangle {
            anchors { fill: parent; margins: 5 }
            visible: card.turn <= 0
            radius: 5
            antialiasing: true
            color: "#93304f"

            SpriteItem { anchors.centerIn: parent; source: "qrc:/bee.aseprite"; frame: 0; smooth: true }
        }
    }

    MouseArea {
        id: hand

        property real pressedAt

        x: -paper.width / 2
        y: -paper.height / 2
        width: paper.width
        height: paper.height
        enabled: card.playable
        hoverEnabled: true
        drag.target: card
        onPressed: {
            Waggle.tweens.kill(card, ["x", "y"]); // Catches it, even in flight.
            pressedAt = card.y;
        }
        onReleased: drag.active && card.y > pressedAt - 60 ? card.returned() : card.played()
    }
}
