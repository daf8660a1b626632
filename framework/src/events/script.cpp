#include "events/script.hpp"

#include "core/streams.hpp"
#include "formats/swiss.hpp"

namespace tourney::events {
namespace {

std::vector<Id> sorted(std::vector<Id> ids) {
    std::ranges::sort(ids);
    return ids;
}

/// A Swiss gets room for every round that the organiser has made.
Format live_format(const Event& event, const std::vector<TieBreak>& tiebreaks) {
    std::vector<std::uint32_t> rounds;
    rounds.reserve(event.stages.size());
    for (const Stage& stage : event.stages) {
        rounds.push_back(stage.rounds);
    }
    for (const Match& match : event.matches) {
        if (match.status != Status::requested_bye) {
            rounds[match.stage] = std::max(rounds[match.stage], match.round);
        }
    }
    const auto amend = [&](std::size_t stage, Rules& rules, std::uint32_t entrants) {
        TableRules* table = nullptr;
        if (auto* swiss = std::get_if<SwissRules>(&rules)) {
            const std::uint32_t made = stage < rounds.size() ? rounds[stage] : 0;
            const std::uint32_t usual = swiss->round_count(entrants);
            swiss->rounds = swiss->by_record() ? made + usual : std::max(made, usual);
            table = &swiss->table;
        } else if (auto* round_robin = std::get_if<RoundRobinRules>(&rules)) {
            table = &round_robin->table;
        }
        if (table != nullptr && !tiebreaks.empty()) {
            table->tiebreaks = tiebreaks;
        }
    };
    return {event.format, static_cast<std::uint32_t>(event.stages.at(0).ranking.size()), amend};
}

void seat_forfeit(Swiss& swiss, const Result& match, Status status) {
    for (const auto& [one, other, won] :
         {std::tuple(match.first, match.second, Status::first_won_by_forfeit),
          std::tuple(match.second, match.first, Status::second_won_by_forfeit)}) {
        const bool wins = status == won;
        swiss.seat({one, match.round - 1,
                    wins ? Scorebook::Reason::forfeit_win : Scorebook::Reason::forfeit_loss,
                    swiss.book().awards()[wins ? 0 : 2], other});
    }
}

}  // namespace

Script::Script(const Event& event, const std::vector<TieBreak>& tiebreaks)
    : ids_(sorted(event.stages.at(0).ranking)),
      format_(live_format(event, tiebreaks)),
      seed_(event.seed) {
    for (const Stage& stage : event.stages) {
        Act& act = acts_.emplace_back(Act{{}, std::vector(ids_.size(), 0U), stage.rounds, {}});
        for (const Id player : stage.places) {
            act.places.push_back(entrant(player));
        }
        for (std::uint32_t rank = 0; rank < stage.ranking.size(); ++rank) {
            act.seeds[entrant(stage.ranking[rank])] = rank;
        }
    }
    for (const Match& match : event.matches) {
        acts_[match.stage].steps.push_back({result(match), match.id, match.status, match.points});
    }
    // Elsewhere a match is made after those that lead to it, so that the ids give an order.
    for (std::size_t stage = 0; stage < acts_.size(); ++stage) {
        if (std::holds_alternative<SwissRules>(format_.stages()[stage])) {
            std::ranges::stable_sort(acts_[stage].steps, {},
                                     [](const Step& step) { return step.result.round; });
        }
    }
    for (Entrant own = 0; own < ids_.size(); ++own) {
        if (event.player(ids_[own]).withdrawn) {
            withdrawn_.push_back(own);
        }
    }
}

Entrant Script::entrant(Id player) const {
    if (player == no_one) {
        return bye;
    }
    const auto found = std::ranges::lower_bound(ids_, player);
    return found != ids_.end() && *found == player ? static_cast<Entrant>(found - ids_.begin())
                                                   : nobody;
}

Result Script::result(const Match& match) const {
    Outcome outcome{match.winner() == match.second && !match.is_bye() ? Winner::second
                                                                      : Winner::first};
    outcome.winner = match.status == Status::tied ? Winner::tie : outcome.winner;
    if (match.score) {
        outcome = {outcome.winner, true, (*match.score)[0], (*match.score)[1]};
    }
    const auto kind = match.has_result() ? Result::Kind::played : Result::Kind::fixture;
    return {entrant(match.first),
            entrant(match.second),
            outcome,
            match.sided,
            match.round,
            0,
            match.status == Status::both_forfeited ? Result::Kind::both_absent : kind};
}

Random Script::lots(std::size_t stage) const {
    return keyed_stream({seed_}, stage, Purpose::lots);
}

void Script::perform_swiss(const Act& act, Machine& machine, std::vector<Id>& misfits) {
    auto& swiss = dynamic_cast<Swiss&>(machine);
    const auto close_rounds = [&](std::uint32_t count) {
        while (swiss.book().rounds() < count) {
            swiss.close_round();
        }
    };
    const auto is_free = [&](Entrant entrant) {
        return entrant == bye || (swiss.is_active(entrant) && !swiss.is_seated(entrant));
    };
    for (const auto& [result, match, status, points] : act.steps) {
        close_rounds(result.round - 1);
        if (!is_free(result.first) || !is_free(result.second)) {
            misfits.push_back(match);
        } else if (status == Status::bye) {
            swiss.seat({result.first, result.round - 1, Scorebook::Reason::pairing_bye,
                        swiss.book().awards()[0]});
        } else if (status == Status::requested_bye) {
            swiss.seat({result.first, result.round - 1, Scorebook::Reason::requested_bye, points});
        } else if (is_forfeit(status)) {
            seat_forfeit(swiss, result, status);
        } else {
            swiss.seat(result);
        }
    }
    close_rounds(act.rounds);
}

std::vector<Id> Script::perform(Stages& machine) const {
    std::vector<Id> misfits;
    for (std::size_t stage = 0; stage < acts_.size(); ++stage) {
        const Act& act = acts_[stage];
        Random own_lots = lots(stage == 0 ? 0 : stage - 1);
        if (stage == 0) {
            machine.start(act.places, act.seeds);
        } else {
            machine.hand_over(act.places, act.seeds, own_lots);
        }
        if (std::holds_alternative<SwissRules>(format_.stages()[stage])) {
            perform_swiss(act, machine.stage(stage), misfits);
            continue;
        }
        for (const Step& step : act.steps) {
            if (machine.stage(stage).accept(step.result, own_lots)) {
                misfits.push_back(step.match);
            }
        }
    }
    const std::size_t current = acts_.size() - 1;
    for (const Entrant entrant : withdrawn_) {
        machine.withdraw(entrant);
        if (lets_leave(format_.stages()[current])) {
            dynamic_cast<Swiss&>(machine.stage(current)).withdraw(entrant);
        }
    }
    return misfits;
}

bool lets_leave(const Rules& rules) {
    const auto* swiss = std::get_if<SwissRules>(&rules);
    return swiss != nullptr && !swiss->by_record();
}

Status walkover(bool first_is_out, bool second_is_out) {
    if (first_is_out) {
        return second_is_out ? Status::both_forfeited : Status::second_won_by_forfeit;
    }
    return second_is_out ? Status::first_won_by_forfeit : Status::open;
}

}  // namespace tourney::events
