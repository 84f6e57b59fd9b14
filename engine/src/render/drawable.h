#pragma once

#include "render/draw_list.h"
#include "render/viewport.h"

#include <limits>

namespace waggle::detail {

/// Something other than a sprite that a node shows, such as a map. The node owns it and gives it its time.
/// Sprites come by the ten thousand, so they are drawn without a virtual call.
class Drawable
{
public:
    Drawable() = default;
    virtual ~Drawable() = default;
    Q_DISABLE_COPY_MOVE(Drawable)

    /// Appends what shows. `toDevice` maps the node's own pixels. Each view calls this, so it changes
    /// nothing.
    virtual void draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
                      DrawList &list) const = 0;
    /// Whether World::nodesIn() and World::nodeAt() find its node.
    virtual bool isPickable() const { return true; }

    /// Passes seconds of the node's time, and returns whether the picture has changed. It runs no user code.
    virtual bool advance(double /*dt*/) { return false; }
    /// The seconds until the picture next changes, for which the engine may sleep.
    virtual double untilChange() const { return std::numeric_limits<double>::infinity(); }
    /// What it is that changes, for Engine::stillRunning(): "animated tiles".
    virtual QString describeChange() const { return {}; }
};

} // namespace waggle::detail
