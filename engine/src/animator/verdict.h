#pragma once

namespace waggle::detail {

/// Why a transition was or was not taken.
struct Verdict {
    enum class Kind {
        NotYetSeen,
        OtherSource,  ///< It does not leave the current state.
        SameState,    ///< A condition never re-enters.
        UnknownState, ///< Its destination does not exist.
        NoEvent,
        ConditionFalse,
        CurrentHolds, ///< So does the current state, by its flag or as a one-shot, and it ranks higher.
        EventFirst,   ///< Not asked, because an event won.
        Outscored,    ///< By `rival`.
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
    Verdict verdict{};   ///< From its last choice.
    Verdict whenHeard{}; ///< From the last time that its event came, which the next tick does not replace.
    int heardIn = -1;    ///< The state that was current then.
};

} // namespace waggle::detail
