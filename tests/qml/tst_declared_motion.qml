import QtQuick
import Waggle

WaggleCase {
    name: "DeclaredMotion"

    function test_aTweenOnAPropertyTakesItsEndAtOnceAndThenFollowsIt() {
        const item = build(`Item {
            id: item
            property bool open: false
            property alias fade: fade
            Tween on opacity { id: fade; to: item.open ? 1 : 0; duration: 1; ease: "linear" }
        }`);
        for (const name of ["started", "completed", "runningChanged"])
            item.fade[name].connect(note(name));
        item.fade.ended.connect(reason => log.push(reason));
        compare([item.opacity, item.fade.running], [0, false]);
        item.open = true;
        Waggle.step(0.5);
        item.open = false;
        Waggle.step(0.5);
        compare(item.opacity, 0.25);
        Waggle.step(0.5);
        compare(noted(), "started, runningChanged, overwritten, started, completed, runningChanged, completed");
    }

    function test_withFromItRunsAtCreationAndItsOptionsAreProperties() {
        const item = build(`Rectangle {
            property int updates
            Tween on x { from: 10; to: 20; duration: "500ms"; ease: "linear"; repeat: Infinity; yoyo: true; onUpdated: ++updates }
            Tween on color { from: "black"; to: "#c80000"; duration: 1.5; ease: t => t }
            Tween on border.width { to: 7 }
        }`);
        compare([item.x, item.border.width], [10, 7]);
        Waggle.advance(0.75, 4);
        compare([item.x, String(item.color), item.updates], [15, "#640000", 3]);
    }

    function test_oneThatRepeatsRunsAtCreationFromTheCurrentValue() {
        const item = build(`Item { Tween on rotation { to: 360; duration: 1; ease: "linear"; repeat: -1 } }`);
        Waggle.step(0.25);
        compare(item.rotation, 90);
    }

    function test_aDelayThatChangesWithTheGoalAppliesToThatRun_data() {
        const to = "to: item.open ? 100 : 0", delay = "delay: item.open ? 1 : 0";
        return [`Tween on x { ${to}; ${delay}`, `Tween on x { ${delay}; ${to}`, `Spring on x { ${to}; ${delay}`,
                `Spring on x { ${delay}; ${to}`].map(tag => ({ tag }));
    }
    function test_aDelayThatChangesWithTheGoalAppliesToThatRun(row) {
        const item = build(`Item { id: item; property bool open; property int starts; ${row.tag}; onStarted: ++item.starts } }`);
        item.open = true;
        Waggle.advance(0.9);
        compare(item.x, 0);
        verify(Waggle.settle());
        compare([item.x, item.starts], [100, 1]);
        item.open = false;
        Waggle.advance(0.1);
        verify(item.x < 100);
    }

    function test_withATargetItWaitsForRunningAndCanBePaused() {
        const item = build(`Item {
            id: item
            property alias move: move
            Tween { id: move; target: item; to: ({ x: 100, y: 40 }); duration: 1; ease: "linear" }
        }`);
        Waggle.step(1);
        item.move.running = true;
        Waggle.step(0.25);
        item.move.paused = true;
        Waggle.step(1);
        compare([item.x, item.y, item.move.running], [25, 10, true]);
        item.move.complete();
        compare([item.x, item.move.running], [100, false]);
    }

    function test_aSpringKeepsItsVelocityAndBindingsSeeIt() {
        const item = build(`Item {
            property alias walk: walk
            readonly property bool leftward: walk.velocity < 0
            Spring on x { id: walk; to: 80 }
        }`);
        compare(item.x, 80);
        item.walk.to = 0;
        Waggle.step(0.1);
        verify(item.leftward && item.walk.running);
        const velocity = item.walk.velocity;
        item.walk.to = 200;
        near(item.walk.velocity, velocity);
        verify(Waggle.settle());
        compare([item.x, item.leftward, item.walk.running], [200, false, false]);
    }

    function test_aTweenEndsWithTheObjectThatDeclaresIt() {
        const item = build("Item { Tween on x { from: 0; to: 1; repeat: -1 } }");
        compare(Waggle.tweens.size, 1);
        item.destroy();
        wait(0);
        compare(Waggle.tweens.size, 0);
    }

    function test_aMistakeWarnsOnceWithItsLineAndTheRestRuns() {
        ignoreWarning(/Scene.qml:3: a spring's response must be a positive time/);
        ignoreWarning(/Scene.qml:4: Scene: "y" takes a number, not a colour/);
        ignoreWarning(/Scene.qml:5: without `on`, `from` and `to` are objects in parentheses/);
        const item = build(`Item { property alias spring: spring
            Spring on x { id: spring; from: 0; to: 100; response: -1 }
            Tween on y { to: "red" }
            Tween { to: { x: 200 } running: true }
        }`);
        Waggle.settle();
        item.spring.to = 50;
        Waggle.settle();
        compare(item.x, 50);
    }

    function test_aClipPlayerPlaysOnTheItemAroundIt() {
        const item = build(`Item {
            property alias player: player
            property alias span: span
            ClipPlayer {
                id: player
                clips: ({ turn: { duration: 1000, tracks: [{ prop: "rotation", keys: [{ t: 0, v: 0 }, { t: 1, v: 360 }] }],
                                  events: [{ at: 0.5, name: "half" }] } })
                autoPlay: "turn"
                Span { id: span; progress: [0.4, 0.6] }
            }
        }`);
        item.player.keyEvent.connect(name => log.push(name));
        item.player.ended.connect(name => log.push(name));
        Waggle.step(0.5);
        compare([item.rotation, item.player.time, item.span.active], [180, 500, true]);
        Waggle.step(0.5);
        compare([noted(), item.span.active, item.player.playing], ["half, turn", false, false]);
    }

    function test_aBarsLossTrailsAlsoInAPause() {
        const bar = build("HudBar { value: 10; maximum: 10 }");
        Waggle.paused = true;
        bar.value = 4;
        Waggle.advance(0.3);
        near(bar.shown, 0.4, 0.01);
        compare(bar.trailing, 1);
        Waggle.settle();
        compare(bar.trailing, 0.4);
    }

    function test_aThinBarStillShowsItsFill() {
        const bar = build(`HudBar { width: 40; height: 4; radius: 0; value: 0.5; fillColor: "red" }`);
        compare(String(grabImage(bar).pixel(10, 2)), "#ff0000");
    }

    function test_aCounterRollsToItsValue() {
        const counter = build(`HudCounter { value: 5; prefix: "<b>"; scale: 2 }`);
        compare([counter.text, counter.textFormat], ["<b>5", Text.PlainText]);
        counter.value = 105;
        Waggle.step(0.1);
        verify(counter.shown > 5 && counter.shown < 105 && counter.transform[0].yScale !== 1);
        Waggle.settle();
        compare([counter.text, counter.transform[0].yScale, counter.scale], ["<b>105", 1, 2]);
    }

    function test_aCounterNeverShowsMinusZero() {
        compare(build("HudCounter { value: -0.004; decimals: 2 }").text, "0.00");
        compare(build("HudCounter { value: -0.04; decimals: 2 }").text, "-0.04");
    }

    function test_toastsWaitTheirTurnAndStayUnderReducedMotion() {
        const toast = build("HudToast { duration: 1 }");
        Waggle.reducedMotion = true;
        toast.show("first");
        toast.show("second");
        Waggle.advance(0.9);
        compare([toast.text, toast.opacity], ["first", 1]);
        Waggle.advance(0.5);
        compare([toast.text, toast.opacity], ["second", 1]);
        Waggle.settle();
        verify(!toast.visible);
    }

    function test_itFollowsAColourOrAPointOfAnotherObject() {
        const box = build(`Rectangle {
            id: box
            property color accent: "red"
            property point goal
            property point spot
            Tween on color { to: box.accent }
            Spring on spot { to: box.goal }
        }`);
        box.accent = "blue";
        box.goal = Qt.point(4, 5);
        verify(Waggle.settle());
        compare([box.color.toString(), box.spot.x, box.spot.y], ["#0000ff", 4, 5]);
    }

    function test_aDurationThatChangesWithTheGoalHoldsForThatRun_data() {
        const to = "to: item.open ? 100 : 0", duration = "duration: item.open ? 1 : 10";
        return [{ tag: "to first", lines: to + ";" + duration }, { tag: "to last", lines: duration + ";" + to }];
    }
    function test_aDurationThatChangesWithTheGoalHoldsForThatRun(row) {
        const item = build(`Item { id: item; property bool open; Tween on x { ease: "linear"; ${row.lines} } }`);
        item.open = true;
        Waggle.step(0.5);
        compare(item.x, 50);
    }

    function test_aNewGoalInMidRunIsAWholeNewRun() {
        const item = build(`Item { property alias move: move; Tween on x { id: move; to: 0; duration: 1; ease: "linear" } }`);
        item.move.started.connect(note("started"));
        item.move.ended.connect(reason => log.push(reason));
        item.move.to = 100;
        Waggle.step(0.5);
        const rival = Waggle.to(item, { x: 50 }, linear({ overwrite: false }));
        item.move.to = 250;
        compare(noted(), "started, overwritten, started");
        verify(rival.cancelled);
        Waggle.step(0.5);
        compare(item.x, 150);

        item.move.duration = 2;
        item.move.to = 350;
        Waggle.step(1);
        compare(item.x, 250);
        item.move.ended.connect(() => item.move.cancel());
        noted();
        item.move.to = 0;
        compare(noted(), "overwritten, cancelled");
        compare([item.move.running, Waggle.tweens.size], [false, 0]);
    }

    function test_aRunningSpringStartsAfreshOnANewTarget() {
        const first = build("Item {}"), second = build("Item {}");
        const spring = build("Spring { to: ({ x: 100 }) }");
        for (const target of [first, second]) {
            spring.target = target;
            spring.start();
        }
        verify(Waggle.settle());
        compare([first.x, second.x], [0, 100]);
    }

    function test_qtsInfiniteRepeatsWithoutEnd() {
        const item = build("Item { Tween on x { from: 0; to: 1; repeat: Animation.Infinite } }");
        Waggle.advance(2);
        compare(Waggle.tweens.size, 1);
    }

    function test_aClipPlayersDeclaredSpeedHoldsForItsFirstPlay() {
        const player = build(`ClipPlayer { target: Item {} speed: 2; autoPlay: "p"; clips: ({ p: { duration: 1000 } }) }`);
        Waggle.step(0.25);
        compare(player.progress, 0.5);
    }
}
