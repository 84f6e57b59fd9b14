#include "camera/camera_data.h"

#include <QPainter>

namespace waggle {
namespace {

bool isLength(double value)
{
    return std::isfinite(value) && value >= 0;
}

/// Stores a setting of how the camera follows.
template <class T>
void setFollowing(Camera &camera, T &field, const T &value)
{
    if (field == value)
        return;
    detail::dataOf(camera)->timebase->wake();
    field = value;
    Q_EMIT camera.followChanged();
}

void moveTo(detail::CameraData &camera, QPointF position)
{
    if (!detail::isFinite(position))
        return;
    camera.timebase->wake();
    camera.position = position;
    camera.publish();
}

} // namespace

Camera::Camera(QSizeF size, QObject *parent) : QObject(parent), d(new detail::CameraData)
{
    setSize(size);
    d->q = this;
}

Camera::~Camera()
{
    d->q = nullptr;
    d->target = {};
    if (d->picture)
        d->picture->raise();
}

double Camera::x() const
{
    return d->position.x();
}

void Camera::setX(double x)
{
    moveTo(*d, {x, y()});
}

double Camera::y() const
{
    return d->position.y();
}

void Camera::setY(double y)
{
    moveTo(*d, {x(), y});
}

double Camera::zoom() const
{
    return d->zoom;
}

void Camera::setZoom(double zoom)
{
    if (!isLength(zoom) || zoom == 0) {
        detail::warn(detail::Topic::World, {}, "a camera's zoom must be finite and above 0");
        return;
    }
    const QSizeF shrinkage = d->awaitsSize ? QSizeF(0, 0) : d->viewSize() - d->size / zoom;
    d->zoom = zoom;
    moveTo(*d, d->position + QPointF(shrinkage.width(), shrinkage.height()) / 2);
}

double Camera::width() const
{
    return d->size.width();
}

double Camera::height() const
{
    return d->size.height();
}

Camera &Camera::setSize(QSizeF size)
{
    const auto side = [](double wanted, double old) { return isLength(wanted) && wanted > 0 ? wanted : old; };
    size = {side(size.width(), width()), side(size.height(), height())};
    if (size != d->size) {
        d->size = size;
        d->clampPosition();
        moveTo(*d, d->position);
    }
    return *this;
}

Camera &Camera::setBounds(const std::optional<QRectF> &bounds)
{
    if (bounds && !(detail::isFinite(*bounds) && isLength(bounds->width()) && isLength(bounds->height())))
        return *this;
    const detail::Ref<detail::CameraData> data = d;
    const bool changed = std::exchange(data->bounds, bounds) != bounds;
    data->clampPosition();
    moveTo(*data, data->position);
    if (changed && data->q)
        Q_EMIT boundsChanged();
    return *this;
}

std::optional<QRectF> Camera::bounds() const
{
    return d->bounds;
}

Camera &Camera::follow(QObject *target, std::optional<double> smooth)
{
    d->follow(detail::Target::of(target));
    d->smooth = smooth.value_or(d->smooth);
    Q_EMIT followChanged();
    return *this;
}

QObject *Camera::target() const
{
    return d->target ? d->target->object() : nullptr;
}

double Camera::smooth() const
{
    return d->smooth;
}

void Camera::setSmooth(double smooth)
{
    setFollowing(*this, d->smooth, smooth);
}

QSizeF Camera::deadZone() const
{
    return d->deadZone;
}

void Camera::setDeadZone(QSizeF size)
{
    setFollowing(*this, d->deadZone, isLength(size.width()) && isLength(size.height()) ? size : QSizeF(0, 0));
}

double Camera::lookAhead() const
{
    return d->lookAhead;
}

void Camera::setLookAhead(double pixels)
{
    setFollowing(*this, d->lookAhead, std::isfinite(pixels) ? pixels : 0);
}

Camera &Camera::shake(double pixels, Seconds duration)
{
    d->startShake(pixels, duration.count());
    return *this;
}

double Camera::shakeMargin() const
{
    return d->shakeMargin;
}

void Camera::setShakeMargin(double pixels)
{
    if (!isLength(pixels))
        detail::warn(detail::Topic::World, {}, "a camera's shakeMargin must be finite and not negative");
    else if (std::exchange(d->shakeMargin, pixels) != pixels)
        Q_EMIT shakeMarginChanged();
}

Camera &Camera::snap()
{
    d->timebase->wake();
    d->snapsNext = true;
    // In a pause there is no update, and it is the next picture that makes the jump.
    if (d->picture)
        d->picture->raise();
    return *this;
}

Camera &Camera::host(bool hosted)
{
    d->hosted = hosted;
    return *this;
}

Camera &Camera::update(Seconds dt, bool fromHost)
{
    if (!d->hosted || fromHost)
        d->update(dt.count());
    return *this;
}

QRectF Camera::viewBounds() const
{
    return {d->origin(), d->viewSize()};
}

bool Camera::isRectVisible(const QRectF &rect) const
{
    return rect.width() > 0 && rect.height() > 0 && detail::isFinite(rect) && viewBounds().intersects(rect);
}

QPointF Camera::screenToWorld(QPointF point) const
{
    return d->origin() + (point - d->screenOffset) / (d->zoom * d->screenScale);
}

QPointF Camera::worldToScreen(QPointF point) const
{
    return (point - d->origin()) * (d->zoom * d->screenScale) + d->screenOffset;
}

void Camera::apply(QPainter &painter) const
{
    painter.scale(d->zoom, d->zoom);
    painter.translate(-d->origin());
}

} // namespace waggle
