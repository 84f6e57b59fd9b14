#include "mixer/pose_mix.h"

#include "property/bound_property.h"

namespace waggle::detail {
namespace {

Q_ALWAYS_INLINE double shortWayOf(double way, double halfTurn)
{
    return Q_LIKELY(std::abs(way) <= halfTurn) ? way : std::remainder(way, 2 * halfTurn);
}

/// Shares that sum to 1 may miss it by a rounding error. A clip that covers all gives its own value, exactly.
bool coversAll(double amount)
{
    return std::abs(amount - 1) < 1e-12;
}

} // namespace

PoseMix::PoseMix(MixedProperties &table) : m_table(table), m_sums(qsizetype(table.properties.size()))
{
    std::fill(m_sums.begin(), m_sums.end(), Sum{});
}

// The clips of a layer are kept as a running mean, since that can take the short way between angles.

Q_ALWAYS_INLINE void PoseMix::addNumber(int index, double number, double share)
{
    Sum &sum = m_sums[index];
    if (sum.share == 0) {
        sum.mean = number;
        sum.share = share;
        return;
    }
    sum.share += share;
    sum.mean += shortWayOf(number - sum.mean, m_table.properties[index].halfTurn) * (share / sum.share);
}

void PoseMix::addQuantity(int index, const Quantity &quantity, double share)
{
    Sum &sum = m_sums[index];
    Quantity &mean = m_table.details[index].mean;
    mean = sum.share == 0 ? quantity : mix(mean, quantity, share / (sum.share + share));
    sum.share += share;
}

void PoseMix::addClip(const MixedClip &clip, double share, double phase)
{
    const int *indices = clip.properties.data();
    if (clip.baked->isPlain()) {
        return clip.baked->sampleNumbers(phase, [&](int track, double number) {
            if (indices[track] >= 0)
                addNumber(indices[track], number, share);
        });
    }
    const Pose pose = clip.baked->sample(phase);
    for (qsizetype track = 0; track < pose.size(); ++track) {
        if (indices[track] >= 0 && pose[track].kind == Quantity::Kind::Number)
            addNumber(indices[track], pose[track].parts[0], share);
        else if (indices[track] >= 0)
            addQuantity(indices[track], pose[track], share);
    }
}

void PoseMix::take(int index)
{
    MixedProperties::Details &details = m_table.details[index];
    details.rest = details.channel.read();
    details.restValue = details.channel.get();
    details.written.clear();
    m_table.properties[index].rest = BoundProperty::startFor(details.rest, 0.0).parts[0];
    m_table.properties[index].isTaken = true;
}

Q_ALWAYS_INLINE void PoseMix::startFromRest(int index)
{
    Sum &sum = m_sums[index];
    if (std::exchange(sum.isKeyed, true))
        return;
    const MixedProperties::Property &property = m_table.properties[index];
    if (Q_UNLIKELY(!property.isTaken))
        take(index);
    sum.value = property.rest;
    if (Q_UNLIKELY(!property.isNumber)) {
        MixedProperties::Details &details = m_table.details[index];
        details.value =
            BoundProperty::startFor(details.rest, zeroOf(details.kind.value_or(details.rest.kind)));
    }
}

void PoseMix::blendQuantity(int index, double amount, bool additive)
{
    MixedProperties::Details &details = m_table.details[index];
    if (!additive) {
        details.value = mix(details.value, details.mean, coversAll(amount) ? 1 : amount);
        return;
    }
    Vector offset = offsetBetween(BoundProperty::startFor(details.rest, details.mean), details.mean);
    for (double &part : offset)
        part *= amount;
    details.value = displaced(details.value, offset);
}

void PoseMix::endLayer(double weight, bool additive)
{
    for (int index = 0, count = int(m_sums.size()); index < count; ++index) {
        Sum &sum = m_sums[index];
        if (sum.share == 0)
            continue;
        const double amount = weight * std::exchange(sum.share, 0);
        startFromRest(index);
        sum.isHeld = false;
        const MixedProperties::Property &property = m_table.properties[index];
        if (Q_UNLIKELY(!property.isNumber))
            blendQuantity(index, amount, additive);
        else if (!additive && coversAll(amount))
            sum.value = sum.mean;
        else
            sum.value +=
                amount * shortWayOf(sum.mean - (additive ? property.rest : sum.value), property.halfTurn);
    }
}

void PoseMix::hold(const MixedClip &clip, double phase)
{
    for (const auto &[number, index, bound] : clip.held) {
        const Track &track = clip.clip.spec().tracks[number];
        QVariant value;
        if (const auto *keyed = std::get_if<PropertyTrack>(&track)) {
            const std::span keys(keyed->keys.data(), keyed->keys.size());
            value = bound.heldValue(*keyed, Quantity(findAmongKeys(keys, phase).key));
        } else {
            value = bound.frameAt(std::get<FrameTrack>(track), phase);
        }
        startFromRest(index);
        Sum &sum = m_sums[index];
        MixedProperties::Details &details = m_table.details[index];
        // A layer above can blend from a held value that is a quantity.
        const std::optional<Quantity> quantity = Quantity::fromVariant(value);
        sum.isHeld = !quantity || quantity->kind != details.kind;
        if (!quantity || sum.isHeld) {
            details.held = value;
        } else {
            details.value = *quantity;
            sum.value = quantity->parts[0];
        }
    }
}

void PoseMix::writeThroughChannel(int index)
{
    const Sum &sum = m_sums[index];
    MixedProperties::Property &property = m_table.properties[index];
    MixedProperties::Details &details = m_table.details[index];
    property.isTaken = sum.isKeyed;
    if (!details.part->alive()) {
        property.isTaken = false;
    } else if (!sum.isKeyed) {
        details.channel.set(details.restValue);
    } else if (!sum.isHeld) {
        details.written.clear();
        details.channel.write(property.isNumber ? Quantity(sum.value) : details.value);
    } else if (std::exchange(details.written, details.held) != details.held) {
        details.channel.set(details.held);
    }
}

void PoseMix::write(RunGuard run)
{
    for (int index = 0, count = int(m_sums.size()); index < count; ++index) {
        const MixedProperties::Property &property = m_table.properties[index];
        if (!property.isTaken)
            continue;
        const Sum &sum = m_sums[index];
        FieldTarget *node = sum.isKeyed && std::isfinite(sum.value) ? property.node : nullptr;
        if (node && node->isQuiet(FieldTarget::maskOf(property.field))) {
            node->fields[property.field] = sum.value;
            node->markChanged(FieldTarget::maskOf(property.field));
            continue;
        }
        writeThroughChannel(index);
        if (run.hasEnded())
            return;
    }
}

} // namespace waggle::detail
