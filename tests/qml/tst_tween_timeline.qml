import QtQuick
import Waggle

WaggleCase {
    name: "TweenTimeline"

    // An Item with a timeline, `line`, that has these properties and children.
    function scene(body) {
        return build(`Item {
            id: item
            property alias line: line
            property real goal: 100
            property real scroll
            property bool open
            property var say: () => {}
            TweenTimeline { id: line; ${body} }
        }`);
    }

    function slide(key, more = "") {
        return `Tween { to: ({ ${key}: item.goal }); duration: 1; ease: "linear"; ${more} }`;
    }

    function test_itStandsAtTheEndThatReversedNamesAtCreation() {
        const item = scene(`reversed: item.open; ${slide("x", "from: ({ x: -100 })")}`);
        compare([item.x, item.line.progress, item.line.running], [100, 1, false]);
        item.open = true;
        Waggle.step(0.5);
        compare(item.x, 0);
    }

    function test_turningRoundTakesBackWhatItHasLost_data() {
        return [{ tag: "killed", take: item => Waggle.tweens.kill(item) },
                { tag: "overwritten", take: item => Waggle.to(item, { x: 50 }, 0.1) }];
    }
    function test_turningRoundTakesBackWhatItHasLost(row) {
        const item = scene(`reversed: !item.open; ${slide("x")}`);
        item.open = true;
        Waggle.step(0.25);
        row.take(item);
        verify(Waggle.settle());
        item.open = false;
        verify(Waggle.settle());
        compare(item.x, 0);
    }

    function test_standingAtZeroKeepsTheTargetsBinding() {
        const item = scene(`progress: item.scroll; ${slide("x")}`);
        item.x = Qt.binding(() => item.goal / 5);
        item.goal = 200;
        compare(item.x, 40);
        item.scroll = 0.5;
        compare(item.x, 120);
        item.scroll = 0;
        compare(item.x, 40);
    }

    function test_cancelWaitingReachesWhatIsInItsDelay_data() {
        return [{ tag: `delay: 0.5; ${slide("x")}` }, { tag: slide("x", "delay: 0.5") }];
    }
    function test_cancelWaitingReachesWhatIsInItsDelay(row) {
        const item = scene(`${row.tag} ${slide("y")}`);
        item.line.start();
        Waggle.step(0.1);
        Waggle.to(item, { x: -1 }, { duration: 0.1, cancelWaiting: true });
        verify(Waggle.settle());
        compare([item.x, item.y], [-1, 100]);
    }

    function test_aHandlerOfCompletedCanSetItOffAgain() {
        const item = scene(`onCompleted: reversed = true; ${slide("x")}`);
        item.line.start();
        Waggle.step(1);
        Waggle.step(0.25);
        compare([item.x, item.line.running], [75, true]);
        item.line.cancel();
        Waggle.step(0.25);
        compare([item.x, item.line.running], [75, false]);
    }

    function test_childrenFollowEachOtherOnTheObjectAroundTheTimeline() {
        const item = scene(`${slide("x", "repeat: 1; yoyo: true; onCompleted: item.say('slid')")}
            Cue { label: "back"; onReached: item.say("cue") }
            TweenTimeline { timeScale: 2; at: "back+=1"; ${slide("y")} ${slide("z", 'at: "<0.5"')} }`);
        item.say = text => log.push(text);
        for (const name of ["started", "completed"])
            item.line[name].connect(note(name));
        Waggle.step(1);
        compare([item.x, Waggle.tweens.size], [0, 0]);
        item.line.start();
        Waggle.step(1.25);
        compare([item.x, item.line.running], [75, true]);
        Waggle.step(2.125);
        compare([item.x, item.y, item.z, item.line.progress], [0, 75, 25, 0.9]);
        Waggle.step(1);
        compare([noted(), item.line.running], ["started, slid, cue, completed", false]);
    }

    function test_aSpringChildMovesAsASpringDoes() {
        const item = scene(`running: true; Spring { to: ({ x: 100 }); bounce: 0.5 } Cue { onReached: item.open = true }`);
        const spring = Waggle.spring(item, { y: 100 }, { bounce: 0.5 });
        while (spring.running) {
            verify(!item.open);
            Waggle.step(0.05);
            near(item.x, item.y);
        }
        verify(item.open);
    }

    function test_aBoundProgressSeeksWithoutRunning() {
        const item = scene(`progress: item.scroll / 200; ${slide("x")} Tween { from: ({ opacity: 0 }); duration: 1; ease: "linear" }`);
        compare([item.x, item.opacity], [0, 0]);
        for (const [scroll, x, opacity] of [[50, 50, 0], [900, 100, 1], [150, 100, 0.5], [-5, 0, 0]]) {
            item.scroll = scroll;
            compare([item.x, item.opacity], [x, opacity]);
        }
        compare([item.line.running, Waggle.tweens.size], [false, 0]);
    }

    function test_aSoughtTimelineFollowsItsChildrensBindings() {
        const item = scene(`progress: 0.5; ${slide("x")} Tween { at: 0; from: ({ y: item.goal }); duration: 1; ease: "linear" }`);
        item.goal = 300;
        compare([item.x, item.y], [150, 150]);
        item.line.progress = 1;
        compare([item.x, item.y], [300, 0]);
    }

    function test_reversedPlaysTowardThatEndFromWhereItIs() {
        const item = scene(`reversed: !item.open; Tween { from: ({ x: -100 }); duration: 1; ease: "linear" }`);
        compare([item.x, item.line.running], [-100, false]);
        item.open = true;
        Waggle.step(0.75);
        item.open = false;
        Waggle.step(0.25);
        compare([item.x, item.line.progress, item.line.running], [-50, 0.5, true]);
        for (const [open, x] of [[false, -100], [true, 0], [false, -100]]) {
            item.open = open;
            verify(Waggle.settle());
            compare([item.x, item.line.running], [x, false]);
        }
    }

    function test_playGoesOnFromADragAndStartFromTheBeginning() {
        const item = scene(slide("x"));
        item.line.progress = 0.5;
        item.line.play();
        Waggle.step(0.25);
        compare(item.x, 75);
        item.line.start();
        Waggle.step(0.25);
        compare(item.x, 25);
        item.line.reversed = true;
        item.line.start();
        Waggle.step(0.25);
        compare(item.x, 75);
    }

    function test_aLoopTakesNewEndsAtItsNextCycle() {
        const item = scene(`running: true; repeat: -1; ${slide("x")}`);
        item.line.ended.connect(note("ended"));
        item.goal = 200;
        Waggle.step(0.5);
        item.goal = 400;
        Waggle.step(0.25);
        compare(item.x, 150);
        Waggle.step(0.25);
        Waggle.step(0.5);
        compare([item.x, Waggle.tweens.size, noted()], [200, 1, ""]);
    }

    function test_itObeysThePauseAndReducedMotionAndEndsWithItsObject() {
        const item = scene(`running: true; ${slide("x")} Cue { skippable: true; onReached: item.open = true }`);
        item.line.paused = true;
        Waggle.step(1);
        compare(item.x, 0);
        item.line.resume();
        Waggle.reducedMotion = true;
        Waggle.step(0.01);
        compare([item.x, item.open], [100, false]);
        item.line.start();
        item.destroy();
        wait(0);
        compare(Waggle.tweens.size, 0);
    }

    function test_whatItCannotPlayWarns() {
        ignoreWarning(/Scene.qml:9: a TweenTimeline plays a Tween/);
        ignoreWarning(/Scene.qml:9: the child of a TweenTimeline cannot be started/);
        scene("NumberAnimation {} Tween { running: true }");
    }

    function test_scriptsHaveTheSameOptions() {
        const list = [{ x: 0 }, { x: 0 }, { x: 0 }], box = { x: 0, path: null };
        const inner = game.timeline({ repeat: 1, onRepeat: note("repeat") }).wait(0.5);
        const timeline = game.timeline({ defaults: linear({ duration: 2 }) })
            .to(list, { x: 100 }, { stagger: { each: 1, from: "center" } })
            .to(box, { x: [0, 80, 40] }, { at: "<", repeat: 1, nest: true })
            .add(inner, { at: 0, nest: true })
            .set(box, { path: [1, 2] }, 0)
            .call(note("call"), { at: 1, backward: true })
            .play();
        game.step(1.5);
        compare([list.map(member => member.x), box.x, box.path], [[25, 75, 25], 60, [1, 2]]);
        timeline.reversed = true;
        verify(game.settle());
        compare(noted(), "repeat, call, call");
    }
}
