#pragma once

#include "property/target.h"

namespace waggle::detail {

/// Records that a path of one target, such as a child's `"parent.x"`, leads to a property of another.
/// Overwrite and kill use these links to find the motions that know a property by another name. A link lasts
/// as long as a channel that was resolved from its path.
class PathLink final : public Shared
{
public:
    /// A path has one link, which points to where the path led when it was last resolved.
    static Ref<PathLink> make(const PropertyName &path, const PropertyName &leaf);
    ~PathLink() override { detach(); }

    /// Returns the other names of these properties of a target. Null means all its properties.
    static std::vector<PropertyName> otherNames(Target &identity, const KeyList *keys);

private:
    PathLink(PropertyName path, PropertyName leaf);
    void detach();

    PropertyName m_path, m_leaf;
    std::list<PathLink *>::iterator m_inPathTarget, m_inLeafTarget;
    bool m_attached = true;
};

} // namespace waggle::detail
