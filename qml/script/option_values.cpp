#include "script/option_values.h"

#include "time/time_spec.h"

namespace waggle::qml {

void assign(bool &field, const QJSValue &value, const Reader &)
{
    field = value.toBool();
}

void assign(double &field, const QJSValue &value, const Reader &reader)
{
    if (value.isNumber() && !std::isnan(value.toNumber()))
        field = value.toNumber();
    else
        reader.warn("expected a number, not "
                    + (value.isString() ? '"' + value.toString() + '"' : value.toString()));
}

void assign(Seconds &field, const QJSValue &value, const Reader &reader)
{
    if (value.isNumber() || !std::isnan(toSeconds(value).count()))
        field = toLength(value, reader.where);
    else
        reader.warn(R"(expected seconds, or a time such as "300ms", not )" + value.toString());
}

void assign(QString &field, const QJSValue &value, const Reader &)
{
    field = value.toString();
}

void assign(QJSValue &field, const QJSValue &value, const Reader &)
{
    field = value;
}

void assign(Ease &field, const QJSValue &value, const Reader &reader)
{
    field = toEase(value, reader.vault, reader.where);
}

void assign(Shortest &field, const QJSValue &value, const Reader &)
{
    field = value.isNumber() ? Shortest(value.toNumber()) : Shortest(value.toBool());
}

void assign(At &field, const QJSValue &value, const Reader &)
{
    field = toAt(value);
}

void assign(StaggerFrom &field, const QJSValue &value, const Reader &reader)
{
    const QStringList places{"start", "center", "end"};
    if (value.isNumber())
        field = value.toInt();
    else if (const qsizetype place = places.indexOf(value.toString()); place >= 0)
        field = StaggerFrom::Place(place);
    else
        reader.warn(detail::unknownName("place", value.toString(), places));
}

void assign(QObject *&field, const QJSValue &value, const Reader &reader)
{
    if ((field = toObject(value)))
        reader.vault.pages.note(field);
    else
        reader.warn("an owner must be a QML object, not " + value.toString());
}

void assign(QList<QPointF> &field, const QJSValue &value, const Reader &reader)
{
    field.clear();
    for (const QJSValue &item : itemsOf(value))
        field.append(item.isArray() ? toPoint(item.property(0), item.property(1)) : toPoint(item, {}));
    if (!isList(value)
        || !std::all_of(field.begin(), field.end(), [](QPointF p) { return std::isfinite(p.x() + p.y()); }))
        reader.warn("a path is a list of points");
}

void assign(QList<Span *> &field, const QJSValue &value, const Reader &reader)
{
    for (const QJSValue &item : itemsOf(value)) {
        if (auto *span = qobject_cast<Span *>(toObject(item)))
            field.append(span);
        else
            reader.warn("expected a Span, not " + item.toString());
    }
}

void assign(std::optional<Timing> &field, const QJSValue &value, const Reader &reader)
{
    if (!(field = value.isNumber() ? Timing(value.toBool()) : detail::parseTiming(value.toString())))
        reader.warn(detail::unknownName("timing", value.toString(), {"soft", "exact"}));
}

void assign(std::optional<Loop> &field, const QJSValue &value, const Reader &reader)
{
    if (!(field = value.isBool() ? Loop(value.toBool()) : detail::parseLoop(value.toString())))
        reader.warn(detail::unknownName("loop", value.toString(), detail::loopNames()));
}

void assign(std::function<void()> &field, const QJSValue &value, const Reader &reader)
{
    field = reader.callback(value);
}

void assign(std::function<bool()> &field, const QJSValue &value, const Reader &reader)
{
    field = reader.predicate(value);
}

void assign(Callback<const Tween &> &field, const QJSValue &value, const Reader &reader)
{
    if (std::function<void()> function = reader.callback(value))
        field = std::move(function);
}

void assign(Callback<EndReason> &field, const QJSValue &value, const Reader &reader)
{
    if (reader.callback(value))
        field = [function = reader.vault.keep(value), where = reader.where](EndReason reason) {
            function->call({reasonName(reason)}, where);
        };
}

void assign(std::optional<double> &field, const QJSValue &value, const Reader &reader)
{
    double given = qQNaN();
    assign(given, value, reader);
    field = std::isnan(given) ? std::nullopt : std::optional(given);
}

void assign(QStringList &field, const QJSValue &value, const Reader &)
{
    field = toNames(value);
}

void assign(BlendSpace *&field, const QJSValue &value, const Reader &reader)
{
    if (!(field = qobject_cast<BlendSpace *>(toObject(value))))
        reader.warn("expected a BlendSpace, not " + value.toString());
}

} // namespace waggle::qml
