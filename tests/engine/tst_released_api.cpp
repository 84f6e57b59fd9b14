// What a program written against release 0.1.0 relies on. New fields go after the ones listed here.

#include "engine_suite.h"

#include <QWidget>

/// It compiles only if the field has exactly this type.
#define FIELD(name, ...) (static_cast<__VA_ARGS__ Options::*>(&Options::name))

class ReleasedApiTest : public EngineSuite
{
    Q_OBJECT

    /// The index of the first field that does not lie straight after the one before it, or -1. It compiles
    /// only if the struct can be initialised from values of these types, in this order.
    template <class Options, class... Types>
    static int firstMisplaced(Types Options::*...fields)
    {
        static_assert(std::is_aggregate_v<Options>);
        const Options defaults;
        const Options options{defaults.*fields...};
        const auto offsetOf = [&](auto field) {
            return size_t(reinterpret_cast<const char *>(&(options.*field))
                          - reinterpret_cast<const char *>(&options));
        };
        const std::array offsets{offsetOf(fields)...};
        const std::array sizes{sizeof(Types)...}; // NOLINT(bugprone-sizeof-expression): one is a pointer
        const std::array alignments{alignof(Types)...};
        for (size_t i = 0, end = 0; i < offsets.size(); end = offsets[i] + sizes[i], ++i) {
            if (offsets[i] < end || offsets[i] - end >= alignments[i])
                return int(i);
        }
        return -1;
    }

private Q_SLOTS:
    void tweenOptionsKeepTheirFields()
    {
        using Options = TweenOptions;
        QCOMPARE(firstMisplaced<Options>(
                     FIELD(duration, Seconds), FIELD(ease, Ease), FIELD(delay, Seconds),
                     FIELD(stagger, Seconds), FIELD(repeat, int), FIELD(yoyo, bool), FIELD(immediate, bool),
                     FIELD(shortest, Shortest), FIELD(arc, double), FIELD(path, QList<QPointF>),
                     FIELD(orient, bool), FIELD(overwrite, bool), FIELD(restoreBinding, bool),
                     FIELD(unscaled, bool), FIELD(essential, bool), FIELD(timeScale, double),
                     FIELD(timing, std::optional<Timing>), FIELD(autoStart, std::optional<bool>),
                     FIELD(owner, QObject *), FIELD(onStart, Callback<const Tween &>),
                     FIELD(onUpdate, Callback<const Tween &>), FIELD(onComplete, Callback<const Tween &>),
                     FIELD(onFinished, Callback<EndReason>)),
                 -1);
    }

    void timelineOptionsKeepTheirFields()
    {
        using Options = TimelineOptions;
        QCOMPARE(firstMisplaced<Options>(
                     FIELD(delay, Seconds), FIELD(repeat, int), FIELD(yoyo, bool), FIELD(unscaled, bool),
                     FIELD(essential, bool), FIELD(timeScale, double), FIELD(timing, std::optional<Timing>),
                     FIELD(owner, QObject *), FIELD(onStart, Callback<const Tween &>),
                     FIELD(onUpdate, Callback<const Tween &>), FIELD(onComplete, Callback<const Tween &>),
                     FIELD(onFinished, Callback<EndReason>)),
                 -1);
    }

    void springOptionsKeepTheirFields()
    {
        using Options = SpringOptions;
        QCOMPARE(firstMisplaced<Options>(
                     FIELD(response, Seconds), FIELD(bounce, double), FIELD(velocity, std::optional<double>),
                     FIELD(velocities, Properties), FIELD(delay, Seconds), FIELD(shortest, Shortest),
                     FIELD(overwrite, bool), FIELD(restoreBinding, bool), FIELD(unscaled, bool),
                     FIELD(essential, bool), FIELD(timeScale, double), FIELD(owner, QObject *),
                     FIELD(onStart, Callback<const Tween &>), FIELD(onUpdate, Callback<const Tween &>),
                     FIELD(onComplete, Callback<const Tween &>), FIELD(onFinished, Callback<EndReason>)),
                 -1);
    }

    void timerOptionsKeepTheirFields()
    {
        using Options = TimerOptions;
        QCOMPARE(firstMisplaced<Options>(FIELD(unscaled, bool), FIELD(owner, QObject *)), -1);
    }

    void clipOptionsKeepTheirFields()
    {
        using Options = ClipOptions;
        QCOMPARE(firstMisplaced<Options>(FIELD(speed, std::optional<double>),
                                         FIELD(loop, std::optional<Loop>), FIELD(restart, bool),
                                         FIELD(blend, Seconds), FIELD(onEnd, std::function<void()>)),
                 -1);
    }

    void playOptionsKeepTheirFields()
    {
        using Options = PlayOptions;
        QCOMPARE(firstMisplaced<Options>(FIELD(restart, bool), FIELD(loop, std::optional<bool>)), -1);
    }

    void spriteConfigKeepsItsFields()
    {
        using Options = SpriteConfig;
        QCOMPARE(firstMisplaced<Options>(FIELD(animations, QList<Animation>), FIELD(animation, QString),
                                         FIELD(timing, std::optional<Timing>)),
                 -1);
    }

    void gridOptionsKeepTheirFields()
    {
        using Options = GridOptions;
        QCOMPARE(firstMisplaced<Options>(FIELD(framesPerRow, int), FIELD(frameCount, int), FIELD(margin, int),
                                         FIELD(spacing, int)),
                 -1);
    }

    void stateOptionsKeepTheirFields()
    {
        using Options = StateOptions;
        QCOMPARE(firstMisplaced<Options>(
                     FIELD(clip, std::optional<QString>), FIELD(loop, std::optional<Loop>),
                     FIELD(speed, std::optional<double>), FIELD(lock, bool), FIELD(priority, double),
                     FIELD(exitTo, QString), FIELD(initial, bool), FIELD(blend, Seconds),
                     FIELD(spans, QList<Span *>), FIELD(onEnter, std::function<void()>),
                     FIELD(onExit, std::function<void()>), FIELD(onComplete, std::function<void()>)),
                 -1);
    }

    void transitionOptionsKeepTheirFields()
    {
        using Options = TransitionOptions;
        QCOMPARE(firstMisplaced<Options>(FIELD(priority, double), FIELD(atEnd, bool), FIELD(blend, Seconds)),
                 -1);
    }

    void setOptionsKeepTheirFields()
    {
        using Options = SetOptions;
        QCOMPARE(firstMisplaced<Options>(FIELD(restart, bool), FIELD(force, bool)), -1);
    }

    void nodePropertiesKeepTheirFields()
    {
        using Options = NodeProperties;
        QCOMPARE(firstMisplaced<Options>(FIELD(x, double), FIELD(y, double), FIELD(width, double),
                                         FIELD(height, double), FIELD(z, double), FIELD(parent, Node2D *),
                                         FIELD(sheet, SpriteSheet), FIELD(animation, QString)),
                 -1);
    }

    void bracesStillMeanOptions()
    {
        const Properties x{{"x", 1}};
        const Seconds usual = TweenOptions().duration;
        QCOMPARE(engine->to(node, x, {}).duration(), usual);
        QCOMPARE(engine->from(node, x, {}).duration(), usual);
        QCOMPARE(engine->fromTo(node, x, x, {}).duration(), usual);
        QCOMPARE(Tween(node, {}, x, {}).duration(), usual);
        QCOMPARE(Timeline().to(node, x, {}, {}).from(node, x, {}, 0s).fromTo(node, x, x, {}, "<").duration(),
                 usual);

        QCOMPARE(engine->to(node, x, {300ms}).duration(), 300ms);
        QCOMPARE(engine->from(node, x, {300ms, "linear", 2s}).delay(), 2s);
        QCOMPARE(engine->fromTo(node, x, x, {300ms}).duration(), 300ms);
        QCOMPARE(Tween(node, {}, x, {300ms}).duration(), 300ms);
        QCOMPARE(Timeline().to(node, x, {1s}).from(node, x, {2s}).fromTo(node, x, x, {3s}).duration(), 6s);
        QCOMPARE(engine->timeline({300ms}).delay(), 300ms);
    }

    void aSpringStillTakesATargetAndGoals()
    {
        const Properties x{{"x", 1}};
        const SpringOptions options{300ms};
        QVERIFY(engine->spring(node, x, options).running());
        QVERIFY(engine->spring(QList{node}, x, options).running());
        QVERIFY(engine->spring(nullptr, x, options).keys().isEmpty());
        QVERIFY(engine->spring(node, x, {}).running());
        QVERIFY(engine->spring(node, {{"x", 1}}, {300ms}).running());
        QVERIFY(!engine->spring(box.get(), &Box::level, &Box::setLevel, {300ms}).running());
    }

    void aKeyStillTakesAnOverloadedSetterAndAnyGetter()
    {
        QWidget widget;
        widget.resize(10, 10);
        engine->to(&widget, {{Key(&QWidget::size, &QWidget::resize), QSize(30, 50)}}, linear());
        engine->to(box.get(), {{Key([](auto *b) { return b->y + 2; }, &Box::setLevel), 4}}, linear());
        step(0.5);
        QCOMPARE(widget.size(), QSize(20, 30));
        QCOMPARE(box->level(), 3);
    }
};

#undef FIELD

WAGGLE_SUITE(ReleasedApiTest)
#include "tst_released_api.moc"
