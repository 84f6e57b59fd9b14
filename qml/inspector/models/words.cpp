#include "models/words.h"

#include "models/runner.h"
#include "property/arithmetic.h"
#include "scene/node_data.h"

#include <QQmlContext>
#include <QQmlEngine>

namespace waggle::inspector::words {
namespace {

using detail::partCount;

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
    const QString path = detail::toString(where);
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

QString object(QObject *object)
{
    if (!object)
        return "a deleted object";
    const QString description = detail::Target::of(object)->describe();
    const QString id = object->objectName().isEmpty() ? idOf(*object) : QString();
    return id.isEmpty() ? description : QString("%1 \"%2\"").arg(description, id);
}

QString target(const detail::Target *target)
{
    return !target ? "nothing" : target->object() ? object(target->object()) : target->describe();
}

QString animator(const detail::AnimatorData &animator)
{
    return object(animator.holder() ? animator.holder() : animator.q);
}

QString motion(const detail::Motion &motion)
{
    const QString kind = Runner::kindOf(motion);
    return motion.where.file ? kind + " at " + place(motion.where) : kind;
}

QString verdict(const detail::Verdict &verdict)
{
    using enum detail::Verdict::Kind;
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
