import QtQuick
import Waggle

LayoutCase {
    name: "LayoutMotion"

    function single(settings = "") {
        return show(`property alias box: box; property alias motion: motion
            Item { id: box; width: 40; height: 20; LayoutMotion { id: motion; ${settings} } }`);
    }

    function test_movesWithinItsContainer_data() {
        return [{ tag: "Row" }, { tag: "RowLayout" }, { tag: "Flow" }];
    }

    function test_movesWithinItsContainer(data) {
        const scene = show(`property alias box: box
            ${data.tag} { spacing: 0
                Item { implicitWidth: 100; implicitHeight: 20; visible: scene.open }
                Item { id: box; implicitWidth: 40; implicitHeight: 20; LayoutMotion {} } }`);
        scene.open = true;
        draw();
        compare(scene.box.x, 100);
        springs(scene.box, [0, 0, 40, 20], [100, 0, 40, 20]);
    }

    function test_aTurnedItemStretchesAlongItsOwnSides() {
        const scene = single();
        scene.box.rotation = 90;
        const before = shown(scene.box);
        scene.box.width = 100;
        draw();
        springs(scene.box, before, [40, -40, 20, 100]);
    }

    function test_followsAnchorsAndNeverWritesToTheItem() {
        const scene = show(`property alias box: box; property int writes
            Item { id: box; anchors.fill: parent; anchors.margins: scene.open ? 10 : 100; LayoutMotion {}
                   onXChanged: ++scene.writes; onWidthChanged: ++scene.writes }`);
        scene.open = true;
        scene.writes = 0;
        springs(scene.box, [100, 100, 400, 100], [10, 10, 580, 280]);
        compare(scene.writes, 0);
    }

    function test_movesToANewParent() {
        const scene = show(`property alias box: box
            Item { id: left; x: 10; Item { id: box; width: 40; height: 20; LayoutMotion {}
                                           parent: scene.open ? right : left } }
            Item { id: right; x: 300; y: 100; scale: 2; transformOrigin: Item.TopLeft }`);
        scene.open = true;
        springs(scene.box, [10, 0, 40, 20], [300, 100, 80, 40]);
    }

    function test_headsStraightForItsPlaceInANewColumn() {
        const scene = show(`property alias box: box; property alias column: column
            Item { id: box; width: 40; height: 20; LayoutMotion {} }
            Column { id: column; x: 300; Item { width: 40; height: 70 } }`);
        scene.box.parent = scene.column;
        springs(scene.box, [0, 0, 40, 20], [300, 70, 40, 20]);
    }

    function test_keepsItsVelocity_data() {
        return [{ tag: "a new place", change: box => box.x = -200 },
                { tag: "a new parent", change: box => box.parent = box.parent.parent },
                { tag: "a new response", change: (box, motion) => motion.response = "800ms" }];
    }

    function test_keepsItsVelocity(data) {
        const { box, motion } = single();
        box.x = 300;
        Waggle.step(0.06);
        const speed = () => {
            const before = shown(box)[0];
            Waggle.step(0.0002);
            return (shown(box)[0] - before) / 0.0002;
        };
        const before = speed(), place = shown(box);
        verify(before > 1000);
        data.change(box, motion);
        showsAt(box, place);
        near(speed(), before, 25);
    }

    function test_bounceOvershoots() {
        const { box } = single("bounce: 0.6");
        box.x = 100;
        Waggle.advance(0.22);
        verify(shown(box)[0] > 120);
    }

    function test_nothingMovesIntoTheFirstLayout() {
        const scene = create(`property alias rows: rows; property int runs
            ColumnLayout { anchors.fill: parent; spacing: 0
                Repeater { id: rows; model: ListModel { ListElement { n: 0 } ListElement { n: 1 } }
                    Item { Layout.fillWidth: true; Layout.fillHeight: true
                           LayoutMotion { onRunningChanged: ++scene.runs } } } }
            Component.onCompleted: width = 500`);
        Waggle.step(0.01);
        draw();
        compare(scene.runs, 0);
        showsAt(scene.rows.itemAt(1), [0, 150, 500, 150]);
        scene.rows.model.append({ n: 2 });
        Waggle.step(0.01);
        draw();
        showsAt(scene.rows.itemAt(2), [0, 200, 500, 100]);
        springs(scene.rows.itemAt(1), [0, 150, 500, 150], [0, 100, 500, 100]);
    }

    function test_aHiddenItemAppearsInItsPlace() {
        const { box, motion } = single();
        box.x = 100;
        box.visible = false;
        verify(!motion.running);
        box.x = 200;
        box.visible = true;
        box.y = 50;
        draw();
        verify(!motion.running);
        showsAt(box, [200, 50, 40, 20]);
    }

    function test_scrollingAndMovingAnAncestorAreNotAnimated() {
        const scene = show(`property alias box: box; property alias view: view; property alias motion: motion
            Flickable { id: view; width: 200; height: 200; contentHeight: 900
                Item { id: box; y: 100; width: 40; height: 20; LayoutMotion { id: motion } } }`);
        scene.view.contentY = 30;
        scene.x = 5;
        draw();
        verify(!scene.motion.running);
        showsAt(scene.box, [5, 70, 40, 20]);
        scene.box.x = 100;
        scene.view.contentY = 60;
        springs(scene.box, [5, 40, 40, 20], [105, 40, 40, 20]);
    }

    function test_aReusedDelegateAppearsInItsRow() {
        const scene = show(`property alias view: view; property int reuses
            ListView { id: view; width: 100; height: 100; model: 100; reuseItems: true; cacheBuffer: 0
                delegate: Item { width: 100; height: 25; ListView.onReused: ++scene.reuses; LayoutMotion {} } }`);
        for (let i = 1; i <= 4; ++i) {
            scene.view.contentY = 40 * i;
            draw();
        }
        verify(scene.reuses > 0);
        compare(Waggle.stillRunning().length, 0);
    }

    function test_nestedItemsMoveOnceAndKeepTheirSize() {
        const scene = show(`property var parts: [card, still, right, deep]
            Item { id: card; x: scene.open ? 50 : 0; width: scene.open ? 400 : 100; height: 50; LayoutMotion {}
                Item { id: still; x: 10; width: 20; height: 10; LayoutMotion {} }
                Item { id: right; anchors.right: parent.right; width: 20; height: 10; LayoutMotion {} }
                Item { anchors.centerIn: parent; width: 40; height: 10
                       Item { id: deep; width: 20; height: 10; LayoutMotion {} } } }`);
        const from = scene.parts.map(shown);
        const to = [[50, 0, 400, 50], [60, 0, 20, 10], [430, 0, 20, 10], [230, 20, 20, 10]];
        scene.open = true;
        for (const time of [0, 0.05, 0.1]) {
            scene.parts.forEach((part, i) => showsAt(part, between(from[i], to[i], time)));
            draw();
            Waggle.step(0.05);
        }
        verify(Waggle.settle());
        scene.parts.forEach((part, i) => showsAt(part, to[i]));
    }

    function test_aNestedItemScrollsAtOnceWhileTheOuterOneGrows() {
        const scene = show(`property alias box: box; property alias view: view
            Item { width: 100; height: scene.open ? 300 : 100; LayoutMotion {}
                Flickable { id: view; anchors.fill: parent; contentHeight: 900
                    Item { id: box; y: 80; width: 40; height: 20; LayoutMotion {} } } }`);
        scene.open = true;
        scene.view.contentY = 30;
        Waggle.step(0.05);
        showsAt(scene.box, [0, 50, 40, 20]);
    }

    function test_nestedItemsCanChangePlaces() {
        const scene = show(`property alias outer: outer; property alias inner: inner
            Item { id: outer; x: 10; width: 50; height: 50; LayoutMotion {}
                Item { id: inner; x: 20; width: 10; height: 10; LayoutMotion {} } }`);
        scene.inner.parent = scene;
        scene.outer.parent = scene.inner;
        showsAt(scene.inner, [30, 0, 10, 10]);
        verify(Waggle.settle());
        showsAt(scene.outer, [30, 0, 50, 50]);
    }

    function test_anyRearrangementComesToRestInTheLayout() {
        let dice = 1;
        const roll = sides => (dice = dice * 48271 % 2147483647) % sides;
        const kinds = ["", "LayoutMotion {}", "LayoutMotion { key: 'a' }", "LayoutMotion { key: 'a'; bounce: 0.5 }"];
        const scene = show(kinds.concat(kinds).map(kind => `Item { width: 50; height: 50; ${kind} }`).join("\n"));
        const items = Array.from(scene.children);
        const holds = (item, other) => other && (other === item || holds(item, other.parent));
        const deeds = [item => item.x = roll(99), item => item.width = roll(4) * 30,
                       item => item.visible = roll(4) > 0, item => item.parent = scene,
                       (item, other) => holds(item, other) || (item.parent = other),
                       (item, other) => holds(item, other) || (item.parent = other),
                       () => Waggle.step(roll(50) / 1000)];
        const layoutX = item => item === scene ? 0 : item.x + layoutX(item.parent);
        for (let round = 0; round < 60; ++round) {
            for (let i = 0; i < 60; ++i) {
                deeds[roll(deeds.length)](items[roll(8)], items[roll(8)]);
                verify(items.every(item => shown(item).every(Number.isFinite)));
            }
            verify(Waggle.settle());
            items.forEach(item => showsAt(item, [layoutX(item), 0, item.width, 50]));
            // Qt's scene graph can hang if an item and its descendant change places between two frames.
            items.forEach(item => item.parent = scene);
            draw();
        }
    }

    function test_addsToTheItemsOwnTransforms() {
        const scene = show(`property alias box: box
            Item { id: box; width: 40; height: 20; scale: 2; transform: Translate { y: 50 } LayoutMotion {} }`);
        scene.box.x = 100;
        springs(scene.box, [-20, 40, 80, 40], [80, 40, 80, 40]);
    }

    function test_movesAWholePane() {
        const scene = show(`property alias pane: pane
            Pane { id: pane; width: 40; height: 30; LayoutMotion {} }`);
        scene.pane.x = 100;
        springs(scene.pane, [0, 0, 40, 30], [100, 0, 40, 30]);
    }

    function test_growsFromNothing() {
        const scene = show("property alias box: box; Item { id: box; height: 20; LayoutMotion {} }");
        scene.box.width = 5;
        springs(scene.box, [0, 0, 0, 20], [0, 0, 5, 20]);
    }

    function test_followsALayoutThatATweenKeepsChanging() {
        const { box } = single();
        box.y = 1;
        Waggle.to(box, { x: 500 }, linear());
        Waggle.advance(0.8);
        verify(shown(box)[0] > 300 && shown(box)[0] < 400);
    }

    function test_obeysTheClock() {
        const { box } = single();
        box.x = 100;
        Waggle.paused = true;
        Waggle.step(1);
        showsAt(box, [0, 0, 40, 20]);
        Waggle.paused = false;
        Waggle.timeScale = 0.1;
        Waggle.step(1);
        showsAt(box, between([0, 0, 40, 20], [100, 0, 40, 20], 0.1));
    }

    function test_unscaledIgnoresAPause() {
        const { box } = single("unscaled: true");
        Waggle.paused = true;
        box.x = 100;
        springs(box, [0, 0, 40, 20], [100, 0, 40, 20]);
    }

    function test_reducedMotionEndsItUnlessItIsEssential() {
        const plain = single(), essential = single("essential: true");
        Waggle.reducedMotion = true;
        plain.box.x = essential.box.x = 100;
        Waggle.step(0.1);
        showsAt(plain.box, [100, 0, 40, 20]);
        showsAt(essential.box, between([0, 0, 40, 20], [100, 0, 40, 20], 0.1));
    }

    function test_movesToAnotherEngineInMidRun() {
        const { box, motion } = single();
        box.x = 100;
        Waggle.step(0.05);
        motion.engine = game;
        compare([Waggle.tweens.size, game.tweens.size], [0, 1]);
        game.step(0.05);
        showsAt(box, between([0, 0, 40, 20], [100, 0, 40, 20], 0.1));
        game.tweens.clear();
        showsAt(box, [100, 0, 40, 20]);
    }

    function test_isOnTheClockOnlyWhileItMoves() {
        const { box, motion } = single();
        motion.runningChanged.connect(() => log.push(motion.running));
        compare(Waggle.tweens.size, 0);
        box.x = 100;
        const [activity] = Waggle.stillRunning();
        compare([activity.what, activity.line], ["LayoutMotion on Item", 5]);
        verify(activity.file.endsWith("Scene.qml"));
        verify(Waggle.settle());
        compare(noted(), "true, false");
        box.x = 0;
        box.x = 100;
        compare(Waggle.tweens.size, 0);
    }

    function test_runningFalseStopsItFollowing() {
        const { box, motion } = single();
        box.x = 100;
        motion.running = false;
        showsAt(box, [100, 0, 40, 20]);
        box.x = 200;
        showsAt(box, [200, 0, 40, 20]);
        motion.running = true;
        verify(!motion.running);
        box.x = 300;
        showsAt(box, [200, 0, 40, 20]);
        motion.complete();
        showsAt(box, [300, 0, 40, 20]);
        box.x = 0;
        springs(box, [300, 0, 40, 20], [0, 0, 40, 20]);
    }

    function test_endsWhenItOrItsItemIsDestroyed() {
        const first = single(), second = single();
        first.box.x = second.box.x = 100;
        first.motion.destroy();
        second.destroy();
        tryCompare(Waggle.tweens, "size", 0);
        showsAt(first.box, [100, 0, 40, 20]);
    }

    function test_mistakesWarn() {
        ignoreWarning(/must be declared in an Item/);
        build("QtObject { property LayoutMotion motion: LayoutMotion {} }");
        ignoreWarning(/only one LayoutMotion/);
        build("Item { LayoutMotion {} LayoutMotion {} }");
        const { box } = single("response: -1");
        ignoreWarning(/response must be a positive time/);
        box.x = 50;
        box.x = 100;
        springs(box, [0, 0, 40, 20], [100, 0, 40, 20]);
    }
}
