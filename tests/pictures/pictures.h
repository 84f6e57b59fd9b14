#pragma once

#include <waggle/time/time.h>

#include <QImage>

#include <functional>

// Each of these saves into the current folder, and ends the program if it cannot.

void saveStill(const QString &name, const QImage &picture);
/// Saves a frame for each `loopStep`, which `next` must give and then let pass, in a folder called `name`.
void saveLoop(const QString &name, int frames, const std::function<QImage(int frame)> &next);
inline constexpr waggle::Seconds loopStep(0.05);

/// The scenes of the manual's pages.
void recordExamples();
/// The program's windows, and the Widgets example.
void recordPrograms();
