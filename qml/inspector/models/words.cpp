#include "models/words.h"

#include <waggle/mixer/mixer.h>

#include <QQmlContext>
#include <QQmlEngine>

namespace waggle::inspector::words {
namespace {

QString idOf(const QObject &object)
{
    for (const QQmlContext *context = qmlContext(&object); context && context->isValid();
         context = context->parentContext()) {
        if (QString id = context->nameForObject(&object); !id.isEmpty())
            return id;
    }
    return {};
}

} // namespace

QString place(Location where)
{
    const QString path = toString(where);
    return path.mid(std::max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

QString number(double value)
{
    return QString::number(std::round(value * 1000) / 1000 + 0.0, 'g', 12);
}

QString seconds(double value)
{
    return QString::number(value, 'f', 2) + " s";
}

QString value(const QVariant &value)
{
    if (value.typeId() == QMetaType::QVariantList) {
        QStringList items;
        for (const QVariant &item : value.toList())
            items.append(words::value(item));
        return items.join(", ");
    }
    const std::optional<Quantity> quantity =
        value.typeId() == QMetaType::Bool ? std::nullopt : Quantity::fromVariant(value);
    if (!quantity)
        return value.toString();
    if (quantity->kind == Quantity::Kind::Color) {
        const auto color = quantity->to<QColor>();
        return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
    }
    QStringList parts;
    for (int i = 0; i < partCount(quantity->kind); ++i)
        parts.append(number(quantity->parts[i]));
    return parts.join(", ");
}

QVariant parse(const QString &text, const QVariant &like)
{
    if (like.typeId() == QMetaType::Bool)
        return text == u"true" || text == u"false" ? QVariant(text == u"true") : QVariant();
    std::optional<Quantity> quantity = Quantity::fromVariant(like);
    if (!quantity)
        return text;
    if (quantity->kind == Quantity::Kind::Color) {
        const QColor color = QColor::fromString(text.trimmed());
        return color.isValid() ? color : QVariant();
    }
    const QStringList parts = text.split(',');
    if (parts.size() != partCount(quantity->kind))
        return {};
    for (int i = 0; i < parts.size(); ++i) {
        bool isNumber = false;
        quantity->parts[i] = parts[i].toDouble(&isNumber);
        if (!isNumber || !std::isfinite(quantity->parts[i]))
            return {};
    }
    return quantity->toVariant();
}

QVariant parseList(const QString &text)
{
    QVariantList items;
    for (const QString &item : text.trimmed().split(',', Qt::SkipEmptyParts))
        items.append(item.trimmed());
    return items;
}

QString object(QObject *object)
{
    if (!object)
        return "a deleted object";
    if (const auto *mixer = qobject_cast<Mixer *>(object);
        mixer && mixer->target() && !qobject_cast<Mixer *>(mixer->target()))
        return "Mixer of " + words::object(mixer->target());
    const QString description = InspectedTarget::of(object).describe();
    const QString id = object->objectName().isEmpty() ? idOf(*object) : QString();
    return id.isEmpty() ? description : QString("%1 \"%2\"").arg(description, id);
}

QString target(const InspectedTarget &target)
{
    return !target ? "nothing" : target.object() ? object(target.object()) : target.describe();
}

QString kind(const InspectedMotion &motion)
{
    constexpr const char *names[] = {"tween", "spring", "timeline", "timer"};
    return names[int(motion.kind())];
}

QString state(const InspectedMotion &motion)
{
    constexpr const char *names[] = {"not started", "waiting",   "running", "paused",
                                     "finished",    "cancelled", "ended"};
    return names[int(motion.state())];
}

QString targets(const InspectedMotion &motion)
{
    if (motion.kind() == InspectedMotion::Kind::Timer)
        return (motion.cycles().repeat != 0 ? "every " : "after ") + number(motion.duration()) + " s";
    const auto [first, hasOthers] = motion.targets();
    return target(first) + (hasOthers ? " and others" : "");
}

QString keyList(const std::vector<MovedKey> &keys)
{
    QStringList names;
    for (const MovedKey &key : keys)
        names.append(key.isLost ? key.name + " (lost)" : key.name);
    return names.join(", ");
}

QString keys(const InspectedMotion &motion)
{
    if (const std::optional<std::vector<MovedKey>> moved = motion.keys())
        return keyList(*moved);
    return QString(motion.itemCount() == 1 ? "%1 item" : "%1 items").arg(motion.itemCount());
}

QString motion(const InspectedMotion &motion)
{
    return motion.where().file ? kind(motion) + " at " + place(motion.where()) : kind(motion);
}

QString verdict(const Verdict &verdict)
{
    using enum Verdict::Kind;
    const QString score = number(verdict.score);
    switch (verdict.kind) {
    case NotYetSeen:
        return "not asked yet";
    case OtherSource:
        return "it leaves another state";
    case SameState:
        return "already there";
    case UnknownState:
        return "its destination does not exist";
    case NoEvent:
        return "waits for its event";
    case ConditionFalse:
        return "its condition is false";
    case CurrentHolds:
        return "the current state holds too, and ranks higher";
    case EventFirst:
        return "not asked: an event came first";
    case Outscored:
        return verdict.score == verdict.rival
                   ? QString("score %1 ties, and the other came first").arg(score)
                   : QString("score %1 loses to score %2").arg(score, number(verdict.rival));
    case Locked:
        return QString("score %1 does not beat lock %2").arg(score, number(verdict.rival));
    case WaitsForEnd:
        return "waits for the end of the cycle";
    case Taken:
        break;
    }
    return "taken";
}

} // namespace waggle::inspector::words
