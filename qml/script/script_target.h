#pragma once

#include "script/vault.h"

namespace waggle::qml {

/// Returns null for what is not an object. `vault` keeps a plain script object for as long as the result
/// needs it.
Ref<detail::Target> toTarget(const QJSValue &value, Vault &vault, Location where);
/// One target, or a list of them.
Targets toTargets(const QJSValue &value, Vault &vault, Location where);

/// Lets the engine animate paths through QML's value types and through script objects held by properties.
void registerScriptPaths();

} // namespace waggle::qml
