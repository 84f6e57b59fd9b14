#pragma once

#include <waggle/core/export.h>

#include <QVariant>

namespace waggle::detail::inspection {

/// Whether the object is an Emitter2D, and this property is one of its options.
WAGGLE_EXPORT bool isEmitterOption(const QObject &object, const char *property);
/// Whether an emitter takes this value for that option, without a warning.
WAGGLE_EXPORT bool suitsEmitterOption(const char *property, const QVariant &value);

} // namespace waggle::detail::inspection
