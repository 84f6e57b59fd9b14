#pragma once

#include "script/options.h"
#include "script/script_tween.h"
#include "tween/tween_tracks.h"

#include <waggle/clip/clip_library.h>

namespace waggle::qml {

class ScriptTimeline : public waggle::qml::ScriptTween
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    ScriptTimeline(Vault &vault, const Timeline &timeline, const QJSValue &options,
                   std::shared_ptr<const ClipLibrary> clips);

    Q_INVOKABLE waggle::qml::ScriptTimeline *to(const QJSValue &target, const QJSValue &to,
                                                const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *from(const QJSValue &target, const QJSValue &from,
                                                  const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *fromTo(const QJSValue &target, const QJSValue &from,
                                                    const QJSValue &to, const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *set(const QJSValue &target, const QJSValue &values,
                                                 const QJSValue &at = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *clip(const QJSValue &target, const QString &name,
                                                  const QJSValue &at = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *wait(const QJSValue &time);
    /// These two take a position, or options with one.
    Q_INVOKABLE waggle::qml::ScriptTimeline *call(const QJSValue &function, const QJSValue &at = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *add(const QJSValue &timeline, const QJSValue &at = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *label(const QString &name, const QJSValue &at = {});

private:
    ScriptTimeline *move(detail::TweenTracks::Mode mode, const QJSValue &target, const QJSValue &from,
                         const QJSValue &to, const QJSValue &options, const QJSValue &at = {});

    Timeline m_timeline;
    std::shared_ptr<const ClipLibrary> m_clips;
    ScriptTweenOptions m_defaults;
    std::vector<Ref<Kept>> m_included; ///< Their vaults hold the callbacks of the items copied from them.
};

} // namespace waggle::qml
