#pragma once

#include "scene/scene.h"

#include <waggle/camera/camera.h>

#include <QImage>

class QQuickWidget;

namespace waggle::app {

/// Which part of a scene a picture shows.
struct PictureView {
    QSize size{};     ///< In the units of a widget.
    QPointF offset{}; ///< Of the scene's (0, 0), in those units.
    double zoom = 1;
    double pixelRatio = 1;

    QTransform fromScene() const { return {zoom, 0, 0, zoom, offset.x(), offset.y()}; }
};

/// Draws a scene as it is now, at any zoom: the world of a node, or else the whole of the scene's items.
class RigPicture
{
public:
    RigPicture(Scene scene, QObject &target);
    ~RigPicture();
    Q_DISABLE_COPY_MOVE(RigPicture)

    /// Null if it draws a world.
    QQuickItem *root() const { return m_items ? &m_scene.root() : nullptr; }
    QImage draw(const PictureView &view);

private:
    QImage drawWorld(const PictureView &view);
    QImage drawItems(const PictureView &view);

    Scene m_scene;
    QPointer<Engine> m_engine;
    Camera m_camera;
    std::unique_ptr<QQuickWidget> m_items; ///< It is never on a screen.
    QQuickItem *m_frame = nullptr;         ///< Holds the root, and has the view's zoom and offset.
};

} // namespace waggle::app
