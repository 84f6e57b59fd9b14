import QtQuick
import QtQuick.Layouts
import Waggle

WaggleCase {
    name: "ScriptMotion"

    function test_aTweenMovesItemsNodesAndPlainObjects() {
        const targets = [build("Item {}"), game.createNode(), { x: 0 }];
        const tweens = targets.map(target => game.to(target, { x: 100 }, linear({ duration: "500ms" })));
        game.step(0.25);
        compare(targets.map(target => target.x), [50, 50, 50]);
        compare(tweens.map(tween => tween.progress), [0.5, 0.5, 0.5]);
    }

    function test_pathsReachGroupsValueTypesAndScriptObjects() {
        const item = build(`Rectangle {
            property font face: Qt.font({ pixelSize: 10 })
            property var stats: ({ hp: 0 })
            property point spot
        }`);
        game.to(item, { "border.width": 9, "face.pixelSize": 21, "stats.hp": 8, "spot.y": 6 }, linear());
        game.step(0.5);
        compare([item.border.width, item.face.pixelSize, item.stats.hp, item.spot.y], [5, 16, 4, 3]);
    }

    function test_coloursPointsAndRectanglesMove() {
        const item = build(`Rectangle { color: "black"; property point spot; property rect area }`);
        const plain = { color: "#000000" };
        game.to(item, { color: "#c80000", spot: Qt.point(4, 8), area: { x: 2, y: 2, width: 8, height: 4 } }, linear());
        game.to(plain, { color: Qt.rgba(0, 0, 200 / 255, 1) }, linear());
        game.step(0.5);
        compare([String(item.color), String(plain.color)], ["#640000", "#000064"]);
        compare(item.spot, Qt.point(2, 4));
        compare(item.area, Qt.rect(1, 1, 4, 2));
    }

    function test_aListTakesFunctionsAndAStagger() {
        const row = build("Item { Item {} Item {} }");
        const plain = [{ x: 1 }, { x: 2 }];
        game.to(row.children, { x: (item, index) => 100 * (index + 1) }, linear({ stagger: 0.25 }));
        game.to(plain, { x: target => target.x * 3 }, linear());
        game.step(0.5);
        compare([row.children[0].x, row.children[1].x, plain[0].x, plain[1].x], [50, 50, 2, 4]);
    }

    function test_curvesTurnsAndQtsEasingsAreOptions() {
        const item = build("Item { rotation: 350 }");
        game.to(item, { x: "+=100", rotation: 20 }, linear({ arc: 30, shortest: true }));
        game.to(item, { opacity: 0 }, { duration: 1, ease: Easing.InQuad });
        game.step(0.5);
        compare([item.x, item.y, item.rotation, item.opacity], [50, -30, 365, 0.75]);
        game.fromTo(item, { x: 0, y: 0 }, {}, linear({ path: [Qt.point(0, 50), [0, 80], { x: 0, y: 100 }], orient: true }));
        game.step(0.25);
        near(item.y, 25, 0.01);
        near(item.rotation, 90);
    }

    function test_aSpringRetargetsAndRests() {
        const item = build("Item {}");
        const spring = game.spring(item, { x: 100, y: 0 }, { response: "300ms", velocity: { y: 500 } });
        game.step(0.05);
        verify(item.y > 0 && spring.velocity > 0);
        const velocity = spring.velocity;
        near(spring.to({ x: -40 }).velocity, velocity);
        verify(game.settle());
        compare([item.x, item.y, spring.running], [-40, 0, false]);
    }

    function test_thenResolvesWithTheReasonSoThatAStolenTurnGoesOn() {
        const card = { x: 0 };
        game.to(card, { x: 1 }, { onFinished: reason => log.push("at once " + reason) })
            .then(reason => {
                log.push(reason);
                return game.to(card, { x: 3 });
            })
            .then(reason => log.push(reason));
        game.to(card, { x: 2 });
        tryVerify(() => log.length === 2);
        gc();
        game.settle();
        tryVerify(() => log.length === 3);
        compare(noted(), "at once overwritten, overwritten, completed");
    }

    function test_anOwnersDeathEndsTweensTimelinesSpringsAndTimers() {
        const owner = game.createNode();
        const options = name => ({ owner: owner, onFinished: reason => log.push(name + " " + reason) });
        game.to({ x: 0 }, { x: 1 }, options("tween"));
        game.timeline(options("timeline")).wait(1).start();
        game.spring({ x: 0 }, { x: 1 }, options("spring"));
        game.after(0.1, note("timer"), { owner: owner });
        owner.remove();
        game.step(1);
        compare(noted(), "tween dead, timeline dead, spring dead");
    }

    function test_aLiveTweensFieldsAndCallbacksCanBeChanged() {
        const target = { x: 0 };
        const done = note("done");
        const tween = game.to(target, { x: 100 }, { duration: 4, onComplete: note("replaced") });
        tween.duration = 1;
        tween.ease = t => t * t;
        tween.repeat = 1;
        tween.yoyo = true;
        tween.onComplete = done;
        verify(tween.target === target && tween.onComplete === done && tween.onUpdate === null);
        compare(tween.ease(0.5), 0.25);
        game.step(1);
        game.step(0.5);
        compare(target.x, 25);
        game.step(0.5);
        compare(noted(), "done");
    }

    function test_aTimelineSetsCallsReversesAndCompletes() {
        const text = build(`Text { text: "before" }`);
        const timeline = game.timeline().to(text, { x: 100 }, linear()).set(text, { text: "after", visible: false })
            .call(note("call")).wait("1s").start();
        timeline.complete();
        compare([text.x, text.text, text.visible, noted()], [100, "after", false, "call"]);
        timeline.reverse();
        game.step(1.5);
        compare([text.x, text.text, text.visible], [50, "before", true]);
    }

    function test_restoreBindingPutsBackWhatTheWritesRemoved() {
        const item = build("Item { property real home: 10; x: home }");
        game.to(item, { x: 110 }, linear({ restoreBinding: true }));
        game.step(0.5);
        compare(item.x, 60);
        game.step(0.5);
        item.home = 20;
        compare(item.x, 20);
    }

    function test_whatRunsSurvivesTheCollectorAndWhatEndedCanRestart() {
        const target = { x: 0 };
        game.to({ x: 0 }, { x: 1 }, linear({ onComplete: note("forgotten") }));
        game.every(1, note("timer"));
        const kept = game.to(target, { x: 8 }, { duration: 1, ease: t => t, onComplete: note("kept") });
        for (let round = 0; round < 2; ++round) {
            gc();
            wait(0);
            game.step(1);
            gc();
            wait(0);
            kept.start();
        }
        game.step(0.5);
        compare(noted(), "timer, forgotten, kept, timer, kept");
        compare(target.x, 4);
    }

    function test_stillRunningGivesTheFileAndLine() {
        const scene = build(`Item {
            function run(game) { game.to(this, { x: 1 }, 99); }
        }`);
        scene.run(game);
        const [activity] = game.stillRunning();
        verify(activity.file.endsWith("Scene.qml"));
        compare([activity.line, activity.what], [3, "tween of x on Scene"]);
    }

    function test_mistakesWarnWithTheCallersLineAndTheRestRuns() {
        const scene = build(`Item {
            function run(game) {
                game.to(this, { x: 100, widht: 1 }, { duraton: 3, duration: 1, ease: "linear" });
                game.after(0, () => { throw new Error("oops"); });
                game.after(0, () => { throw "text"; });
            }
        }`);
        ignoreWarning(/Scene.qml:4: unknown option "duraton"; did you mean "duration"\?/);
        ignoreWarning(/Scene.qml:4: Scene: unknown property "widht"; did you mean "width"\?/);
        ignoreWarning(/Scene.qml:5: a callback threw: Error: oops/);
        ignoreWarning(/Scene.qml:6: a callback threw: text/);
        scene.run(game);
        game.step(0.5);
        compare(scene.x, 50);
    }

    function test_aWarningSuggestsOnlyALikelyName() {
        const item = build("Item {}");
        ignoreWarning(/unknown property "duration"; options go in an argument of their own/);
        ignoreWarning(/unknown option "loops"; did you mean "repeat"\?/);
        ignoreWarning(/unknown ease "OutBack"; did you mean "easeOutBack"\?/);
        ignoreWarning(/unknown property "temperature"$/);
        ignoreWarning(/unknown timing "precise"; known: "soft", "exact"$/);
        game.to(item, { x: 8, duration: 1, temperature: 2 }, { loops: 2, ease: "OutBack", timing: "precise" });
        game.step(0.1);
        compare(item.x, 2);
    }

    function test_whatAThenCallbackThrowsIsReportedAndRejectsItsPromise() {
        ignoreWarning(/tst_script_motion.qml:\d+: a callback threw: Error: oops/);
        game.to({}, { x: 1 }).then(() => { throw new Error("oops"); }).catch(error => log.push(error.message));
        game.settle();
        tryVerify(() => log.length > 0);
        compare(noted(), "oops");
    }

    function test_onFinishedCanBeReplaced() {
        const tween = game.to({}, { x: 1 }, { onFinished: note("old") });
        tween.onFinished = reason => log.push(reason);
        tween.cancel();
        compare(noted(), "cancelled");
    }

    function test_aSpringTakesAnySingleValueForItsFirstKey() {
        const box = build("Rectangle { property point spot }");
        game.spring(box, { spot: Qt.point(1, 1) }).to(Qt.point(40, 50));
        game.spring(box, { color: "red" }).to("blue");
        verify(game.settle());
        compare([box.x, box.spot.x, box.spot.y, box.color.toString()], [0, 40, 50, "#0000ff"]);
    }

    function test_aTimelineSeeksALabel() {
        const target = { x: 0 };
        game.timeline().to(target, { x: 10 }, linear()).label("mid").to(target, { x: 20 }, linear()).start().seek("mid");
        compare(target.x, 10);
    }

    function test_anArgumentOfTheWrongKindWarnsAndIsLeftOut() {
        const node = game.createNode();
        game.clips.define("wait", { duration: 1000 });
        ignoreWarning(/tst_script_motion.qml:\d+: expected a number, not "2"/);
        compare(node.playClip("wait", { speed: "2" }).clipSpeed, 1);
        ignoreWarning(/tst_script_motion.qml:\d+: expected seconds, .* not soon/);
        game.hitStop("soon");
        ignoreWarning(/`clock` takes an engine's `tweens`/);
        game.to(node, { x: 1 }, { clock: 5 });
        ignoreWarning(/`transitions` is a list/);
        node.stateMachine({ states: { idle: {} }, transitions: {} });
        ignoreWarning(/tst_script_motion.qml:\d+: .*timeScale must be finite/);
        node.timeScale = -1;
        ignoreWarning(/unknown property "opacity"; did you mean "alpha"/);
        game.to(node, { opacity: 0 });
    }

    function test_aKeyMayNameAnAttachedProperty() {
        const item = build("import QtQuick.Layouts; Item { Layout.preferredWidth: 0 }");
        game.to(item, { "Layout.preferredWidth": 30 });
        verify(game.settle());
        compare(item.Layout.preferredWidth, 30);
    }
}
