import QtQuick
import Waggle

WaggleCase {
    function emitter(body) {
        return build(`Emitter2D { engine: game\n${body} }`);
    }

    function test_optionsTakeNumbersRangesAndLists() {
        const sparks = emitter(`life: ["250ms", 1]; speed: [10, 20]; gravity: 9; sizes: 4; colors: ["red", "#80ffffff"]
                                ease: "quadOut"; sizeEase: "steps(2)"; alphaEase: Easing.InQuad; shape: Emitter2D.Ring`);
        compare(Array.from(sparks.life), [0.25, 1]);
        compare(Array.from(sparks.speed), [10, 20]);
        compare(sparks.gravity, Qt.point(0, 9));
        compare(Array.from(sparks.sizes), [4]);
        compare(sparks.colors[0], "#ff0000");
        compare(sparks.ease, "quadOut");
        compare(sparks.shape, Emitter2D.Ring);
        sparks.gravity = { x: 1, y: 2 };
        compare(sparks.gravity, Qt.point(1, 2));
        gc();
        sparks.burst(3);
        compare(sparks.count, 3);
    }

    function test_aWrongOptionWarnsAtItsPlaceAndKeepsItsValue() {
        ignoreWarning(/Scene.qml:\d+.*`life` takes seconds or/);
        ignoreWarning(/`colors` takes a list of colours/);
        ignoreWarning(/unknown ease "bakOut"/);
        ignoreWarning(/unknown animation "sparc"/);
        const sparks = emitter(`life: [1, 2, 3]; colors: ["rde"]; ease: "bakOut"; animation: "sparc"
                                source: "${art}effects.aseprite"`);
        compare(sparks.life, 1);
        compare(sparks.colors.length, 0);
    }

    function test_bindingsFollowTheCountAndDriveTheOptions() {
        const sparks = emitter(`property bool busy: count > 0; property real heat: 10; rate: heat; running: heat > 1`);
        game.step(0.5);
        compare(sparks.count, 5);
        verify(sparks.busy);
        sparks.heat = 0;
        verify(game.settle());
        verify(!sparks.busy);
    }

    function test_optionsCanBeTweened() {
        const sparks = emitter(`Tween on rate { from: 0; to: 10; duration: 1; ease: "linear" }`);
        game.to(sparks, { speed: 150 }, linear());
        game.step(0.5);
        compare(sparks.rate, 5);
        compare(sparks.speed, 100);
    }

    function test_aOneShotMayDestroyItselfWhenItHasFinished() {
        Qt.createQmlObject(`import QtQuick; import Waggle
            Emitter2D { engine: game; Component.onCompleted: burst(9); onFinished: destroy() }`, this);
        compare(game.world.size, 1);
        verify(game.settle());
        tryVerify(() => game.world.size === 0);
    }

    function test_inATransparentViewItIsConfetti() {
        const page = build(`Rectangle {
            property alias confetti: confetti
            width: 40; height: 40; color: "white"
            WorldView {
                anchors.fill: parent; engine: game
                Emitter2D { id: confetti; x: 20; y: 20; speed: 0; sizes: 10; palette: ["red"] }
            }
        }`);
        page.confetti.burst(1);
        const image = grabImage(page);
        compare(image.pixel(20, 20), "#ff0000");
        compare(image.pixel(5, 5), "#ffffff");
    }
}
