import QtQuick
import Waggle.Private

// What one player is playing, over a playhead to drag or to move with the arrow keys.
Rectangle {
    id: bar

    required property string title
    required property string playing
    required property real share
    readonly property real inset: 8

    signal scrubbed(real share)

    objectName: "player"
    implicitHeight: 34
    radius: Theme.radius
    color: Theme.well
    border.color: activeFocus ? Theme.accent : Theme.well
    activeFocusOnTab: true
    Keys.onLeftPressed: scrubbed(share - 0.02)
    Keys.onRightPressed: scrubbed(share + 0.02)
    Accessible.role: Accessible.Slider
    Accessible.name: title

    Note { id: kind; x: bar.inset; y: 4; width: Math.min(implicitWidth, meter.width * 0.6); text: bar.title }
    Note {
        x: kind.x + kind.width + Theme.gap; y: 4; width: bar.width - bar.inset - x
        horizontalAlignment: Text.AlignRight
        text: bar.playing
        color: Theme.text
    }
    Meter { id: meter; x: bar.inset; y: 23; width: bar.width - 2 * bar.inset; share: bar.share }

    MouseArea {
        anchors.fill: parent
        preventStealing: true
        cursorShape: Qt.SizeHorCursor
        onPositionChanged: bar.scrubbed((mouseX - meter.x) / meter.width)
        onPressed: {
            bar.forceActiveFocus()
            bar.scrubbed((mouseX - meter.x) / meter.width)
        }
    }
}
