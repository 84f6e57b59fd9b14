#pragma once

#include "scene/view_camera.h"
#include "scene/viewed_world.h"
#include "script/engine_user.h"
#include "view/backend.h"

#include <QColor>

namespace waggle {
class Engine;
}

namespace waggle::qml {

class EffectWatch;

/// The picture of an engine's world. Items declared in it lie over the picture, in its own pixels.
class WorldView : public QQuickItem, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(WorldView)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(waggle::Camera *camera READ camera WRITE setCamera RESET resetCamera NOTIFY cameraChanged)
    Q_PROPERTY(int viewMask READ viewMask WRITE setViewMask NOTIFY viewMaskChanged)
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY colorChanged)
    Q_PROPERTY(QSizeF designSize MEMBER m_designSize NOTIFY layoutChanged)
    Q_PROPERTY(ScaleMode scaleMode MEMBER m_scaleMode NOTIFY layoutChanged)
    Q_PROPERTY(Renderer renderer READ renderer WRITE setRenderer NOTIFY rendererChanged)
    Q_PROPERTY(Renderer activeRenderer READ activeRenderer NOTIFY activeRendererChanged)
    Q_PROPERTY(QRectF pictureRect READ pictureRect NOTIFY pictureRectChanged)
    Q_PROPERTY(double pictureScale READ pictureScale NOTIFY pictureRectChanged)

public:
    /// How a `designSize` is enlarged: as far as fits, or by whole multiples of device pixels.
    enum ScaleMode { Fit, Whole };
    Q_ENUM(ScaleMode)
    /// Auto is Batched on a GPU, and Painted elsewhere.
    enum Renderer { Auto, Painted, Batched };
    Q_ENUM(Renderer)

    explicit WorldView(QQuickItem *parent = nullptr);
    ~WorldView() override;

    /// Null while it shows the engine's.
    Camera *camera() const { return m_camera.get(); }
    void setCamera(Camera *camera);
    void resetCamera() { setCamera(nullptr); }
    int viewMask() const { return m_viewMask; }
    void setViewMask(int mask);
    QColor color() const { return m_color; }
    void setColor(const QColor &color);
    Renderer renderer() const { return m_renderer; }
    void setRenderer(Renderer renderer);
    /// Never Auto, and on the software scene graph always Painted.
    Renderer activeRenderer() const { return m_activeRenderer; }
    QRectF pictureRect() const { return m_pictureRect; }
    double pictureScale() const { return m_scale; }

    /// Between the item's pixels and the world.
    Q_INVOKABLE QPointF mapToWorld(QPointF point) const;
    Q_INVOKABLE QPointF mapToWorld(double x, double y) const { return mapToWorld({x, y}); }
    Q_INVOKABLE QPointF mapFromWorld(QPointF point) const;
    Q_INVOKABLE QPointF mapFromWorld(double x, double y) const { return mapFromWorld({x, y}); }
    /// The frontmost node that this view shows at a point of the item, or null.
    Node2D *nodeUnder(QPointF point) const;
    Q_INVOKABLE QJSValue nodeAt(const QJSValue &x, const QJSValue &y = {}) const;

    /// Null without an engine.
    World *world() const;
    /// That world through this view's camera and mask. There must be one.
    detail::ViewedWorld viewed() const { return detail::ViewedWorld(*world(), camera(), m_viewMask); }
    /// What is on the screen.
    const detail::DrawList &shown() const { return m_shown; }
    /// How many times the back end in use calls on QPainter or the graphics API to draw that.
    int drawCalls() const { return m_backend->drawCalls(); }

Q_SIGNALS:
    void engineChanged();
    void cameraChanged();
    void viewMaskChanged();
    void colorChanged();
    void rendererChanged();
    void activeRendererChanged();
    void layoutChanged();
    void pictureRectChanged();
    /// Nodes or the camera may have moved. Sent before the frame that shows it.
    void refreshed();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void updatePolish() override { refresh(); }
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *) override;

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    double pixelRatio() const;
    QSizeF viewSize() const { return m_designSize.isEmpty() ? size() : m_designSize; }
    detail::Affine worldToItem() const;
    void layOut();
    void showThroughCamera();
    const WorldView *viewThatDeclaresCamera() const;
    static detail::ViewRank rankOf(const QObject &object);
    void fitCamera();
    void alignPicture();
    void chooseBackend();
    const QWindow *hostWindow() const;
    bool isWindowOnShow() const;
    void showingChanged();
    void invalidate();
    void refresh();

    Backend *m_backend;
    EffectWatch *m_effects;
    Renderer m_renderer = Auto;
    Renderer m_activeRenderer = Painted;
    std::optional<bool> m_hasGpu; ///< Known from the window's first frame.
    detail::DrawList m_shown;
    detail::DrawList m_next;
    detail::ViewCamera m_camera;
    QMetaObject::Connection m_cameraDeletion;
    int m_viewMask = Node2D::allViews;
    QPointer<Engine> m_attached;
    QPointer<QObject> m_watched; ///< Its connections to the engine end when this is deleted.
    QMetaObject::Connection m_beforeFrame;
    QColor m_color = Qt::transparent;
    QSizeF m_designSize;
    ScaleMode m_scaleMode = Fit;
    QRectF m_pictureRect;
    double m_scale = 1;
    bool m_stale = false;
};

} // namespace waggle::qml
