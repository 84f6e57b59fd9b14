import QtQuick
import QtQuick.Layouts
import Waggle

// Which script values count as which objects, and how long they live.
WaggleCase {
    id: suite

    property int freed

    function collect() {
        for (let i = 0; i < 4; ++i) {
            game.step(0.01);
            gc();
            wait(1);
        }
    }

    function test_aSingletonOrAnAttachedObjectIsOneTargetAndMayBeAnOwner() {
        const cell = build("Item {}");
        for (const [name, key] of [[() => Waggle, "timeScale"], [() => cell.Layout, "preferredWidth"]]) {
            game.to(name(), { [key]: 5 }, { onFinished: reason => log.push(reason) });
            game.to([name()], { [key]: 1 }, { owner: name(), onFinished: reason => log.push(reason) });
            game.tweens.kill(name());
            compare(noted(), "overwritten, cancelled");
        }
    }

    function test_aPathIntoAScriptObjectOverwritesThatObjectsTween() {
        const node = game.createNode({ attrs: { glow: 0 } }), outer = { inner: { v: 0 } };
        for (const [target, path, leaf, key] of [[node, "attrs.glow", node.attrs, "glow"], [outer, "inner.v", outer.inner, "v"]]) {
            game.to(target, { [path]: 9 }, { onFinished: reason => log.push(reason) });
            game.to(leaf, { [key]: 1 });
            compare(noted(), "overwritten");
        }
    }

    function test_attrsHaveAnyNamesAndOnlyThose() {
        const attrs = game.createNode({ attrs: { destroyed: true } }).attrs;
        attrs.keys = 3;
        attrs.objectName = 4;
        compare(JSON.stringify(attrs), '{"destroyed":true,"keys":3,"objectName":4}');
        delete attrs.keys;
        compare([Object.keys(attrs).join(), "keys" in attrs], ["destroyed,objectName", false]);
    }

    function test_aBindingFollowsOnlyTheAttrsThatItReads() {
        const node = build(`Node2D { property var runs: []; x: (runs.push(1), attrs.hp ?? -1) }`);
        compare(node.x, -1);
        node.attrs.hp = 4;
        compare(node.x, 4);
        game.to(node, { "attrs.hp": 8 }, linear());
        game.step(0.5);
        compare(node.x, 6);
        const runs = node.runs.length;
        node.attrs.gold = 1;
        compare(node.runs.length, runs);
    }

    function test_attrsHoldACopyOfAColour() {
        const box = build(`Rectangle { color: "red" }`), node = game.createNode();
        node.attrs.was = box.color;
        box.color = "blue";
        compare(String(node.attrs.was), "#ff0000");
    }

    function test_attrsKeepWhatTheyHoldAlive() {
        const node = build("Node2D {}");
        (() => { node.attrs.follow = game.spring(node, { x: 10 }); })();
        verify(game.settle());
        collect();
        node.attrs.follow.to(30);
        verify(game.settle());
        compare(node.x, 30);
    }

    function test_aRemovedNodeIsFreedThoughItsAttrsReferToIt() {
        freed = 0;
        for (let i = 0; i < 20; ++i) {
            (() => {
                const node = game.createNode();
                node.attrs.body = { node, witness: witness.createObject(null) };
                node.remove();
            })();
        }
        collect();
        verify(freed >= 18, freed);
    }

    function test_aDeletedObjectInAListReadsAsNull_data() {
        return [{ tag: "Node2D {}" }, { tag: "Pose {}" }, { tag: "ClipPlayer {}" }];
    }
    function test_aDeletedObjectInAListReadsAsNull(row) {
        const holder = build(row.tag), part = witness.createObject(null);
        holder.data.push(part);
        part.destroy();
        wait(0);
        compare([holder.data.length, holder.data[0]], [1, null]);
    }

    function test_theCallbacksOfAClosedPageDoNotWarnOfItsNames() {
        const loader = build(`Loader { sourceComponent: Item {
            id: card
            Component.onCompleted: {
                Waggle.to(card, { x: 9 }, { onFinished: () => card.y = 1 }).then(() => card.y = 2);
                Waggle.timeline().to(card, { z: 1 }).call(() => card.y = 3).start();
            }
        } }`);
        loader.active = false;
        wait(0);
        verify(Waggle.settle());
        wait(0);
    }

    function test_aMistakeInACallbackOfAnOpenPageWarns() {
        ignoreWarning(/Scene.qml:2: a callback threw: ReferenceError: crad is not defined/);
        build(`Item { id: card; Component.onCompleted: Waggle.to(card, { x: 9 }, { onFinished: () => crad.y = 1 }) }`);
        verify(Waggle.settle());
    }

    name: "ScriptObjects"

    Component {
        id: witness

        QtObject { Component.onDestruction: ++suite.freed }
    }
}
