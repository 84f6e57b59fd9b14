#include "declarative/declared_mixer.h"

#include "declarative/declared_clips.h"
#include "mixer/mixer_data.h"
#include "script/convert.h"
#include "script/script_engine.h"
#include "time/duration_text.h"

#include <QJSValueIterator>

namespace waggle::qml {
namespace {

/// A number, a point, a 2D vector, or a list of two numbers.
std::optional<QPointF> toBlendPlace(const QJSValue &value)
{
    if (const QJSValueList items = isList(value) ? itemsOf(value) : QJSValueList(); items.size() == 2)
        return toPoint(items[0], items[1]);
    using enum Quantity::Kind;
    const std::optional<Quantity> place = toQuantity(value);
    if (place && (place->kind == Number || place->kind == Point || place->kind == Vector2D))
        return place->to<QPointF>();
    return std::nullopt;
}

} // namespace

// Mixer

DeclaredMixer::DeclaredMixer(QObject *parent) : Mixer(parent), EngineUser(this)
{
    connect(this, &DeclaredMixer::definitionsChanged, this, &DeclaredMixer::define);
}

void DeclaredMixer::setDefinitions(const QJSValue &clips)
{
    m_clips = clips;
    Q_EMIT definitionsChanged();
}

void DeclaredMixer::componentComplete()
{
    if (!target())
        setTarget(parent());
    complete();
    for (const QPointer<QObject> &child : m_data.objects()) {
        if (auto *layer = qobject_cast<MixLayer *>(child))
            addLateLayer(*layer);
        else if (qobject_cast<Span *>(child) || qobject_cast<BlendSpace *>(child))
            detail::warn(Topic::Clip, declaredAt(child),
                         "a Span or a BlendSpace belongs in a MixLayer or a Pose");
    }
}

void DeclaredMixer::addLateLayer(MixLayer &layer)
{
    detail::MixLayerData &playback = detail::MixLayerData::of(layer);
    if (isComplete() && !playback.mixer())
        detail::dataOf<Mixer>(*this)->addLayer(playback);
}

void DeclaredMixer::attach()
{
    detail::dataOf<Mixer>(*this)->setWorld(scriptEngine()->engine().world());
    if (m_definedIn != scriptEngine())
        define();
}

void DeclaredMixer::define()
{
    if (!(m_definedIn = scriptEngine()))
        return;
    const QUrl file = m_source.isEmpty() ? QUrl() : Bridge::resolve(m_source, this);
    detail::dataOf<Mixer>(*this)->setClips(defineOwnClips(*m_definedIn, file, m_clips, where()));
}

void DeclaredMixer::update(const QJSValue &time)
{
    Mixer::update(toFrameTime(time).dt);
}

// MixLayer

void DeclaredMixLayer::componentComplete()
{
    const Location where = detail::MixLayerData::of(*this).declaredAt = declaredAt(this);
    for (const QPointer<QObject> &child : m_data.objects()) {
        if (auto *space = qobject_cast<BlendSpace *>(child))
            setBlendSpace(space);
        else
            addSpan(qobject_cast<Span *>(child), where);
    }
    if (auto *mixer = qobject_cast<DeclaredMixer *>(parent()))
        mixer->addLateLayer(*this);
    else
        detail::warn(Topic::Clip, where, "a MixLayer belongs in a Mixer");
}

void DeclaredMixLayer::setDeclaredBlend(const QVariant &time)
{
    if (const std::optional<Seconds> length = detail::parseDuration(time.toString()))
        setBlend(*length);
    else
        detail::warn(Topic::Clip, declaredAt(this), R"(a layer's blend is a time, such as 0.2 or "200ms")");
}

void DeclaredMixLayer::seek(const QJSValue &time)
{
    if (const std::optional<Seconds> moment = toClipTime(time))
        MixLayer::seek(*moment);
}

// BlendSpace

QJSValue DeclaredBlendSpace::declaredValue() const
{
    QJSEngine *js = qjsEngine(this);
    return m_hasPoint && js ? js->toScriptValue(value()) : QJSValue(value().x());
}

void DeclaredBlendSpace::setDeclaredValue(const QJSValue &given)
{
    const std::optional<QPointF> place = toBlendPlace(given);
    if (!place && !isMissing(given))
        detail::warn(Topic::Clip, declaredAt(this), "the value of a BlendSpace is a number or a point");
    if (!place)
        return;
    m_hasPoint = !given.isNumber();
    const QPointer<DeclaredBlendSpace> alive(this);
    const QPointF before = value();
    setValue(*place);
    if (alive && value() != before)
        Q_EMIT valueChanged();
}

void DeclaredBlendSpace::setDeclaredClips(const QJSValue &places)
{
    m_clips = places;
    QList<BlendPoint> points;
    for (QJSValueIterator member(places); member.next();) {
        if (const std::optional<QPointF> place = toBlendPlace(member.value()))
            points.append({member.name(), *place});
        else
            detail::warn(Topic::Clip, declaredAt(this),
                         QString("the place of clip \"%1\" is a number or a point").arg(member.name()));
    }
    const QPointer<DeclaredBlendSpace> alive(this);
    setClips(points);
    if (alive)
        Q_EMIT clipsChanged();
}

} // namespace waggle::qml
