#pragma once

#include <QString>

namespace fuzz {

/// From now on Qt can open no file outside this folder, wherever a mutated path leads.
void confineTo(const QString &folder);

} // namespace fuzz
