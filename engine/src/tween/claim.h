#pragma once

#include "property/target.h"

namespace waggle::detail {

class Motion;

/// A motion's entry in a target's index, for as long as the motion is on a clock.
class Claim
{
public:
    Claim() = default;
    ~Claim() { unlink(); }
    Q_DISABLE_COPY_MOVE(Claim)

    void link(Motion &owner, Target &target)
    {
        if (m_link)
            return;
        motion = &owner;
        m_link = &target.identity().claims;
        next = std::exchange(*m_link, this);
        if (next)
            next->m_link = &next;
    }

    void unlink()
    {
        if (!m_link)
            return;
        *m_link = next;
        if (next)
            next->m_link = m_link;
        m_link = nullptr;
    }

    Motion *motion = nullptr;
    Claim *next = nullptr; ///< The one that joined before this.

private:
    Claim **m_link = nullptr; ///< The pointer that points at this.
};

} // namespace waggle::detail
