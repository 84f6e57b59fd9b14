#pragma once

#include <waggle/core/export.h>
#include <waggle/core/ref.h>
#include <waggle/time/time.h>

#include <QObject>
#include <QRectF>

#include <optional>

class QPainter;

namespace waggle {

namespace detail {
class CameraData;
}

/// The part of the world that shows. `x`, `y` is its top left and keeps its fractions; the view is rounded
/// to whole screen pixels, with halves going toward plus infinity.
class WAGGLE_EXPORT Camera : public QObject
{
    Q_OBJECT
    Q_PROPERTY(double x READ x WRITE setX NOTIFY viewChanged)
    Q_PROPERTY(double y READ y WRITE setY NOTIFY viewChanged)
    Q_PROPERTY(double width READ width WRITE setWidth NOTIFY viewChanged)
    Q_PROPERTY(double height READ height WRITE setHeight NOTIFY viewChanged)
    Q_PROPERTY(double zoom READ zoom WRITE setZoom NOTIFY viewChanged)
    Q_PROPERTY(double smooth READ smooth WRITE setSmooth NOTIFY followChanged)
    Q_PROPERTY(QSizeF deadZone READ deadZone WRITE setDeadZone NOTIFY followChanged)
    Q_PROPERTY(double lookAhead READ lookAhead WRITE setLookAhead NOTIFY followChanged)
    Q_PROPERTY(double shakeMargin READ shakeMargin WRITE setShakeMargin NOTIFY shakeMarginChanged)

public:
    /// A side that is not positive is 800 wide or 600 high.
    explicit Camera(QSizeF size = {}, QObject *parent = nullptr);
    ~Camera() override;

    /// A write to these three is clamped to the bounds at the next update. Zooming keeps the centre.
    double x() const;
    void setX(double x);
    double y() const;
    void setY(double y);
    double zoom() const;
    void setZoom(double zoom);

    /// In screen pixels. A hosted camera takes the size of its view.
    double width() const;
    void setWidth(double width) { setSize({width, height()}); }
    double height() const;
    void setHeight(double height) { setSize({width(), height}); }
    Camera &setSize(QSizeF size);

    /// Clamps at once. A world smaller than the view is centred. Bounds with NaN or a negative side are
    /// ignored.
    Camera &setBounds(const std::optional<QRectF> &bounds);
    std::optional<QRectF> bounds() const;

    /// Keeps the centre of a node, or of any QObject with `x` and `y`, in the middle. Null lets go.
    Camera &follow(QObject *target, std::optional<double> smooth = {});
    QObject *target() const;
    /// Has the next update put the target in the middle, whatever smooth(), deadZone() and lookAhead() are.
    Camera &snap();
    /// The share of the gap closed in each 1/60 s. Outside the open range 0 to 1, it snaps.
    double smooth() const;
    void setSmooth(double smooth);
    /// A rectangle about the middle in which the target moves without being followed. In world pixels.
    /// It and lookAhead() apply only as far as they leave the target in view.
    QSizeF deadZone() const;
    void setDeadZone(QSizeF size);
    /// How many world pixels the view leads in the direction in which the target last moved. A jump keeps
    /// the lead to the side, and a teleport is no move.
    double lookAhead() const;
    void setLookAhead(double pixels);
    /// Shakes the view, fading out on game time. The same on every run.
    Camera &shake(double pixels, Seconds duration = Seconds(0.3));
    /// How many world pixels a shake may take the view out of the bounds. Zero by default.
    double shakeMargin() const;
    void setShakeMargin(double pixels);

    /// The camera of an engine or of a view is hosted. A hosted one ignores updates that are not from its
    /// host.
    Camera &host(bool hosted);
    Camera &update(Seconds dt, bool fromHost = false);

    QRectF viewBounds() const;
    /// False for a rectangle that has no area or only touches the view.
    bool isRectVisible(const QRectF &rect) const;
    QPointF screenToWorld(QPointF point) const;
    QPointF worldToScreen(QPointF point) const;
    /// Makes the painter draw in world coordinates.
    void apply(QPainter &painter) const;

Q_SIGNALS:
    void viewChanged();
    void followChanged();
    void boundsChanged();
    void shakeMarginChanged();

private:
    friend struct detail::Access;
    detail::Ref<detail::CameraData> d;
};

} // namespace waggle
