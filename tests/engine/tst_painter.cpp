#include "engine_suite.h"

#include "render/painter.h"

#include <QPainter>
#include <QPicture>

#include <span>

/// The draw list and the painter, without a world.
class PainterTest : public Suite
{
    Q_OBJECT

    using Affine = detail::Affine;
    using DrawList = detail::DrawList;

    static QImage filled(QSize size, QRgb color)
    {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(color);
        return image;
    }

    static QImage mottled(QSize size)
    {
        QImage image = filled(size, 0);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y, qPremultiply(qRgba(x, 7 * y, 3 * (x + y), 255 - (x * y) % 200)));
        }
        return image;
    }

    /// What a tint and a flash make of an image, pixel by pixel.
    static QImage recoloured(QImage image, QRgb tint, int flash)
    {
        auto *pixels = reinterpret_cast<QRgb *>(image.bits());
        for (QRgb &pixel : std::span(pixels, size_t(image.width()) * image.height())) {
            const auto shade = [&](int (*part)(QRgb)) {
                const int tinted = qRound(part(pixel) * part(tint) / 255.0);
                return tinted + qRound((qAlpha(pixel) - tinted) * flash / 255.0);
            };
            pixel = qRgba(shade(qRed), shade(qGreen), shade(qBlue), qAlpha(pixel));
        }
        return image;
    }

    static QImage painted(const DrawList &list)
    {
        QImage image = filled(list.size(), 0xff406080);
        QPainter painter(&image);
        detail::paint(painter, list);
        return image;
    }

    static DrawList listOf(const QImage &image, const QRect &source, const Affine &placement,
                           const detail::Tone &tone, bool smooth = false)
    {
        DrawList list;
        list.reset({50, 40}, smooth);
        list.add(image, source, placement, tone, DrawList::Snap::UnlessStretched);
        return list;
    }

private Q_SLOTS:
    void aTintedDrawingLooksLikeOneThatWasTintedBefore()
    {
        const QImage page = mottled({300, 200});
        const Affine placements[] = {{},
                                     Affine::translation(-130, -90),
                                     Affine{-2.3, 0, 0, 0.4, 350, -20},
                                     Affine::translation(-100, -100) * Affine::rotation(0.7)};
        int turn = 0;
        for (const QRect source :
             {QRect(9, 4, 7, 5), QRect(3, 2, 290, 190), QRect(20, 0, 1, 1), QRect(0, 50, 258, 3)}) {
            for (const Affine &placement : placements) {
                for (const bool smooth : {false, true}) {
                    // Each turn has another tone, so that pixels left from the one before would show.
                    const QRgb tint = qRgb(255 - 7 * turn, 8 * turn, 130);
                    const int flash = ++turn % 3 * 100;
                    QCOMPARE(painted(listOf(page, source, placement, {tint, 1, float(flash) / 255}, smooth)),
                             painted(listOf(recoloured(page, tint, flash), source, placement, {}, smooth)));
                }
            }
        }
    }

    void aRecordingKeepsEachTintedDrawing()
    {
        const QImage white = filled({4, 4}, 0xffffffff);
        DrawList list = listOf(white, white.rect(), {}, {.tint = 0xffff0000});
        list.add(white, white.rect(), Affine::translation(4, 0), detail::Tone{.tint = 0xff00ff00},
                 DrawList::Snap::Always);
        QPicture recording;
        QPainter painter(&recording);
        detail::paint(painter, list);
        painter.end();
        QImage played = filled(list.size(), 0xff406080);
        QPainter(&played).drawPicture(0, 0, recording);
        QCOMPARE(played, painted(list));
        QCOMPARE(played.pixel(1, 1), 0xffff0000);
    }

    void eachCompositeModeCombinesWithWhatLiesBelow()
    {
        const QImage grey = filled({1, 1}, 0xff808080);
        const auto over = [&](detail::Composite mode) {
            DrawList list = listOf(grey, grey.rect(), {}, {.composite = mode});
            list.add(grey, grey.rect(), Affine::translation(1, 0), {}, DrawList::Snap::Always);
            const QImage picture = painted(list);
            return QList{qRed(picture.pixel(0, 0)), qRed(picture.pixel(1, 0))};
        };
        QCOMPARE(over(detail::Composite::Normal), QList({0x80, 0x80}));
        QCOMPARE(over(detail::Composite::Add), QList({0xc0, 0x80}));
        QCOMPARE(over(detail::Composite::Multiply), QList({0x20, 0x80}));
        QCOMPARE(over(detail::Composite::Screen), QList({0xa0, 0x80}));
    }

    void anImageThatIsPaintedAgainMakesAnotherPicture()
    {
        QImage image = filled({2, 2}, 0xffffffff);
        const detail::Tone yellow{.tint = 0xffffff00};
        const DrawList before = listOf(image, image.rect(), {}, yellow);
        QVERIFY(listOf(image, image.rect(), {}, yellow).showsTheSameAs(before));
        image.fill(0xff00ffff);
        const DrawList after = listOf(image, image.rect(), {}, yellow);
        QVERIFY(!after.showsTheSameAs(before));
        QCOMPARE(painted(before).pixel(0, 0), 0xffffff00);
        QCOMPARE(painted(after).pixel(0, 0), 0xff00ff00);
    }
};

WAGGLE_SUITE(PainterTest)
#include "tst_painter.moc"
