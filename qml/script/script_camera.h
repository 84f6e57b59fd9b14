#pragma once

#include "script/vault.h"

#include <waggle/camera/camera.h>

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

class ScriptCamera : public waggle::Camera
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QJSValue target READ scriptTarget WRITE setTarget NOTIFY followChanged)
    Q_PROPERTY(QRectF bounds READ boundsOrNull WRITE setBoundsOrNull RESET removeBounds NOTIFY boundsChanged)

public:
    explicit ScriptCamera(QObject *parent = nullptr);
    ~ScriptCamera() override;

    void setVault(Vault &vault);

    QJSValue scriptTarget();
    void setTarget(const QJSValue &target);
    /// As a property, a rectangle of no size means no bounds: that is what a map has before it has loaded.
    QRectF boundsOrNull() const { return bounds().value_or(QRectF()); }
    void setBoundsOrNull(const QRectF &rect)
    {
        Camera::setBounds(rect.isNull() ? std::nullopt : std::optional(rect));
    }
    void removeBounds() { Camera::setBounds(std::nullopt); }

    Q_INVOKABLE QJSValue follow(const QJSValue &target, const QJSValue &smooth = {});
    Q_INVOKABLE QJSValue snap() { return wrap(Camera::snap()); }
    Q_INVOKABLE QJSValue shake(double pixels, const QJSValue &duration = {});
    Q_INVOKABLE QJSValue host(bool hosted) { return wrap(Camera::host(hosted)); }
    Q_INVOKABLE QJSValue update(const QJSValue &time, const QJSValue &fromHost = {});
    Q_INVOKABLE QJSValue setSize(double width, double height)
    {
        return wrap(Camera::setSize({width, height}));
    }
    /// These take a rectangle or a point in place of its numbers too.
    Q_INVOKABLE QJSValue setBounds(const QJSValue &x, const QJSValue &y = {}, const QJSValue &width = {},
                                   const QJSValue &height = {});
    Q_INVOKABLE bool isRectVisible(const QJSValue &x, const QJSValue &y = {}, const QJSValue &width = {},
                                   const QJSValue &height = {});
    Q_INVOKABLE QPointF screenToWorld(const QJSValue &x, const QJSValue &y = {});
    Q_INVOKABLE QPointF worldToScreen(const QJSValue &x, const QJSValue &y = {});
    Q_INVOKABLE QRectF getViewBounds();

private:
    Vault &vault();
    /// Returns the camera for a query, and makes the calling binding follow the view.
    const Camera &queried();
    QJSValue wrap(Camera &camera) { return vault().bridge().wrap(&camera); }

    Ref<Vault> m_vault;
    Ref<Kept> m_target;
};

} // namespace waggle::qml
