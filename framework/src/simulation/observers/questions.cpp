#include "simulation/observers/questions.hpp"

#include "core/text.hpp"
#include "rules/machine/wiring.hpp"
#include "rules/stages/bracket/state.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace tourney {
namespace {

using SureMatch = Questions::SureMatch;

/// The matches that could be played now. A Swiss first pairs its next round, unless that takes a
/// lot. Fixtures that each run draws for itself are left out.
std::vector<SureMatch> playable_matches(Machine machine) {
    std::vector<SureMatch> playable;
    for (std::uint32_t index = 0; index < machine.stage_count(); ++index) {
        if (!machine.has_begun(index) || machine.is_closed(index)) {
            continue;
        }
        Stage& stage = machine.stage(index);
        const MatchId drawn = stage.first_made_up();
        if (!machine.competition().rules(index).pairing().pairs_by_lot) {
            Random unused;
            stage.next_round(unused);
        }
        for (const ListedMatch& match : stage.matches()) {
            if (match.can_be_played() && match.sides[1].entrant != bye && match.id < drawn) {
                const Fixture fixture = ready_fixture(stage, match);
                const bool is_turned =
                    fixture.next_venue(machine.competition().match_rules[fixture.rule]) ==
                    Venue::right;
                playable.push_back({index,
                                    {match.id, match.round},
                                    is_turned ? fixture.right : fixture.left,
                                    is_turned ? fixture.left : fixture.right});
            }
        }
    }
    return playable;
}

/// The matches that could be played now, however the lots fall. If the lots have too many ways, a
/// stage that waits for them adds none.
std::vector<SureMatch> sure_matches(const Design& design) {
    constexpr double most_ways = 1024;
    if (design.redraws()) {
        return {};
    }
    const auto key = [](const SureMatch& match) {
        return std::array{match.stage, match.name.round, std::min(match.first, match.second),
                          std::max(match.first, match.second)};
    };
    std::optional<std::vector<SureMatch>> sure;
    const auto keep_common = [&](Machine machine) {
        const std::vector playable = playable_matches(std::move(machine));
        std::set<std::array<std::uint32_t, 4>> keys;
        std::ranges::transform(playable, std::inserter(keys, keys.end()), key);
        sure = sure.value_or(playable);
        std::erase_if(*sure, [&](const SureMatch& match) { return !keys.contains(key(match)); });
    };
    double ways = 0;
    for (const Position& position : design.positions()) {
        for (const Position::Fall& fall : position.falls) {
            Chooser chooser;
            do {
                Way way = position.way_of(fall);
                way.begin_what_is_ready(chooser);
                if (design.refits() || ++ways > most_ways) {
                    keep_common(position.machine);
                    break;
                }
                keep_common(std::move(way.machine));
            } while (chooser.next());
        }
    }
    return sure.value_or(std::vector<SureMatch>());
}

}  // namespace

Questions::Questions(const Design& design) : asked(design.asked()), entrants(design.size()) {
    const Competition& competition = design.competition();
    const char* const option = asked.meetings ? "⟨meetings⟩" : "⟨leverage⟩";
    if (asked.meetings || asked.leverage) {
        if (entrants > most_entrants || competition.matches > most_matches) {
            throw BadInput(fmt::format("the limit for {} is {} and {} in a run", option,
                                       counted(most_entrants, "entrant"),
                                       counted(most_matches, "match", "matches")));
        }
        name_rounds(design);
        sure = sure_matches(design);
    }
    if (asked.meetings && rounds.size() * pairs() > most_pairings) {
        throw BadInput(fmt::format("the limit for {} is {} for the rounds times the pairs", option,
                                   with_commas(most_pairings)));
    }
    if (asked.leverage) {
        pick_next(design);
        const std::size_t last = competition.stages.size() - 1;
        const std::shared_ptr bracket = design.start().pattern(last)->bracket();
        is_sudden_death =
            bracket && !bracket->plan().second_life &&
            design.final_order().sources[0].stage == last &&
            std::ranges::all_of(next, [&](const SureMatch& match) { return match.stage == last; });
    }
    for (std::uint32_t index = 1; index < competition.stages.size(); ++index) {
        if (!competition.rules(index).plays_nothing()) {
            later_stages.push_back(index);
        }
    }
}

/// Lists the rounds' names. With several stages, a table's rounds get the stage's name in front,
/// and so does a name such as "Final" that two stages have.
void Questions::name_rounds(const Design& design) {
    std::vector<std::size_t> stage_of;  // by round
    for (std::size_t index = 0; index < design.start().stage_count(); ++index) {
        const StageValue stage = design.start().pattern(index);
        StageRounds& of_stage = stages_.emplace_back();
        std::map<std::string, std::uint32_t> known;
        const auto round_called = [&](const std::string& name) {
            const auto [found, is_new] = known.try_emplace(name, rounds.size());
            if (is_new) {
                rounds.push_back(name);
                stage_of.push_back(index);
            }
            return found->second;
        };
        of_stage.first_numbered = static_cast<std::uint32_t>(rounds.size());
        of_stage.numbered = stage->rounds_planned();
        for (std::uint32_t round = 1; round <= of_stage.numbered; ++round) {
            round_called(fmt::format("Round {}", round));
        }
        const MatchId drawn = stage->first_made_up();
        for (const ListedMatch& match : stage->matches()) {
            of_stage.by_id.resize(std::max<std::size_t>(of_stage.by_id.size(), match.id + 1),
                                  UINT32_MAX);
            of_stage.by_id[match.id] =
                round_called(match.id < drawn ? stage->round_name(match) : "Drawn fixtures");
        }
        of_stage.playoff = round_called("Play-off");
    }
    const std::multiset<std::string> all(rounds.begin(), rounds.end());
    for (std::size_t round = 0; round < rounds.size() && stages_.size() > 1; ++round) {
        if (all.count(rounds[round]) > 1 ||
            !design.competition().rules(stage_of[round]).knocks_out()) {
            rounds[round] = design.competition().stage_name(stage_of[round]) + ": " + rounds[round];
        }
    }
}

std::uint32_t Questions::round_of(std::size_t stage, MatchLog::Name name) const {
    const StageRounds& of_stage = stages_[stage];
    if (name.id < of_stage.by_id.size() && of_stage.by_id[name.id] != UINT32_MAX) {
        return of_stage.by_id[name.id];
    }
    return name.round - 1 < of_stage.numbered ? of_stage.first_numbered + name.round - 1
                                              : of_stage.playoff;
}

/// The fixtures that the results list come first, in their order of play.
void Questions::pick_next(const Design& design) {
    std::multimap<std::pair<Entrant, Entrant>, const SureMatch*> unlisted;
    for (const SureMatch& match : sure) {
        unlisted.emplace(std::pair(match.first, match.second), &match);
    }
    std::vector<const SureMatch*> order;
    std::vector<std::int32_t> dates;  // of those that are listed
    std::vector fixtures = design.contest().results.announced;
    std::ranges::stable_sort(fixtures, {}, &Result::sequence);
    for (const Result& row : fixtures) {
        auto found = unlisted.find({row.first, row.second});
        found = found != unlisted.end() ? found : unlisted.find({row.second, row.first});
        if (row.kind == Result::Kind::fixture && found != unlisted.end()) {
            order.push_back(found->second);
            dates.push_back(row.date);
            unlisted.erase(found);
        }
    }
    const std::size_t listed = order.size();
    for (const auto& [sides, match] : unlisted) {
        order.push_back(match);
    }
    std::sort(order.begin() + static_cast<std::ptrdiff_t>(listed), order.end());
    std::vector<bool> has_one(entrants);
    std::vector<std::size_t> left(entrants);
    for (const SureMatch& match : sure) {
        ++left[match.first];
        ++left[match.second];
    }
    for (std::size_t index = 0; index < order.size(); ++index) {
        const SureMatch& match = *order[index];
        if (!has_one[match.first] || !has_one[match.second]) {
            has_one[match.first] = has_one[match.second] = true;
            next.push_back(match);
            next.back().date = index < listed ? dates[index] : no_date;
            const StageRules& rules = design.competition().rules(match.stage);
            has_own_order |= index >= listed && rules.plays_in_any_order() &&
                             !design.is_resumed() && left[match.first] + left[match.second] > 2;
        }
    }
}

}  // namespace tourney
