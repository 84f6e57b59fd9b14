#pragma once

#include "lottie/layer_drawing.h"

namespace waggle::detail::lottie {

/// Makes pictures of a file at one size. It keeps the last, and paints only the part that differs from it.
class WAGGLE_EXPORT Renderer
{
public:
    /// The file keeps its shape and is centred in `size`, which is not empty.
    Renderer(const LottieFile &file, QSize size, Overrides overrides = {});

    /// The same image, with the same cacheKey(), for as long as nothing changes.
    Result<QImage> render(double frame);

private:
    void update(double frame);

    LottieFile m_file;
    const Model *m_model;
    Overrides m_overrides;
    QSize m_size;
    Affine m_matrix;
    QRect m_visible;
    std::vector<LayerCache> m_caches;
    DrawingRef m_shown;
    QImage m_image;
};

} // namespace waggle::detail::lottie
