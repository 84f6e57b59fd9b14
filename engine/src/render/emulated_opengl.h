#pragma once

#include <QtGui/qtguiglobal.h>

#if QT_CONFIG(opengl)

#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <algorithm>

namespace waggle::detail {

/// Whether a context, which must be current, draws on the CPU. QPainter is far quicker than that.
inline bool isEmulated(const QOpenGLContext &context)
{
    const QByteArray name = reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
    const auto emulators = {"llvmpipe",          "softpipe",           "SwiftShader", "Software Rasterizer",
                            "Software Renderer", "Basic Render Driver"};
    return std::ranges::any_of(emulators, [&](const char *emulator) { return name.contains(emulator); });
}

} // namespace waggle::detail

#endif
