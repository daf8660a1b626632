#include "events/event_replay.hpp"

#include "events/columns.hpp"
#include "events/forfeiters.hpp"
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

Status status_of(const Result& result) {
    constexpr std::array played{Status::first_won, Status::tied, Status::second_won};
    const Winner winner = result.outcome.winner;
    switch (result.kind) {
        case Result::Kind::fixture:
            return Status::open;
        case Result::Kind::forfeit:
            return walkover(winner != Winner::first, winner != Winner::second);
        case Result::Kind::both_absent:
            return Status::both_forfeited;
        case Result::Kind::pairing_bye:
            return Status::bye;
        case Result::Kind::requested_bye:
            return Status::requested_bye;
        default:
            return played.at(static_cast<std::size_t>(winner));
    }
}

}  // namespace

Result result_of(const Match& match, Entrant first, Entrant second) {
    Outcome outcome{match.winner() == match.second && !match.is_bye() ? Winner::second
                                                                      : Winner::first};
    outcome.winner = match.status == Status::tied ? Winner::tie : outcome.winner;
    if (match.score) {
        outcome = {outcome.winner, true, (*match.score)[0], (*match.score)[1]};
    }
    return {.first = first,
            .second = second,
            .outcome = outcome,
            .first_at_home = match.sided,
            .round = match.round,
            .kind = kind_of(match.status),
            .points = match.points};
}

Match match_of(const Result& result, Id first, Id second) {
    Match match = new_match(first, second, status_of(result));
    if (result.is_decided() && result.outcome.scored) {
        match.score = {result.outcome.first_score, result.outcome.second_score};
    }
    match.sided = result.first_at_home && !result.neutral && !match.is_bye();
    match.round = result.round;
    match.points = result.points;
    return match;
}

std::vector<std::shared_ptr<const StageRules>> rules_of(const Event& event) {
    return parse_stages(event.format);
}

std::shared_ptr<const StageRules> current_rules(const Event& event) {
    return rules_of(event).at(event.current_stage());
}

bool has_two_left(const Event& event) {
    return event.stages.empty() ||
           std::ranges::count_if(event.stages.back().ranking,
                                 [&](Id player) { return !event.player(player).withdrawn; }) >= 2;
}

bool is_open_ended(const Event& event) {
    const std::vector stages = rules_of(event);
    return event.current_stage() + 1 == stages.size() && stages.back()->is_open_ended() &&
           has_two_left(event);
}

EventReplay::EventReplay(const Event& event, Misfits misfits)
    : ids_(sorted(event.stages.at(0).ranking)),
      seed_(event.seed),
      match_ids_(event.stages.size()),
      competition_(compile_spec(event.format, field_facts(event, ids_), Use::live_event)),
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
    const Forfeiters forfeiters(event);
    for (Entrant own = 0; own < ids_.size(); ++own) {
        if (forfeiters.has(ids_[own])) {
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
    return result_of(match, entrant(match.first), entrant(match.second));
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
