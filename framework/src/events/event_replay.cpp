#include "events/event_replay.hpp"

#include "events/soundness.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

std::vector<Id> sorted(std::vector<Id> ids) {
    std::ranges::sort(ids);
    return ids;
}

Result::Kind kind_of(Status status) {
    switch (status) {
        case Status::open:
            return Result::Kind::fixture;
        case Status::first_won_by_forfeit:
        case Status::second_won_by_forfeit:
            return Result::Kind::forfeit;
        case Status::both_forfeited:
            return Result::Kind::both_absent;
        case Status::bye:
            return Result::Kind::pairing_bye;
        case Status::requested_bye:
            return Result::Kind::requested_bye;
        default:
            return Result::Kind::played;
    }
}

}  // namespace

std::vector<std::shared_ptr<const StageRules>> rules_of(const Event& event) {
    return parse_stages(event.format);
}

std::shared_ptr<const StageRules> current_rules(const Event& event) {
    return rules_of(event).at(event.current_stage());
}

bool is_open_ended(const Event& event) {
    const std::vector stages = rules_of(event);
    return event.current_stage() + 1 == stages.size() && stages.back()->is_open_ended();
}

EventReplay::EventReplay(const Event& event, Misfits misfits)
    : ids_(sorted(event.stages.at(0).ranking)),
      seed_(event.seed),
      match_ids_(event.stages.size()),
      competition_(
          compile_spec(event.format, static_cast<std::uint32_t>(ids_.size()), Use::live_event)),
      replayed_(replay(event)) {
    for (std::size_t stage = 0; stage < match_ids_.size(); ++stage) {
        for (std::size_t match = 0; match < match_ids_[stage].size(); ++match) {
            if (replayed_.receipts[stage][match].refusal) {
                misfits_.push_back(match_ids_[stage][match]);
            }
        }
    }
    if (misfits == Misfits::refuse && !misfits_.empty()) {
        throw BadInput(fmt::format("match {} does not follow from the draw and the other results",
                                   misfits_.front()));
    }
}

/// A match is made after those that lead to it, so the ids give an order.
Replayed EventReplay::replay(const Event& event) {
    History history;
    for (const StageDraw& draw : event.stages) {
        StageHistory& stage = history.stages.emplace_back();
        stage.rounds_closed = draw.rounds;
        for (const Id player : draw.places) {
            stage.placing.places.push_back(entrant(player));
        }
        stage.placing.seeds.resize(ids_.size());
        for (std::uint32_t rank = 0; rank < draw.ranking.size(); ++rank) {
            stage.placing.seeds[entrant(draw.ranking[rank])] = rank;
        }
    }
    for (const Match& match : event.matches) {
        history.stages[match.stage].results.push_back(result(match));
        match_ids_[match.stage].push_back(match.id);
    }
    for (Entrant own = 0; own < ids_.size(); ++own) {
        if (event.player(ids_[own]).withdrawn) {
            history.withdrawn.push_back(own);
        }
    }
    return replay_history(competition_, history, lots());
}

std::vector<Id> EventReplay::ids_of(std::span<const Entrant> entrants) const {
    std::vector<Id> players(entrants.size());
    std::ranges::transform(entrants, players.begin(), [&](Entrant own) { return id(own); });
    return players;
}

Entrant EventReplay::entrant(Id player) const {
    if (player == no_one) {
        return bye;
    }
    const auto found = std::ranges::lower_bound(ids_, player);
    return found != ids_.end() && *found == player ? static_cast<Entrant>(found - ids_.begin())
                                                   : nobody;
}

Result EventReplay::result(const Match& match) const {
    Outcome outcome{match.winner() == match.second && !match.is_bye() ? Winner::second
                                                                      : Winner::first};
    outcome.winner = match.status == Status::tied ? Winner::tie : outcome.winner;
    if (match.score) {
        outcome = {outcome.winner, true, (*match.score)[0], (*match.score)[1]};
    }
    return {.first = entrant(match.first),
            .second = entrant(match.second),
            .outcome = outcome,
            .first_at_home = match.sided,
            .round = match.round,
            .kind = kind_of(match.status),
            .points = match.points};
}

Lots EventReplay::lots() const {
    Lots lots;
    for (std::size_t stage = 0; stage < competition_->stages.size(); ++stage) {
        lots.push_back(keyed_stream({seed_}, stage, Purpose::lots));
    }
    return lots;
}

std::vector<Id> EventReplay::resting_on(const Match& match) const {
    const std::vector<Id>& ids = match_ids_[match.stage];
    const std::vector<Receipt>& receipts = replayed_.receipts[match.stage];
    const auto own =
        static_cast<std::size_t>(std::ranges::lower_bound(ids, match.id) - ids.begin());
    const std::vector later = machine().stage(match.stage).resting_on(receipts[own].match);
    const std::set<MatchId> resting(later.begin(), later.end());
    std::vector<Id> found;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (resting.contains(receipts[index].match)) {
            found.push_back(ids[index]);
        }
    }
    return found;
}

std::optional<Refusal> EventReplay::objection_to(const Match& match) const {
    const Result offered = result(match);
    if (offered.first == nobody || offered.second == nobody) {
        return Refusal{offered.first == nobody ? "{0} is not in the draw"
                                               : "{1} is not in the draw"};
    }
    return StageValue(stage())->take(offered).refusal;
}

StageDraw EventReplay::draw_of(const Placing& placing) const {
    std::vector<Entrant> ranking = placing.places;
    std::erase(ranking, bye);
    std::ranges::sort(ranking, {}, [&](Entrant own) { return placing.seeds[own]; });
    return {ids_of(placing.places), ids_of(ranking)};
}

StageDraw EventReplay::next_draw() const {
    Machine ahead = machine();
    Lots own = lots();
    ahead.begin(index() + 1, own);
    return draw_of(ahead.stage(index() + 1).placing());
}

Status walkover(bool first_is_out, bool second_is_out) {
    if (first_is_out) {
        return second_is_out ? Status::both_forfeited : Status::second_won_by_forfeit;
    }
    return second_is_out ? Status::first_won_by_forfeit : Status::open;
}

std::vector<Match> drop_misfits(Event& event) {
    std::vector<Match> dropped;
    for (std::size_t before = SIZE_MAX; !event.stages.empty() && dropped.size() != before;) {
        before = dropped.size();
        const EventReplay replay(event, EventReplay::Misfits::pass_over);
        for (const Id misfit : replay.misfits()) {
            const auto match = std::ranges::lower_bound(event.matches, misfit, {}, &Match::id);
            dropped.push_back(*match);
            event.matches.erase(match);
        }
    }
    return dropped;
}

void check_event(const Event& event) {
    check_shape(event);
    if (!event.stages.empty()) {
        const EventReplay replay(event);
    }
}

}  // namespace tourney::events
