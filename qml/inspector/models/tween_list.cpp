#include "models/tween_list.h"

#include "models/words.h"

namespace waggle::inspector {

TweenList::TweenList(Scope &scope, QObject *parent)
    : Pane(scope, parent),
      m_rows(this, {{"kind", &Runner::kind},
                    {"target", &Runner::target},
                    {"keys", &Runner::keys},
                    {"status", &Runner::state},
                    {"phase", &Runner::phase},
                    {"place", [](const Runner &runner) { return words::place(runner.where()); }}}),
      m_sheet(scope, this)
{}

void TweenList::setFilter(const QString &filter)
{
    m_filter = filter;
    m_judged.clear();
    publish();
}

void TweenList::select(int row)
{
    if (const Runner *runner = m_rows.at(row))
        m_sheet.show(*runner);
    publish();
}

void TweenList::look()
{
    std::vector<Runner> runners;
    if (engine()) {
        runners.reserve(engine()->clock().motions.size());
        engine()->clock().motions.until([&](detail::Motion &motion) {
            runners.emplace_back(Ref(&motion));
            return false;
        });
        for (Ref<detail::TimerData> &timer : engine()->timers.timers())
            runners.emplace_back(std::move(timer));
    }
    m_total = int(runners.size());
    applyFilter(runners);
    m_rows.publish(std::move(runners));
    m_sheet.publish();
    m_selectedRow = m_rows.rowOf(m_sheet.runner().id());
}

void TweenList::applyFilter(std::vector<Runner> &runners)
{
    const QStringList wanted = m_filter.split(' ', Qt::SkipEmptyParts);
    if (wanted.isEmpty())
        return;
    const auto passes = [&wanted](const Runner &runner) {
        const QString text =
            QStringList{runner.kind(), runner.target(), runner.keys(), words::place(runner.where())}.join(
                ' ');
        return std::all_of(wanted.begin(), wanted.end(),
                           [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_judged.removeIf([this](const auto &entry) { return !engine() || !entry.value().runner.isListed(); });
    std::erase_if(runners, [&](const Runner &runner) {
        auto judged = m_judged.find(runner.id());
        if (judged == m_judged.end())
            judged = m_judged.insert(runner.id(), {runner, passes(runner)});
        return !judged->passes;
    });
}

} // namespace waggle::inspector
