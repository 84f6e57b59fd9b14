#pragma once

#include "cli/request.h"

#include <waggle/core/result.h>

#include <QTextStream>

namespace waggle::app {

enum class ExitCode { Success = 0, BadFile = 1, BadCommandLine = 2 };

/// Carries out any request but one to view. It needs no display.
ExitCode runCommand(const Request &request, QTextStream &out, QTextStream &err);

ExitCode reportBadFile(const Error &error, QTextStream &err);

} // namespace waggle::app
