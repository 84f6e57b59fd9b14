#include "player/player.h"

namespace waggle::detail {

void Player::attach(PlayerHost &host)
{
    if (!m_host) {
        m_host = &host;
        return;
    }
    if (!m_otherHosts)
        m_otherHosts = std::make_unique<OtherHosts>();
    m_otherHosts->list.push_back(&host);
}

void Player::detach(PlayerHost &host)
{
    if (m_host == &host)
        m_host = m_otherHosts && !m_otherHosts->list.empty() ? m_otherHosts->list.front() : nullptr;
    if (!m_otherHosts)
        return;
    ++m_otherHosts->detached;
    std::erase(m_otherHosts->list, &host);
    std::erase(m_otherHosts->list, m_host);
}

QVarLengthArray<PlayerHost *, 2> Player::hosts() const
{
    QVarLengthArray<PlayerHost *, 2> all;
    if (m_host)
        all.append(m_host);
    if (m_otherHosts)
        all.append(m_otherHosts->list.data(), qsizetype(m_otherHosts->list.size()));
    return all;
}

} // namespace waggle::detail
