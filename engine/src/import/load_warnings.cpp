#include "import/load_warnings.h"

#include "core/printable.h"

namespace waggle::detail {

void LoadWarnings::add(const Error &fault)
{
    if (++m_count <= mostReported)
        m_messages.append(fault.message());
}

void LoadWarnings::report(Topic topic, const QString &file) const
{
    for (const QString &message : m_messages)
        warn(topic, {}, printable(message));
    if (m_count > mostReported)
        warn(topic, {}, printable(file + QString(": %1 more not shown").arg(m_count - mostReported)));
}

} // namespace waggle::detail
