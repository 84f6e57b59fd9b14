#pragma once

#include "clip/baked_clip.h"
#include "clip/track_binding.h"
#include "property/field_target.h"
#include "property/parts.h"

namespace waggle::detail {

/// A clip whose tracks have been matched with the properties of one mixer. It never changes.
struct MixedClip : Shared {
    /// A track that holds, or spreads frames.
    struct Held {
        int track;
        int property;
        BoundTrack bound;
    };
    struct Function {
        int track;
        Ref<Target> part;
    };

    const BakedClip *baked = nullptr;
    /// For each track, the index of the property that it is blended into, or -1.
    QVarLengthArray<int, 32> properties;
    std::vector<Held> held;
    std::vector<Function> functions;
    Clip clip;
};

/// Every property that the clips of one mixer have keyed, each listed once. A property is taken while some
/// clip keys it, and its rest is the value that it had when it was taken.
class MixedProperties
{
public:
    /// All that a frame needs of a node's field.
    struct Property {
        FieldTarget *node = nullptr; ///< Null unless it is a field.
        double rest = 0;
        double halfTurn = never; ///< Finite for an angle, which mixes the short way.
        int field = -1;
        bool isNumber = true;
        bool isTaken = false;
    };
    using Identity = std::pair<const void *, const void *>;
    struct Details {
        Channel channel;
        Ref<Target> part;
        Key key;
        std::optional<Quantity::Kind> kind{}; ///< Unknown until a track is blended into an untyped property.
        Quantity rest{};
        QVariant restValue{};       ///< The same, as the property gave it.
        Quantity value{}, mean{};   ///< PoseMix's, for what is not a number.
        QVariant held{}, written{}; ///< A value that cannot be blended, and the last that was written.

        Identity identity() const;
    };

    /// Warns of tracks that cannot play. A `mask` that is not null has the parts that may be moved.
    Ref<MixedClip> bind(const Clip &clip, PartFinder &parts, const QSet<const QObject *> *mask,
                        Location where);
    /// Forgets the properties that are not taken. Every clip must then be bound again.
    void dropUntaken();

    std::vector<Property> properties;
    std::vector<Details> details; ///< In the same order.

private:
    int indexOf(const Channel &channel, Target &part, const Key &key);
    bool admits(int index, const PropertyTrack &track, const Clip &clip, Location where);

    QHash<Identity, int> m_indices;
};

} // namespace waggle::detail
