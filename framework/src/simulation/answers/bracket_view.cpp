#include "simulation/answers/bracket_view.hpp"

#include "simulation/plain/runner.hpp"

#include <unordered_map>

namespace tourney {
namespace {

/// Limits on the runs that are played again for a double elimination.
constexpr std::uint64_t most_matches_again = 5'000'000;
constexpr std::uint64_t fewest_runs_again = 100;

/// Whether the final order begins with this bracket's last four, and with all who get past its
/// first round. A bracket's odds are read from the final order, so they need that.
bool opens_final_order(const Design& design, std::size_t stage) {
    const Competition::Node& node = design.competition().stages[stage];
    const std::size_t count = std::clamp<std::size_t>(node.entry.layout.size() / 2,
                                                      std::min(node.entrants, 4U), node.entrants);
    return std::ranges::all_of(std::span(design.final_order().sources).first(count),
                               [&](const auto& place) { return place.stage == stage; });
}

/// The deciding stage's bracket where every run starts, if that is the same for all.
std::shared_ptr<const BracketState> settled_bracket(const Design& design) {
    const std::size_t last = deciding_stage(design);
    const bool is_settled = design.has_one_start() && design.start().has_begun(last);
    return is_settled && opens_final_order(design, last) ? design.start().stage(last).bracket()
                                                         : nullptr;
}

MatchChances knockout_chances(const Forecast& forecast, Slot leaves) {
    return [&forecast, leaves](MatchId match, Entrant entrant) {
        if (match >= leaves) {
            const std::size_t third = forecast.measures().band_of(2);
            return forecast.shown_bands(entrant, third, third + 1);
        }
        const std::vector<Cut>& rounds = forecast.measures().outline.rounds;
        return forecast.shown_top(entrant, rounds[rounds.size() - std::bit_width(match)].count);
    };
}

/// A forecast counts finishing places, which do not tell by which bracket an entrant went. So the
/// first runs are played again, and the winner of every match is counted.
MatchChances counted_chances(const Design& design, const Forecast& forecast,
                             const BracketPlan& plan, std::uint64_t runs) {
    const auto key = [](MatchId match, Entrant entrant) {
        return (std::uint64_t{match} << 32U) | entrant;
    };
    std::unordered_map<std::uint64_t, std::uint32_t> wins;
    Runner runner(design);
    for (std::uint64_t run = 0; run < runs; ++run) {
        runner.play(run);
        const Machine& machine = runner.machine();
        const std::shared_ptr state = machine.stage(deciding_stage(design)).bracket();
        plan.for_each_match([&](std::size_t /*round*/, MatchId match) {
            ++wins[key(match, state->winner(match))];
        });
    }
    const std::size_t first_final = plan.leaves + plan.side.size() - (plan.reset ? 2 : 1);
    return [=, &forecast, counts = std::move(wins)](MatchId match, Entrant entrant) {
        if (match >= first_final) {
            return forecast.shown_top(entrant, 1);
        }
        const auto found = counts.find(key(match, entrant));
        return as_known(found == counts.end() ? 0 : found->second / static_cast<double>(runs));
    };
}

/// A view with the known results. It shows the seeds only if they placed the entrants of a lone
/// bracket.
BracketView view_of(const Design& design, std::shared_ptr<const BracketState> state,
                    const std::vector<std::uint32_t>& seeds) {
    BracketView view{std::move(state), {}, {}, deciding_stage_name(design)};
    if (design.competition().stages.size() == 1 &&
        (design.is_resumed() || design.lineup().draw.plugin()->declares("seed"))) {
        view.seeds = seeds;
    }
    for (const Result& result : design.results()) {
        view.results.push_back({result});
    }
    return view;
}

}  // namespace

std::optional<BracketOdds> bracket_odds(const Design& design, const Forecast& forecast) {
    const std::shared_ptr whole = settled_bracket(design);
    if (!whole || whole->plan().reseed) {
        return std::nullopt;
    }
    const auto state = std::make_shared<const BracketState>(whole->to_third_place());
    BracketOdds odds{view_of(design, state, design.lineup().seeds), whole->plan().every_place};
    if (state->champion() != nobody) {
        return odds;
    }
    if (!state->plan().second_life) {
        odds.chances = knockout_chances(forecast, state->plan().leaves);
        odds.runs = forecast.runs();
        return odds;
    }
    // The default number of runs knows what a match costs in this container. Counting goes through
    // the whole bracket, even where slots leave most of it empty.
    const auto steps = std::max<std::uint64_t>(design.competition().matches, state->plan().leaves);
    const std::uint64_t affordable =
        std::min(design.default_runs() / 20, most_matches_again / steps);
    odds.runs = forecast.is_exact() ? affordable : std::min(affordable, forecast.runs());
    if (affordable >= fewest_runs_again && odds.runs > 0 &&
        design.contest().field->is_reproducible()) {
        odds.chances = counted_chances(design, forecast, state->plan(), odds.runs);
        odds.is_recounted = true;
    }
    return odds;
}

BracketView bracket_of(const Design& design, const Replay& replay) {
    BracketView view = view_of(design, replay.bracket, replay.seeds);
    for (const Replay::Played& match : replay.matches) {
        if (match.stage == deciding_stage(design)) {
            view.results.push_back({{match.first, match.second, match.outcome}});
            view.results.back().result.legs = match.on_aggregate ? 2 : 0;
        }
    }
    return view;
}

}  // namespace tourney
