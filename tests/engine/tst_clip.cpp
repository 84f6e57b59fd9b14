#include "engine_suite.h"

#include "support/scratch.h"

class ClipTest : public EngineSuite
{
    Q_OBJECT

    void noteKeys()
    {
        node->on("key",
                 [this](const NodeEvent &event) { log.append(event.data.value<KeyEvent>().event.name); });
    }

private Q_SLOTS:
    void thePureFunctionsNeedNoEngine()
    {
        const auto keys = normalizeKeys({{3, 20}, {-1, 0}, {0.5, 100, Ease("quadIn")}});
        QCOMPARE(sampleKeys(*keys, 0.25), Quantity(25));
        QCOMPARE(clipPhase(1.25, Loop::Once), 1);
        QCOMPARE(clipPhase(1.25, Loop::Repeat), 0.25);
        QCOMPARE(clipPhase(1.25, Loop::PingPong), 0.75);
        QCOMPARE(eventsBetween({{0, "a"}, {0.5, "b"}}, 0, 2.25).size(), 4);
        const ClipPose pose =
            evalClip(*normalizeClip("c", {.duration = 2s, .tracks = {ramp("x", 0, 8)}}), 3s);
        QVERIFY(pose.done && pose.u == 1.5 && pose.values.first() == std::pair(QString("x"), Quantity(8)));
    }

    void theThreeKindsOfTrackWrite()
    {
        node->setSprite(engine->createAnimatedSprite({}));
        double progress = -1;
        define("all",
               {.duration = 1s,
                .tracks = {ramp("rotation", 0, 2), ramp("glow", 0, 8),
                           PropertyTrack{"tint", {{0, Qt::black}, {1, QColor(200, 0, 0)}}},
                           FunctionTrack{[&](QObject *, double k, const ClipMoment &) { progress = k; }},
                           FrameTrack{2, 5}}});
        node->playClip("all");
        step(0.5);
        QCOMPARE(node->angle(), 1);
        QCOMPARE(node->attr("glow"), 4.0);
        QCOMPARE(node->tint(), QColor(100, 0, 0));
        QCOMPARE(progress, 0.5);
        QCOMPARE(node->sprite()->frame(), 4);
    }

    void aPlayerWorksOnAnyObjectWhoseOwnPropertiesWin()
    {
        define("turn", {.duration = 1s, .loop = Loop::PingPong, .tracks = {ramp("rotation", 0, 360)}});
        ClipPlayer *player = engine->createClipPlayer(box.get());
        QVERIFY(player->play("turn"));
        step(1.25);
        QCOMPARE(box->rotation, 270);
        QCOMPARE(engine->world().size(), 1);
        box.reset();
        step(1);
    }

    void eventsAtBothEndsComeInOneOrderAtEveryTickSize()
    {
        define("loop", {.duration = 300ms, .loop = Loop::Repeat, .events = {{1, "end"}, {0, "start"}}});
        noteKeys();
        for (const int tick : {7, 100, 300, 1000}) {
            node->playClip("loop", {.restart = true});
            for (int time = 0; time < 21'000; time += tick)
                step(tick / 1000.0);
            QCOMPARE(noted(), "start" + QString(", end, start").repeated(70));
        }
    }

    void aFloodOfEventsIsBounded()
    {
        define("buzz", {.duration = 1ms, .loop = Loop::Repeat, .events = {{0.5, "flap"}}});
        noteKeys();
        node->playClip("buzz");
        expectWarning("more than 10000 events");
        step(1e6);
        QCOMPARE(log.size(), 10'000);
    }

    void aBlendStartsFromThePoseAtThatMoment()
    {
        define("high", {.duration = 10s, .tracks = {ramp("y", 100, 100)}});
        node->setY(20);
        node->playClip("high", {.blend = 1s});
        QCOMPARE(node->y(), 20);
        step(0.25);
        QCOMPARE(node->y(), 40);
        step(1);
        QCOMPARE(node->y(), 100);
    }

    void aHandlerMayDeleteTheNode()
    {
        define("two", {.duration = 1s, .events = {{0.25, "first"}, {0.5, "second"}}});
        noteKeys();
        node->on("first", [&] { delete node; });
        node->playClip("two", {.onEnd = note("end")});
        step(2);
        QCOMPARE(noted(), "first");
    }

    void aBadDefinitionChangesNothing()
    {
        define("door", {.duration = 1s});
        const Result<Clip> bad =
            engine->clips().define("door", {.duration = 2s, .tracks = {ramp("x", 0, qQNaN())}});
        QCOMPARE(bad.error().message(),
                 R"(clip "door", tracks[0].keys[1]: its time and value must be finite)");
        QCOMPARE(engine->clips().get("door").spec().duration, 1s);
        expectWarning(R"(unknown clip "dor"; did you mean "door"\?)");
        QVERIFY(!node->playClip("dor").isPlayingClip());
    }

    void aTimeThatIsNoShareOfTheClipWarnsAndIsClamped()
    {
        expectWarning(R"(clip "door": `t` and `at` are shares of the duration)");
        define("door", {.duration = 500ms, .events = {{.at = 250, .name = "creak"}}});
        QCOMPARE(engine->clips().get("door").spec().events.first().at, 1);
    }

    void aClipFileLoadsAsUsersSaveIt()
    {
        const Scratch folder;
        const auto clips = loadClips(QUrl::fromLocalFile(folder.write(
            "Tür auf.JSON",
            "\xef\xbb\xbf{\"waggle\": 1,\r\n\"clips\": {\"öffnen\": {\"duration\": \"0.5s\", \"loop\": "
            "\"PingPong\",\r\n\"tracks\": [{\"prop\": \"x\", \"keys\": [{\"t\": 0, \"v\": 0}, {\"t\": 1, "
            "\"v\": 8}]}]}, \"a\": {\"duration\": 250}}}\r\n")));
        QVERIFY2(clips, qPrintable(folder.errorOf(clips)));
        engine->clips().add(*clips);
        QCOMPARE(engine->clips().list(), (QStringList{"öffnen", "a"}));
        node->playClip("öffnen");
        step(0.875);
        QCOMPARE(node->x(), 2);
    }

    void aBadClipFileNamesThePlaceAndTheCause()
    {
        const Scratch folder;
        const auto errorOf = [&](const QByteArray &text) {
            return folder.errorOf(loadClips(folder.write("c.json", text)));
        };
        QCOMPARE(errorOf(R"({"waggle": 3, "clips": {}})"),
                 "c.json: waggle: this release reads versions 1 to 2 of clip files, not 3");
        QCOMPARE(errorOf(R"({"waggle": 1, "clips": {"a": {"duration": 9, "events": [{"at": "x"}]}}})"),
                 R"(c.json: clips.a.events[0].at: expected a number, found "x")");
        QCOMPARE(errorOf(R"({"waggle": 1, "clips": {"a": {}}})"),
                 R"(c.json: clip "a", duration: a clip needs a duration above 0)");
        expectWarning(R"(c.json: clips.a: unknown key "sped"; did you mean "speed"\?)");
        QCOMPARE(errorOf(R"({"waggle": 1, "clips": {"a": {"duration": 9, "sped": 2}}})"), "no error");
    }
};

WAGGLE_SUITE(ClipTest)
#include "tst_clip.moc"
