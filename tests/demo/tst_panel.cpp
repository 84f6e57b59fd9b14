#include "stage.h"

#include <waggle/qml.h>

#include <QQmlComponent>

using namespace waggle;
using namespace std::chrono_literals;

namespace {

constexpr Seconds panelFrame(1.0 / 60);

/// The Panel page, at rest, with a finger on it.
struct Panel : Stage<Player> {
    Panel() : Stage("examples/panel/Panel.qml")
    {
        engine().setTiming(Timing::Exact);
        rest();
    }

    /// Views and layouts do their work when a frame is drawn.
    void draw() { window.grabWindow(); }
    void rest()
    {
        draw();
        QVERIFY(player.clock.settle());
        draw();
        QVERIFY(player.clock.settle());
    }

    /// From the top.
    QList<QQuickItem *> rows() const
    {
        QList<QQuickItem *> all = player.items("row");
        std::ranges::sort(all, {}, &QQuickItem::y);
        return all;
    }
    QString names() const
    {
        QStringList all;
        for (const QQuickItem *row : rows())
            all.append(row->property("name").toString());
        return all.join(' ');
    }
    static QQuickItem *partOf(const QQuickItem *item, const QString &name)
    {
        const QList<QQuickItem *> all = Player::itemsIn(*item);
        return *std::ranges::find(all, name, &QObject::objectName);
    }
    static QRectF placeOf(const QQuickItem *item) { return item->mapRectToScene(item->boundingRect()); }

    void tap(const QQuickItem *item)
    {
        player.click(item);
        draw();
    }
    void tap(const QString &name) { tap(player.item(name)); }
    void tapAndRest(const QQuickItem *item)
    {
        tap(item);
        rest();
    }

    /// Presses, and moves in ten steps that the events say are 10 ms apart.
    void drag(const QQuickItem *item, QPoint by)
    {
        const QPoint start = placeOf(item).center().toPoint();
        QTest::mousePress(&window, Qt::LeftButton, {}, start);
        for (int step = 1; step <= 10; ++step)
            QTest::mouseMove(&window, finger = start + by * step / 10, 10);
        draw();
    }
    void letGo()
    {
        QTest::mouseRelease(&window, Qt::LeftButton, {}, finger);
        draw();
    }

    /// The place, opacity and colour of everything on show.
    QList<double> pose() const
    {
        QList<double> numbers;
        for (const QQuickItem *item : Player::itemsIn(*window.contentItem())) {
            if (!item->isVisible())
                continue;
            const QRectF place = placeOf(item);
            numbers << place.x() << place.y() << place.width() << place.height() << item->opacity() * 100
                    << item->property("color").value<QColor>().redF() * 100;
        }
        return numbers;
    }

    QPoint finger;
};

double distanceBetween(const QList<double> &a, const QList<double> &b)
{
    double most = a.size() == b.size() ? 0 : qInf();
    for (qsizetype i = 0; i < std::min(a.size(), b.size()); ++i)
        most = std::max(most, std::abs(a[i] - b[i]));
    return most;
}

/// Qt keeps an item's transform in floats.
bool isNear(const QRectF &a, const QRectF &b)
{
    return distanceBetween({a.x(), a.y(), a.width(), a.height()}, {b.x(), b.y(), b.width(), b.height()})
           < 1e-3;
}

/// An inspector on the Panel's engine, in a window of its own.
struct PanelInspector {
    explicit PanelInspector(const Panel &panel)
    {
        QQmlComponent component(&panel.scene.qml());
        component.setData("import Waggle; Inspector { width: 440; height: 300 }", {});
        inspector.reset(qobject_cast<QQuickItem *>(component.create()));
        inspector->setParentItem(window.contentItem());
        window.resize(inspector->size().toSize());
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        window.grabWindow();
    }

    void press(const QString &label)
    {
        const QList<QQuickItem *> all = Player::itemsIn(*inspector);
        const auto button = std::ranges::find(
            all, label, [](const QQuickItem *item) { return item->property("text").toString(); });
        QVERIFY(button != all.end());
        QTest::mouseClick(&window, Qt::LeftButton, {}, Panel::placeOf(*button).center().toPoint());
    }

    QQuickWindow window;
    std::unique_ptr<QQuickItem> inspector;
};

/// Leaves the Panel at the start of a motion.
using PanelEffect = void (*)(Panel &);

void askToRemove(Panel &panel)
{
    panel.tap(Panel::partOf(panel.rows()[1], "remove"));
}

void openAHive(Panel &panel)
{
    panel.tap(panel.rows()[2]);
}

} // namespace

Q_DECLARE_METATYPE(PanelEffect)

class PanelTest : public Suite
{
    Q_OBJECT

    void setUp() override
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0 || WAGGLE_HAS_LOTTIE == 0)
            QSKIP("The Panel needs Lottie, and the plugin for transitions");
    }

private Q_SLOTS:
    void everyEffectObeysTheInspector_data()
    {
        QTest::addColumn<PanelEffect>("begin");
        const auto row = [](const char *name, PanelEffect begin) { QTest::newRow(name) << begin; };
        row("add", [](Panel &panel) { panel.tap("add"); });
        row("sort", [](Panel &panel) { panel.tap("sort"); });
        row("drop a row", [](Panel &panel) {
            panel.drag(Panel::partOf(panel.rows()[0], "grip"), {0, 130});
            panel.letGo();
        });
        row("open the popup", askToRemove);
        row("remove, and close the popup", [](Panel &panel) {
            askToRemove(panel);
            panel.rest();
            panel.tap("confirm");
        });
        row("slide a page in", [](Panel &panel) { panel.tap("settings"); });
        row("slide it out, and flip a switch", [](Panel &panel) {
            panel.tapAndRest(panel.player.item("settings"));
            panel.tap("pounds");
            panel.tap("back");
        });
        row("open a hive", openAHive);
        row("bring in its figures and charts", [](Panel &panel) {
            openAHive(panel);
            panel.player.clock.advance(450ms);
        });
        row("close a hive", [](Panel &panel) {
            panel.tapAndRest(panel.rows()[2]);
            panel.tap("back");
        });
        row("fling the charts", [](Panel &panel) {
            panel.tapAndRest(panel.rows()[2]);
            panel.drag(panel.player.item("carousel"), {-200, 0});
            panel.letGo();
        });
        row("fling the list under the header", [](Panel &panel) {
            panel.drag(panel.rows()[3], {0, -40});
            panel.letGo();
        });
    }
    void everyEffectObeysTheInspector()
    {
        QFETCH(PanelEffect, begin);
        constexpr int frames = 6;
        constexpr double slack = 0.01;
        QList<double> expected;
        {
            Panel panel;
            begin(panel);
            const QList<double> start = panel.pose();
            panel.player.clock.advance(frames * panelFrame);
            panel.draw();
            expected = panel.pose();
            panel.rest();
            QVERIFY(distanceBetween(expected, start) > 5);
            QVERIFY(distanceBetween(expected, panel.pose()) > 5);
        }

        // The clock steps Qt's own animations too, so one of those would move in the pause.
        Panel panel;
        begin(panel);
        PanelInspector inspector(panel);
        inspector.press("Pause");
        const QList<double> start = panel.pose();
        panel.player.clock.advance(1s);
        panel.draw();
        QCOMPARE(distanceBetween(panel.pose(), start), 0);

        for (int frame = 0; frame < frames / 2; ++frame) {
            inspector.press("Step");
            panel.player.clock.step(panelFrame);
        }
        inspector.press("0.1×");
        inspector.press("Resume");
        panel.player.clock.advance(10 * frames / 2 * panelFrame);
        panel.draw();
        COMPARE_NEAR(distanceBetween(panel.pose(), expected), 0, slack);
    }

    void hivesAreAddedRemovedAndReordered()
    {
        Panel panel;
        panel.tap("add");
        panel.player.clock.advance(50ms);
        panel.tap("add"); // It displaces one that is still being added.
        panel.rest();
        QVERIFY(panel.names().startsWith("Bramble Willow Clover Heather Linden"));

        askToRemove(panel);
        panel.rest();
        panel.tapAndRest(panel.player.item("keep"));
        QCOMPARE(panel.rows().size(), 10);
        askToRemove(panel);
        panel.rest();
        panel.tap("confirm");
        panel.tap("confirm");
        panel.rest();
        QVERIFY(panel.names().startsWith("Bramble Clover Heather Linden"));

        const QQuickItem *card = Panel::partOf(panel.rows()[0], "card");
        const double top = Panel::placeOf(card).center().y();
        panel.drag(Panel::partOf(card, "grip"), {0, 160});
        panel.rest();
        COMPARE_NEAR(Panel::placeOf(card).center().y(), top + 160, 1);
        panel.letGo();
        panel.rest();
        QVERIFY(panel.names().startsWith("Clover Heather Bramble Linden"));
        QCOMPARE(Panel::placeOf(card).center().y(), top + 2 * 76);

        panel.tapAndRest(panel.player.item("sort"));
        double honey = qInf();
        double y = 0;
        for (const QQuickItem *row : panel.rows()) {
            QVERIFY(row->property("honey").toDouble()
                    < std::exchange(honey, row->property("honey").toDouble()));
            QCOMPARE(row->y(), std::exchange(y, y + 76));
            QCOMPARE(row->opacity() * row->scale(), 1);
        }
    }

    void aBadgeFliesToItsPageAndBack()
    {
        Panel panel;
        const QQuickItem *small = Panel::partOf(panel.rows()[2], "badge");
        const QRectF inRow = Panel::placeOf(small);
        openAHive(panel);
        const QQuickItem *large = Panel::partOf(panel.player.item("hivePage"), "badge");
        QVERIFY(isNear(Panel::placeOf(large), inRow));
        QCOMPARE(large->opacity(), 1);
        QCOMPARE(small->opacity(), 0);
        panel.rest();
        const QRectF onPage = Panel::placeOf(large);
        QCOMPARE(onPage.width(), 144);

        panel.tap("back");
        QVERIFY(isNear(Panel::placeOf(small), onPage));
        QCOMPARE(small->opacity(), 1);
        panel.rest();
        QCOMPARE(Panel::placeOf(small), inRow);
        QVERIFY(!panel.player.item("hivePage"));
    }

    void aFlingGoesOnToTheNextChartAndASlowDragFallsBack()
    {
        Panel panel;
        panel.tapAndRest(panel.rows()[0]);
        const QQuickItem *carousel = panel.player.item("carousel");
        panel.drag(carousel, {-120, 0});
        panel.player.clock.advance(200ms);
        QVERIFY(carousel->property("position").toDouble() > 80);
        panel.letGo();
        panel.rest();
        QCOMPARE(carousel->property("position"), 0);

        panel.drag(carousel, {-120, 0});
        panel.letGo();
        panel.rest();
        QCOMPARE(carousel->property("position"), carousel->property("pitch"));
    }

    void theHeaderFollowsTheFingerEvenInAPause()
    {
        Panel panel;
        const QQuickItem *header = panel.player.item("header");
        panel.engine().setPaused(true);
        panel.drag(panel.rows()[3], {0, -60});
        QVERIFY(header->height() < 120);
        COMPARE_NEAR(header->height(), Panel::placeOf(panel.rows()[0]).top(), 1e-9);
        panel.letGo();
        panel.engine().setPaused(false);
        panel.rest();
        QCOMPARE(header->height(), 68);
        panel.tapAndRest(panel.player.item("add"));
        QCOMPARE(header->height(), 148);
    }

    void itsSettingForReducedMotionEndsEveryMoveInAFrame()
    {
        Panel panel;
        panel.tapAndRest(panel.player.item("settings"));
        panel.tap("reduceMotion");
        panel.tap("back");
        panel.player.clock.step(panelFrame);
        QVERIFY(!panel.player.item("settingsPage"));
        QVERIFY(panel.engine().stillRunning().isEmpty());
    }
};

WAGGLE_SUITE(PanelTest)
#include "tst_panel.moc"
