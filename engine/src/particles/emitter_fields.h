#pragma once

#include <waggle/world/emitter_options.h>

#include <QVariant>

namespace waggle::detail {

/// One of the EmitterOptions as a property has it. A range is a number or a list of two.
struct EmitterField {
    const char *name;
    const char *takes; ///< For the warning about a wrong value.
    QVariant (*read)(const EmitterOptions &);
    /// Returns false for a value of the wrong kind.
    bool (*write)(EmitterOptions &, const QVariant &);
    bool (*isInRange)(const EmitterOptions &);

    /// Null if there is none of that name.
    static const EmitterField *named(const char *name);
    /// The first that is out of range, or null.
    static const EmitterField *firstFault(const EmitterOptions &options);
};

} // namespace waggle::detail
