#pragma once

#include "property/target.h"

namespace waggle::detail {

class Motion;

/// A motion's entry in a target's index, for as long as the motion is on a clock. The claims of motions that
/// are still waiting come last, so that overwrite can stop at the first of them.
class Claim
{
public:
    enum class Kind : quint8 { None, Waiting, Active };

    Claim() = default;
    ~Claim() { unlink(); }
    Q_DISABLE_COPY_MOVE(Claim)

    /// Moves to the place in the target's list that the motion's claimKind() asks for.
    void update(Motion &owner, Target &target);

    Motion *motion = nullptr;
    Claim *next = nullptr;

private:
    void unlink()
    {
        if (!m_link)
            return;
        *m_link = next;
        if (next)
            next->m_link = m_link;
        m_link = nullptr;
    }

    Claim **m_link = nullptr; ///< The pointer that points at this.
};

} // namespace waggle::detail
