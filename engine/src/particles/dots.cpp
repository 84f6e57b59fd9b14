#include "particles/dots.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>

namespace waggle::detail {
namespace {

constexpr int softnessSteps = 8;
constexpr int dotPageSide = 384;

void paintDot(QImage &page, const QRect &box, double softness)
{
    const double radius = box.width() / 2.0;
    for (int y = 0; y < box.height(); ++y) {
        auto *line = reinterpret_cast<QRgb *>(page.scanLine(box.y() + y)) + box.x();
        for (int x = 0; x < box.width(); ++x) {
            const double across = x + 0.5 - radius, down = y + 0.5 - radius;
            const double depth = radius + 0.5 - std::sqrt(across * across + down * down);
            const double share = std::clamp(depth / std::max(softness * (radius + 0.5), 1.0), 0.0, 1.0);
            const double alpha = softness > 0 ? share * share * (3 - 2 * share) : share;
            line[x] = 0x01010101U * QRgb(std::lround(255 * alpha));
        }
    }
}

/// What `make` gives for the nearest of a few softnesses. Each is made once.
template <class T, class Make>
const T &madeOnce(double softness, Make make)
{
    static std::array<std::once_flag, softnessSteps + 1> flags;
    static std::array<std::optional<T>, softnessSteps + 1> made;
    const auto step = size_t(std::lround(softness * softnessSteps));
    std::call_once(flags[step], [&] { made[step] = make(double(step) / softnessSteps); });
    return *made[step];
}

} // namespace

Dots::Dots(double softness) : page(dotPageSide, dotPageSide, QImage::Format_ARGB32_Premultiplied)
{
    page.fill(Qt::transparent);
    QPoint corner;
    int nextRow = 0;
    for (int size = largestExact; size > 0; --size) {
        if (corner.x() + size > dotPageSide)
            corner = {0, nextRow};
        nextRow = std::max(nextRow, corner.y() + size);
        sources[size] = {corner, QSize(size, size)};
        paintDot(page, sources[size], softness);
        corner.rx() += size;
    }
}

const Dots &Dots::ofSoftness(double softness)
{
    return madeOnce<Dots>(softness, [](double rounded) { return Dots(rounded); });
}

const QImage &Dots::largeOfSoftness(double softness)
{
    return madeOnce<QImage>(softness, [](double rounded) {
        QImage image(512, 512, QImage::Format_ARGB32_Premultiplied);
        paintDot(image, image.rect(), rounded);
        return image;
    });
}

} // namespace waggle::detail
