#include "support/letters.h"
#include "support/suite.h"

#include "card.h"
#include "dashboard.h"
#include "gauge.h"

#include <waggle/widgets.h>

#include <QBoxLayout>
#include <QGraphicsDropShadowEffect>
#include <QScreen>
#include <QWindow>

using namespace std::chrono_literals;

class Sensor : public QObject
{
    Q_OBJECT

Q_SIGNALS:
    void reading(double);
};

class WidgetsTest : public Suite
{
    Q_OBJECT

    static QWidget *filled(QColor color, QWidget *parent = nullptr)
    {
        auto *widget = new QWidget(parent);
        widget->setAutoFillBackground(true);
        widget->setPalette(QPalette(color, color));
        return widget;
    }
    static QColor colorAt(QWidget &widget, int x, int y) { return widget.grab().toImage().pixelColor(x, y); }

private Q_SLOTS:
    void twoWorldWidgetsShowOneWorldThroughTheirOwnCameras()
    {
        waggle::Engine own(waggle::Engine::Driver::Manual);
        waggle::WorldWidget views[2]{waggle::WorldWidget(&own), waggle::WorldWidget(&own)};
        waggle::Rect2D *players[2];
        for (const int i : {0, 1}) {
            players[i] = own.createNode<waggle::Rect2D>({.x = 900.0 * i, .width = 8, .height = 8});
            players[i]->setColor(i ? Qt::blue : Qt::red);
            views[i].setCamera(&own.createCamera()->follow(players[i]));
            views[i].resize(100 + 100 * i, 100);
            views[i].show();
        }
        QVERIFY(own.settle());
        for (const int i : {0, 1}) {
            QCOMPARE(views[i].camera()->width(), views[i].width());
            QCOMPARE(views[i].grab().toImage().pixelColor(views[i].rect().center()), players[i]->color());
            QCOMPARE(views[i].nodeAt(views[i].rect().center()), players[i]);
        }
        delete views[1].camera();
        QCOMPARE(views[1].nodeAt({4, 4}), players[0]);
        players[0]->setViewMask(1);
        views[1].setViewMask(2);
        QCOMPARE(views[1].nodeAt({4, 4}), nullptr);
    }

    void theReadmesCardsSlideInAndItsGaugeFollowsTheSensor()
    {
        QWidget window;
        auto *layout = new QVBoxLayout(&window);
        const QList<QWidget *> cards{new Card("a"), new Card("b")};
        auto *gauge = new Gauge;
        for (QWidget *widget : cards + QList<QWidget *>{gauge})
            layout->addWidget(widget);
        auto *sensor = new Sensor;
        sensor->setParent(&window);

#include "readme.inc"
        layout->addWidget(new waggle::SpriteWidget(&engine, ":/bee.aseprite"));

        waggle::TestClock clock(engine);
        window.show();
        const QRect place = cards[1]->geometry();
        QCOMPARE(waggle::fx(cards[1])->opacity(), 0);
        Q_EMIT sensor->reading(70);
        clock.advance(200ms);
        QVERIFY(waggle::fx(cards[1])->offsetY() != 0 && cards[1]->geometry() == place);
        QVERIFY(clock.settle());
        QCOMPARE(gauge->value(), 70);
        QCOMPARE(cards[1]->graphicsEffect(), nullptr);
        QVERIFY(window.findChild<waggle::SpriteWidget *>()->sprite()->frame() > 0);
    }

    void fxFadesMovesAndScalesWhatIsDrawn()
    {
        const std::unique_ptr<QWidget> window(filled(Qt::black));
        window->resize(100, 100);
        QWidget *card = filled(Qt::white, window.get());
        card->setGeometry(40, 40, 20, 20);
        window->show();

        waggle::fx(card)->setOffsetX(30);
        QCOMPARE(colorAt(*window, 50, 50), Qt::black);
        QCOMPARE(colorAt(*window, 85, 50), Qt::white);
        waggle::fx(card)->setScale(2);
        QCOMPARE(colorAt(*window, 65, 35), Qt::white);
        waggle::fx(card)->setOpacity(0.5);
        COMPARE_NEAR(colorAt(*window, 85, 50).red(), 128, 2);

        QWidget *inner = filled(Qt::red, card);
        inner->setGeometry(0, 0, 20, 20);
        inner->show();
        waggle::fx(inner)->setOpacity(0.5);
        COMPARE_NEAR(colorAt(*window, 85, 50).green(), 64, 2);
    }

    void fxTurnsWhatIsDrawnClockwiseAboutItsCentre()
    {
        const std::unique_ptr<QWidget> window(filled(Qt::black));
        window->resize(100, 100);
        QWidget *bar = filled(Qt::white, window.get());
        bar->setGeometry(20, 45, 60, 10);
        filled(Qt::red, bar)->setGeometry(50, 0, 10, 10);
        window->show();

        waggle::Engine engine(waggle::Engine::Driver::Manual);
        engine.to(waggle::fx(bar), {{"rotation", 360}}, {.duration = 1s, .ease = "linear"});
        engine.step(250ms);
        QCOMPARE(colorAt(*window, 50, 75), Qt::red);
        QCOMPARE(colorAt(*window, 50, 25), Qt::white);
        QCOMPARE(colorAt(*window, 25, 50), Qt::black);
        waggle::fx(bar)->setOffsetX(20);
        QCOMPARE(colorAt(*window, 70, 75), Qt::red);
        waggle::fx(bar)->setOffsetX(0);
        QVERIFY(engine.settle());
        QCOMPARE(bar->graphicsEffect(), nullptr);
    }

    void fxLeavesNoStalePixels_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("left");
        QTest::addColumn<bool>("turned");
        for (const char *change :
             {"child recoloured", "child moved", "child deleted", "shrunk", "moved", "hidden", "reparented",
              "deleted", "parent deleted", "turned on", "put back"}) {
            QTest::newRow(change) << change << 60 << false;
            QTest::addRow("%s, turned", change) << change << 60 << true;
        }
        QTest::newRow("child recoloured, outside the parent") << "child recoloured" << -20 << false;
        QTest::newRow("child recoloured, turned into the parent") << "child recoloured" << -20 << true;
    }

    void fxLeavesNoStalePixels()
    {
        QFETCH(QString, change);
        QFETCH(int, left);
        QFETCH(bool, turned);
        const std::unique_ptr<QWidget> window(filled(Qt::black));
        window->resize(200, 200);
        QWidget *panel = filled(Qt::blue, window.get());
        panel->resize(200, 200);
        QWidget *card = filled(Qt::white, panel);
        card->setGeometry(left, 60, 60, 60);
        QWidget *badge = filled(Qt::red, card);
        badge->setGeometry(2, 2, 10, 10);
        const auto displace = [card](double offset, double scale, double rotation) {
            waggle::fx(card)->setOffsetX(offset);
            waggle::fx(card)->setScale(scale);
            waggle::fx(card)->setRotation(rotation);
        };
        if (turned)
            displace(0, 1, 130);
        else
            displace(40, 1.5, 0);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
        const auto onScreen = [&] {
            for (int turn = 0; turn < 4; ++turn)
                QCoreApplication::processEvents();
            return window->screen()->grabWindow(window->winId()).toImage();
        };
        const QImage before = onScreen();

        const QMap<QString, std::function<void()>> changes{
            {"child recoloured", [&] { badge->setPalette(QPalette(Qt::green, Qt::green)); }},
            {"child moved", [&] { badge->move(20, 20); }},
            {"child deleted", [&] { delete badge; }},
            {"shrunk", [&] { card->resize(20, 20); }},
            {"moved", [&] { card->move(10, 110); }},
            {"hidden", [&] { card->hide(); }},
            {"reparented", [&] { card->setParent(window.get()); }},
            {"turned on", [&] { waggle::fx(card)->setRotation(10); }},
            {"put back", [&] { displace(0, 1, 0); }},
            {"deleted", [&] { delete card; }},
            {"parent deleted", [&] { delete panel; }}};
        changes[change]();
        const QImage after = onScreen();
        QVERIFY(after != before);
        window->repaint();
        QCOMPARE(after, onScreen());
    }

    void fxLeavesTheUsersOwnEffectAlone()
    {
        QWidget window;
        QWidget *card = filled(Qt::white, &window);
        auto *shadow = new QGraphicsDropShadowEffect;
        card->setGraphicsEffect(shadow);
        expectWarning("has a graphics effect");
        for (const double opacity : {0.2, 0.6, 1.0})
            waggle::fx(card)->setOpacity(opacity);
        QCOMPARE(card->graphicsEffect(), shadow);
    }

    void fadingAWidgetItselfPointsToFx()
    {
        waggle::Engine engine(waggle::Engine::Driver::Manual);
        QWidget widget;
        expectWarning(R"(unknown property "opacity"; waggle::fx\(widget\) has it)");
        engine.to(&widget, {{"opacity", 0}});
        QVERIFY(engine.settle());
    }

    void aWidgetsReadOnlyGeometryCanBeTweened()
    {
        waggle::Engine engine(waggle::Engine::Driver::Manual);
        QWidget window;
        QWidget child(&window);
        child.setGeometry(0, 0, 10, 10);
        engine.to(&child, {{"x", 100}, {"height", 30}}, {.duration = 1s, .ease = "linear"});
        engine.step(500ms);
        QCOMPARE(child.geometry(), QRect(50, 0, 10, 20));
    }

    void aSpriteWidgetGrowsByWholeMultiplesAndReportsAMissingFile()
    {
        waggle::Engine engine(waggle::Engine::Driver::Manual);
        waggle::SpriteWidget widget(&engine, *waggle::SpriteSheet::fromGrid(pictureOf("ab"), {2, 1}));
        widget.resize(5, 2);
        QCOMPARE(lettersOf(widget.grab().toImage()), "aabb?/aabb?");

        expectWarning(R"(tst_widgets.cpp:\d+: :/nothing.aseprite: )");
        QVERIFY(!waggle::SpriteWidget(&engine, ":/nothing.aseprite").errorString().isEmpty());
    }

    void aWorldWidgetShowsWhatItsCameraSees()
    {
        waggle::Engine engine(waggle::Engine::Driver::Manual);
        waggle::WorldWidget view(&engine);
        view.resize(400, 300);
        view.show();
        waggle::Node2D *hero = engine.createNode(
            {.x = 999, .y = 499.5, .sheet = *waggle::SpriteSheet::fromGrid(pictureOf("ab"), {2, 1})});
        engine.setCamera(&engine.createCamera()->follow(hero, 0));
        engine.camera()->setZoom(2);
        engine.step(10ms);
        QCOMPARE(view.mapToWorld({300, 76}), QPointF(1050, 463));
        QCOMPARE(lettersOf(view.grab({198, 149, 4, 2}).toImage()), "aabb/aabb");
    }

    void aKeyInAnyWindowShowsAndHidesTheInspector()
    {
        waggle::Engine engine(waggle::Engine::Driver::Manual);
        waggle::attachInspector(engine, Qt::Key_F12);
        QWidget window;
        window.show();
        const auto visibleWindows = [] {
            const QWindowList all = QGuiApplication::topLevelWindows();
            return std::count_if(all.begin(), all.end(), std::mem_fn(&QWindow::isVisible));
        };
        for (const int expected : {2, 1, 2}) {
            QTest::keyClick(window.windowHandle(), Qt::Key_F12);
            QCOMPARE(visibleWindows(), expected);
        }
    }

    void anInspectorThatOpensFirstDoesNotKeepTheProgramFromQuitting()
    {
        waggle::Engine engine(waggle::Engine::Driver::Manual);
        waggle::attachInspector(engine, {});
        const QWindow *inspector = QGuiApplication::topLevelWindows().constFirst();
        QWidget window;
        window.show();
        window.activateWindow();
        QTRY_COMPARE(inspector->transientParent(), window.windowHandle());
    }

    void aFadeThatBeginsBeforeAWidgetHasAParentGoesWithIt()
    {
        const std::unique_ptr<QWidget> window(filled(Qt::black));
        window->resize(100, 100);
        QWidget *card = filled(Qt::white);
        card->setWindowOpacity(0.6);
        waggle::fx(card)->setOffsetX(1);
        QCOMPARE(card->windowOpacity(), 0.6);
        waggle::fx(card)->setOpacity(0);
        card->setParent(window.get());
        card->setGeometry(40, 40, 20, 20);
        window->show();
        QCOMPARE(colorAt(*window, 50, 50), Qt::black);
        waggle::fx(card)->setOpacity(1);
        card->setParent(nullptr);
        QCOMPARE(card->windowOpacity(), 1);
        delete card;
    }

    void theDashboardComesInAndFollowsItsSensor()
    {
        waggle::Engine engine;
        waggle::TestClock clock(engine);
        Dashboard dashboard(engine);
        dashboard.show();
        const auto *gauge = dashboard.findChild<Gauge *>();
        const QColor calm = gauge->color();
        clock.advance(2s);
        QVERIFY(gauge->value() > 70 && gauge->color() != calm);
        QVERIFY(dashboard.findChild<Card *>()->figure() > 1000);
        QCOMPARE(dashboard.findChild<waggle::SpriteWidget *>()->animator()->current(), "run");
        QVERIFY(!dashboard.grab().isNull());
    }
};

WAGGLE_SUITE(WidgetsTest)
#include "tst_widgets.moc"
