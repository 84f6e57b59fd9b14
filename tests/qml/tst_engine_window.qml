import QtQuick
import Waggle

// Which window VSync follows. These run in real time.
WaggleCase {
    id: suite

    function otherWindow(body = "") {
        const window = build(`Window { id: window; width: 50; height: 50; visible: true; property Engine clock
            property alias box: box; property alias turn: turn
            Item { id: box; transform: Rotation { id: turn } ${body} } }`);
        window.clock = game;
        verify(waitForRendering(window.contentItem));
        return window;
    }

    // Follows `game.window` as a binding does.
    function watcher() {
        const made = build("QtObject { property Engine clock; readonly property var seen: clock?.window ?? null }");
        made.clock = game;
        game.driver = Engine.VSync;
        return made;
    }

    name: "EngineWindow"

    function test_it_is_the_window_of_what_is_animated_data() {
        return [
            { tag: "tween", start: window => game.to(window.box, { x: 9 }, { duration: 20 }) },
            { tag: "spring", start: window => game.spring(window.box, { x: 9 }, { response: 9 }) },
            { tag: "timeline", start: window => game.timeline().to(window.box, { x: 9 }, { duration: 20 }).start() },
            { tag: "transform", start: window => game.to(window.turn, { angle: 9 }, { duration: 20 }) }
        ];
    }
    function test_it_is_the_window_of_what_is_animated(data) {
        const window = otherWindow();
        const watching = watcher();
        verify(watching.seen === null);
        data.start(window);
        tryVerify(() => watching.seen === window);
    }

    function test_it_is_the_window_of_a_sprite_item() {
        const window = otherWindow(`SpriteItem { engine: window.clock; source: "${art}bee.json" }`);
        verify(game.window === window);
    }

    function test_it_moves_on_with_the_animation() {
        const [first, second] = [otherWindow(), otherWindow()];
        const watching = watcher();
        const tween = game.to(first.box, { x: 9 }, { duration: 20 });
        tryVerify(() => watching.seen === first);
        tween.cancel();
        game.to(second.box, { x: 9 }, { duration: 20 });
        tryVerify(() => watching.seen === second);
    }

    function test_a_window_that_is_set_wins_until_it_is_unset_or_gone_data() {
        return [{ tag: "null", drop: () => { game.window = null; } },
                { tag: "undefined", drop: () => { game.window = undefined; } },
                { tag: "destroyed", drop: window => window.destroy() }];
    }
    function test_a_window_that_is_set_wins_until_it_is_unset_or_gone(data) {
        const chosen = otherWindow();
        const watching = watcher();
        game.window = chosen;
        const view = build("WorldView {}");
        view.engine = game;
        verify(watching.seen === chosen);
        data.drop(chosen);
        tryVerify(() => watching.seen === suite.Window.window);
    }
}
