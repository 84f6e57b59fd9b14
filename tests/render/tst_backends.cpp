#include "render/stage.h"
#include "scene/node_data.h"
#include "support/scratch.h"
#include "view/texture_store.h"

#include <waggle/import/load.h>

#include <QDockWidget>
#include <QMainWindow>
#include <QQuickWidget>

#include <numbers>

using namespace waggle;

namespace {

constexpr QRgb green = 0xff00ff00;
constexpr QRgb blue = 0xff0000ff;

/// No two texels of a frame are alike. Frame 1 is trimmed, and frame 2 is also packed on its side.
SpriteSheet mottledSheet()
{
    QImage page(40, 20, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < page.height(); ++y) {
        for (int x = 0; x < page.width(); ++x)
            page.setPixel(x, y, (x + 2 * y) % 11 == 0 ? 0 : qRgb(6 * x, 12 * y, 40 * ((x + y) % 5)));
    }
    return *SpriteSheet::create(
        {.pages = {page},
         .frames = {{.source = {2, 2, 16, 12}, .size = {16, 12}},
                    {.source = {20, 4, 8, 4}, .offset = {4, 8}, .size = {16, 16}},
                    {.source = {30, 4, 4, 8}, .rotated = true, .offset = {4, 8}, .size = {16, 16}}}});
}

struct Look {
    const char *name;
    void (*apply)(Node2D &);
    int tolerance = 0; ///< Of a channel: QPainter rounds after each step, and a shader once.
    int strays = 0;    ///< Pixels, at a ratio of 1, that may fall on the other side of a slanted edge.
    int ties = 0; ///< The same at a fractional ratio, where QPainter breaks ties otherwise if it has to turn.
};

const Look looks[] = {{"plain", [](Node2D &) {}},
                      {"flipped across", [](Node2D &node) { node.sprite()->setFlipX(true); }},
                      {"flipped down", [](Node2D &node) { node.sprite()->setFlipY(true); }},
                      {"trimmed", [](Node2D &node) { node.sprite()->setFrame(1); }},
                      {"trimmed, packed on its side and flipped",
                       [](Node2D &node) {
                           node.sprite()->setFrame(2);
                           node.sprite()->setFlipX(true);
                       },
                       0, 0, 8},
                      {"stretched", [](Node2D &node) { node.setScaleX(3); }},
                      {"a quarter turn", [](Node2D &node) { node.setAngle(std::numbers::pi / 2); }},
                      {"turned", [](Node2D &node) { node.setAngle(0.4); }, 0, 12},
                      {"over the edge", [](Node2D &node) { node.setX(-8); }},
                      {"tinted", [](Node2D &node) { node.setTint(QColor(255, 128, 30)); }, 1},
                      {"faded", [](Node2D &node) { node.setAlpha(0.4); }, 3},
                      {"tinted, flashing and faded",
                       [](Node2D &node) {
                           node.setTint(QColor(20, 200, 90));
                           node.setFlash(0.6);
                           node.setAlpha(0.7);
                       },
                       3}};

} // namespace

/// Runs under Xvfb, once for each of several pixel ratios and render loops.
class BackendsTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void bothDrawTheSame_data()
    {
        QTest::addColumn<int>("index");
        for (const Look &look : looks)
            QTest::newRow(look.name) << int(&look - looks);
    }

    void bothDrawTheSame()
    {
        QFETCH(int, index);
        const Look &look = looks[index];
        Stage stage("x: 8; y: 4; width: 120; height: 100");
        const QImage empty = stage.grab();
        look.apply(*stage.engine->createNode({.x = 40, .y = 20, .sheet = mottledSheet()}));

        const QImage painted = stage.grab("Painted");
        QVERIFY(differingPixels(painted, empty) > 20);
        const int differing = differingPixels(stage.grab("Batched"), painted, look.tolerance);
        const double ratio = stage.window.devicePixelRatio();
        QVERIFY2(differing <= (look.strays + (ratio == std::floor(ratio) ? 0 : look.ties)) * ratio * ratio,
                 QByteArray::number(differing));
    }

    void eachTexelLandsOnItsOwnDevicePixels_data() { addRenderers(); }
    void eachTexelLandsOnItsOwnDevicePixels()
    {
        QFETCH(QString, renderer);
        // Neither the view's corner nor its size is a whole number of device pixels at every ratio.
        Stage stage("x: 2; y: 3; width: 101; height: 75");
        const double ratio = stage.window.devicePixelRatio();
        const QImage page = pictureOf("abcde/fghij/klmno");
        stage.engine->createNode({.x = 92,
                                  .y = 68,
                                  .width = 5 / ratio,
                                  .height = 3 / ratio,
                                  .sheet = *SpriteSheet::fromGrid(page, page.size())});

        const QPoint corner = (QPointF(2, 3) * ratio).toPoint() + QPoint(92, 68) * ratio;
        QCOMPARE(lettersOf(stage.grab(renderer).copy({corner, page.size()})), "abcde/fghij/klmno");
    }

    void tilesShowNoSeamsAndNoNeighbours_data()
    {
        QTest::addColumn<QString>("renderer");
        QTest::addColumn<bool>("smooth");
        for (const char *renderer : {"Painted", "Batched"}) {
            QTest::addRow("%s", renderer) << renderer << false;
            QTest::addRow("%s, smooth", renderer) << renderer << true;
        }
    }

    void tilesShowNoSeamsAndNoNeighbours()
    {
        QFETCH(QString, renderer);
        QFETCH(bool, smooth);
        const Scratch scratch;
        QVERIFY(pictureOf("zzz/zaz/zzz").scaled(48, 48).save(scratch.path("tiles.png")));
        const Result<TileMap> map = loadMap(scratch.write(
            "map.tmx", R"(<map orientation="orthogonal" width="16" height="16" tilewidth="16" tileheight="16">
                <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="9" columns="3">
                    <image source="tiles.png" width="48" height="48"/></tileset>
                <layer name="ground" width="16" height="16"><data encoding="csv">)"
                           + QByteArray("5,").repeated(255) + "5</data></layer></map>"));
        QVERIFY(map);

        Stage stage;
        stage.view->setSmooth(smooth);
        Node2D *ground = stage.engine->createNode({.x = -20, .y = -20});
        ground->setMap(*map);
        stage.engine->setCamera(stage.engine->createCamera());
        stage.engine->camera()->setZoom(1.3);
        for (int step = 0; step < 12; ++step) {
            ground->setX(-20 - 0.1 * step);
            ground->setY(-20 - 0.1 * step);
            const QImage picture = stage.grab(renderer);
            QVERIFY(!picture.isNull());
            QCOMPARE(pixelsOf(picture, colorOf('a')), picture.width() * picture.height());
        }
    }

    void aRunMayHaveMoreThan65536Vertices()
    {
        Stage stage;
        const SpriteSheet dot = plainSheet(0xffffffff, {1, 1});
        QList<Node2D *> nodes;
        for (int y = 0; y < Stage::size.height(); ++y) {
            for (int x = 0; x < Stage::size.width(); ++x) {
                nodes.append(stage.engine->createNode({.x = double(x), .y = double(y), .sheet = dot}));
                nodes.last()->setTint(QColor(x, y, 0));
            }
        }
        const QImage batched = stage.grab("Batched");
        QVERIFY(stage.worldView().shown().items().size() * 4 > 65'536);
        QCOMPARE(stage.worldView().drawCalls(), 1);
        QCOMPARE(pixelsOf(batched, Stage::backdrop), 0);

        // The same buffer serves, with less in it.
        for (Node2D *node : nodes.last(1000))
            node->remove();
        const QImage fewer = stage.grab("Batched");
        QVERIFY(pixelsOf(fewer, Stage::backdrop) >= 1000);
        QCOMPARE(differingPixels(fewer, stage.grab("Painted")), 0);
    }

    void eachRunOfATextureIsOneDrawCallAndRunsKeepTheirOrder()
    {
        Stage stage;
        const SpriteSheet sheets[] = {plainSheet(green), plainSheet(blue)};
        QList<Node2D *> nodes;
        for (const int which : {0, 0, 1, 0, 1, 1})
            nodes.append(stage.engine->createNode({.x = 4.0 * double(nodes.size()), .sheet = sheets[which]}));
        const QImage painted = stage.grab("Painted");
        QCOMPARE(stage.worldView().drawCalls(), 6);
        QCOMPARE(differingPixels(stage.grab("Batched"), painted), 0);
        QCOMPARE(stage.worldView().drawCalls(), 4);

        for (Node2D *node : nodes.first(4))
            node->remove();
        const QImage rest = stage.grab("Batched");
        QCOMPARE(stage.worldView().drawCalls(), 1);
        QCOMPARE(pixelsOf(rest, green), 0);
        QCOMPARE(differingPixels(rest, stage.grab("Painted")), 0);
    }

    void manyShortRunsShareDrawCallsAndKeepTheirOrder()
    {
        Stage stage;
        QList<SpriteSheet> sheets{mottledSheet()};
        for (int i = 1; i < 9; ++i)
            sheets.append(plainSheet(qRgb(30 * i, 255 - 20 * i, 0), {4 + i, 20 - i}));
        for (int i = 0; i < 80; ++i)
            stage.engine->createNode({.x = 3.0 * (i % 40), .y = 7.0 * (i % 11), .sheet = sheets[i % 8]});
        const QImage painted = stage.grab("Painted");
        QCOMPARE(differingPixels(stage.grab("Batched"), painted), 0);
        QCOMPARE(stage.worldView().drawCalls(), 1);

        stage.engine->createNode({.x = 20, .y = 20, .sheet = sheets[8]});
        stage.engine->createNode({.x = 24, .y = 24, .sheet = sheets[0]});
        const QImage nine = stage.grab("Batched");
        QCOMPARE(stage.worldView().drawCalls(), 2);
        QCOMPARE(differingPixels(nine, stage.grab("Painted")), 0);
    }

    void bothCombineADrawablesChangingImageWithWhatLiesBelow()
    {
        struct Swatch final : detail::Drawable {
            void draw(const detail::Viewport &, const detail::Affine &toDevice, const detail::Tone &tone,
                      detail::DrawList &list) const override
            {
                using enum detail::Composite;
                for (const detail::Composite mode : {Add, Multiply, Normal, Screen})
                    list.add(image, image.rect(), toDevice.afterShift({16.0 * int(mode), 0}),
                             tone * detail::Tone{.composite = mode}, detail::DrawList::Snap::Always);
            }
            QImage image{8, 8, QImage::Format_ARGB32_Premultiplied};
        };
        Stage stage;
        Node2D *node = stage.engine->createNode({.x = 4, .y = 4, .z = 1});
        stage.engine->createNode({.sheet = plainSheet(0xff406080, Stage::size)});
        auto &drawable = detail::NodeData::of(*node).ensureExtras().drawable = std::make_unique<Swatch>();
        for (const QRgb color : {0xff808080, 0x80602010}) {
            static_cast<Swatch &>(*drawable).image.fill(color);
            node->setY(node->y() + 4);
            const QImage batched = stage.grab("Batched");
            const QPoint added = QPoint(24, int(node->y()) + 4) * stage.window.devicePixelRatio();
            QCOMPARE(qRed(batched.pixel(added)), 0x40 + qRed(color));
            QCOMPARE(differingPixels(batched, stage.grab("Painted"), 2), 0);
        }
    }

    void theViewsOpacityAndItsItemsApplyAcrossASwitch()
    {
        Stage stage("opacity: 0.5; Rectangle { width: 4; height: 4; color: 'blue' }");
        stage.engine->createNode({.sheet = plainSheet(green)});
        const QImage painted = stage.grab("Painted");
        QCOMPARE(pixelsOf(painted, green), 0);
        QCOMPARE(differingPixels(stage.grab("Batched"), painted, 2), 0);
        QCOMPARE(differingPixels(stage.grab("Painted"), painted), 0);
    }

    void aFadedViewFadesItsPictureAsAWhole_data()
    {
        QTest::addColumn<bool>("inherited");
        QTest::newRow("its own opacity") << false;
        QTest::newRow("that of an item around it") << true;
    }

    void aFadedViewFadesItsPictureAsAWhole()
    {
        QFETCH(bool, inherited);
        Stage stage("x: 2; y: 3; width: 101; height: 75; renderer: WorldView.Batched");
        stage.engine->createNode({.x = 4, .y = 4, .sheet = plainSheet(green, {40, 40})});
        stage.engine->createNode({.x = 8, .y = 8, .sheet = mottledSheet()});
        const QImage opaque = stage.grab();
        QQuickItem *faded = inherited ? stage.window.contentItem() : stage.view.get();

        stage.redraws = 0;
        faded->setOpacity(0.5);
        QTRY_VERIFY(stage.redraws > 0);
        const QImage batched = stage.grab();
        QCOMPARE(stage.view->childItems().size(), 1);
        QCOMPARE(differingPixels(batched, stage.grab("Painted"), 2), 0);
        faded->setOpacity(1);
        QCOMPARE(differingPixels(stage.grab("Batched"), opaque), 0);
    }

    void aPageMayBeLargerThanTheLargestTexture_data()
    {
        QTest::addColumn<bool>("tall");
        QTest::newRow("wide") << false;
        QTest::newRow("tall") << true;
    }

    void aPageMayBeLargerThanTheLargestTexture()
    {
        QFETCH(bool, tall);
        const auto turned = [tall](auto value) { return tall ? value.transposed() : value; };
        QImage page(turned(QSize(17'000, 20)), QImage::Format_RGB32);
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 0; x < page.width(); ++x)
                page.setPixel(x, y, qRgb(x % 251, y % 251, 255 * ((x + y) % 2)));
        }
        Stage stage;
        const SpriteSheet strip = *SpriteSheet::fromGrid(page, {20, 20});
        // The second of these lies across two of the squares that the page is cut into.
        double x = 0;
        for (const int frame : {0, 204, 849, 848})
            stage.engine->createNode({.x = x += 16, .y = 40, .sheet = strip})->sprite()->setFrame(frame);
        const QPointF corner = turned(QPointF(-16'340, 0));
        stage.engine->createNode(
            {.x = corner.x(), .y = corner.y(), .sheet = *SpriteSheet::fromGrid(page, page.size())});

        const QImage painted = stage.grab("Painted");
        const QImage batched = stage.grab("Batched");
        QCOMPARE(pixelsOf(batched, Stage::backdrop), pixelsOf(painted, Stage::backdrop));
        // At a fractional ratio, a float cannot place the far end of the page to the pixel.
        if (const double ratio = stage.window.devicePixelRatio(); ratio == std::floor(ratio))
            QCOMPARE(differingPixels(batched, painted), 0);
    }

    void theLastFrameOfTheWidestPageIsDrawnAsIfItWereAlone_data()
    {
        QTest::addColumn<double>("scale");
        QTest::addColumn<bool>("flipX");
        QTest::addColumn<bool>("smooth");
        QTest::newRow("plain") << 1.0 << false << false;
        QTest::newRow("enlarged") << 4.0 << false << false;
        QTest::newRow("flipped") << 4.0 << true << false;
        QTest::newRow("filtered") << 4.0 << false << true;
    }

    void theLastFrameOfTheWidestPageIsDrawnAsIfItWereAlone()
    {
        QFETCH(double, scale);
        QFETCH(bool, flipX);
        QFETCH(bool, smooth);
        QImage page(32'768, 16, QImage::Format_RGB32);
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 0; x < page.width(); ++x)
                page.setPixel(x, y, qRgb(x % 251, 16 * y, 100 * (x % 2)));
        }
        Stage stage;
        stage.view->setSmooth(smooth);
        const auto lastFrameOf = [&](const QImage &strip, const QString &renderer) {
            Node2D *node =
                stage.engine->createNode({.x = 8, .y = 8, .sheet = *SpriteSheet::fromGrid(strip, {16, 16})});
            node->setWidth(16 * scale);
            node->setHeight(16 * scale);
            node->sprite()->setFrame(strip.width() / 16 - 1);
            node->sprite()->setFlipX(flipX);
            const QImage picture = stage.grab(renderer);
            node->remove();
            return picture;
        };
        for (const char *renderer : {"Painted", "Batched"}) {
            const QImage alone = lastFrameOf(page.copy(page.width() - 16, 0, 16, 16), renderer);
            QCOMPARE(differingPixels(lastFrameOf(page, renderer), alone, smooth ? 3 : 0), 0);
        }
    }

    void aTextureGoesWithItsSheetButStaysWhileThatIsOnlyOutOfView()
    {
        Stage stage("renderer: WorldView.Batched");
        stage.grab();
        QImage page(8, 8, QImage::Format_ARGB32_Premultiplied);
        page.fill(green);
        // Each store stands for a view.
        qml::TextureStore stores[2];
        QPointer<QSGTexture> textures[2];
        for (const int i : {0, 1})
            textures[i] = stores[i].textureOf(page, page.rect(), stage.window);
        stores[0].endPicture();
        stores[0].endPicture();
        QVERIFY(textures[0]);
        page = {};
        for (qml::TextureStore &store : stores)
            store.endPicture();
        QVERIFY(!textures[0] && !textures[1]);
    }

    void autoPaintsWhereTheGpuIsEmulated()
    {
        Stage stage("renderer: WorldView.Batched");
        stage.grab();
        QCOMPARE(stage.activeRenderer(), "Batched");
        stage.view->setProperty("renderer", "Auto");
        stage.grab();
        QCOMPARE(stage.activeRenderer(), "Painted");
    }

    void aQuickWidgetSurvivesFloatingAndDocking()
    {
        QMainWindow window;
        auto *dock = new QDockWidget;
        auto *widget = new QQuickWidget;
        widget->setFixedSize(Stage::size);
        dock->setWidget(widget);
        window.setCentralWidget(new QWidget);
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        const Stage stage("renderer: WorldView.Batched", true);
        widget->setContent({}, nullptr, stage.view.get());
        Node2D *node = stage.engine->createNode({.sheet = plainSheet(green)});
        window.show();

        for (const bool floating : {false, true, false}) {
            dock->setFloating(floating);
            QVERIFY(QTest::qWaitForWindowExposed(widget->window()));
            node->setX(node->x() + 20);
            const QPoint middle = QPoint(int(node->x()) + 4, 4) * widget->devicePixelRatio();
            QTRY_COMPARE(widget->grabFramebuffer().pixel(middle), green);
            QCOMPARE(stage.activeRenderer(), "Batched");
        }
    }

private:
    static void addRenderers()
    {
        QTest::addColumn<QString>("renderer");
        for (const char *renderer : {"Painted", "Batched"})
            QTest::newRow(renderer) << renderer;
    }
};

WAGGLE_SUITE(BackendsTest)
#include "tst_backends.moc"
