#include "rules/stages/swiss/pairing_system.hpp"

namespace tourney {
namespace {

void choose_bye(const SwissHistory& history, std::span<const Entrant> order, Arrange arrange,
                Boards& boards) {
    std::uint32_t fewest = UINT32_MAX;
    for (auto entrant = order.rbegin(); entrant != order.rend() && fewest > 0; ++entrant) {
        fewest = std::min(fewest, history.byes[*entrant]);
    }
    boards.rematches = UINT32_MAX;
    for (auto entrant = order.rbegin(); entrant != order.rend() && boards.rematches > 0;
         ++entrant) {
        if (history.byes[*entrant] != fewest) {
            continue;
        }
        boards.trial.assign(order.begin(), entrant.base() - 1);
        boards.trial.insert(boards.trial.end(), entrant.base(), order.end());
        const std::uint32_t rematches = arrange(history, boards.trial, boards.spare);
        if (rematches < boards.rematches) {
            boards.rematches = rematches;
            boards.resting = *entrant;
            boards.seats.swap(boards.trial);
        }
    }
}

}  // namespace

void pair_with_bye(const SwissHistory& history, std::span<const Entrant> order, Arrange arrange,
                   Boards& boards) {
    boards.resting = nobody;
    if (order.size() % 2 == 0) {
        boards.seats.assign(order.begin(), order.end());
        boards.rematches = arrange(history, boards.seats, boards.spare);
    } else {
        choose_bye(history, order, arrange, boards);
    }
    boards.left_opens.resize(boards.seats.size() / 2);
    const Entrant* seat = boards.seats.data();
    const std::int32_t* const leans = history.leans.data();
    std::int32_t turn = history.rounds % 2 == 0 ? 1 : 0;
    for (std::uint8_t& left_opens : boards.left_opens) {
        left_opens = leans[seat[0]] < leans[seat[1]] + turn ? 1 : 0;
        seat += 2;
        turn ^= 1;
    }
}

}  // namespace tourney
