#include "render/stage.h"
#include "support/scratch.h"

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

    void theViewsOpacityAndItsItemsApplyAcrossASwitch()
    {
        Stage stage("opacity: 0.5; Rectangle { width: 4; height: 4; color: 'blue' }");
        stage.engine->createNode({.sheet = plainSheet(green)});
        const QImage painted = stage.grab("Painted");
        QCOMPARE(pixelsOf(painted, green), 0);
        QCOMPARE(differingPixels(stage.grab("Batched"), painted, 2), 0);
        QCOMPARE(differingPixels(stage.grab("Painted"), painted), 0);
    }

    void autoPaintsWhereOpenGLIsEmulated()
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
