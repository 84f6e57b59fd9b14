#include "core/warn_once.h"

namespace waggle::detail {
namespace {

thread_local WarnOnce *innermostWarnOnce = nullptr;

} // namespace

WarnOnce::WarnOnce(std::shared_ptr<QSet<QString>> said)
    : m_said(std::move(said)), m_outer(std::exchange(innermostWarnOnce, this))
{}

WarnOnce::~WarnOnce()
{
    innermostWarnOnce = m_outer;
}

bool WarnOnce::admits(const QString &warning)
{
    if (!innermostWarnOnce)
        return true;
    QSet<QString> &said = *innermostWarnOnce->m_said;
    const bool isNew = !said.contains(warning);
    said.insert(warning);
    return isNew;
}

} // namespace waggle::detail
