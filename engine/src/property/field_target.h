#pragma once

#include "property/target.h"

namespace waggle::detail {

/// Says that a picture is out of date. Only the first change after it was lowered costs a call.
class ChangeFlag
{
public:
    void raise()
    {
        if (!std::exchange(raised, true))
            announce();
    }

    bool raised = true;

protected:
    ~ChangeFlag() = default;
    virtual void announce() = 0;
};

/// A target whose numbers lie in an array, on the same cache line as all that a write must check.
class alignas(64) FieldTarget : public Target
{
public:
    static constexpr int fieldCount = 11;

    /// Whether a store is all that a write takes: nobody listens, and the picture is known to be stale.
    bool quiet() const { return watched == 0 && flag->raised; }

    /// Runs user code unless quiet().
    void store(int field, double value)
    {
        if (std::exchange(fields[field], value) != value && !quiet())
            fieldChanged(field);
    }

    ChangeFlag *flag = nullptr;
    double fields[fieldCount] = {};

protected:
    virtual void fieldChanged(int field) = 0;
};

} // namespace waggle::detail
