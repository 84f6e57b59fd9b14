pragma Singleton

import QtQuick

QtObject {
    readonly property color well: "#14161b"
    readonly property color back: "#1c1f26"
    readonly property color raised: "#2a2e38"
    readonly property color hover: "#363b48"
    readonly property color line: "#323744"
    readonly property color selection: "#3a3623"
    readonly property color text: "#e6e8ee"
    readonly property color muted: "#9aa1b2"
    readonly property color faint: "#687083"
    readonly property color accent: "#ffc53d"
    readonly property color good: "#7bd88f"
    readonly property color warn: "#ff9f5a"
    readonly property color bad: "#ff6b81"
    readonly property color blue: "#5cc8ff"
    readonly property color violet: "#c792ff"

    readonly property int gap: 8
    readonly property int margin: 10
    readonly property int control: 24
    readonly property int radius: 4

    // The colour of a kind of motion or event, or of a verdict's tone.
    function colorOf(word: string): color {
        switch (word) {
        case "tween": case "clip": return blue
        case "spring": case "state": case "good": return good
        case "timeline": return violet
        case "overwrite": case "warn": return warn
        case "warning": case "bad": return bad
        case "faint": return faint
        default: return muted
        }
    }
}
