#include "simulation/plain/stepped_run.hpp"

#include "rules/lots/known_draws.hpp"
#include "rules/match/scorebook.hpp"

namespace tourney {
namespace {

bool is_ranked(const Machine& machine, std::size_t stage) {
    return !machine.finishes()[stage].order.empty();
}

std::span<const Scorebook::Unplayed> unplayed_in(const Stage& stage) {
    return stage.book() != nullptr ? stage.book()->unplayed()
                                   : std::span<const Scorebook::Unplayed>();
}

}  // namespace

SteppedRun::SteppedRun(FieldPointer field, CompetitionPointer competition, const Placing& draw,
                       std::uint64_t seed)
    : field_(std::move(field)),
      machine_(std::move(competition), draw),
      seed_(seed),
      design_({field_, {}, seed}, machine_),
      player_(design_),
      playing_field_(&player_.start_run(field_, 0)) {
    player_.play_every_game();
    fill_lots(lots_, machine_.competition(), {seed_}, 0);
    announce_drawn_fixtures(0);
    move_on();
}

/// The fixtures that a list lacks are drawn once, so that the odds are those of that one list.
void SteppedRun::announce_drawn_fixtures(std::size_t stage) {
    if (machine_.stage(stage).matches_made_up() == 0) {
        return;
    }
    StageValue drawn(machine_.stage(stage));
    drawn->draw_fixtures(StreamKey{seed_}.of_stage(stage), 0);
    for (const ListedMatch& match : drawn->matches()) {
        machine_.take(stage, {.first = match.sides[0].entrant,
                              .second = match.sides[1].entrant,
                              .first_at_home = true,
                              .round = match.round,
                              .kind = Result::Kind::fixture});
    }
}

/// Ranks each stage that is over, and begins each whose entrants are then known.
void SteppedRun::move_on() {
    for (std::size_t stage = 0; stage < machine_.stage_count(); ++stage) {
        if (machine_.can_begin(stage)) {
            machine_.begin(stage, lots_);
            announce_drawn_fixtures(stage);
        }
        if (machine_.has_begun(stage) && machine_.stage(stage).is_over()) {
            machine_.rank(stage, lots_);
        }
    }
}

void SteppedRun::play_round_of(std::size_t index) {
    Stage& stage = machine_.stage(index);
    const std::string title =
        machine_.stage_count() > 1 ? machine_.competition().stage_name(index) + ": " : "";
    const auto note = [&](std::size_t /*stage*/, const Fixture& fixture, const Result& result,
                          bool /*ends_round*/) {
        played_.push_back({index, result, title + stage.match_name(fixture.id)});
    };
    const std::size_t unplayed = unplayed_in(stage).size();
    // Each round takes the luck of another run.
    player_.play(stage, index, *playing_field_, rounds_, lots_[index], note, 1);
    for (const Scorebook::Unplayed& missed : unplayed_in(stage).subspan(unplayed)) {
        if (missed.reason == Scorebook::Reason::pairing_bye && !played_.empty()) {
            played_.push_back(
                {index,
                 {.first = missed.entrant, .second = bye, .kind = Result::Kind::pairing_bye},
                 played_.back().name});
        }
    }
}

std::span<const SteppedRun::Played> SteppedRun::play_round() {
    const std::size_t before = played_.size();
    for (std::size_t index = 0; index < machine_.stage_count(); ++index) {
        if (machine_.has_begun(index) && !is_ranked(machine_, index)) {
            play_round_of(index);
        }
    }
    if (played_.size() == before) {
        throw std::logic_error("a run that is not over has no round to play");
    }
    move_on();
    ++rounds_;
    return std::span(played_).subspan(before);
}

Entrant SteppedRun::winner() const {
    for (std::size_t stage = 0; stage < machine_.stage_count(); ++stage) {
        if (!is_ranked(machine_, stage)) {
            return nobody;
        }
    }
    const Source first = final_order(machine_).sources[0];
    return first.in(machine_.finishes()[first.stage]);
}

std::vector<StandingsLine> SteppedRun::standings() const {
    return standings_with_lots(machine_, {}, lots_);
}

Design SteppedRun::rest(std::uint64_t seed) const {
    Contest contest{field_, {}, seed};
    for (const Played& one : played_) {
        if (one.result.is_decided()) {
            contest.results.played.push_back(one.result);
        }
    }
    return {std::move(contest), machine_};
}

}  // namespace tourney
