import QtQuick
import Waggle

WaggleCase {
    name: "Vectors"

    function aboutZ(degrees) {
        return Qt.quaternion(Math.cos(degrees * Math.PI / 360), 0, 0, Math.sin(degrees * Math.PI / 360));
    }

    function degreesOf(turn) {
        return Math.atan2(turn.z, turn.scalar) * 360 / Math.PI;
    }

    function solid() {
        return build(`QtObject { property vector2d flat; property vector3d position; property vector4d weights
            property quaternion attitude; property var anything }`);
    }

    function test_aTweenMovesVectorsAndQuaternions() {
        const item = solid();
        game.to(item, { flat: Qt.vector2d(4, 8), position: Qt.vector3d(4, 8, 12), "weights.w": 4,
                        attitude: aboutZ(160), anything: aboutZ(40) }, linear());
        game.step(0.25);
        compare(item.flat, Qt.vector2d(1, 2));
        compare(item.position, Qt.vector3d(1, 2, 3));
        compare(item.weights, Qt.vector4d(0, 0, 0, 1));
        near(degreesOf(item.attitude), 40, 1e-4);
        near(degreesOf(item.anything), 10, 1e-4);
    }

    function test_aPlainObjectHoldsThemToo() {
        const plain = { position: Qt.vector3d(2, 2, 2), attitude: aboutZ(20) };
        game.to(plain, { position: Qt.vector3d(4, 6, 8), attitude: [aboutZ(0), aboutZ(170), aboutZ(340)] }, linear());
        game.step(0.75);
        compare(plain.position, Qt.vector3d(3.5, 5, 6.5));
        near(degreesOf(plain.attitude), 255, 1e-4);
    }

    function test_aSpringAndAClipMoveThem() {
        const item = solid();
        game.spring(item, { position: Qt.vector3d(1, 1, 1) }).to(Qt.vector3d(1, 2, 3));
        game.clips.define("turn", { duration: "1s", tracks: [
            { prop: "attitude", keys: [{ t: 0, v: aboutZ(0) }, { t: 1, v: aboutZ(120) }] }] });
        game.clips.define("again", game.clips.get("turn"));
        const player = build("ClipPlayer {}");
        player.engine = game;
        player.target = item;
        player.play("again");
        game.step(0.25);
        near(degreesOf(item.attitude), 30, 1e-4);
        verify(game.settle());
        compare(item.position, Qt.vector3d(1, 2, 3));
    }

    function test_declaredMotionFollowsABoundVector() {
        const item = build(`Item { id: item; property real goal; property vector3d tweened; property vector3d sprung
            Tween on tweened { to: Qt.vector3d(0, 0, item.goal); duration: 1; ease: "linear(0, 0.75, 1)" }
            Spring on sprung { to: Qt.vector3d(item.goal, 0, 0) } }`);
        Waggle.step(0);
        item.goal = 8;
        Waggle.step(0.5);
        compare(item.tweened, Qt.vector3d(0, 0, 6));
        verify(item.sprung.x > 7 && item.sprung.x < 8);
        verify(Waggle.settle());
        compare(item.sprung, Qt.vector3d(8, 0, 0));
    }

    function test_aTimelineSetsOneAndPutsItBack() {
        const item = solid();
        const stretched = Qt.quaternion(2, 0, 0, 1);
        const timeline = game.timeline().wait(1).set(item, { attitude: stretched }).wait(1).start();
        game.step(1.5);
        compare(item.attitude, stretched);
        timeline.seek(0);
        compare(item.attitude, aboutZ(0));
    }
}
