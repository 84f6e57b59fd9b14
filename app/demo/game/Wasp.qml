import QtQuick
import Waggle

// Circles its place, and goes for a foe that comes near.
Insect {
    id: wasp

    // How far it patrols.
    property real range: 50
    property real phase: place.id
    property bool angry: false
    property bool rested: true

    objectName: place.name
    source: "qrc:/wasp.aseprite"
    health: 2
    topSpeed: angry ? 78 : 40
    stinging: hitFrames.active
    onAngryChanged: if (angry) send("notice")
    onAliveChanged: angry = false

    onThinking: dt => {
        const foe = nearest(foes);
        const trespass = foe && foe.distanceTo(Qt.point(place.x, place.y)) < range + 90;
        angry = trespass && (angry || distanceTo(foe.centre) < 76);
        if (!angry) {
            phase += dt * 30 / range;
            headFor(Qt.point(place.x + range * Math.cos(phase), place.y + range / 3 * Math.sin(2 * phase)));
            face(heading.x);
        } else if (closeIn(foe) && rested && !graph.locked) {
            rested = false;
            Waggle.after(1.3, () => rested = true, { owner: wasp });
            send("sting");
        }
    }

    MapMark { color: "#e04650"; visible: wasp.alive }

    StateGraph {
        id: graph

        Pose { name: "fly" }
        Pose { name: "alert"; trigger: "notice"; loop: false; lock: true; priority: 5 }
        Pose {
            name: "attack"; trigger: "sting"; loop: false; lock: true; priority: 10; speed: 0.8

            Span { id: hitFrames; frames: [2, 3]; onEntered: wasp.shove(wasp.flipX ? -90 : 90) }
        }
        Pose { name: "hurt"; trigger: "hurt"; loop: false; lock: true; priority: 20 }
        Pose {
            name: "faint"; when: !wasp.alive; loop: false; hold: true; priority: 40
            onEntered: Waggle.to(wasp, { alpha: 0 }, { delay: 1.5, duration: 0.6 })
        }
    }
}
