#pragma once

#include "import_suite.h"

#include <waggle/import/load_lottie.h>

/// Writes tiny Lottie files, in JSON with single quotes. They run from frame 0 to 10 at 10 frames a second.
class LottieSuite : public ImportSuite
{
protected:
    void setUp() override
    {
        ImportSuite::setUp();
        m_count = 0;
    }

    static QString colorOfLetter(char letter)
    {
        const QColor color(colorOf(QChar(letter)));
        return QString("[%1, %2, %3]")
            .arg(color.red() / 255.0)
            .arg(color.green() / 255.0)
            .arg(color.blue() / 255.0);
    }
    static QString fill(char letter) { return "{'ty': 'fl', 'c': {'k': " + colorOfLetter(letter) + "}}"; }
    static QString box(double x, double y, double width, double height)
    {
        return QString("{'ty': 'rc', 'p': {'k': [%1, %2]}, 's': {'k': [%3, %4]}}")
            .arg(x + width / 2)
            .arg(y + height / 2)
            .arg(width)
            .arg(height);
    }
    static QString shapes(const QStringList &items, const QString &more = "'ks': {}")
    {
        return QString("{'ty': 4, 'shapes': [%1], %2}").arg(items.join(','), more);
    }
    /// A pixel `a` that goes from x = 0 at frame 0 to x = 10 at frame 10.
    static QString runner()
    {
        return shapes({box(0, 0, 1, 1), fill('a')},
                      "'ks': {'p': {'k': [{'t': 0, 's': [0, 0]}, {'t': 10, 's': [10, 0]}]}}");
    }
    static QByteArray lottieText(QSize size, const QStringList &layers, const QString &more = {})
    {
        return QString("{'fr': 10, 'ip': 0, 'op': 10, 'w': %1, 'h': %2, 'layers': [%3]%4}")
            .arg(size.width())
            .arg(size.height())
            .arg(layers.join(','), more.isEmpty() ? "" : ", " + more)
            .toUtf8()
            .replace('\'', '"')
            .replace('`', '\'');
    }
    waggle::Result<waggle::LottieFile> tryLottie(QSize size, const QStringList &layers,
                                                 const QString &more = {})
    {
        return waggle::loadLottie(
            files->write(QString("%1.json").arg(++m_count), lottieText(size, layers, more)));
    }
    waggle::LottieFile lottie(QSize size, const QStringList &layers, const QString &more = {})
    {
        return loaded(tryLottie(size, layers, more));
    }
    static QString lettersAt(const waggle::LottieFile &file, double frame, QSize size = {})
    {
        return lettersOf(loaded(file.render(frame, size.isValid() ? size : file.size().toSize())));
    }

private:
    int m_count = 0;
};
