#include "models/transport.h"

#include "models/scope.h"
#include "models/words.h"

#include <QLocale>

#include <numeric>

namespace waggle::inspector {

Transport::Transport(Scope &scope, QObject *parent)
    : Pane(scope, parent), m_figures(this, {{"name", &Line::name}, {"value", &Line::value}}),
      m_stages(this, {{"name", &Line::name}, {"value", &Line::value}, {"share", &Line::share}}),
      m_activities(this, {{"what", &Line::name}, {"note", &Line::value}})
{
    m_clock.start();
}

void Transport::setPaused(bool paused)
{
    if (engine())
        engine()->setPaused(paused);
}

void Transport::setTimeScale(double scale)
{
    if (engine())
        engine()->setTimeScale(scale);
}

void Transport::setExact(bool exact)
{
    if (engine())
        engine()->setTiming(exact ? Timing::Exact : Timing::Soft);
}

void Transport::step()
{
    if (engine())
        inspected().pauseAndStep(1.0 / 60);
}

void Transport::frameBegan()
{
    ++m_frameCount;
    m_lap = m_clock.nsecsElapsed();
    latest() = {.began = m_lap};
}

void Transport::stageEnded(Stage stage)
{
    const qint64 now = m_clock.nsecsElapsed();
    if (m_frameCount > 0) // The inspector may have opened in the middle of a frame.
        latest().milliseconds[int(stage)] = double(now - std::exchange(m_lap, now)) / 1e6;
}

void Transport::look()
{
    if (!engine())
        m_frameCount = 0;
    const QList<qml::WorldView *> views = scope().views();
    m_drawing.follow(views.isEmpty() ? nullptr : views.first()->window());
    lookAtFrames();
    lookAtFigures();
    lookAtAgenda();
}

void Transport::lookAtFrames()
{
    const int kept = int(std::min<qint64>(m_frameCount, framesKept));
    std::array<double, stageCount + 1> means{};
    means.back() = m_drawing.milliseconds();
    QList<qreal> totals(framesKept, qQNaN());
    for (int ago = 0; ago < kept; ++ago) {
        const auto &times = latest(ago).milliseconds;
        totals[framesKept - 1 - ago] = std::accumulate(times.begin(), times.end(), 0.0);
        for (int stage = 0; stage < stageCount; ++stage)
            means[stage] += times[stage] / kept;
    }
    static constexpr const char *names[] = {"Timers", "Tweens", "Nodes", "Handlers", "Camera", "Drawing"};
    const double whole = std::accumulate(means.begin(), means.end(), 0.0);
    std::vector<Line> stages;
    for (size_t stage = 0; stage < means.size(); ++stage)
        stages.push_back({Rows::Id(stage), names[stage], QString::number(means[stage], 'f', 3) + " ms",
                          whole > 0 ? means[stage] / whole : 0});
    m_stages.publish(std::move(stages));

    if (std::exchange(m_shownFrame, m_frameCount) != m_frameCount) {
        m_shownTimes = totals;
        Q_EMIT frameTimesChanged();
    }
}

void Transport::lookAtFigures()
{
    if (!engine())
        return m_figures.publish({});
    const int kept = int(std::min<qint64>(m_frameCount, framesKept));
    const qint64 now = m_clock.nsecsElapsed();
    int recent = 0;
    while (recent < kept && now - latest(recent).began < 1'000'000'000)
        ++recent;
    // More frames than are kept may fall in one second.
    const double rate = recent == framesKept ? recent * 1e9 / double(now - latest(kept - 1).began) : recent;

    qint64 drawCalls = 0;
    qint64 drawings = 0;
    for (const qml::WorldView *view : scope().views()) {
        drawCalls += view->drawCalls();
        drawings += qint64(view->shown().items().size());
    }
    const auto whole = [](qint64 count) { return QLocale(QLocale::English).toString(count); };
    m_figures.publish({{0, "frames a second", whole(qRound64(rate))},
                       {1, "draw calls", whole(drawCalls)},
                       {2, "drawings", whole(drawings)},
                       {3, "game time", words::seconds(engine()->time().elapsed.count())},
                       {4, "on the clock", whole(inspected().motionCount())},
                       {5, "nodes", whole(inspected().nodeCount())}});
}

void Transport::lookAtAgenda()
{
    if (!engine())
        return m_activities.publish({});
    const InspectedEngine::Activities activities = inspected().activities();
    std::vector<Line> lines;
    for (const Activity &activity : activities.first) {
        QStringList notes{activity.due.count() > 0 ? "in " + words::seconds(activity.due.count())
                                                   : "every frame"};
        if (!activity.ends)
            notes << "endless";
        if (activity.where.file)
            notes << words::place(activity.where);
        lines.push_back({lines.size(), activity.what, notes.join(" · ")});
    }
    m_activities.publish(std::move(lines));
    m_moreActivities = activities.mayHaveMore;
    m_status = engine()->driver() == Engine::Driver::Manual ? "stepped by hand"
               : inspected().isAsleep()                     ? "asleep"
                                                            : "awake";
}

} // namespace waggle::inspector
