#include "property/arithmetic.h"

#include "property/rotation.h"

#include <QQuaternion>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <cmath>

namespace waggle {

std::optional<Quantity> Quantity::fromVariant(const QVariant &value)
{
    switch (value.typeId()) {
    case QMetaType::Double:
    case QMetaType::Float:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
    case QMetaType::ULongLong:
        return value.toDouble();
    case QMetaType::QPoint:
    case QMetaType::QPointF:
        return value.toPointF();
    case QMetaType::QSize:
    case QMetaType::QSizeF:
        return value.toSizeF();
    case QMetaType::QRect:
    case QMetaType::QRectF:
        return value.toRectF();
    case QMetaType::QColor:
        return value.value<QColor>();
    case QMetaType::QVector2D:
        return value.value<QVector2D>();
    case QMetaType::QVector3D:
        return value.value<QVector3D>();
    case QMetaType::QVector4D:
        return value.value<QVector4D>();
    case QMetaType::QQuaternion:
        return value.value<QQuaternion>();
    default:
        return std::nullopt;
    }
}

QVariant Quantity::toVariant() const
{
    switch (kind) {
    case Kind::Point:
        return to<QPointF>();
    case Kind::Size:
        return to<QSizeF>();
    case Kind::Rect:
        return to<QRectF>();
    case Kind::Color:
        return to<QColor>();
    case Kind::Vector2D:
        return to<QVector2D>();
    case Kind::Vector3D:
        return to<QVector3D>();
    case Kind::Vector4D:
        return to<QVector4D>();
    case Kind::Quaternion:
        return to<QQuaternion>();
    case Kind::Number:
        break;
    }
    return parts[0];
}

namespace detail {

int partCount(Quantity::Kind kind)
{
    constexpr int counts[] = {1, 2, 2, 4, 4, 2, 3, 4, 4};
    return counts[int(kind)];
}

QString kindName(Quantity::Kind kind)
{
    constexpr const char *names[] = {"a number",    "a point",     "a size",      "a rectangle", "a colour",
                                     "a 2D vector", "a 3D vector", "a 4D vector", "a quaternion"};
    return names[int(kind)];
}

bool isFinite(const Quantity &quantity)
{
    return std::all_of(quantity.parts.begin(), quantity.parts.end(),
                       [](double x) { return std::isfinite(x); });
}

namespace {

/// A colour is premultiplied, so that a fade does not pass through the colour of its transparent end.
Vector toVector(const Quantity &quantity)
{
    const Vector &p = quantity.parts;
    return quantity.kind == Quantity::Kind::Color ? Vector{p[0] * p[3], p[1] * p[3], p[2] * p[3], p[3]} : p;
}

Quantity fromVector(const Vector &vector, Quantity::Kind kind)
{
    Quantity quantity;
    quantity.kind = kind;
    quantity.parts = vector;
    if (kind == Quantity::Kind::Color) {
        for (int i = 0; i < 3; ++i)
            quantity.parts[i] = vector[3] > 0 ? vector[i] / vector[3] : 0;
    }
    return quantity;
}

} // namespace

Quantity zeroOf(Quantity::Kind kind)
{
    return fromVector(kind == Quantity::Kind::Quaternion ? rotation::identity : Vector(), kind);
}

Vector offsetBetween(const Quantity &from, const Quantity &to)
{
    if (to.kind == Quantity::Kind::Quaternion)
        return rotation::turnBetween(from.parts, to.parts);
    const Vector start = toVector(from);
    Vector offset = toVector(to);
    for (size_t i = 0; i < offset.size(); ++i)
        offset[i] -= start[i];
    return offset;
}

Quantity displaced(const Quantity &origin, const Vector &offset)
{
    if (origin.kind == Quantity::Kind::Quaternion)
        return fromVector(rotation::turned(origin.parts, offset), origin.kind);
    Vector position = toVector(origin);
    for (size_t i = 0; i < position.size(); ++i)
        position[i] += offset[i];
    return fromVector(position, origin.kind);
}

Vector velocityAt(Quantity::Kind kind, const Vector &offset, const Vector &rate)
{
    return kind == Quantity::Kind::Quaternion ? rotation::angularVelocity(offset, rate) : rate;
}

void changeOrigin(const Quantity &oldOrigin, const Quantity &newOrigin, Vector &offset, Vector &rate)
{
    if (newOrigin.kind == Quantity::Kind::Quaternion) {
        const Vector velocity = rotation::angularVelocity(offset, rate);
        constexpr Vector none{};
        offset = offsetBetween(newOrigin, offset == none ? oldOrigin : displaced(oldOrigin, offset));
        rate = rotation::rateOfTurn(offset, velocity);
        return;
    }
    const Vector before = toVector(oldOrigin);
    const Vector after = toVector(newOrigin);
    for (size_t i = 0; i < offset.size(); ++i)
        offset[i] = before[i] + offset[i] - after[i];
}

Quantity mix(const Quantity &from, const Quantity &to, double share)
{
    if (share == 0 || share == 1)
        return share == 0 ? from : to;
    if (to.kind != Quantity::Kind::Color && to.kind != Quantity::Kind::Quaternion) {
        Quantity between = from;
        for (size_t i = 0; i < between.parts.size(); ++i)
            between.parts[i] += (to.parts[i] - from.parts[i]) * share;
        return between;
    }
    Vector offset = offsetBetween(from, to);
    for (double &part : offset)
        part *= share;
    return displaced(from, offset);
}

std::optional<Quantity> parseQuantity(const QString &text)
{
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber)
        return number;
    const QColor color = QColor::fromString(text);
    return color.isValid() ? std::optional<Quantity>(color) : std::nullopt;
}

} // namespace detail
} // namespace waggle
