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
    /// Uses a channel that was found earlier.
    BoundProperty(Target &target, const Key &key, Channel channel, Topic topic, Location where, int index)
        : target(target), key(key), channel(std::move(channel)), index(index), topic(topic), where(where)
    {}

    Target &target;
    const Key &key;
    Channel channel;
    int index; ///< The target's place in a list of targets.
    Topic topic;
    Location where;

    /// Returns the start and the goal of a move to `value`, or nothing if the value cannot be used. The start
    /// is `current`, or by default what the property holds.
    std::optional<Way> wayTo(const Value &value, const std::optional<Quantity> &current = {}) const;
    /// Returns nothing for an absent or unusable value. `"+=30"` counts from `current`. For a list of
    /// keyframes it returns the last.
    std::optional<Quantity> quantity(const Value &value, const Quantity &current) const;
    /// Appends one value, or each of a list of keyframes. `"+=30"` counts from the one before.
    void appendKeyframes(std::vector<Quantity> &keyframes, const Value &value, const Quantity &current) const;
    /// Calls the value if it is a function, and otherwise returns it as it is.
    Value evaluate(const Value &value) const;
    /// Returns what Timeline::set() should write, which may have any type. It is invalid if there is nothing
    /// to write.
    QVariant any(const Value &value) const;

    /// Returns `current`, or zero if a script's value is of another kind than `goal`.
    static Quantity startFor(const Quantity &current, const Quantity &goal);

private:
    std::optional<Quantity> refuse(const QString &found, const Quantity &current) const;
};

} // namespace waggle::detail
