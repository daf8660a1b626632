/// A pairing system is one function from the history to the boards, the sides and the bye.
#pragma once

#include "rules/machine/stage_kind.hpp"
#include "rules/stages/swiss/pairer.hpp"

namespace tourney {

class SwissRules;

/// A match, or with `bye` on its right a bye.
struct SwissBoard {
    Fixture fixture;
    std::uint8_t round;  // from 0
    Opener opener;       // by lot where it is not known
    Result::Kind kind;
    Winner winner;
    std::array<std::int32_t, 2> points;  // of the left and the right side

    /// Whether it was played, or is still to be.
    [[nodiscard]] bool is_game() const {
        return kind == Result::Kind::played || kind == Result::Kind::fixture;
    }
};

/// A whole Swiss, for a system that needs more than the summary in SwissHistory.
struct SwissRecord {
    const SwissRules* rules = nullptr;
    const PairingTerms* terms = nullptr;
    std::span<const Entrant> members;    // in the order of the draw
    std::span<const SwissBoard> boards;  // by round, with what the open round has been given
    std::uint32_t rounds_planned = 0;    // 0 if no round is known to be the last
};

/// What the rounds so far tell. Each vector is by entrant.
struct SwissHistory {
    static constexpr std::int32_t streak = 4096;

    SwissHistory(std::uint32_t field, std::uint32_t most_rounds)
        : meetings(field, most_rounds), scores(field), byes(field), leans(field) {}

    void forget(Entrant entrant) {
        meetings.forget(entrant);
        byes[entrant] = 0;
        leans[entrant] = 0;
    }

    /// `side` is 1 for a match as first, and -1 for one as second.
    void note_side(Entrant entrant, std::int32_t side) {
        const std::int32_t lean = ((leans[entrant] + (streak / 2)) & (streak - 1)) - (streak / 2);
        const std::int32_t latest = ((lean + 2) & 3) - 2;
        leans[entrant] = lean - latest + (5 * side) + (latest == side ? streak * side : 0);
    }

    /// For the next pairing, the two count as having met.
    void keep_apart(Entrant one, Entrant other) {
        meetings.add_beyond_rounds(one, other);
        most_apart = std::max(
            {most_apart, meetings.opponents(one).size(), meetings.opponents(other).size()});
    }

    /// Nobody has more opponents in `meetings`.
    [[nodiscard]] std::size_t most_met() const { return std::max<std::size_t>(rounds, most_apart); }

    Meetings meetings;
    std::size_t most_apart = 0;        // the most opponents of anyone in a forbidden pair
    std::vector<std::int32_t> scores;  // equal within a score group
    std::vector<std::uint32_t> byes;

    /// When two entrants meet, the one with the lower lean is first. A lean is 4 × (times first −
    /// times second), plus 1 or −1 for the latest side. It gains `streak` times that side if the
    /// last two sides were the same.
    std::vector<std::int32_t> leans;
    std::uint32_t rounds = 0;
    SwissRecord record;  // it holds only while a round is being paired
};

/// Working memory for an arrangement.
using Spare = std::array<std::vector<Entrant>, 2>;

struct Boards {
    std::vector<Entrant> seats;  // neighbours meet, the top board first
    std::vector<std::uint8_t> left_opens;
    Entrant resting = nobody;
    std::uint32_t rematches = 0;
    bool is_legal = true;  // else the system's own conditions allow no pairing

    std::vector<Entrant> trial;  // working memory
    Spare spare;
};

struct PairingSystem {
    const char* name;

    /// `order` has those to be paired, as the standings do, and may be rearranged.
    void (*pair)(const SwissHistory& history, std::span<Entrant> order, Random& lots,
                 Boards& boards);

    std::uint32_t most_rounds = most_paired_rounds;
    bool orders_by_opponents = false;  // equals are ordered by their opponents' wins less losses
    bool uses_chance = false;
    /// It works from the record, and gets `order` as the draw has it. The first side has White.
    bool is_for_chess = false;
    /// Set if the system is just a Pairer with this preference, after any lot within score groups.
    std::optional<Preference> preference = std::nullopt;
};

extern const PairingSystem adjacent_pairing, split_pairing, fold_pairing, random_pairing,
    valve_pairing, dutch_pairing, other_pairing;

/// Rearranges an even number so that neighbours meet, and returns how many are rematches.
using Arrange = std::uint32_t (*)(const SwissHistory& history, std::span<Entrant> order,
                                  Spare& spare);

/// The bye goes to the lowest of those with the fewest byes, unless another of them spares a
/// rematch. On each board, the leans say who is first; between equals it alternates down the
/// boards.
void pair_with_bye(const SwissHistory& history, std::span<const Entrant> order, Arrange arrange,
                   Boards& boards);

}  // namespace tourney
