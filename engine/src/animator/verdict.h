#pragma once

namespace waggle::detail {

/// Why a transition was or was not taken.
struct Verdict {
    enum class Kind {
        NotYetSeen,
        OtherSource,  ///< It does not leave the current state.
        SameState,    ///< A condition never re-enters the current state.
        UnknownState, ///< Its destination does not exist.
        NoEvent,
        ConditionFalse,
        CurrentHolds, ///< The current state ranks higher, and holds by its flag or as a one-shot.
        EventFirst,   ///< It was not asked, because an event won.
        Outscored,    ///< It lost to the score `rival`.
        Locked,       ///< Its score does not beat the lock, `rival`.
        WaitsForEnd,
        Taken,
    };
    Kind kind = Kind::NotYetSeen;
    double score = 0;
    double rival = 0;
};

/// What an animator writes down about a transition while a Journal listens.
struct TransitionRecord {
    Verdict verdict{};   ///< The verdict from the last choice.
    Verdict whenHeard{}; ///< From the last time that its event came, which the next tick does not replace.
    int heardIn = -1;    ///< The state that was current then.
};

} // namespace waggle::detail
