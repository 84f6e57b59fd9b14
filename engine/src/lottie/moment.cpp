#include "lottie/moment.h"

#include <QtMath>

namespace waggle::detail::lottie {
namespace {

QPointF positionOf(const Transform &transform, const Moment &now)
{
    if (transform.positionY)
        return {now.number(transform.position), now.number(*transform.positionY)};
    return now.point(transform.position);
}

/// In radians. Before the first key and after the last it is the heading at that key.
double headingOf(const Transform &transform, const Moment &now)
{
    constexpr double step = 0.05;
    const Track &track =
        transform.position.keys.empty() && transform.positionY ? *transform.positionY : transform.position;
    if (track.keys.empty())
        return 0;
    double frame = now.frame;
    if (track.after.kind == Track::Loop::None)
        frame = std::min(frame, track.keys.back().time);
    if (track.before.kind == Track::Loop::None)
        frame = std::max(frame, track.keys.front().time + step);
    const QPointF way = positionOf(transform, now.at(frame)) - positionOf(transform, now.at(frame - step));
    return std::atan2(way.y(), way.x());
}

} // namespace

const Numbers &Moment::numbers(const Track &track, Numbers &scratch) const
{
    if (track.slot >= 0) {
        if (const auto given = overrides.numbers.constFind(track.slot); given != overrides.numbers.cend())
            return *given;
    }
    return track.at(frame, scratch);
}

double Moment::number(const Track &track, double fallback) const
{
    Numbers scratch;
    return numbers(track, scratch).value(0, fallback);
}

QPointF Moment::point(const Track &track, QPointF fallback) const
{
    Numbers scratch;
    const Numbers &value = numbers(track, scratch);
    return value.isEmpty() ? fallback : QPointF(value[0], value.value(1, value[0]));
}

double Moment::opacity(const Track &track) const
{
    return withinUnit(number(track, 100) / 100);
}

QColor Moment::color(const Track &track) const
{
    Numbers scratch;
    if (const auto given = overrides.numbers.constFind(track.slot); given != overrides.numbers.cend())
        return QColor::fromRgbF(given->value(0), given->value(1), given->value(2), given->value(3, 1));
    if (overrides.colors.isEmpty() || track.keys.empty())
        return color(track.at(frame, scratch));

    // The keys are replaced, so that a colour on its way between two of them follows.
    Track replaced = track;
    work.spend(double(track.keys.size()));
    for (Track::Key &key : replaced.keys) {
        for (Numbers *value : {&key.from, &key.to}) {
            const QColor given = color(*value);
            if (!value->isEmpty())
                *value = {given.redF(), given.greenF(), given.blueF(), given.alphaF()};
        }
    }
    const Numbers &value = replaced.at(frame, scratch);
    const auto part = [&](int i) { return float(withinUnit(value.value(i))); };
    return QColor::fromRgbF(part(0), part(1), part(2), part(3));
}

QColor Moment::color(double red, double green, double blue) const
{
    const QRgb own = rgbOf(red, green, blue);
    return QColor::fromRgba(overrides.colors.value(own, own));
}

Affine Moment::matrix(const Transform &transform) const
{
    const QPointF anchor = point(transform.anchor);
    const QPointF scale = point(transform.scale, {100, 100}) / 100;
    Affine result{scale.x(), 0, 0, scale.y(), -anchor.x() * scale.x(), -anchor.y() * scale.y()};
    if (const double skew = number(transform.skew); skew != 0) {
        const double axis = qDegreesToRadians(number(transform.skewAxis));
        const Affine shear{1, 0, -std::tan(qDegreesToRadians(skew)), 1, 0, 0};
        result = result * Affine::rotation(axis) * shear * Affine::rotation(-axis);
    }
    const double heading = transform.followsPath ? headingOf(transform, *this) : 0;
    if (const double angle = qDegreesToRadians(number(transform.rotation)) + heading; angle != 0)
        result = result * Affine::rotation(angle);
    const QPointF position = positionOf(transform, *this);
    result.dx += position.x();
    result.dy += position.y();
    return result;
}

Affine Moment::repeated(const Transform &transform, double times) const
{
    const auto power = [times](double percent) {
        const double sign = percent < 0 && std::fmod(std::round(times), 2) != 0 ? -1 : 1;
        return sign * std::pow(std::abs(percent) / 100, times);
    };
    const QPointF anchor = point(transform.anchor);
    const QPointF scale = point(transform.scale, {100, 100});
    const QPointF place = anchor + positionOf(transform, *this) * times;
    return Affine::translation(-anchor.x(), -anchor.y()) * Affine::scaling(power(scale.x()), power(scale.y()))
           * Affine::rotation(qDegreesToRadians(number(transform.rotation)) * times)
           * Affine::translation(place.x(), place.y());
}

} // namespace waggle::detail::lottie
