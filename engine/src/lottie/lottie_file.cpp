#include <waggle/lottie/lottie_file.h>

#include "lottie/renderer.h"

namespace waggle {

LottieFile::LottieFile()
{
    static const auto empty = std::make_shared<const detail::lottie::Model>();
    d = empty;
}

bool LottieFile::isNull() const
{
    return d->compositions.empty();
}

QSizeF LottieFile::size() const
{
    return d->size;
}

double LottieFile::fps() const
{
    return d->fps;
}

double LottieFile::firstFrame() const
{
    return d->firstFrame;
}

double LottieFile::lastFrame() const
{
    return d->lastFrame;
}

QList<LottieAnimation> LottieFile::animations() const
{
    return d->animations;
}

QList<LottieMarker> LottieFile::markers() const
{
    return d->markers;
}

QStringList LottieFile::slotNames() const
{
    QStringList names;
    for (const detail::lottie::Slot &slot : d->slotList)
        names.append(slot.name);
    return names;
}

QList<QColor> LottieFile::colors() const
{
    return {d->colors.begin(), d->colors.end()};
}

QStringList LottieFile::unsupported() const
{
    return d->unsupported;
}

Result<QImage> LottieFile::render(double frame, QSize size) const
{
    using detail::lottie::longestSide;
    if (isNull())
        return Error{.cause = "there is no Lottie file to draw"};
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestSide)
        return Error{.file = d->path,
                     .cause = QString("a picture's sides are from 1 to %1 pixels").arg(longestSide)};
    if (!std::isfinite(frame))
        return Error{.file = d->path, .cause = "the frame is not a finite number"};
    return detail::lottie::Renderer(*this, size).render(frame);
}

} // namespace waggle
