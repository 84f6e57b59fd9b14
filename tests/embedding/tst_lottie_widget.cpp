#include "support/suite.h"

#include <waggle/widgets.h>

using namespace waggle;
using namespace std::chrono_literals;

class LottieWidgetTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void itPlaysAGraphAtTheSizeOfTheWidget()
    {
        Engine engine(Engine::Driver::Manual);
        LottieWidget widget(&engine, WAGGLE_SOURCE_DIR "/resources/switch.json");
        QCOMPARE(widget.sizeHint(), QSize(52, 30));
        widget.resize(104, 60);
        widget.animator()->add("off", {.loop = Loop::Once}).add("on", {.loop = Loop::Once}).start();
        QCOMPARE(widget.grab().toImage().pixelColor(84, 30), QColor("#454d5d"));
        widget.animator()->set("on");
        QVERIFY(engine.settle());
        QCOMPARE(widget.grab().toImage().pixelColor(20, 30), QColor("#ffc533"));
    }

    void aBadSourceWarnsAndKeepsTheFile()
    {
        Engine engine(Engine::Driver::Manual);
        LottieWidget widget(&engine, WAGGLE_SOURCE_DIR "/resources/loader.json");
        expectWarning("gone.json: no such file");
        widget.setSource("gone.json");
        engine.step(0.6s);
        QCOMPARE(widget.status(), LottieWidget::Error);
        QCOMPARE(widget.progress(), 0.5);
    }
};

WAGGLE_SUITE(LottieWidgetTest)
#include "tst_lottie_widget.moc"
