#pragma once

#include <QSize>
#include <QStringList>

#include <optional>

namespace waggle::app {

struct RenderOptions {
    std::optional<double> frame{}; ///< Only a Lottie file has fractions and negative ones.
    std::optional<QSize> size{};
    std::optional<double> time{}; ///< In seconds.
    bool objects = true;
};

/// What a command line asks for.
struct Request {
    enum class Command { View, Edit, Info, Render, Help, Version, Invalid };

    Command command = Command::View;
    QString file{};
    bool json = false;
    QString output{};
    RenderOptions render{};
    QString mistake{}; ///< Why it is invalid.
};

/// Needs no application object, since the answer decides whether one with a display is made.
Request parseCommandLine(const QStringList &arguments);

QString usage();

} // namespace waggle::app
