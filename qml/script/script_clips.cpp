#include "script/script_clips.h"

#include "clip/clip_reader.h"
#include "clip/track_binding.h"
#include "script/convert.h"
#include "time/time_spec.h"

#include <waggle/import/load_clips.h>

#include <QPointer>

namespace waggle::qml {
namespace {

struct ScriptTrack {
    QPointer<ScriptClips> clips;
    Ref<Kept> function;
    Location where;

    void operator()(QObject *target, double progress, const ClipMoment &moment) const
    {
        Bridge &bridge = function->vault().bridge();
        if (!clips || !bridge.js())
            return;
        QJSValue details = bridge.js()->newObject();
        details.setProperty("clip", clips->describe(moment.clip));
        details.setProperty("u", moment.u);
        details.setProperty("time", moment.time.count() * 1000);
        details.setProperty("name", moment.clip.name());
        function->call({bridge.wrap(target), progress, details}, where);
    }
};

QVariantMap describeKindOfTrack(const Track &track)
{
    if (const auto *frames = std::get_if<FrameTrack>(&track)) {
        QVariantMap range{{"from", frames->from}};
        if (frames->to)
            range.insert("to", *frames->to);
        return {{"anim", range}};
    }
    if (const auto *function = std::get_if<FunctionTrack>(&track)) {
        const auto *script = function->function.target<ScriptTrack>();
        return {{"fn", script ? QVariant::fromValue(script->function->value()) : QVariant()}};
    }
    const auto &property = std::get<PropertyTrack>(track);
    QVariantList keys;
    for (const Keyframe &key : property.keys) {
        QVariantMap entry{{"t", key.t}, {"v", key.held.isValid() ? key.held : key.value.toVariant()}};
        if (key.time)
            entry.insert("time", key.time->count() * 1000);
        if (key.ease && !key.ease->name().isEmpty())
            entry.insert("ease", key.ease->name());
        keys.append(entry);
    }
    QVariantMap described{{"prop", property.property.name()}, {"keys", keys}};
    if (property.hold)
        described.insert("hold", true);
    return described;
}

QVariantMap describeTrack(const Track &track)
{
    QVariantMap described = describeKindOfTrack(track);
    if (const QString &target = detail::partPathOf(track); !target.isEmpty())
        described.insert("target", target);
    return described;
}

/// The same clip, with the data of its events as plain variants.
Clip withoutScriptValues(const Clip &clip)
{
    ClipSpec spec = clip.spec();
    for (ClipEvent &event : spec.events) {
        if (event.data.metaType() == QMetaType::fromType<QJSValue>())
            event.data = event.data.value<QJSValue>().toVariant();
    }
    return *normalizeClip(clip.name(), spec);
}

} // namespace

ScriptClips::ScriptClips(std::shared_ptr<ClipLibrary> library, const Ref<Bridge> &bridge, QObject *parent)
    : QObject(parent), m_library(std::move(library)), m_vault(new Vault(bridge))
{}

ScriptClips::~ScriptClips()
{
    m_vault->close();
}

QJSValue ScriptClips::define(const QString &name, const QJSValue &spec)
{
    Bridge &bridge = m_vault->bridge();
    if (const Result<Clip> clip = tryDefine(name, spec, bridge.caller()); !clip)
        bridge.throwError(clip.error());
    return bridge.wrap(this);
}

Result<Clip> ScriptClips::tryDefine(const QString &name, const QJSValue &spec, Location where)
{
    const auto foreign = [&](const QString &key, const QJSValue &value) {
        if (key == u"data")
            return QVariant::fromValue(value);
        if (key == u"ease" && (value.isCallable() || value.isNumber()))
            return QVariant::fromValue(toEase(value, *m_vault, where));
        if (key == u"fn" && value.isCallable())
            return QVariant::fromValue(FunctionTrack{ScriptTrack{this, m_vault->keep(value), where}});
        return QVariant();
    };
    Result<Clip> clip = detail::attempt({}, [&] {
        const detail::Spec definition = toSpec(spec, foreign);
        return detail::readClip(name, detail::SpecView(definition), {Topic::Clip, where});
    });
    if (clip) {
        m_library->add({*clip});
        return clip;
    }
    const QString subject = QString("clip \"%1\"").arg(name);
    Error error = clip.error();
    if (!error.place.startsWith(subject))
        error.place = error.place.isEmpty() ? subject : subject + ", " + error.place;
    return error;
}

QStringList ScriptClips::load(const QString &source)
{
    const Result<QList<Clip>> clips = loadClips(m_vault->bridge().resolveFromCaller(source));
    if (!clips) {
        m_vault->bridge().throwError(clips.error());
        return {};
    }
    m_library->add(*clips);
    QStringList names;
    for (const Clip &clip : *clips)
        names.append(clip.name());
    return names;
}

void ScriptClips::save(const QString &file, const QJSValue &names)
{
    Bridge &bridge = m_vault->bridge();
    QList<Clip> clips;
    for (const QString &name : isMissing(names) ? list() : toNames(names)) {
        if (!has(name))
            return bridge.throwError(Error{.cause = detail::unknownName("clip", name, list())});
        clips.append(withoutScriptValues(m_library->get(name)));
    }
    if (const Result<qint64> saved = saveClips(bridge.resolveFromCaller(file), clips); !saved)
        bridge.throwError(saved.error());
}

bool ScriptClips::remove(const QString &name)
{
    m_descriptions.remove(name);
    return m_library->remove(name);
}

QJSValue ScriptClips::clear()
{
    m_descriptions.clear();
    m_library->clear();
    return m_vault->bridge().wrap(this);
}

QJSValue ScriptClips::describe(const Clip &clip)
{
    QQmlEngine *js = m_vault->bridge().js();
    if (clip.isNull() || !js)
        return QJSValue::NullValue;
    auto &[described, description] = m_descriptions[clip.name()];
    if (std::exchange(described, clip) == clip)
        return description;

    const ClipSpec &spec = clip.spec();
    QVariantList tracks;
    for (const Track &track : spec.tracks)
        tracks.append(describeTrack(track));
    QVariantList events;
    for (const ClipEvent &event : spec.events)
        events.append(QVariantMap{{"at", event.at}, {"name", event.name}, {"data", event.data}});
    return description = js->toScriptValue(QVariantMap{{"name", clip.name()},
                                                       {"duration", spec.duration.count() * 1000},
                                                       {"loop", detail::loopNames()[int(spec.loop)]},
                                                       {"speed", spec.speed},
                                                       {"tracks", tracks},
                                                       {"events", events}});
}

} // namespace waggle::qml
