import QtQuick
import Waggle

WaggleCase {
    name: "StateGraph"

    function bee(poses, type = "Sprite2D") {
        return build(`${type} {
            id: bee
            property bool moving
            property bool happy
            property alias graph: graph
            source: "${art}bee.aseprite"
            StateGraph { id: graph
                ${poses}
            }
        }`);
    }

    function test_itGoesToTheBestPoseThatHoldsElseTheFirst_data() {
        return [{ tag: "Sprite2D" }, { tag: "SpriteItem" }];
    }
    function test_itGoesToTheBestPoseThatHoldsElseTheFirst(row) {
        const sprite = bee(`Pose { name: "idle" }
                            Pose { name: "run"; when: bee.moving }
                            Pose { name: "cheer"; when: bee.happy; priority: 1 }`, row.tag);
        for (const [moving, happy] of [[false, false], [true, false], [true, true], [true, false], [false, false]]) {
            sprite.moving = moving;
            sprite.happy = happy;
            verify(Waggle.settle());
            Waggle.step(0.01);
            compare(sprite.animation, sprite.graph.current);
            log.push(sprite.graph.current);
        }
        compare(noted(), "idle, run, cheer, run, idle");
    }

    function test_itBeginsInThePoseThatHolds() {
        compare(bee(`Pose { name: "idle" } Pose { name: "run"; when: true }`).graph.current, "run");
    }

    function test_aOneShotReturnsAndAPoseThatWasQueuedIsDroppedWhenItsWhenTurnsFalse() {
        const sprite = bee(`Pose { name: "idle" }
                            Pose { name: "run"; when: bee.moving }
                            Pose { name: "attack"; trigger: "hit"; loop: false; lock: true; priority: 10 }`);
        sprite.send("hit");
        Waggle.step(0.01);
        sprite.moving = true;
        Waggle.step(0.01);
        compare([sprite.graph.current, sprite.graph.locked, sprite.graph.queued], ["attack", true, "run"]);
        sprite.moving = false;
        compare(sprite.graph.queued, "");
        verify(Waggle.settle());
        compare(sprite.graph.current, "idle");
    }

    function test_aOneShotPlaysOutUnlessAPoseOfItsRankIsWanted_data() {
        return [{ tag: "10", seen: "hurt" }, { tag: "0", seen: "run" }];
    }
    function test_aOneShotPlaysOutUnlessAPoseOfItsRankIsWanted(row) {
        const sprite = bee(`Pose { name: "idle" }
                            Pose { name: "run"; when: true }
                            Pose { name: "hurt"; trigger: "ouch"; loop: false; priority: ${row.tag} }`);
        sprite.send("ouch");
        Waggle.advance(0.05);
        compare(sprite.graph.current, row.seen);
        verify(Waggle.settle());
        compare(sprite.graph.current, "run");
    }

    function test_aSpanExitsWhenItsSpriteIsDestroyed() {
        const swarm = build(`import QtQml.Models; Instantiator {
            id: swarm
            property int inside
            model: 2
            Sprite2D {
                source: "${art}bee.aseprite"
                StateGraph { Pose { name: "idle"; Span { frames: [0]; onEntered: ++swarm.inside; onExited: --swarm.inside } } }
            }
        }`);
        compare(swarm.inside, 2);
        swarm.active = false;
        tryCompare(Waggle.world, "size", 0);
        compare(swarm.inside, 0);
    }

    function test_fromTakesAListOfPoses() {
        const sprite = bee(`Pose { name: "idle" } Pose { name: "run" } Pose { name: "cheer" }
                            Pose { name: "hurt"; trigger: "trip"; from: ["run", "cheer"] }`);
        for (const pose of ["idle", "run"]) {
            sprite.graph.set(pose).send("trip");
            Waggle.step(0.01);
            log.push(sprite.graph.current);
        }
        compare(noted(), "idle, hurt");
    }

    function test_fromAndAtEndLimitATrigger() {
        const sprite = bee(`Pose { name: "idle" }
                            Pose { name: "run"; when: bee.moving }
                            Pose { name: "hurt"; trigger: "trip"; from: "run"; atEnd: true; loop: false; lock: true }`);
        sprite.send("trip");
        sprite.moving = true;
        Waggle.step(0.01);
        compare(sprite.graph.current, "run");
        sprite.graph.currentChanged.connect(() => log.push(sprite.graph.current));
        sprite.send("trip");
        Waggle.advance(0.1);
        compare(noted(), "");
        verify(Waggle.settle());
        compare(noted(), "hurt, run");
    }

    function test_aPoseSignalsAndItsSpanExitsWhenItIsInterrupted() {
        const sprite = bee(`Pose { name: "attack"; Span { frames: [0, 4] } } Pose { name: "hurt"; trigger: "ouch" }`);
        const pose = sprite.graph.poses[0];
        pose.exited.connect(note("pose"));
        pose.data[0].exited.connect(note("span"));
        verify(pose.active && pose.data[0].active);
        sprite.send("ouch");
        Waggle.step(0.01);
        compare(noted(), "span, pose");
    }

    function test_inAPlainNodeItBlendsKeyframeClips() {
        const node = build(`Node2D {
            id: node
            property bool up
            StateGraph { Pose { name: "low" } Pose { name: "high"; when: node.up; blend: 1 } }
            Component.onCompleted: {
                for (const [name, y] of [["low", 0], ["high", 100]])
                    Waggle.clips.define(name, { duration: 9000, tracks: [{ prop: "y", keys: [{ t: 0, v: y }] }] });
            }
        }`);
        Waggle.step(0.01);
        compare(node.state, "low");
        node.up = true;
        Waggle.advance(0.5, 4);
        compare([node.state, node.y], ["high", 25]);
    }

    function test_anUnknownClipWarnsOnceWithThePosesLine() {
        ignoreWarning(/Scene.qml:10: unknown clip "rnu"; did you mean "run"\?/);
        const sprite = bee(`Pose { name: "idle" }
                            Pose { name: "rnu"; when: bee.moving }`);
        sprite.moving = true;
        Waggle.step(0.01);
        compare([sprite.graph.current, sprite.animation], ["rnu", "idle"]);
    }

    function test_aMissingSourceWarnsOnceAndAGoodOneMendsIt() {
        ignoreWarning(/Scene.qml:2: .*missing.aseprite/);
        const sprite = build(`Sprite2D { source: "missing.aseprite"; StateGraph { Pose { name: "run" } } }`);
        compare(sprite.status, Sprite2D.Error);
        verify(sprite.errorString.includes("missing.aseprite"));
        Waggle.step(0.1);
        sprite.source = art + "bee.aseprite";
        compare([sprite.status, sprite.errorString, sprite.animation], [Sprite2D.Ready, "", "run"]);
    }

    function test_aWhenMayGetItsFirstValueLate() {
        const sprite = bee(`Pose { name: "idle" } Pose { name: "run" } Pose { name: "cheer"; trigger: "yay" }`);
        sprite.graph.poses[2].when = false;
        sprite.send("yay");
        verify(Waggle.settle());
        compare(sprite.graph.current, "idle");
        sprite.graph.poses[1].when = true;
        verify(Waggle.settle());
        compare(sprite.graph.current, "run");
    }
}
