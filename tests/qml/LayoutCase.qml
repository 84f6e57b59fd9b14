import QtQuick
import Waggle

// For tests of LayoutMotion, which use the `Waggle` singleton.
WaggleCase {
    id: layoutCase

    // Has the window lay out and draw a frame.
    function draw() {
        const window = layoutCase.Window.window;
        let drawn = false;
        const note = () => drawn = true;
        window.afterAnimating.connect(note);
        window.update();
        tryVerify(() => drawn);
        window.afterAnimating.disconnect(note);
    }

    // An Item with the id `scene` and this body, not drawn yet. Its items are found by objectName.
    function create(body) {
        return build("import QtQuick.Layouts; import QtQuick.Controls\n"
                     + `Item { id: scene; width: 600; height: 300; property bool open\n${body} }`);
    }

    function show(body) {
        const scene = create(body);
        draw();
        return scene;
    }

    // Where an item shows, as [x, y, width, height].
    function shown(item) {
        const box = item.mapToItem(layoutCase, Qt.rect(0, 0, item.width, item.height));
        return [box.x, box.y, box.width, box.height];
    }

    function showsAt(item, expected, tolerance = 0.01) {
        const actual = shown(item);
        verify(actual.every((value, i) => Math.abs(value - expected[i]) <= tolerance),
               `shows at ${actual}, expected ${expected}`);
    }

    // Where the default spring is on its way from rest at `from` to `to`.
    function between(from, to, seconds) {
        const angle = 2 * Math.PI / 0.4 * seconds;
        return from.map((value, i) => to[i] + (value - to[i]) * (1 + angle) * Math.exp(-angle));
    }

    // It shows at `from` now, follows the default spring, and comes to rest at `to`.
    function springs(item, from, to) {
        showsAt(item, from);
        Waggle.step(0.1);
        showsAt(item, between(from, to, 0.1));
        verify(Waggle.settle());
        showsAt(item, to);
    }

    function cleanup() {
        Waggle.timeScale = 1;
        // The scenes are deleted only later, and the next test's items must not take over from them.
        Array.from(children).forEach(scene => scene.visible = false);
        draw();
    }
}
