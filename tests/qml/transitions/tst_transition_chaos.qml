import QtQuick
import Waggle

// Random calls, also from inside writes and scripts. Whatever happens, all must come to rest where it belongs.
TransitionCase {
    name: "TransitionChaos"

    function page() {
        return scene(`Item { id: page; property var meddle: () => {}; property real goal; property bool moves: true
            property alias alone: alone; property alias list: list; property alias popup: popup
            property alias follower: follower; property alias box: box; property alias loader: loader
            Item { id: follower; x: page.goal; y: page.goal; onXChanged: page.meddle()
                Behavior on x { enabled: page.moves; WaggleSpring { response: 0.1; onRunningChanged: page.meddle() } }
                Behavior on y { ParallelAnimation { WaggleAnimation { duration: 60 } PauseAnimation { duration: 90 } } } }
            Item { id: box; onYChanged: page.meddle("box")
                states: State { name: "on"; PropertyChanges { target: box; x: 50; y: 60; z: 70 } }
                transitions: Transition { to: "on"; reversible: true; SequentialAnimation {
                    WaggleAnimation { properties: "x,y"; duration: 40 }
                    PauseAnimation { duration: 20 }
                    WaggleSpring { property: "z"; response: 0.05 } } } }
            SequentialAnimation { id: alone; loops: 2; onFinished: page.meddle()
                WaggleAnimation { target: page; property: "z"; from: 0; to: 1; duration: 30 }
                ScriptAction { script: page.meddle("script") }
                PauseAnimation { duration: 30 } }
            ListView { id: list; width: 50; height: 300; model: ListModel { ListElement { n: 0 } }
                delegate: Item { width: 50; height: 10 }
                remove: Transition { WaggleAnimation { property: "opacity"; to: 0; duration: 50 } }
                displaced: Transition { WaggleSpring { response: 0.1 } } }
            Popup { id: popup; exit: Transition { WaggleAnimation { property: "opacity"; to: 0; duration: 50 } } }
            Loader { id: loader; sourceComponent: Item { WaggleAnimation on x { from: 0; to: 9; loops: Animation.Infinite } } } }`);
    }

    function test_everything_comes_to_rest_data() {
        return Array.from({ length: 20 }, (_, i) => ({ tag: `seed ${i + 1}`, seed: i + 1 }));
    }
    function test_everything_comes_to_rest(data) {
        let state = data.seed;
        const below = count => (state = state * 48271 % 2147483647) % count;
        const made = page();
        const model = made.list.model;
        // Two calls also go wrong with Qt's own animations, and are left out: a change of state from inside the
        // last write of its transition, and complete() from a script in the last frame of a group that loops.
        const anywhere = [
            caller => { if (caller !== "box") made.box.state = made.box.state ? "" : "on"; },
            () => made.alone.restart(),
            () => made.alone.stop(),
            caller => { if (caller !== "script") made.alone.complete(); },
            () => { made.moves = !made.moves; },
            () => { made.loader.active = !made.loader.active; },
            () => made.popup.open(),
            () => made.popup.close(),
            () => Waggle.tweens.clear(),
            () => { Waggle.reducedMotion = below(4) === 0; },
            () => { Waggle.paused = below(4) === 0; }
        ];
        // Qt itself does not allow these from inside the changes that they cause.
        const outside = [
            () => { made.goal = below(100); },
            () => { model.insert(below(model.count + 1), { n: 0 }); made.list.forceLayout(); },
            () => { if (model.count > 0) model.remove(below(model.count)); made.list.forceLayout(); },
            () => { if (made.alone.running) made.alone.paused = !made.alone.paused; },
            () => wait(0)
        ];
        let stepping = false;
        let meddling = false;
        made.meddle = caller => {
            if (!stepping || meddling || below(3) > 0)
                return;
            meddling = true;
            anywhere[below(anywhere.length)](caller);
            meddling = false;
        };
        const all = anywhere.concat(outside);
        for (let i = 0; i < 150; ++i) {
            all[below(all.length)]();
            stepping = true;
            Waggle.step(below(30) / 997);
            stepping = false;
        }

        Waggle.paused = false;
        made.popup.close();
        made.alone.stop();
        made.loader.active = false;
        wait(0);
        rest();
        compare([made.follower.x, made.follower.y, made.popup.visible], [made.goal, made.goal, false]);
        compare([made.box.x, made.box.y, made.box.z], made.box.state ? [50, 60, 70] : [0, 0, 0]);
        tryCompare(Waggle.tweens, "size", 0);
    }
}
