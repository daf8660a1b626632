#include "simulation/exact_file.hpp"

#include "core/text.hpp"
#include "formats/ranking/ranking_stage.hpp"
#include "formats/table/scorebook.hpp"
#include "formats/wiring.hpp"
#include "simulation/joint_odds.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney {
namespace {

using JointWire = JointOdds::Wire;
using Value = JointOdds::Value;

/// A wire holds an entrant in the low half, and its seed in the high half.
constexpr unsigned half_bits = 16;
constexpr std::uint32_t most_solved_entrants = 4096;

Entrant entrant_of(Value value) {
    return value % (1U << half_bits);
}

Value seeded_as(Value value, std::uint32_t seed) {
    return (seed << half_bits) | entrant_of(value);
}

class Unsolvable : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Follows every place of every stage on a wire, for as long as a stage that has not begun takes
/// it.
class FileSolver {
public:
    FileSolver(const Design& design, const Measures& measures, std::uint64_t most_work)
        : design_(&design),
          start_(&design.start()),
          competition_(&design.competition()),
          odds_(most_work),
          asker_(competition_->match_rules, start_->withdrawn()) {
        solution_.finishes.resize(measures.bands() * design.size());
        solution_.outcomes.resize(measures.counted_outcomes * design.size());
        solution_.matches = static_cast<double>(design.results().size());
        for (std::size_t place = 0; place < design.size(); ++place) {
            uses_[competition_->file.value().places[place]].rows.push_back(
                &solution_.finishes[measures.band_of(place) * design.size()]);
        }
        for (const Measures::NamedOutcome& outcome : measures.outcomes) {
            for (const Source& source : outcome.places) {
                uses_[source].rows.push_back(&solution_.outcomes[outcome.counter * design.size()]);
            }
        }
        for (std::size_t index = 0; index < start_->stage_count(); ++index) {
            for (const Source& source : competition_->stages[index].entry.sources) {
                if (!start_->has_begun(index)) {
                    uses_[source].goes_on = true;
                }
            }
        }
    }

    Forecast::Solution solve() && {
        for (std::uint32_t index = 0; index < start_->stage_count(); ++index) {
            const StageValue pattern = start_->pattern(index);
            if (const std::optional wiring = true_wiring_of(*competition_, index, *pattern)) {
                play(index, *pattern, *wiring);
            } else if (start_->has_begun(index) && pattern->is_over()) {
                read_finish(index);
            } else if (competition_->rules(index).plays_nothing()) {
                rank(index);
            } else {
                give_up(index, "has too many ways to end");
            }
        }
        for (Entrant entrant = 0; start_->stage(0).book() != nullptr && entrant < design_->size();
             ++entrant) {
            solution_.points.push_back(start_->stage(0).book()->points(entrant) /
                                       double{one_point});
        }
        return std::move(solution_);
    }

private:
    struct Use {
        std::vector<double*> rows;  // of the solution, to which its holders' chances add
        bool goes_on = false;
        JointWire wire = 0;
    };

    [[noreturn]] void give_up(std::size_t stage, std::string_view why) const {
        throw Unsolvable(fmt::format("{} {}", quote(competition_->stage_name(stage)), why));
    }

    /// The wire will hold the place from now on.
    void settle(const Source& place, JointWire wire) {
        Use& use = uses_[place];
        use.wire = wire;
        for (const auto& [value, chance] : odds_.chances(wire)) {
            for (double* row : use.rows) {
                row[entrant_of(value)] += chance;
            }
        }
        if (!use.goes_on) {
            odds_.drop(wire);
        }
    }

    /// Of a stage that is over. Only the places that something uses must be free of the lot.
    void read_finish(std::uint32_t index) {
        StageValue stage(start_->stage(index));
        const auto first = uses_.lower_bound({index, 0, 0});
        const auto last = uses_.lower_bound({index + 1, 0, 0});
        Finish finish;
        Finish other;
        for (std::uint64_t tries = 0; tries < tries_for_certainty; ++tries) {
            Random lots = keyed_stream({}, tries, Purpose::lots);
            stage->rank(lots, tries == 0 ? finish : other);
            const auto differs = [&](const auto& use) {
                return use.first.in(finish) != use.first.in(other);
            };
            if (tries > 0 && std::any_of(first, last, differs)) {
                give_up(index, "leaves places to a lot");
            }
            if (tries > 0 && other.order != finish.order) {
                in_doubt_.insert(index);
            }
        }
        for (auto use = first; use != last; ++use) {
            settle(use->first, odds_.add(use->first.in(finish)));
        }
        orders_[index] = std::move(finish.order);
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
        const bool by_order = uses_seeds && entry.seeds.empty() && entry.ranking.empty();
        if (by_order &&
            (!orders_.contains(entry.seeded_by) || in_doubt_.contains(entry.seeded_by))) {
            give_up(index, "has its seeds still to come");
        }
        for (std::uint32_t place = 0; by_order && place < orders_[entry.seeded_by].size();
             ++place) {
            seeds[orders_[entry.seeded_by][place]] = place;
        }
        for (const std::uint32_t source : entry.layout) {
            if (source == bye) {
                continue;
            }
            wires.push_back(uses_.at(entry.sources[source]).wire);
            const std::uint32_t own = uses_seeds && !entry.seeds.empty() ? entry.seeds[source] : 0;
            odds_.apply({&wires.back(), 1}, [&](auto values, double chance, const auto& emit) {
                values[0] = seeded_as(values[0], own + seeds[entrant_of(values[0])]);
                emit(values, chance);
            });
        }
        return wires;
    }

    void rank(std::uint32_t index) {
        const Entry& entry = competition_->stages[index].entry;
        const std::vector wires = enter(index);
        Placing placing{std::vector<Entrant>(wires.size()), std::vector<Entrant>(design_->size())};
        odds_.apply(wires, [&](std::span<Value> values, double chance, const auto& emit) {
            std::ranges::transform(values, placing.places.begin(), entrant_of);
            seed_by_ranking(entry, start_->stage(0).seeds(), placing,
                            [&](std::uint32_t table) { return start_->stage(table).book(); });
            std::ranges::fill(values, nobody);
            for (const Entrant member : placing.places) {
                if (std::exchange(values[placing.seeds[member]], member) != nobody) {
                    give_up(index, "leaves places to a lot");
                }
            }
            emit(values, chance);
        });
        for (std::uint32_t place = 0; place < wires.size(); ++place) {
            settle({index, place}, wires[place]);
        }
    }

    /// That the left side wins, with the sides as a state has them.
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
        known_.clear();
        solution_.matches += 1;
        odds_.apply(wires, [&](std::span<Value> sides, double chance, const auto& emit) {
            double left_wins = chance_in(match, sides);
            const std::array turned{sides[1], sides[0]};
            if (again != nullptr) {
                solution_.matches += chance * (1 - left_wins);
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
    const Machine* start_;
    const Competition* competition_;
    JointOdds odds_;
    OddsAsker asker_;
    Forecast::Solution solution_;
    std::map<Source, Use> uses_;
    std::map<std::uint32_t, std::vector<Entrant>> orders_;  // of the stages that were read
    std::set<std::uint32_t> in_doubt_;                      // where a lot has a say in that
    std::map<std::array<std::uint32_t, 3>, double> known_;  // by match and sides
};

}  // namespace

std::variant<Forecast, std::string> solve_file(const Design& design, bool quickly) {
    Measures measures(design);
    const auto is_played = [&](const MatchRule& rule) {
        return must_be_played(rule, *design.contest().field);
    };
    if (std::ranges::any_of(design.competition().match_rules, is_played)) {
        return "the container gives no odds of its scores, which an aggregate needs";
    }
    if (design.refits()) {
        return "the results leave open how a lot fell";
    }
    if (measures.records() > 0 || measures.has_scores) {
        return "the records of a Swiss and mean scores are only sampled";
    }
    if (design.size() > most_solved_entrants) {
        return "the limit for a competition file is " + counted(most_solved_entrants, "entrant");
    }
    try {
        Forecast::Solution solution =
            FileSolver(design, measures, quickly ? 3'000'000 : 100'000'000).solve();
        return Forecast(std::move(measures), std::move(solution));
    } catch (const Unsolvable& error) {
        return error.what();
    } catch (const JointOdds::TooMuchWork&) {
        return "there are too many ways for it to go";
    }
}

}  // namespace tourney
