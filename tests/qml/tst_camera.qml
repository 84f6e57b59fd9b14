import QtQuick
import Waggle

WaggleCase {
    name: "Camera"

    function scene(lines) {
        return build(`WorldView {
            property alias hero: hero
            property alias door: door
            property alias eye: eye
            width: 320; height: 180
            Node2D { id: hero; x: 1000; y: 1000 }
            Node2D { id: door; x: 500 }
            Camera2D { id: eye; target: hero; ${lines} }
        }`);
    }

    function test_aDeclaredCameraBeginsCentred() {
        const { eye } = scene("deadZone: Qt.size(200, 100); lookAhead: 30");
        Waggle.advance(1);
        compare(eye.worldToScreen(1000, 1000), Qt.point(160, 90));
    }

    function test_nullOrARectangleOfNoSizeMeansNoBounds() {
        const free = game.createCamera(10, 10).bounds;
        for (const remove of [eye => eye.bounds = null, eye => eye.bounds = undefined, eye => eye.setBounds(free)]) {
            const eye = game.createCamera(100, 100).setBounds(0, 0, 200, 200).follow({ x: 550, y: 0 }, 0);
            remove(eye);
            eye.update(1);
            compare(eye.x, 500);
        }
    }

    function test_boundsMayBeBoundToNull() {
        const { eye } = scene("property bool fenced: true; smooth: 0; bounds: fenced ? Qt.rect(0, 0, 640, 360) : null");
        Waggle.step(0.1);
        compare(eye.x, 320);
        eye.fenced = false;
        Waggle.step(0.1);
        compare(eye.x, 840);
    }

    function test_aTimelineSetsTheTargetAndASeekPutsItBack() {
        const { eye, hero, door } = scene("smooth: 0");
        const cut = Waggle.timeline().wait(1).set(eye, { target: door }).wait(1).set(eye, { target: null }).wait(1).start();
        Waggle.advance(1.5);
        verify(eye.target === door);
        compare(eye.x, 340);
        Waggle.advance(1);
        compare(eye.target, null);
        cut.seek(0.5);
        verify(eye.target === hero);
        cut.cancel();
    }

    function test_aTimelineSetsAPointAsTheTarget() {
        const { eye } = scene("smooth: 0");
        Waggle.timeline().set(eye, { target: { x: 200, y: 0 } }).start();
        Waggle.advance(0.1);
        compare([eye.target.x, eye.x], [200, 40]);
    }

    function test_aTimelineSetsATargetThatHasBeenDeletedAsNone() {
        const { eye } = scene("");
        const gone = build("Node2D {}");
        Waggle.timeline().wait(1).set(eye, { target: gone }).start();
        gone.destroy();
        wait(0);
        Waggle.advance(1.5);
        compare(eye.target, null);
    }

    function test_aBindingFollowsAQueryOfTheView() {
        const { eye, hero } = scene(`smooth: 0
            readonly property var seen: [worldToScreen(0, 0).x, screenToWorld(0, 0).x, getViewBounds().x, isRectVisible(0, 990, 9, 9)]`);
        Waggle.step(0.1);
        compare(eye.seen, [-840, 840, 840, false]);
        hero.x = 100;
        Waggle.step(0.1);
        compare(eye.seen, [60, -60, -60, true]);
    }
}
