#include "particles/particle_look.h"

#include "core/access.h"
#include "property/ease_table.h"
#include "sprite/animation_table.h"
#include "sprite/frame_geometry.h"

#include <QVector4D>

namespace waggle::detail {
namespace {

constexpr double usualDotSize = 6;

/// The value at a progress along evenly spaced stops. An ease that overshoots goes on beyond the ends.
template <class T>
T alongStops(const QList<T> &stops, const Ease &ease, double share, const T &fallback)
{
    if (stops.size() < 2)
        return stops.value(0, fallback);
    const double place = ease(share) * double(stops.size() - 1);
    const auto first = qsizetype(std::clamp(place, 0.0, double(stops.size() - 2)));
    return stops[first] + (stops[first + 1] - stops[first]) * float(place - double(first));
}

/// Colours are mixed premultiplied, so that a fade to transparent does not pass through grey.
QVector4D premultipliedParts(const QColor &color)
{
    return QVector4D(color.redF(), color.greenF(), color.blueF(), 1) * color.alphaF();
}

QRgb toRgba(QVector4D premultiplied, double alpha)
{
    const auto byte = [](double share) { return qRound(std::clamp(share, 0.0, 1.0) * 255); };
    if (premultiplied.w() <= 0)
        return 0;
    const QVector4D color = premultiplied / premultiplied.w();
    return qRgba(byte(color.x()), byte(color.y()), byte(color.z()), byte(premultiplied.w() * alpha));
}

Animation animationOf(const EmitterOptions &options)
{
    const AnimationTable table(options.sheet, {});
    for (const QString &name : {options.animation, table.first()}) {
        if (const Animation *found = table.find(name))
            return *found;
    }
    return options.sheet.autoplay().value_or(Animation{.frames = {0}});
}

bool areSameEases(const std::optional<Ease> &a, const std::optional<Ease> &b)
{
    return a && b ? EaseTable::areSame(*a, *b) : !a && !b;
}

} // namespace

ParticleLook::ParticleLook(const EmitterOptions &options)
    : sheet(options.sheet), softness(std::min(options.softness, 1.0))
{
    const Animation animation = sheet.isNull() ? Animation() : animationOf(options);
    loops = animation.loop;
    double width = sheet.isNull() ? usualDotSize : 0;
    for (int position = 0; position < animation.frames.size(); ++position) {
        const double start = pictures.empty() ? 0 : pictures.back().end;
        Picture &picture = pictures.emplace_back(Picture{start + frameDuration(animation, position, sheet)});
        const Frame frame = sheet.frames().value(animation.frames[position]);
        if (frame.source.isEmpty())
            continue;
        width = width > 0 ? width : frame.size.width();
        const QPointF pivot = frame.pivot.value_or(QPointF(0.5, 0.5));
        picture.page = &sheet.pages()[frame.page];
        picture.source = frame.source;
        picture.toParticle =
            unpack(frame)
            * Affine::translation(-pivot.x() * frame.size.width(), -pivot.y() * frame.size.height())
            * Affine::scaling(1 / width, 1 / width);
    }

    QList<QVector4D> colors;
    for (const QColor &color : options.colors)
        colors.append(premultipliedParts(color));
    const Ease sizeEase = options.sizeEase.value_or(options.ease);
    const Ease colorEase = options.colorEase.value_or(options.ease);
    const Ease alphaEase = options.alphaEase.value_or(options.ease);
    samples.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const double share = double(step) / steps;
        samples.push_back({float(std::max(alongStops(options.sizes, sizeEase, share, width), 0.0)),
                           toRgba(alongStops(colors, colorEase, share, QVector4D(1, 1, 1, 1)),
                                  alongStops(options.alphas, alphaEase, share, 1.0))});
    }
}

bool ParticleLook::isAlike(const EmitterOptions &a, const EmitterOptions &b)
{
    return dataOf(a.sheet) == dataOf(b.sheet) && a.animation == b.animation && a.softness == b.softness
           && a.sizes == b.sizes && a.colors == b.colors && a.alphas == b.alphas
           && EaseTable::areSame(a.ease, b.ease) && areSameEases(a.sizeEase, b.sizeEase)
           && areSameEases(a.colorEase, b.colorEase) && areSameEases(a.alphaEase, b.alphaEase);
}

const ParticleLook::Picture &ParticleLook::pictureAt(double age) const
{
    // An age is a float, so a frame counts as reached a little earlier than a sprite's does.
    constexpr double reached = 1e-6;
    if (pictures.size() == 1)
        return pictures.front();
    const double time = loops ? std::fmod(age + reached, pictures.back().end) : age + reached;
    return *std::partition_point(pictures.begin(), std::prev(pictures.end()),
                                 [time](const Picture &picture) { return picture.end <= time; });
}

} // namespace waggle::detail
