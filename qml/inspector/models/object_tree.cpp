#include "models/object_tree.h"

#include "models/words.h"

namespace waggle::inspector {

using detail::NodeData;

namespace {

/// Goes round a list a stretch at a time, so that a look costs the same however long that is.
template <class List, class Visit>
void visitNextStretch(List &list, int &next, Visit visit)
{
    constexpr int stretch = 250;
    const int first = next < list.size() ? next : 0;
    next = 0;
    list.until([&](const auto &entry) {
        if (next++ >= first)
            visit(entry);
        return next == first + stretch;
    });
}

} // namespace

ObjectTree::ObjectTree(Scope &scope, const EventLog &log, QObject *parent)
    : Pane(scope, parent),
      m_rows(this, {{"name", [](const Entry &entry) { return words::target(entry.target.get()); }},
                    {"depth", &Entry::depth},
                    {"branches", &Entry::branches},
                    {"expanded", [this](const Entry &entry) { return isExpanded(entry.target.get()); }},
                    {"moving", [](const Entry &entry) { return entry.target->claims != nullptr; }}}),
      m_sheet(scope, log, this)
{}

void ObjectTree::select(int row)
{
    if (const Entry *entry = m_rows.at(row))
        m_sheet.show(entry->target);
    publish();
}

void ObjectTree::setExpanded(int row, bool expanded)
{
    if (const Entry *entry = m_rows.at(row); entry && expanded)
        m_expanded.insert(entry->target.get(), entry->target);
    else if (entry)
        m_expanded.remove(entry->target.get());
    publish();
}

void ObjectTree::reveal(Node2D &node)
{
    for (NodeData *above = NodeData::of(node).parent; above; above = above->parent)
        m_expanded.insert(above, above);
    m_sheet.show(&NodeData::of(node));
    publish();
}

void ObjectTree::look()
{
    const auto isGone = [this](const Ref<detail::Target> &target) { return !engine() || !target->alive(); };
    m_expanded.removeIf([&](const auto &entry) { return isGone(entry.value()); });
    std::erase_if(m_others, isGone);

    std::vector<Entry> entries;
    if (engine()) {
        listNodes(entries);
        meetTargets();
    }
    for (const Ref<detail::Target> &target : m_others)
        entries.push_back({target});
    m_rows.publish(std::move(entries));
    m_sheet.publish();
    m_selectedRow = m_rows.rowOf(Rows::Id(m_sheet.target()));
}

/// In drawing order. The stack is explicit because a tree may be deeper than the call stack allows.
void ObjectTree::listNodes(std::vector<Entry> &entries) const
{
    struct Level {
        std::span<const detail::Siblings::Entry> nodes;
        size_t next = 0;
    };
    entries.reserve(m_rows.count());
    for (std::vector<Level> path{{engine()->world->roots.inOrder()}}; !path.empty();) {
        if (path.back().next == path.back().nodes.size()) {
            path.pop_back();
            continue;
        }
        NodeData *node = path.back().nodes[path.back().next++];
        const bool branches = !node->children().empty();
        entries.push_back({node, int(path.size()) - 1, branches});
        if (branches && isExpanded(node))
            path.push_back({node->children()});
    }
}

void ObjectTree::meetTargets()
{
    visitNextStretch(engine()->clock().motions, m_nextMotion, [this](const detail::Motion &motion) {
        for (const detail::Motion::Holding &holding : motion.holdings())
            meet(holding.target);
    });
    visitNextStretch(*engine()->players, m_nextHost, [this](const detail::PlayerHost &host) {
        const detail::ClipPlayerData *clip = static_cast<const detail::PlayerSet &>(host).clip();
        if (clip && clip->isPlaying() && clip->target)
            meet(detail::Target::of(clip->target));
    });
    if (Camera *camera = engine()->q->camera())
        meet(detail::Target::of(camera));
}

void ObjectTree::meet(const Ref<detail::Target> &target)
{
    constexpr size_t mostOthers = 300;
    if (m_others.size() < mostOthers && target->object() && !qobject_cast<Node2D *>(target->object())
        && std::find(m_others.begin(), m_others.end(), target) == m_others.end())
        m_others.push_back(target);
}

} // namespace waggle::inspector
