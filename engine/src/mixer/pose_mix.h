#pragma once

#include "core/run_guard.h"
#include "mixer/mixed_properties.h"

namespace waggle::detail {

/// The arithmetic of one frame of a mixer. For each layer, add its clips, end it, and then hold what its
/// heaviest clip holds. Every step may run user code, which must add no properties.
class PoseMix
{
public:
    explicit PoseMix(MixedProperties &table);

    void addClip(const MixedClip &clip, double share, double phase);
    void endLayer(double weight, bool additive);
    void hold(const MixedClip &clip, double phase);
    /// Writes what was keyed, and puts what no longer is back at rest.
    void write(RunGuard run);

private:
    /// The numbers of one property. Those of other kinds lie in its Details.
    struct Sum {
        double value; ///< After the layers so far. Valid once it is keyed.
        double mean;  ///< Of this layer's clips so far. Valid once `share` is above 0.
        double share;
        bool isKeyed;
        bool isHeld; ///< Its value is Details::held.
    };

    Q_ALWAYS_INLINE void addNumber(int index, double number, double share);
    void addQuantity(int index, const Quantity &quantity, double share);
    void blendQuantity(int index, double amount, bool additive);
    Q_ALWAYS_INLINE void startFromRest(int index);
    void take(int index);
    void writeThroughChannel(int index);

    MixedProperties &m_table;
    QVarLengthArray<Sum, 256> m_sums;
};

} // namespace waggle::detail
