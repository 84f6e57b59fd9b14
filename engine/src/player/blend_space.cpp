#include "player/blend_space_data.h"

#include "core/diagnostics.h"
#include "time/agenda.h"

#include <cmath>

namespace waggle {
namespace detail {

void BlendSpaceData::addUser(const TimebaseRef &timebase)
{
    if (std::ranges::none_of(m_users, [&](const TimebaseRef &user) { return &*user == &*timebase; }))
        m_users.push_back(timebase);
}

void BlendSpaceData::wakeUsers() const
{
    for (const TimebaseRef &user : m_users)
        user->wake();
}

void blendShares(std::span<const QPointF> places, QPointF value, std::span<double> shares)
{
    constexpr double most = 1e100; // The band of a place that has no other to limit it.
    double sum = 0;
    for (size_t i = 0; i < places.size(); ++i) {
        double band = most;
        for (const QPointF &other : places) {
            const QPointF way = other - places[i];
            if (const double length = QPointF::dotProduct(way, way); length > 0)
                band = std::min(band, 1 - QPointF::dotProduct(value - places[i], way) / length);
        }
        shares[i] = std::max(band, 0.0);
        sum += shares[i];
    }
    // The nearest place has a band of at least a half, so the sum is 0 only if the arithmetic overflowed.
    for (double &share : shares)
        share = sum > 0 ? share / sum : 1 / double(shares.size());
}

} // namespace detail

BlendSpace::BlendSpace(QObject *parent) : QObject(parent), d(new detail::BlendSpaceData) {}

BlendSpace::BlendSpace(const QList<BlendPoint> &clips, QObject *parent) : BlendSpace(parent)
{
    setClips(clips);
}

QList<BlendPoint> BlendSpace::clips() const
{
    return d->clips;
}

void BlendSpace::setClips(const QList<BlendPoint> &clips)
{
    QList<BlendPoint> usable;
    for (const BlendPoint &point : clips) {
        if (std::isfinite(point.place.x()) && std::isfinite(point.place.y()))
            usable.append(point);
        else
            warn(detail::Topic::Clip, {}, QString("the place of clip \"%1\" must be finite").arg(point.clip));
    }
    if (usable == d->clips)
        return;
    d->wakeUsers();
    d->clips = usable;
    ++d->clipsRevision;
    ++d->revision;
    Q_EMIT weightsChanged();
}

QPointF BlendSpace::value() const
{
    return d->value;
}

void BlendSpace::setValue(QPointF value)
{
    const bool isSame = value.x() == d->value.x() && value.y() == d->value.y();
    if (isSame || !std::isfinite(value.x()) || !std::isfinite(value.y()))
        return;
    d->wakeUsers();
    d->value = value;
    ++d->revision;
    Q_EMIT weightsChanged();
}

QVariantMap BlendSpace::weights() const
{
    const QList<BlendPoint> &points = d->clips;
    std::vector<QPointF> places(points.size());
    std::ranges::transform(points, places.begin(), &BlendPoint::place);
    std::vector<double> shares(places.size());
    detail::blendShares(places, d->value, shares);
    QVariantMap byName;
    for (qsizetype i = 0; i < points.size(); ++i)
        byName[points[i].clip] = byName.value(points[i].clip).toDouble() + shares[i];
    return byName;
}

} // namespace waggle
