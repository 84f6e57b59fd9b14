import QtQuick
import Waggle

// A number that rolls to its value, and pops when that changes. It runs on unscaled time.
Text {
    id: counter

    property real value: 0
    property int decimals: 0
    property string prefix: ""
    property string suffix: ""
    // Seconds that a roll takes.
    property real duration: 0.5
    readonly property real shown: roll.value

    text: prefix + roll.value.toFixed(decimals) + suffix
    textFormat: Text.PlainText
    color: "white"
    style: Text.Outline
    styleColor: "#2a1e14"
    font.bold: true
    font.pixelSize: 22

    QtObject {
        id: roll

        property real value

        Tween on value {
            to: counter.value
            duration: counter.duration
            ease: "cubicOut"
            unscaled: true
            onStarted: pop.start()
        }
    }

    Spring {
        id: pop

        target: counter
        from: ({ scale: 1.25 })
        to: ({ scale: 1 })
        response: 0.3
        bounce: 0.5
        unscaled: true
    }
}
