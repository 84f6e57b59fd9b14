import QtQuick
import Waggle

WaggleCase {
    function test_declaredRectsSortAndCombine() {
        const view = build(`WorldView {
            width: 20; height: 20; engine: game; color: "#000080"
            Node2D {
                ySort: true
                Rect2D { width: 10; height: 10; color: "red"; border { width: 2; color: "yellow" } }
                Rect2D { width: 20; height: 8; color: "lime"; composite: Node2D.Add }
            }
        }`);
        const image = grabImage(view);
        compare([image.pixel(1, 5), image.pixel(5, 5), image.pixel(15, 5)].join(), "#ffff00,#ff0000,#00ff80");
    }

    function test_coloursBordersAndOutlinesCanBeBoundAndTweened() {
        const rect = build(`Rect2D {
            id: box
            property alias label: label
            engine: game; color: "black"; width: label.width + 4
            Text2D { id: label; text: "1"; font.pixelSize: 20; outline.width: box.border.width }
        }`);
        game.to(rect, { color: "#fe0000", "border.width": 4 }, linear());
        game.step(0.5);
        compare(rect.color, "#7f0000");
        compare(rect.label.outline.width, 2);
        const narrow = rect.width;
        rect.label.text = "1000";
        verify(rect.width > 2 * narrow);
    }

    function test_bindingsOnTilesFollowSetTile() {
        const level = build(`TileMap2D {
            readonly property int near: tilesIn("ground", 0, 0, 32, 32).length
            engine: game; source: "${art}meadow.tmx"
        }`);
        compare(level.near, 4);
        const tile = level.tileAt("ground", 0, 0);
        verify(level.setTile("ground", 0, 0, null));
        compare(level.near, 3);
        level.layers = ["ground"];
        compare(level.tileAt("ground", 0, 0), null);
        level.setTile("ground", 16, 0, Object.assign({}, tile, { flipX: true }));
        compare(level.tilesIn("ground", Qt.rect(16, 0, 16, 16)).map(each => [each.id, each.flipX]), [[tile.id, true]]);
        level.resetTiles();
        compare(level.near, 4);
        ignoreWarning(/setTile\(\) takes/);
        verify(!level.setTile("ground", 0, 0, "grass"));
    }

    function test_aScriptsNodeChangesItsOwnCopyOfAMap() {
        const map = game.loadMap(art + "meadow.tmx");
        const node = game.createNode({ map });
        node.setTile("ground", 0, 0, 5);
        compare(node.map.tileAt("ground", 0, 0).id, 5);
        verify(map.tileAt("ground", 0, 0).id !== 5);
    }
}
