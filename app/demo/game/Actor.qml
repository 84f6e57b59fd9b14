import QtQuick
import Waggle

// A sprite that begins at one of the map's places.
Sprite2D {
    required property var place
    readonly property point centre: Qt.point(x + width / 2, y + height / 2)

    function distanceTo(point: point): real {
        return Math.hypot(point.x - centre.x, point.y - centre.y);
    }

    // The nearest of some actors, or null.
    function nearest(actors: var): var {
        const nearer = (best, each) => best && distanceTo(best.centre) <= distanceTo(each.centre) ? best : each;
        return actors.reduce(nearer, null);
    }

    x: place.x - width / 2
    y: place.y - height / 2
}
