#pragma once

#include "lottie/model.h"

namespace waggle::detail::lottie {

/// When the picture of the last composition may change.
Changes findPictureChanges(const std::vector<Composition> &compositions);

} // namespace waggle::detail::lottie
