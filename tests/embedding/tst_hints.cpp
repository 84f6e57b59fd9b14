#include "support/suite.h"

#include <QQmlComponent>
#include <QQmlEngine>

/// What is allowed, but is most likely a slip, gets one message at info level.
class HintsTest : public Suite
{
    Q_OBJECT

    static QStringList hintsOf(const QByteArray &script)
    {
        static QStringList messages;
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
                messages.append(type == QtInfoMsg ? message : "not a hint: " + message);
            });
        QQmlEngine qml;
        QQmlComponent component(&qml);
        component.setData("import QtQuick; import Waggle; Node2D { id: node; Component.onCompleted: { "
                          "for (let i = 0; i < 2; ++i) { "
                              + script + " } } }",
                          QUrl(QString("qrc:/%1.qml").arg(QTest::currentDataTag())));
        delete component.create();
        qInstallMessageHandler(usual);
        return std::exchange(messages, {})
               + (component.isError() ? QStringList(component.errorString()) : QStringList());
    }

private Q_SLOTS:
    void aLikelySlipGetsOneHint_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("hint");
        const QString seconds = R"(250 means 250 seconds; for milliseconds write "250ms")";
        QTest::newRow("duration") << "Waggle.to(node, { x: 1 }, { duration: 250 })" << seconds;
        QTest::newRow("alone") << "Waggle.to(node, { x: 1 }, 250)" << seconds;
        QTest::newRow("timer") << "Waggle.after(250, () => {})" << seconds;
        QTest::newRow("wait") << "Waggle.timeline().wait(250)" << seconds;
        QTest::newRow("clip") << "Waggle.clips.define('a', { duration: 0.5 })"
                              << "milliseconds";
        QTest::newRow("camera")
            << "Qt.createQmlObject('import QtQuick; import Waggle; Item { WorldView { Camera2D {} } }', node)"
            << "give it to its WorldView as `camera`";
        QTest::newRow("track")
            << "Waggle.clips.define('a', { duration: 50, tracks: [{ prop: 'scalex', keys: [{ t: 0, v: 1 "
               "}] }] }); node.playClip('a')"
            << R"(did you mean "scaleX"?)";
    }
    void aLikelySlipGetsOneHint()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, hint);
        const QStringList hints = hintsOf(script.toUtf8());
        QVERIFY2(hints.size() == 1 && hints[0].contains(hint) && !hints[0].startsWith("not a hint"),
                 qPrintable(hints.join('\n')));
    }

    void whatIsClearlyMeantGetsNone_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("own cameras")
            << "Qt.createQmlObject('import Waggle; WorldView { camera: Camera2D {} }', node)";
        QTest::newRow("short") << "Waggle.to(node, { x: 1 }, 99)";
        QTest::newRow("unit") << "Waggle.to(node, { x: 1 }, '250s')";
        QTest::newRow("fraction") << "Waggle.to(node, { x: 1 }, 120.5)";
        QTest::newRow("attr")
            << "Waggle.clips.define('a', { duration: 50, tracks: [{ prop: 'glow', keys: [{ t: 0, v: 1 }] "
               "}] }); node.playClip('a')";
    }
    void whatIsClearlyMeantGetsNone()
    {
        QFETCH(const QString, script);
        QCOMPARE(hintsOf(script.toUtf8()), QStringList());
    }
};

WAGGLE_SUITE(HintsTest)
#include "tst_hints.moc"
