#include "events/audit.hpp"

#include "events/schedule.hpp"
#include "events/steps/amending.hpp"

namespace tourney::events {
namespace {

using Sides = std::pair<Id, Id>;

/// A match that has no sides agrees with either.
RoundDifference compare(const std::vector<Match>& paired, std::vector<Match> expected) {
    std::set<Sides> left;
    for (const Match& match : expected) {
        left.emplace(match.first, match.second);
    }
    RoundDifference difference;
    for (const Match& match : paired) {
        if (match.kind != Result::Kind::requested_bye &&
            left.erase({match.first, match.second}) == 0 &&
            (match.first_at_home || left.erase({match.second, match.first}) == 0)) {
            difference.paired.push_back(match);
        }
    }
    std::erase_if(expected,
                  [&](const Match& match) { return !left.contains({match.first, match.second}); });
    difference.expected = std::move(expected);
    return difference;
}

RoundDifference audit_round(const EventState& state, std::uint32_t index, StageValue stage,
                            const std::vector<Match>& paired, Random lots, bool colours_go_by_lot) {
    std::set<Id> seated;
    for (const Match& match : paired) {
        if (match.kind != Result::Kind::requested_bye) {
            seated.insert({match.first, match.second});
        }
    }
    for (const Entrant entrant : stage->unpaired()) {
        if (!seated.contains(state.id(entrant))) {
            stage->take({.first = entrant, .second = bye, .kind = Result::Kind::requested_bye});
        }
    }
    const Upcoming upcoming = stage->upcoming(lots);
    std::vector<Match> expected;
    if (upcoming.is_legal) {
        expected = matches_for(state, index, upcoming.matches);
    }
    if (upcoming.is_legal && upcoming.resting != nobody) {
        expected.push_back(
            new_match(state.id(upcoming.resting), no_one, Result::Kind::pairing_bye));
    }
    RoundDifference difference = compare(paired, expected);
    if (colours_go_by_lot) {
        for (Match& match : expected) {
            match = match.is_bye() ? match : new_match(match.second, match.first);
        }
        RoundDifference other = compare(paired, std::move(expected));
        if (other.paired.size() < difference.paired.size()) {
            difference = std::move(other);
        }
    }
    difference.is_legal = upcoming.is_legal;
    return difference;
}

void audit_stage(const EventState& state, std::uint32_t index, Audit& all) {
    const Event& event = state.event();
    const PairedRounds& rules = state.rules(index).pairing();
    std::map<std::uint32_t, std::vector<Match>> rounds;
    for (const Match& match : event.matches) {
        if (match.stage == index) {
            rounds[match.round].push_back(match);
        }
    }
    StageValue stage(state.stage(index));
    const Placing placing = stage->placing();
    stage->start(placing.places, placing.seeds);
    for (std::uint32_t round = 1; round <= event.stages[index].rounds; ++round) {
        const bool by_lot =
            round == 1 && rules.is_for_chess && rules.initial_opener == Opener::by_lot;
        RoundDifference difference = audit_round(state, index, stage, rounds[round],
                                                 pairing_lots(event, index, round), by_lot);
        difference.round = state.rounds_before(index) + round;
        if (!difference.paired.empty() || !difference.expected.empty()) {
            all.differences.push_back(std::move(difference));
        }
        for (const Match& match : rounds[round]) {
            stage->take(state.for_machine(match));
        }
        stage->close_round();
        ++all.rounds;
    }
}

}  // namespace

Audit audit(const EventState& state) {
    if (std::ranges::none_of(state.all_rules(), &StageRules::pairs_by_standings)) {
        throw BadInput("only a Swiss has pairings to check; in other formats the draw fixes them");
    }
    require_pairing_system(state);
    Audit all;
    for (std::uint32_t index = 0; index < state.event().stages.size(); ++index) {
        if (state.event().stages[index].rounds > 0 && state.rules(index).pairs_by_standings()) {
            audit_stage(state, index, all);
        }
    }
    // Where the number of rounds is not known, the latest may have been paired as the last.
    if (!all.differences.empty() && all.differences.back().round == all.rounds &&
        state.all_rules().size() == 1 && state.rules(0).pairing().lacks_count) {
        Event ended = state.event();
        set_in_last_stage(ended, "rounds", std::to_string(all.rounds));
        if (Audit other = audit(EventState(ended));
            other.differences.size() < all.differences.size()) {
            return other;
        }
    }
    return all;
}

}  // namespace tourney::events
