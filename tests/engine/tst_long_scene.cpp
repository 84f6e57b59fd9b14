#include "engine_suite.h"

#include <random>

/// An FNV-1a hash of numbers that are rounded to a millionth.
class StateHash
{
public:
    void add(double value)
    {
        // The odd offset keeps round numbers, such as 1/128, away from the point at which rounding flips.
        const auto rounded = quint64(qint64(std::floor(value * 1e6 + 0.4371)));
        for (int shift = 0; shift < 64; shift += 8)
            m_value = (m_value ^ ((rounded >> shift) & 0xff)) * 0x100000001b3;
    }
    void add(std::initializer_list<double> values)
    {
        for (const double value : values)
            add(value);
    }
    void add(const QRectF &rect) { add({rect.x(), rect.y(), rect.width(), rect.height()}); }
    void add(const QString &text)
    {
        for (const QChar letter : text + '\n')
            add(letter.unicode());
    }

    QString text() const { return QString::number(m_value, 16); }

private:
    quint64 m_value = 0xcbf29ce484222325;
};

/// Plays a minute of a busy, seeded scene, and compares hashes of its state with recorded ones. A change that
/// is meant only to be quicker or tidier must leave them all as they are. Each kind of player has nodes and a
/// hash of its own, so that a failure says where to look.
class LongSceneTest : public EngineSuite
{
    Q_OBJECT

    enum Kind { Tweens, Springs, Timelines, Clips, Sprites, Animators, Machines, KindCount };
    static constexpr int nodesOfAKind = 12;

    // The standard fixes the generator's numbers, but not those of its distributions. Calls of these stand in
    // statements of their own or between braces, where the order of evaluation is fixed too.
    int below(int count) { return int(random() % quint32(count)); }
    double between(double low, double high) { return low + (high - low) * (double(random()) / 0x1p32); }
    Seconds lasting(double low, double high) { return Seconds(between(low, high)); }
    const char *oneOf(std::initializer_list<const char *> names)
    {
        return names.begin()[below(int(names.size()))];
    }
    Ease anyEase() { return oneOf({"linear", "quadOut", "cubicInOut", "backOut", "bounceOut", "sineIn"}); }
    Properties anyPlace() { return {{"x", between(-300, 900)}, {"y", between(-200, 700)}}; }
    Node2D *anyNode() { return nodes[below(int(nodes.size()))]; }

    static SpriteSheet makeSheet()
    {
        QImage page(96, 24, QImage::Format_ARGB32_Premultiplied);
        page.fill(Qt::red);
        SheetContents contents{.pages = {page}};
        for (int i = 0; i < 6; ++i) {
            const QSize size(16, i < 4 ? 16 : 24);
            contents.frames.append({.source = {QPoint(16 * i, 0), size}, .size = size});
        }
        contents.frames[4].pivot = contents.frames[5].pivot = QPointF(0.25, 1);
        contents.animations = {
            {.name = "idle", .frames = {0, 1}, .fps = 3, .loop = true},
            {.name = "walk", .frames = {0, 1, 2, 3}, .fps = 11, .loop = true, .events = {{2, "step"}}},
            {.name = "strike", .frames = {4, 5, 4}, .fps = 7, .events = {{1, "hit"}}}};
        contents.slices = {{.name = "hand", .keys = {{0, {2, 3, 4, 5}}, {3, {9, 1, 5, 2}}}}};
        return *SpriteSheet::create(contents);
    }

    void defineClips()
    {
        define("idle",
               {.duration = 1.3s,
                .loop = Loop::PingPong,
                .tracks = {PropertyTrack{"scaleY", {{0, 1.0}, {1, 1.3, "sineInOut"}}}, ramp("glow", 0, 9)}});
        define("walk", {.duration = 0.7s,
                        .loop = Loop::Repeat,
                        .tracks = {PropertyTrack{"x", {{0, 5.0}, {0.3, 90.0, "quadOut"}, {1, 5.0}}},
                                   PropertyTrack{"y", {{0.1, 40.0}, {0.6, -7.0, "backIn"}, {0.9, 40.0}}}},
                        .events = {{0, "step"}, {0.5, "step"}}});
        define("strike",
               {.duration = 0.45s,
                .tracks = {ramp("rotation", 0, 2.5), ramp("x", 30, 200), ramp("alpha", 0.2, 1), FrameTrack{}},
                .events = {{0.4, "hit"}, {1, "done"}}});
    }

    Node2D *makeNode(int index)
    {
        const auto kind = Kind(index / nodesOfAKind);
        Node2D *made = engine->createNode(
            {.x = between(0, 600), .y = between(0, 400), .z = double(below(3)), .sheet = sheet});
        made->setObjectName(QString::number(index));
        for (const char *event : {"step", "hit", "done", "clipEnd", "stateEnter", "stateExit"})
            made->on(event, [this, index](const NodeEvent &heard) { record(index, heard.name); });
        if (index % 4 == 1)
            connect(made, &Node2D::yChanged, this, [this, made] { listeners.add(made->y()); });
        if (index % 6 == 2)
            connect(made, &Node2D::worldPositionChanged, this, [this, index] { toldOfMove[index] = true; });

        const auto isHurried = [this, index] { return (frame / 40 + index) % 3 == 0; };
        const auto isCalm = [isHurried] { return !isHurried(); };
        if (kind == Animators) {
            Animator *graph = engine->createAnimator(made->sprite(), made);
            graph->add("idle")
                .add("walk", {.speed = 1.4})
                .add("strike", {.loop = Loop::Once, .lock = true, .exitTo = "idle"});
            graph->when("idle", "walk", isHurried).when("walk", "idle", isCalm, {.atEnd = true});
            made->setAnimator(&graph->onEvent("*", "strike", "attack").start());
        } else if (kind == Machines) {
            made->stateMachine({.states = {{"rest", {.clip = "idle", .blend = 0.2s}},
                                           {"go", {.clip = "walk"}},
                                           {"fight", {.clip = "strike", .lock = true, .exitTo = "rest"}}},
                                .transitions = {{"rest", "go", {}, isHurried, {.blend = 0.15s}},
                                                {"go", "rest", {}, isCalm},
                                                {"*", "fight", "attack"}}});
        }
        return made;
    }

    void record(int index, const QString &event)
    {
        events.add(QString("%1 %2 %3").arg(frame).arg(index).arg(event));
    }

    void startTween(int index)
    {
        Properties goals = anyPlace();
        if (below(3) == 0)
            goals.insert(
                goals.end(),
                {{"angle", between(-4, 4)}, {"alpha", between(0.1, 1)}, {"scaleX", between(0.5, 2)}});
        const TweenOptions options{
            .duration = lasting(0.2, 3),
            .ease = anyEase(),
            .delay = Seconds(below(3) * 0.13),
            .repeat = below(3),
            .yoyo = below(2) == 0,
            .arc = below(5) == 0 ? 40.0 : 0.0,
            .unscaled = below(8) == 0,
            .timing = below(2) == 0 ? Timing::Exact : Timing::Soft,
            .onFinished = [this, index](EndReason reason) { record(index, QString::number(int(reason))); }};
        engine->to(nodes[index], goals, options);
        engine->to(box.get(), {{"x", between(0, 99)}, {"point", QPointF{between(0, 9), between(0, 9)}}});
    }

    void startTimeline(int index)
    {
        Node2D *target = nodes[index];
        engine->tweens().kill(target);
        const Timeline timeline = engine->timeline({.repeat = below(3), .yoyo = below(2) == 0});
        for (const char *at : {"+=0", "-=0.1", "+=0.2"}) {
            const Properties goals = anyPlace();
            timeline.to(target, goals, {.duration = lasting(0.2, 0.9), .ease = anyEase()}, at);
            timeline.call([this, index] { record(index, "call"); });
        }
        timeline.from(target, {{"flash", 1}, {"width", 50}}, {}, "<")
            .set(target, {{"radius", between(1, 9)}})
            .start();
    }

    void startSomething(int index)
    {
        Node2D *target = nodes[index];
        switch (index / nodesOfAKind) {
        case Tweens:
            return startTween(index);
        case Timelines:
            return startTimeline(index);
        case Springs: {
            const Properties goals = anyPlace();
            engine->spring(target, goals, {.response = lasting(0.2, 1.5), .bounce = between(-0.5, 0.7)});
            return;
        }
        case Clips: {
            target->setClipSpeed(between(0.5, 2));
            const Seconds blend(below(2) * 0.25);
            target->playClip(oneOf({"idle", "walk", "strike"}), {.blend = blend});
            return;
        }
        case Sprites:
            target->sprite()->setSpeed(between(0.3, 3));
            target->sprite()->setFlipX(below(2) == 0);
            target->sprite()->play(oneOf({"idle", "walk", "strike"}));
            return;
        default:
            return target->send("attack");
        }
    }

    /// Parents come from the last third of the nodes, which are never removed.
    void changeTheScene()
    {
        const int third = int(nodes.size()) / 3;
        const int index = below(2 * third);
        Node2D *target = nodes[index];
        switch (below(10)) {
        case 0:
            return target->setParentNode(below(4) == 0 ? nullptr : nodes[2 * third + below(third)]);
        case 1:
            return nodes[2 * third + below(third - 4)]->setParentNode(nodes[nodes.size() - 1 - below(4)]);
        case 2:
            return target->setZ(between(-1, 4));
        case 3:
            return target->setVisible(below(4) != 0);
        case 4:
            return target->setTimeScale(between(0.2, 2));
        case 5:
            return target->setOrigin({between(0, 1), between(0, 1)});
        case 6:
            return target->setUnscaled(below(4) == 0);
        case 7:
            return target->setHeight(below(4) == 0 ? 0 : between(1, 400));
        case 8:
            return target->setScaleY(between(-2, 2));
        default:
            target->remove();
            nodes[index] = makeNode(index);
        }
    }

    void changeTimeOrCamera()
    {
        engine->setPaused(below(8) == 0);
        switch (below(6)) {
        case 0:
            return engine->setTimeScale(between(0.5, 1.6));
        case 1:
            return engine->hitStop(lasting(0, 0.2));
        case 2:
            camera->follow(anyNode());
            return;
        case 3:
            camera->shake(between(2, 9));
            return;
        case 4:
            camera->snap();
            return;
        default:
            engine->to(camera, {{"zoom", between(0.5, 3)}});
        }
    }

    void hashTheState()
    {
        for (int index = 0; index < nodes.size(); ++index) {
            const Node2D &each = *nodes[index];
            StateHash &hash = players[index / nodesOfAKind];
            hash.add({each.x(), each.y(), each.width(), each.height(), each.angle(), each.scaleX(),
                      each.scaleY(), each.alpha(), each.flash(), each.radius(), each.attr("glow").toDouble(),
                      each.clipProgress(), each.stateTime().count(), double(each.sprite()->frame())});
            hash.add(each.sprite()->clip() + each.state()
                     + (each.animator() ? each.animator()->current() : ""));
            tree.add({each.worldX(), each.worldY(), double(std::exchange(toldOfMove[index], false))});
            tree.add(each.worldBounds());
            tree.add(each.slice("hand"));
        }
        players[Tweens].add({box->x, box->point.x(), box->point.y()});
        view.add({camera->x(), camera->y(), camera->zoom()});
        view.add(camera->viewBounds());
    }

    void hashQueries()
    {
        const QRectF area{between(-400, 900), between(-300, 700), between(-200, 500), between(0, 500)};
        for (const QRectF &rect :
             {area, anyNode()->worldBounds().adjusted(-1, -1, 1, 1), camera->viewBounds()}) {
            for (const Node2D *found : engine->world().nodesIn(rect))
                queries.add(found->objectName());
        }
        const Node2D *picked = engine->world().nodeAt(anyNode()->worldBounds().center() + QPointF(0.3, 0.2));
        queries.add(picked ? picked->objectName() : QString());
    }

    std::mt19937 random{20};
    SpriteSheet sheet = makeSheet();
    QList<Node2D *> nodes;
    Camera *camera = nullptr;
    int frame = 0;
    std::array<bool, size_t(KindCount) * nodesOfAKind> toldOfMove{};
    std::array<StateHash, KindCount> players;
    StateHash tree, view, queries, events, listeners;

private Q_SLOTS:
    void aSeededSceneGoesThroughTheRecordedStates()
    {
        defineClips();
        for (int index = 0; index < KindCount * nodesOfAKind; ++index)
            nodes.append(makeNode(index));
        camera = engine->createCamera({400, 300});
        engine->setCamera(camera);
        camera->setBounds(QRectF(-500, -400, 1800, 1400)).follow(nodes.first()).setDeadZone({60, 40});
        camera->setLookAhead(30);

        for (frame = 0; frame < 3000; ++frame) {
            startSomething(below(int(nodes.size())));
            if (frame % 5 == 0)
                changeTheScene();
            if (frame % 30 == 0)
                changeTimeOrCamera();
            step(below(100) == 0 ? 0.4 : between(0.004, 0.03));
            if (frame % 3 == 0)
                hashQueries();
            if (frame % 29 == 0)
                hashTheState();
        }

        QStringList hashes;
        const auto note = [&](const char *name, const StateHash &hash) {
            hashes.append(name + (' ' + hash.text()));
        };
        const char *kinds[] = {"tweens", "springs", "timelines", "clips", "sprites", "animators", "machines"};
        for (int kind = 0; kind < KindCount; ++kind)
            note(kinds[kind], players[kind]);
        note("tree", tree);
        note("camera", view);
        note("queries", queries);
        note("events", events);
        note("listeners", listeners);
        engine.reset(); // Its tweens report their end to this object.

        const QStringList recorded{
            "tweens 6e9321abba6f6e4e",   "springs c3e51039badf2185", "timelines 24ec3a6dc4d7c7a3",
            "clips 57aed36a6d650f9f",    "sprites 1416f9c244878231", "animators b68df00317f3d949",
            "machines 826d248a3edf58f7", "tree df23595b092874a",     "camera 2c6c1f22955ec806",
            "queries 973863dc071a6f58",  "events 85ca3ebafd017da",   "listeners 3c581657e2bc5ab9"};
        for (const QString &hash : std::as_const(hashes)) {
            if (!recorded.contains(hash))
                qInfo().noquote() << "not as recorded:" << hash;
        }
        QCOMPARE(hashes, recorded);
    }
};

WAGGLE_SUITE(LongSceneTest)
#include "tst_long_scene.moc"
