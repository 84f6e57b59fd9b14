// What the inspector adds to a frame loop that moves and paints the swarm, closed and on each of its views.

#include "bench/swarm.h"
#include "inspection/inspector_window.h"
#include "runtime/engine_data.h"

#include <waggle/qml.h>

#include <QCoreApplication>
#include <QQuickView>

namespace bench {
namespace {

/// The swarm on endless tweens, with or without an inspector's window beside it.
class InspectedSwarm
{
public:
    explicit InspectedSwarm(const Swarm &swarm) : m_view(swarm, "Painted")
    {
        for (const auto &motion : waggle::detail::dataOf(m_engine)->clock().motions.snapshot())
            motion->setRepeat(waggle::Forever, true);
    }

    void addInspector()
    {
        m_window.reset(static_cast<QQuickView *>(waggle::detail::inspection::createWindow(m_engine)));
        for (QObject *child : m_window->rootObject()->children()) {
            if (child->inherits("waggle::inspector::Session"))
                m_session = child;
        }
        verify(m_session != nullptr, "the inspector loads");
    }

    void open(const QString &view)
    {
        m_window->show();
        m_session->setProperty("view", view);
        QCoreApplication::processEvents();
        verify(m_window->isExposed(), "the inspector shows");
        if (view == u"tweens" || view == u"objects") {
            auto *pane = m_session->property(view.toUtf8()).value<QObject *>();
            QMetaObject::invokeMethod(pane, "select", Q_ARG(int, 0));
            verify(pane->property("rows").value<QObject *>()->property("count").toInt()
                       == m_engine.world().size(),
                   "the inspector lists all the " + view);
        }
    }

    /// Six frames at 60 Hz are one tick of the inspector, which an open one follows with a frame of its own.
    double tenthOfASecond()
    {
        constexpr int frames = 6;
        return timed([this] {
                   for (int i = 0; i < frames; ++i) {
                       m_view.advance(++m_frame);
                       m_view.render();
                   }
                   tickInspector();
               })
               / frames;
    }

    /// Replaces tweens, which fills the log with overwrites and changes the rows.
    void churn(int ticks)
    {
        const auto nodes = waggle::detail::dataOf(m_engine)->world->nodes.snapshot();
        for (int tick = 0; tick < ticks; ++tick) {
            for (int i = 0; i < 100; ++i)
                m_engine.to(nodes[m_replaced++ % nodes.size()]->q, {{"x", 1}, {"y", 1}},
                            {.repeat = waggle::Forever});
            m_engine.step(Swarm::frameLength);
            tickInspector();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        m_window->engine()->collectGarbage();
    }

private:
    void tickInspector()
    {
        if (!m_window || !m_window->isVisible())
            return;
        QTimerEvent tick(0);
        QCoreApplication::sendEvent(m_session, &tick);
        QEvent draw(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(m_window.get(), &draw);
    }

    SwarmView m_view;
    waggle::Engine &m_engine = *waggle::engineOf(&m_view.root());
    std::unique_ptr<QQuickView> m_window;
    QObject *m_session = nullptr;
    int m_frame = 0;
    size_t m_replaced = 0;
};

void measureInspector()
{
    const Swarm swarm;
    InspectedSwarm bare(swarm);
    InspectedSwarm inspected(swarm);
    inspected.addInspector();
    const auto compare = [&](const QString &measure, double goal) {
        const auto cost =
            race(41, {[&] { return inspected.tenthOfASecond(); }, [&] { return bare.tenthOfASecond(); }});
        report({measure, cost[0], "no inspector", cost[1], within(goal)});
    };

    compare("Frame, inspector closed", 1.05);
    for (const char *view : {"transport", "objects", "states", "events", "tweens"}) {
        inspected.open(view);
        compare(QString("Frame, inspector on %1").arg(view), 1.2);
    }

    inspected.churn(300);
    const double settled = heapBytes();
    inspected.churn(1000);
    report({.measure = "Inspector's growth over 100,000 overwrites",
            .cost = std::max(heapBytes() - settled, 0.0),
            .goal = atMost(512 * 1024),
            .unit = Unit::Bytes});
}

WAGGLE_BENCH(measureInspector, Software)

} // namespace
} // namespace bench
