#include "simulation/design.hpp"

#include "competitions/format.hpp"
#include "competitions/roster_facts.hpp"
#include "rules/lots/known_draws.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {
namespace {

// For kernels that call the container.
constexpr std::uint64_t fewest_runs_in_lanes = 1000;
constexpr double most_effort_in_lanes = 10;
constexpr std::uint32_t most_entrants_in_lanes = 32768;

template <class Item> std::vector<Item> copy_of(std::span<const Item> items) {
    return {items.begin(), items.end()};
}

/// Takes the forfeits that are due already, so that no run has to.
void give_walkovers(Machine& machine) {
    for (bool again = !machine.withdrawn().empty(); std::exchange(again, false);) {
        for (std::size_t index = 0; index < machine.stage_count(); ++index) {
            if (!machine.has_begun(index) || machine.is_closed(index)) {
                continue;
            }
            for (const ListedMatch& match : machine.stage(index).matches()) {
                const std::optional forfeit =
                    match.can_be_played() ? machine.walkover_in(match.fixture()) : std::nullopt;
                if (forfeit) {
                    machine.stage(index).take(*forfeit);
                    again = true;
                }
            }
        }
    }
}

/// The special fixtures of every open stage, in every position.
std::vector<Fixture> special_fixtures(const Positions& positions) {
    std::vector<Fixture> all;
    for (const Position& position : positions) {
        for (std::size_t stage = 0; stage < position.machine.stage_count(); ++stage) {
            if (position.machine.has_begun(stage) && !position.is_closed(stage)) {
                std::ranges::copy(position.machine.stage(stage).special_fixtures(),
                                  std::back_inserter(all));
            }
        }
    }
    return all;
}

/// A draw is told only the order of their strengths, which is the same in every run.
EntryList seats_of(const FieldDraw& field_draw, const Plugin& draw) {
    std::vector<double> strengths(field_draw.is_by_strength() ? field_draw.size() : 0);
    std::iota(strengths.rbegin(), strengths.rend(), 1);
    return list_entries(field_draw.size(), nullptr, std::move(strengths), draw, false);
}

}  // namespace

FieldFacts facts_of(const Contest& contest) {
    const FieldDraw* draw = contest.field_draw();
    return draw != nullptr ? FieldFacts(draw->size()) : facts_of(contest.field);
}

FieldFacts facts_of(const FieldPointer& field) {
    return field->roster() ? facts_of(field->roster(), [field] { return field->strengths(); })
                           : FieldFacts(field->size());
}

Labels groups_of(const Competition& competition) {
    return {competition.division.parts, competition.division.names};
}

/// If the competition takes its groups from another column, the draw ignores the column `group`.
std::string default_draw(const Competition& competition, const Roster* roster, bool has_strengths) {
    if (roster != nullptr && !competition.division.names.empty()) {
        return "manual";
    }
    const Shape shape = competition.frame().shape;
    const bool has_other_column = shape == Shape::groups && competition.group_column != "group";
    return default_draw(roster, has_other_column ? Shape::list : shape, has_strengths);
}

FieldPointer field_of_run(const PluginPointer& container, std::uint32_t size, std::uint64_t seed,
                          std::uint64_t run) {
    return generate_field(container, size, keyed_stream({seed}, run, Purpose::field));
}

Lineup::Lineup(FieldPointer given_field, const PluginPointer& plugin,
               const Competition& competition, const FieldDraw* field_draw)
    : field(std::move(given_field)),
      draw(plugin,
           field_draw != nullptr
               ? seats_of(*field_draw, *plugin)
               : list_entries(*field, *plugin, competition.uses_seeds(), groups_of(competition)),
           competition.frame()),
      seeds(draw.entries().size) {
    take_seeds();
}

void Lineup::renew(FieldPointer other_field) {
    field = std::move(other_field);
    draw.renew(field->strengths());
    take_seeds();
}

void Lineup::take_seeds() {
    std::iota(seeds.begin(), seeds.end(), 0U);
    const std::vector<Entrant>& ranking = draw.entries().ranking;
    for (std::uint32_t rank = 0; rank < ranking.size(); ++rank) {
        seeds[ranking[rank]] = rank;
    }
}

Lineup::Lineup(FieldPointer given_field, std::vector<Entrant> places,
               std::vector<std::uint32_t> given_seeds)
    : field(std::move(given_field)), draw({}, std::move(places)), seeds(std::move(given_seeds)) {}

Design::Design(Contest contest, const Machine& under_way)
    : contest_(std::move(contest)),
      competition_(under_way.competition_pointer()),
      lineup_(contest_.field, copy_of(under_way.stage(0).places()),
              copy_of(under_way.stage(0).seeds())),
      index_(0) {
    if (contest_.field->keeps_state()) {
        games_ = known_games(under_way, results());
    }
    Machine machine = under_way;
    give_walkovers(machine);
    positions_ = positions_given_draws(machine);
    get_ready();
}

Design::Design(const Contest& contest, const PluginPointer& draw, const std::string& format,
               std::uint32_t index)
    : Design(contest, draw, compile_format(open_format(format), facts_of(contest)), index) {}

Design::Design(Contest contest, const PluginPointer& draw, CompetitionPointer competition,
               std::uint32_t index)
    : contest_(std::move(contest)),
      competition_(std::move(competition)),
      lineup_(contest_.field, draw, *competition_, contest_.field_draw()),
      index_(index) {
    Machine drawn(competition_, {copy_of(lineup_.draw.start()), lineup_.seeds});
    if (contest_.regenerate && lineup_.draw.entries().strengths.empty()) {
        throw BadInput(
            fmt::format("⟨regenerate⟩ reports by rank of strength, and the container {} gives "
                        "neither strengths nor odds",
                        contest_.field->container()->name()));
    }
    take_results(drawn);
    if (positions_.empty() && redraws()) {
        positions_.push_back({std::move(drawn)});
    } else if (positions_.empty()) {
        positions_ = positions_of(Way(std::move(drawn)));
    }
    get_ready();
}

void Design::get_ready() {
    final_order_ = tourney::final_order(start());
    if (has_heats()) {
        get_heats_ready();
    }
    ratings_ =
        RatingModel::make(*contest_.field, contest_.uncertainty.get(), games_,
                          {.has_heats = heats_to_come_ > 0, .regenerates = contest_.regenerate});
    if (uses_scores() && !contest_.regenerate && !varies()) {
        const auto is_neutral = [](const Fixture& fixture) { return fixture.start.neutral; };
        const bool has_neutral_fixture =
            std::ranges::any_of(special_fixtures(positions_), is_neutral) ||
            (refits() && std::ranges::any_of(contest_.results.announced, &Result::neutral));
        tables_.scores = ScoreTable::make(*contest_.field, competition_->match_rules,
                                          has_neutral_fixture, twin_offset());
        // A page is drawn after the call, when the caller's own container may be gone.
        if (tables_.scores && is_small() &&
            contest_.field->container()->own_plugin().table != nullptr) {
            tables_.scores->tabulate_all();
        }
    }
}

void Design::tabulate(std::uint64_t runs) {
    const PluginField& field = *contest_.field;
    const double pairs = static_cast<double>(field.size()) * field.size();
    const bool pays =
        !competition_->match_rules.empty() &&
        static_cast<double>(runs) * static_cast<double>(competition_->matches) >= pairs;
    if (pays && !tables_.odds && contest_.field->has_odds() && !contest_.regenerate && !varies() &&
        field.size() <= max_tabulated) {
        OddsTables& odds =
            tables_.odds.emplace(*contest_.field, competition_->match_rules, start().withdrawn());
        tables_.games =
            SeriesOdds(competition_->match_rules, start().withdrawn()).tabulate(*contest_.field);
        odds.add_mirrors(twin_offset());
        if (tables_.games) {
            tables_.games->add_mirrors(twin_offset());
        }
        OddsAsker asker(competition_->match_rules, start().withdrawn());
        const std::vector special = special_fixtures(positions_);
        const std::span chances =
            special.empty() ? std::span<const Odds>() : asker.ask(*contest_.field, special);
        for (std::size_t index = 0; index < special.size(); ++index) {
            odds.add(special[index], chances[index]);
        }
    }
    // A block of lanes is played whole, which is a waste where runs are few or matches slow.
    const bool calls = runs >= fewest_runs_in_lanes && !varies() && field.is_reproducible() &&
                       size() <= most_entrants_in_lanes;
    const bool is_quick = field.effort() <= most_effort_in_lanes;
    tables_.asks_in_lanes =
        calls && field.has_odds() && !tables_.odds && contest_.field_draw() == nullptr;
    tables_.plays_in_lanes = calls && is_quick && start().withdrawn().empty() &&
                             (!field.has_odds() || lacks_score_table());
    tables_.calls_for_heats =
        calls && is_quick && heats_to_come_ > 0 && tables_.paces.empty() && !contest_.regenerate;
}

}  // namespace tourney
