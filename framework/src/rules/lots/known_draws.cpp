#include "rules/lots/known_draws.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <ranges>

namespace tourney {
namespace {

/// How many entrants a search may place, all told.
constexpr std::uint64_t most_placed = 1'000'000;

/// How much a stage's draw says of the lots before it.
enum class Evidence : std::uint8_t { places, members, none };

/// Calls `visit` with each way that gives the draws, for as long as that returns true. `evidence`
/// is by stage. Returns whether it came to the end of the ways.
bool for_each_way(const Machine& machine, std::span<const Evidence> evidence,
                  const std::function<bool(Way&, double log_weight)>& visit) {
    Way start(machine);
    start.finish_closed_stages();
    Way way = start;
    Chooser chooser;
    const auto fits = [&](std::size_t stage) {
        return evidence[stage] == Evidence::none ||
               way.place(stage, chooser,
                         {.places = machine.stage(stage).places(),
                          .is_by_hand = evidence[stage] == Evidence::members,
                          .is_over_on = [&](const Placing&) { return machine.is_closed(stage); }});
    };
    for (std::uint64_t placed = 0; placed < most_placed;
         placed += machine.competition().entrants() + 50) {
        way.finishes = start.finishes;
        if (std::ranges::all_of(std::views::iota(std::size_t{0}, evidence.size()), fits) &&
            !visit(way, chooser.log_weight())) {
            return false;
        }
        if (!chooser.next()) {
            return true;
        }
    }
    return false;
}

std::optional<Way> first_way(const Machine& machine, std::span<const Evidence> evidence) {
    std::optional<Way> first;
    for_each_way(machine, evidence, [&](Way& way, double /*log_weight*/) {
        first = std::move(way);
        return false;
    });
    return first;
}

/// For each stage before `end`, how much of its draw some fall of the lots can explain.
std::vector<Evidence> evidence_of(const Machine& machine, std::size_t end) {
    std::vector evidence(end, Evidence::none);
    for (std::size_t stage = 1; stage < end; ++stage) {
        for (const Evidence most : {Evidence::places, Evidence::members, Evidence::none}) {
            evidence[stage] = machine.has_begun(stage) ? most : Evidence::none;
            if (evidence[stage] == Evidence::none || first_way(machine, evidence)) {
                break;
            }
        }
    }
    return evidence;
}

/// The machine with its closed stages ranked by these lots, if that gives each draw up to `end`.
std::optional<Machine> ranked_by(Machine machine, std::size_t end, Lots& lots) {
    Seating seating;
    for (std::size_t stage = 0; stage < end; ++stage) {
        const Entry& entry = machine.competition().stages[stage].entry;
        Random* const lot = entry.moves_sources() ? &lots[machine.stage_count() + stage] : nullptr;
        if (stage > 0 && machine.has_begun(stage) &&
            !std::ranges::equal(
                machine.placing_from(stage, machine.finishes(), seating, lot).places,
                machine.stage(stage).places())) {
            return std::nullopt;
        }
        if (machine.is_closed(stage)) {
            machine.rank(stage, lots);
        }
    }
    return machine;
}

/// If no fall of the lots explains a draw, this fixes one finish for each stage that leads to it.
/// The final order then follows where the entrants really went.
void overrule(Way& way, std::span<const Evidence> evidence) {
    Machine& machine = way.machine;
    const Competition& competition = machine.competition();
    for (std::size_t stage = 1; stage < evidence.size(); ++stage) {
        if (!machine.has_begun(stage) || evidence[stage] != Evidence::none) {
            continue;
        }
        for (std::size_t earlier = 0; earlier < stage; ++earlier) {
            if (!competition.stages[stage].entry.waits_for(earlier)) {
                continue;
            }
            for (std::size_t later = earlier + 1; later < machine.stage_count(); ++later) {
                if (!machine.has_begun(later) &&
                    std::ranges::count(competition.stages[later].entry.sources, earlier,
                                       &Source::stage) > 0) {
                    throw BadInput(fmt::format(
                        "the draw of {} does not follow from the results, so nobody can say who "
                        "plays in {}",
                        quote(competition.stage_name(stage)),
                        quote(competition.stage_name(later))));
                }
            }
            Chooser first;
            OpenFinish& finish = way.finish_of(earlier);
            finish.settle_places_of(machine.stage(earlier).members(), first);
            machine.finish_to_write(earlier) = finish.finish();
        }
    }
}

}  // namespace

Positions positions_given_draws(const Machine& machine) {
    std::vector evidence = evidence_of(machine, machine.stage_count());
    PositionList list;
    const auto add = [&](const Way& way, double log_weight) {
        Way copy = way;
        overrule(copy, evidence);
        list.add(std::move(copy), log_weight);
        return true;
    };
    // If there are too many ways to list, it is enough for the odds to know who went through.
    if (!for_each_way(machine, evidence, add)) {
        list = {};
        std::ranges::replace(evidence, Evidence::places, Evidence::members);
        for_each_way(machine, evidence, add);
    }
    return std::move(list).finish();
}

bool follows_from_results(const Machine& machine, std::size_t stage, bool exactly) {
    const Evidence found = evidence_of(machine, stage + 1)[stage];
    const Entry& entry = machine.competition().stages[stage].entry;
    return found == Evidence::places || (found == Evidence::members && entry.is_seeded && !exactly);
}

Placing next_placing(const Machine& machine, std::size_t stage, Lots lots) {
    Lots trial = lots;
    std::optional ranked = ranked_by(machine, machine.stage_count(), trial);
    if (!ranked) {
        const Position position = std::move(positions_given_draws(machine).at(0));
        Way way(machine);
        way.finishes = position.draw_fall(lots[stage]).finishes;
        way.draw_finishes(lots[stage]);
        ranked = std::move(way.machine);
    }
    ranked->begin(stage, lots);
    return ranked->stage(stage).placing();
}

std::vector<StandingsLine> standings_with_lots(const Machine& machine, const StandingsQuery& query,
                                               const Lots& lots) {
    if (machine.stage_count() == 1 || !query.tiebreaks.empty()) {
        return machine.standings(query, lots);
    }
    const std::optional way = first_way(machine, evidence_of(machine, machine.stage_count()));
    std::vector<std::vector<std::uint32_t>> places(machine.stage_count());
    for (std::size_t stage = 0; way && stage < places.size(); ++stage) {
        if (const std::optional<OpenFinish>& finish = way->finishes[stage]) {
            places[stage] = places_by_lot(std::array{&*finish}, machine.competition().entrants());
        }
    }
    return machine.standings(query, lots, places);
}

void pass_over_withdrawn(Machine& machine) {
    const Competition& competition = machine.competition();
    for (std::size_t stage = 0; stage < machine.stage_count() && !machine.withdrawn().empty();
         ++stage) {
        if (!competition.stages[stage].replaces_withdrawn || !machine.has_begun(stage)) {
            continue;
        }
        std::vector<bool> went_on(competition.entrants());
        bool follows = true;
        for (std::size_t later = stage + 1; later < machine.stage_count(); ++later) {
            if (machine.has_begun(later) && competition.stages[later].entry.waits_for(stage)) {
                follows = follows && follows_from_results(machine, later, false);
                for (const Entrant member : machine.stage(later).members()) {
                    went_on[member] = true;
                }
            }
        }
        for (const Entrant member : machine.stage(stage).members()) {
            if (!follows && machine.withdrawn()[member] != 0 && !went_on[member]) {
                machine.stage(stage).rank_last(member);
            }
        }
    }
}

}  // namespace tourney
