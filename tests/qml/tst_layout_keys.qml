import QtQuick
import Waggle

LayoutCase {
    readonly property var small: [20, 30, 40, 20]
    readonly property var large: [200, 100, 300, 150]
    readonly property string thumb: `property alias thumb: thumb; property alias thumbMotion: thumbMotion
        Item { id: thumb; x: 20; y: 30; width: 40; height: 20; LayoutMotion { id: thumbMotion; key: "a" } }\n`
    readonly property string page: `Item { property alias photo: photo; property alias motion: motion
        Item { id: photo; x: 100; y: 100; width: 300; height: 150; LayoutMotion { id: motion; key: "a" } } }`

    name: "LayoutKeys"

    function withPage() {
        return show(`${thumb} property Item page: holder.children[0]; property alias holder: holder
            Item { id: holder; x: 100; visible: false; ${page} }`);
    }

    function test_handsOverInEitherOrder_data() {
        return [{ tag: "hide, then show", swap: (from, to) => { from.visible = false; to.visible = true; } },
                { tag: "show, then hide", swap: (from, to) => { to.visible = true; from.visible = false; } }];
    }

    function test_handsOverInEitherOrder(data) {
        const scene = withPage();
        data.swap(scene.thumb, scene.holder);
        draw();
        springs(scene.page.photo, small, large);
        data.swap(scene.holder, scene.thumb);
        springs(scene.thumb, large, small);
    }

    function test_handsOverToALoadersItemAndBack() {
        const scene = show(`${thumb} property alias loader: loader
            Loader { id: loader; x: 100; active: scene.open; sourceComponent: ${page} }`);
        scene.open = true;
        draw();
        verify(scene.thumbMotion.handedOver && !scene.loader.item.motion.handedOver);
        springs(scene.loader.item.photo, small, large);
        scene.open = false;
        verify(!scene.thumbMotion.handedOver);
        springs(scene.thumb, large, small);
    }

    function test_takesOverFromADestroyedItem() {
        const scene = show(`${thumb} property Component maker: ${page}`);
        const made = scene.maker.createObject(scene, { x: 100 });
        draw();
        springs(made.photo, small, large);
        made.destroy();
        tryVerify(() => scene.thumbMotion.running);
        springs(scene.thumb, large, small);
    }

    function test_startsAtTheThumbnailWhileAStackViewSlides() {
        const scene = show(`property alias stack: stack; property Component detail: ${page}
            Transition { id: slide; NumberAnimation { property: "x"; from: 600; to: 0; duration: 150 } }
            StackView { id: stack; anchors.fill: parent; initialItem: Item { ${thumb} }
                        pushEnter: slide; popEnter: slide; pushExit: null; popExit: null }`);
        const first = scene.stack.currentItem, second = scene.stack.push(scene.detail);
        compare(second.x, 600);
        draw();
        showsAt(second.photo, small);
        tryCompare(scene.stack, "busy", false);
        springs(second.photo, small, [100, 100, 300, 150]);
        scene.stack.pop();
        draw();
        showsAt(first.thumb, [100, 100, 300, 150]);
        tryCompare(scene.stack, "busy", false);
        draw();
        springs(first.thumb, [100, 100, 300, 150], small);
    }

    function test_turnsBackWithItsVelocity() {
        const scene = withPage();
        scene.holder.visible = true;
        Waggle.step(0.06);
        scene.holder.visible = false;
        showsAt(scene.thumb, between(small, large, 0.06));
        Waggle.step(0.0005);
        showsAt(scene.thumb, between(small, large, 0.0605), 0.02);
    }

    function test_startsWhereAScrolledThumbnailShowsAndMovesWithTheScene() {
        const scene = show(`property alias view: view; property Item page: holder.children[0]
            Flickable { id: view; width: 90; height: 90; contentHeight: 900
                Item { y: 50; width: 40; height: 20; LayoutMotion { key: "a" } } }
            Item { id: holder; x: 100; visible: scene.open; ${page} }`);
        scene.view.contentY = 45;
        scene.open = true;
        scene.x = 7;
        springs(scene.page.photo, [7, 5, 40, 20], [207, 100, 300, 150]);
    }

    function test_nestedKeysEachStartAtTheirOwnPartner() {
        const scene = show(`property var parts: [card, title, body]
            Item { visible: !scene.open; x: 10; width: 100; height: 50; LayoutMotion { key: "card" }
                Item { x: 50; y: 5; width: 30; height: 10; LayoutMotion { key: "title" } } }
            Item { id: card; visible: scene.open; x: 100; width: 400; height: 200; LayoutMotion { key: "card" }
                Item { id: title; x: 20; y: 20; width: 90; height: 30; LayoutMotion { key: "title" } }
                Item { id: body; y: 100; width: 400; height: 100; LayoutMotion {} } }`);
        const from = [[10, 0, 100, 50], [60, 5, 30, 10], [10, 25, 100, 25]];
        const to = [[100, 0, 400, 200], [120, 20, 90, 30], [100, 100, 400, 100]];
        scene.open = true;
        for (const time of [0, 0.05, 0.1]) {
            scene.parts.forEach((part, i) => showsAt(part, between(from[i], to[i], time)));
            draw();
            Waggle.step(0.05);
        }
    }

    function test_aNestedKeyInALoaderRestsOnItsSlowerPage() {
        const scene = show(`property alias loader: loader
            Item { x: 10; width: 100; height: 50; LayoutMotion { key: "card" }
                Item { x: 50; y: 5; width: 30; height: 10; LayoutMotion { key: "title" } } }
            Loader { id: loader; x: 100; active: scene.open
                sourceComponent: Item { property alias title: title; width: 400; height: 200
                    LayoutMotion { key: "card"; response: 3 }
                    Item { id: title; x: 20; width: 90; height: 30; LayoutMotion { key: "title" } } } }`);
        scene.open = true;
        const card = scene.loader.item;
        for (const time of [0.1, 0.2]) {
            Waggle.step(0.1);
            const [x, y, width, height] = between([50, 5, 30, 10], [20, 0, 90, 30], time);
            showsAt(card.title, [shown(card)[0] + x, y, width, height]);
        }
        Waggle.advance(0.8);
        verify(shown(card)[2] < 300);
        showsAt(card.title, [shown(card)[0] + 20, 0, 90, 30]);
    }

    function test_aNewKeyHandsOver() {
        const scene = withPage();
        scene.page.motion.key = "";
        scene.holder.visible = true;
        draw();
        verify(!scene.page.motion.running);
        scene.page.motion.key = "a";
        springs(scene.page.photo, small, large);
        scene.page.motion.key = "b";
        springs(scene.thumb, large, small);
    }

    function test_itemsThatAppearTogetherDoNotMove() {
        show(thumb + page);
        compare(Waggle.tweens.size, 0);
    }

    function test_aPlaceIsForgottenAfterAFrame() {
        const scene = withPage();
        scene.thumb.visible = false;
        draw();
        scene.holder.visible = true;
        showsAt(scene.page.photo, large);
    }

    function test_handedOverIsAnnouncedBeforeTheFrame() {
        const scene = withPage();
        scene.thumb.opacity = Qt.binding(() => scene.thumbMotion.handedOver ? 0 : 1);
        scene.holder.visible = true;
        draw();
        compare(scene.thumb.opacity, 0);
        scene.holder.visible = false;
        draw();
        compare(scene.thumb.opacity, 1);
    }
}
