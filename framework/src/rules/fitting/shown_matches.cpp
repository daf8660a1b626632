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

/// One who is unbeaten and meets a loser has started among the losers, and so has whoever it beat
/// before. Only the grand final is otherwise, and by then they have all been seen.
bool place_losers_side(std::span<Entrant> places, std::span<const ShownMatch> meetings) {
    const std::span lower = places.last(places.size() / 2);
    const std::size_t count = count_members(lower);
    std::set<Entrant> losers;
    std::map<Entrant, std::vector<Entrant>> openers;  // an unbeaten one, and whom it has put out
    std::vector<Entrant> found;
    for (const auto& [winner, loser, number, is_open] : meetings) {
        const bool is_among_losers = losers.contains(winner) || losers.contains(loser);
        for (const Entrant side : {winner, loser}) {
            if (is_among_losers && found.size() < count && losers.insert(side).second) {
                found.push_back(side);
                std::ranges::copy(openers[side], std::back_inserter(found));
            }
        }
        if (!is_among_losers && !is_open) {
            losers.insert(loser);
            openers[winner].push_back(loser);
        }
    }
    if (found.size() != count) {
        return false;
    }
    std::map<Entrant, Entrant*> place_of;
    for (Entrant& place : places) {
        place_of[place] = &place;
    }
    auto next = found.begin();
    for (Entrant& place : lower) {
        if (place != bye) {
            Entrant* const from = place_of[*next++];
            place_of[place] = from;
            std::swap(place, *from);
        }
    }
    return true;
}

}  // namespace tourney
