#include "property/bound_property.h"

namespace waggle::detail {
namespace {

std::optional<Quantity> parseRelative(const QString &text, const Quantity &current)
{
    if (!text.startsWith(u"+=") && !text.startsWith(u"-="))
        return std::nullopt;
    bool ok = false;
    const double step = QStringView(text).mid(2).toDouble(&ok) * (text[0] == u'-' ? -1 : 1);
    if (!ok || current.kind != Quantity::Kind::Number)
        return std::nullopt;
    return current.parts[0] + step;
}

} // namespace

std::optional<BoundProperty::Way> BoundProperty::wayTo(const Value &value,
                                                       const std::optional<Quantity> &current) const
{
    if (!channel)
        return std::nullopt;
    const Quantity now = current ? *current : channel.read();
    const std::optional<Quantity> goal = quantity(value, now);
    return goal ? std::optional(Way{startFor(now, *goal), *goal}) : std::nullopt;
}

Value BoundProperty::evaluate(const Value &value) const
{
    const auto *function = std::get_if<Value::Function>(&value.content);
    if (!function)
        return value;
    Value result;
    callOut(where, [&] { result = (*function)(target.object(), index); });
    return result;
}

std::optional<Quantity> BoundProperty::quantity(const Value &value, const Quantity &current) const
{
    std::optional<Quantity> found;
    if (const auto *plain = std::get_if<Quantity>(&value.content)) {
        found = *plain;
    } else if (const auto *text = std::get_if<QString>(&value.content)) {
        if (!(found = parseRelative(*text, current)) && !(found = parseQuantity(*text)))
            return refuse('"' + *text + '"', current);
    } else if (isKeyframes(value)) {
        std::vector<Quantity> keyframes;
        appendKeyframes(keyframes, value, current);
        return keyframes.empty() ? std::nullopt : std::optional(keyframes.back());
    } else if (const auto *other = std::get_if<QVariant>(&value.content)) {
        if (!(found = Quantity::fromVariant(*other)))
            return refuse(other->canConvert<QString>() ? other->toString() : "this value", current);
    } else {
        const Value result = evaluate(value);
        const bool usable =
            result.content.index() != 0 && !std::holds_alternative<Value::Function>(result.content);
        return usable ? quantity(result, current) : std::nullopt;
    }

    if (channel.takes() == Accessor::Takes::NoQuantity
        || (channel.takes() == Accessor::Takes::OneKind && found->kind != current.kind))
        return refuse(kindName(found->kind), current);
    return isFinite(*found) ? found : refuse("NaN or infinity", current);
}

void BoundProperty::appendKeyframes(std::vector<Quantity> &keyframes, const Value &value,
                                    const Quantity &current) const
{
    const auto append = [&](const Value &one) {
        const Quantity previous = keyframes.empty() ? current : keyframes.back();
        const std::optional<Quantity> next = quantity(one, previous);
        if (next && !keyframes.empty() && next->kind != previous.kind)
            refuse(kindName(next->kind), previous);
        else if (next)
            keyframes.push_back(*next);
    };
    if (!isKeyframes(value))
        return append(value);
    const QVariantList items = std::get<QVariant>(value.content).toList();
    if (items.isEmpty())
        refuse("an empty list", current);
    for (const QVariant &item : items) {
        if (item.typeId() == QMetaType::QVariantList)
            refuse("a list in a list", current);
        else
            append(item.typeId() == QMetaType::QString ? Value(item.toString()) : Value(item));
    }
}

QVariant BoundProperty::any(const Value &value) const
{
    const Value given = evaluate(value);
    const auto *text = std::get_if<QString>(&given.content);
    const auto *other = std::get_if<QVariant>(&given.content);
    const auto *plain = std::get_if<Quantity>(&given.content);
    if (channel.takes() != Accessor::Takes::OneKind) {
        const bool relative =
            text && channel.takes() == Accessor::Takes::AnyKind && parseRelative(*text, channel.read());
        if (text && !relative)
            return *text;
        if (other)
            return *other;
        if (plain && isFinite(*plain))
            return plain->toVariant();
    }
    const std::optional<Quantity> found = quantity(given, channel.read());
    return found ? found->toVariant() : QVariant();
}

Quantity BoundProperty::startFor(const Quantity &current, const Quantity &goal)
{
    return current.kind == goal.kind && isFinite(current) ? current : zeroOf(goal.kind);
}

std::optional<Quantity> BoundProperty::refuse(const QString &found, const Quantity &current) const
{
    const QString property = QString("%1: \"%2\" ").arg(target.describe(), key.name());
    if (channel.takes() == Accessor::Takes::NoQuantity)
        warn(topic, where,
             property
                 + "cannot be animated: it is no number, point, size, rectangle, colour, vector or "
                   "quaternion");
    else
        warn(topic, where, property + QString("takes %1, not %2").arg(kindName(current.kind), found));
    return std::nullopt;
}

} // namespace waggle::detail
