#include "inspection/inspector_window.h"

#include <atomic>

namespace waggle::detail::inspection {
namespace {

std::atomic<QWindow *(*)(Engine &)> windowFactory = nullptr;

} // namespace

void setWindowFactory(QWindow *(*factory)(Engine &engine))
{
    windowFactory = factory;
}

QWindow *createWindow(Engine &engine)
{
    const auto factory = windowFactory.load();
    return factory ? factory(engine) : nullptr;
}

} // namespace waggle::detail::inspection
