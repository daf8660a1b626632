#include "simulation/exact/exact.hpp"

#include "core/text.hpp"
#include "rules/machine/wiring.hpp"
#include "rules/match/scorebook.hpp"
#include "simulation/exact/joint_solver.hpp"

#include <fmt/core.h>

#include <map>

namespace tourney {
namespace {

struct Holder {
    Entrant entrant;
    double chance;
};

/// Who may be on a wire. Two wires that have no holder in common are independent, and each pair of
/// their holders meets with the product of their chances.
using Wire = std::vector<Holder>;

/// Gives one entrant's odds against each holder of a wire. Where every place is played for, many
/// matches have the same holders, and so it keeps what the container has said.
class WireOdds {
public:
    explicit WireOdds(const Design& design)
        : field_(design.lineup().field.get()),
          asker_(design.competition().match_rules, design.start().withdrawn()),
          keeps_(design.competition().matches > design.size()) {}

    std::span<const Odds> against(Entrant entrant, const Wire& wire, const Fixture& match) {
        if (!keeps_ || !match.start.is_ordinary()) {
            return ask(entrant, wire, match);
        }
        auto& [opponents, odds] = kept_[{match.rule, entrant, wire[0].entrant, wire.size()}];
        if (!std::ranges::equal(opponents, wire, {}, {}, &Holder::entrant)) {
            opponents.resize(wire.size());
            std::ranges::transform(wire, opponents.begin(), &Holder::entrant);
            const std::span asked = ask(entrant, wire, match);
            odds.assign(asked.begin(), asked.end());
        }
        return odds;
    }

private:
    struct Kept {
        std::vector<Entrant> opponents;
        std::vector<Odds> odds;
    };

    std::span<const Odds> ask(Entrant entrant, const Wire& wire, const Fixture& match) {
        row_.resize(wire.size());
        std::ranges::transform(wire, row_.begin(), [&](const Holder& other) {
            return Fixture{entrant, other.entrant, match.rule, match.id, match.start};
        });
        return asker_.ask(*field_, row_);
    }

    const PluginField* field_;
    OddsAsker asker_;
    bool keeps_;
    std::vector<Fixture> row_;
    std::map<std::tuple<RuleIndex, Entrant, Entrant, std::size_t>, Kept> kept_;
};

void meet(const Fixture& match, Wire& left, Wire& right, WireOdds& wire_odds) {
    Wire winners = left;
    winners.insert(winners.end(), right.begin(), right.end());
    for (Holder& holder : winners) {
        holder.chance = 0;
    }
    Wire losers = winners;
    for (std::size_t one = 0; one < left.size(); ++one) {
        const std::span odds = wire_odds.against(left[one].entrant, right, match);
        double wins = 0;
        double losses = 0;
        for (std::size_t other = 0; other < right.size(); ++other) {
            const double both = left[one].chance * right[other].chance;
            const double won = both * odds[other].first_wins;
            const double lost = both * odds[other].second_wins;
            wins += won;
            losses += lost;
            winners[left.size() + other].chance += lost;
            losers[left.size() + other].chance += won;
        }
        winners[one].chance = wins;
        losers[one].chance = losses;
    }
    left = std::move(winners);
    right = std::move(losers);
}

/// Whether the two wires of every match have no holder in common.
bool is_independent(const Wiring& wiring, std::uint32_t entrants) {
    std::vector<std::vector<Entrant>> holders(entrants);
    for (Entrant entrant = 0; entrant < entrants; ++entrant) {
        holders[entrant] = {entrant};
    }
    for (const Fixture& match : wiring.matches) {
        std::vector<Entrant> both;
        std::ranges::set_union(holders[match.left], holders[match.right], std::back_inserter(both));
        if (both.size() < holders[match.left].size() + holders[match.right].size()) {
            return false;
        }
        holders[match.left] = both;
        holders[match.right] = std::move(both);
    }
    return true;
}

/// The wiring of a lone bracket that needs no joint chances, and so can be solved at a great size.
std::optional<Wiring> independent_wiring(const Design& design, bool quickly) {
    const Competition& competition = design.competition();
    // The work grows with the square of the field, and with its cube where every place is played
    // for.
    const std::array limits =
        competition.matches > design.size() ? std::array{1024U, 256U} : std::array{16384U, 4096U};
    const auto has_no_one_chance = [&](const MatchRule& rule) {
        return rule.opener == Opener::better_seed || must_be_played(rule, *design.contest().field);
    };
    if (competition.stages.size() > 1 || design.size() > limits[quickly ? 1 : 0] ||
        std::ranges::any_of(competition.match_rules, has_no_one_chance)) {
        return std::nullopt;
    }
    std::optional wiring = wiring_of(design.start().stage(0));
    return wiring && wiring->reseedings.empty() && !wiring->last_if_needed &&
                   is_independent(*wiring, design.size())
               ? wiring
               : std::nullopt;
}

Forecast::Solution solve_independently(const Design& design, const Measures& measures,
                                       const Wiring& wiring) {
    std::vector<Wire> wires;
    wires.reserve(design.size());
    for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
        wires.push_back({{entrant, 1}});
    }
    WireOdds wire_odds(design);
    for (const Fixture& match : wiring.matches) {
        meet(match, wires[match.left], wires[match.right], wire_odds);
    }
    std::vector<double> finishes(measures.bands() * design.size());
    for (std::size_t place = 0; place < design.size(); ++place) {
        const std::size_t row = measures.band_of(place) * design.size();
        for (const auto [entrant, chance] : wires[wiring.order[place]]) {
            finishes[row + entrant] += chance;
        }
    }
    return {std::move(finishes),
            static_cast<double>(wiring.matches.size() + design.results().size())};
}

/// The points, scores and records of a first stage whose table is over.
void add_first_table(Forecast::Solution& solution, const Measures& measures, const Stage& stage) {
    const Scorebook* book = stage.book();
    solution.records.resize(measures.records() * measures.entrants);
    for (Entrant entrant = 0; entrant < measures.entrants; ++entrant) {
        solution.points.push_back(stage.points(entrant) / double{one_point});
        solution.mean_scores.push_back(measures.has_scores ? book->goals(entrant).scored /
                                                                 std::max(book->scores(entrant), 1)
                                                           : 0);
        if (measures.records() > 0) {
            const std::size_t record =
                measures.record_of(book->wins(entrant), book->losses(entrant));
            solution.records.at((record * measures.entrants) + entrant) = 1;
        }
    }
}

/// What rules a solution out before any work is done; empty if nothing does.
std::string obstacle_to_solving(const Design& design) {
    constexpr std::uint32_t most_entrants = 16384;
    const Lineup& lineup = design.lineup();
    if (design.contest().regenerate) {
        return "⟨regenerate⟩ changes the field for each run";
    }
    if (design.redraws()) {
        return lineup.draw.is_fixed()
                   ? "the results leave a part of the draw to a lot"
                   : fmt::format("the draw {} uses chance", lineup.draw.plugin()->name());
    }
    if (design.refits()) {
        return "the results leave the lots too many ways";
    }
    bool is_over = true;
    for (std::size_t stage = 0; stage < design.start().stage_count(); ++stage) {
        const StageRules& rules = design.competition().rules(stage);
        if (rules.has_table() && !design.start().is_closed(stage)) {
            return "a points table has an exact solution only once it is over";
        }
        if (rules.plays_heats() && !design.start().is_closed(stage)) {
            return "heats have an exact solution only once they are over";
        }
        is_over = is_over && (rules.plays_nothing() || design.start().is_closed(stage));
    }
    if (is_over) {
        return "";
    }
    if (!lineup.field->has_odds()) {
        return fmt::format("the container {} gives no odds", lineup.field->container()->name());
    }
    if (design.contest().uncertainty && !design.contest().uncertainty->factor.empty()) {
        return "the doubt in a fit is only sampled; ⟨certain⟩ leaves it out";
    }
    if (lineup.field->varies()) {
        return fmt::format("the odds of the container {} change within a run",
                           lineup.field->container()->name());
    }
    return design.size() > most_entrants ? "the limit is " + counted(most_entrants, "entrant") : "";
}

}  // namespace

std::variant<Forecast, std::string> solve(const Design& design, bool quickly) {
    if (std::string obstacle = obstacle_to_solving(design); !obstacle.empty()) {
        return obstacle;
    }
    Measures measures(design);
    try {
        const std::optional wiring = independent_wiring(design, quickly);
        Forecast::Solution solution =
            wiring ? solve_independently(design, measures, *wiring)
                   : solve_jointly(design, measures, quickly ? 3'000'000 : 100'000'000);
        if (measures.has_points) {
            add_first_table(solution, measures, design.start().stage(0));
        }
        return Forecast(std::move(measures), std::move(solution));
    } catch (const Unsolvable& error) {
        return error.what();
    }
}

}  // namespace tourney
