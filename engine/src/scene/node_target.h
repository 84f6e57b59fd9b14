#pragma once

#include "property/field_target.h"

#include <waggle/world/node2d.h>

namespace waggle::detail {

struct NodeFields {
    using enum Node2D::Field;
};

/// A node as tweens, springs and clips see it: the names of its properties, and their signals.
class WAGGLE_EXPORT NodeTarget : public FieldTarget
{
public:
    bool alive() const final { return !(listenedTo & removedBit); }
    QObject *object() const final { return q; }
    Channel resolve(const Key &key, QString &why) final;
    Channel resolveTrack(const Key &key, QString &why) final;
    bool announcesMoves() const final { return true; }
    const char *angleKey() const final { return "angle"; }
    double fullTurn(const Key &key) const final;

    /// To be called when the user, or a player for the user, is about to write a field.
    virtual void noteGiven(int field) = 0;
    /// Asks for a new picture, and emits the signal if the public object still exists.
    void changed(void (Node2D::*signal)());

    Node2D *q = nullptr; ///< Null once the public object is gone.

protected:
    void announceField(int field) override;
};

} // namespace waggle::detail
