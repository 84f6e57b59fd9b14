#include "script/script_timeline.h"

#include "clip/clip_sources.h"
#include "script/script_target.h"
#include "tween/timeline_motion.h"

namespace waggle::qml {
namespace {

using Mode = detail::TweenTracks::Mode;

template <class Options>
Options positionOrOptions(const QJSValue &value, const Reader &reader)
{
    return value.isObject() ? readOptions<Options>(value, reader) : Options{toAt(value)};
}

} // namespace

ScriptTimeline::ScriptTimeline(Vault &vault, const Timeline &timeline, const QJSValue &options,
                               std::shared_ptr<const ClipLibrary> clips)
    : ScriptTween(vault, timeline, {}, options), m_timeline(timeline), m_clips(std::move(clips)),
      m_defaults(
          readTweenOptions(options.property("defaults"), {vault, detail::dataOf<Tween>(timeline)->where}))
{}

ScriptTimeline *ScriptTimeline::move(Mode mode, const QJSValue &target, const QJSValue &from,
                                     const QJSValue &to, const QJSValue &options, const QJSValue &at)
{
    Vault &vault = *m_vault;
    const Location where = vault.bridge().caller();
    const bool isSet = mode == Mode::Set;
    const ScriptTweenOptions read =
        isSet ? ScriptTweenOptions() : readTweenOptions(options, {vault, where}, m_defaults);
    const Targets targets = toTargets(target, vault, where);
    const detail::Cue::Move cue{
        mode, toProperties(from, target, vault, where),
        toProperties(to, target, vault, where, isSet ? Arrays::AreValues : Arrays::AreKeyframes), read};
    static_cast<detail::TimelineMotion *>(detail::dataOf(*tween()))->extend([&](detail::Sequence &sequence) {
        sequence.child(targets, cue, toAt(isSet ? at : read.at), where);
    });
    return this;
}

ScriptTimeline *ScriptTimeline::to(const QJSValue &target, const QJSValue &to, const QJSValue &options)
{
    return move(Mode::To, target, {}, to, options);
}

ScriptTimeline *ScriptTimeline::from(const QJSValue &target, const QJSValue &from, const QJSValue &options)
{
    return move(Mode::From, target, from, {}, options);
}

ScriptTimeline *ScriptTimeline::fromTo(const QJSValue &target, const QJSValue &from, const QJSValue &to,
                                       const QJSValue &options)
{
    return move(Mode::FromTo, target, from, to, options);
}

ScriptTimeline *ScriptTimeline::set(const QJSValue &target, const QJSValue &values, const QJSValue &at)
{
    return move(Mode::Set, target, {}, values, {}, at);
}

ScriptTimeline *ScriptTimeline::clip(const QJSValue &target, const QString &name, const QJSValue &at)
{
    const Location where = m_vault->bridge().caller();
    if (const Clip found = detail::ClipSources{m_clips, {}}.find(name, where); !found.isNull())
        m_timeline.clip(toObject(target), found, toAt(at), where);
    return this;
}

ScriptTimeline *ScriptTimeline::wait(const QJSValue &time)
{
    const Location where = m_vault->bridge().caller();
    m_timeline.wait(toLength(time, where), where);
    return this;
}

ScriptTimeline *ScriptTimeline::call(const QJSValue &function, const QJSValue &at)
{
    const Reader reader{*m_vault, m_vault->bridge().caller()};
    m_timeline.call(reader.callback(function), positionOrOptions<CallOptions>(at, reader), reader.where);
    return this;
}

ScriptTimeline *ScriptTimeline::add(const QJSValue &timeline, const QJSValue &at)
{
    const Location where = m_vault->bridge().caller();
    if (const auto *other = qobject_cast<ScriptTimeline *>(timeline.toQObject())) {
        m_included.push_back(m_vault->keep(timeline));
        m_timeline.add(other->m_timeline, positionOrOptions<AddOptions>(at, {*m_vault, where}), where);
    } else {
        detail::warn(Topic::Script, where, "add() takes a timeline, not " + timeline.toString());
    }
    return this;
}

ScriptTimeline *ScriptTimeline::label(const QString &name, const QJSValue &at)
{
    m_timeline.label(name, toAt(at), m_vault->bridge().caller());
    return this;
}

} // namespace waggle::qml
