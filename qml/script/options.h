#pragma once

#include "script/convert.h"

#include <waggle/animator/animator.h>
#include <waggle/clip/clip_player.h>
#include <waggle/import/load.h>
#include <waggle/sprite/animated_sprite.h>
#include <waggle/time/timer.h>
#include <waggle/tween/options.h>
#include <waggle/world/node_events.h>

namespace waggle::qml {

/// What reading options needs to know.
struct Reader {
    Vault &vault;
    Location where;
    /// What the callbacks among the options are given. By default, the vault's owner.
    std::function<QJSValueList()> arguments{};

    /// Empty, with a warning, for anything but a function.
    std::function<void()> callback(const QJSValue &value) const;
    std::function<bool()> predicate(const QJSValue &value) const;
    void warn(const QString &message) const { detail::warn(Topic::Script, where, message); }
};

/// A tween's options, together with those that only a script has.
struct ScriptTweenOptions : TweenOptions {
    QJSValue target, from, to, clock, at;
    QString mode;
};

/// `stagger: { each, from }`
struct ScriptStagger {
    Seconds each{};
    StaggerFrom from{};
};

struct ScriptTransition : TransitionOptions {
    QJSValue from;
    QString to, on, signal;
    std::function<bool()> when;
};

struct ScriptAnimatorOptions {
    QJSValue context;
};

struct ScriptMachine {
    QString initial;
    QJSValue states, transitions;
};

/// Reads an object through the field table of `Options`, warning of unknown keys and unusable values. What
/// it does not name stays as it is in `options`.
template <class Options>
Options readOptions(const QJSValue &object, const Reader &reader, Options options = {});

/// Does the same from the properties of a declared object that have the fields' names. `type` is its C++
/// class.
template <class Options>
Options readDeclaredOptions(const QObject &object, const QMetaObject &type, const Reader &reader);

/// Works like readOptions(), but also takes a number or a string as the duration.
ScriptTweenOptions readTweenOptions(const QJSValue &value, const Reader &reader,
                                    ScriptTweenOptions options = {});

/// -1 and Infinity mean Forever.
int toRepeat(double count);
QString reasonName(EndReason reason);

} // namespace waggle::qml
