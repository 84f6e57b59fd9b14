#include "models/tween_sheet.h"

#include "models/snippet.h"
#include "models/words.h"
#include "time/duration_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace waggle::inspector {

using detail::ExternalMotion;
using detail::SpringMotion;
using detail::TimelineMotion;

const detail::Cue &TweenSheet::Bar::cue() const
{
    return timeline.as<TimelineMotion>()->sequence().cues()[number];
}

QString TweenSheet::Bar::label() const
{
    const detail::Cue *item = &cue();
    QString cycles;
    if (const detail::Nest *nest = item->nest.get()) {
        cycles =
            nest->options.repeat > 0 ? QString(" × %1").arg(qint64(nest->options.repeat) + 1) : QString();
        if (!nest->isOneMove())
            return QString("timeline of %1 items at ").arg(nest->sequence.cues().size())
                   + words::place(item->where) + cycles;
        item = &nest->sequence.cues().front();
    }
    const detail::TweenTracks *tracks = timeline.as<TimelineMotion>()->tracksOf(number);
    if (!tracks)
        return "call at " + words::place(item->where);
    const bool isSet = item->move->mode == detail::TweenTracks::Mode::Set;
    return (isSet ? "set " : "") + keysOf(*tracks) + " on " + words::target(tracks->target()) + cycles;
}

TweenSheet::TweenSheet(Scope &scope, QObject *parent)
    : Pane(scope, parent), m_settings(this, {{"name", &Setting::name}, {"value", &Setting::value}}),
      m_bars(this, {{"label", &Bar::label},
                    {"start", [](const Bar &bar) { return bar.cue().start; }},
                    {"duration", [](const Bar &bar) { return bar.cue().duration; }}})
{}

void TweenSheet::show(const Runner &runner)
{
    m_runner = runner;
    m_held.reset(runner.motion());
    traceCurve();
}

QString TweenSheet::title() const
{
    if (!m_runner.id())
        return {};
    return m_runner.timer() ? "timer " + m_runner.target() : m_runner.keys() + " on " + m_runner.target();
}

QString TweenSheet::summary() const
{
    if (!m_runner.id())
        return {};
    QStringList parts{m_runner.state()};
    if (const detail::Motion *motion = m_runner.motion()) {
        const detail::Playhead head = motion->playhead();
        if (head.repeat != 0 && isLive())
            parts << QString("cycle %1").arg(head.cycles + 1)
                         + (head.endless() ? QString() : QString(" of %1").arg(qint64(head.repeat) + 1));
        if (head.yoyo)
            parts << "yoyo";
        if (motion->unscaled())
            parts << "unscaled";
    }
    if (m_runner.where().file)
        parts << words::place(m_runner.where());
    return parts.join(" · ");
}

QStringList TweenSheet::easeNames()
{
    QStringList names;
    QList<QPointF> seen; // Two samples tell the curves apart.
    for (const QString &name : Ease::names()) {
        const Ease ease(name);
        if (const QPointF samples(ease(0.3), ease(0.7)); !seen.contains(samples)) {
            seen.append(samples);
            names.append(name);
        }
    }
    return names;
}

void TweenSheet::look()
{
    if (!engine())
        show({});

    std::vector<Setting> settings;
    if (m_runner.ease()) {
        const QString ease = m_runner.ease()->name();
        settings = {{"duration", words::number(tweenDuration())}, {"ease", ease.isEmpty() ? "custom" : ease}};
    } else if (const detail::Oscillator *spring = m_runner.oscillator()) {
        const SpringOptions tuning = tuningOf(*spring);
        settings = {{"response", words::number(tuning.response.count())},
                    {"bounce", words::number(tuning.bounce)}};
    }
    m_settings.publish(std::move(settings));

    constexpr size_t mostBars = 100;
    std::vector<Bar> bars;
    if (const auto *timeline = m_runner.as<TimelineMotion>()) {
        for (size_t i = 0; i < std::min(timeline->sequence().cues().size(), mostBars); ++i)
            bars.push_back({i, m_runner});
    }
    m_bars.publish(std::move(bars));
}

/// Only on a selection or an edit, because an ease may be user code.
void TweenSheet::traceCurve()
{
    constexpr int steps = 96;
    const QPointer<TweenSheet> alive(this); // An ease may be user code.
    const Runner runner = m_runner;
    QList<qreal> curve;
    for (int i = 0; i <= steps; ++i) {
        const double phase = double(i) / steps;
        if (const Ease *ease = runner.ease())
            curve.append((*ease)(phase));
        else if (const detail::Oscillator *spring = runner.oscillator())
            curve.append(spring->shareAt(phase));
    }
    if (alive && std::exchange(m_curve, curve) != curve)
        Q_EMIT curveChanged();
}

/// An action runs user code, which may close or destroy the inspector.
template <class Action>
void TweenSheet::act(Action action)
{
    const QPointer<TweenSheet> alive(this);
    if (const Runner runner = m_runner; runner.id())
        action(runner);
    if (alive)
        publish();
}

void TweenSheet::togglePaused()
{
    act([](const Runner &runner) { runner.setPaused(!runner.isPaused()); });
}

void TweenSheet::scrub(double phase)
{
    act([phase](const Runner &runner) { runner.scrub(phase); });
}

void TweenSheet::complete()
{
    act(std::mem_fn(&Runner::complete));
}

void TweenSheet::kill()
{
    act(std::mem_fn(&Runner::kill));
}

void TweenSheet::replay()
{
    act([](const Runner &runner) {
        if (runner.motion())
            runner.motion()->start();
    });
}

/// Of one target's tween, where there are several.
double TweenSheet::tweenDuration() const
{
    const auto *group = m_runner.as<TimelineMotion>();
    return group ? group->sequence().cues().front().duration : m_runner.duration();
}

bool TweenSheet::reshape(double duration, const Ease &ease)
{
    if (!std::isfinite(duration) || duration < 0 || !ease.isValid())
        return false;
    if (auto *external = m_runner.as<ExternalMotion>()) {
        external->reshape(duration, ease);
        return true;
    }
    detail::reshape(*m_runner.motion(), duration, ease);
    // So that the change shows in a pause too.
    if (m_runner.isPaused())
        Runner(m_runner).scrub(m_runner.phase());
    return true;
}

bool TweenSheet::edit(const QString &setting, const QString &text)
{
    const double number = detail::parseDuration(text).value_or(Seconds(qQNaN())).count();

    const QPointer<TweenSheet> alive(this);
    bool done = false;
    if (const Ease *ease = m_runner.ease()) {
        done = setting == u"ease" ? reshape(tweenDuration(), text.trimmed()) : reshape(number, Ease(*ease));
    } else if (const detail::Oscillator *spring = m_runner.oscillator()) {
        const SpringOptions tuning = tuningOf(*spring);
        const double response = setting == u"response" ? number : tuning.response.count();
        const double bounce = setting == u"bounce" ? number : tuning.bounce;
        done = std::isfinite(response) && response > 0 && bounce >= -1 && bounce < 1;
        if (auto *external = m_runner.as<ExternalMotion>(); done && external)
            external->retune(response, bounce);
        else if (done)
            m_runner.as<SpringMotion>()->retune(response, bounce);
    }
    if (alive)
        traceCurve();
    if (alive)
        publish();
    return done;
}

void TweenSheet::copyAsQml() const
{
    if (m_runner.id())
        QGuiApplication::clipboard()->setText(snippetOf(m_runner, Language::Qml));
}

void TweenSheet::copyAsCpp() const
{
    if (m_runner.id())
        QGuiApplication::clipboard()->setText(snippetOf(m_runner, Language::Cpp));
}

} // namespace waggle::inspector
