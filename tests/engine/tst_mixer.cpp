#include "mixer_suite.h"

#include <numbers>

class MixerTest : public MixerSuite
{
    Q_OBJECT

private Q_SLOTS:
    void layersApplyInOrderFromRest()
    {
        arm->setX(10);
        defineStill("a", "arm", "x", 50);
        defineStill("b", "arm", "x", 100);
        defineStill("c", "arm", "x", 14);
        mixer->addLayer("a")->setWeight(0.5);
        step(0.1);
        QCOMPARE(arm->x(), 30);
        mixer->addLayer("b")->setWeight(0.1);
        step(0.1);
        QCOMPARE(arm->x(), 37);
        MixLayer *added = mixer->addLayer("c");
        added->setAdditive(true);
        added->setWeight(2);
        step(0.1);
        QCOMPARE(arm->x(), 45);
    }

    void aMaskLimitsALayerToPartsAndAllBelowThem()
    {
        Node2D *hand = addPart("hand", arm);
        define("all", {.duration = 1s,
                       .tracks = {track("", "x", 1, 1), track("arm", "x", 2, 2), track("hand", "x", 3, 3),
                                  track("body/leg", "x", 4, 4)}});
        MixLayer *layer = mixer->addLayer("all");
        layer->setMask({"body/arm"});
        step(0.1);
        QCOMPARE((QList{node->x(), arm->x(), hand->x(), leg->x()}), (QList<double>{0, 2, 3, 0}));
        layer->setMask({"leg"});
        step(0.1);
        QCOMPARE((QList{node->x(), arm->x(), hand->x(), leg->x()}), (QList<double>{0, 0, 0, 4}));
    }

    void aPropertyThatNothingKeysGoesBackToRestAndIsLeftAlone()
    {
        arm->setY(7);
        defineStill("up", "arm", "y", 50);
        MixLayer *layer = mixer->addLayer("up");
        step(0.1);
        layer->setClip({});
        step(0.1);
        QCOMPARE(arm->y(), 7);
        arm->setY(20);
        step(0.1);
        QCOMPARE(arm->y(), 20);
        layer->setClip("up");
        layer->setWeight(0.5);
        step(0.1);
        QCOMPARE(arm->y(), 35);
        delete layer;
        step(0.1);
        QCOMPARE(arm->y(), 20);
    }

    void aPropertyIsWrittenOnceAFrame()
    {
        define("a", {.duration = 1s, .tracks = {track("arm", "rotation", 0, 1)}});
        define("b", {.duration = 1s, .tracks = {track("body/arm", "angle", 1, 2)}});
        mixer->addLayer("a");
        mixer->addLayer("b")->setWeight(0.5);
        connect(arm, &Node2D::angleChanged, note("angle"));
        step(0.5);
        QCOMPARE(noted(), "angle");
        QCOMPARE(arm->angle(), 1);
    }

    void anglesMixTheShortWay()
    {
        defineStill("left", "arm", "angle", 3);
        defineStill("right", "arm", "angle", -3);
        BlendSpace space({{"left", 0}, {"right", 1}});
        space.setValue(0.5);
        mixer->addLayer()->setBlendSpace(&space);
        step(0.1);
        COMPARE_CLOSE(arm->angle(), std::numbers::pi);

        box->rotation = 350;
        defineStill("turned", "", "rotation", 10);
        engine->createMixer(box.get())->addLayer("turned")->setWeight(0.25);
        step(0.1);
        COMPARE_CLOSE(box->rotation, 355);
    }

    void coloursAndPointsMixToo()
    {
        box->color = Qt::black;
        define("lit", {.duration = 1s,
                       .tracks = {PropertyTrack{"color", {{0, QColor(200, 0, 0)}}},
                                  PropertyTrack{"point", {{0, QPointF(4, 8)}}}}});
        engine->createMixer(box.get())->addLayer("lit")->setWeight(0.5);
        step(0.1);
        QCOMPARE(box->color, QColor(100, 0, 0));
        QCOMPARE(box->point, QPointF(2, 4));
    }

    void aHeldValueNeedsHalfOfTheMix()
    {
        box->text = "rest";
        define("say", {.duration = 1s, .tracks = {PropertyTrack{"text", {{.t = 0, .held = "hello"}}}}});
        MixLayer *layer = engine->createMixer(box.get())->addLayer("say");
        for (const auto &[weight, text] : {std::pair(0.49, "rest"), {0.5, "hello"}, {0.2, "rest"}}) {
            layer->setWeight(weight);
            step(0.1);
            QCOMPARE(box->text, text);
        }
    }

    void bothSidesOfAFadePlayOnAndOnlyTheIncomingOneFiresEvents()
    {
        define("out", {.duration = 1s, .tracks = {track("arm", "x", 0, 100)}, .events = {{0.4, "old"}}});
        define("in", {.duration = 1s, .tracks = {track("leg", "x", 0, 80)}, .events = {{0.2, "new", 7}}});
        connect(mixer, &Mixer::keyEvent,
                [&](const QString &name, const QVariant &data) { log << name + data.toString(); });
        node->on("new", note("node"));
        MixLayer *layer = mixer->addLayer("out");
        layer->setBlend(1s);
        step(0.25);
        layer->setClip("in");
        step(0.25);
        QCOMPARE(layer->shares(), (QVariantMap{{"in", 0.25}, {"out", 0.75}}));
        QCOMPARE(arm->x(), 0.75 * 50);
        QCOMPARE(leg->x(), 0.25 * 20);
        QCOMPARE(noted(), "node, new7");
    }

    void aBlendSpaceOnALineIsLinearBetweenNeighboursAndClamped()
    {
        BlendSpace space({{"run", 110}, {"idle", 0}, {"walk", 40}});
        const auto sharesAt = [&space](double value) {
            space.setValue(value);
            return space.weights();
        };
        QCOMPARE(sharesAt(10), (QVariantMap{{"idle", 0.75}, {"walk", 0.25}, {"run", 0.0}}));
        QCOMPARE(sharesAt(75), (QVariantMap{{"idle", 0.0}, {"walk", 0.5}, {"run", 0.5}}));
        QCOMPARE(sharesAt(500), (QVariantMap{{"idle", 0.0}, {"walk", 0.0}, {"run", 1.0}}));
        QCOMPARE(sharesAt(-5), (QVariantMap{{"idle", 1.0}, {"walk", 0.0}, {"run", 0.0}}));
    }

    void theClipsOfABlendSpaceShareOnePhaseAndTheHeaviestFires()
    {
        const auto stride = [](Seconds length, const char *part, const char *event) {
            return ClipSpec{length, Loop::Repeat, 1, {track(part, "x", 0, 100)}, {{0.25, event}}};
        };
        define("walk", stride(2s, "arm", "step"));
        define("run", stride(1s, "leg", "stomp"));
        connect(mixer, &Mixer::keyEvent, [&](const QString &name) { log << name; });
        BlendSpace space({{"walk", 0}, {"run", 1}});
        space.setValue(0.75);
        MixLayer *layer = mixer->addLayer();
        layer->setBlendSpace(&space);
        step(0.625);
        QCOMPARE(layer->progress(), 0.5);
        QCOMPARE(arm->x(), 12.5);
        QCOMPARE(leg->x(), 37.5);
        QCOMPARE(noted(), "stomp");
    }

    void eventsSentToTheNodeOrTheMixerReachEveryGraph()
    {
        defineStill("idle", "arm", "x", 0);
        define("throw", {.duration = 500ms, .tracks = {track("arm", "x", 10, 20)}});
        QList<Animator *> graphs;
        for (int i = 0; i < 2; ++i) {
            graphs << &graphOn(mixer->addLayer()).add("idle").add("throw", {.exitTo = "idle"});
            graphs.last()->onEvent("*", "throw", "go").start();
        }
        node->send("go");
        step(0.1);
        QCOMPARE(graphs[0]->current() + graphs[1]->current(), "throwthrow");
        step(0.25);
        QCOMPARE(arm->x(), 15);
        step(0.5);
        QCOMPARE(graphs[0]->current() + graphs[1]->current(), "idleidle");
        mixer->send("go");
        step(0.1);
        QCOMPARE(graphs[0]->current() + graphs[1]->current(), "throwthrow");
    }

    void aSpanFollowsTheIncomingSide()
    {
        defineStill("a", "arm", "x", 1);
        Span span;
        span.setProgress({0.25, 0.75});
        MixLayer *layer = mixer->addLayer("a");
        layer->setBlend(1s);
        layer->addSpan(&span);
        step(0.5);
        QVERIFY(span.isActive());
        layer->setClip({});
        step(0.1);
        QVERIFY(!span.isActive());
    }

    void aSeekShowsThePoseAtOnceAndFiresNothing()
    {
        define("a", {.duration = 2s, .tracks = {track("arm", "x", 0, 100)}, .events = {{0.5, "half"}}});
        node->on("key", note("key"));
        MixLayer *layer = mixer->addLayer("a");
        layer->seek(1500ms);
        QCOMPARE(arm->x(), 75);
        mixer->setClips({*normalizeClip("a", {.duration = 2s, .tracks = {track("leg", "x", 0, 8)}})});
        mixer->update(0s);
        QCOMPARE(arm->x() + leg->x(), 6);
        QCOMPARE(noted(), "");
    }

    void aMissingPartClipOrMaskWarnsOnceAndTheRestPlays()
    {
        define("walk", {.duration = 1s,
                        .loop = Loop::Repeat,
                        .tracks = {track("body/arn", "x", 1, 1), track("body/arn", "y", 1, 1),
                                   track("leg", "x", 5, 5)}});
        BlendSpace space({{"walk", 0}, {"wakl", 1}});
        space.setValue(0.5);
        MixLayer *layer = mixer->addLayer();
        layer->setMask({"leg", "bodi"});
        expectWarning(R"(unknown clip "wakl"; did you mean "walk"\?)");
        expectWarning(R"(unknown part "bodi"; did you mean "body"\?)");
        expectWarning(R"(unknown part "arn"; did you mean "arm"\?)");
        for (int i = 0; i < 3; ++i) {
            layer->setBlendSpace(i == 1 ? nullptr : &space);
            step(0.1);
        }
        QCOMPARE(leg->x(), 5);
    }

    void itObeysTheClockAndTheNodesTimeScale()
    {
        define("a", {.duration = 1s, .tracks = {track("arm", "x", 0, 100)}});
        mixer->addLayer("a");
        node->setTimeScale(0.5);
        step(0.5);
        engine->setPaused(true);
        step(5);
        QCOMPARE(arm->x(), 25);
        mixer->setUnscaled(true);
        step(0.5);
        QCOMPARE(arm->x(), 50);
    }

    void itLetsTheEngineSleepOnceItsClipsHaveEndedOrHaveNoWeight()
    {
        define("once", {.duration = 1s, .tracks = {track("arm", "x", 0, 100)}});
        defineStill("loop", "leg", "x", 1);
        connect(mixer, &Mixer::ended, [&](const QString &name) { log << name; });
        mixer->addLayer("once");
        mixer->addLayer("loop")->setWeight(0);
        QVERIFY(engine->settle());
        QCOMPARE(arm->x(), 100);
        QCOMPARE(noted(), "once");
        QVERIFY(engine->stillRunning().isEmpty());
    }

    void userCodeMayDeleteAnything()
    {
        define("a", {.duration = 1s,
                     .tracks = {track("arm", "x", 0, 100), track("leg", "x", 0, 100)},
                     .events = {{0.25, "first"}, {0.3, "second"}}});
        for (int doomed = 0; doomed < 8; ++doomed) {
            mixer->addLayer("a");
            const QPointer victim = QObjectList{mixer->layers().first(), mixer, leg, node}[doomed / 2];
            const auto destroy = [victim] { delete victim.data(); };
            if (doomed % 2)
                connect(arm, &Node2D::xChanged, destroy);
            else
                node->on("first", destroy);
            step(0.5);
            step(0.5);
            QVERIFY(!victim);
            const ClipSpec spec = engine->clips().get("a").spec();
            setUp();
            define("a", spec);
        }
    }
};

WAGGLE_SUITE(MixerTest)
#include "tst_mixer.moc"
