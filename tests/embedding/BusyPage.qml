import QtQuick
import Waggle

// One of every declared type, all in motion, and scripts that start more.
WorldView {
    id: page

    // Has act(), which every script callback calls, and opened() and closed() for each run.
    property QtObject host
    property var recent: []
    property Component lottiePart

    function hook() {
        const host = page.host;
        return () => host?.act();
    }

    function hooks(options) {
        return Object.assign(options, { onStart: hook(), onUpdate: hook(), onComplete: hook() });
    }

    // Does one of many things, according to the number.
    function stir(dice) {
        const game = engine, host = page.host, act = hook(), recent = page.recent;
        const roll = sides => (dice = dice * 48271 % 2147483647) % sides;
        const target = [bee, door, box, { x: 0, y: 0 }, [bee, box], bee?.attrs][roll(6)];
        const time = roll(4) * 0.06;
        const keep = handle => recent[roll(6)] = handle;
        const options = hooks({ duration: time, stagger: time, repeat: roll(3) - 1, immediate: true });
        const deeds = [
            () => keep(game.from(target, { x: 9 }, options)),
            () => keep(game.to(target, { y: () => (act(), 9) }, { duration: time, ease: t => (act(), t) })),
            () => keep(game.spring(target, { x: roll(99) }, hooks({}))),
            () => keep(game.timeline(hooks({})).to(target, { x: 5 }).call(act).set(target, { y: 1 }).start()),
            () => keep(game.timeline(hooks({ repeat: roll(2), yoyo: true, repeatDelay: time, onRepeat: act }))
                .to(target, { x: [0, 5, 2] }, hooks({ nest: true, duration: time, repeat: roll(3), yoyo: true, onRepeat: act, onFinished: act }))
                .add(game.timeline(hooks({ repeat: 1 })).call(act, { backward: true }).from(target, { x: 1 }, time), { at: "<", nest: true })
                .start()),
            () => keep(game.every(time, act, { owner: page })),
            () => game.after(time, act),
            () => recent[roll(6)]?.[["start", "pause", "resume", "cancel", "complete", "reverse", "play"][roll(7)]]?.(),
            () => game.tweens.kill(target),
            () => bee?.send("sting"),
            () => sparks?.burst(roll(9)),
            () => figure?.send("wave"),
            () => gait && (gait.value = roll(9) / 4),
            () => upper?.seek(roll(200)),
            () => bee?.sprite.seek(roll(400)),
            () => bee?.play("run", { backward: true }),
            () => icons?.item?.stir(roll(4)),
            () => game.playEffect({ parent: door, sheet: "qrc:/effects.aseprite", animation: "puff" }),
            () => level?.setTile("props", roll(99), roll(99), roll(9)),
            () => game.to(Waggle, { timeScale: 1 }, { duration: time, owner: box?.Keys }),
            () => bee && (bee.attrs.kept = recent[roll(6)]),
            () => door?.playClip("openDoor", { restart: true, onEnd: act }),
            () => tile && (tile.parent = roll(2) ? box : page),
            () => tile && (tile.width = roll(30)),
            () => tile && (tile.visible = !tile.visible),
            () => detail && (detail.active = !detail.active),
            () => toast?.show("Hello " + roll(3)),
            () => {
                const sprite = game.createAnimatedSprite(null, { animations: { a: { frames: [0, 1], fps: 20 } } });
                const graph = game.createAnimator(sprite).add("a", { onEnter: act, onExit: act, exitTo: "a", loop: false });
                const node = game.createNode({ parent: door, animator: graph }).on("go", act);
                graph.start();
                node.send("go");
            },
            () => {
                const tween = game.tween({ target: { x: 0 }, to: { x: 1 }, duration: time, onUpdate: act,
                                           onFinished: () => host?.closed() });
                host?.opened();
                tween.start().update(time / 2).complete();
            }
        ];
        deeds[roll(deeds.length)]();
    }

    function removeRows() {
        rows?.clear();
    }

    width: 160
    height: 120

    TileMap2D { source: "qrc:/meadow.tmx" }

    Sprite2D {
        id: bee

        source: "qrc:/bee.aseprite"
        flipX: flight.velocity < 0

        Spring on x { id: flight; from: 0; to: 100 }
        StateGraph {
            Pose { name: "idle" }
            Pose { name: "run"; when: flight.running; Span { frames: [0, 1] } }
            Pose { name: "attack"; trigger: "sting"; loop: false; lock: true; priority: 1; Span { frames: [1] } }
        }
        Label2D { Text { text: "Bee" } }
        Rect2D { attach: "sting"; placeBy: Node2D.Origin; width: 2; height: 2 }
    }

    Node2D {
        id: figure

        Sprite2D { objectName: "arm"; source: "qrc:/beetle.json"; frameName: "feeler" }
        Mixer {
            clips: ({ run: { duration: 70, loop: true, events: [{ at: 0.5, name: "wave" }],
                             tracks: [{ target: "arm", prop: "x", keys: [{ t: 0, v: 0 }, { t: 1, v: 9 }] }] },
                      pulse: { duration: 90,
                               tracks: [{ target: "arm", prop: "angle", keys: [{ t: 0, v: 3 }, { t: 1, v: -3 }] },
                                        { target: "arm", prop: "visible", keys: [{ t: 0, v: false }] }] } })

            MixLayer { BlendSpace { id: gait; clips: ({ run: 0, pulse: 2 }) } Span { progress: [0.1, 0.5] } }
            MixLayer {
                id: upper

                mask: ["arm"]

                StateGraph {
                    Pose { name: "free"; clip: ""; blend: 0.05 }
                    Pose { name: "pulse"; trigger: "wave"; blend: 0.05; Span { progress: [0, 1] } }
                }
            }
        }
    }

    Loader { id: icons; sourceComponent: page.lottiePart }

    Node2D {
        id: door

        Tween on y { from: 0; to: 50; duration: 0.1; repeat: -1; yoyo: true }
        Instantiator { model: 2; Sprite2D { source: "qrc:/wasp.aseprite" } }
    }

    Camera2D { target: bee }

    Node2D {
        ySort: true

        TileMap2D { id: level; source: "qrc:/meadow.tmx"; layers: ["props"] }
        Emitter2D { id: sparks; rate: 30; life: 0.1; composite: Node2D.Add }
        Emitter2D { source: "qrc:/effects.aseprite"; Component.onCompleted: burst(3) }
        Rect2D { width: 9; height: 9; radius: 3; border.width: 1; Text2D { text: sparks ? sparks.count : "" } }
    }

    WorldView { width: 32; height: 22; viewMask: 1; camera: Camera2D { target: door; zoom: 0.5 } }

    Rectangle {
        id: box

        width: 8
        height: 8

        Tween on opacity { from: 0; to: 1; duration: 0.2 }
        TweenTimeline {
            running: true
            repeat: -1

            Tween { to: ({ rotation: box.opacity }); duration: 0.05; repeat: 1; yoyo: true }
            Cue { backward: true }
            TweenTimeline { at: "<"; Spring { from: ({ y: 3 }); response: 0.05 } Cue {} }
        }
        ClipPlayer { source: "qrc:/hive.clips.json"; autoPlay: "pulse"
            clips: ({ pulse: { duration: 90, loop: "loop", events: [{ at: 0.5, name: "beat" }],
                               tracks: [{ prop: "scale", keys: [{ t: 0, v: 1 }, { t: 1, v: 2 }] }] } })
            Span { progress: [0.2, 0.6] }
        }
    }

    Item {
        id: tile

        x: door ? door.y : 0
        width: 10
        height: 10

        LayoutMotion { key: "run" }
        Item { anchors.right: parent.right; width: 4; height: 4; LayoutMotion { key: "pulse" } }
    }

    Loader {
        id: detail

        sourceComponent: Item { width: 50; height: 50; LayoutMotion { key: "run" } }
    }

    // A removed row's objects have no context, and can still be changed until they are deleted.
    Repeater {
        model: ListModel { id: rows; ListElement { file: "qrc:/wasp.aseprite" } }

        SpriteItem {
            id: row

            required property string file

            source: file

            Tween on x { from: 0; to: 9; duration: 0.1; repeat: -1 }
            Spring on y { to: row.x }
            LayoutMotion { key: "run" }
            ClipPlayer { source: "qrc:/hive.clips.json" }
            Sprite2D { source: row.file }
            TileMap2D { source: "" }
        }
    }

    SpriteItem { source: "qrc:/bee.aseprite" }
    HudBar { value: box.opacity }
    HudCounter { value: bee ? Math.round(bee.x) : 0 }
    HudToast { id: toast }
}
