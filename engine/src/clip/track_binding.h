#pragma once

#include "property/target.h"

#include <waggle/clip/clip.h>

namespace waggle::detail {

/// The path of the part that a track moves. It is empty for the player's own target.
WAGGLE_EXPORT const QString &partPathOf(const Track &track);
/// `angle`, or with a part `body/arm:angle`.
WAGGLE_EXPORT QString fullNameOf(const PropertyTrack &track);

/// One track, bound to the property that it writes.
struct BoundTrack {
    /// Warns if the part cannot take the track. `found` gets the value that a property has now.
    static BoundTrack bind(const Clip &clip, const Track &track, Target &part, Location where,
                           Quantity &found);

    double frameAt(const FrameTrack &track, double phase) const;
    /// A key of a track that holds, as the property takes it. `sample` is what BakedClip gave for the track.
    QVariant heldValue(const PropertyTrack &track, const Quantity &sample) const;
    int frameCount(const FrameTrack &track) const;

    [[no_unique_address]] Channel channel{}; ///< Empty if nothing is to be written.
    int lastFrame = 0;
};

} // namespace waggle::detail
