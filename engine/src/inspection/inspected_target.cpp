#include "inspection/inspected_target.h"

#include "property/function_target.h"
#include "scene/node_data.h"

namespace waggle::detail::inspection {

InspectedTarget::InspectedTarget(Target *target) : m_target(target) {}

InspectedTarget InspectedTarget::of(QObject *object)
{
    return InspectedTarget(Target::of(object).get());
}

quintptr InspectedTarget::id() const
{
    return quintptr(m_target.get());
}

bool InspectedTarget::isAlive() const
{
    return m_target && m_target->alive();
}

QObject *InspectedTarget::object() const
{
    return m_target ? m_target->object() : nullptr;
}

QString InspectedTarget::describe() const
{
    return m_target->describe();
}

bool InspectedTarget::hasMotions() const
{
    return m_target && m_target->claims;
}

std::optional<std::pair<Quantity, Quantity>> InspectedTarget::functionEnds() const
{
    const auto *function = dynamic_cast<const FunctionTarget *>(m_target.get());
    return function ? std::optional(std::pair(function->from(), function->to())) : std::nullopt;
}

QPolygonF outlineOf(const Node2D &node)
{
    const NodeData &data = NodeData::of(node);
    return (data.toParent() * data.parentToWorld()).toTransform().map(QPolygonF(QRectF({}, data.size())));
}

Location placeOfCreation(const Node2D &node)
{
    return NodeData::of(node).where;
}

QStringList attributeNames(const Node2D &node)
{
    const NodeData &data = NodeData::of(node);
    return data.extras ? data.extras->attrs.keys() : QStringList();
}

} // namespace waggle::detail::inspection
