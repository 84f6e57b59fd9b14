#pragma once

#include <waggle/runtime/engine.h>
#include <waggle/widgets/export.h>

#include <QPointer>
#include <QWidget>

namespace waggle {

namespace detail {
class ViewCamera;
class ViewedWorld;
} // namespace detail

/// An engine's world, through a camera, as a widget. The camera takes the widget's size.
class WAGGLE_WIDGETS_EXPORT WorldWidget : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(waggle::Camera *camera READ camera WRITE setCamera)
    Q_PROPERTY(int viewMask READ viewMask WRITE setViewMask)
    Q_PROPERTY(QColor color READ color WRITE setColor)
    Q_PROPERTY(bool smooth READ isSmooth WRITE setSmooth)

public:
    explicit WorldWidget(Engine *engine, QWidget *parent = nullptr);
    ~WorldWidget() override;

    /// Null by default, and it then shows the engine's. The engine updates this one too. It stays the
    /// caller's.
    Camera *camera() const;
    void setCamera(Camera *camera);
    /// It shows the nodes whose mask shares a bit with this. All bits by default.
    int viewMask() const { return m_viewMask; }
    void setViewMask(int mask);
    /// Behind the world. Transparent by default.
    QColor color() const { return m_color; }
    void setColor(const QColor &color);
    /// Off by default, for pixel art.
    bool isSmooth() const { return m_smooth; }
    void setSmooth(bool smooth);

    /// Between the widget's pixels and the world.
    QPointF mapToWorld(QPointF point) const { return worldToWidget().inverted().map(point); }
    QPointF mapFromWorld(QPointF point) const { return worldToWidget().map(point); }
    /// The frontmost node that it shows at a point of the widget, or null.
    Node2D *nodeAt(QPointF point) const;

    QSize sizeHint() const override { return {640, 360}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    detail::ViewedWorld viewed() const;
    QTransform worldToWidget() const;
    void fitCamera();

    QPointer<Engine> m_engine;
    std::unique_ptr<detail::ViewCamera> m_camera;
    int m_viewMask = Node2D::allViews;
    QColor m_color = Qt::transparent;
    bool m_smooth = false;
};

} // namespace waggle
