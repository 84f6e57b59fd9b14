#include "busy_page.h"
#include "support/heap.h"
#include "support/suite.h"

#include <waggle/qml.h>
#include <waggle/waggle.h>

#include <QQuickWindow>
#include <QRandomGenerator>

using namespace std::chrono_literals;

/// A QQmlEngine and a window, in which pages come and go.
struct Kiosk {
    explicit Kiosk(quint32 seed) : random(seed)
    {
        engine.setDriver(waggle::Engine::Driver::Manual);
        window.resize(160, 120);
    }

    void open()
    {
        page = pages.open(window.contentItem());
        for (int i = 0; i < 8; ++i)
            BusyPages::stir(page, random.bounded(1, 1 << 30));
    }

    /// Loads a page, plays and draws a little of it, and unloads it in mid-animation.
    void visit()
    {
        open();
        engine.advance(70ms, 30);
        window.grabWindow();
        QVERIFY(engine.tweens().size() > 0);
        delete page;
        // A script's endless tween of a plain object has nothing that could die with the page.
        engine.tweens().clear();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }

    QRandomGenerator random;
    QQmlEngine qml;
    waggle::Engine &engine = waggle::defaultEngine(qml);
    BusyPages pages{qml};
    QQuickWindow window;
    QQuickItem *page = nullptr;
};

class EnduranceTest : public Suite
{
    Q_OBJECT

    static constexpr qint64 slack = 64 << 10;

private Q_SLOTS:
    void aThousandPagesComeAndGoInMidAnimation()
    {
        Kiosk kiosk(1);
        const auto visit = [&](int pages) {
            for (int i = 0; i < pages && !QTest::currentTestFailed(); ++i)
                kiosk.visit();
            QVERIFY(kiosk.engine.settle());
            collectGarbage(kiosk.qml);
        };
        visit(200);
        const auto before = heapInUse();
        visit(800);
        QCOMPARE(kiosk.engine.world().size(), 0);
        VERIFY_HEAP_IS_FLAT(before, slack);
    }

    void ofTwoQmlEnginesOneRunsOnWhileTheOtherComesAndGoes()
    {
        Kiosk steady(2);
        steady.open();
        const int nodes = steady.engine.world().size();
        const auto visit = [&](int engines) {
            for (int i = 0; i < engines && !QTest::currentTestFailed(); ++i) {
                Kiosk passing(i);
                passing.open();
                const qint64 frame = steady.engine.time().frame;
                passing.engine.advance(70ms);
                passing.window.grabWindow();
                QCOMPARE(steady.engine.time().frame, frame);
                steady.engine.advance(70ms);
                steady.window.grabWindow();
            }
            QCoreApplication::processEvents();
            collectGarbage(steady.qml);
        };
        visit(20);

        // Newer versions of Qt keep a little of every QQmlEngine that has compiled a page.
        const auto start = heapInUse();
        for (int i = 0; i < 80; ++i) {
            QQmlEngine qml;
            const BusyPages compiled(qml);
        }
        const auto before = heapInUse();
        visit(80);
        QCOMPARE(steady.engine.world().size(), nodes);
        VERIFY_HEAP_IS_FLAT(before, slack + std::max<qint64>(*before - *start, 0));
    }
};

WAGGLE_SUITE(EnduranceTest)
#include "tst_endurance.moc"
