#include "lottie/renderer.h"

#include "core/access.h"

#include <cstring>

namespace waggle::detail::lottie {

Renderer::Renderer(const LottieFile &file, QSize size, Overrides overrides)
    : m_file(file), m_model(dataOf(file)), m_overrides(std::move(overrides)), m_size(size)
{
    const QSizeF fitted = m_model->size.scaled(size, Qt::KeepAspectRatio);
    const double scale = fitted.width() / m_model->size.width();
    const QPointF corner((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2);
    m_matrix = {scale, 0, 0, scale, corner.x(), corner.y()};
    const QPoint margin(qRound(corner.x() - 0.01), qRound(corner.y() - 0.01));
    m_visible = QRect({}, size).adjusted(margin.x(), margin.y(), -margin.x(), -margin.y());
}

Result<QImage> Renderer::render(double frame)
{
    try {
        update(frame);
        return m_image;
    } catch (const Refusal &refusal) {
        m_image = {};
        return Error{m_model->path, QString("frame %1").arg(frame), refusal.error.cause};
    }
}

void Renderer::update(double frame)
{
    if (m_image.isNull()) {
        m_image = QImage(m_size, QImage::Format_ARGB32_Premultiplied);
        if (m_image.isNull())
            throw Refusal{{.cause = "there is not enough memory for a picture of this size"}};
        m_image.fill(0);
        m_shown = nullptr;
    }
    DrawingRef drawing = drawFrame(*m_model, m_overrides, frame, m_matrix.m11, m_caches);
    const QRect area = pixelsOf(changedArea(m_shown, drawing, m_matrix), m_visible);
    m_shown = std::move(drawing);
    if (area.isEmpty())
        return;
    uchar *corner = m_image.scanLine(area.top()) + area.left() * sizeof(QRgb);
    for (int row = 0; row < area.height(); ++row)
        std::memset(corner + row * m_image.bytesPerLine(), 0, area.width() * sizeof(QRgb));
    if (m_shown)
        paintDrawing(m_image, area, *m_shown, m_matrix);
}

} // namespace waggle::detail::lottie
