#include "program_suite.h"

#include "cli/commands.h"
#include "viewer/lottie_page.h"
#include "viewer/main_window.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace waggle::app;

class LottieProgramTest : public ProgramSuite
{
    Q_OBJECT

    static QString output(const QStringList &arguments)
    {
        QString text;
        QTextStream out(&text);
        runCommand(parseCommandLine(QStringList("waggle") + arguments), out, out);
        return text;
    }

private Q_SLOTS:
    void infoGivesTheSizeAndTheAnimations()
    {
        const QJsonDocument info =
            QJsonDocument::fromJson(output({"info", ":/switch.json", "--json"}).toUtf8());
        QCOMPARE(info["kind"], "lottie");
        QCOMPARE(info["width"], 52);
        QCOMPARE(info["animations"]["off"], QJsonObject({{"from", 20}, {"to", 40}}));
    }

    void renderDrawsAFrameAtASize()
    {
        const QString path = files->path("on.png");
        QCOMPARE(output({"render", ":/switch.json", "--frame", "19.9", "--size", "104x100", "-o", path}), "");
        const QImage picture(path);
        QCOMPARE(picture.size(), QSize(104, 100));
        QCOMPARE(picture.pixelColor(20, 50), QColor("#ffc533"));
        QCOMPARE(picture.pixelColor(52, 10).alpha(), 0);
    }

    void theViewerHasAPageForIt()
    {
        MainWindow window;
        window.open(":/switch.json");
        QVERIFY(window.findChild<LottiePage *>());
    }
};

WAGGLE_SUITE(LottieProgramTest)
#include "tst_lottie_program.moc"
