import QtQuick
import QtTest
import Waggle

// Gives each test a manual engine, `game`, and an empty log. The `Waggle` singleton is manual too.
TestCase {
    id: suite

    readonly property url art: Qt.resolvedUrl("../../resources/")
    property Engine game
    property var log: []

    function init() {
        failOnWarning(/.*/);
        log = [];
        game = createTemporaryObject(manualEngine, suite);
        Waggle.driver = Engine.Manual;
        Waggle.paused = false;
        Waggle.reducedMotion = false;
    }

    // Line 2 of `fileName` is the first line of `text`.
    function build(text, fileName = "Scene.qml") {
        return createTemporaryQmlObject("import QtQuick; import Waggle\n" + text, suite, fileName);
    }

    function note(text) {
        return () => log.push(text);
    }

    // What has been noted since the last call, joined by commas.
    function noted() {
        return log.splice(0).join(", ");
    }

    function linear(options = {}) {
        return Object.assign({ duration: 1, ease: "linear" }, options);
    }

    function near(actual, expected, tolerance = 1e-9) {
        fuzzyCompare(actual, expected, tolerance);
    }

    function thrownBy(action) {
        try {
            action();
        } catch (error) {
            return error.message;
        }
        return "nothing";
    }

    width: 640
    height: 360
    visible: true
    when: windowShown

    Component {
        id: manualEngine

        Engine { driver: Engine.Manual }
    }
}
