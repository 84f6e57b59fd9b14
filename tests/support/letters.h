#pragma once

#include <QImage>
#include <QStringList>

// Tiny pictures as text: "ab/c." has two rows, each letter is a colour of its own, and a dot is transparent.

inline QRgb colorOf(QChar letter)
{
    const int index = letter.unicode() - 'a';
    return letter == '.' ? 0 : qRgb(10 + 9 * index, 250 - 9 * index, 100 + index % 2 * 100);
}

inline QImage pictureOf(const QString &letters)
{
    const QStringList rows = letters.split('/');
    QImage image(int(rows.first().size()), int(rows.size()), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colorOf(rows[y][x]));
    }
    return image;
}

inline QImage flipped(const QImage &image, Qt::Orientations flips)
{
    return image.transformed(
        QTransform::fromScale(flips & Qt::Horizontal ? -1 : 1, flips & Qt::Vertical ? -1 : 1));
}

/// A colour that no letter has is a question mark.
inline QString lettersOf(const QImage &image)
{
    const QString alphabet = ".abcdefghijklmnopqrstuvwxyz";
    QStringList rows;
    for (int y = 0; y < image.height(); ++y) {
        QString &row = rows.emplaceBack();
        for (int x = 0; x < image.width(); ++x) {
            const auto letter = std::find_if(alphabet.begin(), alphabet.end(),
                                             [&](QChar each) { return colorOf(each) == image.pixel(x, y); });
            row += letter == alphabet.end() ? QChar('?') : *letter;
        }
    }
    return rows.join('/');
}
