pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Waggle

// Four players; the highest card takes the trick. Every move is a tween that a later one may take over,
// and a turn waits for the one before it only as long as that was not interrupted.
Rectangle {
    id: table

    // You, then clockwise. Angles are in degrees.
    readonly property var seats: [
        { name: qsTr("You"), x: 400, y: 475, angle: 0, spread: 58 },
        { name: qsTr("West"), x: 88, y: 270, angle: 90, spread: 22 },
        { name: qsTr("North"), x: 400, y: 82, angle: 180, spread: 22 },
        { name: qsTr("East"), x: 712, y: 270, angle: 270, spread: 22 }
    ]
    property var hands: [[], [], [], []]
    property var trick: []
    property var scores: [0, 0, 0, 0]
    property bool yourTurn: false

    // A pose as seen from a seat: `across` it, and `ahead` toward the middle.
    function pose(seat: int, across: real, ahead: real, tilt: real): var {
        const { x, y, angle } = seats[seat];
        const [sin, cos] = [Math.sin(angle * Math.PI / 180), Math.cos(angle * Math.PI / 180)];
        return { x: x + across * cos + ahead * sin, y: y + across * sin - ahead * cos, rotation: angle + tilt };
    }

    function poseInHand(seat: int, index: int, count: int): var {
        const offset = index - (count - 1) / 2;
        return pose(seat, offset * seats[seat].spread, -offset * offset * 3, offset * 6);
    }

    function fan(seat: int) {
        hands[seat].forEach((card, index, all) => Waggle.spring(card, poseInHand(seat, index, all.length),
                                                                { response: 0.35, bounce: 0.25, shortest: true }));
    }

    // Runs `next` when a move has arrived, and never if something took its card on the way.
    function move(cards: var, to: var, options: var, next: var) {
        Waggle.to(cards, to, Object.assign({ duration: 0.45, ease: "cubicInOut", shortest: true }, options))
            .then(reason => { if (reason === "completed") next(); });
    }

    function deal() {
        const deck = Array.from({ length: pack.count }, (_, index) => pack.itemAt(index));
        for (let i = deck.length - 1; i > 0; --i) {
            const j = Math.floor(Math.random() * (i + 1));
            [deck[i], deck[j]] = [deck[j], deck[i]];
        }
        deck.forEach(card => Waggle.tweens.kill(card, ["x", "y", "rotation", "opacity"]));
        hands = seats.map((_, seat) => deck.filter((card, index) => index % 4 === seat));
        trick = [];
        scores = [0, 0, 0, 0];
        yourTurn = false;
        deck.forEach((card, index) => { card.faceUp = false; card.z = index; });

        const dealt = key => (card, index) => poseInHand(index % 4, Math.floor(index / 4), 5)[key];
        move(deck, { x: 400, y: 270, rotation: 0, opacity: 1 }, {}, () => {
            move(deck, { x: dealt("x"), y: dealt("y"), rotation: dealt("rotation") }, { arc: 70, stagger: 0.06 }, () => {
                hands[0].forEach(card => card.faceUp = true);
                yourTurn = true;
            });
        });
    }

    function play(seat: int, card: Card) {
        yourTurn = false;
        hands[seat] = hands[seat].filter(other => other !== card);
        fan(seat);
        card.z = pack.count + trick.push(card);
        card.faceUp = true;
        move(card, pose(seat, 0, seat % 2 ? 212 : 136, 0), { arc: 36 }, () => {
            if (seat === 3)
                collect();
            else
                play(seat + 1, hands[seat + 1][0]);
        });
    }

    function collect() {
        const winner = trick.reduce((best, card, seat) => card.rank > trick[best].rank ? seat : best, 0);
        move(trick, Object.assign(pose(winner, 0, 0, 0), { opacity: 0 }), { delay: 0.7, stagger: 0.05 }, () => {
            scores = scores.map((score, seat) => seat === winner ? score + 1 : score);
            trick = [];
            yourTurn = hands[0].length > 0;
            if (!yourTurn)
                toast.show(qsTr("You took %1 of 5 tricks").arg(scores[0]));
        });
    }

    width: 800
    height: 560
    Component.onCompleted: deal()

    gradient: Gradient {
        GradientStop { position: 0; color: "#1b3a40" }
        GradientStop { position: 1; color: "#245947" }
    }

    Item {
        anchors.centerIn: parent
        width: 800
        height: 560
        scale: Math.min(table.width / width, table.height / height)

        Rectangle {
            x: 170; y: 145; width: 460; height: 250
            radius: 125
            color: "#30559d52"
            border { color: "#50bcdd72"; width: 2 }
        }

        Repeater {
            model: [Qt.point(620, 490), Qt.point(80, 390), Qt.point(550, 60), Qt.point(720, 390)]

            HudCounter {
                required property int index
                required property point modelData

                x: modelData.x - width / 2
                y: modelData.y
                prefix: table.seats[index].name + "  "
                value: table.scores[index]
                color: index === 0 && table.yourTurn ? "#ffc533" : "#fff5d1"
                style: Text.Normal
                font.pixelSize: 17
            }
        }

        Repeater {
            id: pack

            model: 20

            Card {
                id: card

                required property int index

                x: 400
                y: 270
                rank: index % 5
                suit: index / 5
                playable: table.yourTurn && table.hands[0].includes(card)
                onPlayed: table.play(0, card)
                onReturned: table.fan(0)
            }
        }

        HudToast { id: toast; anchors.centerIn: parent; z: 100 }
    }

    Button { x: 12; y: 12; objectName: "deal"; text: qsTr("Deal again"); onClicked: table.deal() }
}
