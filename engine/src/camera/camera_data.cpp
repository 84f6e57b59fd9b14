#include "camera/camera_data.h"

namespace waggle::detail {
namespace {

/// Nearer than this to its goal, in screen pixels, the camera is at rest.
constexpr double restingGap = 0.01;

double clampAxis(double start, double view, double low, double extent, double zoom)
{
    const double high = low + extent - view;
    if (high < low)
        return low + (extent - view) / 2;
    start = std::clamp(start, low, high);
    const double firstPixel = std::ceil(low * zoom - instant);
    const double lastPixel = std::floor(high * zoom + instant);
    const double pixel = roundHalfUp(start * zoom);
    if (firstPixel > lastPixel || (pixel >= firstPixel && pixel <= lastPixel))
        return start;
    return std::clamp(pixel, firstPixel, lastPixel) / zoom;
}

/// The part of `offset` that lies outside a zone centred on zero.
double beyond(double offset, double zone)
{
    return offset - std::clamp(offset, -zone / 2, zone / 2);
}

} // namespace

void CameraData::follow(Ref<Target> subject)
{
    timebase->wake();
    if (subject == target)
        return;
    target = std::move(subject);
    m_lead = {};
}

QPointF CameraData::clamped(QPointF topLeft) const
{
    if (!bounds)
        return topLeft;
    return {clampAxis(topLeft.x(), viewSize().width(), bounds->x(), bounds->width(), zoom),
            clampAxis(topLeft.y(), viewSize().height(), bounds->y(), bounds->height(), zoom)};
}

/// How far the target's centre may be from the middle of the view, along each axis, and leave the target in
/// sight. A target counts as half the view at most, so that a large one still has room to move.
QPointF CameraData::roomAroundTarget() const
{
    constexpr double edge = 0.05;
    const auto room = [this](double view, const char *extent) {
        const double length = target && target->alive() ? target->peek(extent).value_or(0) : 0;
        return view * (0.5 - edge) - (length > 0 ? std::min(length, view / 2) / 2 : 0);
    };
    return {room(viewSize().width(), "width"), room(viewSize().height(), "height")};
}

QPointF CameraData::leadWithin(QPointF room) const
{
    return {std::clamp(m_lead.offset().x(), -room.x(), room.x()),
            std::clamp(m_lead.offset().y(), -room.y(), room.y())};
}

/// The dead zone gets the room that the lead leaves.
QSizeF CameraData::deadZoneWithin(QPointF room) const
{
    const QPointF lead = leadWithin(room);
    return deadZone.boundedTo(2 * QSizeF(room.x() - std::abs(lead.x()), room.y() - std::abs(lead.y())));
}

QSizeF CameraData::effectiveDeadZone() const
{
    return deadZoneWithin(roomAroundTarget());
}

QPointF CameraData::goalFor(QPointF centre) const
{
    const QPointF centred = centre - QPointF(viewSize().width(), viewSize().height()) / 2;
    if (snapsNext || (deadZone.isNull() && m_lead.offset().isNull()))
        return centred;
    const QPointF room = roomAroundTarget();
    const QSizeF zone = deadZoneWithin(room);
    const QPointF gap = centred + leadWithin(room) - position;
    return position + QPointF(beyond(gap.x(), zone.width()), beyond(gap.y(), zone.height()));
}

void CameraData::update(double dt)
{
    awaitsSize = false;
    const Ref<CameraData> keep(this);
    const Ref<Target> subject = target;
    if (dt > 0 && std::isfinite(dt)) {
        m_shakeTime += dt;
        const bool follows = subject && subject->alive();
        if (const QPointF centre = follows ? subject->centre() : QPointF(); follows && isFinite(centre)) {
            if (snapsNext)
                m_lead = {};
            m_lead.watch(centre, viewSize());
            m_lead.advance(dt, lookAhead);
            const QPointF goal = goalFor(centre);
            const bool eases = !std::exchange(snapsNext, false) && smooth > 0 && smooth < 1;
            position = eases ? goal + (position - goal) * std::pow(1 - smooth, dt * 60) : goal;
        }
    }
    clampPosition();
    publish();
}

void CameraData::snapIfDue()
{
    if (snapsNext)
        update(instant);
}

void CameraData::fitTo(QSizeF newSize, double scale, QPointF offset)
{
    awaitsSize = false;
    screenScale = scale;
    screenOffset = offset;
    // What it follows stays in the middle while the view is resized.
    if (const QSizeF growth = (newSize - size) / zoom; target)
        position -= QPointF(growth.width(), growth.height()) / 2;
    q->setSize(newSize);
}

void CameraData::startShake(double pixels, double seconds)
{
    if (!std::isfinite(pixels + seconds) || seconds <= 0 || pixels < shakeStrength()
        || timebase->reducedMotion)
        return;
    timebase->wake();
    m_shakePixels = pixels;
    m_shakeDuration = seconds;
    m_shakeTime = 0;
}

double CameraData::shakeStrength() const
{
    if (m_shakeTime >= m_shakeDuration - instant || timebase->reducedMotion)
        return 0;
    return m_shakePixels * (1 - m_shakeTime / m_shakeDuration);
}

QPointF CameraData::exactOrigin() const
{
    const double strength = shakeStrength();
    if (strength == 0)
        return position;
    // Two waves whose periods do not divide look random, and are the same on every run.
    const auto wobble = [this](double slow, double quick) {
        return 0.65 * std::sin(m_shakeTime * slow) + 0.35 * std::sin(m_shakeTime * quick);
    };
    const QPointF shaken = position + QPointF(wobble(83, 131), wobble(-67, 149)) * strength;
    const QPointF inside = clamped(shaken);
    return inside
           + QPointF(std::clamp(shaken.x() - inside.x(), -shakeMargin, shakeMargin),
                     std::clamp(shaken.y() - inside.y(), -shakeMargin, shakeMargin));
}

QPointF CameraData::origin() const
{
    const QPointF exact = exactOrigin() * zoom;
    return QPointF(roundHalfUp(exact.x()), roundHalfUp(exact.y())) / zoom;
}

Affine CameraData::toView(QSizeF view) const
{
    const QPointF corner = origin() * zoom;
    const QSizeF margin = (view - size) / 2;
    return {zoom,
            0,
            0,
            zoom,
            roundHalfUp(margin.width()) - corner.x(),
            roundHalfUp(margin.height()) - corner.y()};
}

QPointF CameraData::shiftOfFollowed(QPointF corner) const
{
    // The nudge keeps a gap that falls on a half from flickering with rounding errors.
    constexpr double nudge = 1e-6;
    const QPointF gap = (exactOrigin() - corner) * zoom;
    const QPointF onScreen(-roundHalfUp(gap.x() + nudge), -roundHalfUp(gap.y() + nudge));
    return origin() + onScreen / zoom - corner;
}

void CameraData::publish()
{
    const QPointF shaken = exactOrigin();
    const std::array now{position.x(), position.y(),  shaken.x(), shaken.y(),
                         size.width(), size.height(), zoom};
    if (std::exchange(m_published, now) == now)
        return;
    const Ref<CameraData> keep(this);
    if (picture)
        picture->raise();
    if (q)
        callOut({}, [&] { Q_EMIT q->viewChanged(); });
}

void CameraData::report(Agenda &agenda, Pace pace) const
{
    if (shakeStrength() > 0)
        agenda.add({.pace = pace}, [] { return QString("camera shake"); });
    if (!target || !target->alive())
        return;
    const QPointF gap = clamped(goalFor(target->centre())) - position;
    const QPointF swing = m_lead.goal(lookAhead) - m_lead.offset();
    const bool lags = (gap.manhattanLength() + swing.manhattanLength()) * zoom > restingGap;
    // It is asked last, so it can tell when its target is moved by something that will never end.
    const bool chasesForever = m_lead.targetMoves() && agenda.settled() && agenda.due() == 0;
    if (lags || !target->announcesMoves())
        agenda.add({.pace = pace, .ends = lags && !chasesForever},
                   [&] { return "camera following " + target->describe(); });
}

} // namespace waggle::detail
