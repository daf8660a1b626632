/// What points and tie-breaks read from one side's match.
#pragma once

#include "core/result.hpp"
#include "rules/match/phrase.hpp"

#include <cmath>
#include <limits>

namespace tourney {

/// Points are whole hundredths, so that sums are exact.
inline constexpr std::int32_t one_point = 100;

/// For a win, a tie and a loss.
using Points = std::array<std::int32_t, 3>;

/// Stands for a score or a count that a match does not have.
inline constexpr double not_counted = std::numeric_limits<double>::quiet_NaN();

inline constexpr std::size_t most_counts = 8;

enum class Ground : std::uint8_t { neither, home, away };

/// One round of a table, as one entrant had it.
struct Meeting {
    enum Ending : std::uint8_t { win, tie, loss, no_ending };
    enum class Kind : std::uint8_t {
        played,
        forfeit,  // that the table lists among its games
        // A Swiss lists its forfeits and byes apart, as rounds that were not played.
        bye_won,
        missed,
        missed_by_choice
    };

    std::uint32_t opponent = nobody;
    Ending ending = no_ending;
    Kind kind = Kind::played;
    Ground ground = Ground::neither;
    Decided decided = Decided::regulation;
    std::int32_t points = 0;
    std::int32_t their_points = 0;
    std::uint32_t repeats = 0;  // how many of the entrant's running totals include it
    std::uint8_t drawn_games = 0;
    std::uint8_t side = 0;  // its own in `counts`
    double score = not_counted;
    double their_score = not_counted;
    const std::array<double, 2>* counts = nullptr;  // as the table's rules list them

    [[nodiscard]] bool is_game() const { return kind <= Kind::forfeit; }
};

/// What the quantities need to know of a table's rules.
struct Scale {
    Points points{};
    std::int32_t bye_games = 0;
};

struct Quantity {
    enum class Kind : std::uint8_t {
        points,
        wins,
        ties,
        losses,
        matches,
        score,
        count,
        // The parts and the wholes of the rates.
        most_points,
        points_above_loss,
        win_above_loss,
        game_points,
        most_game_points
    };

    static constexpr std::uint8_t any_way = 7;

    Kind kind = Kind::points;
    std::uint8_t ways = any_way;  // one bit for each value of Decided
    bool is_conceded = false;     // it is the opponent's
    std::uint8_t slot = 0;        // of a count

    /// Whether a table's line has its total, so that no game need be kept for it.
    [[nodiscard]] bool is_in_line() const {
        return ways == any_way && kind != Kind::count && kind < Kind::game_points &&
               (!is_conceded || kind == Kind::score);
    }
    [[nodiscard]] bool reads_score() const {
        return kind == Kind::score || kind >= Kind::game_points;
    }

    [[nodiscard]] Quantity of_opponent() const { return {kind, ways, !is_conceded, slot}; }

    /// It is `not_counted` if the match lacks it.
    [[nodiscard]] double in(const Meeting& meeting, const Scale& scale) const {
        const bool has_ended = meeting.ending != Meeting::no_ending;
        const bool is_this_way = (ways >> static_cast<unsigned>(meeting.decided) & 1U) != 0;
        const int ending = is_conceded ? Meeting::loss - meeting.ending : meeting.ending;
        switch (kind) {
            case Kind::points:
                return is_conceded ? meeting.their_points : meeting.points;
            case Kind::wins:
            case Kind::ties:
            case Kind::losses:
                return static_cast<double>(is_this_way && ending + 1 == static_cast<int>(kind));
            case Kind::matches:
                return static_cast<double>(is_this_way && has_ended);
            case Kind::score:
                return is_conceded ? meeting.their_score : meeting.score;
            case Kind::count:
                return meeting.counts != nullptr
                           ? meeting.counts[slot][meeting.side ^ (is_conceded ? 1U : 0U)]
                           : not_counted;
            case Kind::most_points:
                return has_ended ? scale.points[0] : 0;
            case Kind::points_above_loss:
                return has_ended ? scale.points[meeting.ending] - scale.points[2] : 0;
            case Kind::win_above_loss:
                return has_ended ? scale.points[0] - scale.points[2] : 0;
            default:
                return games_in(meeting, scale)[kind == Kind::game_points ? 0 : 1];
        }
    }

    friend bool operator==(const Quantity&, const Quantity&) = default;

private:
    /// What the games of a match were worth to one side, and what they could have been worth.
    static std::array<double, 2> games_in(const Meeting& meeting, const Scale& scale);
};

/// Reads a quantity, if one comes next. `counts` are the names of those that the table declares.
std::optional<Quantity> take_quantity(Phrase& phrase, std::span<const std::string> counts);

/// Such as "regulation wins" or "tries conceded".
std::string quantity_in_words(const Quantity& quantity, std::span<const std::string> counts);

}  // namespace tourney
