#pragma once

#include <waggle/core/result.h>

#include <QColor>
#include <QImage>
#include <QStringList>

#include <memory>

namespace waggle {
namespace detail {
struct Access;
namespace lottie {
struct Model;
}
} // namespace detail

/// A range of a Lottie file, in the file's own frame numbers. It plays backwards if `to` is before `from`.
struct LottieAnimation {
    QString name{};
    double from = 0;
    double to = 0;
    bool loop = false;

    bool operator==(const LottieAnimation &) const = default;
};

/// A marker without a duration, which is sent as a frame event.
struct LottieMarker {
    QString name{};
    double frame = 0;
};

/// What loadLottie() has read. It never changes, copies share it, and any thread may use it.
class WAGGLE_EXPORT LottieFile
{
public:
    /// A null file, which has no size and no animations.
    LottieFile();

    bool isNull() const;
    QSizeF size() const;
    double fps() const;
    double firstFrame() const;
    double lastFrame() const; ///< Where the file ends. Its layers are gone at this frame itself.

    /// Those of the file's markers. The whole file, which plays as "default", is not among them.
    QList<LottieAnimation> animations() const;
    QList<LottieMarker> markers() const;
    QStringList slotNames() const;
    /// The first 64 different colours that it uses.
    QList<QColor> colors() const;
    /// The features of the file that are left out of its pictures.
    QStringList unsupported() const;

    /// One frame, which may have a fraction, fitted and centred in `size` pixels on transparency.
    Result<QImage> render(double frame, QSize size) const;

    /// Whether both are copies of one load.
    bool operator==(const LottieFile &other) const { return d == other.d; }

private:
    friend struct detail::Access;
    explicit LottieFile(std::shared_ptr<const detail::lottie::Model> model) : d(std::move(model)) {}

    std::shared_ptr<const detail::lottie::Model> d;
};

} // namespace waggle
