import QtQuick
import Waggle

WaggleCase {
    name: "DeclaredNodes"

    function bee(lines) {
        return build(`Sprite2D { id: bee; source: "${art}bee.aseprite"; ${lines} }`);
    }

    function test_aCameraKeepsTheCornerThatItWasGiven_data() {
        return [{ tag: "x: 300; y: 150; bounds: Qt.rect(0, 0, 640, 360)", corner: [300, 150] },
                { tag: "bounds: Qt.rect(0, 0, 640, 360); x: 900", corner: [320, 0] },
                { tag: "zoom: 2; x: 10; y: 20", corner: [10, 20] },
                { tag: "x: 10; y: 20; zoom: 2", corner: [10, 20] }];
    }
    function test_aCameraKeepsTheCornerThatItWasGiven(row) {
        build(`WorldView { width: 320; height: 180; Camera2D { ${row.tag} } }`);
        Waggle.step(0.1);
        compare([Waggle.camera.x, Waggle.camera.y], row.corner);
    }

    function test_aCameraThatGoesLeavesTheEngineTheOneBefore() {
        const views = [100, 200, 300].map(width => build(`WorldView { width: ${width}; height: 50; Camera2D { x: ${width} } }`));
        compare(Waggle.camera.x, 300);
        views[1].destroy();
        views[2].destroy();
        tryVerify(() => Waggle.camera.x === 100);
        tryCompare(Waggle.camera, "width", 100);
    }

    function test_aWidthOfZeroIsAWidth() {
        compare([bee("width: 0").width, bee("Tween on width { to: 0 }").width, bee("width: 0").height], [0, 0, 32]);
    }

    function test_aDeclaredFrameShows() {
        compare(bee("frame: 3; speed: 0").frame, 3);
    }

    function test_whatWasPlayedOutlastsAChangeToTheAnimations() {
        const sprite = bee("property real fps: 8; animations: ({ idle: { fps: bee.fps } })");
        sprite.play("run");
        sprite.fps = 4;
        compare(sprite.animation, "run");
    }

    function test_afterABadSourceTheOldSheetStillPlays() {
        const sprite = bee("");
        ignoreWarning(/gone.aseprite: no such file/);
        sprite.source = "gone.aseprite";
        verify(sprite.play("run"));
        sprite.animation = "cheer";
        compare(sprite.animation, "cheer");
    }

    function test_bindingsHearOfANewSourceAndOfRemoval() {
        const sprite = bee(`readonly property var seen: [finished, playingClip, parent !== null, states.length]`);
        sprite.parent = Waggle.createNode();
        sprite.play("attack", { loop: false });
        Waggle.clips.define("wait", { duration: 1e6 });
        sprite.stateMachine({ states: { one: { clip: "wait" } } }).add("two");
        Waggle.advance(2);
        compare(sprite.seen, [true, true, true, 2]);
        sprite.source = art + "wasp.aseprite";
        compare(sprite.seen, [false, true, true, 2]);
        sprite.parent.remove();
        compare(sprite.seen.slice(1, 3), [false, false]);
    }

    function test_whatANodeCannotUseWarns() {
        ignoreWarning(/Scene.qml:3: a node does not show an Item/);
        ignoreWarning(/Scene.qml:4: a Span belongs in a Pose or a ClipPlayer/);
        ignoreWarning(/Scene.qml:5: a node gets no input/);
        build(`Node2D {
            Rectangle {}
            Span {}
            TapHandler {}
        }`);
        ignoreWarning(/tst_declared_nodes.qml:\d+: unknown layer "grund"; did you mean "ground"/);
        compare(build(`TileMap2D { source: "${art}meadow.tmx" }`).tileAt("grund", 0, 0), null);
    }
}
