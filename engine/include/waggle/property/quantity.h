#pragma once

#include <waggle/core/export.h>

#include <QColor>
#include <QRectF>
#include <QVariant>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

class QQuaternion;
class QVector2D;
class QVector3D;
class QVector4D;

namespace waggle {

namespace detail {
template <class T, class... Types>
inline constexpr bool isOneOf = (std::is_same_v<T, Types> || ...);

template <class T>
inline constexpr bool isVectorOrQuaternion = isOneOf<T, QVector2D, QVector3D, QVector4D, QQuaternion>;

/// Whether Quantity::to() gives it.
template <class T>
constexpr bool isAnimatable()
{
    const bool isGeometry = isOneOf<T, QPointF, QPoint, QSizeF, QSize, QRectF, QRect>;
    const bool isVector = isVectorOrQuaternion<T>;
    const bool isNumber = std::is_arithmetic_v<T>;
    return isNumber || isGeometry || isVector || std::is_same_v<T, QColor>;
}
} // namespace detail

/// Anything that can be animated, as one to four numbers.
struct WAGGLE_EXPORT Quantity {
    enum class Kind : quint8 { Number, Point, Size, Rect, Color, Vector2D, Vector3D, Vector4D, Quaternion };

    Kind kind = Kind::Number;
    /// x, y, width, height, or x, y, z, w, as many as there are; red, green, blue, alpha from 0 to 1; or a
    /// quaternion's scalar, x, y, z.
    std::array<double, 4> parts{};

    Quantity() = default;
    template <class T>
    requires std::is_arithmetic_v<T> Quantity(T number) : parts{double(number)} {}
    Quantity(QPointF p) : kind(Kind::Point), parts{p.x(), p.y()} {}
    Quantity(QSizeF s) : kind(Kind::Size), parts{s.width(), s.height()} {}
    Quantity(const QRectF &r) : kind(Kind::Rect), parts{r.x(), r.y(), r.width(), r.height()} {}
    Quantity(const QColor &c) : kind(Kind::Color), parts{c.redF(), c.greenF(), c.blueF(), c.alphaF()} {}
    Quantity(QPoint p) : Quantity(QPointF(p)) {}
    Quantity(QSize s) : Quantity(QSizeF(s)) {}
    Quantity(const QRect &r) : Quantity(QRectF(r)) {}
    Quantity(Qt::GlobalColor c) : Quantity(QColor(c)) {}
    template <class T>
    requires detail::isVectorOrQuaternion<T> Quantity(const T &v)
    {
        if constexpr (std::is_same_v<T, QQuaternion>)
            assign(Kind::Quaternion, {v.scalar(), v.x(), v.y(), v.z()});
        else if constexpr (std::is_same_v<T, QVector4D>)
            assign(Kind::Vector4D, {v.x(), v.y(), v.z(), v.w()});
        else if constexpr (std::is_same_v<T, QVector3D>)
            assign(Kind::Vector3D, {v.x(), v.y(), v.z()});
        else
            assign(Kind::Vector2D, {v.x(), v.y()});
    }

    /// Nothing if the variant holds none of the types above.
    static std::optional<Quantity> fromVariant(const QVariant &value);
    QVariant toVariant() const;

    /// As any of the types above. Whole numbers are rounded, and everything is clamped to what T can hold.
    template <class T>
    T to() const
    {
        if constexpr (std::is_floating_point_v<T>)
            return real<T>(0);
        else if constexpr (std::is_integral_v<T>)
            return whole<T>(0);
        else if constexpr (std::is_same_v<T, QColor>)
            return QColor::fromRgbF(share(0), share(1), share(2), share(3));
        else if constexpr (std::is_same_v<T, QRectF>)
            return {parts[0], parts[1], parts[2], parts[3]};
        else if constexpr (std::is_same_v<T, QRect>)
            return {whole<int>(0), whole<int>(1), whole<int>(2), whole<int>(3)};
        else if constexpr (std::is_same_v<T, QPoint> || std::is_same_v<T, QSize>)
            return {whole<int>(0), whole<int>(1)};
        else if constexpr (std::is_same_v<T, QVector2D>)
            return {real<float>(0), real<float>(1)};
        else if constexpr (std::is_same_v<T, QVector3D>)
            return {real<float>(0), real<float>(1), real<float>(2)};
        else if constexpr (detail::isOneOf<T, QVector4D, QQuaternion>)
            return {real<float>(0), real<float>(1), real<float>(2), real<float>(3)};
        else
            return {parts[0], parts[1]};
    }

    bool operator==(const Quantity &) const = default;

private:
    void assign(Kind newKind, const std::array<double, 4> &newParts)
    {
        kind = newKind;
        parts = newParts;
    }
    template <class T>
    T real(int part) const
    {
        return T(
            std::clamp<double>(parts[part], std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()));
    }
    template <class T>
    T whole(int part) const
    {
        constexpr double most = std::min(double(std::numeric_limits<T>::max()), 0x1p62);
        return T(std::clamp(std::round(parts[part]), double(std::numeric_limits<T>::min()), most));
    }
    float share(int part) const { return float(std::clamp(parts[part], 0.0, 1.0)); }
};

} // namespace waggle
