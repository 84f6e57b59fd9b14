#pragma once

#include "core/diagnostics.h"
#include "core/printable.h"
#include "core/spec.h"

namespace waggle::detail {

/// Where a Spec came from, for warnings: a file, or the line of a script.
struct SpecOrigin {
    /// Finding the place is a search, so only the first few are told.
    static constexpr int most = 10;

    Topic topic;
    Location where{};
    QString file{};
    mutable qint64 warnings = 0;

    void warnUnknown(const SpecView &view, const char *kind, const QString &name,
                     const QStringList &valid) const
    {
        warnAt(view, warnings < most ? unknownName(kind, name, valid) : QString());
    }

    void warnAt(const SpecView &view, const QString &cause) const
    {
        if (++warnings <= most)
            warn(topic, where, printable(Error{file, view.place(), cause}.message()));
        else if (warnings == most + 1)
            warn(topic, where, Error{file, {}, "more names are unknown"}.message());
    }
};

/// One row of the table that fills a struct from an object.
template <class Struct>
struct SpecField {
    const char *name;
    void (*read)(Struct &out, const SpecView &value, const SpecOrigin &origin);
};

/// Reads the members that are not null, and warns of those that the table lacks.
template <class Struct, size_t count>
Struct readFields(const SpecView &object, const SpecField<Struct> (&table)[count], const SpecOrigin &origin)
{
    Struct out{};
    for (const auto &member : object.members()) {
        const auto field = std::find_if(std::begin(table), std::end(table), [&](const auto &row) {
            return member.first == QLatin1String(row.name);
        });
        if (field == std::end(table)) {
            QStringList names;
            for (const auto &row : table)
                names.append(row.name);
            origin.warnUnknown(object, "key", member.first, names);
        } else if (member.second) {
            field->read(out, member.second, origin);
        }
    }
    return out;
}

} // namespace waggle::detail
