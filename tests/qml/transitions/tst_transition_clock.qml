import QtQuick
import Waggle

// How the engine governs an animation and the group around it.
TransitionCase {
    name: "TransitionClock"

    function sequence(options = "") {
        return scene(`Item { id: item; property alias all: all; property int scripts; property int ends
            SequentialAnimation { id: all; running: true; onFinished: ++item.ends
                NumberAnimation { target: item; property: "y"; to: 100; duration: 100 }
                PauseAnimation { duration: 100 }
                ScriptAction { script: ++item.scripts }
                WaggleAnimation { target: item; property: "x"; to: 100; duration: 100; ${options} } } }`);
    }

    function test_pause_and_time_scale_govern_the_whole_group() {
        const item = sequence();
        letQtRun();
        Waggle.paused = true;
        Waggle.step(1);
        compare(item.y, 0);
        Waggle.paused = false;
        Waggle.timeScale = 0.01;
        Waggle.advance(5);
        near(item.y, 50);
        Waggle.timeScale = 2;
        Waggle.step(0.1);
        compare([item.y, item.scripts], [100, 1]);
        near(item.x, 50, 1e-6);
        rest();
        compare([item.x, item.ends, Waggle.tweens.size], [100, 1, 0]);
    }

    function test_unscaled_and_essential_apply_to_the_whole_group() {
        const item = sequence("unscaled: true; essential: true");
        Waggle.paused = Waggle.reducedMotion = true;
        Waggle.step(0.05);
        near(item.y, 50);
    }

    function test_qts_pause_holds_it_and_does_not_count_as_running() {
        const item = sequence();
        Waggle.step(0.05);
        item.all.pause();
        verify(Waggle.settle(0));
        Waggle.step(1);
        item.all.resume();
        letQtRun();
        near(item.y, 50);
        Waggle.step(0.01);
        near(item.y, 60);
    }

    function test_stop_leaves_the_value_and_restart_begins_anew() {
        const item = sequence();
        Waggle.step(0.05);
        item.all.stop();
        compare([item.y, Waggle.tweens.size], [50, 0]);
        item.all.restart();
        Waggle.step(0.05);
        compare([item.y, item.ends], [75, 0]);
    }

    function test_still_running_names_it_and_its_line() {
        sequence();
        const [activity, ...others] = Waggle.stillRunning();
        compare([activity.what, activity.line, others], ["WaggleAnimation of x on Scene", 8, []]);
        verify(activity.file.endsWith("Scene.qml"));
    }

    function test_an_end_from_the_engines_side_finishes_the_group_data() {
        return [{ tag: "reduced motion", end: () => { Waggle.reducedMotion = true; frames(1); } },
                { tag: "clear", end: () => Waggle.tweens.clear() }];
    }
    function test_an_end_from_the_engines_side_finishes_the_group(data) {
        const item = sequence();
        frames(1);
        data.end();
        compare([item.x, item.y, item.scripts, item.ends, Waggle.tweens.size], [100, 100, 1, 1, 0]);
    }

    function introAndLoop() {
        return scene(`Item { id: item; property alias all: all
            SequentialAnimation { id: all; running: true
                WaggleAnimation { target: item; property: "y"; to: 10; duration: 100 }
                WaggleAnimation { target: item; property: "x"; from: 0; to: 100; duration: 100; loops: Animation.Infinite } } }`);
    }

    function test_settle_waits_for_what_comes_before_a_loop() {
        const item = introAndLoop();
        rest();
        compare([item.y, item.all.running], [10, true]);
    }

    function test_reduced_motion_skips_to_a_loop_and_holds_it() {
        const item = introAndLoop();
        Waggle.reducedMotion = true;
        frames(3);
        compare([item.y, item.x, item.all.running], [10, 0, true]);
        Waggle.reducedMotion = false;
        Waggle.step(0.125);
        near(item.x, 25);
    }

    function test_clear_ends_a_loop_at_its_end() {
        const item = introAndLoop();
        Waggle.step(0.33);
        Waggle.tweens.clear();
        compare([item.x, item.all.running], [100, false]);
    }

    function test_loops_run_as_qts_do_data() {
        const move = (to, duration = 100) => `MOVE { target: item; property: "x"; to: ${to}; duration: ${duration} }`;
        return [{ tag: "alone", body: `MOVE { target: item; property: "x"; to: 80; duration: 100; loops: 3 }` },
                { tag: "sequence", body: `SequentialAnimation { loops: 3; ${move(80)} ${move(20, 50)} }` }];
    }
    function test_loops_run_as_qts_do(data) {
        // The empty WaggleAnimation puts Qt's on the engine's clock.
        const [ours, qts] = ["WaggleAnimation", "NumberAnimation"].map(type => scene(`Item { id: item
            ParallelAnimation { running: true; loops: 2; WaggleAnimation {} ${data.body.replace(/MOVE/g, type)} } }`));
        for (let i = 0; i < 40; ++i) {
            Waggle.step(0.023);
            near(ours.x, qts.x, 1e-6);
        }
    }

    function test_a_loop_outlasts_qts_count_of_milliseconds() {
        const item = scene("Item { WaggleAnimation on x { from: 0; to: 100; duration: 1000; loops: Animation.Infinite } }");
        Waggle.step(2000000);
        Waggle.step(2000000.25);
        Waggle.step(0.25);
        near(item.x, 50, 1e-3);
    }

    function test_a_render_thread_animator_is_waited_for() {
        const item = scene(`Rectangle { id: item; width: 9; height: 9; opacity: 0; property alias all: all
            ParallelAnimation { id: all; running: true
                OpacityAnimator { target: item; from: 0; to: 1; duration: 50 }
                WaggleAnimation { target: item; property: "x"; to: 100 } } }`);
        Waggle.tweens.clear();
        compare(item.x, 100);
        tryCompare(item.all, "running", false);
        compare(item.opacity, 1);
    }

    function test_the_first_animation_decides_the_clock_and_a_second_opinion_warns() {
        ignoreWarning(/Scene.qml:6.*share one clock.*Scene.qml:5/);
        const item = scene(`Item { id: item; property alias all: all
            ParallelAnimation { id: all; running: true
                WaggleAnimation { target: item; property: "x"; to: 100; duration: 100 }
                WaggleAnimation { target: item; property: "y"; to: 100; duration: 100; unscaled: true } } }`);
        item.all.restart();
        Waggle.timeScale = 0.5;
        Waggle.step(0.1);
        compare([item.x, item.y], [50, 50]);
    }

    function test_it_uses_the_engine_of_the_view_around_it() {
        const view = scene(`WorldView { property alias node: node
            Node2D { id: node; Behavior on x { WaggleAnimation { duration: 100 } } } }`);
        for (const [engine, goal] of [[game, 100], [Waggle, 0]]) {
            view.engine = engine;
            view.node.x = goal;
            engine.step(0.05);
            near(view.node.x, 50);
            verify(engine.settle());
        }
    }

    function test_the_death_of_its_engine_finishes_it_and_the_default_takes_over() {
        const item = scene(`Item { id: item; property Engine clock
            Behavior on x { WaggleAnimation { engine: item.clock; duration: 100 } } }`);
        item.clock = game;
        item.x = 100;
        game.destroy();
        tryCompare(item, "x", 100);
        item.x = 0;
        Waggle.step(0.05);
        near(item.x, 50);
    }

    function test_a_page_that_dies_with_its_engine_runs_no_script() {
        const page = scene(`Item { id: page; property var said
            Engine { id: own; driver: Engine.Manual }
            Item { SequentialAnimation on x { WaggleAnimation { engine: own; to: 9 } ScriptAction { script: page.said() } } } }`);
        page.said = note("script");
        page.destroy();
        letQtRun();
        compare(noted(), "");
    }

    function test_a_controller_has_the_time_until_it_lets_go_data() {
        const move = `WaggleAnimation { target: item; property: "x"; from: 0; to: 100; duration: 100 }`;
        return [{ tag: "alone", body: move }, { tag: "group", body: `ParallelAnimation { ${move} }` }];
    }
    function test_a_controller_has_the_time_until_it_lets_go(data) {
        const item = scene(`Item { id: item; property alias control: control
            AnimationController { id: control; ${data.body} } }`);
        item.control.progress = 0.4;
        frames(3);
        compare([item.x, Waggle.tweens.size], [40, 0]);
        item.control.completeToEnd();
        letQtRun();
        Waggle.step(0.02);
        near(item.x, 60);
        item.control.progress = 0.3;
        frames(3);
        near(item.x, 30);
        item.control.completeToBeginning();
        Waggle.step(0.0105);
        near(item.x, 19.5);
        rest();
        compare([item.x, item.control.progress], [0, 0]);
    }

    function test_a_write_may_do_anything_data() {
        return [{ tag: "change the state", act: item => { item.state = ""; }, end: 0 },
                { tag: "clear the clock", act: () => Waggle.tweens.clear(), end: 100 }];
    }
    function test_a_write_may_do_anything(data) {
        const item = scene(`Item { id: item
            states: State { name: "on"; PropertyChanges { target: item; x: 100; y: 100; z: 100 } }
            transitions: Transition { WaggleAnimation { properties: "x,y" } WaggleSpring { property: "z" } } }`);
        let acts = 1;
        item.state = "on";
        item.xChanged.connect(() => { if (acts-- > 0) data.act(item); });
        frames(1);
        if (data.end === 100)
            compare([item.x, item.y, item.z], [100, 100, 100]);
        rest();
        compare([item.x, item.y, item.z], [data.end, data.end, data.end]);
    }
}
