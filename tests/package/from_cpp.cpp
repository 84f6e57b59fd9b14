#include <waggle/widgets.h>

#include <QApplication>

using namespace std::chrono_literals;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    QWidget card(&window);
    waggle::Engine engine;
    waggle::attachInspector(engine, {});
    engine.to(&card, {{"x", 40}}, {.duration = 50ms}).then([&] {
        QApplication::exit(card.x() == 40 ? 0 : 1);
    });
    return QApplication::exec();
}
