#include "simulation/plain/replay.hpp"

#include "competitions/read/selector.hpp"
#include "competitions/results_check.hpp"
#include "rules/match/scorebook.hpp"
#include "rules/stages/heats/heat_book.hpp"
#include "simulation/plain/runner.hpp"

#include <set>

namespace tourney {
namespace {

/// How many rounds of a stage have been paired in full and played.
std::uint32_t rounds_complete(const Stage& stage) {
    std::uint32_t rounds = stage.rounds_closed();
    for (const ListedMatch& match : stage.matches()) {
        rounds = match.can_be_played() ? std::min(rounds, match.round - 1) : rounds;
    }
    return rounds;
}

void add_byes(std::vector<Replay::Played>& matches, const Scorebook& book, std::size_t& listed,
              std::uint32_t rounds) {
    for (; listed < book.unplayed().size() && book.unplayed()[listed].round < rounds; ++listed) {
        const Scorebook::Unplayed& round = book.unplayed()[listed];
        if (round.reason == Scorebook::Reason::pairing_bye) {
            const Replay::Played last =
                matches.empty() ? Replay::Played{"Given", nobody, nobody, {Winner::first}}
                                : matches.back();
            matches.push_back(
                {last.name, round.entrant, bye, {Winner::first}, last.stage, last.group});
        }
    }
}

/// A stage knows its groups by their letters only, and a file may have names for them.
void name_group(Replay::Played& match, const Competition::Node& node, const Stage& stage) {
    if (node.groups.empty()) {
        return;
    }
    const std::size_t group = stage.group_of(match.first);
    match.group = node.groups[group];
    if (const std::string lettered = "group " + group_letter(group);
        node.groups.size() > 1 && match.name.ends_with(lettered)) {
        match.name.replace(match.name.size() - lettered.size(), lettered.size(),
                           group_label(match.group));
    }
}

Replay::Played as_listed(std::string name, const Result& result, const Competition& competition) {
    return {.name = std::move(name),
            .first = result.first,
            .second = result.second,
            .outcome = result.outcome,
            .on_aggregate = result.legs > 1,
            .decided = result.shootout ? Decided::shootout : result.decided,
            .counts = result.counts.among(counts_named_by(competition)),
            .no_result = result.no_result,
            .is_void = result.is_void};
}

Replay::Played as_played(const Machine& machine, std::size_t stage, const Fixture& fixture,
                         const Result& result) {
    const Competition& competition = machine.competition();
    const MatchRule& rule = competition.match_rules[fixture.rule];
    const std::string name = machine.stage(stage).match_name(fixture.id);
    Replay::Played match =
        as_listed(machine.stage_count() > 1 ? competition.stage_name(stage) + ": " + name : name,
                  fixture.next_venue(rule) == Venue::right ? turned(result) : result, competition);
    match.stage = stage;
    match.on_aggregate = rule.aggregate && rule.games > 1;
    name_group(match, competition.stages[stage], machine.stage(stage));
    return match;
}

void add_heats(std::vector<Replay::Seated>& seats, const Machine& machine, std::size_t index,
               const std::set<MatchId>& simulated) {
    const HeatRules& rules = *machine.competition().rules(index).heats;
    const std::string stage =
        machine.stage_count() > 1 ? machine.competition().stage_name(index) + ": " : "";
    for (const Result& result : machine.stage(index).heats()) {
        const Heat heat{in_order_of_finish(*result.heat), result.heat->kind};
        const std::vector points = points_in_heat(rules, heat);
        const std::uint32_t number = seats.empty() ? 1 : seats.back().number + 1;
        const std::string name = stage + machine.stage(index).match_name(result.match);
        for (std::size_t seat = 0; result.is_decided() && seat < points.size(); ++seat) {
            seats.push_back({name, number, index, !simulated.contains(result.match),
                             heat.seats[seat], static_cast<double>(points[seat]) / one_score});
            seats.back().points = rules.knocks_out() ? std::nullopt : seats.back().points;
        }
    }
}

std::vector<Replay::Played> given_matches(const Design& design) {
    std::vector<Replay::Played> matches;
    for (const Result& result : design.results()) {
        if (!result.heat) {
            matches.push_back(as_listed("Given", result, design.competition()));
        }
    }
    return matches;
}

}  // namespace

std::size_t deciding_stage(const Design& design) {
    return design.final_order().sources[0].stage;
}

std::string deciding_stage_name(const Design& design) {
    const std::size_t stage = deciding_stage(design);
    return design.competition().stages[stage].is_named() ? design.competition().stage_name(stage)
                                                         : "";
}

Replay::Replay(const Design& design, std::uint64_t run) : matches(given_matches(design)) {
    Runner runner(design);
    const Machine& machine = runner.machine();
    const std::size_t stages = machine.stage_count();
    // A bye is in the book as soon as its round is paired, and is listed after that round.
    std::vector<std::size_t> byes_listed(stages);
    const auto list_byes = [&](const Machine& so_far) {
        const bool is_start = &so_far == &design.start();
        for (std::size_t stage = 0; stage < stages; ++stage) {
            const Scorebook* book = so_far.has_begun(stage) ? so_far.stage(stage).book() : nullptr;
            if (book != nullptr) {
                add_byes(matches, *book, byes_listed[stage],
                         is_start ? rounds_complete(so_far.stage(stage)) : UINT32_MAX);
            }
        }
    };
    list_byes(design.start());
    std::vector<std::set<MatchId>> simulated_heats(stages);
    const std::span order = runner.play(
        run, [&](std::size_t stage, const Fixture& fixture, const Result& result, bool ends_round) {
            if (result.heat) {
                simulated_heats[stage].insert(result.match);
                return;
            }
            matches.push_back(as_played(machine, stage, fixture, result));
            if (ends_round) {
                list_byes(machine);
            }
        });
    list_byes(machine);
    for (std::size_t stage = 0; stage < stages; ++stage) {
        if (design.competition().rules(stage).plays_heats()) {
            add_heats(seats, machine, stage, simulated_heats[stage]);
        }
    }
    field = runner.lineup().field;
    if (const std::span kinds = runner.drawn_kinds(); !kinds.empty()) {
        field = read_field(field->container(), std::make_shared<const Roster>(
                                                   design.contest().types->table->repeated(kinds)));
    }
    seeds = runner.lineup().seeds;
    bracket = machine.stage(deciding_stage(design)).bracket();
    has_points = design.competition().rules(0).has_points();
    for (const std::uint32_t end : design.outline().band_ends) {
        for (const auto place = static_cast<std::uint32_t>(finishes.size() + 1);
             finishes.size() < end;) {
            const Entrant entrant = order[finishes.size()];
            finishes.push_back(
                {entrant, place, machine.stage(0).points(entrant) / double{one_point}});
        }
    }
}

}  // namespace tourney
