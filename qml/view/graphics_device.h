#pragma once

class QQuickWindow;

namespace waggle::qml {

/// What a window's scene graph draws with.
struct GraphicsDevice {
    /// To be asked while the window synchronises.
    static GraphicsDevice of(QQuickWindow &window);

    bool isGpu = true;         ///< False for the software scene graph, and for an API that runs on the CPU.
    int largestTexture = 8192; ///< Of a side. Any device that Qt runs Direct3D or Metal on takes the default.
};

} // namespace waggle::qml
