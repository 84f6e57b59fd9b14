#include "support/scratch.h"
#include "support/suite.h"

#include <QProcess>

/// Runs where OpenGL is emulated.
class ProgramTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void itTakesTheSoftwareSceneGraphUnlessAnotherIsNamed_data()
    {
        QTest::addColumn<QString>("named");
        QTest::addColumn<QByteArray>("answer");
        QTest::newRow("none") << "" << QByteArray("software: true");
        QTest::newRow("OpenGL") << "opengl" << QByteArray("software: false");
    }

    void itTakesTheSoftwareSceneGraphUnlessAnotherIsNamed()
    {
        QFETCH(QString, named);
        QFETCH(QByteArray, answer);
        const Scratch scratch;
        const QString scene = scratch.write("scene.qml", R"(import QtQuick
            Item {
                readonly property int api: GraphicsInfo.api
                Timer {
                    interval: 1; running: parent.api !== GraphicsInfo.Unknown
                    onTriggered: console.warn("software:", parent.api === GraphicsInfo.Software, "end")
                }
            })");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QSG_RHI_BACKEND", named);
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        environment.insert("XDG_CONFIG_HOME", scratch.path("settings"));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(WAGGLE_PROGRAM, {scene});
        QByteArray output;
        while (!output.contains(" end") && program.waitForReadyRead())
            output += program.readAll();
        program.kill();
        program.waitForFinished();
        QVERIFY2(output.contains(answer), output);
    }
};

WAGGLE_SUITE(ProgramTest)
#include "tst_program.moc"
