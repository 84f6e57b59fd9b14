#include "mixer/mixed_properties.h"

namespace waggle::detail {

/// A node's field has several names, such as `angle` and `rotation`, so it is known by its address.
MixedProperties::Identity MixedProperties::Details::identity() const
{
    if (const FieldTarget *node = FieldTarget::of(channel))
        return {&node->fields[channel.field()], nullptr};
    return {part.get(), dataOf(key)};
}

int MixedProperties::indexOf(const Channel &channel, Target &part, const Key &key)
{
    Details added{channel, &part, key};
    if (const int known = m_indices.value(added.identity(), -1); known >= 0)
        return known;
    if (channel.takes() == Accessor::Takes::OneKind)
        added.kind = channel.read().kind;
    Property property{.node = FieldTarget::of(channel),
                      .field = channel.field(),
                      .isNumber = added.kind.value_or(Quantity::Kind::Number) == Quantity::Kind::Number};
    const QString name = key.name().section('.', -1);
    if (name == u"angle" || name == u"rotation")
        property.halfTurn = part.fullTurn(property.node ? Key("angle") : key) / 2;
    m_indices.insert(added.identity(), int(properties.size()));
    properties.push_back(property);
    details.push_back(std::move(added));
    return int(properties.size()) - 1;
}

/// All that is blended into one property must be of one kind.
bool MixedProperties::admits(int index, const PropertyTrack &track, const Clip &clip, Location where)
{
    const Quantity::Kind given = track.keys.first().value.kind;
    const Quantity::Kind kind = details[index].kind.value_or(given);
    details[index].kind = kind;
    properties[index].isNumber = kind == Quantity::Kind::Number;
    if (kind != given)
        warn(Topic::Clip, where,
             QString(R"(clip "%1" gives "%2" %3, but another clip gives it %4)")
                 .arg(clip.name(), fullNameOf(track), kindName(given), kindName(kind)));
    return kind == given;
}

Ref<MixedClip> MixedProperties::bind(const Clip &clip, PartFinder &parts, const QSet<const QObject *> *mask,
                                     Location where)
{
    const Ref<MixedClip> mixed = new MixedClip;
    mixed->clip = clip;
    mixed->baked = &BakedClip::of(clip);
    QHash<int, int> trackOfProperty;
    for (const Track &track : clip.spec().tracks) {
        const int number = int(mixed->properties.size());
        mixed->properties.append(-1);
        const Ref<Target> part = parts.find(partPathOf(track), where);
        if (!part || (mask && !mask->contains(part->object())))
            continue;
        if (std::holds_alternative<FunctionTrack>(track))
            mixed->functions.push_back({number, part});
        Quantity found;
        const BoundTrack bound = BoundTrack::bind(clip, track, *part, where, found);
        if (!bound.channel)
            continue;
        const auto *keyed = std::get_if<PropertyTrack>(&track);
        const int index = indexOf(bound.channel, *part, keyed ? keyed->property : Key("sprite.frame"));
        if (!keyed || keyed->hold) {
            mixed->held.push_back({number, index, bound});
        } else if (admits(index, *keyed, clip, where)) {
            // Of two tracks of one property the later wins, as it does in a ClipPlayer.
            if (const int earlier = trackOfProperty.value(index, -1); earlier >= 0)
                mixed->properties[earlier] = -1;
            trackOfProperty.insert(index, number);
            mixed->properties[number] = index;
        }
    }
    return mixed;
}

void MixedProperties::dropUntaken()
{
    std::vector<Details> kept;
    m_indices.clear();
    for (size_t i = 0; i < properties.size(); ++i) {
        if (!properties[i].isTaken)
            continue;
        m_indices.insert(details[i].identity(), int(kept.size()));
        kept.push_back(details[i]);
    }
    details = std::move(kept);
    std::erase_if(properties, [](const Property &property) { return !property.isTaken; });
}

} // namespace waggle::detail
