#include "mixer_suite.h"

#include "support/scratch.h"

#include <QRandomGenerator>

/// Clips that move several objects, hold values, are sought and played backward, and are saved.
class ClipPartsTest : public MixerSuite
{
    Q_OBJECT

    static Keyframe randomKey(QRandomGenerator &random, int kind, Seconds duration)
    {
        const auto number = [&random] { return random.bounded(2000.0) - 1000; };
        const Quantity values[] = {number(), QColor::fromRgba(random.generate()), QPointF(number(), number()),
                                   QRectF(number(), number(), 3, 4), QColor::fromRgbF(0.123f, 0.5f, 1)};
        Keyframe key{.t = random.generateDouble()};
        if (kind < 5)
            key.value = values[kind];
        else
            key.held = kind == 5 ? QVariant("\"é\"\n" + QString::number(number())) : QVariant(number() > 0);
        if (random.bounded(2))
            key.time = duration * key.t;
        if (random.bounded(2))
            key.ease = Ease(random.bounded(2) ? "backOut" : "cubic-bezier(0.1,0.2,0.3,1)");
        return key;
    }

    static Clip randomClip(QRandomGenerator &random, const QString &name)
    {
        ClipSpec spec{Seconds(0.1 + random.bounded(5.0)), Loop(random.bounded(3)), 0.5 + random.bounded(2)};
        for (int i = random.bounded(5); i > 0; --i) {
            PropertyTrack keyed{"x", {}, random.bounded(2) ? "körper/arm" : "", random.bounded(3) == 0};
            for (int kind = random.bounded(7), count = random.bounded(4); count > 0; --count)
                keyed.keys << randomKey(random, kind, spec.duration);
            spec.tracks << keyed;
        }
        spec.events = {{random.generateDouble(), "hit", QVariantMap{{"power", 2.5}, {"tag", "a"}}}};
        return *normalizeClip(name, spec);
    }

    static bool isSame(const Track &first, const Track &second)
    {
        const auto &a = std::get<PropertyTrack>(first);
        const auto &b = std::get<PropertyTrack>(second);
        const auto fieldsOf = [](const Keyframe &key) {
            return std::tuple(key.t, key.value, key.time, key.held, key.ease ? key.ease->name() : QString());
        };
        return a.property.name() == b.property.name() && a.target == b.target && a.hold == b.hold
               && std::ranges::equal(a.keys, b.keys, {}, fieldsOf, fieldsOf);
    }

    static QByteArray bytesOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void aTargetIsTheNearestDescendantOfEachName()
    {
        Node2D *deep = addPart("leg", arm);
        define("a", {.duration = 1s, .tracks = {track("leg", "x", 0, 8), track("arm/leg", "y", 0, 4)}});
        node->playClip("a");
        step(0.5);
        QCOMPARE((QList{leg->x(), leg->y(), deep->x(), deep->y()}), (QList<double>{4, 0, 0, 2}));
        delete leg;
        step(0.25);
        QCOMPARE(deep->y(), 3);
    }

    void aTrackThatHoldsKeepsEachKeyUntilTheNext()
    {
        define("a", {.duration = 1s,
                     .tracks = {PropertyTrack{"x", {{0, 1}, {.value = 2, .time = 500ms}}, {}, true},
                                PropertyTrack{"text", {{.t = 0, .held = "red"}, {.t = 0.5, .held = "on"}}}}});
        engine->createClipPlayer(box.get())->play("a");
        step(0.49);
        QCOMPARE(box->text + QString::number(box->x), "red1");
        step(0.01);
        QCOMPARE(box->text + QString::number(box->x), "on2");
    }

    void aSeekShowsItsMomentAndFiresNothing()
    {
        define("a", {.duration = 2s, .tracks = {ramp("x", 0, 100)}, .events = {{0.5, "half"}}});
        node->on("half", note("half"));
        node->playClip("a");
        node->clipPlayer().seek(1500ms);
        QCOMPARE(node->x(), 75);
        node->setClipProgress(0.25);
        QCOMPARE(noted(), "");
        step(1);
        QCOMPARE(node->x(), 75);
        QCOMPARE(noted(), "half");
    }

    void backwardRunsFromTheEndOrTurnsRoundAndEndsAtTheStart()
    {
        define("open", {.duration = 1s, .tracks = {ramp("x", 0, 100)}, .events = {{0.5, "half"}}});
        node->on("half", note("half"));
        node->playClip("open", {.onEnd = note("shut"), .backward = true});
        QCOMPARE(node->x(), 100);
        step(2);
        QCOMPARE(node->x(), 0);
        QCOMPARE(noted(), "shut");

        node->playClip("open");
        step(0.75);
        node->playClip("open", {.backward = true});
        step(0.5);
        QCOMPARE(node->x(), 25);
        QCOMPARE(noted(), "half");
        QVERIFY(engine->settle() && !node->isPlayingClip());
    }

    void aTimelineHoldsAClip()
    {
        arm->setX(-1);
        define("wave", {.duration = 2s, .tracks = {track("arm", "x", 0, 100)}, .events = {{0.25, "hi"}}});
        node->on("hi", note("hi"));
        const Timeline timeline = engine->timeline();
        timeline.wait(1s).clip(node, engine->clips().get("wave")).call(note("after")).start();
        step(2);
        QCOMPARE(arm->x(), 50);
        QCOMPARE(noted(), "hi");
        timeline.seek(500ms);
        QCOMPARE(arm->x(), -1);
        step(3);
        QCOMPARE(arm->x(), 100);
        QCOMPARE(noted(), "hi, after");
    }

    void versionOneSkipsWhatCameWithVersionTwo()
    {
        const Scratch folder;
        const QByteArray clips = R"(, "clips": {"a": {"duration": 500, "tracks": [
            {"target": "arm", "prop": "x", "keys": [{"t": 0, "v": 4}]}]}}})";
        expectWarning(R"("target" is skipped, because it needs "waggle": 2)");
        for (const QByteArray version : {"1", "2"}) {
            engine->clips().add(
                *loadClips(folder.write(version + ".json", R"({"waggle": )" + version + clips)));
            node->playClip("a", {.restart = true});
            QCOMPARE(version == "1" ? node->x() - arm->x() : arm->x(), 4);
        }
    }

    void savingAndLoadingGivesTheSameClipsAndTheSameText()
    {
        const Scratch folder;
        for (int seed = 0; seed < seedCount(40); ++seed) {
            QRandomGenerator random(seed);
            const QList<Clip> clips{randomClip(random, "zü"), randomClip(random, "a")};
            const QString path = folder.path(QString::number(seed) + ".json");
            QVERIFY(saveClips(path, clips));
            const Result<QList<Clip>> loaded = loadClips(path);
            QCOMPARE(folder.errorOf(loaded), "no error");
            QVERIFY(std::ranges::equal(clips, *loaded, [](const Clip &first, const Clip &second) {
                const ClipSpec &a = first.spec(), &b = second.spec();
                return first.name() == second.name() && a.duration == b.duration && a.loop == b.loop
                       && a.speed == b.speed && std::ranges::equal(a.tracks, b.tracks, isSame)
                       && a.events[0].at == b.events[0].at && a.events[0].data == b.events[0].data;
            }));
            QVERIFY(saveClips(folder.path("again.json"), *loaded));
            QCOMPARE(bytesOf(folder.path("again.json")), bytesOf(path));
        }
    }

    void savingUsesTheOldestVersionAndLosesNothingOnAnError()
    {
        const Scratch folder;
        const QString path = folder.path("c.json");
        QVERIFY(saveClips(path, {*normalizeClip("a", {.duration = 1s, .tracks = {ramp("x", 0, 1)}})}));
        const QByteArray saved = bytesOf(path);
        QVERIFY(saved.contains(R"("waggle": 1)"));
        const FunctionTrack function{[](QObject *, double, const ClipMoment &) {}};
        QCOMPARE(
            folder.errorOf(saveClips(path, {*normalizeClip("a", {.duration = 1s, .tracks = {function}})})),
            R"(c.json: clip "a", tracks[0]: a function cannot be saved)");
        QCOMPARE(bytesOf(path), saved);
    }
};

WAGGLE_SUITE(ClipPartsTest)
#include "tst_clip_parts.moc"
