#include "inspector/inspector_suite.h"

#include "runtime/engine_data.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQuickWidget>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QVector3D>

using namespace waggle;
using namespace std::chrono_literals;

class Models : public InspectorSuite
{
    Q_OBJECT

    static QString lineAbove(Location here = Location::current())
    {
        return QString("tst_models.cpp:%1").arg(here.line - 1);
    }

private Q_SLOTS:
    void showsWhatCppMadeWithItsLine()
    {
        Node2D *ball = engine->createNode();
        const QString made = lineAbove();
        QStringList places;
        engine->to(ball, {{"x", 1}});
        places << lineAbove();
        engine->spring(ball, {{"y", 1}});
        places << lineAbove();
        engine->timeline().to(ball, {{"alpha", 0}}).start();
        places << lineAbove();
        engine->after(1s, [] {});
        places << lineAbove();

        QCOMPARE(column("tweens.rows", "kind"), QStringList({"tween", "spring", "timeline", "timer"}));
        QCOMPARE(column("tweens.rows", "place"), places);
        select("objects", 0);
        QCOMPARE(read("objects.sheet.place"), made);
        QCOMPARE(column("objects.sheet.rows", "writer").first(), "tween at " + places[0]);
    }

    void selectionHoldsWhileRowsComeAndGo()
    {
        QRandomGenerator random(7);
        QList<std::pair<QString, Tween>> live;
        int made = 0;
        const auto add = [&] {
            const QString name = QString::number(made++);
            live.append({QString("Node2D \"%1\"").arg(name), engine->to(node(name), {{"x", 1}})});
        };
        while (made < 200)
            add();
        select("tweens", 100);
        const QString chosen = live[100].first;

        // From a few changes, told in runs, to so many that they are not.
        for (int changes = 1; changes < 80; changes += 6) {
            for (int i = 0; i < changes; ++i) {
                const int row = random.bounded(int(live.size()));
                if (live[row].first == chosen)
                    continue;
                const auto leaver = live.takeAt(row);
                leaver.second.cancel();
                if (const int fate = random.bounded(3); fate == 0)
                    live.append({leaver.first, leaver.second.start()});
                else if (fate == 1)
                    add();
            }
            QStringList expected;
            for (const auto &entry : live)
                expected << entry.first;
            QCOMPARE(column("tweens.rows", "target"), expected);
            QCOMPARE(read("tweens.selectedRow").toInt(), expected.indexOf(chosen));
        }
    }

    void rowsLeaveInRuns()
    {
        QList<Tween> tweens;
        for (int i = 0; i < 10; ++i)
            tweens << engine->to(node({}), {{"x", 1}});
        call("tweens", "publish");
        auto *rows = qobject_cast<QAbstractItemModel *>(part("tweens.rows"));
        const QPersistentModelIndex last = rows->index(9, 0);
        const QSignalSpy removals(rows, &QAbstractItemModel::rowsRemoved);
        for (const int i : {1, 2, 3, 6, 7})
            tweens[i].cancel();
        call("tweens", "publish");
        QCOMPARE(removals.size(), 2);
        QCOMPARE(last.row(), 4);
    }

    void survivesTheDeathOfWhatItShows()
    {
        auto item = std::make_unique<QQuickItem>();
        engine->to(item.get(), {{"x", 10}});
        Animator *animator = engine->createAnimator(nullptr);
        node("hero")->setAnimator(&animator->add("idle").start());
        select("tweens", 0);
        select("objects", 1);
        QCOMPARE(read("objects.sheet.title"), "Item");
        QCOMPARE(column("states.states", "name"), QStringList{"idle"});

        item.reset();
        delete animator;
        call("objects.sheet", "edit", QString("x"), QString("1"));
        call("states", "force", QString("idle"));
        call("tweens.sheet", "scrub", 0.5);
        call("tweens.sheet", "replay");
        QCOMPARE(column("objects.rows", "name"), QStringList{"Node2D \"hero\""});
        QVERIFY(read("objects.sheet.gone").toBool());
        QCOMPARE(read("tweens.sheet.title"), "x on a deleted object");
        QCOMPARE(column("states.states", "name"), QStringList());

        engine.reset();
        for (const QString &view : read("views").toStringList())
            session->setProperty("view", view);
        call("transport", "step");
        QCOMPARE(column("objects.rows", "name"), QStringList());
        QCOMPARE(read("tweens.sheet.kind"), "");
    }

    void lookingRunsNoCondition()
    {
        int asked = 0;
        Animator *animator = engine->createAnimator(nullptr);
        animator->add("idle").add("walk").add("run", {.priority = 3});
        animator->when("idle", "walk", [&] { return ++asked > 5; }).when("idle", "run", [&] {
            return asked > 5;
        });
        node("hero")->setAnimator(&animator->start());
        for (int frame = 1; frame <= 5; ++frame) {
            engine->step(10ms);
            call("transport", "publish");
            QCOMPARE(column("states.transitions", "reason").first(), "its condition is false");
            QCOMPARE(asked, frame);
        }
        engine->step(10ms);
        QCOMPARE(column("states.transitions", "reason"), QStringList({"score 0 loses to score 3", "taken"}));
    }

    void logsClipEventsOverwritesAndWarnings()
    {
        Node2D *ball = node("ball");
        QVERIFY(engine->clips().define("hop", {.duration = 1s,
                                               .tracks = {PropertyTrack{"opacity", {{0, 1}, {1, 0}}}},
                                               .events = {{0.1, "thud"}}}));
        ball->playClip("hop");
        engine->to(ball, {{"x", 1}, {"y", 1}});
        const QString loser = lineAbove();
        engine->to(ball, {{"y", 2}, {"z", 1}});
        const QString taker = lineAbove();
        engine->advance(0.2s);
        expectWarning("timeScale must");
        engine->setTimeScale(-1);

        QCOMPARE(
            column("events.rows", "message"),
            QStringList({QString("Node2D \"ball\": tween at %1 took y from tween at %2").arg(taker, loser),
                         "Node2D \"ball\": \"thud\" in hop", "timeScale must be finite and not negative"}));
        select("objects", 0);
        const qsizetype alpha = column("objects.sheet.rows", "name").indexOf("alpha");
        QCOMPARE(column("objects.sheet.rows", "writer").value(alpha), "clip \"hop\"");
    }

    void theLogIsBounded()
    {
        Node2D *ball = node("ball");
        const auto flood = [&] {
            for (int i = 0; i < 1000; ++i)
                engine->to(ball, {{"x", 1}});
        };
        flood();
        QTRY_COMPARE(column("events.rows", "message").last(), "and 949 more");
        for (int tick = 0; tick < 11; ++tick) {
            flood();
            QTRY_COMPARE(column("events.rows", "message").last(), "and 950 more");
        }
        QCOMPARE(read("events.rows.count"), 500);
    }

    void plotsTheLastTenSeconds()
    {
        engine->to(node("ball"), {{"y", 30}}, {.duration = 30s, .ease = "linear"});
        select("objects", 0);
        engine->advance(25s);
        call("objects", "publish");
        QCOMPARE(read("objects.sheet.plotted"), "y");
        const auto history = read("objects.sheet.history").value<QList<qreal>>();
        COMPARE_NEAR(history.first(), 15, 0.1);
        COMPARE_NEAR(history.last(), 25, 0.1);
    }

    void reshapesEveryTargetOfAStaggeredTween()
    {
        Node2D *first = node("first");
        Node2D *second = node("second");
        const Tween tween = engine->to({first, second}, {{"x", 100}}, {.duration = 1s, .stagger = 1s});
        engine->step(1.5s);
        select("tweens", 0);
        call("tweens.sheet", "edit", QString("ease"), QString("linear"));
        call("tweens.sheet", "edit", QString("duration"), QString("3"));
        call("tweens.sheet", "scrub", 0.625);
        QCOMPARE(tween.duration(), 4s);
        COMPARE_NEAR(first->x(), 250.0 / 3, 1e-9);
        COMPARE_NEAR(second->x(), 50, 1e-9);
    }

    void copiesCodeWithNamesEscaped()
    {
        engine->timeline({.repeat = Forever})
            .to(node("not a name"), {{"attrs.\"a\\", 2}, {"tint", QColor(Qt::red)}}, {.arc = 5})
            .set(node("door"), {{"visible", false}})
            .start();
        select("tweens", 0);
        call("tweens.sheet", "copyAsCpp");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "engine.timeline({.repeat = waggle::Forever})\n"
                 "    .to(target, {{\"attrs.\\\"a\\\\\", 2}, {\"tint\", \"#ff0000\"}}, "
                 "{.duration = 0.4s, .ease = \"quadOut\", .arc = 5}, 0s)\n"
                 "    .set(door, {{\"visible\", false}}, 0.4s)\n"
                 "    .start();");
    }

    void copiesANestedTimelineWithItsCycles()
    {
        const Timeline inner = engine->timeline({.repeat = 2, .yoyo = true}).to(node("ball"), {{"x", 1}});
        engine->timeline().add(inner, {.at = 1s, .nest = true}).call([] {}, {.backward = true}).start();
        select("tweens", 0);
        call("tweens.sheet", "copyAsQml");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Waggle.timeline()\n"
                 "    .add(Waggle.timeline({ repeat: 2, yoyo: true })\n"
                 "        .to(ball, { x: 1 }, { duration: 0.4, ease: \"quadOut\", at: 0 }), "
                 "{ at: 1, nest: true })\n"
                 "    .call(() => { /* ... */ }, { at: 2.2, backward: true })\n"
                 "    .start()");
    }

    void copiesEveryOptionThatShapesTheMove()
    {
        const auto copied = [this](const Tween &tween) {
            select("tweens", 0);
            call("tweens.sheet", "copyAsQml");
            tween.cancel();
            return QGuiApplication::clipboard()->text();
        };
        Node2D *ball = node("ball");
        QCOMPARE(copied(engine->from(ball, {{"x", 1}},
                                     {.immediate = true, .restoreBinding = true, .timing = Timing::Exact})),
                 "Waggle.from(ball, { x: 1 }, { duration: 0.4, ease: \"quadOut\", immediate: true, "
                 "restoreBinding: true, timing: \"exact\" })");
        QCOMPARE(copied(engine->spring(ball, {{"angle", 6}}, {.shortest = true})),
                 "Waggle.spring(ball, { angle: 6 }, { response: 0.4, bounce: 0, shortest: true })");
        QVERIFY(copied(engine->timeline().to(ball, {{"x", 1}}).wait(2s).start())
                    .endsWith(".wait(2)\n    .start()"));
    }

    void showsTunesAndCopiesTheAnimationOfAFunction()
    {
        QVector3D position;
        const auto place = [&](QVector3D v) { position = v; };
        const auto hide = [](double) {};
        const Key glow(
            "glow", [] { return 0.0; }, hide);
        Node2D *ball = node("ball");
        engine->animate(QVector3D(), QVector3D(2, 4, 6), place, {.ease = "linear", .owner = ball});
        const QString made = lineAbove();
        engine->spring(1, 2, hide).to(3);
        engine->to(ball, {{glow, 1}}, 1s);

        QCOMPARE(column("tweens.rows", "target"),
                 QStringList({"a function of Node2D \"ball\"", "a function", "Node2D \"ball\""}));
        QCOMPARE(column("tweens.rows", "keys"), QStringList({"value", "value", "glow"}));
        QCOMPARE(column("tweens.rows", "place").first(), made);
        const auto copied = [this](int row, const char *method) {
            select("tweens", row);
            call("tweens.sheet", method);
            return QGuiApplication::clipboard()->text();
        };
        QCOMPARE(copied(1, "copyAsCpp"),
                 "engine.spring(1, 3, [](double value) { /* ... */ }, {.response = 0.4s, .bounce = 0});");
        QCOMPARE(copied(0, "copyAsQml"),
                 "Waggle.fromTo(target, { value: Qt.vector3d(0, 0, 0) }, "
                 "{ value: Qt.vector3d(2, 4, 6) }, { duration: 0.4, ease: \"linear\" })");
        call("tweens.sheet", "edit", QString("ease"), QString("backOut(3)"));
        call("tweens.sheet", "scrub", 0.5);
        QCOMPARE(position, QVector3D(2.5, 5, 7.5));
        QCOMPARE(copied(0, "copyAsCpp"),
                 "engine.animate(QVector3D(0, 0, 0), QVector3D(2, 4, 6), "
                 "[](QVector3D value) { /* ... */ }, {.duration = 0.4s, .ease = \"backOut(3)\"});");
    }

    void aStepNeverShowsTheProgramAnEngineThatIsNotPaused()
    {
        QList<bool> seen;
        engine->to(node("ball"), {{"x", 1}}, {.onUpdate = [&] { seen << engine->isPaused(); }});
        call("transport", "step");
        QCOMPARE(seen, QList{true});
        QCOMPARE(engine->time().elapsed.count(), 1.0 / 60);
    }

    void listsWhatAClipPlayerMoves()
    {
        QQuickItem door;
        door.setObjectName("door");
        engine->createClipPlayer(&door)->play(*normalizeClip("open", {.duration = 1s}));
        QVERIFY(column("objects.rows", "name").value(0).endsWith("\"door\""));
    }

    void tunesASpring()
    {
        Node2D *ball = node("ball");
        engine->spring(ball, {{"x", 100}});
        select("tweens", 0);
        call("tweens.sheet", "edit", QString("bounce"), QString("0.6"));
        call("tweens.sheet", "edit", QString("response"), QString("-1"));
        QCOMPARE(column("tweens.sheet.settings", "value"), QStringList({"0.4", "0.6"}));
        engine->advance(0.2s);
        QVERIFY(ball->x() > 110);
    }

    void showsLayersAndSharesAndScrubsThem()
    {
        Node2D *rig = node("rig");
        for (const auto &[name, end] : {std::pair("walk", 10.0), {"run", 30.0}})
            QVERIFY(engine->clips().define(
                name, {.duration = 1s, .tracks = {PropertyTrack{"x", {{0, 0}, {1, end}}}}}));
        Mixer *mixer = engine->createMixer(rig);
        auto *gait = new BlendSpace({{"walk", 0}, {"run", 1}}, mixer);
        gait->setValue(0.75);
        mixer->addLayer()->setBlendSpace(gait);
        MixLayer *upper = mixer->addLayer();
        upper->setWeight(0.5);
        upper->setAnimator(&(new Animator(nullptr, upper))->add("free", {.clip = ""}).start());
        engine->step(0.1s);
        select("states", 0);
        QCOMPARE(column("states.graphs", "name"), QStringList({"Mixer of Node2D \"rig\""}));
        select("objects", 0);
        QCOMPARE(column("objects.sheet.players", "title"), QStringList({"Layer 1", "Layer 2, weight 0.5"}));
        QCOMPARE(column("objects.sheet.players", "playing"), QStringList({"run 75%, walk 25%", "nothing"}));
        QCOMPARE(column("objects.sheet.rows", "writer").first(), "a mixer");

        call("objects.sheet", "scrub", 0, 0.8);
        QCOMPARE(rig->x(), 20);
        delete mixer;
        QCOMPARE(column("objects.sheet.players", "title"), QStringList());
    }

    void findsAViewInAQuickWidget()
    {
        QQuickWidget widget;
        QQmlComponent component(widget.engine());
        component.setData("import Waggle\n"
                          "WorldView { id: view; width: 99; height: 99; Inspector { anchors.fill: parent } }",
                          {});
        QObject *view =
            component.createWithInitialProperties({{"engine", QVariant::fromValue(engine.get())}});
        widget.setContent({}, nullptr, view);
        const auto &journals = detail::dataOf(*engine)->timebase->journals;
        const size_t withOne = journals.size();
        widget.show();
        QTRY_COMPARE(read("overlays.viewCount"), 1);
        QCOMPARE(journals.size(), 2 * withOne);
        widget.hide();
        QCOMPARE(journals.size(), withOne);
    }

    void leavesARestingEngineAsleepAndAClosedOneAlone()
    {
        const detail::Timebase &timebase = *detail::dataOf(*engine)->timebase;
        node("ball");
        select("objects", 0);
        engine->setDriver(Engine::Driver::Timer);
        for (const QString &view : read("views").toStringList()) {
            session->setProperty("view", view);
            QVERIFY(QSignalSpy(part(view.toUtf8()), SIGNAL(changed())).wait());
        }
        QCOMPARE(engine->time().frame, 0);

        QVERIFY(!timebase.journals.empty());
        window->hide();
        QVERIFY(timebase.journals.empty());
        QCOMPARE(read("objects.rows.count"), 0);
    }
};

WAGGLE_SUITE(Models)
#include "tst_models.moc"
