#include "simulation/exact/joint_solver.hpp"

#include "core/text.hpp"
#include "rules/machine/wiring.hpp"
#include "rules/stages/ranking/ranking_judge.hpp"
#include "simulation/exact/joint_odds.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney {
namespace {

using JointWire = JointOdds::Wire;
using Value = JointOdds::Value;

/// A wire holds an entrant in the low half, and its seed in the high half.
constexpr unsigned half_bits = 32;

Entrant entrant_of(Value value) {
    return static_cast<Entrant>(value);
}

Value seeded_as(Value value, std::uint32_t seed) {
    return (Value{seed} << half_bits) | entrant_of(value);
}

/// For each place that is counted: the rows of a solution to which its holders' chances add.
using RowsByPlace = std::map<Source, std::vector<double*>>;

/// Solves one way of the lots. It follows every place of every stage on a wire, for as long as a
/// stage that has not begun takes it.
class WaySolver {
public:
    WaySolver(const Design& design, const RowsByPlace& rows, Way way, std::uint64_t most_work)
        : design_(&design),
          competition_(&design.competition()),
          rows_(&rows),
          way_(std::move(way)),
          start_(&way_.machine),
          odds_(most_work),
          asker_(competition_->match_rules, start_->withdrawn()) {}

    /// Settles each lot that a later stage rests on. Any other lot just shares out its places.
    void settle_lots(Chooser& chooser) {
        way_.begin_what_is_ready(chooser);
        for (std::size_t index = 1; index < start_->stage_count(); ++index) {
            const Competition::Node& node = competition_->stages[index];
            if (start_->has_begun(index)) {
                continue;
            }
            for (const Source& source : node.entry.sources) {
                wires_.emplace(source, 0);
                if (start_->is_closed(source.stage)) {
                    way_.finish_of(source.stage).settle({&source, 1}, chooser);
                }
            }
            if (const std::size_t seeding = node.entry.seeded_by;
                is_seeded_by_order(index) && start_->is_closed(seeding)) {
                way_.finish_of(seeding).settle_places_of(start_->stage(seeding).members(), chooser);
            }
        }
        for (const auto& [place, rows] : *rows_) {
            if (start_->is_closed(place.stage)) {
                way_.finish_of(place.stage).settle_tier(place, chooser);
            }
        }
    }

    /// Adds this way to the rows, and returns how many matches it has still to play, in the mean.
    double solve(double chance) {
        chance_ = chance;
        for (std::uint32_t index = 0; index < start_->stage_count(); ++index) {
            if (start_->is_closed(index)) {
                read_finish(index);
            } else if (competition_->rules(index).plays_nothing()) {
                rank(index);
            } else {
                const StageValue pattern = start_->pattern(index);
                const std::optional wiring = true_wiring_of(*competition_, index, *pattern);
                if (!wiring) {
                    give_up(index, "has too many ways to end");
                }
                play(index, *pattern, *wiring);
            }
        }
        return matches_;
    }

    [[nodiscard]] std::uint64_t work_left() const { return odds_.work_left(); }

private:
    [[nodiscard]] bool is_seeded_by_order(std::size_t index) const {
        const Entry& entry = competition_->stages[index].entry;
        return competition_->rules(index).uses_seeds && entry.seeds.empty() &&
               entry.ranking.empty();
    }

    [[noreturn]] void give_up(std::size_t stage, std::string_view why) const {
        throw Unsolvable(fmt::format("{} {}", quote(competition_->stage_name(stage)), why));
    }

    /// Adds the chances of a wire's holders to the place that they have reached. It keeps the wire
    /// only if a later stage takes that place.
    void settle(const Source& place, JointWire wire) {
        if (const auto rows = rows_->find(place); rows != rows_->end()) {
            for (const auto& [value, chance] : odds_.chances(wire)) {
                for (double* row : rows->second) {
                    row[entrant_of(value)] += chance_ * chance;
                }
            }
        }
        if (const auto taken = wires_.find(place); taken != wires_.end()) {
            taken->second = wire;
        } else {
            odds_.drop(wire);
        }
    }

    void read_finish(std::uint32_t index) {
        const OpenFinish& open = way_.finish_of(index);
        for (auto rows = rows_->lower_bound({index, 0, 0});
             rows != rows_->end() && rows->first.stage == index; ++rows) {
            const std::vector holders = open.candidates(rows->first);
            odds_.spend(holders.size());
            for (double* row : rows->second) {
                for (const Entrant holder : holders) {
                    row[holder] += chance_ / static_cast<double>(holders.size());
                }
            }
        }
        for (auto& [place, wire] : wires_) {
            wire = place.stage == index ? odds_.add(place.in(open.finish())) : wire;
        }
    }

    /// The wires of a stage's members, with their seeds.
    std::vector<JointWire> enter(std::size_t index) {
        std::vector<JointWire> wires;
        const bool uses_seeds = competition_->rules(index).uses_seeds;
        if (start_->has_begun(index)) {
            const Stage& stage = start_->stage(index);
            for (const Entrant member : stage.members()) {
                wires.push_back(
                    odds_.add(seeded_as(member, uses_seeds ? stage.seeds()[member] : 0)));
            }
            return wires;
        }
        const Entry& entry = competition_->stages[index].entry;
        if (entry.moves_sources() || entry.crossover) {
            give_up(index, "has its draw still to come");
        }
        std::vector<std::uint32_t> seeds(design_->size());
        if (is_seeded_by_order(index)) {
            if (!start_->is_closed(entry.seeded_by)) {
                give_up(index, "has its seeds still to come");
            }
            for (std::uint32_t seed = 0;
                 const Entrant entrant : way_.finish_of(entry.seeded_by).finish().order) {
                seeds[entrant] = seed++;
            }
        }
        for (const std::uint32_t source : entry.layout) {
            if (source == bye) {
                continue;
            }
            wires.push_back(wires_.at(entry.sources[source]));
            const std::uint32_t fixed_seed =
                uses_seeds && !entry.seeds.empty() ? entry.seeds[source] : 0;
            odds_.apply({&wires.back(), 1}, [&](auto values, double chance, const auto& emit) {
                values[0] = seeded_as(values[0], fixed_seed + seeds[entrant_of(values[0])]);
                emit(values, chance);
            });
        }
        return wires;
    }

    void rank(std::uint32_t index) {
        const Entry& entry = competition_->stages[index].entry;
        if (entry.ranks_by(Measure::Kind::like_ranking)) {
            give_up(index, "follows another ranking");
        }
        const std::vector wires = enter(index);
        Placing placing{std::vector<Entrant>(wires.size()), std::vector<Entrant>(design_->size())};
        odds_.apply(wires, [&](std::span<Value> values, double chance, const auto& emit) {
            std::ranges::transform(values, placing.places.begin(), entrant_of);
            seed_by_ranking(*start_, entry, {}, placing);
            std::ranges::fill(values, nobody);
            for (const Entrant member : placing.places) {
                if (std::exchange(values[placing.seeds[member]], member) != Value{nobody}) {
                    give_up(index, "leaves places to a lot");
                }
            }
            emit(values, chance);
        });
        for (std::uint32_t place = 0; place < wires.size(); ++place) {
            settle({index, place}, wires[place]);
        }
    }

    /// The chance that the left side wins, for the entrants and seeds on these two wires.
    double chance_in(Fixture match, std::span<const Value> sides) {
        match.left = entrant_of(sides[0]);
        match.right = entrant_of(sides[1]);
        match.right_is_better = sides[1] < sides[0];
        const auto [known, is_new] = known_.try_emplace({match.id, sides[0], sides[1]});
        if (is_new) {
            known->second = asker_.ask(*design_->lineup().field, {&match, 1})[0].first_wins;
        }
        return known->second;
    }

    /// `again` is the match that follows if the right side wins, or null.
    void meet(const Fixture& match, const Fixture* again, std::array<JointWire, 2> wires) {
        if (must_be_played(competition_->match_rules[match.rule], *design_->contest().field)) {
            throw Unsolvable("the container gives no odds of its scores, which an aggregate needs");
        }
        known_.clear();
        matches_ += 1;
        odds_.apply(wires, [&](std::span<Value> sides, double chance, const auto& emit) {
            double left_wins = chance_in(match, sides);
            const std::array turned{sides[1], sides[0]};
            if (again != nullptr) {
                matches_ += chance * (1 - left_wins);
                left_wins += (1 - left_wins) * (1 - chance_in(*again, turned));
            }
            emit(sides, chance * left_wins);
            emit(turned, chance * (1 - left_wins));
        });
    }

    void play(std::uint32_t index, const Stage& pattern, const Wiring& wiring) {
        const std::vector entered = enter(index);
        std::map<Entrant, JointWire> wires;
        std::map<Entrant, std::size_t> last_use;  // the number of matches up to it
        for (const Entrant member : pattern.members()) {
            wires.emplace(member, entered[wires.size()]);
        }
        const std::size_t count = wiring.matches.size() - (wiring.last_if_needed ? 1 : 0);
        for (std::size_t step = 0; step < count; ++step) {
            last_use[wiring.matches[step].left] = last_use[wiring.matches[step].right] = step + 1;
        }
        std::multimap<std::size_t, std::uint32_t> places;  // by their last use
        for (std::uint32_t place = 0; place < wiring.order.size(); ++place) {
            places.emplace(last_use[wiring.order[place]], place);
        }
        auto reseeding = wiring.reseedings.begin();
        for (std::size_t step = 0; step <= count; ++step) {
            for (auto [done, end] = places.equal_range(step); done != end; ++done) {
                settle({index, done->second}, wires[wiring.order[done->second]]);
            }
            if (reseeding != wiring.reseedings.end() && reseeding->before == step) {
                std::vector<JointWire> moved = (reseeding++)->wires;
                std::ranges::transform(moved, moved.begin(),
                                       [&](Entrant one) { return wires[one]; });
                odds_.apply(moved, [](std::span<Value> values, double chance, const auto& emit) {
                    std::ranges::sort(values);
                    emit(values, chance);
                });
            }
            if (step < count) {
                const Fixture& match = wiring.matches[step];
                const bool may_repeat = wiring.last_if_needed && step + 1 == count;
                meet(match, may_repeat ? &wiring.matches.back() : nullptr,
                     {wires[match.left], wires[match.right]});
            }
        }
    }

    const Design* design_;
    const Competition* competition_;
    const RowsByPlace* rows_;
    Way way_;
    const Machine* start_;
    JointOdds odds_;
    OddsAsker asker_;
    double chance_ = 1;
    double matches_ = 0;
    std::map<Source, JointWire> wires_;             // of the places that lead on
    std::map<std::array<Value, 3>, double> known_;  // by match and sides
};

RowsByPlace rows_by_place(const Design& design, const Measures& measures,
                          Forecast::Solution& solution) {
    solution.finishes.resize(measures.bands() * design.size());
    solution.outcomes.resize(measures.counted_outcomes * design.size());
    RowsByPlace rows;
    for (std::size_t place = 0; const Source& source : design.final_order().sources) {
        rows[source].push_back(&solution.finishes[measures.band_of(place++) * design.size()]);
    }
    for (const Measures::NamedOutcome& outcome : measures.outcomes) {
        for (const Source& source : outcome.places) {
            rows[source].push_back(&solution.outcomes[outcome.counter * design.size()]);
        }
    }
    return rows;
}

}  // namespace

Forecast::Solution solve_jointly(const Design& design, const Measures& measures,
                                 std::uint64_t most_work) {
    constexpr auto too_many = "there are too many ways for it to go";
    const std::uint64_t work_of_setting_up = 1000 + (20ULL * design.size());
    std::uint64_t work_left = most_work;
    Forecast::Solution solution{{}, static_cast<double>(design.results().size())};
    const RowsByPlace rows = rows_by_place(design, measures, solution);
    for (const Position& position : design.positions()) {
        for (const Position::Fall& fall : position.falls) {
            Chooser chooser;
            do {
                WaySolver solver(design, rows, position.way_of(fall), work_left);
                solver.settle_lots(chooser);
                const double chance =
                    position.chance * fall.chance * std::exp(chooser.log_weight());
                // If this way has a small chance, there are many more that will cost as much.
                const auto afford = [&](std::uint64_t work) {
                    if (chance < 1 &&
                        static_cast<double>(work) > 8 * chance * static_cast<double>(most_work)) {
                        throw Unsolvable(too_many);
                    }
                };
                afford(work_of_setting_up);
                try {
                    solution.matches += chance * solver.solve(chance);
                } catch (const JointOdds::TooMuchWork&) {
                    throw Unsolvable(too_many);
                }
                const std::uint64_t work = work_of_setting_up + work_left - solver.work_left();
                afford(work);
                work_left -= std::min(work, work_left);
            } while (chooser.next());
        }
    }
    return solution;
}

}  // namespace tourney
