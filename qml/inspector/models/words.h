#pragma once

#include "models/inspection.h"

#include <QVariant>

/// The texts that the inspector shows.
namespace waggle::inspector::words {

/// "hero.qml:12", or nothing for an unknown place.
QString place(Location where);
/// Writes at most three decimals.
QString number(double value);
QString seconds(double value);
/// Writes a value in the form that parse() reads.
QString value(const QVariant &value);
/// Reads a value of the same type as `like`. The result is invalid if the text is not one.
QVariant parse(const QString &text, const QVariant &like);
/// Returns the texts between commas, as a QVariantList.
QVariant parseList(const QString &text);

/// `Sprite2D "hero"`, with the object's QML id if it has no name.
QString object(QObject *object);
QString target(const InspectedTarget &target);
QString kind(const InspectedMotion &motion);
QString state(const InspectedMotion &motion);
/// `Node2D "hero" and others`, or for a timer "every 2 s".
QString targets(const InspectedMotion &motion);
/// "x, y (lost)"
QString keyList(const std::vector<MovedKey> &keys);
/// The same for a motion, or for a timeline "3 items".
QString keys(const InspectedMotion &motion);
/// "spring at hero.qml:12"
QString motion(const InspectedMotion &motion);
/// "score 2 does not beat lock 10"
QString verdict(const Verdict &verdict);

} // namespace waggle::inspector::words
