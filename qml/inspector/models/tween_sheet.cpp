#include "models/tween_sheet.h"

#include "models/snippet.h"
#include "models/words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace waggle::inspector {

QString TweenSheet::Bar::label() const
{
    using Kind = TimelineItem::Kind;
    const TimelineItem shown = item();
    const QString cycles = shown.repeat > 0 ? QString(" × %1").arg(qint64(shown.repeat) + 1) : QString();
    if (shown.kind == Kind::Timeline)
        return QString("timeline of %1 items at ").arg(shown.itemCount) + words::place(shown.where) + cycles;
    if (shown.kind == Kind::Call)
        return "call at " + words::place(shown.where);
    return (shown.kind == Kind::Set ? "set " : "") + words::keyList(shown.keys) + " on "
           + words::target(shown.target) + cycles;
}

TweenSheet::TweenSheet(Scope &scope, QObject *parent)
    : Pane(scope, parent), m_settings(this, {{"name", &Setting::name}, {"value", &Setting::value}}),
      m_bars(this, {{"label", &Bar::label},
                    {"start", [](const Bar &bar) { return bar.item().start; }},
                    {"duration", [](const Bar &bar) { return bar.item().duration; }}})
{}

void TweenSheet::show(const InspectedMotion &motion)
{
    m_motion = motion;
    m_keptCallbacks = motion.keepCallbacks();
    traceCurve();
}

QString TweenSheet::kind() const
{
    return m_motion.id() ? words::kind(m_motion) : QString();
}

QString TweenSheet::title() const
{
    if (!m_motion.id())
        return {};
    const bool isTimer = m_motion.kind() == InspectedMotion::Kind::Timer;
    return (isTimer ? "timer " : words::keys(m_motion) + " on ") + words::targets(m_motion);
}

QString TweenSheet::summary() const
{
    if (!m_motion.id())
        return {};
    QStringList parts{words::state(m_motion)};
    if (m_motion.kind() != InspectedMotion::Kind::Timer) {
        const auto [completed, repeat, yoyo] = m_motion.cycles();
        if (repeat != 0 && isLive())
            parts << QString("cycle %1").arg(completed + 1)
                         + (repeat == Forever ? QString() : QString(" of %1").arg(qint64(repeat) + 1));
        if (yoyo)
            parts << "yoyo";
        if (m_motion.isUnscaled())
            parts << "unscaled";
    }
    if (m_motion.where().file)
        parts << words::place(m_motion.where());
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
    if (m_motion.ease()) {
        const QString ease = m_motion.ease()->name();
        settings = {{"duration", words::number(m_motion.tweenDuration())},
                    {"ease", ease.isEmpty() ? "custom" : ease}};
    } else if (const std::optional<SpringOptions> tuning = m_motion.tuning()) {
        settings = {{"response", words::number(tuning->response.count())},
                    {"bounce", words::number(tuning->bounce)}};
    }
    m_settings.publish(std::move(settings));

    constexpr int mostBars = 100;
    std::vector<Bar> bars;
    for (int i = 0; i < std::min(m_motion.itemCount(), mostBars); ++i)
        bars.push_back({Rows::Id(i), m_motion});
    m_bars.publish(std::move(bars));
}

/// This is done only after a selection or an edit, because an ease may be user code.
void TweenSheet::traceCurve()
{
    constexpr int steps = 96;
    const QPointer<TweenSheet> alive(this);
    const InspectedMotion motion = m_motion;
    QList<qreal> curve;
    for (int i = 0; i <= steps; ++i) {
        if (const std::optional<double> share = motion.shareAt(double(i) / steps))
            curve.append(*share);
    }
    if (alive && std::exchange(m_curve, curve) != curve)
        Q_EMIT curveChanged();
}

/// An action runs user code, which may close or destroy the inspector.
template <class Action>
void TweenSheet::act(Action action)
{
    const QPointer<TweenSheet> alive(this);
    if (const InspectedMotion motion = m_motion; motion.id())
        action(motion);
    if (alive)
        publish();
}

void TweenSheet::togglePaused()
{
    act([](const InspectedMotion &motion) { motion.setPaused(!motion.isPaused()); });
}

void TweenSheet::scrub(double phase)
{
    act([phase](const InspectedMotion &motion) { motion.scrub(phase); });
}

void TweenSheet::complete()
{
    act(std::mem_fn(&InspectedMotion::complete));
}

void TweenSheet::kill()
{
    act(std::mem_fn(&InspectedMotion::kill));
}

void TweenSheet::replay()
{
    act(std::mem_fn(&InspectedMotion::replay));
}

bool TweenSheet::edit(const QString &setting, const QString &text)
{
    const double number = parseDuration(text).value_or(Seconds(qQNaN())).count();

    const QPointer<TweenSheet> alive(this);
    const InspectedMotion motion = m_motion;
    bool done = false;
    if (const Ease *ease = motion.ease()) {
        done = setting == u"ease" ? motion.reshape(motion.tweenDuration(), text.trimmed())
                                  : motion.reshape(number, Ease(*ease));
    } else if (const std::optional<SpringOptions> tuning = motion.tuning()) {
        done = motion.retune(setting == u"response" ? number : tuning->response.count(),
                             setting == u"bounce" ? number : tuning->bounce);
    }
    if (alive)
        traceCurve();
    if (alive)
        publish();
    return done;
}

void TweenSheet::copyAsQml() const
{
    if (m_motion.id())
        QGuiApplication::clipboard()->setText(snippetOf(m_motion.recipe(), Language::Qml));
}

void TweenSheet::copyAsCpp() const
{
    if (m_motion.id())
        QGuiApplication::clipboard()->setText(snippetOf(m_motion.recipe(), Language::Cpp));
}

} // namespace waggle::inspector
