#include "support/letters.h"
#include "support/suite.h"

#include <waggle/sprite/sprite_sheet.h>

#include <QPainter>

using namespace waggle;

class SpriteSheetTest : public Suite
{
    Q_OBJECT

    static QImage blank(int width, int height)
    {
        QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        return image;
    }

private Q_SLOTS:
    void aGridIsCutRowByRow()
    {
        const auto sheet = SpriteSheet::fromGrid(blank(21, 21), {8, 8}, {.margin = 2, .spacing = 1});
        QVERIFY(sheet);
        QCOMPARE(sheet->frames().size(), 4);
        QCOMPARE(sheet->frames()[1].source, QRect(11, 2, 8, 8));
        QCOMPARE(sheet->frames()[2].source, QRect(2, 11, 8, 8));
    }

    void aGridThatDoesNotFitIsRefused()
    {
        QVERIFY(!SpriteSheet::fromGrid(blank(16, 8), {0, 8}));
        QVERIFY(!SpriteSheet::fromGrid(blank(16, 8), {8, 8}, {.frameCount = 3}));
        QCOMPARE(SpriteSheet::fromGrid(blank(16, 8), {8, 9}).error().message(),
                 "the grid of 8 by 9 frames does not fit in the image, which is 16 by 8");
    }

    void aFrameOutsideItsPageIsRefused()
    {
        const auto sheet = SpriteSheet::create(
            {.pages = {blank(8, 8)}, .frames = {{.name = "far", .source = {4, 0, 8, 8}, .size = {8, 8}}}});
        QCOMPARE(sheet.error().message(),
                 "frame \"far\": 8 by 8 pixels at (4, 0) do not fit in the image, which is 8 by 8");
    }

    void aSliceKeyHoldsUntilTheNext()
    {
        const QRect box(1, 2, 3, 4);
        const auto sheet = SpriteSheet::create(
            {.frames = {{.size = {8, 8}}},
             .slices = {{.name = "hit", .keys = {{.frame = 3}, {.frame = 1, .bounds = box}}}}});
        QVERIFY(!sheet->slice("hit", 0));
        QCOMPARE(sheet->slice("hit", 2).value_or(QRect()), box);
        QVERIFY(!sheet->slice("hit", 3));
    }

    void aTrimmedRotatedFrameEqualsTheUnpackedImageInEveryFlip()
    {
        QImage whole = blank(40, 30);
        for (int y = 5; y < 25; ++y) {
            for (int x = 3; x < 13; ++x)
                whole.setPixel(x, y, qRgb(x * 15, y * 9, 0));
        }
        const QImage stored = whole.copy(3, 5, 10, 20).transformed(QTransform().rotate(90));
        const auto sheet = SpriteSheet::create(
            {.pages = {stored},
             .frames = {{.source = stored.rect(), .rotated = true, .offset = {3, 5}, .size = {40, 30}}}});

        for (int bits = 0; bits < 4; ++bits) {
            const auto flips = Qt::Orientations::fromInt(bits);
            QImage drawn = blank(40, 30);
            QPainter painter(&drawn);
            sheet->drawFrame(painter, 0, drawn.rect(), flips);
            QCOMPARE(drawn, flipped(whole, flips));
        }
    }
};

WAGGLE_SUITE(SpriteSheetTest)
#include "tst_sprite_sheet.moc"
