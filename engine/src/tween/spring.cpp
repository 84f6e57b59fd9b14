#include <waggle/tween/spring.h>

#include "tween/spring_motion.h"

namespace waggle {
namespace {

detail::SpringMotion &springOf(const Spring &spring)
{
    return static_cast<detail::SpringMotion &>(*detail::dataOf<Tween>(spring));
}

} // namespace

Spring::Spring() : Tween(new detail::SpringMotion({}, {}, {}, {})) {}

const Spring &Spring::to(const Properties &goals) const
{
    springOf(*this).retarget(goals);
    return *this;
}

const Spring &Spring::to(const Quantity &goal) const
{
    if (const std::optional<Key> key = springOf(*this).firstKey())
        springOf(*this).retarget({{*key, goal}});
    return *this;
}

double Spring::velocity() const
{
    return springOf(*this).speed(nullptr);
}

double Spring::velocity(const Key &key) const
{
    return springOf(*this).speed(detail::dataOf(key));
}

} // namespace waggle
