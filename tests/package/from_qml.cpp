// It names nothing of Waggle's: linking the library must be enough for the import.

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const QQmlApplicationEngine qml(QUrl(QGuiApplication::arguments().value(1, "qrc:/Main.qml")));
    return qml.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
