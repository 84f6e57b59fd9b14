#include "script/script_camera.h"

#include "camera/camera_data.h"
#include "script/binding_dependencies.h"
#include "script/convert.h"
#include "script/script_target.h"

namespace waggle::qml {

using detail::dataOf;

namespace {

/// Lets `bounds` take null. Qt converts a value before a setter sees it, and if the property were a variant,
/// `bounds.width: 640` would not compile. QMetaType::registerConverter() refuses two of Qt's own types.
class NullToRectConverter
{
public:
    NullToRectConverter() = default;
    ~NullToRectConverter()
    {
        if (m_registered)
            QMetaType::unregisterConverterFunction(m_from, m_to);
    }
    Q_DISABLE_COPY_MOVE(NullToRectConverter)

private:
    static bool convert(const void *, void *rect)
    {
        *static_cast<QRectF *>(rect) = {};
        return true;
    }

    QMetaType m_from = QMetaType::fromType<std::nullptr_t>();
    QMetaType m_to = QMetaType::fromType<QRectF>();
    bool m_registered = !QMetaType::hasRegisteredConverterFunction(m_from, m_to)
                        && QMetaType::registerConverterFunction(convert, m_from, m_to);
};

} // namespace

ScriptCamera::ScriptCamera(QObject *parent) : Camera({}, parent)
{
    static const NullToRectConverter converter;
}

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
    m_target = target.isObject() && !target.isQObject() ? vault().keep(target) : Ref<Kept>();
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
    return wrap(isMissing(duration) ? Camera::shake(pixels) : Camera::shake(pixels, toLength(duration, {})));
}

QJSValue ScriptCamera::update(const QJSValue &time, const QJSValue &fromHost)
{
    return wrap(Camera::update(toFrameTime(time).dt, fromHost.strictlyEquals(true)));
}

QJSValue ScriptCamera::setBounds(const QJSValue &x, const QJSValue &y, const QJSValue &width,
                                 const QJSValue &height)
{
    const QRectF rect = toRect(x, y, width, height);
    // A camera without bounds reads as having a rectangle of no size, so that must mean none here too.
    const bool none = isMissing(x) || (x.isObject() && rect.isNull());
    return wrap(Camera::setBounds(none ? std::nullopt : std::optional(rect)));
}

bool ScriptCamera::isRectVisible(const QJSValue &x, const QJSValue &y, const QJSValue &width,
                                 const QJSValue &height)
{
    return queried().isRectVisible(toRect(x, y, width, height));
}

QPointF ScriptCamera::screenToWorld(const QJSValue &x, const QJSValue &y)
{
    return queried().screenToWorld(toPoint(x, y));
}

QPointF ScriptCamera::worldToScreen(const QJSValue &x, const QJSValue &y)
{
    return queried().worldToScreen(toPoint(x, y));
}

QRectF ScriptCamera::getViewBounds()
{
    return queried().viewBounds();
}

const Camera &ScriptCamera::queried()
{
    // The signal of `x` comes for any change to the view.
    dependOn(vault().bridge(), *this, {"x"});
    return *this;
}

} // namespace waggle::qml
