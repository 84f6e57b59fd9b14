#include "render/stage.h"

using namespace waggle;

/// Runs on the software scene graph, once for each of several pixel ratios.
class SoftwareTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void itPaintsEvenIfAskedToBatch()
    {
        Stage stage("renderer: WorldView.Batched");
        stage.engine->createNode({.sheet = plainSheet(0xff00ff00)});
        QCOMPARE(stage.grab().pixel(4, 4), 0xff00ff00);
        QCOMPARE(stage.activeRenderer(), "Painted");
    }

    void thePictureReachesTheWindowPixelForPixel()
    {
        Stage stage("x: 2; y: 3; width: 101; height: 75");
        const double ratio = stage.window.devicePixelRatio();
        QImage page((QSizeF(101, 75) * ratio).toSize(), QImage::Format_RGB32);
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 0; x < page.width(); ++x)
                page.setPixel(x, y, qRgb(x, y, 255 * ((x + y) % 2)));
        }
        stage.engine->createNode({.width = page.width() / ratio,
                                  .height = page.height() / ratio,
                                  .sheet = *SpriteSheet::fromGrid(page, page.size())});
        QCOMPARE(differingPixels(stage.grab().copy({(QPointF(2, 3) * ratio).toPoint(), page.size()}), page),
                 0);
    }
};

WAGGLE_SUITE(SoftwareTest)
#include "tst_software.moc"
