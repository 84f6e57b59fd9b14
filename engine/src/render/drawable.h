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
    /// nothing but caches.
    virtual void draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
                      DrawList &list) const = 0;
    /// Whether World::nodesIn() and World::nodeAt() find its node.
    virtual bool isPickable() const { return true; }
    /// Is called when its node has joined a world or another parent, which is a jump rather than a move.
    virtual void nodeWasPlaced() {}

    /// A piece that a parent with `ySort` puts among its other children. The numbers are the drawable's own.
    struct Part {
        double feet = 0; ///< In the node's own pixels.
        int layer = 0;
        int index = 0;
    };
    /// If so, such a parent calls the next two functions in place of draw().
    virtual bool hasParts() const { return false; }
    /// Appends the pieces that may show on the list's device. One whose feet are not finite goes to the back.
    virtual void listParts(const Viewport &, const Affine & /*toDevice*/, const DrawList &,
                           std::vector<Part> &) const
    {}
    virtual void drawPart(const Part &, const Viewport &, const Affine & /*toDevice*/, const Tone &,
                          DrawList &) const
    {}

    /// Passes seconds of the node's time, and returns whether the picture has changed. It runs no user code.
    virtual bool advance(double /*dt*/) { return false; }
    /// Is called after an advance() that changed the picture. It may run user code.
    virtual void sendSignals() {}
    /// The seconds until the picture next changes, for which the engine may sleep.
    virtual double untilChange() const { return std::numeric_limits<double>::infinity(); }
    /// Whether it wants advance() to be called. After a change, call NodePlayers::joinWorld().
    virtual bool needsTime() const { return untilChange() < std::numeric_limits<double>::infinity(); }
    /// Whether Engine::settle() waits for it.
    virtual bool comesToAnEnd() const { return false; }
    /// What it is that changes, for Engine::stillRunning(): "animated tiles".
    virtual QString describeChange() const { return {}; }
};

} // namespace waggle::detail
