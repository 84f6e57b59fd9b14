pragma ComponentBehavior: Bound
import QtQuick
import Waggle

// The whole game: a round in the meadow, and the menus before, during and after it.
FocusScope {
    id: game

    enum Phase { Title, Playing, Paused, Won, Lost }

    property int phase: Game.Title
    property int round: 1
    property string verdict
    property string summary

    function restart(next: int) {
        round += 1;
        phase = next;
    }

    width: 800
    height: 520
    focus: true
    onPhaseChanged: Waggle.paused = phase === Game.Paused

    Keys.onPressed: event => {
        if (event.isAutoRepeat || (event.key !== Qt.Key_Escape && event.key !== Qt.Key_P))
            return;
        if (phase === Game.Playing || phase === Game.Paused)
            phase = phase === Game.Playing ? Game.Paused : Game.Playing;
    }

    Repeater {
        model: [game.round] // So that each round gets a new meadow.

        Meadow {
            anchors.fill: game
            focus: game.phase === Game.Playing
            begun: game.phase !== Game.Title
            onPauseRequested: game.phase = Game.Paused
            onEnded: (won, summary) => {
                game.verdict = won ? qsTr("The hive is full!") : qsTr("Stung!");
                game.summary = summary;
                game.phase = won ? Game.Won : Game.Lost;
            }
        }
    }

    GameMenu {
        open: game.phase === Game.Title
        picture: "qrc:/logo.png"
        text: qsTr("Fill the hive with pollen, and mind the wasps.\nFly with the arrows or a click. Space stings.")

        Choice { text: qsTr("Play"); onChosen: game.phase = Game.Playing }
    }

    GameMenu {
        open: game.phase === Game.Paused
        title: qsTr("Paused")

        Choice { text: qsTr("Resume"); onChosen: game.phase = Game.Playing }
        Choice { text: qsTr("Start again"); onChosen: game.restart(Game.Playing) }
        Choice { text: qsTr("Title screen"); onChosen: game.restart(Game.Title) }
    }

    GameMenu {
        open: game.phase === Game.Won || game.phase === Game.Lost
        title: game.verdict
        text: game.summary

        Choice { text: qsTr("Play again"); onChosen: game.restart(Game.Playing) }
        Choice { text: qsTr("Title screen"); onChosen: game.restart(Game.Title) }
    }
}
