/// Bringing a design to where its results leave it.
#include "competitions/known_rows.hpp"
#include "competitions/results_check.hpp"
#include "core/text.hpp"
#include "rules/fitting/lot_search.hpp"
#include "simulation/design.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// The draw has no say in a points table or in heats that are over, or in races of everyone where
/// only the ratings count.
bool is_past_the_draw(const Position& position, const PluginField& field) {
    const StageRules& first = position.machine.competition().rules(0);
    if (position.is_closed(0)) {
        return first.takes_start_points() || first.plays_heats();
    }
    return first.plays_heats() && first.heats->size == 0 && !field.heat_ratings().empty();
}

}  // namespace

void Design::refuse(const Result& row, const Misfit& misfit) const {
    const Results& given = contest_.results;
    const auto name = [&](Entrant entrant) {
        return entrant < size() ? quote(contest_.field->label(entrant)) : "a bye";
    };
    throw BadInput(given.place_of(row) + ": " +
                   fmt::format(fmt::runtime(misfit.why), name(row.first), name(row.second),
                               name(misfit.other)));
}

Fit Design::fit_rows(const Machine& drawn, std::span<const Result> rows) const {
    // Whether results fit must not depend on the seed.
    Lots lots;
    fill_lots(lots, *competition_, {}, 0);
    const auto fit_on = [&](FirstDraw draw) {
        return fit_results(drawn, rows,
                           {.first_draw = draw, .has_goals = contest_.field->has_scores()}, lots);
    };
    const bool all_may_meet =
        competition_->frame().shape == Shape::list &&
        (competition_->rules(0).has_table() || competition_->rules(0).plays_heats());
    if (all_may_meet || !redraws()) {
        const bool gives_way = contest_.presumes_draw && !all_may_meet;
        Fit fit = fit_on(gives_way ? FirstDraw::presumed : FirstDraw::stated);
        if (fit.misfit && !all_may_meet) {
            if (const Fit other = fit_on(FirstDraw::by_lot);
                !other.misfit && other.shown_draw == 0U) {
                fit.misfit->why += "; if the draw was another, ⟨draw random⟩ takes it from the "
                                   "results, and leaves the rest of it to a lot";
            }
        }
        return fit;
    }
    Fit fit = fit_on(FirstDraw::by_lot);
    const std::string draw = lineup_.draw.plugin()->name();
    if (fit.shown_draw != 0U) {
        const std::size_t row = fit.misfit ? fit.misfit->row : 0;
        fit.misfit = {
            row, "up to {0} and {1}, the results show no draw, or not yet who is in each group: "
                 "give the draw in the players' column slot or group, with ⟨draw manual⟩"};
    } else if (!fit.misfit && fit.shuffles_draw && fit.is_draw_open && draw != "random") {
        fit.misfit = {0, "the results show only a part of the draw, and this kind of draw cannot "
                         "make the rest; ⟨draw random⟩ leaves the rest to a lot"};
    }
    return fit;
}

void Design::take_results(const Machine& drawn) {
    std::vector rows = rows_for(contest_.results, *competition_);
    if (rows.empty()) {
        return;
    }
    require_answers(contest_.results, *competition_);
    if (contest_.field->keeps_state() && !contest_.is_fitted) {
        contest_.results.require(Question::order_of_rounds);
    }
    if (contest_.results.uncut) {
        rows = rows_known_at_cut(contest_.results, competition_,
                                 [&](std::span<const Result> all) { return fit_rows(drawn, all); });
        if (rows.empty()) {
            return;
        }
    }
    if (const TableRules* table = competition_->rules(0).table) {
        for (Result& row : rows) {
            row.points = bye_points(*table, row.points);
        }
    }
    Fit fit = fit_rows(drawn, rows);
    if (fit.misfit) {
        refuse(rows[fit.misfit->row], *fit.misfit);
    }
    refuse_unclear_points(contest_.results, *competition_, fit.history);
    assumptions_ = assumptions_of(fit, *competition_,
                                  [&](Entrant entrant) { return contest_.field->label(entrant); });
    if (contest_.field->keeps_state() && !contest_.is_fitted) {
        games_ = known_games(replay_history(competition_, fit.history).machine, fit.rows_as_read);
    }
    if (competition_->has_series()) {
        // From here on a series is one match, and one that is under way is not yet a result.
        contest_.results.played.clear();
        for (const StageHistory& stage : fit.history.stages) {
            std::ranges::copy_if(stage.results, std::back_inserter(contest_.results.played),
                                 [](const Result& one) { return one.is_decided() && !one.heat; });
        }
    }
    if (fit.shown_draw == 0U) {
        redraws_ = fit.shuffles_draw && fit.positions.empty();
    } else if (!contest_.regenerate && !fit.positions.empty() &&
               is_past_the_draw(fit.positions[0], *contest_.field)) {
        redraws_ = false;
    }
    if (!redraws() && !fit.positions.empty()) {
        positions_ = std::move(fit.positions);
        return;
    }
    sampler_ = std::make_shared<const LotSampler>(drawn, fit);
    if (!sampler_->tries()) {
        refuse(rows.back(),
               {0, "up to {0} and {1}, the results leave the lots too many ways to "
                   "follow: list the other matches of this round, as rows without a score"});
    }
    if (!redraws()) {
        positions_.push_back(sampler_->common_position());
    }
}

/// All the runs of a block share a position, which adds variance. Stepping by the golden ratio
/// spreads the blocks over the positions more evenly than chance would, and so makes up for it.
std::size_t Design::position_of(std::uint64_t run) const {
    if (positions_.size() == 1) {
        return 0;
    }
    constexpr std::uint64_t golden_step = 0x9E3779B97F4A7C15U;
    const std::uint64_t offset = (contest_.seed + index_) * 0xD1342543DE82EF95U;
    const std::uint64_t block = run / runs_per_position;
    double left = static_cast<double>(offset + (block * golden_step)) * 0x1p-64;
    std::size_t index = 0;
    for (; index + 1 < positions_.size() && left >= positions_[index].chance; ++index) {
        left -= positions_[index].chance;
    }
    return index;
}

void Design::set_up(Machine& machine, std::uint64_t run, std::span<const Entrant> places,
                    std::span<const std::uint32_t> seeds, Lots& lots) const {
    if (redraws()) {
        machine.restart(places, seeds);
    }
    if (refits()) {
        if (Random random = open_lots(run); !sampler_->set_up(machine, redraws(), lots, random)) {
            throw BadInput("the draw leaves no way for the results to come about");
        }
    } else if (!redraws()) {
        const Position& position = positions_[position_of(run)];
        machine = position.machine;
        if (position.is_closed(0)) {
            Random random = open_lots(run);
            const OpenFinishes& finishes = position.draw_fall(random).finishes;
            for (std::size_t stage = 0; stage < finishes.size(); ++stage) {
                if (const std::optional<OpenFinish>& finish = finishes[stage]) {
                    finish->draw(random, machine.finish_to_write(stage));
                }
            }
        }
    }
}

std::vector<StandingsLine> Design::first_standings() const {
    std::vector<const OpenFinish*> finishes;
    for (const Position& position : positions_) {
        for (const Position::Fall& fall : position.falls) {
            if (const std::optional<OpenFinish>& finish = fall.finishes[0]) {
                finishes.push_back(&*finish);
            }
        }
    }
    const std::vector places = places_by_lot(finishes, competition_->entrants());
    return with_results().stage(0).standings({.places_by_lot = places}, Random());
}

Machine Design::with_results() const {
    Machine machine = start();
    Lots lots;
    fill_lots(lots, *competition_, {}, 0);
    set_up(machine, 0, lineup_.draw.start(), lineup_.seeds, lots);
    return machine;
}

}  // namespace tourney
