#include "events/numbering.hpp"

namespace tourney::events {
namespace {

/// A bracket's matches in the order of play, with the ids of those that have been made.
struct BracketNumbers {
    std::vector<MatchId> order;
    std::map<MatchId, Id> ids;

    BracketNumbers(const Event& event, const EventReplay& replay, std::uint32_t stage) {
        for (const ListedMatch& match : replay.stage(stage).matches()) {
            order.push_back(match.id);
        }
        for (const Match& match : event.matches) {
            if (match.stage == stage) {
                ids[replay.fixture(match).id] = match.id;
            }
        }
    }

    /// Numbers the others in step with the highest id so far. False, with nothing changed, if one
    /// of those ids is taken, or would come before that of a match which may lead to it.
    bool fill_in_step(const Event& event) {
        std::int64_t offset = 0;
        Id highest = 0;
        for (std::int64_t index = 0; const MatchId match : order) {
            if (ids.contains(match) && ids.at(match) > highest) {
                highest = ids.at(match);
                offset = highest - index;
            }
            ++index;
        }
        std::map<MatchId, Id> all = ids;
        std::int64_t earlier = 0;
        for (const MatchId match : order) {
            const auto planned = static_cast<Id>(offset);
            if (all.emplace(match, planned).second &&
                (offset <= earlier ||
                 std::ranges::binary_search(event.matches, planned, {}, &Match::id))) {
                return false;
            }
            earlier = std::max<std::int64_t>(earlier, all.at(match));
            ++offset;
        }
        ids = std::move(all);
        return true;
    }

    void fill_from(Id& last) {
        for (const MatchId match : order) {
            last += ids.emplace(match, last + 1).second ? 1U : 0U;
        }
    }
};

}  // namespace

std::map<Id, std::uint32_t> boards_of(const Event& event) {
    const std::vector<std::uint32_t> before = rounds_before(event);
    std::map<std::uint32_t, std::uint32_t> counts;  // by round
    std::map<Id, std::uint32_t> boards;
    for (const Match& match : event.matches) {
        if (!match.is_bye()) {
            boards.emplace_hint(boards.end(), match.id,
                                ++counts[before[match.stage] + match.round]);
        }
    }
    return boards;
}

/// Brackets that are played side by side each keep a run of ids.
std::map<MatchId, Id> bracket_ids(const Event& event, const EventReplay& replay,
                                  std::uint32_t stage) {
    std::vector<std::uint32_t> stages = stages_in_play(event);
    std::erase_if(stages, [&](std::uint32_t own) { return replay.rules(own).table != nullptr; });
    if (std::ranges::count(stages, stage) == 0) {
        stages.push_back(stage);
    }
    Id last = event.matches.empty() ? 0 : event.matches.back().id;
    std::map<std::uint32_t, BracketNumbers> all;
    for (const std::uint32_t own : stages) {
        BracketNumbers& numbers = all.try_emplace(own, event, replay, own).first->second;
        if (!numbers.ids.empty() && numbers.fill_in_step(event)) {
            for (const auto& [match, id] : numbers.ids) {
                last = std::max(last, id);
            }
        }
    }
    for (auto& [own, numbers] : all) {
        numbers.fill_from(last);
    }
    return all.at(stage).ids;
}

}  // namespace tourney::events
