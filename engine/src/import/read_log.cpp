#include "import/read_log.h"

#include <utility>

namespace waggle::detail {
namespace {

thread_local ReadLog *innermostLog = nullptr;

} // namespace

ReadLog::ReadLog() : m_outer(std::exchange(innermostLog, this)) {}

ReadLog::~ReadLog()
{
    innermostLog = m_outer;
}

void ReadLog::note(const QString &path)
{
    for (ReadLog *log = innermostLog; log; log = log->m_outer)
        log->m_paths.insert(path);
}

void ReadLog::noteWarnings(const QStringList &warnings)
{
    for (ReadLog *log = innermostLog; log; log = log->m_outer) {
        for (const QString &warning : warnings) {
            if (!log->m_knownWarnings.contains(warning))
                log->m_warnings.append(warning);
            log->m_knownWarnings.insert(warning);
        }
    }
}

} // namespace waggle::detail
