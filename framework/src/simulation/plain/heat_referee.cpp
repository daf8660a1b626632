#include "simulation/plain/heat_referee.hpp"

#include "simulation/odds/race_times.hpp"

namespace tourney {

/// Of two equal times, the earlier seat's is ahead.
void HeatReferee::race(const Setting& setting, Random& luck) {
    times_.clear();
    for (std::uint32_t seat = 0; const Entrant starter : starters_) {
        const float pace =
            setting.ratings != nullptr ? setting.ratings->pace(starter) : setting.paces[starter];
        times_.emplace_back(race_time(luck.word(), pace), seat++);
    }
    std::ranges::sort(times_);
    for (double score = 0; const auto& [time, seat] : times_) {
        scores_[seat] = --score;
    }
}

void HeatReferee::decide(HeatStage& stage, MatchId heat, const Setting& setting, Context context,
                         Random& luck, Random& lots) {
    const bool shows_points =
        setting.field->heeds(TOURNEY_HEEDS_POINTS) && !stage.heat_rules().knocks_out();
    starters_.clear();
    points_.clear();
    std::ranges::fill(notes_, std::string());
    for (const Seat& seat : stage.seats_of(heat)) {
        if (seat.mark != Mark::none) {
            continue;
        }
        starters_.push_back(setting.rows.empty() ? seat.entrant : setting.rows[seat.entrant]);
        if (shows_points) {
            points_.push_back(stage.points(seat.entrant) / double{one_point});
        }
    }
    context.points = {points_};
    context.needs_winner = stage.heat_rules().knocks_out();
    scores_.assign(starters_.size(), 0);
    if (setting.ratings != nullptr || !setting.paces.empty()) {
        race(setting, luck);
    } else if (starters_.size() > 1) {
        tourney_random stream = luck.split().state();
        setting.field->play_heats(starters_, starters_.size(), {&stream, 1}, scores_, context,
                                  notes_);
        if (setting.state != nullptr) {
            setting.state->after_heat(starters_, scores_, context);
        }
    }
    stage.finish(heat, scores_, setting.field->has_heat_scores(), lots);
}

}  // namespace tourney
