#pragma once

#include "scene/scene.h"

#include <QImage>

namespace waggle::app {

/// Plays a scene that has not run for this long, in Exact timing, and draws it on transparency. Qt's own
/// animations and Timers play too. Needs the software scene graph, which is the offscreen platform's.
QImage pictureAfter(const Scene &scene, Seconds time);

} // namespace waggle::app
