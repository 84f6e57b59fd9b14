// It uses nothing of Qt's but Core and Gui.

#include <waggle/waggle.h>

using namespace std::chrono_literals;

int main()
{
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    waggle::Node2D *node = engine.createNode();
    engine.to(node, {{"x", 40}}, {.duration = 50ms});
    return engine.settle() && node->x() == 40 ? 0 : 1;
}
