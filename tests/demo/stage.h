#pragma once

#include "player.h"
#include "scene/scene.h"
#include "support/suite.h"

/// Shows one of the program's own scenes in a window, with a player at it.
template <class AnyPlayer>
struct Stage {
    explicit Stage(const QString &file) : scene(load(file)), player(scene.root(), engine())
    {
        window.resize(scene.size());
        root().setParentItem(window.contentItem());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    QQuickItem &root() const { return scene.root(); }
    waggle::Engine &engine() const { return *scene.engines().first(); }

    static waggle::app::Scene load(const QString &file)
    {
        QSet<QString> files;
        const auto scene =
            waggle::app::Scene::load(":/WaggleProgram/" + file, waggle::app::Scene::Clocks::Held, files);
        if (!scene)
            qFatal("%s", qPrintable(scene.error().message()));
        return *scene;
    }

    waggle::app::Scene scene;
    QQuickWindow window;
    AnyPlayer player;
};
