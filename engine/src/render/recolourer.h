#pragma once

#include "render/draw_list.h"

namespace waggle::detail {

/// Tints and flashes drawings, which QPainter cannot do while it draws. It reuses one image for all of them,
/// so a tint that changes in every frame costs no more than a fixed one.
class Recolourer
{
public:
    /// Returns an image that has `source` at its top left, until the next call. Only the texels in `needed`,
    /// which counts from the corner of `source`, are written. The alpha of `tint` fades them.
    const QImage &recolour(const QImage &texture, const QRect &source, const QRect &needed, QRgb tint,
                           quint8 flash);
    /// Frees the image if it has long been larger than necessary.
    void endPicture();

private:
    struct Request {
        qint64 texture = 0;
        QRect source, needed;
        QRgb tint = 0;
        quint8 flash = 0;

        bool operator==(const Request &) const = default;
    };

    QImage m_image;
    Request m_last; ///< What the image holds.
    int m_picturesUnderused = 0;
};

} // namespace waggle::detail
