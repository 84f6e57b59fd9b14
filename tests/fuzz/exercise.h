#pragma once

#include <QString>

// Each loads a file and, if it is accepted, uses it as a program would: a bad value may do harm only then.

namespace fuzz {

void exerciseSheet(const QString &path);
void exerciseMap(const QString &path);
void exerciseClips(const QString &path);
void exerciseLottie(const QString &path);

} // namespace fuzz
