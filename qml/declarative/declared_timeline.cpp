#include "declarative/declared_timeline.h"

#include "core/access.h"
#include "core/warn_once.h"
#include "declarative/clip_step.h"
#include "declarative/declared_cue.h"
#include "runtime/timeline_clip.h"
#include "script/script_engine.h"

namespace waggle::qml {

// Building

void DeclaredTimeline::componentComplete()
{
    DeclaredRun::componentComplete();
    watchOptions();
    followUpdates();
    for (QObject *child : m_data.objects()) {
        if (auto *run = qobject_cast<DeclaredRun *>(child))
            run->joinTimeline(*this);
        else if (const auto *cue = qobject_cast<DeclaredCue *>(child))
            connect(cue, &DeclaredCue::optionsChanged, this, &DeclaredTimeline::followDeclaration);
        else if (const auto *step = qobject_cast<ClipStep *>(child))
            connect(step, &ClipStep::optionsChanged, this, &DeclaredTimeline::followDeclaration);
        else if (child->inherits("QQuickAbstractAnimation"))
            detail::warn(Topic::Tween, declaredAt(child),
                         "a TweenTimeline plays a Tween, a Spring, a Cue or a TweenTimeline, and no "
                         "animation of Qt's");
    }
}

TimelineOptions DeclaredTimeline::options() const
{
    const Ref<Vault> vault = new Vault(&scriptEngine()->bridge());
    return readDeclaredOptions<TimelineOptions>(*this, staticMetaObject, {*vault, where()});
}

void DeclaredTimeline::addChildren(detail::Sequence &sequence) const
{
    for (QObject *child : m_data.objects()) {
        if (auto *run = qobject_cast<DeclaredRun *>(child))
            run->addTo(sequence);
        else if (auto *cue = qobject_cast<DeclaredCue *>(child))
            addCue(sequence, *cue);
        else if (const auto *step = qobject_cast<ClipStep *>(child))
            addClip(sequence, *step);
    }
}

void DeclaredTimeline::addClip(detail::Sequence &sequence, const ClipStep &step) const
{
    const Location declared = declaredAt(&step);
    const ClipLibrary &clips = scriptEngine()->engine().clips();
    if (!clips.has(step.clip))
        return detail::warn(Topic::Clip, declared, detail::unknownName("clip", step.clip, clips.list()));
    QObject *outside = parent();
    while (qobject_cast<DeclaredTimeline *>(outside))
        outside = outside->parent();
    const At at = toAt(scriptEngine()->bridge().js()->toScriptValue(step.at));
    detail::addClip(sequence, step.target() ? step.target() : outside, clips.get(step.clip), at, declared);
}

void DeclaredTimeline::addCue(detail::Sequence &sequence, DeclaredCue &cue) const
{
    const At at = toAt(scriptEngine()->bridge().js()->toScriptValue(cue.at));
    const Location declared = declaredAt(&cue);
    const auto reach = [alive = QPointer(&cue)] {
        if (alive)
            Q_EMIT alive->reached();
    };
    sequence.call(reach, {at, cue.backward, cue.skippable}, declared);
    if (!cue.label.isEmpty())
        sequence.label(cue.label, Seconds(sequence.cues().back().start), declared);
}

void DeclaredTimeline::addTo(detail::Sequence &sequence)
{
    if (!canRun())
        return;
    const detail::WarnOnce once(warnings());
    detail::Sequence inner;
    addChildren(inner);
    TimelineOptions own = options();
    addSignals(own);
    sequence.nest(inner, std::move(own), position(), where());
}

/// Returns false if this object or its engine has gone.
bool DeclaredTimeline::build(bool putsBack)
{
    const QPointer<DeclaredTimeline> alive(this);
    if (m_built && putsBack) {
        const bool wasPosing = std::exchange(m_isPosing, true);
        Ref(m_built)->putBack();
        if (alive)
            m_isPosing = wasPosing;
    }
    if (!alive || !canRun())
        return false;
    const detail::WarnOnce once(warnings());
    m_built = new detail::TimelineMotion(options(), where());
    m_built->extend([this](detail::Sequence &sequence) { addChildren(sequence); });
    m_isStale = false;
    return true;
}

// Playing

void DeclaredTimeline::finishCreation()
{
    const bool runs = wanted().value_or(false);
    if (m_built)
        return;
    if (runs && !m_isSought)
        launch(Cause::Binding);
    else if (runs)
        play();
    else if (m_isSought)
        setProgress(m_progress);
    else if (m_hasDirection)
        setProgress(m_reversed ? 0 : 1);
}

void DeclaredTimeline::launch(Cause cause)
{
    const QPointer<DeclaredTimeline> alive(this);
    if (!build(m_isSteered))
        return;
    m_isSteered = m_reversed;
    m_isSought = false;
    noteProgress(m_reversed ? 1 : 0);
    if (!alive || !canRun())
        return;
    if (!m_reversed)
        beginRun(m_built.get(), cause);
    else if (showProgress())
        playOn(false);
}

/// Has the timeline that it has built, or a new one, show `progress`. Returns false if this object has gone.
bool DeclaredTimeline::showProgress()
{
    const QPointer<DeclaredTimeline> alive(this);
    if ((!m_built || m_isStale) && !build(true))
        return false;
    const Ref<detail::TimelineMotion> timeline = m_built;
    // Writing the values that it finds would only remove their bindings.
    if (m_progress == 0 && timeline->state() == detail::Motion::State::Idle
        && timeline->startsOnWhatItFinds())
        return true;
    const double time = m_progress * timeline->playhead().duration;
    const bool wasPosing = std::exchange(m_isPosing, true);
    if (timeline->state() == detail::Motion::State::Idle) {
        // Children with a `from` show their start values only once the timeline has been started.
        timeline->launchOn(scriptEngine()->engine().tweens(), true);
        timeline->end(EndReason::Cancelled);
    }
    timeline->seek(time);
    if (alive)
        m_isPosing = wasPosing;
    return alive && canRun();
}

void DeclaredTimeline::playOn(bool isCorrection)
{
    m_isSought = false;
    beginRun(m_built.get(), Cause::Binding, isCorrection, [timeline = m_built, reversed = m_reversed] {
        timeline->playToward(reversed);
        timeline->retakeKeys();
    });
}

void DeclaredTimeline::play()
{
    if (!isComplete() || isChild() || !canRun())
        return;
    m_isSteered = true;
    if ((m_built && !m_isStale) || showProgress())
        playOn(isUnderWay());
}

void DeclaredTimeline::setProgress(double progress)
{
    if (std::isnan(progress))
        return;
    const QPointer<DeclaredTimeline> alive(this);
    progress = std::clamp(progress, 0.0, 1.0);
    const bool isNew = std::exchange(m_progress, progress) != progress;
    m_isSteered = true;
    m_isSought = !isRunning();
    if (isCreated() && !isChild() && canRun() && showProgress() && live() && live() != m_built.get())
        playOn(true);
    if (alive && isNew)
        Q_EMIT progressChanged();
}

void DeclaredTimeline::setReversed(bool reversed)
{
    m_hasDirection = true;
    if (std::exchange(m_reversed, reversed) == reversed)
        return;
    const QPointer<DeclaredTimeline> alive(this);
    if (isCreated())
        play();
    if (alive)
        Q_EMIT reversedChanged();
}

// Following changes

void DeclaredTimeline::followOptions()
{
    if (live())
        applyCommonOptions();
}

void DeclaredTimeline::followDeclaration()
{
    m_isStale = true;
    if (isChild())
        return DeclaredRun::followDeclaration();
    if (!m_built || m_isPosing || !canRun())
        return;
    if (m_isSteered && (m_isSought || isFresh()))
        setProgress(m_progress);
    else if (isFresh() && build(true))
        beginRun(m_built.get(), Cause::Binding, true);
}

/// An endless loop never gets another start(), so it applies changes when it is back at its beginning.
void DeclaredTimeline::reportRepeat()
{
    const QPointer<DeclaredTimeline> alive(this);
    if (const detail::Playhead head = m_built->playhead();
        m_isStale && head.endless() && head.backward == m_reversed) {
        m_progress = m_reversed ? 1 : 0;
        if (showProgress())
            playOn(true);
    }
    if (alive)
        Q_EMIT repeated();
}

void DeclaredTimeline::reportUpdate()
{
    const QPointer<DeclaredTimeline> alive(this);
    if (!m_isPosing)
        noteProgress(detail::Access::make<Tween>(m_built.get()).progress());
    if (alive)
        Q_EMIT updated();
}

void DeclaredTimeline::noteProgress(double progress)
{
    if (std::exchange(m_progress, progress) != progress)
        Q_EMIT progressChanged();
}

} // namespace waggle::qml
