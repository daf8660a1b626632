#include "events/schedule.hpp"

#include "rules/lots/known_draws.hpp"
#include "rules/machine/wiring.hpp"

namespace tourney::events {
namespace {

/// A bracket's matches in the order of play, with the ids of those that have been made.
struct BracketNumbers {
    std::vector<MatchId> order;
    std::map<MatchId, Id> ids;

    BracketNumbers(const EventState& state, std::uint32_t stage) {
        for (const ListedMatch& match : state.stage(stage).matches()) {
            order.push_back(match.id);
        }
        for (const Match& match : state.event().matches) {
            if (match.stage == stage) {
                ids[match.match] = match.id;
            }
        }
    }

    /// Numbers the others in step with the highest id so far. Returns false, and changes nothing,
    /// if one of those ids is taken or would come before that of a match which may lead to it.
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
                (offset <= earlier || event.find_match(planned) != nullptr)) {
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

std::vector<std::uint32_t> brackets_in_play(const EventState& state) {
    std::vector<std::uint32_t> stages = state.stages_in_play();
    std::erase_if(stages, [&](std::uint32_t stage) { return !state.rules(stage).knocks_out(); });
    return stages;
}

/// The lot for who is at home first in a series is drawn now, since the later games depend on it.
std::optional<Venue> first_venue(const EventState& state, std::uint32_t stage,
                                 const Fixture& fixture) {
    const MatchRule& rule = state.competition()->match_rules[fixture.rule];
    const std::optional venue = fixture.next_venue(rule);
    if (venue || rule.games == 1) {
        return venue;
    }
    Random lot = keyed_stream({state.event().seed, stage + 1}, fixture.id, Purpose::draw);
    return fixture.venue(rule, lot.below(2) == 0, 0);
}

bool can_begin_a_stage(const EventState& state) {
    for (std::size_t stage = 1; state.is_drawn() && stage < state.all_rules().size(); ++stage) {
        if (state.machine().can_begin(stage)) {
            return state.reopened_match() == nullptr;
        }
    }
    return false;
}

/// A ranking that no stage has taken from yet may have been overtaken, as by a removal.
void clear_stale_rankings(EventState& state) {
    for (std::uint32_t stage = state.event().current_stage(); stage > 0; --stage) {
        if (state.rules(stage).plays_nothing() && state.machine().has_begun(stage) &&
            !state.has_ended(stage) && !follows_from_results(state.machine(), stage)) {
            state.rewrite([&](Event& event) {
                event.stages[stage] = {};
                while (!event.stages.back().is_drawn()) {
                    event.stages.pop_back();
                }
            });
        }
    }
}

/// Rounds in which only byes meet are not counted.
void add_ready_matches(const EventState& state, std::uint32_t stage, std::vector<Match>& all) {
    std::vector<Fixture> ready;
    std::vector<std::uint32_t> rounds;
    std::set<std::uint32_t> seen;
    for (const ListedMatch& match : state.stage(stage).matches()) {
        seen.insert(match.round);
        if (match.state == ListedMatch::State::ready) {
            ready.push_back(ready_fixture(state.stage(stage), match));
            rounds.push_back(static_cast<std::uint32_t>(seen.size()));
        }
    }
    const RoundCounter counter(state, stage);
    auto round = rounds.begin();
    for (Match& match : matches_for(state, stage, ready)) {
        match.round = std::max(*round++, counter.next_for(match));
        if (match.is_open()) {
            match.label = state.label_of(match);
            all.push_back(std::move(match));
        }
    }
}

}  // namespace

RoundCounter::RoundCounter(const EventState& state, std::uint32_t stage)
    : fills_gaps_(state.rules(stage).takes_any_match) {
    // A fixture of a round robin that is played early moves no other.
    const bool counts_all = fills_gaps_ || state.rules(stage).knocks_out();
    for (const Match& match : state.event().matches) {
        if (match.stage == stage && (counts_all || match.paired)) {
            add(match);
        }
    }
}

void RoundCounter::add(const Match& match) {
    for (const Id player : {match.first, match.second}) {
        if (!fills_gaps_ && rounds_.contains(player)) {
            rounds_[player] = {std::max(*rounds_[player].begin(), match.round)};
        } else {
            rounds_[player].insert(match.round);
        }
    }
}

std::uint32_t RoundCounter::next_for(const Match& match) const {
    std::set<std::uint32_t> taken{0};
    for (const Id player : {match.first, match.second}) {
        if (const auto found = rounds_.find(player); found != rounds_.end()) {
            taken.insert(found->second.begin(), found->second.end());
        }
    }
    std::uint32_t round = fills_gaps_ ? 0 : *taken.rbegin();
    while (taken.contains(round)) {
        ++round;
    }
    return round;
}

std::uint32_t RoundCounter::next_for(const std::vector<Match>& matches) const {
    std::uint32_t round = 0;
    for (const Match& match : matches) {
        round = std::max(round, next_for(match));
    }
    return round;
}

std::vector<Match> matches_for(const EventState& state, std::uint32_t stage,
                               std::span<const Fixture> fixtures) {
    const std::map ids = state.rules(stage).knocks_out() && !fixtures.empty()
                             ? bracket_ids(state, stage)
                             : std::map<MatchId, Id>();
    std::vector<Match> matches;
    for (const Fixture& fixture : fixtures) {
        const std::optional venue = first_venue(state, stage, fixture);
        Match& match =
            matches.emplace_back(new_match(state.id(fixture.left), state.id(fixture.right)));
        if (venue == Venue::right) {
            std::swap(match.first, match.second);
        }
        match.first_at_home = venue.value_or(Venue::neutral) != Venue::neutral;
        match.id = ids.contains(fixture.id) ? ids.at(fixture.id) : 0;
        match.stage = stage;
        match.match = fixture.id;
        state.give_walkover(match);
    }
    return matches;
}

std::vector<Match> upcoming_matches(const EventState& state, std::uint32_t stage) {
    return matches_for(state, stage, state.stage(stage).upcoming(Random()).matches);
}

std::vector<std::uint32_t> begin_next_stages(EventState& state) {
    std::vector<std::uint32_t> begun;
    if (!can_begin_a_stage(state)) {
        return begun;
    }
    clear_stale_rankings(state);
    for (std::uint32_t stage = 1; stage < state.all_rules().size(); ++stage) {
        if (state.machine().can_begin(stage)) {
            state.begin_stage(stage,
                              state.draw_of(next_placing(state.machine(), stage, state.lots())));
            begun.push_back(stage);
        }
    }
    // The facts do not say when a player withdrew. So a replay settles what the earlier stages
    // show, as it will for every later command.
    if (!state.machine().withdrawn().empty()) {
        state.rewrite([](Event& /*unchanged*/) {});
    }
    return begun;
}

std::vector<Match> ready_matches(const EventState& state) {
    if (can_begin_a_stage(state)) {
        EventState ahead = state;
        begin_next_stages(ahead);
        return ready_matches(ahead);
    }
    std::vector<Match> all;
    for (const std::uint32_t stage : brackets_in_play(state)) {
        add_ready_matches(state, stage, all);
    }
    return all;
}

std::map<Id, std::uint32_t> boards_of(const EventState& state) {
    std::map<std::uint32_t, std::uint32_t> counts;  // by round
    std::map<Id, std::uint32_t> boards;
    for (const Match& match : state.event().matches) {
        if (!match.is_bye()) {
            boards.emplace_hint(boards.end(), match.id, ++counts[state.round_of(match)]);
        }
    }
    return boards;
}

/// Brackets that are played side by side each keep a run of ids.
std::map<MatchId, Id> bracket_ids(const EventState& state, std::uint32_t stage) {
    const Event& event = state.event();
    std::vector<std::uint32_t> stages = brackets_in_play(state);
    if (std::ranges::count(stages, stage) == 0) {
        stages.push_back(stage);
    }
    Id last = event.matches.empty() ? 0 : event.matches.back().id;
    std::map<std::uint32_t, BracketNumbers> all;
    for (const std::uint32_t bracket : stages) {
        BracketNumbers& numbers = all.try_emplace(bracket, state, bracket).first->second;
        if (!numbers.ids.empty() && numbers.fill_in_step(event)) {
            for (const auto& [match, id] : numbers.ids) {
                last = std::max(last, id);
            }
        }
    }
    for (auto& [bracket, numbers] : all) {
        numbers.fill_from(last);
    }
    return all.at(stage).ids;
}

}  // namespace tourney::events
