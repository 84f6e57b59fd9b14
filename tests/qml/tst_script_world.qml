import QtQuick
import Waggle

WaggleCase {
    name: "ScriptWorld"

    function slide(property, to) {
        return { duration: 1000, tracks: [{ prop: property, keys: [{ t: 0, v: 0 }, { t: 1, v: to }] }] };
    }

    function test_aSheetGivesASpriteItsAnimationsSizeAndSlices() {
        const sheet = game.loadSheet("../../resources/bee.json");
        verify(sheet.animations.includes("attack"));
        const hero = game.createNode({ x: 100, sprite: game.createAnimatedSprite(sheet, { timing: "exact" }) });
        compare([hero.width, hero.height, hero.sprite.clip], [32, 32, "idle"]);
        verify(hero.slice("body").x > 100);
        hero.sprite.play("attack");
        verify(game.settle());
        verify(hero.sprite.finished);
    }

    function test_aGridPlaysFramesWithTheirEvents() {
        const sheet = game.createSpriteSheet(art + "icon.png", 64, 64, { frameCount: 6 });
        const sprite = game.createAnimatedSprite(sheet, {
            animations: { walk: { frames: [3, 4, 5], durations: [0.1, "200ms", 0.1], events: { 2: "step" } } }
        });
        game.createNode({ sprite: sprite }).on("step", event => log.push(event.name));
        sprite.frameEvent.connect(name => log.push("sprite " + name));
        game.advance(0.29);
        compare([sprite.frameCount, sprite.frame, noted()], [6, 4, ""]);
        game.step(0.01);
        compare(noted(), "sprite step, step");
    }

    function test_aNodeKeepsItsSpriteAnimatorAndTheirCallbacksFromTheCollector() {
        (function () {
            const sprite = game.createAnimatedSprite(null, { animations: { a: { frames: [0] }, b: { frames: [1] } } });
            const animator = game.createAnimator(sprite)
                .add("a").add("b", { onEnter: note("b") }).when("a", "b", node => node.attrs.ready).start();
            game.createNode({ width: 5, height: 5, animator: animator });
            game.camera = game.createCamera(10, 10).follow({ x: 50, y: 5 }, 0);
        })();
        gc();
        wait(0);
        game.world.nodeAt(1, 1).attrs.ready = true;
        game.step(0.1);
        compare([noted(), game.camera.x], ["b", 45]);
    }

    function test_attrsAreSharedByScriptsTweensAndClips() {
        const node = game.createNode({ attrs: { hp: 3 } });
        node.attrs.glow = 10;
        game.to(node, { "attrs.glow": 20, "attrs.hp": 5 }, linear());
        game.step(0.5);
        compare([node.attrs.glow, node.attrs.hp], [15, 4]);
    }

    function test_aMachineIsAnAnimatorWithBlendsAndAtEnd() {
        game.clips.define("walk", Object.assign(slide("x", 100), { loop: "loop" })).define("rise", slide("x", 0));
        const node = game.createNode();
        const machine = node.stateMachine({
            states: { walk: { clip: "walk" }, rest: { clip: "rise" } },
            transitions: [{ from: "walk", to: "rest", on: "stop", atEnd: true, blend: 0.5 }]
        });
        game.step(0.25);
        node.send("stop");
        game.advance(0.5, 4);
        compare([machine.current, node.x], ["walk", 75]);
        game.advance(0.5, 4);
        compare([node.state, node.x], ["rest", 50]);
    }

    function test_clipKeysTakeColoursAndEventsKeepTheirData() {
        const data = { power: 10 };
        game.clips.define("blush", {
            duration: "1s",
            tracks: [{ prop: "tint", keys: [{ t: 0, v: "black" }, { t: 1, v: Qt.rgba(200 / 255, 0, 0, 1) }] }],
            events: [{ at: 0.5, name: "peak", data: data }]
        });
        const node = game.createNode().on("peak", event => {
            log.push(event.data.data === data, event.data.clip === game.clips.get("blush"));
        });
        node.playClip("blush");
        game.step(0.5);
        compare([String(node.tint), noted()], ["#640000", "true, true"]);
    }

    function test_aBadDefinitionOrFileThrowsAndChangesNothing() {
        game.clips.define("door", slide("x", 1));
        compare(thrownBy(() => game.clips.define("door", { duration: 5, tracks: [{ prop: "x", keys: [{ t: 0, v: [1] }] }] })),
                `clip "door", tracks[0].keys[0].v: expected a number, colour, point, size, rectangle, vector or quaternion, found a list`);
        const endless = { duration: 5 };
        endless.tracks = [endless, endless];
        verify(thrownBy(() => game.clips.define("door", endless)).includes("contains itself"));
        verify(thrownBy(() => game.clips.load("no such.json")).includes("no such.json"));
        verify(thrownBy(() => game.loadSheet("no such.aseprite")).includes("no such.aseprite"));
        compare(game.clips.get("door").duration, 1000);
    }

    function test_aMapAnswersQueries() {
        const map = game.loadMap("../../resources/meadow.tmx");
        compare(map.bounds, Qt.rect(0, 0, 1024, 704));
        compare(map.objects("wasp").length, 5);
        verify(map.object("wasp1").properties.range > 0);
        verify(map.tileAt("ground", 8, 8));
        compare(map.tileAt("ground", -8, 8), null);
        compare(game.createNode({ map: map }).width, 1024);
    }

    function test_nodesArePickedAndMistakesInThemWarn() {
        ignoreWarning(/tst_script_world.qml:\d+: unknown property "hieght"; did you mean "height"\?/);
        const node = game.createNode({ x: 10, width: 10, height: 10, hieght: 3, origin: { x: 0, y: 1 }, tint: "red" });
        compare(node.origin, Qt.point(0, 1));
        verify(game.world.nodeAt(Qt.point(15, 5)) === node);
        compare(game.world.nodesIn(Qt.rect(0, 0, 11, 11)).length, 1);
        compare(game.world.nodeAt(0, 0), null);
    }

    function test_hitStopAndShakeRunOnGameTime() {
        const node = game.createNode();
        game.camera = game.createCamera(100, 100).shake(10, "1s");
        game.to(node, { x: 100 }, linear());
        game.hitStop(0.5);
        game.step(0.5);
        compare([node.x, game.camera.getViewBounds().x], [0, 0]);
        game.step(0.02);
        verify(node.x > 0 && game.camera.getViewBounds().x !== 0);
    }
}
