#include "rules/machine/history.hpp"

#include "rules/lots/known_draws.hpp"

#include <numeric>

namespace tourney {
namespace {

/// Round by round where the stage goes by rounds; elsewhere the fixtures come last.
std::vector<Receipt> replay_stage(Machine& machine, std::size_t number,
                                  const StageHistory& history) {
    Stage& stage = machine.stage(number);
    const bool by_rounds = machine.competition().rules(number).pairs_by_standings();
    std::vector<std::size_t> order(history.results.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const Result& result = history.results[index];
        return by_rounds ? result.round : static_cast<std::uint32_t>(!result.is_decided());
    });
    const auto close_rounds = [&](std::uint32_t count) {
        while (by_rounds && stage.rounds_closed() < count) {
            stage.close_round();
        }
    };
    std::vector<Receipt> receipts(order.size());
    for (const std::size_t index : order) {
        const std::uint32_t before = std::max(history.results[index].round, 1U) - 1;
        const bool may_be_booked = history.results[index].kind == Result::Kind::requested_bye;
        close_rounds(may_be_booked ? std::min(before, history.rounds_closed) : before);
        receipts[index] = machine.take(number, history.results[index]);
    }
    close_rounds(history.rounds_closed);
    return receipts;
}

/// Heats keep their order, since one to come may be seated as the one before it was.
std::vector<Receipt> replay_heats(Stage& stage, const StageHistory& history) {
    std::vector<Receipt> receipts(history.results.size());
    std::ranges::transform(history.results, receipts.begin(),
                           [&](const Result& heat) { return stage.take(heat); });
    stage.close_rounds(history.rounds_closed);
    return receipts;
}

PairingTerms for_later_stage(const PairingTerms& terms) {
    PairingTerms later;
    for (const PairingTerms::Ban& ban : terms.bans) {
        if (ban.last_round == most_paired_rounds) {
            later.bans.push_back({ban.one, ban.other, 1, most_paired_rounds});
        }
    }
    return later;
}

}  // namespace

Replayed replay_history(const CompetitionPointer& competition, const History& history) {
    Replayed replayed{Machine(competition, history.stages.at(0).placing), {}};
    Machine& machine = replayed.machine;
    replayed.receipts.resize(history.stages.size());
    for (std::size_t index = 0; index < machine.stage_count(); ++index) {
        machine.stage(index).set_terms(index == 0 ? PairingTerms(history.terms)
                                                  : for_later_stage(history.terms));
    }
    for (std::size_t index = 0; index < history.stages.size(); ++index) {
        const StageHistory& stage = history.stages[index];
        if (stage.placing.places.empty()) {
            continue;
        }
        if (index > 0) {
            for (std::size_t earlier = 0; earlier < index; ++earlier) {
                if (competition->stages[index].entry.waits_for(earlier) &&
                    !machine.has_begun(earlier)) {
                    throw BadInput("a stage has been drawn before those that lead to it");
                }
            }
            machine.begin(index, stage.placing);
        }
        replayed.receipts[index] = competition->rules(index).plays_heats()
                                       ? replay_heats(machine.stage(index), stage)
                                       : replay_stage(machine, index, stage);
    }
    for (const Entrant entrant : history.withdrawn) {
        machine.withdraw(entrant);
    }
    pass_over_withdrawn(machine);
    return replayed;
}

}  // namespace tourney
