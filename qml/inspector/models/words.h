#pragma once

#include <waggle/core/location.h>

#include <QVariant>

namespace waggle::detail {
class AnimatorData;
class Motion;
class NodeData;
class Target;
struct Verdict;
} // namespace waggle::detail

/// How the inspector puts things.
namespace waggle::inspector::words {

/// "hero.qml:12", or nothing for an unknown place.
QString place(Location where);
/// With at most three decimals.
QString number(double value);
QString seconds(double value);
/// In the form that parse() reads.
QString value(const QVariant &value);
/// A value of the same type as `like`; invalid if the text is not one.
QVariant parse(const QString &text, const QVariant &like);

/// `Sprite2D "hero"`, with the object's QML id if it has no name.
QString object(QObject *object);
QString target(const detail::Target *target);
QString animator(const detail::AnimatorData &animator);
/// "spring at hero.qml:12"
QString motion(const detail::Motion &motion);
/// "score 2 does not beat lock 10"
QString verdict(const detail::Verdict &verdict);

} // namespace waggle::inspector::words
