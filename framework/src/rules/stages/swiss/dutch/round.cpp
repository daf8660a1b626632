#include "rules/stages/swiss/dutch/round.hpp"

#include "rules/stages/swiss/dutch/by_counting.hpp"

namespace tourney::dutch {
namespace {

bool has_legal_pair(const Field& field, const Bracket& bracket) {
    for (Rank resident = bracket.begin; resident < bracket.end; ++resident) {
        for (std::uint32_t other = 0; bracket.member(other) < resident; ++other) {
            if (field.may_meet(bracket.member(other), resident)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::optional<Pairing> pair_round(Field& field) {
    if (!field.settle_bye()) {
        return std::nullopt;
    }
    CountingPairer by_counting(field);
    MatchingPairer by_matching(field);
    FloaterCheck floater_check(field);
    Pairing pairing;
    pairing.pairs.reserve(field.size() / 2);
    std::vector<Rank> movers;
    for (Bracket bracket{{}, 0, 0, field.group_end(0)}; bracket.end < field.size();) {
        movers.swap(pairing.floaters);
        pairing.floaters.clear();
        bracket = {movers, bracket.end, bracket.next_end, field.group_end(bracket.next_end)};
        if (!has_legal_pair(field, bracket)) {
            for (std::uint32_t member = 0; member < bracket.size(); ++member) {
                pairing.floaters.push_back(bracket.member(member));
            }
            continue;
        }
        floater_check.reset(bracket);
        if (!by_counting.pair(bracket, floater_check, pairing) &&
            !by_matching.pair_alone(bracket, floater_check, pairing)) {
            by_matching.pair_with_rest(bracket, pairing);
        }
    }
    return pairing;
}

}  // namespace tourney::dutch
