#include "program_suite.h"

#include "viewer/canvas_page.h"
#include "viewer/frame_strip.h"
#include "viewer/main_window.h"
#include "viewer/theme.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTreeWidget>

using namespace waggle;
using namespace waggle::app;
using namespace std::chrono_literals;

class ViewerTest : public ProgramSuite
{
    Q_OBJECT

    void setUp() override
    {
        window.reset();
        ProgramSuite::setUp();
        window = std::make_unique<MainWindow>();
        window->show();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }

    /// Opens a file, and takes over the page's clock.
    void open(const QString &path) const
    {
        window->open(path);
        engine().setDriver(Engine::Driver::Manual);
        QCoreApplication::processEvents(); // Lays the page out.
    }

    Engine &engine() const { return window->findChild<CanvasPage *>()->engine(); }
    Canvas &canvas() const { return *window->findChild<Canvas *>(); }
    QTreeWidget &list() const { return *window->findChild<QTreeWidget *>(); }
    QLabel &label(const char *name) const { return *window->findChild<QLabel *>(name); }
    QString error() const
    {
        return label("error").isVisible() ? files->shorten(label("error").text()) : QString();
    }

    QRgb colorAt(QPointF point) const
    {
        const QPointF inWidget =
            QRectF(canvas().rect()).center() + (point - canvas().centre()) * canvas().zoom();
        return canvas().grab().toImage().pixel(inWidget.toPoint());
    }

    /// The letter of the art's pixel in this column of its first row; a question mark where it has none.
    QString shown(int column = 0) const
    {
        QImage pixel(1, 1, QImage::Format_ARGB32);
        pixel.fill(colorAt({column + 0.5, 0.5}));
        return lettersOf(pixel);
    }

    void press(Qt::Key key) const { QTest::keyClick(window->windowHandle(), key); }

    std::unique_ptr<MainWindow> window;

private Q_SLOTS:
    void cleanupTestCase() { window.reset(); }

    void aSheetPlaysTheChosenAnimationAtItsOwnPace()
    {
        open(writeSheet());
        QCOMPARE(shown(), "a");
        press(Qt::Key_Down);
        engine().advance(280ms);
        QCOMPARE(shown(), "b");
        engine().advance(20ms);
        QCOMPARE(shown(), "c");
        QCOMPARE(label("status").text(), "Frame 2 · 1×1 · 100 ms · f2");
        QCOMPARE(window->findChild<FrameStrip *>()->currentIndex().row(), 1);
    }

    void steppingThroughFramesPauses()
    {
        open(writeSheet({}));
        press(Qt::Key_Comma);
        engine().advance(1s);
        QCOMPARE(shown(), "c");
        press(Qt::Key_Space);
        QVERIFY(!engine().isPaused());
    }

    void twoSavesInARowBothReloadAndKeepTheAnimationAndTheView()
    {
        open(writeSheet());
        press(Qt::Key_Down);
        press(Qt::Key_Minus);
        const double zoom = canvas().zoom();

        writeSheet("{'name': 'new', 'from': 1, 'to': 1}, {'name': 'idle', 'from': 1, 'to': 1}, {'name': "
                   "'run', 'from': 2, 'to': 2}");
        QTRY_COMPARE(shown(), "c");
        writeSheet("{'name': 'idle', 'from': 1, 'to': 1}, {'name': 'run', 'from': 0, 'to': 0}");
        QTRY_COMPARE(shown(), "a");
        QCOMPARE(list().currentItem()->text(0), "run");
        QCOMPARE(canvas().zoom(), zoom);
    }

    void savingAFileThatItUsesReloadsIt()
    {
        open(writeSheet());
        files->draw("hero.png", "xyz");
        QTRY_COMPARE(shown(), "x");
    }

    void aBrokenSaveKeepsTheLastGoodPictureUntilItIsMended()
    {
        open(writeSheet());
        writeSheet("{'name': '<b>', 'from': 0, 'to': 9}");
        QTRY_VERIFY(error().startsWith("hero.json: meta.frameTags[0]: the tag \"<b>\""));
        QCOMPARE(label("error").textFormat(), Qt::PlainText);
        QCOMPARE(shown(), "a");

        writeSheet("{'name': 'idle', 'from': 1, 'to': 1}");
        QTRY_COMPARE(shown(), "b");
        QCOMPARE(error(), "");
    }

    void aMissingImageShowsOnceItIsThere()
    {
        const QString path = writeSheet();
        QVERIFY(QFile::remove(files->path("hero.png")));
        window->open(path);
        QVERIFY(error().endsWith("hero.png: no such file"));
        files->draw("hero.png", "xyz");
        QTRY_COMPARE(error(), "");
        QTRY_COMPARE(shown(), "x");
    }

    void itReloadsAfterTheFoldersAreDeletedAndMadeAgain()
    {
        open(files->draw("build/art/hero.png", "a"));
        for (const QString letter : {"b", "c"}) {
            QVERIFY(QDir(files->path("build")).removeRecursively());
            QTRY_VERIFY(error().endsWith("hero.png: no such file"));
            files->draw("build/art/hero.png", letter);
            QTRY_COMPARE(error(), "");
            QCOMPARE(shown(), letter);
        }
    }

    void theStatusBarCountsAFilesWarnings()
    {
        expectWarning("gone.png: no such file");
        open(writeMap("<imagelayer visible='0'><image source='gone.png'/></imagelayer>"));
        QVERIFY(label("summary").text().endsWith(", 1 warning"));
        QVERIFY(label("summary").toolTip().contains("&lt;imagelayer&gt;"));
    }

    void aBadFileLeavesTheOpenOneInPlace()
    {
        open(writeSheet());
        window->open(files->path("gone.tmx"));
        QCOMPARE(error(), "gone.tmx: no such file");
        QCOMPARE(shown(), "a");
        files->draw("hero.png", "xyz");
        QTRY_COMPARE(shown(), "x");
    }

    void aDroppedFileOpens()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeMap())});
        using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        QDragEnterEvent enter(Point(50, 50), Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QDropEvent drop({50, 50}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(window.get(), &enter);
        QCoreApplication::sendEvent(window.get(), &drop);
        QCOMPARE(window->windowTitle(), "level.tmx — Waggle");
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
    }

    void aMapAnimatesOnTheEnginesTime()
    {
        open(writeMap());
        QCOMPARE(shown(0) + shown(1), "ac");
        engine().advance(500ms);
        QCOMPARE(shown(), "b");
        press(Qt::Key_Space);
        engine().advance(500ms);
        QCOMPARE(shown(), "b");
    }

    void aMapKeepsItsViewAndItsHiddenGroupsThroughASave()
    {
        open(writeMap());
        list().topLevelItem(1)->setCheckState(0, Qt::Unchecked);
        press(Qt::Key_Right);
        QCOMPARE(canvas().centre(), QPointF(2.25, 0.5));

        writeMap("<layer name='new' width='3' height='1'><data encoding='csv'>0,0,2</data></layer>");
        QTRY_COMPARE(shown(0) + shown(1) + shown(2), "?cb");
        QCOMPARE(canvas().centre(), QPointF(2.25, 0.5));
    }

    void theWheelZoomsAboutThePointer()
    {
        open(writeMap());
        const QPointF pointer = QRectF(canvas().rect()).center() + QPointF(64, 0);
        QWheelEvent wheel(pointer, pointer, {}, {0, -480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas(), &wheel);
        QCOMPARE(canvas().zoom(), 32);
        QCOMPARE(canvas().centre(), QPointF(0.5, 0.5));
    }

    void aClipMovesTheStandInAndThenPlaysAgain()
    {
        open(writeClips());
        QCOMPARE(colorAt({2, 16}), theme::accent.rgb());
        engine().advance(400ms);
        QCOMPARE(colorAt({102, 10}), theme::accent.rgb());
        QCOMPARE(colorAt({2, 10}), theme::stage.rgb());
        engine().advance(605ms);
        QCOMPARE(colorAt({8, 10}), theme::accent.rgb());
    }

    void tracksThatTheStandInLacksAreSkippedInSilence()
    {
        const QString track = "{'prop': '%1', 'keys': [{'t': 0, 'v': 0}, {'t': 1, 'v': 100}]}";
        open(writeJson("panel.json", "{'waggle': 1, 'clips': {'open': {'duration': 400, 'tracks': ["
                                         + track.arg("border.width") + ',' + track.arg("tint") + ','
                                         + track.arg("x") + "]}}}"));
        engine().advance(1005ms + 400ms);
        QCOMPARE(colorAt({102, 10}), theme::accent.rgb());
    }

    void aFileSavedAsAnotherKindGetsAnotherPage()
    {
        open(writeClips());
        writeJson("moves.json", "{'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'layers': []}");
        QTRY_COMPARE(list().headerItem()->text(0), "Layers");
    }
};

WAGGLE_SUITE(ViewerTest)
#include "tst_viewer.moc"
