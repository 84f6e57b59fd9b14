import QtQuick
import QtQuick.Controls.Basic
import Waggle

// The Qt types that run Transitions of their own.
TransitionCase {
    name: "TransitionHosts"

    // Three cells of 40 pixels, in one column.
    function view(type, transitions) {
        const made = scene(`${type} { id: view; width: 40; height: 300; property var cells: ({}); property int deaths
            ${type === "GridView" ? "cellWidth: 40; cellHeight: 40" : ""}
            model: ListModel { ListElement { name: "a" } ListElement { name: "b" } ListElement { name: "c" } }
            delegate: Item { id: cell; required property string name; width: 40; height: 40
                Behavior on scale { WaggleAnimation { duration: 100 } }
                Component.onCompleted: view.cells[name] = cell
                Component.onDestruction: ++view.deaths }
            ${transitions} }`);
        made.forceLayout();
        return made;
    }

    function views() {
        return [{ tag: "ListView" }, { tag: "GridView" }];
    }

    function test_a_view_adds_and_displaces_data() { return views(); }
    function test_a_view_adds_and_displaces(data) {
        const list = view(data.tag, `
            add: Transition { WaggleAnimation { property: "opacity"; from: 0; to: 1; duration: 100 } }
            displaced: Transition { WaggleAnimation { properties: "x,y"; duration: 100 } }`);
        list.model.insert(1, { name: "new" });
        list.forceLayout();
        letQtRun();
        const cells = list.cells;
        compare([cells.new.opacity, cells.b.y, cells.c.y], [0, 40, 80]);
        Waggle.step(0.025);
        compare([cells.new.opacity, cells.a.y, cells.b.y, cells.c.y], [0.25, 0, 50, 90]);
        rest();
        compare([cells.new.opacity, cells.b.y, cells.c.y], [1, 80, 120]);
        verify(!list.displaced.running);
    }

    function test_a_removed_delegate_lives_until_its_transition_ends_data() {
        return [{ tag: "list, played", type: "ListView", end: () => Waggle.step(0.05) },
                { tag: "grid, played", type: "GridView", end: () => Waggle.step(0.05) },
                { tag: "cleared", type: "ListView", end: () => Waggle.tweens.clear() }];
    }
    function test_a_removed_delegate_lives_until_its_transition_ends(data) {
        const list = view(data.type, `remove: Transition { WaggleAnimation { property: "opacity"; to: 0; duration: 100 } }`);
        const leaving = list.cells.b;
        list.model.remove(1);
        list.forceLayout();
        letQtRun();
        leaving.scale = 3;
        Waggle.step(0.05);
        compare([leaving.opacity, leaving.scale, list.deaths], [0.5, 2, 0]);
        data.end();
        tryCompare(list, "deaths", 1);
        compare(Waggle.tweens.size, 0);
    }

    function test_each_delegate_keeps_its_own_velocity_data() { return views(); }
    function test_each_delegate_keeps_its_own_velocity(data) {
        const list = view(data.tag, `move: Transition { WaggleSpring { bounce: 0.3 } }
                                     displaced: Transition { WaggleSpring { bounce: 0.3 } }`);
        const twins = { a: { y: 0 }, b: { y: 40 }, c: { y: 80 } };
        const springs = {};
        for (const name in twins)
            springs[name] = Waggle.spring(twins[name], { y: twins[name].y }, { bounce: 0.3 });
        for (let round = 0; round < 3; ++round) {
            list.model.move(0, 2, 1);
            list.forceLayout();
            for (let row = 0; row < 3; ++row)
                springs[list.model.get(row).name].to(40 * row);
            frames(4);
            for (const name in twins)
                near(list.cells[name].y, twins[name].y, 1e-6);
        }
    }

    function test_a_stagger_reads_each_delegates_index() {
        const list = view("ListView", `populate: Transition { id: entry; SequentialAnimation {
            PropertyAction { property: "z"; value: 0 }
            PauseAnimation { duration: Math.max(entry.ViewTransition.index, 0) * 40 }
            WaggleAnimation { property: "z"; to: 100; duration: 100 } } }`);
        tryCompare(list.populate, "running", true);
        Waggle.step(0.06);
        compare([list.cells.a.z, list.cells.b.z, list.cells.c.z], [60, 20, 0]);
    }

    function test_a_view_may_die_in_a_transition() {
        const list = view("ListView", "displaced: Transition { WaggleSpring {} }");
        list.model.remove(0);
        list.forceLayout();
        frames(2);
        compare(Waggle.tweens.size, 2);
        list.destroy();
        tryCompare(Waggle.tweens, "size", 0);
    }

    function test_a_positioner_adds_and_moves_data() {
        return [{ tag: "Column", axis: "y" }, { tag: "Row", axis: "x" },
                { tag: "Grid", axis: "x" }, { tag: "Flow", axis: "x" }];
    }
    function test_a_positioner_adds_and_moves(data) {
        const box = scene(`${data.tag} { width: 200
            Item { width: 40; height: 40; visible: false }
            Item { width: 40; height: 40 }
            add: Transition { WaggleAnimation { property: "scale"; from: 0; to: 1; duration: 100 } }
            move: Transition { WaggleAnimation { duration: 100 } } }`);
        const [first, second] = [box.children[0], box.children[1]];
        rest();
        first.visible = true;
        box.forceLayout();
        letQtRun();
        Waggle.step(0.025);
        compare([first.scale, second[data.axis]], [0.25, 10]);
        rest();
        compare([first.scale, second[data.axis]], [1, 40]);
    }

    function stack() {
        const slide = (from, to) => `Transition { WaggleAnimation { property: "x"; from: ${from}; to: ${to}; duration: 100 } }`;
        return scene(`StackView { width: 200; height: 200; initialItem: page
            property Component page: Item {}
            pushEnter: ${slide(200, 0)}
            pushExit: ${slide(0, -200)}
            popEnter: ${slide(-200, 0)}
            popExit: ${slide(0, 200)} }`);
    }

    function test_a_page_stays_in_view_for_all_of_a_slow_slide() {
        const pages = stack();
        const old = pages.currentItem;
        const next = pages.push(pages.page);
        Waggle.timeScale = 0.1;
        letQtRun();
        Waggle.step(0.75);
        compare([old.x, next.x, old.visible, pages.busy], [-150, 50, true, true]);
        rest();
        compare([next.x, old.visible, pages.busy, next.StackView.status], [0, false, false, StackView.Active]);
    }

    function test_an_immediate_push_needs_no_frame() {
        const pages = stack();
        const next = pages.push(pages.page, {}, StackView.Immediate);
        compare([next.x, pages.busy, Waggle.tweens.size], [0, false, 0]);
    }

    function test_a_pop_may_interrupt_a_push() {
        const pages = stack();
        const old = pages.currentItem;
        pages.push(pages.page);
        Waggle.step(0.05);
        pages.pop();
        rest();
        compare([pages.depth, pages.busy, old.x, old.visible], [1, false, 0, true]);
    }

    function popup() {
        const made = scene(`Item { property alias popup: popup
            Popup { id: popup; width: 50; height: 50
                enter: Transition { WaggleAnimation { property: "opacity"; from: 0; to: 1; duration: 100 } }
                exit: Transition { WaggleSpring { property: "scale"; to: 0 } } } }`).popup;
        made.closed.connect(note("closed"));
        return made;
    }

    function test_a_popup_opens_and_closes_by_the_engines_clock() {
        const box = popup();
        box.open();
        letQtRun();
        Waggle.step(0.05);
        compare([box.visible, box.opened, box.opacity], [true, false, 0.5]);
        Waggle.step(0.05);
        verify(box.opened);
        box.close();
        Waggle.step(0.1);
        verify(box.visible && box.scale > 0 && box.scale < 1);
        rest();
        compare([box.visible, noted()], [false, "closed"]);
    }

    function test_a_popup_does_not_wait_for_ever_data() {
        return [{ tag: "reduced motion", end: () => { Waggle.reducedMotion = true; frames(1); } },
                { tag: "clear", end: () => Waggle.tweens.clear() }];
    }
    function test_a_popup_does_not_wait_for_ever(data) {
        const box = popup();
        box.open();
        frames(2);
        box.close();
        data.end();
        compare([box.visible, noted()], [false, "closed"]);
    }
}
