#pragma once

namespace waggle::app {

/// Chooses Qt's software scene graph where OpenGL is emulated or missing, unless the environment names a
/// scene graph or a graphics API. To be called before there is any Qt Quick window.
void chooseSceneGraph();

} // namespace waggle::app
