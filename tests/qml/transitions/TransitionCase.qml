import QtQuick
import Waggle
import ".."

// For animations that are declared with no engine, and so run on the `Waggle` singleton.
WaggleCase {
    function scene(text) {
        return build("import QtQuick.Controls.Basic\n" + text);
    }

    function frames(count) {
        for (let i = 0; i < count; ++i)
            Waggle.step(1 / 60);
    }

    function rest() {
        verify(Waggle.settle(), JSON.stringify(Waggle.stillRunning()));
    }

    // Returns once Qt's own clock has run an animation of 100 ms, the length that these tests use.
    function letQtRun() {
        const witness = build("NumberAnimation { duration: 120; running: true }");
        tryCompare(witness, "running", false);
    }

    function cleanup() {
        Waggle.tweens.clear();
        Waggle.timeScale = 1;
    }
}
