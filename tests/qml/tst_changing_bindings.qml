import QtQuick
import Waggle

// Declared motion whose bindings change at creation, in mid-run, in every frame, and several at once.
WaggleCase {
    name: "ChangingBindings"

    function inBothOrders(first, second) {
        return [`${first}; ${second}`, `${second}; ${first}`].map(tag => ({ tag }));
    }

    function test_aControlIsInPlaceOnceItsLayoutHasSizedIt_data() {
        return [{ tag: "Tween" }, { tag: "Spring" }];
    }
    function test_aControlIsInPlaceOnceItsLayoutHasSizedIt(row) {
        const page = build(`import QtQuick.Layouts; ColumnLayout {
            property alias knob: knob
            width: 200
            Item { id: cell; Layout.fillWidth: true; Item { id: knob; ${row.tag} on x { to: cell.width - 20 } } }
        }`);
        compare([page.knob.x, Waggle.tweens.size], [180, 0]);
    }

    function test_aChangeInOnCompletedAnimates() {
        const item = build(`Item {
            id: item
            property real goal
            Tween on x { to: item.goal; duration: 1; ease: "linear" }
            Tween on y { duration: 1; ease: "linear"; Component.onCompleted: to = 40 }
            Component.onCompleted: goal = 100
        }`);
        Waggle.step(0.25);
        compare([item.x, item.y], [25, 10]);
    }

    function test_aTweenTrailsAGoalThatMovesInEveryFrame() {
        const leader = build(`Item {
            id: leader
            property real follower
            Tween on follower { to: leader.x; duration: 0.1 }
        }`);
        Waggle.to(leader, { x: 600 }, linear({ duration: 2 }));
        Waggle.advance(1);
        verify(leader.follower > 270 && leader.follower < 300, leader.follower);
        verify(Waggle.settle());
        compare(leader.follower, 600);
    }

    function test_aLoopKeepsItsProgressUnderNewEnds() {
        const item = build(`Item {
            id: item
            property real start
            property real end: 100
            Tween on x { from: item.start; to: item.end; duration: 1; ease: "linear"; repeat: -1 }
            Tween on y { to: item.end; duration: 1; ease: "linear"; repeat: -1 }
        }`);
        item.start = 20;
        compare(item.x, 20);
        Waggle.step(0.5);
        item.end = 220;
        compare([item.x, item.y], [120, 110]);
        item.start = -20;
        Waggle.advance(0.75, 4);
        compare([item.x, item.y], [40, 55]);
    }

    function test_anEntranceTakesEndsThatArriveBeforeItsFirstFrame() {
        const item = build(`Item {
            id: item
            Tween on x { from: -item.width; to: item.height; duration: 1; ease: "linear" }
            Spring on y { from: -item.width; to: 0 }
        }`);
        item.width = 100;
        item.height = 20;
        compare([item.x, item.y], [-100, -100]);
        Waggle.step(0.5);
        compare(item.x, -40);
    }

    function test_aTargetAndAGoalMayChangeTogether_data() {
        const rows = inBothOrders("target: page.second ? b : a", "to: ({ x: page.second ? 200 : 100 })");
        return rows.map(row => ({ tag: "Tween { " + row.tag })).concat(rows.map(row => ({ tag: "Spring { " + row.tag })));
    }
    function test_aTargetAndAGoalMayChangeTogether(row) {
        const page = build(`Item { id: page; property bool second; Item { id: a } Item { id: b } ${row.tag}; running: true } }`);
        Waggle.advance(0.1);
        page.second = true;
        const left = page.children[0].x;
        verify(Waggle.settle());
        compare([page.children[0].x, page.children[1].x], [left, 200]);
    }

    function test_anyOptionThatChangesWithTheGoalHoldsForThatRun_data() {
        return inBothOrders("to: item.turned ? 350 : 0", "shortest: item.turned");
    }
    function test_anyOptionThatChangesWithTheGoalHoldsForThatRun(row) {
        const item = build(`Item {
            id: item
            property bool turned
            property alias turn: turn
            Tween on rotation { id: turn; duration: 1; ease: "linear"; ${row.tag} }
        }`);
        item.turn.started.connect(note("started"));
        item.turn.ended.connect(reason => log.push(reason));
        item.turned = true;
        Waggle.step(0.5);
        compare(item.rotation, -5);
        Waggle.step(0.5);
        compare(noted(), "started, completed");
    }

    function test_aLoopStartsAgainAfterJumpWhen() {
        const item = build(`Item {
            id: item
            property bool held
            property real goal: 100
            Tween on x { to: item.goal; repeat: -1; duration: 1; ease: "linear"; jumpWhen: item.held }
        }`);
        Waggle.step(0.5);
        item.held = true;
        item.goal = 200;
        compare([item.x, Waggle.tweens.size], [200, 0]);
        item.held = false;
        Waggle.step(0.25);
        compare(item.x, 50);
    }

    function test_itJumpsDuringADragAndAnimatesOnRelease_data() {
        return inBothOrders("to: item.held ? item.finger : 0", "jumpWhen: item.held")
            .concat([{ tag: "jumpWhen: item.held; to: jumpWhen ? item.finger : 0" }]);
    }
    function test_itJumpsDuringADragAndAnimatesOnRelease(row) {
        const item = build(`Item {
            id: item
            property bool held
            property real finger: 40
            Tween on x { duration: 1; ease: "linear"; ${row.tag} }
            Spring on y { ${row.tag} }
        }`);
        item.held = true;
        compare([item.x, item.y], [40, 40]);
        item.finger = 80;
        compare([item.x, item.y, Waggle.tweens.size], [80, 80, 0]);
        item.held = false;
        compare([item.x, item.y], [80, 80]);
        Waggle.step(0.25);
        compare(item.x, 60);
        item.held = true;
        compare([item.x, item.y, Waggle.tweens.size], [80, 80, 0]);
    }

    function test_aPlayersOwnClipsWinAndAreAddedToTheEngines() {
        const page = build(`Item { Repeater { model: [100, 200]; Item {
            id: cell
            required property int modelData
            function slide() { player.play("slide") }
            ClipPlayer { id: player; clips: ({ slide: { duration: 50, tracks: [{ prop: "x", keys: [{ t: 1, v: cell.modelData }] }] } }) }
        } } }`);
        page.children[0].slide();
        page.children[1].slide();
        verify(Waggle.settle());
        compare([page.children[0].x, page.children[1].x, Waggle.clips.has("slide")], [100, 200, true]);
    }

    function test_autoPlayAndClipsMayChangeTogether_data() {
        return inBothOrders("autoPlay: item.skin", `clips: ({ [item.skin]: { duration: 50, tracks: [{ prop: item.key, keys: [{ t: 0, v: 7 }] }] } })`);
    }
    function test_autoPlayAndClipsMayChangeTogether(row) {
        Waggle.clips.clear();
        const item = build(`Item { id: item; property string skin: "x"; property string key: skin; ClipPlayer { ${row.tag} } }`);
        item.skin = "y";
        Waggle.step(0.01);
        compare([item.x, item.y], [7, 7]);
    }

    function test_anAutoPlayThatStaysUnknownWarns() {
        const player = build("ClipPlayer { target: Item {} }");
        player.autoPlay = "nothing";
        ignoreWarning(/Scene.qml:2: unknown clip "nothing"/);
        Waggle.step(0.01);
        verify(!player.playing);
    }

    function test_aPlayerInANodeGoesAtTheNodesPace() {
        const node = build(`Node2D { timeScale: 0.5
            ClipPlayer { autoPlay: "go"; clips: ({ go: { duration: 1000, tracks: [{ prop: "x", keys: [{ t: 0, v: 0 }, { t: 1, v: 100 }] }] } }) }
        }`);
        Waggle.step(0.5);
        compare(node.x, 25);
    }
}
