#pragma once

#include "support/scratch.h"

#include <functional>

namespace bench {

/// A well-formed file that holds any number of one thing, as a tool would write it.
struct FileShape {
    QString name;
    /// Returns the path. `tiles.png`, of two tiles of 16 by 16, is already in the folder.
    std::function<QString(const Scratch &, int count)> write;
    int large = 0;     ///< A count of which ten times is within the limits.
    int excessive = 0; ///< One that is just past a limit.
    QString refusal{}; ///< Part of the error for that.
};

std::vector<FileShape> fileShapes();

} // namespace bench
