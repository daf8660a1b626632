/// Drives a machine by hand. Entrants are numbered from 1 here, as in the rules.
#pragma once

#include "competitions/format.hpp"
#include "rules/fitting/lot_search.hpp"
#include "rules/machine/final_order.hpp"

#include <functional>
#include <numeric>
#include <string>

namespace tourney::test {

class Driver {
public:
    using Judge = std::function<Outcome(const Fixture&)>;

    /// A seeded draw, unless the places are given.
    Driver(const std::string& spec, const FieldFacts& field, std::vector<Entrant> places = {},
           std::uint64_t seed = 0)
        : start_(drawn(compile_format({spec}, field), std::move(places))), machine_(start_) {
        fill_lots(lots_, machine_.competition(), {seed}, 0);
    }

    static Outcome better_seed_wins(const Fixture& fixture) {
        return lower_wins(fixture.left, fixture.right);
    }

    Machine& machine() { return machine_; }

    /// The first stage that is not over, or else the last.
    Stage& stage() {
        std::size_t index = 0;
        while (machine_.stage(index).is_over() && index + 1 < machine_.stage_count()) {
            if (!machine_.has_begun(++index)) {
                machine_.begin(index, lots_);
            }
        }
        return machine_.stage(index);
    }

    [[nodiscard]] const MatchRule& rule_of(const Fixture& fixture) const {
        return machine_.competition().match_rules[fixture.rule];
    }

    /// One more row of a table of results, before any round is played here. Returns why it is
    /// refused; nothing if it is taken.
    std::string give(Entrant first, Entrant second, Outcome outcome = {Winner::first},
                     std::uint32_t round = 0) {
        rows_.push_back({first - 1, second - 1, outcome, outcome.scored, round});
        const Fit fit = search_lots(start_, rows_, {}, lots_);
        if (fit.misfit) {
            rows_.pop_back();
            return fit.misfit->why;
        }
        machine_ = fit.positions.at(0).machine;
        return "";
    }

    std::span<const Fixture> next() { return stage().next_round(lots_[0]); }

    /// "1-4 2-3"
    static std::string text(std::span<const Fixture> fixtures) {
        std::string text;
        for (const Fixture& fixture : fixtures) {
            text += (text.empty() ? "" : " ") + std::to_string(fixture.left + 1) + "-" +
                    std::to_string(fixture.right + 1);
        }
        return text;
    }

    /// Plays one round, and returns it; it is empty at the end.
    std::vector<Fixture> play_round(const Judge& judge = better_seed_wins) {
        std::span round = next();
        round = round.empty() ? next() : round;  // a stage may have ended with a bye
        std::vector<Fixture> fixtures(round.begin(), round.end());
        for (const Fixture& fixture : fixtures) {
            stage().take(fixture.result(judge(fixture)));
        }
        return fixtures;
    }

    /// "1-4 2-3 | 1-2"
    std::string play_out(const Judge& judge = better_seed_wins) {
        std::string rounds;
        for (std::vector round = play_round(judge); !round.empty(); round = play_round(judge)) {
            rounds += (rounds.empty() ? "" : " | ") + text(round);
        }
        return rounds;
    }

    std::vector<Entrant> order() {
        std::vector<Entrant> order;
        for (const Source& place : final_order(start_).sources) {
            machine_.rank(place.stage, lots_);
            order.push_back(place.in(machine_.finishes()[place.stage]) + 1);
        }
        return order;
    }

private:
    static Machine drawn(const CompetitionPointer& competition, std::vector<Entrant> places) {
        std::vector<std::uint32_t> seeds(competition->entrants());
        std::iota(seeds.begin(), seeds.end(), 0U);
        if (places.empty()) {
            places = place_ranks(competition->frame(), competition->entrants());
            place_by_rank(places, seeds, places);
        }
        return {competition, {places, seeds}};
    }

    Machine start_;
    Machine machine_;
    Lots lots_;
    std::vector<Result> rows_;
};

using Order = std::vector<Entrant>;

}  // namespace tourney::test
