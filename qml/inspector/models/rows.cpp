#include "models/rows.h"

#include <QHash>

namespace waggle::inspector {

Rows::Changes Rows::changesBetween(const std::vector<Id> &before, const std::vector<Id> &after)
{
    constexpr size_t mostRuns = 32;
    const int oldCount = int(before.size());
    const int newCount = int(after.size());
    const int same =
        int(std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin());
    QHash<Id, int> places;
    if (same < oldCount) {
        places.reserve(newCount - same);
        for (int row = same; row < newCount; ++row)
            places.insert(after[row], row);
    }

    Changes changes;
    int next = same; // The first row of the new list that is not accounted for.
    const auto insertUpTo = [&](int row) {
        if (row > next)
            changes.insertions.push_back({next, row - next});
    };
    for (int row = same; row < oldCount; ++row) {
        // A row that has overtaken the one after it leaves and comes back, and the others stay.
        const int place = places.value(before[row], -1);
        const int following = row + 1 < oldCount ? places.value(before[row + 1], newCount) : newCount;
        if (place >= next && (place < following || following < next)) {
            insertUpTo(place);
            next = place + 1;
        } else if (Run *run = changes.removals.empty() ? nullptr : &changes.removals.back();
                   run && run->first + run->count == row) {
            ++run->count;
        } else {
            changes.removals.push_back({row, 1});
        }
        if (changes.removals.size() + changes.insertions.size() <= mostRuns)
            continue;
        if (newCount == oldCount)
            return {};
        return newCount < oldCount ? Changes{{{newCount, oldCount - newCount}}, {}}
                                   : Changes{{}, {{oldCount, newCount - oldCount}}};
    }
    insertUpTo(newCount);
    std::reverse(changes.removals.begin(), changes.removals.end());
    return changes;
}

} // namespace waggle::inspector
