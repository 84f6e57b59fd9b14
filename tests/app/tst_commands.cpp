#include "program_suite.h"

#include "cli/commands.h"

#include <QJsonDocument>
#include <QProcess>

using namespace waggle::app;

class CommandsTest : public ProgramSuite
{
    Q_OBJECT

    struct Outcome {
        int code = 0;
        QString out;
        QString err;
    };

    Outcome run(const QStringList &arguments) const
    {
        Outcome outcome;
        QTextStream out(&outcome.out);
        QTextStream err(&outcome.err);
        outcome.code = int(runCommand(parseCommandLine(QStringList{"waggle"} + arguments), out, err));
        outcome.err = files->shorten(outcome.err);
        return outcome;
    }

    QByteArray facts(const QString &path) const
    {
        const QJsonDocument json = QJsonDocument::fromJson(run({"info", path, "--json"}).out.toUtf8());
        return json.toJson(QJsonDocument::Compact).replace('"', '\'');
    }

    QString rendered(const QStringList &arguments) const
    {
        const Outcome outcome = run(QStringList{"render", "-o", files->path("out.png")} + arguments);
        return outcome.code == 0 ? lettersOf(QImage(files->path("out.png"))) : outcome.err;
    }

private Q_SLOTS:
    void infoGivesTheFactsOfEachKindAsJson()
    {
        QCOMPARE(facts(writeSheet("{'name': 'run', 'from': 1, 'to': 2, 'repeat': '1'}")),
                 "{'animations':{'run':{'frames':[1,2],'loop':false}},'frames':["
                 "{'durationMs':100,'height':1,'name':'f0','width':1},{'durationMs':290,'height':1,'name':'"
                 "f1','width':1},"
                 "{'durationMs':100,'height':1,'name':'f2','width':1}],'kind':'sheet'}");
        QCOMPARE(facts(writeMap()),
                 "{'height':1,'kind':'map','layers':[{'name':'level','objects':0,'tiles':0,'type':'group'},"
                 "{'name':'ground','objects':0,'tiles':1,'type':'tilelayer'},"
                 "{'name':'things','objects':1,'tiles':0,'type':'objectgroup'}],'tileHeight':1,'tileWidth':1,"
                 "'width':3}");
        QCOMPARE(facts(writeClips()),
                 "{'clips':[{'durationMs':400,'events':0,'loop':'once','name':'slide','tracks':1},"
                 "{'durationMs':200,'events':1,'loop':'loop','name':'blink','tracks':1}],'kind':'clips'}");
    }

    void infoIndentsLayersForPeople()
    {
        QCOMPARE(run({"info", writeMap("<imagelayer name='sky' visible='0'/>")}).out,
                 "Orthogonal map: 3×1 tiles of 1×1 pixels, 4 layers, 1 object\n"
                 "\n"
                 "Layers, from back to front\n"
                 "  level     group\n"
                 "    ground  1 tile\n"
                 "  things    1 object\n"
                 "  sky       image     hidden\n");
    }

    void infoListsWarningsEvenOfAFileThatWasReadBefore()
    {
        const QString map = writeMap("<imagelayer visible='0'><image source='gone.png'/></imagelayer>");
        const QString warning = "level.tmx: line 1, <imagelayer>: gone.png: no such file";
        expectWarning("gone.png: no such file");
        QVERIFY(files->shorten(run({"info", map}).out).endsWith("\nWarnings\n  " + warning + '\n'));
        QVERIFY(files->shorten(facts(map)).contains("'warnings':['" + warning + "']"));
    }

    void controlCharactersInNamesAreEscaped()
    {
        const QString tag = R"({'name': 'a\u001b[31m\n\u009b', 'from': 0, 'to': %1})";
        const QString escaped = R"(a\u001b[31m\u000a\u009b)";
        QVERIFY(run({"info", writeSheet(tag.arg(0))}).out.contains(escaped));
        QVERIFY(run({"info", writeSheet(tag.arg(0)), "--json"}).out.contains(R"(a\u001b[31m\n\u009b)"));
        QVERIFY(run({"info", writeSheet(tag.arg(9))}).err.contains(escaped));
    }

    void aJsonFileIsKnownByWhatItHolds()
    {
        const QString map =
            writeJson("a.json", "{'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'layers': []}");
        QVERIFY(facts(map).contains("'kind':'map'"));
        QVERIFY(run({"info", writeJson("b.json", "{'name': 'package'}")})
                    .err.contains("b.json: not a sheet, a map, a clip file or a Lottie file"));
        QVERIFY(run({"info", writeJson("c.json", "{'bones': []}")})
                    .err.contains("c.json: this is a Spine skeleton"));
    }

    void renderDrawsAFrameOrAMapAtATime()
    {
        QCOMPARE(rendered({writeSheet()}), "a");
        QCOMPARE(rendered({writeSheet(), "--frame", "2"}), "c");
        QCOMPARE(rendered({writeMap()}), "ac.");
        QCOMPARE(rendered({writeMap(), "--time", "0.5", "--no-objects"}), "b..");
    }

    void renderDoesNotReplaceAFileThatItDrawsFrom()
    {
        const QString scene = files->write("scene.qml", "import Waggle; SpriteItem { source: 'hero.json' }");
        for (const auto &[input, image] :
             {std::pair{writeSheet(), "hero.png"}, {writeMap(), "./tiles.png"}, {scene, "hero.png"}}) {
            const Outcome outcome = run({"render", input, "-o", files->path(image)});
            QCOMPARE(outcome.code, 2);
            QVERIFY(outcome.err.contains(".png: the picture is drawn from this file"));
            QCOMPARE(lettersOf(QImage(files->path(image))), "abc");
        }
    }

    void aPictureThatIsTooLargeIsRefused()
    {
        const QString map =
            files->write("a.tmx", "<map width='2000' height='2000' tilewidth='16' tileheight='16'/>");
        QVERIFY(rendered({map}).startsWith("waggle: a.tmx: the picture would be 32000×32000 pixels"));
    }

    void aBadFileExitsWithOneAndOneMessage()
    {
        const Outcome outcome = run({"render", writeSheet("{'name': 7}"), "-o", files->path("out.png")});
        QCOMPARE(outcome.code, 1);
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.err, "waggle: hero.json: meta.frameTags[0].name: expected a string, found 7\n");
        QVERIFY(!QFile::exists(files->path("out.png")));
        QCOMPARE(run({"render", writeSheet(), "-o", files->path("gone/out.png")}).code, 1);
    }

    void aBadCommandLineExitsWithTwo_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("no file") << "info"
                                 << "info takes one file";
        QTest::newRow("unknown command") << "draw SHEET"
                                         << "unknown command \"draw\"";
        QTest::newRow("unknown option") << "info SHEET --xml"
                                        << "Unknown option 'xml'";
        QTest::newRow("another's option") << "info SHEET --frame 1"
                                          << "--frame belongs to another command";
        QTest::newRow("no output") << "render SHEET"
                                   << "render needs -o OUT.png";
        QTest::newRow("not a number") << "render SHEET -o OUT --frame two"
                                      << "not \"two\"";
        QTest::newRow("negative time") << "render SHEET -o OUT --time=-1"
                                       << "not \"-1\"";
        QTest::newRow("no such frame") << "render SHEET -o OUT --frame 3"
                                       << "there is no frame 3; the last is 2";
        QTest::newRow("a map's option") << "render SHEET -o OUT --time 1"
                                        << "and this is a sheet";
    }

    void aBadCommandLineExitsWithTwo()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Outcome outcome = run(line.split(' ')
                                        .replaceInStrings("OUT", files->path("out.png"))
                                        .replaceInStrings("SHEET", writeSheet()));
        QCOMPARE(outcome.code, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
    }

    void theProgramRunsCommandsWithNoDisplay()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(WAGGLE_PROGRAM, {"render", writeMap(), "-o", files->path("été.png")});
        QVERIFY(program.waitForFinished());
        QCOMPARE(lettersOf(QImage(files->path("été.png"))), "ac.");

        program.start(WAGGLE_PROGRAM, {"--version"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAllStandardOutput(), "waggle " WAGGLE_VERSION "\n");
        QCOMPARE(program.exitCode(), 0);
    }
};

WAGGLE_SUITE(CommandsTest)
#include "tst_commands.moc"
