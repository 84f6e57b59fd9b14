#pragma once

#include "document.h"

#include <QJsonObject>

namespace waggle::app {

/// What `waggle info` prints, for programs and for people.
QJsonObject factsOf(const Document &document);
QString describe(const Document &document);

} // namespace waggle::app
