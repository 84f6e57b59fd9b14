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

    text: prefix + roll.value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "") + suffix
    textFormat: Text.PlainText
    color: "white"
    style: Text.Outline
    styleColor: "#2a1e14"
    font.bold: true
    font.pixelSize: 22
    // Its own, which leaves `scale` to the user.
    transform: Scale { id: swell; origin: Qt.vector3d(counter.width / 2, counter.height / 2, 0); yScale: xScale }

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

        target: swell
        from: ({ xScale: 1.25 })
        to: ({ xScale: 1 })
        response: 0.3
        bounce: 0.5
        unscaled: true
    }
}
