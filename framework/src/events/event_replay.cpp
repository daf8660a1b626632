#include "events/event_replay.hpp"

#include "events/forfeiters.hpp"
#include "events/games.hpp"
#include "events/soundness.hpp"
#include "formats/lots/known_draws.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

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
            if (result.penalised[0]) {
                return result.penalised[1] ? Status::both_lost : Status::second_tied;
            }
            return result.penalised[1] ? Status::first_tied
                                       : played.at(static_cast<std::size_t>(winner));
    }
}

static_assert(no_last_round == most_paired_rounds);

}  // namespace

Result result_of(const Match& match, Entrant first, Entrant second) {
    Outcome outcome{match.winner() == match.second && !match.is_bye() ? Winner::second
                                                                      : Winner::first};
    const std::array penalised = penalised_in(match.status);
    if (match.status == Status::tied || penalised[0] || penalised[1]) {
        outcome.winner = Winner::tie;
    }
    if (match.score) {
        outcome = {outcome.winner, true, (*match.score)[0], (*match.score)[1]};
    }
    return {.first = first,
            .second = second,
            .outcome = outcome,
            .first_at_home = match.sided,
            .round = match.round,
            .kind = kind_of(match.status),
            .points = match.points,
            .legs = static_cast<std::uint8_t>(
                std::ranges::count(match.games, Game::Kind::leg, &Game::kind)),
            .penalised = penalised};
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

EventReplay::EventReplay(const Event& event, Misfits misfits)
    : ids_(field_of(event)),
      seed_(event.seed),
      match_ids_(event.stages.size()),
      competition_(competition_of(event)),
      replayed_(replay(event)) {
    for (std::size_t stage = 0; stage < match_ids_.size(); ++stage) {
        for (std::size_t match = 0; match < match_ids_[stage].size(); ++match) {
            if (replayed_.receipts[stage][match].refusal) {
                misfits_.push_back(match_ids_[stage][match]);
            }
        }
    }
    for (const Match& match : event.matches) {
        if (!match.games.empty() && !receipt_of(match).refusal &&
            !games_fit(match, rule_of(match))) {
            misfits_.push_back(match.id);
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
        auto level = draw.level.begin();
        for (std::uint32_t rank = 0, seed = 0; rank < draw.ranking.size(); ++rank) {
            if (level != draw.level.end() && *level == draw.ranking[rank]) {
                ++level;
            } else {
                seed = rank;
            }
            stage.placing.seeds[entrant(draw.ranking[rank])] = seed;
        }
    }
    for (const Match& match : event.matches) {
        Result& own = history.stages[match.stage].results.emplace_back(result(match));
        own.neutral = match.is_open() && !match.sided && is_fixture_list(rules(match.stage));
        match_ids_[match.stage].push_back(match.id);
    }
    for (const auto& [first, second, first_round, last_round] : event.forbidden) {
        if (entrant(first) != nobody && entrant(second) != nobody) {
            history.terms.bans.push_back(
                {entrant(first), entrant(second), first_round, last_round});
        }
    }
    for (const auto& [player, round, points] : event.virtual_points) {
        if (entrant(player) != nobody) {
            history.terms.virtual_points.push_back({entrant(player), round, points});
        }
    }
    const Forfeiters forfeiters(event);
    for (Entrant own = 0; own < ids_.size(); ++own) {
        if (forfeiters.has(ids_[own])) {
            history.withdrawn.push_back(own);
        }
    }
    return replay_history(competition_, history);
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
    const std::size_t count = competition_->stages.size() * (competition_->moves_sources() ? 2 : 1);
    for (std::size_t stream = 0; stream < count; ++stream) {
        lots.push_back(keyed_stream({seed_}, stream, Purpose::lots));
    }
    return lots;
}

const Receipt& EventReplay::receipt_of(const Match& match) const {
    const std::vector<Id>& ids = match_ids_[match.stage];
    const auto own = std::ranges::lower_bound(ids, match.id) - ids.begin();
    return replayed_.receipts[match.stage].at(static_cast<std::size_t>(own));
}

Fixture EventReplay::fixture(const Match& match) const {
    return stage(match.stage).fixture(receipt_of(match).match);
}

const MatchRule& EventReplay::rule_of(const Match& match) const {
    const std::vector<RuleIndex>& used = rules(match.stage).match_rules;
    return competition_->match_rules[used.size() == 1 ? used[0] : fixture(match).rule];
}

std::optional<Id> EventReplay::home_in(const Match& match, std::size_t game) const {
    Fixture own = fixture(match);
    own.start = {.neutral = own.start.neutral, .legs = static_cast<std::uint8_t>(game)};
    if (match.sided) {
        own.start.opener = own.left == entrant(match.first) ? Opener::left : Opener::right;
    }
    const std::optional venue = own.next_venue(rule_of(match));
    if (!venue) {
        return std::nullopt;
    }
    return venue == Venue::neutral ? no_one : id(venue == Venue::left ? own.left : own.right);
}

bool EventReplay::is_over() const {
    for (std::size_t index = 0; index < machine().stage_count(); ++index) {
        // After a removal, a chain may have gone on from a stage that no longer looks over.
        const bool is_done = !competition_->text.empty() ? rules(index).plays_nothing()
                                                         : index + 1 < match_ids_.size();
        if (!is_done && !(machine().has_begun(index) && stage(index).is_over())) {
            return false;
        }
    }
    return true;
}

std::vector<Id> EventReplay::resting_on(const Match& match) const {
    const std::vector<Id>& ids = match_ids_[match.stage];
    const std::vector<Receipt>& receipts = replayed_.receipts[match.stage];
    const std::vector later = stage(match.stage).resting_on(receipt_of(match).match);
    const std::set<MatchId> resting(later.begin(), later.end());
    std::vector<Id> found;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (resting.contains(receipts[index].match)) {
            found.push_back(ids[index]);
        }
    }
    return found;
}

std::optional<Refusal> EventReplay::objection_to(const Match& match, std::size_t stage) const {
    const Result offered = result(match);
    if (offered.first == nobody || offered.second == nobody) {
        return Refusal{offered.first == nobody ? "{0} is not in the draw"
                                               : "{1} is not in the draw"};
    }
    return StageValue(machine().stage(stage))->take(offered).refusal;
}

StageDraw EventReplay::draw_of(const Placing& placing) const {
    std::vector<Entrant> ranking = placing.places;
    std::erase(ranking, bye);
    std::ranges::stable_sort(ranking, {}, [&](Entrant own) { return placing.seeds[own]; });
    StageDraw draw{ids_of(placing.places), ids_of(ranking)};
    for (std::size_t rank = 1; !competition_->text.empty() && rank < ranking.size(); ++rank) {
        if (placing.seeds[ranking[rank]] == placing.seeds[ranking[rank - 1]]) {
            draw.level.push_back(draw.ranking[rank]);
        }
    }
    return draw;
}

StageDraw EventReplay::next_draw(std::size_t stage) const {
    return draw_of(next_placing(machine(), stage, lots()));
}

std::map<Id, Id> next_homes(const Event& event) {
    std::map<Id, Id> homes;
    const auto is_wanted = [&](const Match& match) {
        return match.is_open() && (event.has_file() || !match.games.empty());
    };
    if (std::ranges::none_of(event.matches, is_wanted)) {
        return homes;
    }
    const EventReplay replay(event);
    for (const Match& match : event.matches) {
        if (is_wanted(match)) {
            if (const std::optional home = replay.home_in(match, games_played(match))) {
                homes[match.id] = *home;
            }
        }
    }
    return homes;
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
