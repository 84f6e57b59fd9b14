#include "view/painted_backend.h"

#include "world/painter.h"

#include <QPainter>

namespace waggle::qml {

void PaintedBackend::paint(QPainter *painter)
{
    if (!m_list)
        return;
    // The painter comes scaled to fill a texture of whole pixels, which at a fractional ratio is not quite
    // the ratio. The list is in those pixels already.
    const double imageRatio = painter->device()->devicePixelRatio();
    painter->setWorldTransform(QTransform::fromScale(1 / imageRatio, 1 / imageRatio));
    detail::paint(*painter, *m_list);
}

} // namespace waggle::qml
