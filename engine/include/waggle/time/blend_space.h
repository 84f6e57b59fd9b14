#pragma once

#include <waggle/core/export.h>
#include <waggle/core/ref.h>

#include <QObject>
#include <QPointF>
#include <QVariantMap>

namespace waggle {

namespace detail {
class BlendSpaceData;
}

/// A clip's place in a BlendSpace. A number is the point (number, 0).
struct BlendPoint {
    BlendPoint(QString name, QPointF point) : clip(std::move(name)), place(point) {}
    BlendPoint(QString name, double number) : BlendPoint(std::move(name), QPointF(number, 0)) {}

    bool operator==(const BlendPoint &) const = default;

    QString clip;
    QPointF place;
};

/// Clips on a line or a plane. A MixLayer mixes them by how near each is to a value, and plays them in step.
/// A sprite, in a state that has one, plays the nearest.
class WAGGLE_EXPORT BlendSpace : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QVariantMap weights READ weights NOTIFY weightsChanged)

public:
    explicit BlendSpace(QObject *parent = nullptr);
    explicit BlendSpace(const QList<BlendPoint> &clips, QObject *parent = nullptr);

    QList<BlendPoint> clips() const;
    /// A place that is not finite warns, and is left out.
    void setClips(const QList<BlendPoint> &clips);

    QPointF value() const;
    /// A value that is not finite is ignored.
    void setValue(QPointF value);
    void setValue(double value) { setValue(QPointF(value, 0)); }

    /// The share of each clip, by name. They sum to 1.
    QVariantMap weights() const;

Q_SIGNALS:
    void weightsChanged();

private:
    friend struct detail::Access;
    detail::Ref<detail::BlendSpaceData> d;
};

} // namespace waggle
