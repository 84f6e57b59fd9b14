#pragma once

#include "property/target.h"

namespace waggle::detail {

inline bool isKeyframes(const Value &value)
{
    const auto *variant = std::get_if<QVariant>(&value.content);
    return variant && variant->typeId() == QMetaType::QVariantList;
}

/// Turns what a user gave into what one property of one target takes, and warns where it cannot.
struct WAGGLE_EXPORT ValueResolver {
    Target &target;
    const Key &key;
    const Channel &channel;
    int index; ///< Among several targets.
    Topic topic;
    Location where;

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
