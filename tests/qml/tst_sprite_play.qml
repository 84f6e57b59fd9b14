import QtQuick
import Waggle

WaggleCase {
    name: "SpritePlay"

    // Each animation has four frames of 0.1 s.
    function walker(body) {
        return build(`Sprite2D {
            id: hero
            property Engine own: Engine { driver: Engine.Manual; timing: Engine.Exact }
            property point heading: Qt.point(1, 0)
            property string way: "right"
            property real pace: 1
            property bool dead: false
            engine: own
            source: "${art}bee.png"; frameWidth: 8
            animations: ({ right: { frames: [0, 1, 2, 3], fps: 10 }, left: { frames: [4, 5, 6, 7], fps: 10 },
                           fall: { frames: [8, 9, 10, 11], fps: 10 } })
            ${body}
        }`);
    }

    function test_aPoseFacesByABlendSpace() {
        const hero = walker(`StateGraph { Pose {
            name: "walk"
            BlendSpace { value: hero.heading; clips: ({ right: Qt.point(1, 0), left: Qt.point(-1, 0) }) }
        } }`);
        hero.own.step(0.25);
        hero.heading = Qt.point(-1, 0.5);
        compare([hero.animation, hero.frame], ["left", 6]);
        hero.heading = Qt.point(0, 0);
        compare(hero.animation, "left");
    }

    function test_aPoseFollowsItsAnimationAndSpeedAtOnce() {
        const hero = walker(`StateGraph { Pose { name: "walk"; animation: hero.way; speed: hero.pace } }`);
        hero.own.step(0.15);
        hero.way = "left";
        compare([hero.animation, hero.frame], ["left", 5]);
        hero.pace = 2;
        hero.own.step(0.1);
        near(hero.sprite.time, 350, 1e-6);
    }

    function test_aPoseWarnsOfAnUnknownAnimationOnlyIfItStays() {
        const hero = walker(`StateGraph { Pose { name: "walk"; animation: hero.way } }`);
        hero.way = "lef";
        hero.way = "left";
        hero.own.step(0.1);
        hero.way = "rihgt";
        ignoreWarning(/"rihgt".*right/);
        hero.own.step(0.1);
        hero.own.step(0.1);
        compare(hero.frame, 7);
    }

    function test_aLayersPoseFollowsItsClipAndSpeed() {
        const rig = build(`Node2D {
            id: rig
            property Engine own: Engine { driver: Engine.Manual }
            property string way: "slow"
            property real pace: 1
            engine: own
            Mixer {
                clips: ({ slow: { duration: 1000, tracks: [{ prop: "x", keys: [{ t: 0, v: 0 }, { t: 1, v: 10 }] }] },
                          far: { duration: 1000, tracks: [{ prop: "x", keys: [{ t: 0, v: 0 }, { t: 1, v: 100 }] }] } })
                MixLayer { StateGraph { Pose { name: "go"; clip: rig.way; speed: rig.pace } } }
            }
        }`);
        rig.own.step(0.2);
        rig.way = "far";
        rig.pace = 3;
        rig.own.step(0.1);
        near(rig.x, 50, 1e-6);
    }

    function test_theDeadStayDeadUntilTheirWhenTurnsFalse() {
        const hero = walker(`StateGraph {
            Pose { name: "right" }
            Pose { name: "left"; trigger: "turn"; loop: false }
            Pose { name: "fall"; when: hero.dead; loop: false; hold: true }
        }`);
        hero.dead = true;
        for (let i = 0; i < 10; ++i) {
            hero.own.step(0.1);
            hero.send("turn");
        }
        hero.own.step(0.1);
        compare([hero.animator.current, hero.animator.queued, hero.frame], ["fall", "", 11]);
        hero.dead = false;
        hero.own.step(0.1);
        compare(hero.animator.current, "right");
    }

    function test_progressBelongsToTheSpriteAndHidesNoName() {
        const hero = walker("");
        verify(!("progress" in hero));
        hero.sprite.progress = 0.5;
        compare(hero.frame, 2);
        hero.sprite.seek("0.1s");
        hero.play("right", { backward: true });
        hero.own.step(0.05);
        hero.play("right");
        hero.own.step(0.2);
        near(hero.sprite.time, 250, 1e-6);
    }

    function test_framesGoByTheirNames() {
        const sheet = game.loadSheet(art + "bee.json");
        const item = build(`SpriteItem { source: "${art}bee.json"; frame: 3; animation: "" }`);
        const name = item.frameName;
        compare(sheet.indexOf(name), 3);
        const named = build(`SpriteItem { frameName: "${name}"; source: "${art}bee.json" }`);
        Waggle.step(0.5);
        compare([named.frame, named.animation], [3, ""]);

        const sprite = game.createAnimatedSprite(sheet, { animations: { two: { frames: [name, 1], fps: 10 } } });
        compare(sprite.frame, 3);
        ignoreWarning(/animation "two": .*frame "nope"/);
        game.createAnimatedSprite(sheet, { animations: { two: { frames: ["nope"] } } });
    }

    function test_otherLayersKeepWhatIsPlaying() {
        const source = Qt.resolvedUrl("data/dressed.aseprite");
        compare(Array.from(game.loadSheet(source, { layers: "hat" }).layers), ["body", "hat"]);
        const item = build(`SpriteItem { source: "${source}" }`);
        item.sprite.progress = 0.6;
        compare(grabImage(item).pixel(6, 2), "#0000ff");
        item.layers = ["body"];
        near(item.sprite.progress, 0.6);
        compare(grabImage(item).pixel(2, 2), "#00ff00");
        verify(grabImage(item).pixel(6, 2) != "#0000ff");
        item.layers = ["nope"];
        ignoreWarning(/layer "nope"/);
        Waggle.step(0.01);
    }

    function test_aScriptMakesASpriteOrAnEffectInOneCall() {
        const bee = game.createNode({ x: 5, sheet: game.loadSheet(art + "bee.aseprite"), animation: "run" });
        compare([bee.x, bee.sprite.clip], [5, "run"]);
        const effect = game.playEffect({ sheet: art + "bee.aseprite", animation: "run", placeBy: Node2D.Origin });
        gc();
        compare(game.world.size, 2);
        game.advance(3);
        verify(effect.removed);
        compare(game.world.size, 1);
    }
}
