#include "player/player.h"

namespace waggle::detail {

void Player::attach(PlayerHost &host)
{
    if (!m_host) {
        m_host = &host;
        return;
    }
    if (!m_otherHosts)
        m_otherHosts = std::make_unique<std::vector<PlayerHost *>>();
    m_otherHosts->push_back(&host);
}

void Player::detach(PlayerHost &host)
{
    if (m_host == &host)
        m_host = m_otherHosts && !m_otherHosts->empty() ? m_otherHosts->front() : nullptr;
    if (!m_otherHosts)
        return;
    std::erase(*m_otherHosts, &host);
    std::erase(*m_otherHosts, m_host);
}

QVarLengthArray<PlayerHost *, 2> Player::hosts() const
{
    QVarLengthArray<PlayerHost *, 2> all;
    if (m_host)
        all.append(m_host);
    if (m_otherHosts)
        all.append(m_otherHosts->data(), qsizetype(m_otherHosts->size()));
    return all;
}

} // namespace waggle::detail
