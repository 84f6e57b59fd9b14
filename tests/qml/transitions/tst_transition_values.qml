import QtQuick
import Waggle

// What is written, for each type of property and each kind of curve.
TransitionCase {
    name: "TransitionValues"

    function test_has_the_defaults_of_a_property_animation() {
        const item = scene(`Item { property alias move: move; property alias spring: spring
            WaggleAnimation on x { id: move; to: 100 }
            WaggleSpring { id: spring } }`);
        compare([item.move.duration, item.move.easing.type, item.move.engine], [250, Easing.Linear, Waggle]);
        compare([item.spring.response, item.spring.bounce], [0.4, 0]);
        Waggle.step(0.05);
        near(item.x, 20);
    }

    function test_a_behavior_follows_a_binding_and_leaves_it_in_place() {
        const item = scene(`Item { property real goal; width: goal; scale: goal
            Behavior on width { WaggleAnimation { duration: 100 } }
            Behavior on scale { WaggleSpring {} } }`);
        item.goal = 40;
        letQtRun();
        compare([item.width, item.scale], [0, 0]);
        Waggle.step(0.0123);
        near(item.width, 4.92);
        rest();
        item.goal = 7;
        rest();
        compare([item.width, item.scale], [7, 7]);
    }

    function test_curves_data() {
        return [
            { tag: "name", curve: `ease: "cubicIn"`, share: 0.064 },
            { tag: "css", curve: `ease: "steps(4)"`, share: 0.25 },
            { tag: "function", curve: `ease: t => t * t`, share: 0.16 },
            { tag: "Qt's value", curve: `ease: Easing.InCubic`, share: 0.064 },
            { tag: "easing", curve: `easing.type: Easing.InCubic`, share: 0.064 },
            { tag: "both", curve: `ease: "quadIn"; easing.type: Easing.InCubic`, share: 0.16 },
            { tag: "empty", curve: `ease: ""; easing.type: Easing.InCubic`, share: 0.064 }
        ];
    }
    function test_curves(data) {
        const item = scene(`Item { WaggleAnimation on x { to: 1; duration: 100; ${data.curve} } }`);
        Waggle.step(0.04);
        near(item.x, data.share);
    }

    function test_changed_settings_apply_to_the_next_run() {
        const item = scene(`Item { id: item; property bool slow
            Behavior on x { WaggleAnimation { duration: item.slow ? 200 : 100; ease: item.slow ? "quadIn" : "linear" } } }`);
        item.x = 100;
        item.slow = true;
        Waggle.step(0.05);
        near(item.x, 50);
        rest();
        item.x = 200;
        Waggle.step(0.1);
        near(item.x, 125);
    }

    function test_a_wrong_setting_warns_once_with_its_line() {
        const item = scene(`Item {
            Behavior on x { WaggleAnimation { ease: "bakOut" } }
            Behavior on y { WaggleSpring { response: -1 } } }`);
        ignoreWarning(/Scene.qml:4.*did you mean "backOut"/);
        ignoreWarning(/Scene.qml:5.*response must be a positive time/);
        for (const goal of [10, 20]) {
            item.x = item.y = goal;
            rest();
            compare([item.x, item.y], [goal, goal]);
        }
    }

    function test_types_data() {
        return [
            { tag: "int", type: "int", from: "0", to: "-7", half: -4 },
            { tag: "size", type: "size", from: "Qt.size(0, 0)", to: "Qt.size(2, 4)", half: Qt.size(1, 2) },
            { tag: "rect", type: "rect", from: "Qt.rect(0, 0, 0, 0)", to: "Qt.rect(2, 4, 6, 8)", half: Qt.rect(1, 2, 3, 4) },
            { tag: "vector", type: "vector3d", from: "Qt.vector3d(0, 0, 0)", to: "Qt.vector3d(2, 4, 6)", half: Qt.vector3d(1, 2, 3) },
            { tag: "text", type: "string", from: "'a'", to: "'b'", half: "a" },
            { tag: "not a number", type: "real", from: "NaN", to: "3", half: NaN }
        ];
    }
    function test_types(data) {
        const item = scene(`Item { property ${data.type} value: ${data.from}; property ${data.type} sprung: ${data.from}
            readonly property ${data.type} goal: ${data.to}
            Behavior on value { WaggleAnimation { duration: 100 } }
            Behavior on sprung { WaggleSpring {} } }`);
        item.value = item.goal;
        item.sprung = item.goal;
        Waggle.step(0.05);
        compare(item.value, data.half);
        rest();
        compare(item.value, item.goal);
        compare(item.sprung, item.goal);
    }

    function test_a_quaternion_turns_as_an_angle_does_data() {
        return [
            { tag: "animation", type: `WaggleAnimation { duration: 300; ease: "backOut(3)" }` },
            { tag: "spring", type: "WaggleSpring { bounce: 0.4 }" }
        ];
    }
    function test_a_quaternion_turns_as_an_angle_does(data) {
        const item = scene(`Item { property real goal; property real angle: goal
            property quaternion attitude: Qt.quaternion(Math.cos(goal / 2), 0, Math.sin(goal / 2), 0)
            property vector3d position: Qt.vector3d(0, 0, goal)
            Behavior on angle { ${data.type} }
            Behavior on attitude { ${data.type} }
            Behavior on position { ${data.type} } }`);
        for (const goal of [2.5, 0.5, 1.5]) {
            item.goal = goal;
            frames(6);
            verify(item.angle !== goal);
            near(2 * Math.atan2(item.attitude.y, item.attitude.scalar), item.angle, 1e-5);
            near(item.position.z, item.angle, 1e-5);
        }
        rest();
        compare(item.attitude, Qt.quaternion(Math.cos(0.75), 0, Math.sin(0.75), 0));
    }

    function test_a_var_moves_as_the_number_in_it() {
        const item = scene(`Item { id: item; property var value: 0
            WaggleAnimation { target: item; property: "value"; to: 5; duration: 100; running: true } }`);
        Waggle.step(0.05);
        compare(item.value, 2.5);
    }

    function test_a_part_of_a_value_moves_alone() {
        const text = scene(`Text { font.letterSpacing: 0; font.bold: true
            Behavior on font.letterSpacing { WaggleAnimation { duration: 100 } } }`);
        text.font.letterSpacing = 8;
        Waggle.step(0.05);
        compare([text.font.letterSpacing, text.font.bold], [4, true]);
    }

    function test_with_no_property_a_transition_takes_all_that_can_move() {
        const box = scene(`Rectangle { id: box; color: "black"; property int count; property var any: 0
            Item { id: spared }
            Text { id: label; text: "old" }
            states: State { name: "on"
                PropertyChanges { target: box; x: 100; count: 10; any: 4; color: "white"; border.width: 3; clip: true }
                PropertyChanges { target: label; y: 20; text: "new" }
                PropertyChanges { target: spared; y: 20 } }
            transitions: Transition { WaggleAnimation { duration: 100; exclude: spared } } }`);
        const [spared, label] = [box.children[0], box.children[1]];
        box.state = "on";
        compare([box.clip, label.text, spared.y], [true, "new", 20]);
        Waggle.step(0.05);
        compare([box.x, box.count, box.any, box.border.width, label.y], [50, 5, 2, 2, 10]);
        near(box.color.g, 0.5, 1e-3);
        rest();
        compare([box.x, box.any, String(box.color)], [100, 4, "#ffffff"]);
    }

    function test_shortest_turns_angles_and_not_places_data() {
        return [{ tag: "degrees", shortest: "true", from: 350, to: 20, half: 365 },
                { tag: "a turn of its own", shortest: "100", from: 90, to: 10, half: 100 },
                { tag: "off", shortest: "false", from: 350, to: 20, half: 185 }];
    }
    function test_shortest_turns_angles_and_not_places(data) {
        const item = scene(`Item { id: item; rotation: ${data.from}
            states: State { name: "on"; PropertyChanges { target: item; rotation: ${data.to}; x: 300 } }
            transitions: Transition { WaggleAnimation { duration: 100; shortest: ${data.shortest} } } }`);
        item.state = "on";
        Waggle.step(0.05);
        compare([item.rotation, item.x], [data.half, 150]);
        rest();
        compare(item.rotation, data.to);
    }

    function test_a_spring_moves_as_the_engines_spring_does_through_interruptions() {
        const item = scene(`Item { property point spot
            Behavior on spot { WaggleSpring { response: "300ms"; bounce: 0.4 } } }`);
        const twin = scene("Item {}");
        const spring = Waggle.spring(twin, { x: 0, y: 0 }, { response: 0.3, bounce: 0.4 });
        for (const [x, y, time] of [[90, -40, 0.0317], [-20, 10, 0], [55, 5, 0.11], [0, 0, 0.2]]) {
            item.spot = Qt.point(x, y);
            spring.to({ x, y });
            Waggle.step(time);
            near(item.spot.x, twin.x);
            near(item.spot.y, twin.y);
        }
    }

    function test_a_spring_takes_over_the_speed_of_a_tween() {
        const item = scene(`Item { id: item
            states: State { name: "on"; PropertyChanges { target: item; x: 100 } }
            transitions: [Transition { to: "on"; WaggleAnimation { duration: 100 } },
                          Transition { to: ""; WaggleSpring {} }] }`);
        const twin = scene("Item { x: 50 }");
        item.state = "on";
        Waggle.step(0.05);
        item.state = "";
        Waggle.spring(twin, { x: 0 }, { velocity: 1000 });
        frames(3);
        near(item.x, twin.x, 1e-6);
    }

    function test_a_spring_starts_at_rest_after_a_jump() {
        const item = scene(`Item { id: item; property bool moves: true
            Behavior on x { enabled: item.moves; WaggleSpring {} }
            Behavior on y { WaggleSpring {} } }`);
        item.x = 900;
        frames(4);
        item.moves = false;
        item.x = 0;
        item.moves = true;
        item.x = item.y = 30;
        frames(4);
        near(item.x, item.y);
    }

    function test_a_goal_that_moves_on_every_frame_is_followed_data() {
        return [{ tag: "tween", type: "WaggleAnimation { duration: 100 }" }, { tag: "spring", type: "WaggleSpring {}" }];
    }
    function test_a_goal_that_moves_on_every_frame_is_followed(data) {
        const item = scene(`Item { property real goal; x: goal; Behavior on x { ${data.type} } }`);
        const twin = scene(`Item { Behavior on x { ${data.type} } }`);
        Waggle.to(item, { goal: 120 }, linear());
        for (let frame = 0; frame < 30; ++frame) {
            frames(1);
            twin.x = item.goal;
            near(item.x, twin.x, 1e-6);
        }
        verify(item.x > 40);
    }

    function test_overwrite_and_kill_pass_it_by() {
        const item = scene("Item { WaggleAnimation on x { to: 100; duration: 100 } }");
        const tween = Waggle.to(item, { x: 5 }, linear());
        Waggle.tweens.kill(item);
        verify(tween.cancelled);
        Waggle.step(0.05);
        near(item.x, 50);
    }

    function test_every_easing_type_moves_as_in_qt() {
        const item = build(`Item { id: item; property int type; property alias controller: controller
            AnimationController { id: controller; ParallelAnimation {
                NumberAnimation { target: item; property: "x"; from: 0; to: 1; easing.type: item.type }
                WaggleAnimation { target: item; property: "y"; from: 0; to: 1; easing.type: item.type } } } }`);
        for (let type = Easing.Linear; type <= Easing.OutInBounce; ++type) {
            item.type = type;
            item.controller.reload();
            for (const progress of [0.2, 0.7]) {
                item.controller.progress = progress;
                fuzzyCompare(item.y, item.x, 1e-9, `type ${type}`);
            }
            verify(item.x > 0);
        }
    }
}
