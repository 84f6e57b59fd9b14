#pragma once

#include "document.h"

namespace waggle::app {

/// What `waggle info` prints, for programs and for people.
QString describeAsJson(const Document &document, const QStringList &warnings);
QString describe(const Document &document, const QStringList &warnings);

} // namespace waggle::app
