#include "transitions/animation_types.h"

#include "property/ease_table.h"
#include "script/convert.h"
#include "transitions/leaf_job.h"

#include <waggle/qml.h>

#include <private/qqmldata_p.h>
#include <private/qquickanimation_p_p.h>

#ifdef __clang_analyzer__
// Without this definition, clang-tidy takes Qt's declaration of MapObject for a misplaced one of Waggle's.
#include <private/qv4mapobject_p.h>
#endif

namespace waggle::qml {
namespace {

QQuickPropertyAnimationPrivate &settingsOf(QQuickPropertyAnimation &animation)
{
    return *static_cast<QQuickPropertyAnimationPrivate *>(QObjectPrivate::get(&animation));
}

/// Every run carries its place, and declaredAt() is too slow for that.
Location declarationOf(const QObject *object)
{
    const QQmlData *data = QQmlData::get(object);
    return data && data->outerContext ? locationOf(data->outerContext->urlString(), data->lineNumber)
                                      : Location{};
}

/// The value that a state or a Behavior asks for.
QVariant requestedValue(const QQuickStateActions &actions, const QQmlProperty &property)
{
    const auto found = std::find_if(actions.begin(), actions.end(), [&](const QQuickStateAction &action) {
        return action.property == property;
    });
    return found != actions.end() ? found->toValue : QVariant();
}

/// Where one of Waggle's eases is the same curve, that is quicker, and has a name for the inspector.
Ease easeFor(const QEasingCurve &easing)
{
    using enum QEasingCurve::Type;
    static const QHash<int, Ease> same{
        {Linear, "linear"},         {InQuad, "quadIn"},   {OutQuad, "quadOut"},
        {InOutQuad, "quadInOut"},   {InCubic, "cubicIn"}, {OutCubic, "cubicOut"},
        {InOutCubic, "cubicInOut"}, {InQuart, "quartIn"}, {OutQuart, "quartOut"},
        {InOutQuart, "quartInOut"}, {InQuint, "quintIn"}, {OutQuint, "quintOut"},
        {InOutQuint, "quintInOut"}, {InSine, "sineIn"},   {OutSine, "sineOut"},
        {InOutSine, "sineInOut"},   {InCirc, "circIn"},   {OutCirc, "circOut"},
        {InOutCirc, "circInOut"}};
    const auto found = same.find(easing.type());
    return found != same.end() ? *found : Ease(easing);
}

} // namespace

Shortest EngineAnimation::shortWay() const
{
    if (!m_shortest.isValid())
        return {};
    return m_shortest.typeId() == QMetaType::Bool ? Shortest(m_shortest.toBool())
                                                  : Shortest(m_shortest.toDouble());
}

void EngineAnimation::warnOfConflictWith(Location first)
{
    if (!std::exchange(m_warnedOfConflict, true))
        detail::warn(Topic::Tween, m_location,
                     QString("animations that run together share one clock, so the engine, unscaled and "
                             "essential of the first, at %1, apply to this one too")
                         .arg(detail::toString(first)));
}

void EngineAnimation::componentComplete()
{
    findEngine();
    QQuickPropertyAnimation::componentComplete();
}

/// A group may start before its children are complete, and an engine that was found may be gone.
void EngineAnimation::findEngine()
{
    if (!isComplete())
        m_location = declarationOf(this);
    if (!scriptEngine())
        EngineUser::complete();
}

void EngineAnimation::attach()
{
    m_link = EngineLink::of(*engineOf(EngineUser::engine()));
}

QAbstractAnimationJob *EngineAnimation::transition(QQuickStateActions &actions, QQmlProperties &modified,
                                                   TransitionDirection direction, QObject *defaultTarget)
{
    findEngine();
    const Ref<LeafMotion> motion = new LeafMotion(*this, curve(), direction == Backward);
    const QQuickPropertyAnimationPrivate &settings = settingsOf(*this);
    const QQuickStateActions matched = match(actions, modified, defaultTarget);
    for (const QQuickStateAction &action : matched) {
        // Qt converts the ends to the property's type. That gives a zero for a `from` that is not set, and
        // loses both ends of a `var`.
        if (action.property.propertyType() == QMetaType::QVariant)
            motion->addTrack(action.property, settings.from,
                             settings.toIsDefined ? settings.to : requestedValue(actions, action.property));
        else
            motion->addTrack(action.property, settings.fromIsDefined ? action.fromValue : QVariant(),
                             action.toValue);
    }
    return initInstance(new LeafJob(*motion));
}

/// Picks the changes to animate, by Qt's rules. Where those name no property, it takes all that can move.
QQuickStateActions EngineAnimation::match(QQuickStateActions &actions, QQmlProperties &modified,
                                          QObject *defaultTarget)
{
    QQuickPropertyAnimationPrivate &settings = settingsOf(*this);
    const bool namesTargets = settings.target || !settings.targets.isEmpty() || !settings.exclude.isEmpty();
    if (!settings.propertyName.isEmpty() || !settings.properties.isEmpty()
        || (settings.defaultProperty.isValid() && !namesTargets))
        return createTransitionActions(actions, modified, defaultTarget);

    // Qt can match by type, as it does for ColorAnimation. So it is asked about each change, with its type.
    QQuickStateActions matched;
    settings.defaultToInterpolatorType = true;
    for (QQuickStateAction &action : actions) {
        const QMetaType type = action.property.propertyMetaType();
        if (!type.isValid()
            || !PropertyTrack::canAnimate(type.id() == QMetaType::QVariant ? action.toValue : QVariant(type)))
            continue;
        settings.interpolatorType = type.id();
        QQuickStateActions one{action};
        matched += createTransitionActions(one, modified, defaultTarget);
        action.fromValue = one.first().fromValue;
    }
    settings.defaultToInterpolatorType = false;
    settings.interpolatorType = 0;
    return matched;
}

void WaggleAnimation::setEase(const QJSValue &ease)
{
    if (m_ease.strictlyEquals(ease))
        return;
    m_ease = ease;
    m_readEase.reset();
    Q_EMIT easeChanged();
}

RunCurve WaggleAnimation::curve()
{
    if (isMissing(m_ease) || (!m_readEase && m_ease.isString() && m_ease.toString().isEmpty()))
        return {duration(), easeFor(settingsOf(*this).easing)};
    if (!m_readEase) {
        const Ref<Vault> vault = new Vault(Bridge::of(this));
        m_readEase = toEase(m_ease, *vault, location());
        detail::checkEase(*m_readEase, Topic::Tween, location());
    }
    return {duration(), *m_readEase};
}

void WaggleSpring::setResponse(const QJSValue &response)
{
    if (m_response.strictlyEquals(response))
        return;
    m_response = response;
    m_curve.reset();
    Q_EMIT responseChanged();
}

void WaggleSpring::setBounce(double bounce)
{
    if (std::exchange(m_bounce, bounce) == bounce)
        return;
    m_curve.reset();
    Q_EMIT bounceChanged();
}

RunCurve WaggleSpring::curve()
{
    if (!m_curve)
        m_curve =
            RunCurve::ofSpring(detail::springOscillator(toSeconds(m_response).count(), m_bounce, location()));
    return *m_curve;
}

} // namespace waggle::qml
