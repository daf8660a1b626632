#include "rules/fitting/shown_draw.hpp"

#include <map>
#include <set>

namespace tourney {

std::vector<ShownMatch> meetings_of(std::span<const Result> rows, std::span<const Entrant> places,
                                    bool has_series) {
    const std::set members(places.begin(), places.end());
    std::vector<ShownMatch> meetings;
    std::vector<int> leads;  // by meeting, in games
    std::map<Entrant, std::size_t> latest;
    std::map<Entrant, std::size_t> counts;  // of each one's meetings
    for (const Result& row : rows) {
        if (row.second == bye || !members.contains(row.first) || !members.contains(row.second)) {
            continue;
        }
        const bool goes_on = has_series && latest.contains(row.first) &&
                             latest.contains(row.second) && latest[row.first] == latest[row.second];
        if (!goes_on) {
            latest[row.first] = latest[row.second] = meetings.size();
            meetings.push_back({row.first, row.second, meetings.size()});
            leads.push_back(0);
            ++counts[row.first];
            ++counts[row.second];
        }
        const std::size_t index = latest[row.first];
        if (row.is_decided() && row.outcome.winner != Winner::tie) {
            const Entrant winner = row.outcome.winner == Winner::first ? row.first : row.second;
            leads[index] += winner == meetings[index].winner ? 1 : -1;
        }
    }
    for (ShownMatch& meeting : meetings) {
        meeting.is_open = leads[meeting.number] == 0;
        if (meeting.is_open ? counts[meeting.winner] < counts[meeting.loser]
                            : leads[meeting.number] < 0) {
            std::swap(meeting.winner, meeting.loser);
        }
    }
    return meetings;
}

}  // namespace tourney
