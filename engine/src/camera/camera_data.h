#pragma once

#include "camera/look_ahead.h"
#include "core/affine.h"
#include "property/field_target.h"
#include "time/agenda.h"
#include "time/timebase.h"

#include <waggle/camera/camera.h>

namespace waggle::detail {

class WAGGLE_EXPORT CameraData : public Shared, public Retainable
{
public:
    void follow(Ref<Target> subject);
    void update(double dt);
    /// Makes the jump that Camera::snap() asked for. A jump takes no time, so it does not have to wait for
    /// the first frame or for the end of a pause.
    void snapIfDue();
    /// Takes the size of a view, which shows its picture at this scale and offset.
    void fitTo(QSizeF newSize, double scale, QPointF offset);
    void startShake(double pixels, double seconds);
    void clampPosition() { position = awaitsSize ? position : clamped(position); }
    /// To be called after any change: redraws, and emits viewChanged() if the view has.
    void publish();
    void report(Agenda &agenda, Pace pace) const;

    QSizeF viewSize() const { return size / zoom; }
    /// The dead zone as far as it applies: it is cut down if the target could leave the view in it.
    QSizeF effectiveDeadZone() const;
    /// The top left with the shake, before and after rounding.
    QPointF exactOrigin() const;
    QPointF origin() const;
    /// From the world to a view of this size. One that is not the camera's size shares its centre.
    Affine toView(QSizeF view) const;
    /// How far to move the followed node, whose corner is here, in the picture. It is placed from the
    /// unrounded camera, because it would shimmer if the two were rounded apart.
    QPointF shiftOfFollowed(QPointF corner) const;

    Camera *q = nullptr; ///< Null once the public object is gone.
    TimebaseRef timebase;
    ChangeFlag *picture = nullptr; ///< The flag of the world that hosts it.
    QPointF position;
    QSizeF size{800, 600};
    double zoom = 1;
    std::optional<QRectF> bounds;
    Ref<Target> target;
    double smooth = 0.1;
    QSizeF deadZone{0, 0};
    double lookAhead = 0;
    double shakeMargin = 0;
    /// How many views have it as their own camera, whether or not they have an engine yet.
    int givenToViews = 0;
    /// Where a view that scales its picture to a design size puts it, in its own pixels.
    double screenScale = 1;
    QPointF screenOffset;
    bool hosted = false;
    bool snapsNext = false;
    /// It is being declared and has no real size yet, so zoom and bounds must leave the position as given.
    bool awaitsSize = false;

private:
    QPointF clamped(QPointF topLeft) const;
    QPointF goalFor(QPointF centre) const;
    QPointF roomAroundTarget() const;
    QPointF leadWithin(QPointF room) const;
    QSizeF deadZoneWithin(QPointF room) const;
    double shakeStrength() const;

    LookAhead m_lead;
    double m_shakePixels = 0, m_shakeDuration = 0, m_shakeTime = 0;
    std::array<double, 7> m_published{};
};

} // namespace waggle::detail
