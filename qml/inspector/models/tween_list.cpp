#include "models/tween_list.h"

#include "models/words.h"

namespace waggle::inspector {

TweenList::TweenList(Scope &scope, QObject *parent)
    : Pane(scope, parent),
      m_rows(this, {{"kind", words::kind},
                    {"target", words::targets},
                    {"keys", words::keys},
                    {"status", words::state},
                    {"phase", &InspectedMotion::phase},
                    {"place", [](const InspectedMotion &motion) { return words::place(motion.where()); }}}),
      m_sheet(scope, this)
{}

void TweenList::setFilter(const QString &filter)
{
    m_filter = filter;
    m_filterResults.clear();
    publish();
}

void TweenList::select(int row)
{
    if (const InspectedMotion *motion = m_rows.at(row))
        m_sheet.show(*motion);
    publish();
}

void TweenList::look()
{
    std::vector<InspectedMotion> motions = engine() ? inspected().motions() : std::vector<InspectedMotion>();
    m_total = int(motions.size());
    applyFilter(motions);
    m_rows.publish(std::move(motions));
    m_sheet.publish();
    m_selectedRow = m_rows.rowOf(m_sheet.motion().id());
}

void TweenList::applyFilter(std::vector<InspectedMotion> &motions)
{
    const QStringList wanted = m_filter.split(' ', Qt::SkipEmptyParts);
    if (wanted.isEmpty())
        return;
    const auto passes = [&wanted](const InspectedMotion &motion) {
        const QString text = QStringList{words::kind(motion), words::targets(motion), words::keys(motion),
                                         words::place(motion.where())}
                                 .join(' ');
        return std::all_of(wanted.begin(), wanted.end(),
                           [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_filterResults.removeIf(
        [this](const auto &entry) { return !engine() || !entry.value().motion.isListed(); });
    std::erase_if(motions, [&](const InspectedMotion &motion) {
        auto result = m_filterResults.find(motion.id());
        if (result == m_filterResults.end())
            result = m_filterResults.insert(motion.id(), {motion, passes(motion)});
        return !result->passes;
    });
}

} // namespace waggle::inspector
