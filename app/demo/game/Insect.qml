import QtQuick
import Waggle

// What the bee, the wasps and the beetle share: they move, sting and get hurt.
Actor {
    id: insect

    property int health: 3
    readonly property bool alive: health > 0
    property var foes: []
    property rect territory: Qt.rect(0, 0, Infinity, Infinity)
    property real topSpeed: 100
    property bool flies: true
    // True while it is in the middle of something, and so neither turns nor hurries.
    property bool busy: animator?.locked ?? false
    // True during the hit frames of an attack.
    property bool stinging: false
    // True for `grace` seconds after a hit.
    property bool shielded: false
    property real grace: 0.35
    // Where it wants to go, at most 1 long; the speed that this builds up; and a shove that dies away.
    property point heading
    property point drift
    property point recoil

    // The time to choose a heading, once a frame.
    signal thinking(dt: real)
    signal struck(victim: var)

    function headFor(goal: point) {
        const reach = Math.max(distanceTo(goal), 16); // Slows down as it arrives.
        heading = Qt.point((goal.x - centre.x) / reach, (goal.y - centre.y) / reach);
    }

    // Flies to a foe's flank, facing it, and tells whether a sting would land.
    function closeIn(foe: Actor): bool {
        const side = foe.centre.x < centre.x ? 1 : -1;
        const flank = Qt.point(foe.centre.x + ((width + foe.width) / 2 - 10) * side, foe.centre.y);
        headFor(flank);
        if (!busy)
            flipX = side > 0;
        return distanceTo(flank) < 10;
    }

    function face(dx: real) {
        if (Math.abs(dx) > 0.2 && !busy)
            flipX = dx < 0;
    }

    function shove(speed: real) {
        Waggle.fromTo(insect, { recoil: Qt.point(speed, 0) }, { recoil: Qt.point(0, 0) }, { duration: 0.3 });
    }

    function hurt(fromRight: bool) {
        health -= 1;
        shielded = true;
        Waggle.after(grace, () => shielded = false, { owner: insect });
        send("hurt");
        shove(fromRight ? -170 : 170);
    }

    function fly(dt: real) {
        const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
        x = clamp(x + (drift.x + recoil.x) * dt, territory.left, territory.right - width);
        y = clamp(y + (drift.y + recoil.y) * dt, territory.top, territory.bottom - height);
    }

    function sting() {
        const tip = slice("sting");
        for (const foe of foes.filter(each => each.alive && !each.shielded)) {
            const body = foe.slice("body");
            if (tip.left < body.right && body.left < tip.right && tip.top < body.bottom && body.top < tip.bottom) {
                foe.hurt(flipX);
                struck(foe);
            }
        }
    }

    Spring on drift {
        readonly property real speed: !insect.alive ? 0 : insect.topSpeed * (insect.busy && insect.flies ? 0.3 : 1)

        to: Qt.point(insect.heading.x * speed, insect.heading.y * speed)
        response: 0.22
    }

    Effect { animation: "shadow"; x: 8; y: 27; visible: insect.alive && insect.flies }

    Connections {
        target: Waggle

        function onUpdated(dt: real) {
            if (dt === 0)
                return; // A pause, or a hit-stop.
            if (insect.alive)
                insect.thinking(dt);
            insect.fly(dt);
            if (insect.stinging)
                insect.sting();
        }
    }
}
