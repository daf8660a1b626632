#include "simulation/plain/stepped_run.hpp"

#include "rules/lots/known_draws.hpp"
#include "rules/match/scorebook.hpp"
#include "simulation/plain/runner.hpp"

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
    : field_(std::move(field)), machine_(std::move(competition), draw), seed_(seed) {
    fill_lots(lots_, machine_.competition(), {seed_}, 0);
    announce_drawn_fixtures(machine_, 0);
    move_on(machine_, lots_);
    std::ignore = rest(seed_);
}

/// The fixtures that a list lacks are drawn once, so that the odds are those of that one list.
void SteppedRun::announce_drawn_fixtures(Machine& machine, std::size_t stage) const {
    if (machine.stage(stage).matches_made_up() == 0) {
        return;
    }
    StageValue drawn(machine.stage(stage));
    drawn->draw_fixtures(StreamKey{seed_}.of_stage(stage), 0);
    for (const ListedMatch& match : drawn->matches()) {
        machine.take(stage, {.first = match.sides[0].entrant,
                             .second = match.sides[1].entrant,
                             .first_at_home = true,
                             .round = match.round,
                             .kind = Result::Kind::fixture});
    }
}

/// Ranks each stage that is over, and begins each whose entrants are then known.
void SteppedRun::move_on(Machine& machine, Lots& lots) const {
    for (std::size_t stage = 0; stage < machine.stage_count(); ++stage) {
        if (machine.can_begin(stage)) {
            machine.begin(stage, lots);
            announce_drawn_fixtures(machine, stage);
        }
        if (machine.has_begun(stage) && machine.stage(stage).is_over()) {
            machine.rank(stage, lots);
        }
    }
}

std::span<const SteppedRun::Played> SteppedRun::play_round() {
    const Design design = rest(seed_);
    StagePlayer player(design);
    player.play_every_game();
    const PluginField& field = player.start_run(field_, 0);
    Machine machine = machine_;
    Lots lots = lots_;
    std::vector<Played> round;
    for (std::size_t index = 0; index < machine.stage_count(); ++index) {
        if (!machine.has_begun(index) || is_ranked(machine, index)) {
            continue;
        }
        Stage& stage = machine.stage(index);
        const std::string title =
            machine.stage_count() > 1 ? machine.competition().stage_name(index) + ": " : "";
        const auto note = [&](std::size_t /*stage*/, const Fixture& fixture, const Result& result,
                              bool /*ends_round*/) {
            round.push_back({index, result, title + stage.match_name(fixture.id)});
        };
        const std::size_t unplayed = unplayed_in(stage).size();
        // Each round takes the luck of another run.
        player.play(stage, index, field, rounds_, lots[index], note, 1);
        for (const Scorebook::Unplayed& missed : unplayed_in(stage).subspan(unplayed)) {
            if (missed.reason == Scorebook::Reason::pairing_bye && !round.empty()) {
                round.push_back(
                    {index,
                     {.first = missed.entrant, .second = bye, .kind = Result::Kind::pairing_bye},
                     round.back().name});
            }
        }
        if (machine.competition().rules(index).pairs_by_standings()) {
            stage.close_round();
        }
    }
    move_on(machine, lots);
    if (round.empty()) {
        throw std::logic_error("a run that is not over has no round to play");
    }
    machine_ = std::move(machine);
    lots_ = std::move(lots);
    ++rounds_;
    played_.insert(played_.end(), round.begin(), round.end());
    return std::span(played_).last(round.size());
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
