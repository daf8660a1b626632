/// FIDE's Dutch system as a pairing system: the field, the brackets, the colours and the boards.
#include "rules/stages/swiss/dutch/players_so_far.hpp"
#include "rules/stages/swiss/dutch/round.hpp"
#include "rules/stages/swiss/swiss.hpp"

namespace tourney {
namespace {

/// The rules may fix it. Otherwise round 1 shows it, and before that a lot decides.
int initial_colour(const SwissRecord& record, Random& lots) {
    if (record.rules->paired.initial_opener != Opener::by_lot) {
        return record.rules->paired.initial_opener == Opener::left ? dutch::white : dutch::black;
    }
    if (const int shown = dutch::initial_colour_shown(record); shown != 0) {
        return shown;
    }
    return lots.below(2) == 0 ? dutch::white : dutch::black;
}

/// By the better player's score, then the other's, then the better player's number (C.04.2).
void order_boards(const dutch::Field& field, std::vector<dutch::Pair>& pairs) {
    std::ranges::sort(pairs, {}, [&](const dutch::Pair& pair) {
        return std::tuple(-field[pair[0]].score, -field[pair[1]].score, pair[0]);
    });
}

void pair_as_dutch(const SwissHistory& history, std::span<Entrant> order, Random& lots,
                   Boards& boards) {
    dutch::Field field = dutch::field_of(history, order);
    std::optional pairing = dutch::pair_round(field);
    boards.rematches = 0;
    boards.is_legal = pairing.has_value();
    if (!pairing) {
        return;
    }
    const int initial = initial_colour(history.record, lots);
    order_boards(field, pairing->pairs);
    boards.seats.clear();
    for (const auto [better, other] : pairing->pairs) {
        const bool has_white =
            dutch::colour_of(field[better], field[other], initial) == dutch::white;
        boards.seats.push_back(field[has_white ? better : other].entrant);
        boards.seats.push_back(field[has_white ? other : better].entrant);
    }
    boards.left_opens.assign(pairing->pairs.size(), 1);
    boards.resting = pairing->floaters.empty() ? nobody : field[pairing->floaters[0]].entrant;
}

}  // namespace

// A player's colours are kept in 64 bits.
const PairingSystem dutch_pairing{
    .name = "dutch", .pair = pair_as_dutch, .most_rounds = 63, .is_for_chess = true};

}  // namespace tourney
