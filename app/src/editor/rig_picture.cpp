#include "editor/rig_picture.h"

#include "editor/rig.h"
#include "viewer/theme.h"

#include <waggle/qml.h>

#include <QCoreApplication>
#include <QPainter>
#include <QQuickItem>
#include <QQuickWidget>

namespace waggle::app {

RigPicture::RigPicture(Scene scene, QObject &target) : m_scene(std::move(scene)), m_engine(engineOf(&target))
{
    if (qobject_cast<Node2D *>(&target))
        return;
    m_items = std::make_unique<QQuickWidget>(&m_scene.qml(), nullptr);
    m_items->setAttribute(Qt::WA_DontShowOnScreen);
    m_items->setAttribute(Qt::WA_QuitOnClose, false);
    m_items->show();
    m_items->setClearColor(theme::stage);
    m_frame = new QQuickItem(m_items->quickWindow()->contentItem());
    m_frame->setTransformOrigin(QQuickItem::TopLeft);
    m_scene.root().setParentItem(m_frame);
    m_scene.root().setSize(m_scene.size());
}

RigPicture::~RigPicture() = default;

QImage RigPicture::draw(const PictureView &view)
{
    QImage image = m_items ? drawItems(view) : drawWorld(view);
    image.convertTo(QImage::Format_RGB32);
    return image;
}

QImage RigPicture::drawWorld(const PictureView &view)
{
    QImage image(view.size * view.pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(view.pixelRatio);
    image.fill(theme::stage);
    m_camera.setSize(view.size);
    m_camera.setZoom(view.zoom);
    m_camera.setX(-view.offset.x() / view.zoom);
    m_camera.setY(-view.offset.y() / view.zoom);
    QPainter painter(&image);
    if (m_engine)
        m_engine->world().paint(painter, view.size, &m_camera);
    return image;
}

QImage RigPicture::drawItems(const PictureView &view)
{
    m_items->resize(view.size);
    m_frame->setPosition(view.offset);
    m_frame->setScale(view.zoom);
    // A WorldView looks at its nodes in a queued call.
    for (QQuickItem *worldView : worldViewsIn(m_scene.root()))
        QCoreApplication::sendPostedEvents(worldView, QEvent::MetaCall);
    return m_items->grabFramebuffer();
}

} // namespace waggle::app
