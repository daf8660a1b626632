#include "simulation/kernels/lane_fields.hpp"

namespace tourney {

bool LaneFields::generate(const Runs& runs, LaneTable& members, RunRatings* ratings) {
    const Contest& contest = design_->contest();
    for (std::size_t lane = 0; lane < lineups_.size(); ++lane) {
        const std::uint64_t run = runs.first + std::min(lane, runs.lanes - 1);
        Lineup& lineup = lineups_[lane];
        lineup.renew(field_of_run(contest.field->container(), design_->size(), contest.seed, run));
        if (ratings != nullptr) {
            ratings->draw_for(*lineup.field, lane,
                              keyed_stream({contest.seed}, run, Purpose::state));
        }
        places_.assign(lineup.draw.start().begin(), lineup.draw.start().end());
        if (!lineup.draw.is_fixed()) {
            tourney_random stream = keyed_stream(design_->key(), run, Purpose::draw).state();
            lineup.draw.fill({&stream, 1}, places_, seen_);
        }
        if (places_.size() > members.rows()) {
            if (!has_same_byes(places_, design_->start().stage(0).places())) {
                return false;
            }
            std::erase(places_, bye);
        }
        members.write_lane(lane, places_);
    }
    return true;
}

}  // namespace tourney
