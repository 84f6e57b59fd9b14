#include "mixer_suite.h"

#include <QRandomGenerator>

/// What must hold of every mix, tried on random ones.
class MixerPropertiesTest : public MixerSuite
{
    Q_OBJECT

    static double sumOf(const QVariantMap &shares)
    {
        double sum = 0;
        for (const QVariant &share : shares)
            sum += share.toDouble() >= 0 ? share.toDouble() : qQNaN();
        return sum;
    }

    /// Four clips, "0" to "3", whose values lie within 100 of rest and move by at most 400 a second. Each
    /// leaves out some tracks.
    void defineRandomClips(QRandomGenerator &random)
    {
        for (int i = 0; i < 4; ++i) {
            ClipSpec spec{.duration = Seconds(1 + random.generateDouble()), .loop = Loop(random.bounded(3))};
            for (const char *part : {"body", "arm", "leg"}) {
                const double ends = random.bounded(200.0) - 100;
                if (random.bounded(4) > 0)
                    spec.tracks << PropertyTrack{
                        "x", {{0, ends}, {0.5, random.bounded(200.0) - 100}, {1, ends}}, part};
            }
            spec.events = {{random.generateDouble(), QString::number(i)}};
            define(QString::number(i), spec);
        }
    }
    static QString randomClip(QRandomGenerator &random)
    {
        const int number = random.bounded(5);
        return number < 4 ? QString::number(number) : QString();
    }
    QList<double> pose() const { return {body->x(), arm->x(), leg->x()}; }

    /// The poses after each of twenty random changes, which come a quarter of a second apart.
    QList<double> playAt(int framesPerChange, int seed)
    {
        setUp();
        QRandomGenerator random(seed);
        defineRandomClips(random);
        connect(mixer, &Mixer::keyEvent, [this](const QString &name) { log << name; });
        BlendSpace space({{"0", 0}, {"1", 1}, {"2", 2}});
        Animator &graph = graphOn(mixer->addLayer());
        graph.add("move", {.blend = 300ms, .blendSpace = &space});
        graph.add("hit", {.clip = "3", .loop = Loop::Once, .speed = 4, .exitTo = "move", .blend = 100ms});
        graph.start();
        MixLayer *upper = mixer->addLayer();
        upper->setBlend(400ms);
        upper->setAdditive(seed % 2);
        QList<double> poses;
        for (int change = 0; change < 20; ++change) {
            space.setValue(random.bounded(2.0));
            upper->setClip(randomClip(random));
            upper->setWeight(random.generateDouble());
            if (random.bounded(4) == 0)
                graph.set("hit");
            for (int frame = 0; frame < framesPerChange; ++frame)
                step(0.25 / framesPerChange);
            poses << pose();
        }
        log.sort();
        return poses;
    }

private Q_SLOTS:
    void theSharesOfABlendSpaceSumToOneAndAClipHasAllAtItsOwnPlace()
    {
        for (int seed = 0; seed < seedCount(100); ++seed) {
            QRandomGenerator random(seed);
            const auto place = [&] { return QPointF(random.bounded(9.0), seed % 2 * random.bounded(9.0)); };
            QList<BlendPoint> points;
            for (int i = random.bounded(8); i >= 0; --i)
                points.append({QString::number(i), place()});
            BlendSpace space(points);
            space.setValue(place() * 3 - QPointF(9, 9));
            COMPARE_CLOSE(sumOf(space.weights()), 1);
            space.setValue(points.first().place);
            COMPARE_CLOSE(space.weights()[points.first().clip].toDouble(), 1);
        }
    }

    void underRandomInterruptionsSharesSumToOneAndNoPoseJumps()
    {
        constexpr double dt = 0.002;
        constexpr double fade = 0.2;
        // A value moves as fast as its clips do, and a fade carries it across the whole range at most.
        constexpr double furthest = (400 + 200 / fade) * dt;
        for (int seed = 0; seed < seedCount(8); ++seed) {
            setUp();
            QRandomGenerator random(seed);
            defineRandomClips(random);
            MixLayer *layer = mixer->addLayer(randomClip(random));
            layer->setBlend(Seconds(fade));
            step(dt);
            for (int frame = 0; frame < 1000; ++frame) {
                if (random.bounded(seed % 2 ? 3 : 60) == 0)
                    layer->setClip(randomClip(random));
                const QList<double> before = pose();
                step(dt);
                COMPARE_CLOSE(sumOf(layer->shares()), 1);
                for (int part = 0; part < 3; ++part)
                    COMPARE_NEAR(pose()[part], before[part], furthest);
            }
        }
    }

    void posesAndEventsDoNotDependOnTheFrameRate()
    {
        for (int seed = 0; seed < seedCount(8); ++seed) {
            const QList<double> expected = playAt(1, seed);
            const QString events = noted();
            for (const int frames : {7, 36}) {
                const QList<double> poses = playAt(frames, seed);
                QCOMPARE(noted(), events);
                for (qsizetype i = 0; i < poses.size(); ++i)
                    COMPARE_NEAR(poses[i], expected[i], 1e-6);
            }
        }
    }
};

WAGGLE_SUITE(MixerPropertiesTest)
#include "tst_mixer_properties.moc"
