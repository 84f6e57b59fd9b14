// Saves the frames from which `./dev pictures` makes the manual's pictures.

#include "pictures.h"

#include <QApplication>
#include <QDir>

void saveStill(const QString &name, const QImage &picture)
{
    if (!picture.save(name + ".png"))
        qFatal("cannot write %s.png", qPrintable(name));
}

void saveLoop(const QString &name, int frames, const std::function<QImage(int frame)> &next)
{
    QDir().mkdir(name);
    for (int frame = 0; frame < frames; ++frame)
        saveStill(name + QString::asprintf("/%03d", frame), next(frame));
}

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    recordExamples();
    recordPrograms();
}
