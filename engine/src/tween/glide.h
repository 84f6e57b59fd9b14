#pragma once

#include "property/ease_table.h"
#include "property/field_target.h"
#include "time/agenda.h"

namespace waggle::detail {

/// The hot numbers of a tween that is in mid-cycle on one or two fields of a node, with a built-in ease and
/// no onUpdate. They lie in the clock's own array, one cache line each. While `target` is set, `elapsed`
/// here is the true one; anything else that touches the tween takes it back first (Motion::head()).
struct alignas(64) Glide {
    FieldTarget *target = nullptr;
    double elapsed = 0;
    double duration = 0;
    double from[2] = {};
    double delta[2] = {};
    FieldMask mask = 0;
    quint8 field[2] = {};
    quint8 ease = 0;
    bool unscaled = false;
    bool backward = false;

    /// False, with nothing done, if this tick takes more than arithmetic and plain stores.
    bool advance(double scaledDt, double unscaledDt)
    {
        if (!target || !target->isQuiet(mask))
            return false;
        const double next = elapsed + (unscaled ? unscaledDt : scaledDt * target->rate);
        if (!(next > 0 && next < duration - instant))
            return false;
        elapsed = next;
        const double progress = next / duration;
        const double share = EaseTable::entries[ease].curve(backward ? 1 - progress : progress);
        target->fields[field[0]] = from[0] + delta[0] * share;
        target->fields[field[1]] = from[1] + delta[1] * share;
        target->markChanged(mask);
        return true;
    }
};

static_assert(sizeof(Glide) == 64);

} // namespace waggle::detail
