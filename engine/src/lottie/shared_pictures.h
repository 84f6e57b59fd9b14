#pragma once

#include "lottie/renderer.h"

#include <QMutex>

namespace waggle::detail::lottie {

/// The pictures of one file at one size and with one set of overrides, for all the players that show it so.
/// Any thread may use it.
class WAGGLE_EXPORT SharedPictures
{
public:
    /// All of them together keep at most this much of earlier frames.
    static constexpr qsizetype budgetBytes = 32 << 20;

    static std::shared_ptr<SharedPictures> find(const LottieFile &file, QSize size,
                                                const Overrides &overrides);
    /// The number of frames that have been drawn in this process, and the bytes that are kept now.
    static qint64 drawnCount();
    static qsizetype keptBytes();

    SharedPictures(const LottieFile &file, QSize size, const Overrides &overrides);
    ~SharedPictures();
    Q_DISABLE_COPY_MOVE(SharedPictures)

    QSize size() const { return m_size; }
    /// With `keeps`, the picture is kept for the next player that comes to this frame.
    Result<QImage> at(double frame, bool keeps);

private:
    const Model *m_model; ///< The renderer holds it.
    QSize m_size;
    Overrides m_overrides;

    QMutex m_mutex;
    Renderer m_renderer;
    std::optional<double> m_lastKey;
    QImage m_last;
    bool m_hasKept = false;
};

} // namespace waggle::detail::lottie
