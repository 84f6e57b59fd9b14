#include "player/player_list.h"

#include "player/player.h"

namespace waggle::detail {

quint64 nextCreationNumber()
{
    thread_local quint64 created = 0;
    return ++created;
}

void PlayerHost::workChanged()
{
    if (m_list)
        m_list->m_rows[m_row].setWork(work());
}

void PlayerHost::setList(PlayerList *list)
{
    if (list == m_list)
        return;
    if (m_list)
        m_list->remove(*this);
    m_list = list;
    if (m_list)
        m_list->add(*this);
}

void PlayerList::Row::setWork(const PlayerHost::Work &newWork)
{
    work = newWork;
    const auto [first, second] = work.players;
    onlyPlayer = work.needsHost || (first && second) ? nullptr : first ? first : second;
}

PlayerList::~PlayerList()
{
    until([](PlayerHost &host) {
        host.m_list = nullptr;
        return false;
    });
}

void PlayerList::add(PlayerHost &host)
{
    if (m_timebase->playerPass == 0 && m_holes * 2 > m_rows.size())
        tidy();
    const quint64 number = host.creationNumber();
    if (m_rowsInOrder == m_rows.size() && (m_rows.empty() || m_rows.back().creationNumber < number))
        ++m_rowsInOrder;
    host.m_row = int(m_rows.size());
    m_rows.emplace_back(Row{.host = &host, .creationNumber = number}).setWork(host.work());
}

void PlayerList::remove(PlayerHost &host)
{
    Row &row = m_rows[host.m_row];
    row = {.creationNumber = row.creationNumber};
    ++m_holes;
}

/// Closes the holes, and merges the rows that joined out of order with the others.
void PlayerList::tidy()
{
    const auto isOlder = [](const Row &a, const Row &b) { return a.creationNumber < b.creationNumber; };
    const auto late = m_rows.begin() + qsizetype(m_rowsInOrder);
    std::sort(late, m_rows.end(), isOlder);
    std::inplace_merge(m_rows.begin(), late, m_rows.end(), isOlder);
    std::erase_if(m_rows, [](const Row &row) { return !row.host; });
    for (int index = 0; Row & row : m_rows)
        row.host->m_row = index++;
    m_rowsInOrder = m_rows.size();
    m_holes = 0;
}

void PlayerList::tick(const FrameTime &time, bool paused)
{
    if (m_rowsInOrder < m_rows.size() || m_holes * 4 > m_rows.size())
        tidy();
    const quint32 pass = m_timebase->playerPass = m_passes = std::max(m_passes + 1, 1U);
    for (size_t i = 0, end = m_rows.size(); i < end; ++i) {
        const Row *row = &m_rows[i];
        if (i + 2 * prefetchLead < end) {
            Player::prefetchHotLines(row[2 * prefetchLead].onlyPlayer);
            if (const Player *soon = row[prefetchLead].onlyPlayer)
                soon->prefetchParts();
        }
        if (!row->onlyPlayer || paused)
            tickRow(i, time, paused);
        else if (row->onlyPlayer->takeTurn(pass))
            row->onlyPlayer->advance(time.delta(row->work.pace.unscaled).count() * row->work.pace.rate);
    }
    m_timebase->playerPass = 0;
}

/// User code may move the rows or empty one, so each use looks the row up again.
void PlayerList::tickRow(size_t index, const FrameTime &time, bool paused)
{
    const Pace pace = m_rows[index].pace();
    if (paused && !pace.unscaled)
        return;
    const double dt = time.delta(pace.unscaled).count() * pace.rate;
    for (const int slot : {0, 1}) {
        if (Player *player = m_rows[index].work.players[slot]; player && player->takeTurn(m_passes))
            player->advance(dt);
    }
    if (m_rows[index].work.needsHost)
        m_rows[index].host->advanceOwnWork(dt);
}

void PlayerList::credit(const FrameTime &time, bool paused)
{
    m_timebase->playerPass = m_passes = std::max(m_passes + 1, 1U);
    for (const Row &row : m_rows) {
        const Pace pace = row.pace();
        if (paused && !pace.unscaled)
            continue;
        const double dt = time.delta(pace.unscaled).count() * pace.rate;
        for (Player *player : row.work.players) {
            if (player && player->takeTurn(m_passes))
                player->credit(dt);
        }
        if (row.work.needsHost)
            row.host->creditOwnWork(dt);
    }
    m_timebase->playerPass = 0;
}

void PlayerList::report(Agenda &agenda, bool paused) const
{
    for (auto row = m_rows.begin(); row != m_rows.end() && !agenda.answered(); ++row) {
        const Pace pace = row->pace();
        if (paused && !pace.unscaled)
            continue;
        for (const Player *player : row->work.players) {
            if (player)
                player->report(agenda, pace);
        }
        if (row->work.needsHost)
            row->host->reportOwnWork(agenda, pace);
    }
}

} // namespace waggle::detail
