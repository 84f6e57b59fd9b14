#pragma once

#include <waggle/lottie/lottie_file.h>

#include <QUrl>

namespace waggle {

/// Reads a .json, .lottie or .tgs file with its images, by the rules of the loaders in load.h.
WAGGLE_EXPORT Result<LottieFile> loadLottie(const QString &path);
WAGGLE_EXPORT Result<LottieFile> loadLottie(const QUrl &url);

} // namespace waggle
