#include "property/path_link.h"

namespace waggle::detail {

PathLink::PathLink(PropertyName path, PropertyName leaf) : m_path(std::move(path)), m_leaf(std::move(leaf))
{
    std::list<PathLink *> &leaving = m_path.target->ensureExtras().pathsFrom;
    std::list<PathLink *> &arriving = m_leaf.target->ensureExtras().pathsTo;
    m_inPathTarget = leaving.insert(leaving.end(), this);
    m_inLeafTarget = arriving.insert(arriving.end(), this);
}

void PathLink::detach()
{
    if (!std::exchange(m_attached, false))
        return;
    m_path.target->m_extras->pathsFrom.erase(m_inPathTarget);
    m_leaf.target->m_extras->pathsTo.erase(m_inLeafTarget);
}

Ref<PathLink> PathLink::make(const PropertyName &path, const PropertyName &leaf)
{
    if (path == leaf)
        return {};
    const std::list<PathLink *> &links = path.target->ensureExtras().pathsFrom;
    const auto known =
        std::find_if(links.begin(), links.end(), [&](const PathLink *link) { return link->m_path == path; });
    if (known != links.end() && (*known)->m_leaf == leaf)
        return *known;
    if (known != links.end())
        (*known)->detach();
    return new PathLink(path, leaf);
}

std::vector<PropertyName> PathLink::otherNames(Target &identity, const KeyList *keys)
{
    std::vector<PropertyName> names;
    if (!identity.m_extras)
        return names;
    for (const PathLink *link : identity.m_extras->pathsTo) {
        if (!keys || keys->contains(dataOf(link->m_leaf.key)))
            names.push_back(link->m_path);
    }
    for (const PathLink *link : identity.m_extras->pathsFrom) {
        if (!keys || !keys->contains(dataOf(link->m_path.key)))
            continue;
        names.push_back(link->m_leaf);
        for (const PathLink *other : link->m_leaf.target->m_extras->pathsTo) {
            if (other != link && other->m_leaf == link->m_leaf)
                names.push_back(other->m_path);
        }
    }
    return names;
}

} // namespace waggle::detail
