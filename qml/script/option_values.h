#pragma once

#include "script/options.h"

// How a script value becomes a field of an option struct, by the field's type. An unusable value warns.

namespace waggle::qml {

void assign(bool &field, const QJSValue &value, const Reader &reader);
void assign(double &field, const QJSValue &value, const Reader &reader);
void assign(Seconds &field, const QJSValue &value, const Reader &reader);
void assign(QString &field, const QJSValue &value, const Reader &reader);
void assign(QJSValue &field, const QJSValue &value, const Reader &reader);
void assign(Ease &field, const QJSValue &value, const Reader &reader);
void assign(Shortest &field, const QJSValue &value, const Reader &reader);
void assign(At &field, const QJSValue &value, const Reader &reader);
void assign(StaggerFrom &field, const QJSValue &value, const Reader &reader);
void assign(QObject *&field, const QJSValue &value, const Reader &reader);
void assign(QList<QPointF> &field, const QJSValue &value, const Reader &reader);
void assign(QList<Span *> &field, const QJSValue &value, const Reader &reader);
void assign(std::optional<Timing> &field, const QJSValue &value, const Reader &reader);
void assign(std::optional<Loop> &field, const QJSValue &value, const Reader &reader);
void assign(std::function<void()> &field, const QJSValue &value, const Reader &reader);
void assign(std::function<bool()> &field, const QJSValue &value, const Reader &reader);
void assign(Callback<const Tween &> &field, const QJSValue &value, const Reader &reader);
void assign(Callback<EndReason> &field, const QJSValue &value, const Reader &reader);
void assign(std::optional<double> &field, const QJSValue &value, const Reader &reader);
void assign(QStringList &field, const QJSValue &value, const Reader &reader);
void assign(BlendSpace *&field, const QJSValue &value, const Reader &reader);

template <class T>
void assign(std::optional<T> &field, const QJSValue &value, const Reader &reader)
{
    T given{};
    assign(given, value, reader);
    field = given;
}

} // namespace waggle::qml
