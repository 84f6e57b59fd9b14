#pragma once

#include "core/diagnostics.h"

#include <waggle/clip/clip_library.h>

namespace waggle::detail {

/// Where a clip player or a mixer looks clips up by name.
struct ClipSources {
    QStringList names() const
    {
        QStringList all = library ? library->list() : QStringList();
        if (own) {
            all += own->list();
            all.removeDuplicates();
        }
        return all;
    }

    /// A null clip if there is none.
    Clip get(const QString &name) const
    {
        if (own && own->has(name))
            return own->get(name);
        return library ? library->get(name) : Clip();
    }

    /// The same, with a warning if there is none.
    Clip find(const QString &name, Location where) const
    {
        Clip found = get(name);
        if (found.isNull())
            warn(Topic::Clip, where, unknownName("clip", name, names()));
        return found;
    }

    std::shared_ptr<const ClipLibrary> library; ///< The engine's.
    std::unique_ptr<const ClipLibrary> own;     ///< They hide the library's clips of the same names.
};

} // namespace waggle::detail
