#pragma once

#include "viewer/page.h"

namespace waggle::app {

/// Says what can be opened, and how.
class WelcomePage : public Page
{
    Q_OBJECT

public:
    WelcomePage();

    bool present(const Document &) override { return false; }
};

} // namespace waggle::app
