#pragma once

#include "support/letters.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

/// A folder of files that a test makes. Each function returns the file's path.
class Scratch
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// Replaces the file in one step, as editors do.
    QString write(const QString &name, const QByteArray &bytes) const
    {
        QSaveFile file(prepare(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
            qFatal("cannot write %s", qPrintable(name));
        return path(name);
    }

    /// A PNG of pictureOf(letters).
    QString draw(const QString &name, const QString &letters) const
    {
        if (!pictureOf(letters).save(prepare(name), "png"))
            qFatal("cannot write %s", qPrintable(name));
        return path(name);
    }

    /// A text with this folder left out of the paths in it.
    QString shorten(QString text) const { return text.remove(m_folder.path() + '/'); }

    /// The message of a Result that should be an error.
    template <class Result>
    QString errorOf(const Result &result) const
    {
        return result ? QString("no error") : shorten(result.error().message());
    }

private:
    QString prepare(const QString &name) const
    {
        QFileInfo(path(name)).dir().mkpath(".");
        return path(name);
    }

    QTemporaryDir m_folder;
};
