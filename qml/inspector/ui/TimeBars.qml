pragma ComponentBehavior: Bound

import QtQuick
import Waggle.Private

// A playhead to drag or to move with the arrow keys, over the bars of a timeline if there is one.
Rectangle {
    id: bars

    required property InspectorSession session
    readonly property real phase: session.tweens.sheet.phase
    readonly property real length: session.tweens.sheet.length
    readonly property real inset: 10
    readonly property real span: width - 2 * inset

    function xOf(seconds: real): real {
        return inset + (length > 0 ? span * seconds / length : 0)
    }

    objectName: "playhead"
    implicitHeight: lanes.y + lanes.height + (lanes.height > 0 ? 6 : 0)
    radius: Theme.radius
    color: Theme.well
    border.color: activeFocus ? Theme.accent : Theme.well
    activeFocusOnTab: true
    Keys.onLeftPressed: session.tweens.sheet.scrub(phase - 0.02)
    Keys.onRightPressed: session.tweens.sheet.scrub(phase + 0.02)
    Accessible.role: Accessible.Slider
    Accessible.name: "Playhead"

    Note { x: bars.inset; y: 4; text: (bars.phase * bars.length).toFixed(2) + " s"; color: Theme.text }
    Note { x: bars.width - width - bars.inset; y: 4; text: bars.length.toFixed(2) + " s" }
    Meter { x: bars.inset; y: 24; width: bars.span; share: bars.phase }

    Column {
        id: lanes

        y: 38
        spacing: 2

        Repeater {
            model: bars.session.tweens.sheet.bars

            Item {
                id: lane

                required property string label
                required property real start
                required property real duration

                width: bars.width
                height: 20

                Rectangle {
                    id: bar

                    x: bars.xOf(lane.start) - (lane.duration > 0 ? 0 : 4)
                    y: (lane.height - height) / 2
                    width: lane.duration > 0 ? Math.max(bars.xOf(lane.duration) - bars.inset, 2) : 8
                    height: lane.duration > 0 ? lane.height : 8
                    radius: lane.duration > 0 ? 3 : 1
                    rotation: lane.duration > 0 ? 0 : 45
                    color: lane.duration > 0 ? Qt.darker(Theme.violet, 2.4) : Theme.violet
                }

                // In the bar if it fits, else after it, else before it.
                Note {
                    readonly property real after: bar.x + bar.width + 6

                    x: implicitWidth + 12 <= bar.width ? bar.x + 6
                       : after + implicitWidth <= bars.inset + bars.span ? after
                       : bar.x - 6 - implicitWidth >= bars.inset ? bar.x - 6 - implicitWidth
                       : Math.max(Math.min(bar.x + 6, bars.inset + bars.span - implicitWidth), bars.inset)
                    width: bars.inset + bars.span - x + 1
                    height: lane.height
                    text: lane.label
                    color: Theme.text
                }
            }
        }
    }

    Rectangle {
        x: Math.round(bars.inset + bars.span * bars.phase)
        y: 26
        width: 1
        height: lanes.height > 0 ? bars.height - 30 : 0
        color: Theme.accent

        Rectangle { x: -5; y: -5.5; width: 11; height: 11; radius: 5.5; color: Theme.accent }
    }

    MouseArea {
        function scrub(): void {
            bars.session.tweens.sheet.scrub((mouseX - bars.inset) / bars.span)
        }

        anchors.fill: parent
        enabled: bars.session.tweens.sheet.live
        preventStealing: true
        cursorShape: Qt.SizeHorCursor
        onPositionChanged: scrub()
        onPressed: {
            bars.forceActiveFocus()
            scrub()
        }
    }
}
