import QtQuick
import QtTest
import Waggle
import "../qml"

// Drives the inspector as a person would: by what it says, with the mouse and the keys.
WaggleCase {
    id: suite

    property Inspector inspector
    property WorldView world

    function open(view) {
        world = createTemporaryObject(worldView, suite, { engine: game });
        inspector = createTemporaryObject(docked, suite, { engine: game, view: view });
    }

    function search(item, test) {
        if (!item.visible)
            return null;
        for (let i = 0; i < item.children.length; ++i) {
            const found = search(item.children[i], test);
            if (found)
                return found;
        }
        return test(item) ? item : null;
    }

    function saying(text, root = inspector) {
        return search(root, item => item instanceof Text && (text.test ? text.test(item.text) : item.text === text));
    }

    function read(text, root = inspector) {
        tryVerify(() => saying(text, root), 5000, "the inspector does not say " + text);
        waitForItemPolished(suite);
        return saying(text, root);
    }

    function named(name) {
        tryVerify(() => search(inspector, item => item.objectName === name), 5000, "there is no " + name);
        return search(inspector, item => item.objectName === name);
    }

    // Lets the layouts settle first.
    function click(item) {
        grabImage(suite);
        mouseClick(item, Math.min(item.width / 2, 12));
    }

    function press(text) {
        click(read(text));
    }

    function type(field, text) {
        click(named(field));
        keySequence(StandardKey.SelectAll);
        for (const letter of text)
            keyClick(letter);
        keyClick(Qt.Key_Return);
    }

    function clipboard() {
        pasteboard.clear();
        pasteboard.paste();
        return pasteboard.text;
    }

    function node(name, properties = {}) {
        const made = game.createNode(Object.assign({ width: 20, height: 20 }, properties));
        made.objectName = name;
        return made;
    }

    function fighter() {
        const hero = node("hero");
        game.clips.define("swing", { duration: 1000, tracks: [] });
        hero.stateMachine({
            states: { idle: {}, hurt: { priority: 2 }, attack: { clip: "swing", lock: true, priority: 10 } },
            transitions: [{ from: "*", to: "attack", on: "hit" }, { from: "*", to: "hurt", on: "ouch" }]
        });
        return hero;
    }

    function test_transportPausesStepsAndSlows() {
        open("transport");
        const ball = node("ball");
        game.to(ball, { x: 60 }, linear());
        read('tween of x on Node2D "ball"');

        keyClick(Qt.Key_F4);
        verify(game.paused);
        press("Step");
        near(ball.x, 1);
        verify(game.paused);
        press("0.5×");
        keyClick(Qt.Key_F4, Qt.ShiftModifier);
        near(ball.x, 1.5);
        press("Exact");
        compare(game.timing, Engine.Exact);
        press("Resume");
        verify(!game.paused);
        game.settle();
        read("Nothing does.");
    }

    function test_findsATweenAndEditsItsEaseAndDuration() {
        open("events");
        const ball = node("ball");
        game.to(node("other"), { y: 5 }, linear());
        const tween = game.to(ball, { x: 100 }, linear());
        game.step(0.25);

        press("Tweens");
        type("filter", "ball");
        read("1 of 2 live");
        read(/^tween · tst_views.qml:\d+$/);
        keyClick(Qt.Key_Down);
        type("ease", "quadIn");
        game.step(0.25);
        near(ball.x, 25);

        type("ease", "nonsense");
        verify(named("ease").refused);
        type("duration", "2s");
        game.step(0.5);
        near(tween.progress, 0.75);
        near(ball.x, 56.25);

        press("Copy QML");
        compare(clipboard(), 'Waggle.to(ball, { x: 100 }, { duration: 2, ease: "quadIn" })');
        press("List");
        press("backOut");
        verify(!saying("easeOutBack"));
        tryCompare(named("ease"), "value", "backOut");
        press("Complete");
        compare(ball.x, 100);
        press("Replay");
        compare(tween.progress, 0);
        press("Kill");
        verify(tween.cancelled);
    }

    function test_scrubsATimeline() {
        open("tweens");
        const ball = node("ball");
        const timeline = game.timeline().to(ball, { x: 100 }, linear()).to(ball, { y: 100 }, linear()).start();
        press('2 items on Node2D "ball"');
        read('y on Node2D "ball"');

        const bars = named("playhead");
        grabImage(suite);
        mousePress(bars, bars.xOf(0.5), 26);
        near(ball.x, 50, 1);
        mouseMove(bars, bars.xOf(1.5), 26);
        mouseRelease(bars, bars.xOf(1.5), 26);
        compare(ball.x, 100);
        near(ball.y, 50, 1);
        keyClick(Qt.Key_Left);
        near(ball.y, 46, 1);
        verify(timeline.paused);
        press("Play");
        verify(timeline.running);
    }

    function test_picksANodeAndEditsAProperty() {
        open("objects");
        const child = node("child", { parent: node("parent"), x: 50, y: 60 });
        game.to(child, { y: 0 }, linear());
        game.spring(child, { y: 90 });
        read('Node2D "parent"');
        verify(!saying('Node2D "child"'));

        tryVerify(() => saying("Pick in view").enabled);
        press("Pick in view");
        mouseClick(world, 55, 65);
        read('Node2D "child"');
        read(/^spring at tst_views.qml:\d+$/);
        read(/^spring at .* took it from tween at /);
        type("x", "12.5");
        compare(child.x, 12.5);
        type("x", "far");
        compare(child.x, 12.5);

        child.remove();
        read("no longer exists");
    }

    function test_showsAnEmitterAsOneObjectAndEditsItLive() {
        open("objects");
        const sparks = build(`Item { Emitter2D { engine: game; objectName: "sparks"; rate: 100 } }`).data[0];
        game.step(0.5);
        press('Emitter2D "sparks"');
        tryCompare(named("count"), "value", "50");
        type("rate", "20");
        compare(sparks.rate, 20);
        type("life", "250ms, 2");
        compare(Array.from(sparks.life), [0.25, 2]);
        tryCompare(named("life"), "value", "0.25, 2");
        type("life", "-1");
        verify(named("life").refused);

        const sheet = named("life").parent.ListView.view.parent.session.objects.sheet;
        verify(sheet.edit("colors", "gold, #80ff0000") && sheet.edit("gravity", "0, 9") && sheet.edit("ease", "quadOut"));
        verify(sheet.edit("shape", "Ring") && sheet.edit("composite", "Add"));
        verify(!sheet.edit("colors", "glod") && !sheet.edit("ease", "qaud") && !sheet.edit("composite", "Plus"));
        compare([sparks.colors.length, sparks.gravity.y, sparks.ease, sparks.shape, sparks.composite],
                [2, 9, "quadOut", Emitter2D.Ring, Node2D.Add]);
    }

    function test_picksThroughTheCameraOfAViewInsideAnother() {
        open("objects");
        node("near", { x: 10, y: 10 });
        node("far", { x: 2010, y: 10 });
        const inner = createTemporaryQmlObject("import Waggle; WorldView { width: 50; height: 50; camera: Camera2D {} }", world);
        inner.camera.x = 2000;
        tryVerify(() => saying("Pick in view").enabled);
        press("Pick in view");
        mouseClick(inner, 15, 15);
        tryCompare(named("x"), "value", "2010");
    }

    function test_saysWhyATransitionDidNotFireAndForcesAState() {
        open("states");
        const hero = fighter();
        press("Send hit");
        game.step(0.1);
        press("Send ouch");
        game.advance(0.2);
        read(/score 2 does not beat lock 10/);
        read("attack for 0.20 s · locked at 10 · queued: hurt");

        press("idle");
        compare(hero.state, "idle");
    }

    function test_aLargeGraphHasItemsOnlyForWhatShows() {
        const itemsIn = item => Array.from(item.children).reduce((sum, child) => sum + itemsIn(child), 1);
        const chain = count => {
            const graph = { states: {}, transitions: [] };
            for (let i = 0; i < count; ++i) {
                graph.states["s" + i] = {};
                graph.transitions.push({ from: "s" + i, to: "s" + (i + 1) % count, on: "go" + i });
            }
            const holder = node("of " + count);
            holder.stateMachine(graph);
            return holder;
        };
        open("states");
        const large = chain(400);
        press("s5");
        compare(large.state, "s5");
        read("s0 → s1");
        verify(itemsIn(inspector) < 1000, itemsIn(inspector) + " items");

        large.remove();
        const small = chain(3);
        read("s2 → s0");
        press("s2");
        compare(small.state, "s2");
    }

    function test_pausesOnAChosenEvent() {
        open("events");
        const hero = fighter();
        hero.toState("hurt");
        press('Node2D "hero": idle → hurt');
        hero.toState("idle");
        game.after(0.5, () => hero.send("ouch"));
        game.advance(2);
        verify(game.paused);
        near(game.time.elapsed, 0.5);

        press("state");
        tryVerify(() => !saying(/idle → hurt/));
    }

    function test_overlaysDrawOnTheViewUntilClosed() {
        open("overlays");
        node("ball", { x: 50, y: 60 });
        const edge = () => grabImage(world).pixel(50, 70);
        compare(edge(), world.color);
        press("Node bounds");
        tryVerify(() => !Qt.colorEqual(edge(), world.color));
        inspector.open = false;
        tryVerify(() => Qt.colorEqual(edge(), world.color));
    }

    function test_namesAreNotMarkup() {
        open("objects");
        node("<b>bold</b>");
        compare(read('Node2D "<b>bold</b>"').textFormat, Text.PlainText);
    }

    function test_aShortcutTogglesItAndGivesTheKeysBack() {
        const view = build("WorldView { width: 100; height: 100; Inspector { shortcut: 'F12' } }");
        const window = suite.Window.contentItem;
        view.forceActiveFocus();
        verify(!saying("Tweens", window));
        keyClick(Qt.Key_F12);
        click(read(/^Filter by/, window));
        verify(!view.activeFocus);
        keyClick(Qt.Key_F12);
        verify(!saying("Tweens", window));
        verify(view.activeFocus);

        const other = build("Item {}");
        keyClick(Qt.Key_F12);
        other.forceActiveFocus();
        keyClick(Qt.Key_F12);
        verify(other.activeFocus);
    }

    function test_diesWithTheViewThatItDrawsOn() {
        const view = build(`WorldView {
            width: 100; height: 100
            Node2D { id: dot; width: 9; height: 9 }
            Tween { target: dot; to: ({ x: 50 }); running: true }
            Inspector { shortcut: "F12"; open: true; view: "objects" }
        }`);
        const window = suite.Window.contentItem;
        click(read('Node2D "dot"', window));
        read("Scene.qml:4", window);
        tryVerify(() => search(view, item => item.objectName === "inspector overlay"));
        view.destroy();
        tryVerify(() => !saying("Objects", window));
        Waggle.step(0.1);
    }

    width: 640
    height: 600

    TextEdit { id: pasteboard; visible: false }
    Component { id: worldView; WorldView { width: 220; height: 200; color: "black" } }
    Component { id: docked; Inspector { x: 220; width: 420; height: 600 } }
}
