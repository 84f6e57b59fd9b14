#pragma once

#include "core/pooled.h"
#include "core/prefetch.h"
#include "property/ease_table.h"
#include "property/field_set.h"
#include "time/agenda.h"
#include "tween/oscillator.h"

namespace waggle::detail {

struct FastRow;

/// What all the rows share in one tick.
struct FastTick {
    double scaledDt;
    double unscaledDt;

    /// Many springs usually have the same tuning, so the last step that was solved is kept for the next
    /// spring.
    struct {
        double frequency = 0, damping = 0, dt = 0;
        Oscillator::Propagator step{};
    } lastSpring{};
};

/// The numbers of a fast motion that do not fit in its row. The motion owns them. For a typical motion
/// they take two cache lines.
class alignas(64) FastPose : public Pooled
{
public:
    FastPose() = default;
    virtual ~FastPose() = default;
    Q_DISABLE_COPY_MOVE(FastPose)

    /// Stores the pose into `fields`. The row has just advanced by `dt`.
    virtual void store(const FastRow &row, double dt, FastTick &tick) = 0;

    FieldSet fields;
};

/// The numbers of a tween or a spring that is in mid-cycle on the fields of one node, and calls no user code.
/// They lie in the clock's own array, one cache line each. While `node` is set, `elapsed` here is the true
/// one, and anything else that needs it first calls Motion::leaveFastPath().
struct alignas(64) FastRow {
    FieldTarget *node = nullptr;
    double elapsed = 0;
    double duration = 0;
    struct TwoFields {
        double from[2];
        double delta[2];
    };
    struct Others {
        FastPose *pose;
        /// A spring's oscillator, and copies of the two numbers by which oscillators are compared.
        const Oscillator *oscillator;
        double frequency, damping;
    };
    union {
        TwoFields twoFields{};
        Others others; ///< This one is in use if `hasPose` is set.
    };
    FieldMask mask = 0;
    quint8 field[2] = {};
    quint8 ease = 0;
    bool hasPose = false;
    bool unscaled = false;
    bool backward = false;

    void setPose(FastPose &newPose, const Oscillator *spring = nullptr)
    {
        others = {&newPose, spring, spring ? spring->frequency : 0, spring ? spring->damping : 0};
        hasPose = true;
        node = newPose.fields.node();
        mask = newPose.fields.mask();
    }
    double phase() const { return backward ? 1 - elapsed / duration : elapsed / duration; }

    /// Returns false, and does nothing, if this tick takes more than arithmetic and plain stores.
    bool advance(FastTick &tick)
    {
        if (!node || !node->isQuiet(mask))
            return false;
        const double dt = unscaled ? tick.unscaledDt : tick.scaledDt * node->rate;
        const double next = elapsed + dt;
        if (!(next > 0 && next < duration - instant))
            return false;
        elapsed = next;
        if (hasPose) {
            others.pose->store(*this, dt, tick);
        } else {
            const double share = EaseTable::entries[ease].curve(phase());
            node->fields[field[0]] = twoFields.from[0] + twoFields.delta[0] * share;
            node->fields[field[1]] = twoFields.from[1] + twoFields.delta[1] * share;
        }
        node->markChanged(mask);
        return true;
    }

    Q_ALWAYS_INLINE void prefetchParts() const
    {
        prefetch(node);
        if (!hasPose)
            return;
        prefetch<2>(others.pose);
        if (mask & ~(FieldTarget::maskOf(0) | FieldTarget::maskOf(1)))
            prefetch(&node->fields[2]);
    }
};

static_assert(sizeof(FastRow) == 64);

} // namespace waggle::detail
