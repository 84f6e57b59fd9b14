import QtQuick
import Waggle

// A bar, as for health. A loss stays lit for a moment before it drains away. It runs on unscaled time.
Rectangle {
    id: bar

    property real value: 1
    property real maximum: 1
    property color fillColor: "#7bc950"
    property color lossColor: "#fff3d6"
    // Seconds before a loss begins to drain.
    property real lossDelay: 0.35
    // The shares of the bar, from 0 to 1, that the fill and the loss behind it show now.
    readonly property real shown: shares.fill
    readonly property real trailing: Math.max(shares.fill, shares.loss)

    implicitWidth: 160
    implicitHeight: 16
    radius: 4
    color: "#b02a1e14"
    Accessible.role: Accessible.ProgressBar

    QtObject {
        id: shares

        readonly property real goal: bar.maximum > 0 ? Math.min(Math.max(bar.value / bar.maximum, 0), 1) : 0
        readonly property real inset: Math.min(2, Math.floor(bar.height / 5))
        property real fill
        property real loss

        Spring on fill { to: shares.goal; response: 0.18; unscaled: true }
        Tween on loss { to: shares.goal; delay: bar.lossDelay; duration: 0.45; ease: "cubicInOut"; unscaled: true }
    }

    Rectangle {
        x: shares.inset
        y: shares.inset
        width: (bar.width - 2 * shares.inset) * bar.trailing
        height: bar.height - 2 * shares.inset
        radius: Math.max(bar.radius - shares.inset, 0)
        color: bar.lossColor
        visible: bar.trailing > bar.shown
    }

    Rectangle {
        x: shares.inset
        y: shares.inset
        width: (bar.width - 2 * shares.inset) * bar.shown
        height: bar.height - 2 * shares.inset
        radius: Math.max(bar.radius - shares.inset, 0)
        color: bar.fillColor
    }
}
