import QtQuick
import Waggle

// Makes what lasts only a moment.
Node2D {
    id: effects

    // Plays an animation of the shared sheet once.
    function show(animation: string, at: point) {
        Waggle.playEffect({ parent: effects, sheet: "qrc:/effects.aseprite", animation, x: at.x - 8, y: at.y - 8 });
    }

    function sparkle(at: point, count: int) {
        sparks.x = at.x;
        sparks.y = at.y;
        sparks.burst(count);
    }

    // A number that jumps up and fades.
    function count(text: string, color: color, at: point) {
        const label = number.createObject(effects, { text, color, x: at.x, y: at.y - 14 });
        Waggle.timeline({ owner: effects, onComplete: () => label.destroy() })
            .to(label, { y: "-=18" }, { duration: 0.5, ease: "backOut" })
            .to(label, { alpha: 0 }, { duration: 0.3 })
            .start();
    }

    // A timeline, not yet started, that throws a grain of pollen along an arc.
    function toss(from: point, to: point, delay: real): var {
        const grain = effect.createObject(effects, { animation: "pollen", x: from.x - 8, y: from.y - 8 });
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
    viewMask: Minimap.GameView

    Emitter2D {
        id: sparks

        objectName: "sparks"
        life: [0.3, 0.7]; speed: [50, 190]; drag: 5; gravity: 90
        softness: 0.8; sizes: [7, 1]; colors: ["white", "#ffc533", "#bd552b"]
        composite: Node2D.Add
    }

    Component { id: effect; Effect {} }

    Component {
        id: number

        Text2D {
            objectName: "number"
            placeBy: Node2D.Origin
            font { pixelSize: 11; bold: true }
            outline { color: "#2b1b2e"; width: 1.2 }
        }
    }
}
