#include "pictures.h"
#include "support/manual.h"

namespace {

struct Click {
    int frame;
    QPoint at;
    Qt::MouseButton button = Qt::LeftButton;
};

/// Plays the scene that comes last before the picture `name` in a page.
void record(const QString &name, const QList<Click> &clicks = {}, QString page = {}, int spaceAt = -1)
{
    page = "docs/" + (page.isEmpty() ? name : page) + ".md";
    const QString before = textOf(page).section("](images/" + name + ".gif)", 0, 0);
    Example example(page, int(before.count("```qml\nimport ")) - 1);
    example.play({});
    example.clock.step(loopStep);
    saveLoop(name, 60, [&](int frame) {
        for (const Click &click : clicks) {
            if (click.frame == frame)
                example.click(click.at, click.button);
        }
        if (frame == spaceAt)
            QTest::keyClick(example.window, Qt::Key_Space);
        QImage picture = example.window->grabWindow();
        example.clock.advance(loopStep);
        return picture;
    });
}

} // namespace

void recordExamples()
{
    for (const char *name :
         {"camera", "characters", "clips", "maps", "particles", "sprites", "timelines", "world"})
        record(name);
    record("first-scene", {{5, {520, 180}}}, "getting-started-qml", 40);
    record("layout-motion", {{5, {200, 25}}, {22, {200, 190}}, {40, {200, 25}}});
    record("lottie", {{8, {220, 70}}, {36, {220, 70}}});
    record("recipes", {{4, {200, 280}}, {22, {200, 120}, Qt::RightButton}, {42, {200, 70}}});
    record("state-graphs", {{14, {10, 10}}});
    record("time", {{20, {10, 10}}, {45, {10, 10}}});
    record("transitions", {{5, {340, 100}}, {30, {140, 100}}, {34, {300, 100}}});
    record("tutorial-character", {{22, {10, 10}}});
    record("tutorial-game", {{4, {496, 2}}});
    record("tutorial-port", {{5, {300, 100}}, {40, {300, 100}}});
    record("tweens", {{5, {300, 80}}, {32, {50, 80}}});
}
