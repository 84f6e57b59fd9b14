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
    // A sprite item and a clip player each own a node that is offstage.
    if (!found)
        engine.world->nodes.until([&](const NodeData &node) { return node.offstage && isShown(node.q); });
    return found;
}

} // namespace waggle::detail
