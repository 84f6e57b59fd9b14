import QtQuick
import Waggle

// An area in which a drag or the wheel moves `position`. When it is let go, a spring takes over the finger's
// speed. It stands in for Flickable, whose own motion keeps to real time.
Item {
    id: fling

    property bool vertical: false
    property real limit: 0
    // It comes to rest on a multiple of this, or on `limit`.
    property real pitch: 1
    property real wheelStep: pitch
    property real position
    property real goal: 0

    function moveTo(place: real) {
        goal = Math.max(0, Math.min(Math.round(place / pitch) * pitch, limit));
    }

    function along(vector: var): real {
        return -(vertical ? vector.y : vector.x);
    }

    onLimitChanged: if (!finger.active) moveTo(goal)

    Spring on position { id: glide; to: fling.goal; jumpWhen: finger.active; response: 0.45; bounce: 0.1 }

    DragHandler {
        id: finger

        property real startPosition
        property real speed

        target: null
        xAxis.enabled: !fling.vertical
        yAxis.enabled: fling.vertical
        onActiveChanged: {
            if (active) {
                speed = 0;
                startPosition = fling.goal = fling.position;
                return;
            }
            glide.velocity = speed;
            fling.moveTo(fling.position + speed * 0.35);
            glide.start();
        }
        onActiveTranslationChanged: {
            if (!active)
                return;
            const wanted = startPosition + fling.along(activeTranslation);
            const inside = Math.max(0, Math.min(wanted, fling.limit));
            fling.goal = inside + (wanted - inside) / 3; // Past an end it resists.
            speed = fling.along(centroid.velocity);
            rest.restart();
        }
    }

    // A finger that rests before it lifts has no speed.
    Timer { id: rest; interval: 100; onTriggered: finger.speed = 0 }

    WheelHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => fling.moveTo(fling.goal - event.angleDelta.y / 120 * fling.wheelStep)
    }
}
