#include "view/painted_backend.h"

#include "render/painter.h"

#include <QPainter>

namespace waggle::qml {

void PaintedBackend::redraw()
{
    // The one way to a texture of exactly this size: any other is multiplied by the pixel ratio, and rounded.
    setContentsSize(m_list->size());
    update();
}

void PaintedBackend::paint(QPainter *painter)
{
    if (const QColor backdrop = backdropInPicture(); backdrop.isValid())
        painter->fillRect(QRect({}, m_list->size()), backdrop);
    if (m_list)
        detail::paint(*painter, *m_list);
}

} // namespace waggle::qml
