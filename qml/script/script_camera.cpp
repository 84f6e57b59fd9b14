#include "script/script_camera.h"

#include "camera/camera_data.h"
#include "script/convert.h"
#include "script/script_target.h"

namespace waggle::qml {

using detail::dataOf;

ScriptCamera::~ScriptCamera()
{
    dataOf<Camera>(*this)->retainer = nullptr;
    if (m_vault)
        m_vault->close();
}

void ScriptCamera::setVault(Vault &vault)
{
    m_vault = &vault;
    dataOf<Camera>(*this)->retainer = &vault;
}

Vault &ScriptCamera::vault()
{
    if (!m_vault)
        m_vault = new Vault(Bridge::of(this));
    return *m_vault;
}

QJSValue ScriptCamera::scriptTarget()
{
    const Ref<detail::Target> &followed = dataOf<Camera>(*this)->target;
    return followed && m_target && !followed->object() ? m_target->value() : vault().bridge().wrap(target());
}

void ScriptCamera::setTarget(const QJSValue &target)
{
    m_target = isPlainObject(target) ? vault().keep(target) : Ref<Kept>();
    dataOf<Camera>(*this)->follow(toTarget(target, vault(), {}));
    Q_EMIT followChanged();
}

QJSValue ScriptCamera::follow(const QJSValue &target, const QJSValue &smooth)
{
    if (smooth.isNumber())
        setSmooth(smooth.toNumber());
    setTarget(target);
    return wrap(*this);
}

QJSValue ScriptCamera::shake(double pixels, const QJSValue &duration)
{
    return wrap(isMissing(duration) ? Camera::shake(pixels) : Camera::shake(pixels, toSeconds(duration)));
}

QJSValue ScriptCamera::update(const QJSValue &time, const QJSValue &fromHost)
{
    return wrap(Camera::update(toFrameTime(time).dt, fromHost.strictlyEquals(true)));
}

QJSValue ScriptCamera::setBounds(const QJSValue &x, const QJSValue &y, const QJSValue &width,
                                 const QJSValue &height)
{
    return wrap(Camera::setBounds(isMissing(x) ? std::nullopt : std::optional(toRect(x, y, width, height))));
}

bool ScriptCamera::isRectVisible(const QJSValue &x, const QJSValue &y, const QJSValue &width,
                                 const QJSValue &height) const
{
    return Camera::isRectVisible(toRect(x, y, width, height));
}

QPointF ScriptCamera::screenToWorld(const QJSValue &x, const QJSValue &y) const
{
    return Camera::screenToWorld(toPoint(x, y));
}

QPointF ScriptCamera::worldToScreen(const QJSValue &x, const QJSValue &y) const
{
    return Camera::worldToScreen(toPoint(x, y));
}

} // namespace waggle::qml
