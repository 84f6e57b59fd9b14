import QtQuick
import Waggle

// Pollen that the bee carries. Each grain hangs on a softer spring than the last, so they form a trail.
Effect {
    id: grain

    required property int index
    required property Bee carrier
    readonly property real lag: 0.3 + 0.22 * index

    animation: "pollen"
    scaleY: scaleX

    Spring on x { to: grain.carrier.x + 8 + (grain.carrier.flipX ? 1 : -1) * (14 + 7 * grain.index); response: grain.lag }
    Spring on y { to: grain.carrier.y + 15 + 3 * (grain.index % 2); response: grain.lag; bounce: 0.3 }
    Tween on scaleX { to: grain.index < grain.carrier.pollen ? 1 : 0; duration: 0.2; ease: to ? "backOut" : "quadOut" }
}
