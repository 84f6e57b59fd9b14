#include "script/ease_singleton.h"

#include "property/ease_table.h"
#include "script/convert.h"

namespace waggle::qml {

double EaseSingleton::value(const QJSValue &ease, double t)
{
    const Ref<Vault> vault = new Vault(Bridge::of(this));
    const Ease curve = toEase(ease, *vault, {});
    if (!curve.isValid())
        detail::checkEase(curve, Topic::Tween, vault->bridge().caller());
    return curve(t);
}

} // namespace waggle::qml
