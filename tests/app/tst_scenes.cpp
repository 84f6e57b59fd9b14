#include "program_suite.h"

#include "cli/commands.h"
#include "viewer/demos.h"
#include "viewer/inspector_dock.h"
#include "viewer/main_window.h"
#include "viewer/page.h"

#include <QAction>
#include <QActionGroup>
#include <QLabel>
#include <QProcess>
#include <QQuickItem>
#include <QQuickWidget>
#include <QSettings>

using namespace waggle;
using namespace waggle::app;

class ScenesTest : public ProgramSuite
{
    Q_OBJECT

    QString writeQml(const QString &name, const QString &text) const
    {
        return files->write(name, ("import QtQuick\nimport Waggle\n" + text).toUtf8());
    }

    /// The letters of the picture, or else the message.
    QString rendered(const QString &scene, const QStringList &options = {}) const
    {
        const QString picture = files->path("out.png");
        QString text;
        QTextStream stream(&text);
        const Request request = parseCommandLine(
            QStringList{"waggle", "render", writeQml("scene.qml", scene), "-o", picture} + options);
        return runCommand(request, stream, stream) == ExitCode::Success ? lettersOf(QImage(picture))
                                                                        : files->shorten(text).trimmed();
    }

    static QString nameShownIn(const MainWindow &window)
    {
        return window.findChild<Page *>()->scene()->root().objectName();
    }

    static constexpr auto slidingSprite = R"(WorldView {
        width: 4; height: 1
        Sprite2D {
            source: "hero.json"; animation: "run"
            Tween on x { from: 0; to: 3; duration: 0.3; ease: "linear" }
        }
    })";

private Q_SLOTS:
    void aSceneIsDrawnAtTheMomentAsked()
    {
        writeSheet();
        QCOMPARE(rendered(slidingSprite), "b...");
        QCOMPARE(rendered(slidingSprite, {"--time", "0.2"}), "..b.");
        QCOMPARE(rendered(slidingSprite, {"--time", "0.3"}), "...c");
        // A hundred cycles of 390 ms later. Soft timing would have drifted.
        QCOMPARE(rendered(slidingSprite, {"--time", "39.28"}), "...b");
        QCOMPARE(rendered(slidingSprite, {"--time", "39.3"}), "...c");
    }

    void aWindowItsOwnEngineAndQtsAnimationsAllPlay()
    {
        writeSheet();
        QCOMPARE(rendered(R"(Window {
            width: 4; height: 1; visible: true; color: "transparent"
            Engine { id: own }
            SpriteItem {
                engine: own; source: "hero.json"; animation: "run"
                NumberAnimation on x { from: 0; to: 2; duration: 100 }
            }
        })",
                          {"--time", "0.3"}),
                 "..c.");
    }

    void aWindowKeepsItsColourAndItsHandlersAndIsStretched()
    {
        QCOMPARE(
            rendered(QString("Window { width: 2; height: 1; color: '%1' }").arg(QColor(colorOf('b')).name())),
            "bb");

        MainWindow window;
        window.show();
        window.open(writeQml("scene.qml", R"(import QtQuick.Controls
            ApplicationWindow {
                width: 20; height: 20; visible: true
                Item { objectName: "filler"; anchors.fill: parent }
            })"));
        const QQuickItem *root = &window.findChild<Page *>()->scene()->root();
        QTRY_VERIFY(root->width() > 400);
        QTRY_COMPARE(root->parent()->findChild<QQuickItem *>("filler")->size(), root->size());

        window.open(
            writeQml("other.qml", "Window { id: win; TapHandler { onTapped: win.title = 'tapped' } }"));
        root = &window.findChild<Page *>()->scene()->root();
        QTRY_VERIFY(root->width() > 400);
        QTest::mouseClick(window.findChild<Page *>()->findChild<QQuickWidget *>(), Qt::LeftButton);
        QCOMPARE(root->parent()->property("title"), "tapped");
    }

    void theViewerLeavesAScenesDriverAlone()
    {
        MainWindow window;
        window.open(writeQml("scene.qml", "Item { Component.onCompleted: Waggle.driver = Engine.Manual }"));
        QCOMPARE(window.findChild<Page *>()->scene()->engines().first()->driver(), Engine::Driver::Manual);
    }

    void aBadSceneGivesItsFileLineAndCause()
    {
        writeQml("Part.qml", "Item { widht: 3 }");
        QCOMPARE(rendered("Item { Part {} }"),
                 "waggle: Part.qml: line 3, column 8: Cannot assign to non-existent property \"widht\"");
        QCOMPARE(rendered("QtObject {}"),
                 "waggle: scene.qml: the root of a scene must be an Item, a Window or a Node2D");
        QVERIFY(rendered("Item { required property int lives }").contains("lives was not initialized"));
        QVERIFY(rendered("Item { width: 40000; height: 1 }").contains("the picture would be 40000×1"));
        QVERIFY(rendered("Item {}", {"--time", "1e9"}).contains("at most 3600 seconds"));
        QVERIFY(rendered("Item {}", {"--frame", "1"}).contains("this is a scene"));
    }

    void theProgramDrawsASceneWithNoDisplayAndNoImportPath()
    {
        writeSheet();
        QProcessEnvironment bare;
        bare.insert("LANG", "C.UTF-8");
        bare.insert("XDG_RUNTIME_DIR", files->path({}));
        bare.insert("XDG_CACHE_HOME", files->path("cache"));
        QProcess program;
        program.setProcessEnvironment(bare);
        program.start(WAGGLE_PROGRAM,
                      {"render", writeQml("scene.qml", slidingSprite), "-o", files->path("out.png")});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAllStandardError(), "");
        QCOMPARE(lettersOf(QImage(files->path("out.png"))), "b...");
    }

    void savingAPartReloadsTheSceneAndABrokenSaveKeepsIt()
    {
        writeQml("Part.qml", "Item { objectName: 'first' }");
        MainWindow window;
        window.open(writeQml("scene.qml", "Part {}"));
        window.show();
        const auto *error = window.findChild<QLabel *>("error");
        QCOMPARE(nameShownIn(window), "first");
        QCOMPARE(window.findChild<Page *>()->scene()->engines().first()->driver(), Engine::Driver::Timer);

        writeQml("Part.qml", "Item { objectName: 'second' }");
        QTRY_COMPARE(nameShownIn(window), "second");
        writeQml("Part.qml", "Item {");
        QTRY_VERIFY(error->isVisible());
        QVERIFY(files->shorten(error->text()).startsWith("Part.qml: line 3"));
        QCOMPARE(nameShownIn(window), "second");
        writeQml("Part.qml", "Item { objectName: 'third' }");
        QTRY_COMPARE(nameShownIn(window), "third");
        QVERIFY(!error->isVisible());
    }

    void savingAnImageThatASheetOrAMapUsesReloadsTheScene()
    {
        writeSheet();
        writeMap();
        MainWindow window;
        window.open(writeQml("scene.qml", R"(WorldView {
            TileMap2D { source: "level.tmx" }
            Component.onCompleted: Waggle.loadSheet("hero.json")
        })"));
        for (const char *image : {"hero.png", "tiles.png"}) {
            const QPointer<Page> before = window.findChild<Page *>();
            files->draw(image, "cba");
            QTRY_VERIFY(!before);
        }
    }

    void aSheetIsReadAgainOnceItsImageHasBeenSaved()
    {
        writeSheet();
        const Opening opening = openDocument(writeQml("scene.qml", R"(Item {
            property Sprite2D first: Sprite2D { source: "hero.json" }
            property Sprite2D second: Sprite2D { source: "" }
        })"));
        const QQuickItem &root = std::get<Scene>(*opening.document).root();
        const auto pageOf = [&](const char *name) {
            QObject *item = root.property(name).value<QObject *>();
            return item->property("sprite").value<AnimatedSprite *>()->sheet().pages().first();
        };
        const auto loadSecond = [&] {
            QObject *item = root.property("second").value<QObject *>();
            item->setProperty("source", QUrl());
            item->setProperty("source", QUrl("hero.json"));
        };
        loadSecond();
        QCOMPARE(pageOf("second").cacheKey(), pageOf("first").cacheKey());
        files->draw("hero.png", "cbaa");
        loadSecond();
        QCOMPARE(lettersOf(pageOf("second")), "cbaa");
    }

    void everyDemoOpensByItsShortcutInTheSmallestWindow()
    {
        MainWindow window;
        window.resize(1024, 640);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        for (int index = 0; index < demos().size(); ++index) {
            QTest::keyClick(window.windowHandle(), Qt::Key(Qt::Key_1 + index), Qt::ControlModifier);
            if (!WAGGLE_HAS_TRANSITIONS && demos()[index].path.endsWith("Panel.qml")) {
                QVERIFY(window.findChild<QLabel *>("error")->text().contains("needs a plugin"));
                QVERIFY(window.findChild<QActionGroup *>()->actions().at(index - 1)->isChecked());
                continue;
            }
            QCOMPARE(window.findChild<QLabel *>("status")->text(), demos()[index].help);
            const Page *page = window.findChild<Page *>();
            QTRY_COMPARE(page->scene()->root().size(), page->size());
            QCOMPARE(window.size(), QSize(1024, 640));
            QVERIFY(window.findChild<InspectorDock *>()->isVisible());
        }
    }

    void theGameHasTheKeysFromTheStart()
    {
        MainWindow window;
        window.showDemo(0);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(window.windowHandle(), Qt::Key_Return);
        QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
        QVERIFY(window.findChild<Page *>()->scene()->engines().first()->isPaused());
    }

    void theLayoutIsRemembered()
    {
        QSettings settings(files->path("layout.ini"), QSettings::IniFormat);
        {
            MainWindow window;
            auto *dock = window.findChild<InspectorDock *>();
            window.addDockWidget(Qt::LeftDockWidgetArea, dock);
            dock->toggle()->setChecked(false);
            window.saveLayout(settings);
        }
        MainWindow window;
        window.restoreLayout(settings);
        window.open(writeQml("scene.qml", "Item {}"));
        window.show();
        auto *dock = window.findChild<InspectorDock *>();
        QVERIFY(!dock->isVisible());
        dock->toggle()->trigger();
        QVERIFY(dock->isVisible());
        QCOMPARE(window.dockWidgetArea(dock), Qt::LeftDockWidgetArea);
    }
};

WAGGLE_SUITE(ScenesTest)
#include "tst_scenes.moc"
