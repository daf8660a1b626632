#include "simulation/plain/round_context.hpp"

namespace tourney {

Context round_context(const Competition& competition, std::size_t index, std::uint32_t round,
                      std::uint32_t rounds) {
    Context context{
        .round = round,
        .stage_name = competition.stages[index].name,
        .rounds_left = round > 0 && rounds > 0 ? std::max(rounds, round) - round + 1 : 0};
    for (std::size_t node = 0; node <= index; ++node) {
        context.stage += competition.stages[node].first_of_name == node ? 1U : 0U;
    }
    return context;
}

std::uint32_t count_rounds(const Stage& stage, std::span<const ListedMatch> matches) {
    std::uint32_t rounds = stage.rounds_planned();
    for (const ListedMatch& match : matches) {
        rounds = std::max(rounds, match.if_needed ? 0 : match.round);
    }
    return rounds;
}

}  // namespace tourney
