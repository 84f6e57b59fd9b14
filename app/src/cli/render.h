#pragma once

#include "cli/request.h"
#include "document.h"

namespace waggle::app {

/// Why the options do not suit the document, or nothing if they do.
QString mistakeIn(const RenderOptions &options, const Document &document);

/// What `waggle render` writes: unsmoothed, at the nearest pixel, on transparency. The options must suit.
Result<QImage> render(const Document &document, const RenderOptions &options);

} // namespace waggle::app
