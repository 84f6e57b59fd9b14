import QtQuick
import Waggle

// Makes the sprites that last only a moment.
Node2D {
    id: effects

    function spawn(animation: string, at: point): Effect {
        return effect.createObject(effects, { animation, x: at.x - 8, y: at.y - 8 }) as Effect;
    }

    // Plays an animation that ends by itself.
    function show(animation: string, at: point) {
        const sprite = spawn(animation, at);
        sprite.finishedChanged.connect(() => sprite.destroy());
    }

    // A timeline, not yet started, that throws a grain of pollen along an arc.
    function toss(from: point, to: point, delay: real): var {
        const grain = spawn("pollen", from);
        return Waggle.timeline({ owner: effects, onComplete: () => grain.destroy() })
            .wait(delay)
            .to(grain, { x: to.x - 8, y: to.y - 8 }, { duration: 0.45, arc: to.x < from.x ? -26 : 26, ease: "sineInOut" })
            .to(grain, { scaleX: 0, scaleY: 0 }, { duration: 0.12, at: "-=0.08" });
    }

    function fountain(at: point) {
        for (let i = 0; i < 28; ++i) {
            const turn = 2.4 * i;
            toss(at, Qt.point(at.x + 70 * Math.cos(turn), at.y + 48 * Math.sin(turn)), 0.04 * i).start();
        }
    }

    objectName: "effects"
    z: 4000

    Component { id: effect; Effect {} }
}
