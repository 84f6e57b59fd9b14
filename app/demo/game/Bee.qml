import QtQuick
import Waggle

// The player. The keys steer it; a click sends it on an errand, or after a wasp.
Insect {
    id: bee

    readonly property int capacity: 4
    property int pollen: 0
    readonly property bool laden: pollen >= capacity
    property bool cheering: false
    property point steering
    property var errand: null
    property Insect prey: null

    function goTo(point: point) {
        errand = { x: point.x, y: point.y };
        prey = foes.find(foe => foe.alive && foe.visible && foe.distanceTo(point) < foe.width * 0.6) ?? null;
    }

    function forget() {
        errand = null;
        prey = null;
    }

    objectName: "bee"
    source: "qrc:/bee.aseprite"
    topSpeed: 118 - 5 * pollen
    grace: 1.3
    stinging: hitFrames.active
    onAliveChanged: forget()

    onThinking: {
        const done = prey ? !prey.alive : errand && distanceTo(Qt.point(errand.x, errand.y)) < 3;
        if (done || cheering || steering.x || steering.y)
            forget();
        if (prey) {
            if (closeIn(prey) && !graph.locked)
                send("sting");
            return;
        }
        if (errand)
            headFor(Qt.point(errand.x, errand.y));
        else
            heading = steering;
        face(heading.x);
    }

    Tween on alpha {
        running: bee.shielded && bee.alive
        from: 1
        to: 0.35
        duration: 0.09
        repeat: Infinity
        yoyo: true
        onEnded: bee.alpha = 1
    }

    StateGraph {
        id: graph

        Pose { name: "idle" }
        Pose { name: "run"; when: Math.hypot(bee.drift.x, bee.drift.y) > 25; priority: 2 }
        Pose {
            name: "attack"; trigger: "sting"; loop: false; lock: true; priority: 10

            Span { id: hitFrames; frames: [2, 4]; onEntered: bee.shove(bee.flipX ? -110 : 110) }
        }
        // Its priority is above the attack's, so it breaks that lock.
        Pose { name: "hurt"; trigger: "hurt"; loop: false; lock: true; priority: 20 }
        Pose { name: "cheer"; when: bee.cheering; priority: 30 }
        Pose { name: "faint"; when: !bee.alive; loop: false; hold: true; priority: 40 }
    }

    MapMark { color: "white"; size: 40 }
}
