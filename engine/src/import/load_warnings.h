#pragma once

#include "core/diagnostics.h"

#include <waggle/core/result.h>

namespace waggle::detail {

/// The faults that a load gets past. They are held back until it has succeeded.
class LoadWarnings
{
public:
    /// Notes a fault in `file`, and returns it. One that has no place of its own is laid at `where`. Finding
    /// a place may be a search, so that is done only for the first few, which are the ones that are reported.
    template <class Where>
    Error add(const QString &file, const Where &where, Error fault)
    {
        if (fault.place.isEmpty())
            fault = {file, m_count < mostReported ? where.place() : QString(), fault.message()};
        else if (fault.file.isEmpty())
            fault.file = file;
        add(fault);
        return fault;
    }
    void add(const Error &fault);

    void report(Topic topic, const QString &file) const;

private:
    static constexpr int mostReported = 50;

    QStringList m_messages;
    qint64 m_count = 0;
};

} // namespace waggle::detail
