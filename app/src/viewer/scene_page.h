#pragma once

#include "viewer/page.h"

namespace waggle::app {

/// Runs a QML scene.
class ScenePage : public Page
{
    Q_OBJECT

public:
    explicit ScenePage(const Scene &scene);

    /// A scene has no view to keep, so each gets a page of its own.
    bool present(const Document &) override { return false; }
    const Scene *scene() const override { return &m_scene; }

private:
    Scene m_scene;
};

} // namespace waggle::app
