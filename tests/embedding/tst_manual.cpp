#include "support/suite.h"

#include <waggle/qml.h>
#include <waggle/waggle.h>

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

using namespace std::chrono_literals;

namespace {

QString textOf(const QString &path)
{
    QFile file(QDir(WAGGLE_SOURCE_DIR).filePath(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

/// The first group of each match.
QStringList capturesOf(const QString &pattern, const QString &text)
{
    QStringList all;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        all.append(match.captured(1));
    return all;
}

/// A QML example of a page, on show, as if it had been saved at the top of the checkout.
struct Example {
    Example(const QString &page, int number)
    {
        QQmlComponent component(&qml);
        component.setData(capturesOf("```qml\n([^`]*)", textOf(page)).value(number).toUtf8(),
                          QUrl::fromLocalFile(WAGGLE_SOURCE_DIR "/Example.qml"));
        root.reset(component.create());
        if (!root)
            qFatal("%s", qPrintable(component.errorString()));
        window = qobject_cast<QQuickWindow *>(root.get());
        if (auto *item = qobject_cast<QQuickItem *>(root.get())) {
            window = &frame;
            frame.resize(item->size().toSize());
            item->setParentItem(frame.contentItem());
            frame.show();
        }
        QVERIFY(QTest::qWaitForWindowActive(window));
        QVERIFY(clock.settle());
    }

    waggle::Node2D &bee() const { return *root->findChildren<waggle::Node2D *>().last(); }
    void click(QPoint at, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseClick(window, button, {}, at);
    }
    /// Draws a frame, in which views and layouts do their work, and then lets time pass.
    void play(waggle::Seconds time)
    {
        window->grabWindow();
        clock.advance(time);
    }
    QColor colourAt(QPoint at) const { return window->grabWindow().pixelColor(at); }

    QQmlEngine qml;
    waggle::TestClock clock{waggle::defaultEngine(qml)};
    QQuickWindow frame;
    std::unique_ptr<QObject> root;
    QQuickWindow *window = nullptr;
};

} // namespace

/// The README's C++ example is in tst_widgets.cpp, and `./dev package` builds the manual's whole programs.
class ManualTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void theReadmesBeeFliesToAClick()
    {
        Example example("README.md", 0);
        QCOMPARE(example.bee().x(), 480);
        const double goal = waggle::defaultEngine(example.qml).camera()->screenToWorld({100, 100}).x();
        example.click({100, 100});
        example.clock.advance(100ms);
        QCOMPARE(example.bee().animator()->current(), "run");
        QVERIFY(example.bee().sprite()->flipX());
        QVERIFY(example.clock.settle());
        QCOMPARE(example.bee().x(), goal);
    }

    void theFirstScenesBeeFliesToAClickAndStings()
    {
        Example example("docs/getting-started-qml.md", 0);
        example.click({100, 100});
        QVERIFY(example.clock.settle());
        QCOMPARE(example.bee().x() + example.bee().width() / 2, 50);
        QTest::keyClick(example.window, Qt::Key_Space);
        example.clock.advance(50ms);
        QCOMPARE(example.bee().animator()->current(), "attack");
    }

    void theOrdinaryItemCrossesItsWindowOnAClick()
    {
        Example example("docs/getting-started-qml.md", 1);
        const QQuickItem *box = example.window->contentItem()->childItems().first();
        example.click({50, 100});
        QVERIFY(example.clock.settle());
        QCOMPARE(box->x(), 320);
        QCOMPARE(box->property("color"), QColor("tomato"));
    }

    void theListRecipeAddsMovesAndRemovesRows()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        Example example("docs/recipes.md", 0);
        example.click({200, 280});
        example.play(30ms);
        QCOMPARE(example.colourAt({2, 30}), QColor("gold"));
        example.play(2s);
        QCOMPARE(example.colourAt({2, 30}), QColor("teal"));
        example.click({200, 120}, Qt::RightButton);
        example.play(2s);
        QCOMPARE(example.colourAt({2, 30}), QColor("tomato"));
        example.click({200, 30});
        example.play(2s);
        QCOMPARE(example.colourAt({2, 30}), QColor("teal"));
        QCOMPARE(example.root->property("count"), 2);
    }

    void thePageRecipeSlidesInAndOut()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        Example example("docs/recipes.md", 1);
        for (const char *end : {"teal", "gold"}) {
            example.click({200, 150});
            example.play(100ms);
            QCOMPARE(example.colourAt({20, 150}), QColor("gold"));
            QCOMPARE(example.colourAt({380, 150}), QColor("teal"));
            example.play(2s);
            QCOMPARE(example.colourAt({200, 150}), QColor(end));
        }
    }

    void thePopupRecipeFadesInAndOut()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        Example example("docs/recipes.md", 2);
        for (const int lightness : {127, 255}) {
            example.click({10, 10});
            example.play(75ms);
            COMPARE_NEAR(example.colourAt({10, 10}).red(), 191, 2);
            example.play(2s);
            COMPARE_NEAR(example.colourAt({10, 10}).red(), lightness, 1);
        }
    }

    void theSharedElementRecipeGrowsAndShrinks()
    {
        Example example("docs/recipes.md", 3);
        example.play(0s);
        for (const char *end : {"gold", "white"}) {
            example.click({50, 40});
            example.play(100ms);
            QCOMPARE(example.colourAt({120, 90}), QColor("gold"));
            QCOMPARE(example.colourAt({390, 290}), QColor("white"));
            example.play(2s);
            QCOMPARE(example.colourAt({390, 290}), QColor(end));
        }
    }

    void theFlingRecipeCarriesOnPastTheFinger()
    {
        Example example("docs/recipes.md", 4);
        const auto *knob = example.root->findChild<QQuickItem *>();
        QTest::mousePress(example.window, Qt::LeftButton, {}, {50, 150});
        for (int x = 55; x <= 90; x += 5)
            QTest::mouseMove(example.window, {x, 150}, 10);
        QCOMPARE(knob->x(), 40);
        QTest::mouseRelease(example.window, Qt::LeftButton, {}, {90, 150});
        example.play(10ms);
        COMPARE_NEAR(knob->x(), 45, 1);
        example.play(2s);
        QCOMPARE(knob->x(), 100);
    }

    void theHeaderRecipeFollowsTheScroll()
    {
        const Example example("docs/recipes.md", 5);
        const QList<QQuickItem *> parts = qobject_cast<QQuickItem *>(example.root.get())->childItems();
        QCOMPARE(parts[1]->height(), 120);
        for (const auto &[contentY, height] : {std::pair(-84, 84), {500, 48}, {-120, 120}}) {
            parts[0]->setProperty("contentY", contentY);
            QCOMPARE(parts[1]->height(), height);
        }
    }

    void theReadmesChangeOfOneWordPutsABehaviorOnTheClock()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        QQmlEngine qml;
        waggle::Engine &engine = waggle::defaultEngine(qml);
        engine.setDriver(waggle::Engine::Driver::Manual);
        QQmlComponent component(&qml);
        const QString line = capturesOf("\n\\+(Behavior.*)", textOf("README.md")).value(0);
        component.setData("import QtQuick; import Waggle; Item { " + line.toUtf8() + " }", {});
        const std::unique_ptr<QObject> item(component.create());
        QVERIFY2(item, qPrintable(component.errorString()));
        item->setProperty("x", 100);
        engine.step(125ms);
        QCOMPARE(item->property("x"), 75);
    }

    void everyNameOfTheQmlModuleCanBeLookedUp()
    {
        QString manual;
        for (const QFileInfo &page : QDir(WAGGLE_SOURCE_DIR "/docs").entryInfoList({"*.md"}))
            manual += capturesOf("(```[^`]*```|`[^`]+`)", textOf(page.filePath())).join(' ');
        const QStringList known = capturesOf("(\\w+)", manual);

        const QString types = textOf(WAGGLE_QML_DIR "/Waggle/WaggleQml.qmltypes");
        QStringList names = capturesOf("(?:Property|Method|Signal) {\\s*name: \"(\\w+)(?<!Changed)\"", types)
                            + capturesOf("\"Waggle/(\\w+) ", types);
        QVERIFY(names.contains("hitStop") && names.contains("WorldView"));
        names.removeIf([&](const QString &name) { return known.contains(name); });
        QVERIFY2(names.isEmpty(), qPrintable(names.join(", ")));
    }
};

WAGGLE_SUITE(ManualTest)
#include "tst_manual.moc"
