#include "runtime/window_choice.h"

#include "runtime/engine_data.h"

#include <atomic>

namespace waggle::detail {
namespace {

std::atomic<QWindow *(*)(const QObject *)> itemWindowLocator = nullptr;

} // namespace

void setItemWindowLocator(QWindow *(*locator)(const QObject *object))
{
    itemWindowLocator = locator;
}

QWindow *windowOfAnimatedItems(const EngineData &engine)
{
    const auto locator = itemWindowLocator.load();
    if (!locator)
        return nullptr;
    QWindow *found = nullptr;
    const auto isShown = [&](const QObject *object) {
        QWindow *window = object ? locator(object) : nullptr;
        found = window && window->isExposed() ? window : nullptr;
        return found != nullptr;
    };
    engine.clock().motions.until([&](const Motion &motion) {
        if (motion.state() != Motion::State::Running)
            return false;
        const std::vector<Motion::Holding> holdings = motion.holdings();
        return std::any_of(holdings.begin(), holdings.end(), [&](const Motion::Holding &holding) {
            return holding.target && isShown(holding.target->object());
        });
    });
    if (!found)
        engine.players->until([&](const PlayerHost &host) { return isShown(host.object()); });
    return found;
}

} // namespace waggle::detail
