import QtQuick
import Waggle

WaggleCase {
    id: suite

    function still(target, prop, v, more = {}) {
        return Object.assign({ duration: 1000, loop: true, tracks: [{ target, prop, keys: [{ t: 0, v }] }] }, more);
    }

    function ramp(target, prop, to, more = {}) {
        const keys = [{ time: 0, v: 0 }, { time: "1s", v: to }];
        return Object.assign({ duration: 1000, tracks: [{ target, prop, keys }] }, more);
    }

    function beetle() {
        return build(`Node2D {
            id: beetle
            engine: suite.game
            property real speed: 0
            property real tiredness: 0
            property bool grounded: true
            property alias body: body
            property alias arm: arm
            property alias space: space
            property alias mixer: mixer
            Node2D { id: body; Node2D { id: arm; objectName: "arm" } }
            Mixer {
                id: mixer
                clips: ({
                    idle: suite.still("body", "y", 0), walk: suite.still("body", "y", 4),
                    run: suite.still("body", "y", 18), fall: suite.still("body", "y", -20),
                    pant: suite.still("body", "y", 2),
                    throw: suite.ramp("body/arm", "angle", 2, { events: [{ at: 0.5, name: "release", data: 3 }] })
                })
                onKeyEvent: (name, data) => suite.log.push(name + data)
                MixLayer {
                    StateGraph {
                        Pose {
                            name: "move"
                            BlendSpace { id: space; value: beetle.speed; clips: ({ idle: 0, walk: 40, run: 110 }) }
                        }
                        Pose { name: "fall"; when: !beetle.grounded; blend: 0.5 }
                    }
                }
                MixLayer {
                    mask: ["body/arm"]
                    StateGraph {
                        Pose { name: "free"; clip: ""; blend: 0.5 }
                        Pose { name: "throw"; trigger: "throw"; loop: false }
                    }
                }
                MixLayer { clip: "pant"; additive: true; weight: beetle.tiredness }
            }
        }`);
    }

    function test_aRigFollowsItsBindings() {
        const rig = beetle();
        rig.speed = 75;
        game.step(0.1);
        near(rig.body.y, 11);
        compare(rig.space.weights, { idle: 0, run: 0.5, walk: 0.5 });
        rig.tiredness = 0.5;
        rig.grounded = false;
        game.step(0.1);
        near(rig.body.y, 12);
        game.step(0.25);
        near(rig.body.y, (11 - 20) / 2 + 1);
    }

    function test_aOneShotPlaysOverTheWalkAndFadesOut() {
        const rig = beetle();
        rig.speed = 40;
        rig.on("release", note("node"));
        game.step(0.1);
        rig.send("throw");
        game.step(0.1);
        game.step(0.75);
        near(rig.arm.angle, 1.5);
        near(rig.body.y, 4);
        compare(noted(), "node, release3");
        game.step(0.5);
        near(rig.arm.angle, 1);
        game.step(0.5);
        compare(rig.arm.angle, 0);
    }

    function test_anEventSentBeforeTheFirstFrameIsHeard() {
        const rig = beetle();
        rig.mixer.send("throw");
        game.step(0.1);
        game.step(0.25);
        near(rig.arm.angle, 0.5);
    }

    function test_itemsArePartsAndMayHoldTextsAndBooleans() {
        const item = build(`Item {
            property alias label: label
            property alias layer0: layer0
            Item { Text { id: label; text: "rest"; rotation: 350 } }
            Mixer {
                engine: suite.game
                clips: ({ say: { duration: 1000, tracks: [
                    { target: "label", prop: "text", hold: true, keys: [{ t: 0, v: "red" }, { t: 0.5, v: "two" }] },
                    { target: "label", prop: "clip", keys: [{ t: 0, v: false }, { t: 0.5, v: true }] },
                    { target: "label", prop: "rotation", keys: [{ t: 0, v: 10 }] }] } })
                MixLayer { id: layer0; clip: "say"; weight: 0.75 }
            }
        }`);
        const shown = () => [item.label.text, item.label.clip, item.label.rotation];
        game.step(0.25);
        compare(shown(), ["red", false, 365]);
        item.layer0.time = 600;
        compare(shown(), ["two", true, 365]);
        item.layer0.clip = "";
        game.step(0.1);
        compare(shown(), ["rest", false, 350]);
    }

    function test_aBlendSpaceMayBeAPlane() {
        const space = build(`BlendSpace {
            value: Qt.point(0.5, 0.5)
            clips: ({ east: Qt.point(1, 0), south: [0, 1], west: { x: -1, y: 0 } })
        }`);
        compare(space.weights, { east: 0.5, south: 0.5, west: 0 });
    }

    function test_aClipPlayerIsScrubbedByABindingAndPlaysBackward() {
        const item = build(`Item {
            id: item
            property real place: 0.25
            property alias player: player
            ClipPlayer {
                id: player
                engine: suite.game
                clips: ({ slide: suite.ramp("", "x", 100) })
                autoPlay: "slide"
                speed: 0
                progress: item.place
            }
        }`);
        compare(item.x, 25);
        item.place = 0.5;
        game.step(1);
        compare(item.x, 50);
        item.player.seek("0.75s");
        item.player.play("slide", { backward: true, speed: 1 });
        game.step(0.5);
        compare(item.x, 25);
    }

    function test_aTimelineHoldsAClip() {
        game.clips.define("slide", ramp("", "x", 100));
        const node = game.createNode();
        game.timeline().wait(1).clip(node, "slide").start();
        const item = build(`Item {
            TweenTimeline { engine: suite.game; running: true; ClipStep { clip: "slide"; at: 1.25 } }
        }`);
        game.step(1.5);
        compare([node.x, item.x], [50, 25]);
    }

    function test_aRigMayBeDestroyedByItsOwnEvent() {
        const rig = beetle();
        rig.on("release", () => rig.remove());
        rig.send("throw");
        game.advance(2);
        verify(rig.removed);
        compare(noted(), "");
        verify(game.settle());
    }

    name: "Mixer"
}
