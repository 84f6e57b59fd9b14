import QtQuick
import Waggle

WaggleCase {
    id: suite

    name: "WorldView"

    // A red square of 8 pixels, cut from the icon and flooded.
    readonly property string square: `source: "${art}icon.png"; frameWidth: 8; frame: 16 * 32 + 16; flash: 1`

    function colorAt(item, x, y) {
        return String(grabImage(item).pixel(x, y));
    }

    function test_itDrawsItsNodesUnderItsItemsAndRedrawsWhenTheyMove() {
        const view = build(`WorldView {
            property alias hero: hero
            width: 100; height: 50; color: "blue"
            engine: Engine { driver: Engine.Manual }
            Sprite2D { id: hero; x: 10; ${square} }
            Rectangle { x: 14; width: 20; height: 2; color: "red" }
        }`);
        compare([colorAt(view, 9, 0), colorAt(view, 10, 0), colorAt(view, 15, 0)], ["#0000ff", "#ffffff", "#ff0000"]);
        view.hero.x = 50;
        compare([colorAt(view, 10, 0), colorAt(view, 50, 0)], ["#0000ff", "#ffffff"]);
    }

    function test_whatIsDeclaredInItInheritsItsEngineAlsoFromAnInstantiator() {
        const view = build(`WorldView {
            property alias many: many
            property alias group: group
            engine: Engine { driver: Engine.Manual }
            Node2D {
                id: group; x: 100
                Instantiator {
                    id: many; model: 2
                    Node2D { Tween on x { from: 0; to: 10; duration: 1; ease: "linear" } }
                }
            }
        }`);
        view.many.model = 3;
        wait(0);
        compare([view.engine.world.size, view.engine.tweens.size, Waggle.world.size, Waggle.tweens.size], [4, 3, 0, 0]);
        view.engine.step(0.5);
        verify(view.many.objectAt(2).parent === view.group);
        compare(view.many.objectAt(2).worldX, 105);
    }

    function test_twoViewsOfOneEngineShowOneWorld() {
        const row = build(`Row {
            WorldView { width: 20; height: 20; color: "blue"; Sprite2D { ${square} } }
            WorldView { width: 20; height: 20; color: "blue" }
        }`);
        waitForItemPolished(row);
        compare([colorAt(row, 4, 4), colorAt(row, 24, 4), colorAt(row, 30, 4)], ["#ffffff", "#ffffff", "#0000ff"]);
    }

    function test_aDesignSizeIsEnlargedAndTheCameraStillMapsClicks() {
        const view = build(`WorldView {
            property alias cam: cam
            width: 250; height: 110; designSize: Qt.size(100, 40); color: "blue"
            Sprite2D { id: hero; x: 996; y: 496; ${square} }
            Camera2D { id: cam; target: hero }
        }`);
        Waggle.step(0.01);
        compare([view.pictureScale, view.cam.width], [2.5, 100]);
        view.scaleMode = WorldView.Whole;
        compare(view.pictureRect, Qt.rect(25, 15, 200, 80));
        compare(view.cam.screenToWorld(125, 55), Qt.point(1000, 500));
        compare(view.mapToWorld(Qt.point(127, 55)), Qt.point(1001, 500));
        compare([colorAt(view, 116, 55), colorAt(view, 117, 55)], ["#0000ff", "#ffffff"]);
    }

    function test_aCameraBeginsOnItsTargetEvenInAPause() {
        Waggle.paused = true;
        const view = build(`WorldView {
            width: 100; height: 50; color: "blue"
            Sprite2D { id: hero; x: 996; y: 496; ${square} }
            Camera2D { target: hero }
        }`);
        compare(colorAt(view, 50, 25), "#ffffff");
    }

    function test_aViewWithNoRoomIsSilent() {
        const view = build(`WorldView { designSize: Qt.size(100, 40); Sprite2D { ${square} } }`);
        compare(colorAt(view.parent, 0, 0), colorAt(view.parent, 300, 300));
    }

    function test_aLabelStandsOnItsNodeAndHidesWithIt() {
        const view = build(`WorldView {
            property alias hero: hero
            property alias label: label
            width: 200; height: 200
            Node2D {
                id: hero; x: 40; y: 50; width: 20; height: 20
                Label2D { id: label; offset: Qt.point(0, -2); Rectangle { width: 30; height: 10 } }
            }
        }`);
        compare([view.label.x, view.label.y], [35, 38]);
        view.hero.x = 100;
        tryCompare(view.label, "x", 95);
        view.hero.visible = false;
        tryCompare(view.label.contentData[0], "visible", false);
    }

    function test_aLabelHidesWhileItsNodeIsOutOfThePicture() {
        const view = build(`WorldView {
            readonly property alias hero: hero
            readonly property alias text: text
            width: 300; height: 100; designSize: Qt.size(100, 100)
            Node2D { id: hero; x: -30; y: 50; width: 20; height: 20; Label2D { Item { id: text } } }
        }`);
        verify(!view.text.visible);
        compare(view.mapFromWorld(-30, 50), Qt.point(70, 50));
        compare(view.mapToWorld(70, 50), Qt.point(-30, 50));
        view.hero.x = -10;
        tryCompare(view.text, "visible", true);
    }

    function test_aLabelLeavesVisibleToItsUserAndFitsLateChildren() {
        const view = build(`WorldView {
            readonly property alias hero: hero
            readonly property alias label: label
            readonly property alias rows: rows
            width: 200; height: 200
            Node2D { id: hero; visible: false }
            Label2D { id: label; target: hero; Repeater { id: rows; model: 0; Item { width: 50; height: 20 } } }
        }`);
        view.label.visible = false;
        view.hero.x = 70;
        view.hero.visible = true;
        view.rows.model = 1;
        compare([view.label.x, view.label.width, view.label.height, view.label.visible], [45, 50, 20, false]);
        view.label.visible = true;
        verify(view.rows.itemAt(0).visible);
    }

    function test_aLabelFadesWithItsNodeAndLeavesOpacityToItsUser() {
        const view = build(`WorldView {
            readonly property alias group: group
            readonly property alias label: label
            width: 200; height: 200; color: "black"
            Node2D {
                id: group; x: 100; y: 100
                Node2D { alpha: 0.8; Label2D { id: label; Rectangle { width: 20; height: 20 } } }
            }
        }`);
        near(grabImage(view).red(100, 90), 204, 1);
        view.group.alpha = 0.5;
        near(grabImage(view).red(100, 90), 102, 1);
        compare(view.label.opacity, 1);
    }

    function test_aViewAndALabelGoOnInADelegateThatHasLeftItsModel() {
        const list = build(`Item {
            readonly property alias rows: rows
            Repeater {
                id: rows; model: 1
                WorldView {
                    readonly property alias hero: hero
                    readonly property alias label: label
                    width: 100; height: 100
                    Node2D { id: hero; Label2D { id: label; Item { width: 10; height: 10 } } }
                }
            }
        }`);
        const view = list.rows.itemAt(0);
        const { hero, label } = view;
        list.rows.model = 0;
        view.parent = list;
        view.designSize = Qt.size(50, 50);
        view.renderer = WorldView.Batched;
        hero.x = 20;
        label.offset = Qt.point(1, 0);
        compare([view.mapFromWorld(20, 0).x, label.x], [40, 36]);
        view.engine = game;
        label.target = null;
        game.step(0.1);
        grabImage(list);
    }

    function test_theCameraFitsTheViewThatDeclaresIt_data() {
        const own = `WorldView { width: 300; height: 200; Camera2D { id: cam; x: 650; bounds: Qt.rect(0, 0, 1000, 1000) } INSIDE }`;
        const alone = own.replace("INSIDE", "");
        const other = "WorldView { width: 600; height: 40 }";
        return [{ tag: "another before it", views: other + alone },
                { tag: "another after it", views: alone + other },
                { tag: "another in it", views: own.replace("INSIDE", other) }];
    }

    function test_theCameraFitsTheViewThatDeclaresIt(data) {
        const page = build(`Item { readonly property alias cam: cam; ${data.views} }`);
        grabImage(suite);
        compare([page.cam.width, page.cam.height, page.cam.x], [300, 200, 650]);
    }

    function test_theCameraFitsAnotherViewOnlyWhileItsOwnIsOutOfSight() {
        const page = build(`Item {
            readonly property alias cam: cam
            readonly property alias own: own
            readonly property alias extra: extra
            WorldView { width: 100; height: 100 }
            Window { id: extra; visible: true; WorldView { id: own; width: 300; height: 200; Camera2D { id: cam } } }
        }`);
        for (const hidden of [page.own, page.extra]) {
            tryCompare(page.cam, "width", 300);
            wait(0);
            hidden.visible = false;
            tryCompare(page.cam, "width", 100);
            hidden.visible = true;
        }
        tryCompare(page.cam, "width", 300);
    }

    function test_aLabelMayDropItsTargetAsItAppears() {
        const view = build(`WorldView {
            readonly property alias hero: hero
            readonly property alias label: label
            width: 200; height: 200
            Node2D { id: hero; visible: false }
            Label2D { id: label; target: hero; Item { onVisibleChanged: if (visible && hero.visible) label.target = null } }
        }`);
        view.hero.visible = true;
        tryCompare(view.label, "target", null);
    }

    function test_aBindingSeesThePictureScaleChangeInTheSameRectangle() {
        const view = build(`WorldView {
            readonly property real seen: pictureScale
            width: 640; height: 360; designSize: Qt.size(320, 180)
        }`);
        compare(view.seen, 2);
        view.designSize = Qt.size(640, 360);
        compare(view.seen, 1);
    }

    function test_aViewThatChangesEngineLeavesTheCameraToAnother() {
        const first = build("WorldView { width: 300; height: 100 }");
        Waggle.camera = Waggle.createCamera();
        build("WorldView { width: 110; height: 100 }");
        compare(Waggle.camera.width, 300);
        first.engine = game;
        Waggle.step(0);
        Waggle.camera.x = 1;
        tryCompare(Waggle.camera, "width", 110);
        Waggle.camera = null;
    }

    function test_aTypedPropertyTakesANodeFromTheFactory() {
        const holder = build("QtObject { property Node2D node }");
        holder.node = game.createNode({ x: 7 });
        compare([holder.node.x, holder.node.engine], [7, game]);
    }

    function test_aSpriteItemOutlivesItsEngine() {
        const item = build(`SpriteItem { source: "${art}bee.aseprite"; engine: Engine { driver: Engine.Manual } }`);
        const doomed = Qt.createQmlObject("import Waggle; Engine { driver: Engine.Manual }", this);
        item.engine = doomed;
        doomed.destroy();
        tryCompare(item, "engine", null);
        item.engine = game;
        const before = item.frame;
        game.advance(0.2);
        verify(item.frame !== before);
    }

    function test_aBindingThatQueriesAMapSeesItLoad() {
        const map = build(`TileMap2D { id: level; source: ""; readonly property int wasps: level.objects("wasp").length }`);
        compare([map.status, map.wasps], [TileMap2D.Null, 0]);
        map.source = art + "meadow.tmx";
        compare([map.status, map.wasps, map.bounds.width], [TileMap2D.Ready, 5, 1024]);
        ignoreWarning(/Scene.qml:2: unknown layer "grund"; did you mean "ground"\?/);
        map.layers = ["grund"];
        Waggle.step(0.01);
    }

    function test_aSourceThatIsLeftOutWarns() {
        ignoreWarning(/Scene.qml:3: the sprite has no `source`/);
        ignoreWarning(/Scene.qml:4: the map has no `source`/);
        build(`WorldView {
            Sprite2D {}
            TileMap2D {}
        }`);
    }

    function test_aSpriteItemPlaysAPlainImageWithNoWorld() {
        const item = build(`SpriteItem {
            source: "${art}icon.png"; frameWidth: 128; frameHeight: 64
            animations: ({ blink: { frames: [2, 5], fps: 2, loop: true } })
        }`);
        compare([item.implicitWidth, item.implicitHeight, item.frame, Waggle.world.size], [128, 64, 2, 0]);
        const before = grabImage(item);
        Waggle.step(0.5);
        compare(item.frame, 5);
        verify(!grabImage(item).equals(before));
    }

    function test_thePlatformerWalksToAClickAndLandsAHit() {
        const view = createTemporaryObject(Qt.createComponent("Platformer.qml"), this);
        const hero = Waggle.camera.target;
        view.forceActiveFocus();
        Waggle.step(0.01);
        compare([hero.x, hero.animation], [80, "idle"]);
        mouseClick(view, 20, 100);
        Waggle.advance(0.1);
        compare([hero.animation, hero.flipX], ["run", true]);
        Waggle.settle();
        compare([hero.x, hero.animation], [20, "idle"]);

        keyClick(Qt.Key_Space);
        let frozenFrames = 0;
        for (let frame = 0; frame < 100; ++frame) {
            Waggle.step(0.01);
            frozenFrames += Waggle.time.dt < 1e-6;
            if (frame === 0)
                compare(hero.animation, "attack");
        }
        compare([frozenFrames, hero.animation], [8, "idle"]);
    }
}
