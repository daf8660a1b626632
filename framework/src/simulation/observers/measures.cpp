#include "simulation/observers/measures.hpp"

#include "core/text.hpp"
#include "rules/stages/heats/heat_table.hpp"
#include "rules/stages/table/table_stage.hpp"

#include <numeric>
#include <set>

namespace tourney {
namespace {

/// Every number of points that a match or a bye can give is a multiple of this.
std::int32_t step_of_points(const TableRules& rules) {
    std::vector all{rules.points[0],
                    rules.points[1],
                    rules.points[2],
                    rules.pairing_bye(),
                    rules.forfeit_win(),
                    rules.forfeit_loss(),
                    rules.no_result.value_or(0)};
    for (const std::optional<TableRules::Split>& split : {rules.overtime, rules.shootout}) {
        std::ranges::copy(split.value_or(TableRules::Split()), std::back_inserter(all));
    }
    std::ranges::transform(rules.bonuses, std::back_inserter(all), &Bonus::points);
    return std::accumulate(all.begin(), all.end(), 0, std::gcd<std::int32_t, std::int32_t>);
}

/// The least and the most points that a member may still gain, and the step between its totals.
struct GainsToCome {
    std::int64_t least;
    std::int64_t most;
    std::int32_t step;
};

GainsToCome gains_in(const TableStage& stage) {
    const TableRules& rules = stage.table_rules();
    const std::vector to_come = stage.matches_to_come();
    const auto matches = static_cast<std::int64_t>(to_come.empty() ? 0 : std::ranges::max(to_come));
    return {(matches * rules.match_bounds()[0]) + std::min(rules.points_for_every_win(), 0),
            (matches * rules.match_bounds()[1]) + std::max(rules.points_for_every_win(), 0),
            step_of_points(rules)};
}

/// Shared places and the default points of a short heat can give any hundredth.
GainsToCome gains_in(const HeatTable& stage, bool may_share) {
    const HeatRules& rules = stage.heat_rules();
    GainsToCome gains{0, 0, may_share && rules.splits_points ? 1 : 0};
    for (const auto [least, most] : stage.points_to_come()) {
        gains = {std::min(gains.least, least), std::max(gains.most, most), gains.step};
    }
    for (const HeatRules::Kind& kind : rules.kinds) {
        const std::int32_t by_default = rules.size == 0 ? one_point : 1;
        gains.step = std::accumulate(kind.points.begin(), kind.points.end(),
                                     std::gcd(gains.step, kind.points.empty() ? by_default : 0),
                                     std::gcd<std::int32_t, std::int32_t>);
    }
    gains.step = std::max(gains.step, 1);
    return gains;
}

PointLevels point_levels(const Design& design, std::size_t counters) {
    constexpr std::size_t most_counters = std::size_t{1} << 24U;
    const Machine machine = design.with_results();
    const Stage& stage = machine.stage(0);
    const StageRules& rules = design.competition().rules(0);
    if (rules.plays_heats() ? rules.heats->knocks_out() || rules.heats->by_score
                            : !rules.takes_start_points() || rules.table->by_score) {
        throw BadInput(
            "⟨needs⟩ goes by the points of the first stage, so that must be a table with "
            "set points for a match or a place, such as a round robin");
    }
    const auto [least, most, step] =
        rules.plays_heats() ? gains_in(dynamic_cast<const HeatTable&>(stage), !design.has_races())
                            : gains_in(dynamic_cast<const TableStage&>(stage));
    PointLevels levels{{}, step};
    const auto count = static_cast<std::size_t>((most - least) / levels.step) + 1;
    if (count * counters * design.size() > most_counters) {
        throw BadInput("the limit for ⟨needs⟩ is " + with_commas(most_counters) +
                       " for the entrants times their totals of points times the outcomes");
    }
    levels.count = static_cast<std::uint32_t>(count);
    for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
        levels.lowest.push_back(stage.points(entrant) + static_cast<std::int32_t>(least));
    }
    return levels;
}

}  // namespace

Measures::Measures(const Design& design)
    : entrants(design.size()),
      places(entrants > most_ranked_in_full ? first_places : entrants),
      outline(design.outline()),
      questions(std::make_shared<const Questions>(design)) {
    std::vector<std::uint32_t>& ends = outline.band_ends;
    const std::uint32_t last_apart = *std::ranges::lower_bound(ends, places);
    std::erase_if(ends, [&](std::uint32_t end) {
        return end > last_apart && end < entrants &&
               std::ranges::count(outline.rounds, end, &Cut::count) == 0 &&
               std::ranges::count(outline.stages, end, &Cut::count) == 0;
    });
    const StageRules& first = design.competition().rules(0);
    has_points = first.has_points();
    has_scores = first.has_table() && first.table->by_score;
    wins = first.pairing().wins;
    losses = first.pairing().losses;
    for (const Competition::NamedPlaces& outcome : design.competition().outcomes) {
        add_outcome(outcome, design.final_order().sources);
    }
    group_widths = design.start().group_widths();
    list_targets(design);
    kinds = design.asked().kinds;
    if (design.asked().needs) {
        levels = point_levels(design, 1 + main_targets);
    }
}

void Measures::list_targets(const Design& design) {
    targets.push_back({"Title", Target::Kind::best, 1});
    for (std::uint32_t index = 0;
         const Competition::NamedPlaces& outcome : design.competition().outcomes) {
        targets.push_back({outcome.name, Target::Kind::outcome, index++, outcome.places});
    }
    for (const Cut& cut : outline.stages) {
        targets.push_back({cut.name, Target::Kind::best, cut.count});
    }
    main_targets = targets.size();
    for (const Cut& cut : outline.rounds) {
        targets.push_back({cut.name, Target::Kind::best, cut.count});
    }
    if (design.asked().groups) {
        targets.push_back({"Wins group", Target::Kind::group_win});
        for (std::uint32_t group = 0; group < design.competition().frame().groups; ++group) {
            targets.back().places.push_back({0, 0, group});
        }
        targets.push_back({"Goes through", Target::Kind::later_stage});
    }
}

void Measures::add_outcome(const Competition::NamedPlaces& outcome, std::span<const Source> order) {
    const std::set<Source> wanted(outcome.places.begin(), outcome.places.end());
    NamedOutcome named{outcome.name, {}, {}};
    std::size_t covered = 0;
    for (std::size_t band = 0, begin = 0; band < bands(); begin = outline.band_ends[band++]) {
        const std::span sources = order.subspan(begin, outline.band_ends[band] - begin);
        if (std::ranges::all_of(sources, [&](const Source& one) { return wanted.contains(one); })) {
            named.bands.push_back(band);
            covered += sources.size();
        }
    }
    outcomes.push_back(covered == wanted.size()
                           ? std::move(named)
                           : NamedOutcome{outcome.name, {}, outcome.places, counted_outcomes++});
}

std::size_t Measures::band_of(std::size_t place) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(outline.band_ends, place) -
                                    outline.band_ends.begin());
}

std::string Measures::record_name(std::size_t record) const {
    return record < losses ? std::to_string(wins) + "-" + std::to_string(record)
                           : std::to_string(records() - 1 - record) + "-" + std::to_string(losses);
}

}  // namespace tourney
