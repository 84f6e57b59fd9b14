#pragma once

#include <QList>
#include <QString>

namespace waggle::app {

/// A scene that is compiled into the program.
struct Demo {
    QString title;
    QString path;
    QString help; ///< One line on how to use it.
};

/// The game comes first.
QList<Demo> demos();

} // namespace waggle::app
