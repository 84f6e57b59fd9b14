#pragma once

#include "property/target.h"

namespace waggle::detail {

inline bool isKeyframes(const Value &value)
{
    const auto *variant = std::get_if<QVariant>(&value.content);
    return variant && variant->typeId() == QMetaType::QVariantList;
}

/// One property of one target, as tweens, springs and clips bind it. It finds the channel, turns what a user
/// gave into what the property takes, and warns where it cannot. Players keep only the channel.
struct WAGGLE_EXPORT BoundProperty {
    struct Way {
        Quantity start, goal;
    };

    /// If the target has no such property this warns, and `channel` is empty.
    BoundProperty(Target &target, const Key &key, Topic topic, Location where, int index = 0)
        : BoundProperty(target, key, target.open(key, topic, where), topic, where, index)
    {}
    /// For a channel that was found earlier.
    BoundProperty(Target &target, const Key &key, Channel channel, Topic topic, Location where, int index)
        : target(target), key(key), channel(std::move(channel)), index(index), topic(topic), where(where)
    {}

    Target &target;
    const Key &key;
    Channel channel;
    int index; ///< Among several targets.
    Topic topic;
    Location where;

    /// From `current`, by default what the property holds, to a value. Nothing if that cannot be used.
    std::optional<Way> wayTo(const Value &value, const std::optional<Quantity> &current = {}) const;
    /// Nothing for an absent or unusable value. `"+=30"` counts from `current`. Of keyframes, the last.
    std::optional<Quantity> quantity(const Value &value, const Quantity &current) const;
    /// Appends one value, or each of a list of keyframes. `"+=30"` counts from the one before.
    void appendKeyframes(std::vector<Quantity> &keyframes, const Value &value, const Quantity &current) const;
    /// The result of a function, and any other value as it is.
    Value evaluate(const Value &value) const;
    /// For Timeline::set(), which writes any value. Invalid if there is none to write.
    QVariant any(const Value &value) const;

    /// `current` as a start for `goal`: zero, if a script's value is of another kind.
    static Quantity startFor(const Quantity &current, const Quantity &goal);

private:
    std::optional<Quantity> refuse(const QString &found, const Quantity &current) const;
};

} // namespace waggle::detail
