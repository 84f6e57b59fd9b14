#pragma once

#include <waggle/core/export.h>
#include <waggle/core/ref.h>

#include <QObject>

namespace waggle::detail {

class Target;

/// Base of a QObject whose private state is its own Target, so that tweens reach its fields directly.
class WAGGLE_EXPORT Animatable : public QObject
{
    Q_OBJECT

protected:
    Animatable(Target *target, QObject *parent);

    friend struct Access;
    Ref<Target> d;
};

} // namespace waggle::detail
