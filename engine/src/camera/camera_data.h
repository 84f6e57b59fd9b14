#pragma once

#include "camera/look_ahead.h"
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

    Camera *q = nullptr; ///< Null once the public object is gone.
    Ref<Timebase> timebase = new Timebase;
    ChangeFlag *picture = nullptr; ///< Of the world that hosts it.
    QPointF position;
    QSizeF size{800, 600};
    double zoom = 1;
    std::optional<QRectF> bounds;
    Ref<Target> target;
    double smooth = 0.1;
    QSizeF deadZone{0, 0};
    double lookAhead = 0;
    /// Where a view that scales its picture to a design size puts it, in its own pixels.
    double screenScale = 1;
    QPointF screenOffset;
    bool hosted = false;
    bool snapsNext = false;
    /// It is being declared, and `size` is not yet its own: zoom and bounds leave the position as given.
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
