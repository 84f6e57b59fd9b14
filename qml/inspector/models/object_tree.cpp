#include "models/object_tree.h"

#include "models/words.h"

namespace waggle::inspector {

ObjectTree::ObjectTree(Scope &scope, const EventLog &log, QObject *parent)
    : Pane(scope, parent),
      m_rows(this, {{"name", [](const Entry &entry) { return words::target(entry.target); }},
                    {"depth", &Entry::depth},
                    {"branches", &Entry::hasChildren},
                    {"expanded", [this](const Entry &entry) { return m_expanded.contains(entry.id()); }},
                    {"moving", [](const Entry &entry) { return entry.target.hasMotions(); }}}),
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
        m_expanded.insert(entry->id(), entry->target);
    else if (entry)
        m_expanded.remove(entry->id());
    publish();
}

void ObjectTree::reveal(Node2D &node)
{
    for (Node2D *above = node.parentNode(); above; above = above->parentNode()) {
        const InspectedTarget target = InspectedTarget::of(above);
        m_expanded.insert(target.id(), target);
    }
    m_sheet.show(InspectedTarget::of(&node));
    publish();
}

void ObjectTree::look()
{
    const auto isGone = [this](const InspectedTarget &target) { return !engine() || !target.isAlive(); };
    m_expanded.removeIf([&](const auto &entry) { return isGone(entry.value()); });
    std::erase_if(m_others, isGone);

    std::vector<Entry> entries;
    if (engine()) {
        entries = inspected().nodes([this](Rows::Id id) { return m_expanded.contains(id); });
        findOtherTargets();
    }
    for (const InspectedTarget &target : m_others)
        entries.push_back({target});
    m_rows.publish(std::move(entries));
    m_sheet.publish();
    m_selectedRow = m_rows.rowOf(m_sheet.target().id());
}

void ObjectTree::findOtherTargets()
{
    for (const InspectedTarget &target : inspected().someAnimatedTargets(m_search))
        addOther(target);
    for (const InspectedTarget &camera : inspected().cameras())
        addOther(camera);
}

void ObjectTree::addOther(const InspectedTarget &target)
{
    constexpr size_t mostOthers = 300;
    if (m_others.size() < mostOthers && target.object() && !qobject_cast<Node2D *>(target.object())
        && std::find(m_others.begin(), m_others.end(), target) == m_others.end())
        m_others.push_back(target);
}

} // namespace waggle::inspector
