#pragma once

#include <waggle/core/export.h>

#include <QColor>
#include <QRectF>
#include <QVariant>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace waggle {

/// Anything that can be animated, as one to four numbers.
struct WAGGLE_EXPORT Quantity {
    enum class Kind : quint8 { Number, Point, Size, Rect, Color };

    Kind kind = Kind::Number;
    /// x, y, width, height, as many as there are; or red, green, blue, alpha from 0 to 1.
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

    /// Nothing if the variant holds none of the types above.
    static std::optional<Quantity> fromVariant(const QVariant &value);
    QVariant toVariant() const;

    /// As any of the types above. Whole numbers are rounded, and everything is clamped to what T can hold.
    template <class T>
    T to() const
    {
        if constexpr (std::is_floating_point_v<T>)
            return T(std::clamp<double>(parts[0], std::numeric_limits<T>::lowest(),
                                        std::numeric_limits<T>::max()));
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
        else
            return {parts[0], parts[1]};
    }

    bool operator==(const Quantity &) const = default;

private:
    template <class T>
    T whole(int part) const
    {
        constexpr double most = std::min(double(std::numeric_limits<T>::max()), 0x1p62);
        return T(std::clamp(std::round(parts[part]), double(std::numeric_limits<T>::min()), most));
    }
    float share(int part) const { return float(std::clamp(parts[part], 0.0, 1.0)); }
};

} // namespace waggle
