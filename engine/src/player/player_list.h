#pragma once

#include "player/player_host.h"
#include "time/timebase.h"

namespace waggle::detail {

/// The players of one engine, in a row for each host, by the hosts' order of creation. User code may change
/// it in any way during a tick. A host that joins then waits for the next.
class WAGGLE_EXPORT PlayerList final : public Shared
{
public:
    explicit PlayerList(Ref<Timebase> timebase) : m_timebase(std::move(timebase)) {}
    ~PlayerList() override;

    /// In a pause only the unscaled ones are moved.
    void tick(const FrameTime &time, bool paused);
    void credit(const FrameTime &time, bool paused);
    void report(Agenda &agenda, bool paused) const;

    int size() const { return int(m_rows.size() - m_holes); }
    /// Looks at the hosts until `look` returns true. It must not change the list.
    template <class Look>
    void until(Look look) const
    {
        for (const Row &row : m_rows) {
            if (row.host && look(*row.host))
                return;
        }
    }

private:
    friend class PlayerHost;
    struct Row {
        PlayerHost *host = nullptr; ///< Null for a hole, which has no work.
        PlayerHost::Work work{};
        quint64 creationNumber = 0;
        Player *onlyPlayer = nullptr; ///< It is set if ticking one player is all the row's work.

        void setWork(const PlayerHost::Work &newWork);

        Pace pace() const { return work.needsHost ? host->work().pace : work.pace; }
    };

    void add(PlayerHost &host);
    void remove(PlayerHost &host);
    void tidy();
    void tickRow(size_t index, const FrameTime &time, bool paused);

    Ref<Timebase> m_timebase;
    std::vector<Row> m_rows;
    size_t m_rowsInOrder = 0; ///< The rows after this many joined out of order.
    size_t m_holes = 0;
    quint32 m_passes = 0;
};

} // namespace waggle::detail
