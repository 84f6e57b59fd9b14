// A C++ program of release 0.1.0. It ends with 0 if all went as it did then.

#include <waggle/import/load.h>
#include <waggle/import/load_clips.h>
#include <waggle/widgets.h>

#include <QApplication>
#include <QProgressBar>

using namespace std::chrono_literals;

namespace {

void expect(const char *what, double found, double wanted)
{
    if (qAbs(found - wanted) > 1e-9)
        qFatal("%s is %g, not %g", what, found, wanted);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    const auto clips = waggle::loadClips(QString("door.clips.json"));
    const auto sheet = waggle::loadSheet(QString("../../resources/bee.aseprite"));
    if (!clips || !sheet)
        qFatal("a file did not load");
    engine.clips().add(*clips);

    waggle::Node2D *door = engine.createNode();
    int bangs = 0;
    door->on("bang", [&] { ++bangs; });
    door->playClip("swing");

    waggle::Node2D *bee = engine.createNode({.x = 40, .y = 80, .sheet = *sheet});
    waggle::Animator *graph = engine.createAnimator(bee->sprite(), bee);
    graph->add("idle").add("run").when("idle", "run", [&] { return bee->x() > 60; }).start();
    bee->setAnimator(graph);
    engine.setCamera(engine.createCamera());
    engine.camera()->follow(bee, 1);
    engine.timeline().to(bee, {{"x", 140}}, {.duration = 400ms, .ease = "linear"}).wait(100ms).start();

    QProgressBar bar;
    bar.setValue(0);
    engine.spring(&bar, &QProgressBar::value, &QProgressBar::setValue).to(80);
    engine.from(waggle::fx(&bar), {{"opacity", 0}}, {.duration = 400ms});

    engine.advance(200ms);
    expect("the door's angle", door->angle(), 0.5);
    expect("the bee's x", bee->x(), 90);
    expect("the bar's opacity", waggle::fx(&bar)->opacity(), 0.75);
    expect("being settled", engine.settle(), true);
    expect("the number of bangs", bangs, 1);
    expect("running", graph->current() == "run", true);
    expect("the middle of the view", engine.camera()->viewBounds().center().x(), 156);
    expect("the bar's value", bar.value(), 80);
}
