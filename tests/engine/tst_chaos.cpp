#include "engine_suite.h"

#include <QLoggingCategory>
#include <QRandomGenerator>

#include <deque>

namespace {

/// An engine whose every callback does something at random, and the books that show whether it kept its
/// promises all the same.
class Chaos
{
public:
    explicit Chaos(quint32 seed) : m_random(seed)
    {
        m_engine->setTiming(roll(2) ? Timing::Exact : Timing::Soft);
        (void)m_engine->clips().define("a", {.duration = 130ms,
                                             .tracks = {PropertyTrack{"x", {{0, 0}, {1, 9}}},
                                                        FunctionTrack{[this](auto &&...) { act(); }}},
                                             .events = {{0, "go"}, {0.5, "go"}, {1, "go"}}});
    }

    /// What went wrong, or nothing.
    QString play()
    {
        for (int frame = 0; frame < 30 && m_engine; ++frame) {
            m_budget = 40;
            for (int i = 0; i < 4; ++i)
                act();
            if (m_engine)
                addWitness();
            const QList<int> expected = m_witnesses;
            m_seen.clear();
            m_cleared = false;
            if (m_engine)
                m_engine->step(Seconds(0.001 + roll(100) / 1000.0));
            if (m_engine && !m_cleared && m_seen != expected)
                return QString("in frame %1 a bystander was skipped or ran twice").arg(frame);
        }
        m_budget = 0;
        m_engine.reset();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // The nodes that were removed.
        if (m_openRuns != 0)
            return QString("%1 runs did not finish exactly once").arg(m_openRuns);
        return m_spanFault || m_openSpans != 0 ? "a span's entries and exits do not pair up" : QString();
    }

private:
    int roll(int sides) { return m_random.bounded(sides); }
    Seconds someTime() { return Seconds(roll(5) * 0.06); }
    std::function<void()> hook()
    {
        return roll(2) ? std::function<void()>([this] { act(); }) : nullptr;
    }
    template <class T>
    T *pick(const QList<QPointer<T>> &list)
    {
        return list.isEmpty() ? nullptr : list[roll(int(list.size()))].data();
    }
    QObject *someTarget() { return roll(3) ? static_cast<QObject *>(pick(m_nodes)) : pick(m_boxes); }
    Properties someValues()
    {
        if (roll(2))
            return {{"x", roll(99)}};
        return {{"x", "+=1"}, {"y", roll(99)}};
    }

    /// A tween that nothing aims at. Each must be updated once a frame, in order.
    void addWitness()
    {
        const int number = ++m_lastWitness;
        m_witnesses.append(number);
        m_engine->to(nullptr, {}, {.duration = 1h, .onUpdate = [this, number] { m_seen.append(number); }});
    }

    template <class Options>
    Options withHooks(Options options)
    {
        options.onStart = hook();
        options.onUpdate = hook();
        options.onComplete = hook();
        return options;
    }

    /// Follows the run that a tween is in.
    void track(const Tween &tween)
    {
        m_tweens.push_back(tween);
        ++m_openRuns;
        tween.then([this] {
            --m_openRuns;
            act();
        });
    }

    void startMotion()
    {
        const auto options = withHooks(TweenOptions{.duration = someTime(),
                                                    .delay = someTime(),
                                                    .stagger = someTime(),
                                                    .repeat = roll(3) - 1,
                                                    .yoyo = roll(2) == 0,
                                                    .immediate = roll(2) == 0});
        const Targets targets = roll(4) ? Targets(someTarget()) : Targets{someTarget(), someTarget()};
        switch (roll(4)) {
        case 0:
            return track(m_engine->to(targets, someValues(), options));
        case 1:
            return track(m_engine->from(targets, someValues(), options));
        case 2:
            m_spring = m_engine->spring(targets, someValues(), withHooks(SpringOptions{}));
            return track(m_spring);
        default:
            m_timeline =
                m_engine->timeline(withHooks(TimelineOptions{.repeat = roll(3) - 1, .yoyo = roll(2) == 0}))
                    .to(targets, someValues(), options)
                    .call(hook(), someTime())
                    .set(targets, someValues(), someTime())
                    .from(targets, someValues(), options, someTime());
            track(Timeline(m_timeline).start());
        }
    }

    void steerMotion()
    {
        if (m_tweens.empty())
            return;
        const Tween tween = m_tweens[m_tweens.size() - 1 - roll(int(std::min<size_t>(m_tweens.size(), 8)))];
        constexpr const Tween &(Tween::*verbs[])()
            const = {&Tween::start,    &Tween::pause,   &Tween::resume,    &Tween::cancel,
                     &Tween::complete, &Tween::reverse, &Tween::invalidate};
        if (const int verb = roll(10); verb < int(std::size(verbs)))
            (tween.*verbs[verb])();
        else if (verb == 7)
            tween.seek(someTime());
        else if (verb == 8)
            Spring(m_spring).to(someValues());
        else
            Timeline(m_timeline).to(someTarget(), someValues(), {}, someTime());
    }

    Span *someSpan(Node2D &node)
    {
        auto *span = new Span(&m_spans);
        span->setProgress({roll(5) / 8.0, 0.5 + roll(5) / 8.0});
        const auto open = std::make_shared<bool>(false);
        for (const bool entering : {true, false}) {
            QObject::connect(span, entering ? &Span::entered : &Span::exited, [this, open, entering] {
                m_spanFault = m_spanFault || std::exchange(*open, entering) == entering;
                m_openSpans += entering ? 1 : -1;
                act();
            });
        }
        node.on("go", hook());
        return span;
    }

    void addNode()
    {
        const QPointer<Node2D> node = m_nodes.emplace_back(m_engine->createNode({.parent = pick(m_nodes)}));
        QObject::connect(node, &Node2D::xChanged, [this] { act(); });
        const StateOptions state{.clip = "a",
                                 .loop = Loop(roll(3)),
                                 .lock = roll(2) == 0,
                                 .exitTo = "two",
                                 .spans = {someSpan(*node)},
                                 .onEnter = hook(),
                                 .onExit = hook(),
                                 .onComplete = hook()};
        if (roll(2)) {
            node->stateMachine(
                {.states = {{"one", state}, {"two", state}},
                 .transitions = {
                     {.from = "*", .to = "one", .on = "go", .options = {.atEnd = roll(2) == 0}}}});
        } else if (!node->isRemoved()) {
            node->setSprite(m_engine->createAnimatedSprite(
                {}, {.animations = {{.name = "a", .frames = {0, 1, 2}, .fps = 30, .events = {{1, "go"}}}}},
                node));
            Animator *graph = m_engine->createAnimator(node->sprite(), node);
            graph->add("one", state).add("two", state).when("two", "one", [this] {
                return act(), roll(4) == 0;
            });
            node->setAnimator(graph);
            graph->start();
        }
    }

    void addEmitter()
    {
        auto *emitter = m_engine->createNode<Emitter2D>({.parent = pick(m_nodes)});
        m_nodes.append(emitter);
        for (const auto signal : {&Emitter2D::countChanged, &Emitter2D::finished, &Emitter2D::optionsChanged})
            QObject::connect(emitter, signal, [this] { act(); });
        emitter->setOptions({.rate = 30.0 * roll(2), .life = someTime()});
    }

    void addMixer(Node2D &node)
    {
        Mixer *mixer = m_engine->createMixer(&node);
        QObject::connect(mixer, &Mixer::keyEvent, [this] { act(); });
        QObject::connect(mixer, &Mixer::ended, [this] { act(); });
        m_layers.emplace_back(mixer->addLayer("a"))->addSpan(someSpan(node));
        MixLayer *layer = m_layers.emplace_back(mixer->addLayer());
        auto *graph = new Animator(nullptr, layer);
        layer->setAnimator(graph);
        graph->add("one", {.clip = "", .blend = someTime(), .onEnter = hook()})
            .add("two", {.clip = "a", .exitTo = "one", .spans = {someSpan(node)}, .onComplete = hook()})
            .onEvent("*", "two", "go")
            .start();
    }

    void steerLayer(MixLayer &layer)
    {
        switch (roll(5)) {
        case 0:
            m_layers.removeAll(&layer); // Its spans exit while it is being destroyed.
            return delete &layer;
        case 1:
            return layer.seek(someTime());
        case 2:
            return layer.setSpeed(roll(3) - 1);
        case 3:
            return layer.setWeight(roll(3) / 2.0);
        default:
            layer.setClip(roll(2) ? "a" : "");
        }
    }

    void steerNode(Node2D &node)
    {
        if (auto *emitter = roll(2) ? qobject_cast<Emitter2D *>(&node) : nullptr)
            return roll(3)   ? emitter->burst(roll(4))
                   : roll(2) ? emitter->clear()
                             : emitter->setRunning(roll(2) == 0);
        switch (roll(10)) {
        case 0:
            return node.remove();
        case 1:
            m_nodes.removeAll(&node); // Its spans exit while it is being destroyed.
            return delete &node;
        case 2:
            return node.send("go");
        case 3:
            return void(node.playClip("a", {.restart = true, .onEnd = hook()}));
        case 4:
            return void(node.stopClip());
        case 5:
            return node.setParentNode(pick(m_nodes));
        case 6:
            return addMixer(node);
        case 7:
            return node.sprite() ? node.sprite()->seek(someTime()) : node.setClipTime(someTime());
        case 8:
            return node.sprite() ? void(node.sprite()->play("a", {.backward = true}))
                                 : void(node.playClip("a", {.backward = true}));
        default:
            node.animator() ? void(node.animator()->set("two", {.restart = true}))
                            : void(node.toState("two"));
        }
    }

    void act()
    {
        if (!m_engine || m_budget-- <= 0)
            return;
        const int choice = roll(400);
        if (choice == 0) {
            m_engine.reset();
        } else if (choice < 4) {
            m_cleared = true;
            m_witnesses.clear();
            m_engine->tweens().clear();
        } else if (choice < 110) {
            startMotion();
        } else if (choice < 240) {
            steerMotion();
        } else if (choice < 260) {
            m_engine->tweens().kill(someTarget(), QList<Key>(roll(2), "x"));
        } else if (choice < 275) {
            m_engine->after(someTime(), hook());
        } else if (choice < 290) {
            QObject::connect(m_boxes.emplace_back(new Box), &Box::xChanged, [this] { act(); });
            m_boxes.last()->setParent(&m_spans);
        } else if (choice < 295) {
            delete pick(m_boxes);
        } else if (choice < 325) {
            addNode();
        } else if (choice < 335) {
            addEmitter();
        } else if (MixLayer *layer = choice < 345 ? pick(m_layers) : nullptr) {
            steerLayer(*layer);
        } else if (Node2D *node = pick(m_nodes)) {
            steerNode(*node);
        }
    }

    QRandomGenerator m_random;
    QObject m_spans; ///< And the boxes.
    std::unique_ptr<Engine> m_engine = std::make_unique<Engine>(Engine::Driver::Manual);
    QList<QPointer<Node2D>> m_nodes;
    QList<QPointer<MixLayer>> m_layers;
    QList<QPointer<Box>> m_boxes;
    std::deque<Tween> m_tweens;
    Spring m_spring;
    Timeline m_timeline;
    QList<int> m_witnesses, m_seen;
    int m_lastWitness = 0, m_budget = 0, m_openRuns = 0, m_openSpans = 0;
    bool m_cleared = false, m_spanFault = false;
};

} // namespace

class ChaosTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void anythingDoneFromAnyCallbackLeavesTheRestSound()
    {
        // Random calls are often mistaken ones, such as a state for a node that has no machine.
        QLoggingCategory::setFilterRules("waggle.*=false");
        for (int seed = 1; seed <= seedCount(300); ++seed) {
            const QString fault = Chaos(seed).play();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
        QLoggingCategory::setFilterRules({});
    }
};

WAGGLE_SUITE(ChaosTest)
#include "tst_chaos.moc"
