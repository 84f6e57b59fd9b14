import QtQuick
import Waggle

WaggleCase {
    readonly property color honey: "#ffc533"

    // The switch is 52 by 30. Its markers `on` and `off` last a third of a second each.
    function toggle(body, type = "LottieItem") {
        return build(`${type} { id: root; engine: game; source: "${art}switch.json"; property bool checked\n${body} }`);
    }

    readonly property string graph: `StateGraph {
        Pose { name: "off"; loop: false }
        Pose { name: "on"; when: root.checked; loop: false }
    }`

    function test_aSwitchBeginsAtRestAndThenMoves() {
        const item = toggle(`checked: true; ${graph}`);
        compare([item.status, item.implicitWidth, item.animation, item.finished], [LottieItem.Ready, 52, "on", true]);
        compare(grabImage(item).pixel(10, 15), honey);

        item.checked = false;
        game.step(0);
        game.step(1 / 6);
        near(item.frame, 30, 1e-6);
        verify(game.settle());
        compare(grabImage(item).pixel(42, 15), "#454d5d");
    }

    function test_itIsFittedCentredAndSharpAtAnySize() {
        const item = toggle(`width: 520; height: 340; animation: "on"; progress: 1`);
        const image = grabImage(item);
        compare(image.pixel(200, 22), honey);
        compare(image.pixel(200, 18), "#ffffff");
    }

    function test_coloursFollowTheirBinding() {
        const item = toggle(`animation: "on"; progress: 1; colors: ({ "#ffc533": checked ? "red" : "blue" })`);
        compare(grabImage(item).pixel(10, 15), "#0000ff");
        item.checked = true;
        compare(grabImage(item).pixel(10, 15), "#ff0000");
    }

    function test_aDeclaredProgressHoldsUntilPlayIsCalled() {
        const item = toggle(`animations: ({ half: { from: 0, to: 10 } }); animation: "half"; progress: checked ? 1 : 0.5`);
        game.step(1);
        compare(item.frame, 5);
        verify(item.play("off"));
        game.step(1);
        compare([item.frame, item.finished], [40, true]);
    }

    function test_propertiesMayChangeInAnyOrder() {
        const item = toggle(`animation: "on"`);
        item.animation = "spin";
        item.source = art + "loader.json";
        item.animations = { spin: { from: 10, to: 20, loop: true } };
        game.step(0.1);
        near(item.frame, 16, 1e-6);
    }

    function test_aBadSourceWarnsAndKeepsThePicture() {
        const item = toggle("");
        ignoreWarning(/bee.json: not a Lottie file/);
        item.source = art + "bee.json";
        compare([item.status, item.implicitWidth, item.animation], [LottieItem.Error, 52, "default"]);
    }

    function test_aNodePlaysItInTheWorld() {
        const view = build(`WorldView { width: 60; height: 40; color: "black"; engine: game }`);
        const node = toggle(`x: 4; checked: true; ${graph}`, "Lottie2D");
        compare([node.width, node.height], [52, 30]);
        compare(grabImage(view).pixel(14, 15), honey);
        node.flash = 1;
        compare(grabImage(view).pixel(14, 15), "#ffffff");
    }

    function test_aDelegateMayRemoveItselfWhenItFinishes() {
        const list = build(`Row {
            property alias count: repeater.count
            Repeater {
                id: repeater
                model: ListModel { id: rows; ListElement { n: 1 } ListElement { n: 2 } }
                LottieItem { engine: game; source: "${art}switch.json"; animation: "on"; onFinishedChanged: rows.clear() }
            }
        }`);
        verify(game.settle());
        compare(list.count, 0);
        grabImage(list);
    }
}
