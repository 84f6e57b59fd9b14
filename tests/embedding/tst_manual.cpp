#include "support/manual.h"
#include "support/suite.h"

using namespace std::chrono_literals;

/// The README's C++ example is in tst_widgets.cpp, and `./dev package` builds the manual's whole programs.
class ManualTest : public Suite
{
    Q_OBJECT

    static QStringList pages()
    {
        QStringList all{"README.md", "CHANGELOG.md"};
        for (const QString &page : QDir(WAGGLE_SOURCE_DIR "/docs").entryList({"*.md"}))
            all.append("docs/" + page);
        return all;
    }

    /// The headings of a page, as links name them.
    static QStringList anchorsOf(const QString &page)
    {
        QStringList anchors = capturesOf("(?m)^#+ (.*)", textOf(page).toLower());
        return anchors.replaceInStrings(QRegularExpression("[^\\w -]"), "").replaceInStrings(" ", "-");
    }

private Q_SLOTS:
    void everyWholeSceneRunsWithoutAWarning_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<int>("number");
        const QRegularExpression transitions("Waggle(Animation|Spring)");
        for (const QString &page : pages()) {
            const QStringList scenes = scenesOf(page);
            for (int i = 0; i < scenes.size(); ++i) {
                if (scenes[i].contains("QtTest") || (!WAGGLE_HAS_LOTTIE && scenes[i].contains("Lottie"))
                    || (!WAGGLE_HAS_TRANSITIONS && scenes[i].contains(transitions)))
                    continue;
                QTest::addRow("%s %d", qPrintable(page), i) << page << i;
            }
        }
    }

    void everyWholeSceneRunsWithoutAWarning()
    {
        QFETCH(const QString, page);
        QFETCH(const int, number);
        Example example(page, number);
        example.play(500ms);
        example.click({100, 100});
        example.play(2s);
        QVERIFY(!example.window->grabWindow().isNull());
    }

    void everyLinkLeadsSomewhere()
    {
        QStringList broken;
        for (const QString &page : pages()) {
            for (const QString &link : capturesOf(R"((?<!\[)\]\((?!http)([^) ]+)\))", textOf(page))) {
                const QString file = link.section('#', 0, 0), anchor = link.section('#', 1);
                const QString path = file.isEmpty() ? page : QFileInfo(page).path() + '/' + file;
                if (!QDir(WAGGLE_SOURCE_DIR).exists(path)
                    || (!anchor.isEmpty() && !anchorsOf(path).contains(anchor)))
                    broken.append(page + ": " + link);
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(", ")));
    }

    void theReadmesBeeFliesToAClick()
    {
        Example example("README.md", 0);
        QVERIFY(example.clock.settle());
        QCOMPARE(example.byId("bee").x(), 480);
        const double goal = example.engine().camera()->screenToWorld({100, 100}).x();
        example.click({100, 100});
        example.clock.advance(100ms);
        QCOMPARE(example.byId("bee").animator()->current(), "run");
        QVERIFY(example.byId("bee").sprite()->flipX());
        QVERIFY(example.clock.settle());
        QCOMPARE(example.byId("bee").x(), goal);
    }

    void theFirstScenesBeeFliesToAClickAndStings()
    {
        Example example("docs/getting-started-qml.md", 0);
        example.click({100, 100});
        QVERIFY(example.clock.settle());
        QCOMPARE(example.byId("bee").x() + example.byId("bee").width() / 2, 50);
        QTest::keyClick(example.window, Qt::Key_Space);
        example.clock.advance(50ms);
        QCOMPARE(example.byId("bee").animator()->current(), "attack");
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
        for (const QString &page : pages().filter("docs/"))
            manual += capturesOf("(```[^`]*```|`[^`]+`)", textOf(page)).join(' ');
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
