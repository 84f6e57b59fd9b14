import QtQuick
import Waggle

WaggleCase {
    function split() {
        return build(`Row {
            property alias first: first
            property alias second: second
            property alias red: red
            property alias blue: blue
            property alias tag: tag

            WorldView {
                id: first
                width: 100; height: 80; engine: game; color: "white"; viewMask: 1
                camera: Camera2D { target: red }

                Rect2D { id: red; width: 10; height: 10; color: "red" }
                Rect2D { id: blue; x: 500; width: 10; height: 10; color: "blue" }
            }
            WorldView {
                id: second
                width: 60; height: 80; engine: game; color: "white"; viewMask: 2
                camera: near

                Camera2D { id: near; target: blue; zoom: 2 }
                Label2D { target: blue; Item { id: tag; width: 4; height: 4 } }
            }
        }`);
    }

    function test_eachViewSizesItsOwnCameraWhichTheEngineUpdates() {
        const row = split();
        compare(game.camera, null);
        compare([row.first.camera.width, row.second.camera.width], [100, 60]);
        game.step(0.01);
        row.blue.x = 900;
        verify(game.settle());
        const image = grabImage(row);
        compare(image.pixel(50, 40), "#ff0000");
        compare(image.pixel(138, 48), "#0000ff");
        compare(image.pixel(58, 48), "#ffffff");
    }

    function test_picturesPickingAndLabelsFollowTheViewsCameraAndMask() {
        const row = split();
        game.step(0.01);
        grabImage(row);
        compare(row.first.nodeAt(50, 40), row.red);
        compare(row.second.nodeAt(Qt.point(30, 40)), row.blue);
        compare(row.tag.mapToItem(row.second, 2, 4), Qt.point(30, 30));
        row.blue.viewMask = 1;
        compare(grabImage(row).pixel(130, 40), "#ffffff");
        compare(row.second.nodeAt(30, 40), null);
        verify(!row.tag.visible);
    }

    function test_aViewThatLosesItsCameraShowsTheEngines() {
        const view = build(`WorldView { width: 100; height: 80; engine: game; Camera2D { x: 7 } }`);
        const shared = view.mapToWorld(0, 0).x;
        view.camera = game.createCamera();
        view.camera.x = 300;
        gc();
        wait(0);
        compare(view.mapToWorld(0, 0).x, 300);
        view.camera = null;
        compare(view.mapToWorld(0, 0).x, shared);

        view.camera = Qt.createQmlObject("import Waggle; Camera2D {}", this);
        view.camera.destroy();
        tryCompare(view, "camera", null);
        compare(view.mapToWorld(0, 0).x, shared);
    }

    function test_aMinimapInsideAViewLeavesItTheEnginesCamera() {
        const view = build(`WorldView {
            property alias main: main
            property alias minimap: minimap
            width: 200; height: 100; engine: game
            Camera2D { id: main }
            WorldView { id: minimap; width: 40; height: 20; camera: Camera2D { zoom: 0.1; bounds: Qt.rect(0, 0, 400, 200) } }
        }`);
        game.step(0.01);
        compare(game.camera, view.main);
        compare(view.main.width, 200);
        compare(view.minimap.mapToWorld(40, 20), Qt.point(400, 200));
    }
}
