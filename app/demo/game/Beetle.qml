import QtQuick
import Waggle

// The boss. It drops in, walks after its foe, runs when that is far off, and strikes as it goes.
Insect {
    id: beetle

    property bool angry: false
    property bool rested: true
    // The timeline of its entrance, while that plays.
    property var entrance: null

    signal landed

    function enter() {
        visible = true;
        entrance = Waggle.timeline({ owner: beetle, onComplete: beetle.beginFight })
            .fromTo(rig, { y: -190 }, { y: 57 }, { at: 0.7, duration: 0.6, ease: "quadIn", immediate: true })
            .call(() => { landed(); rig.roaring = true; }, { skippable: true })
            .wait(1.9)
            .start();
    }

    function beginFight() {
        rig.roaring = false;
        entrance = null;
        shielded = false;
    }

    objectName: "beetle"
    source: "qrc:/beetle_shadow.aseprite"
    visible: false
    flipX: true
    flies: false
    health: 5
    shielded: true
    busy: rig.striking
    onAliveChanged: if (!alive) {
        angry = false;
        Waggle.to(beetle, { alpha: 0 }, { delay: 2.5, duration: 0.6 });
    }

    onThinking: {
        const foe = visible && !entrance ? nearest(foes) : null;
        const distance = foe ? distanceTo(foe.centre) : Infinity;
        angry = distance < 110;
        topSpeed = angry ? 26 : 60;
        heading = Qt.point(0, 0);
        if (!foe)
            return;
        closeIn(foe);
        if (distance < 58 && rested) {
            rested = false;
            Waggle.after(2, () => rested = true, { owner: beetle });
            send("sting");
        }
    }
    Component.onCompleted: {
        for (const name of ["sting", "hurt"])
            on(name, () => rig.send(name));
    }

    BeetleRig {
        id: rig

        x: beetle.width / 2
        y: 57
        scaleX: beetle.flipX ? -1 : 1
        speed: Math.hypot(beetle.drift.x, beetle.drift.y)
        alive: beetle.alive
        onSnapped: if (alive) beetle.sting()
        onStepped: if (speed > 35) dust.burst(3)
    }

    Emitter2D {
        id: dust

        x: 8; y: 54; width: 44
        life: [0.3, 0.6]; speed: [6, 16]; direction: -Math.PI / 2; spread: 2
        sizes: [3, 7]; colors: ["#e2bc7c"]; alphas: [0.6, 0]
    }

    MapMark { color: "#a48ae6"; size: 44; visible: beetle.alive }
}
