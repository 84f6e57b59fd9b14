#pragma once

#include "import/sources.h"

#include <waggle/lottie/lottie_file.h>

namespace waggle::detail {

/// Reads a .json, .lottie or .tgs file. It throws a Refusal.
LottieFile readLottie(const QString &path, Sources &sources);

} // namespace waggle::detail
