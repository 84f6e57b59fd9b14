#pragma once

#include "tween/motion.h"
#include "tween/oscillator.h"

namespace waggle::detail {

/// A tween or spring that Qt Quick starts and stops: one run of a WaggleAnimation, a WaggleSpring or a
/// LayoutMotion. This is what the inspector knows of it. It takes no part in overwrite.
class WAGGLE_EXPORT ExternalMotion : public Motion
{
public:
    /// Returns the name of the QML type that declares it.
    virtual QString typeName() const { return oscillator() ? "WaggleSpring" : "WaggleAnimation"; }
    /// Returns null for a tween.
    virtual const Oscillator *oscillator() const = 0;
    virtual const Ease &ease() const = 0;
    virtual Shortest shortest() const = 0;
    /// Returns the goals of the first target.
    virtual Properties goals() const = 0;
    /// These two change this run and, through the declared object, those after it. They run user code.
    virtual void reshape(double duration, const Ease &ease) = 0;
    virtual void retune(double response, double bounce) = 0;

protected:
    using Motion::Motion;

private:
    bool drop(Target &, const KeyList *, Taking) override { return false; }
    void updateClaims() override {}
};

} // namespace waggle::detail
