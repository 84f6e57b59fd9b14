import QtQuick
import Waggle

// Sprite2D, SpriteItem and TileMap2D under changing bindings.
WaggleCase {
    name: "DeclaredSprites"

    readonly property url lamp: Qt.resolvedUrl("data/lamp.gif")

    function init_data() {
        return [{ tag: "Sprite2D" }, { tag: "SpriteItem" }];
    }

    function sprite(row, lines, file = art + "bee.aseprite") {
        return build(`${row.tag} { id: self; source: "${file}"; ${lines} }`);
    }

    function test_onlyTheGraphsFirstAnimationSendsItsEvent(row) {
        const hero = sprite(row, `property var heard: []; onFrameEvent: name => heard.push(name)
            animations: ({ sting: { frames: [0], events: { 0: "strike" } },
                           walk: { frames: [1, 2], events: { 0: "step" } } })
            StateGraph { Pose { name: "walk" } Pose { name: "sting"; trigger: "strike" } }`);
        Waggle.step(0.01);
        compare([hero.heard, hero.animation], [["step"], "walk"]);
    }

    function test_autoPlayWaitsForTheSheetOfItsFrameTrack(row) {
        const hero = sprite(row, `animation: ""
            ClipPlayer { autoPlay: "all"; clips: ({ all: { duration: 1000, tracks: [{ anim: true }] } }) }`);
        Waggle.step(1);
        compare(hero.frame, hero.sprite.frameCount - 1);
    }

    function framesOf(shown, count) {
        return Array.from({ length: count }, () => { Waggle.advance(0.1); return shown.frame; }).join("");
    }

    function test_anAnimatedImagePlaysUntilItIsGivenAFrameOrAnAnimation(row) {
        compare(framesOf(sprite(row, "frame: 0", lamp), 3), "000");
        compare(framesOf(sprite(row, `animation: ""`, lamp), 3), "000");
        const playing = sprite(row, "", lamp);
        compare(framesOf(playing, 4), "1201");
        playing.frame = 2;
        compare(framesOf(playing, 3), "222");
    }

    function test_anEmptyAnimationNamePlaysNothing(row) {
        const bee = sprite(row, `animation: ""; frame: 5`);
        compare(framesOf(bee, 3), "555");
        bee.animation = "run";
        Waggle.advance(0.2);
        verify(bee.frame > 24);
        bee.animation = "";
        compare([bee.animation, framesOf(bee, 3)], ["", "555"]);
    }

    function test_aNewPaceDoesNotRestartTheAnimation(row) {
        const bee = sprite(row, `property real pace: 10
            animations: ({ walk: { frames: [0, 1, 2, 3, 4, 5], fps: self.pace, events: { 0: "begun" } } })`);
        bee.frameEvent.connect(name => log.push(name));
        Waggle.advance(0.25);
        bee.pace = 5;
        compare(framesOf(bee, 4), "3344");
        compare(noted(), "");
    }

    function test_aNewPaceDoesNotRestartAPose(row) {
        const bee = sprite(row, `property real pace: 10; animations: ({ idle: { fps: self.pace } })
            StateGraph { Pose { name: "idle" } }`);
        Waggle.advance(0.2);
        bee.pace = 5;
        compare(framesOf(bee, 4), "2334");
    }

    function test_anAnimationThatShrinksOrGoesLeavesAValidFrame(row) {
        const bee = sprite(row, "animations: ({ walk: { frames: [0, 1, 2, 3], fps: 10 } })");
        Waggle.advance(0.3);
        bee.animations = { walk: { frames: [7, 8], fps: 10 } };
        compare(bee.frame, 8);
        bee.animations = { hop: { frames: [9] } };
        compare([bee.animation, bee.frame], ["hop", 9]);
    }

    function test_propertiesThatChangeTogetherAgreeInAnyOrder(row) {
        const changes = { source: art + "bee.png", frameWidth: 32, animations: { hop: { frames: [3] } }, animation: "hop" };
        const keys = Object.keys(changes);
        for (const order of ["0123", "3210", "1302", "2031"]) {
            const bee = sprite(row, `animation: "run"`);
            for (const index of order)
                bee[keys[index]] = changes[keys[index]];
            Waggle.step(0.01);
            compare([bee.animation, bee.frame, bee.errorString], ["hop", 3, ""], order);
        }
    }

    function test_propertiesThatStillDisagreeWarnOnce(row) {
        const bee = sprite(row, "");
        ignoreWarning(/Scene.qml:2: unknown animation "rnu"/);
        bee.animation = "rnu";
        Waggle.advance(0.1);
        compare(bee.animation, "idle");
        ignoreWarning(/Scene.qml:2: .*a frame size is for cutting up a plain image/);
        bee.frameWidth = 32;
        Waggle.advance(0.1);
        compare(bee.status, Sprite2D.Error);
    }

    function test_aBindingFollowsASlice(row) {
        const bee = sprite(row, `readonly property rect sting: slice("sting")
                                 readonly property rect own: sprite.slice("sting")`);
        compare(bee.sting.width, 0);
        bee.frame = 32;
        compare([bee.sting.x, bee.own.x], [20, 20]);
        bee.flipX = true;
        compare([bee.sting.x, bee.own.x], [0, 0]);
        bee.width = 64;
        compare(bee.sting.width, 24);
    }

    function test_aBindingFollowsANodeThroughTheWorld_data() {
        return [{ tag: "Sprite2D" }];
    }
    function test_aBindingFollowsANodeThroughTheWorld(row) {
        const bee = sprite(row, `readonly property var seen: [slice("body").x, worldBounds().x]`);
        bee.parent = Waggle.createNode();
        bee.parent.x = 100;
        compare(bee.seen, [107, 100]);
        bee.scaleX = 2;
        compare(bee.seen, [98, 84]);
    }

    function test_aDelegateThatHasLeftItsModelStillLoads(row) {
        const list = build(`Instantiator { model: 1; ${row.tag} { source: "" } }`, art + "List.qml");
        const gone = list.objectAt(0);
        list.model = 0;
        gone.source = "bee.png";
        gone.frameWidth = 32;
        gone.animations = { hop: { frames: [3] } };
        compare([gone.errorString, gone.frame], ["", 3]);
    }

    function test_aMapThatHasLeftItsModelStillLoads_data() {
        return [{ tag: "TileMap2D" }];
    }
    function test_aMapThatHasLeftItsModelStillLoads(row) {
        const list = build(`Instantiator { model: 1; ${row.tag} { source: "" } }`, art + "List.qml");
        const gone = list.objectAt(0);
        list.model = 0;
        gone.source = "meadow.tmx";
        compare(gone.status, TileMap2D.Ready);
    }

    function test_aMapWarnsOnlyOfLayersThatStayUnknown_data() {
        return [{ tag: "TileMap2D" }];
    }
    function test_aMapWarnsOnlyOfLayersThatStayUnknown(row) {
        const level = sprite(row, "", art + "meadow.tmx");
        level.layers = ["cave"];
        level.source = "";
        Waggle.step(0.01);
        ignoreWarning(/Scene.qml:2: unknown layer "cave"/);
        level.source = art + "meadow.tmx";
        Waggle.advance(0.1);
    }
}
