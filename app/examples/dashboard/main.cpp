// A Widgets dashboard with no QML: staggered cards, a gauge on a spring, colour fades and a mascot.

#include "dashboard.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    waggle::Engine engine;
    waggle::attachInspector(engine, Qt::Key_F12);
    Dashboard dashboard(engine);
    dashboard.show();
    return QApplication::exec();
}
