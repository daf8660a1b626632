#pragma once

#include "core/heat.hpp"
#include "core/named_counts.hpp"

#include <tourney/sdk/outcome.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace tourney {

/// The same outcome, told with the sides exchanged.
inline Outcome turned(const Outcome& outcome) {
    return {static_cast<Winner>(2 - static_cast<int>(outcome.winner)), outcome.scored,
            outcome.second_score, outcome.first_score};
}

/// Names a match within its stage, for as long as the stage lasts.
using MatchId = std::uint32_t;
inline constexpr MatchId no_match = UINT32_MAX;

/// Stands for the date of a result that has none.
inline constexpr std::int32_t no_date = INT32_MIN;

/// What is known of one match, of one heat, or of one entrant's bye: a row of a table of results,
/// say.
struct Result {
    enum class Kind : std::uint8_t {
        played,
        fixture,       // it is paired, and still to be played
        forfeit,       // the loser did not turn up
        both_absent,   // both lose; in a bracket the outcome still sends one on
        pairing_bye,   // scores as a win
        requested_bye  // scores `points`, and is no win
    };

    Entrant first = nobody;
    Entrant second = nobody;  // `bye` for either kind of bye
    Outcome outcome{Winner::first};
    bool first_at_home = false;  // else nothing is known of who was first
    std::uint32_t round = 0;     // from 1; 0 where it is not given
    std::uint32_t line = 0;
    Kind kind = Kind::played;
    std::int32_t points = 0;   // of a requested bye, in hundredths
    MatchId match = no_match;  // where it is known; else the two sides must tell

    bool neutral = false;         // nobody was at home, whoever is named first
    std::uint32_t game = 0;       // from 1 where this is one game of a series; else 0
    std::int32_t date = no_date;  // in days since 1 January 1970

    /// The winner of a shoot-out. After a second leg, it need not be the winner in `outcome`.
    std::optional<Winner> shootout = std::nullopt;

    std::uint8_t legs = 0;       // how many legs the score adds up, if it is on aggregate
    std::uint32_t file = 0;      // which of several files `line` is in, from 0
    std::uint32_t sequence = 0;  // its place in the order of play of all those files

    /// For each side, whether it scores a loss although the outcome is a tie, as in chess's 0-0 and
    /// ½-0.
    std::array<bool, 2> penalised{};

    bool no_result = false;  // it scores as a tie, but was not played out, so it shows no strength
    bool is_void = false;    // beside `no_result`: it will never be played, and scores nothing

    std::array<std::uint8_t, 2> shootout_score{};  // the winner's goals first; 0-0 if unknown

    Decided decided = Decided::regulation;  // `how_decided` also heeds `shootout`
    std::uint8_t drawn_games = 0;           // of a series, whose score has only the games won
    NamedCounts counts = {};

    /// Null for a match. A heat is `played` or a `fixture`. It has no sides and no outcome, and
    /// `match` is its id.
    std::shared_ptr<const Heat> heat = nullptr;

    /// A level score that has a winner went to a shoot-out, unless `decided` says otherwise.
    [[nodiscard]] Decided how_decided() const {
        const bool is_settled = decided == Decided::regulation && outcome.scored &&
                                outcome.first_score == outcome.second_score &&
                                outcome.winner != Winner::tie && kind == Kind::played;
        return shootout || is_settled ? Decided::shootout : decided;
    }

    /// Whether it is marked as having gone to overtime or a shoot-out.
    [[nodiscard]] bool went_on() const { return shootout || decided != Decided::regulation; }

    /// Whether it is a match that has its outcome.
    [[nodiscard]] bool is_decided() const { return kind != Kind::fixture && second != bye; }
};

inline Result result_of(Heat heat, Result::Kind kind, std::uint32_t round = 0) {
    return {.round = round, .kind = kind, .heat = std::make_shared<const Heat>(std::move(heat))};
}

/// Visits a match's two sides, the entrant who has a bye, or everyone in a heat.
template <class Visit> void for_each_entrant(const Result& result, const Visit& visit) {
    if (result.heat) {
        for (const Seat& seat : result.heat->seats) {
            visit(seat.entrant);
        }
        return;
    }
    visit(result.first);
    if (result.second != bye) {
        visit(result.second);
    }
}

/// A decided match as a heat of two. A side that did not turn up did not start.
inline Heat as_heat(const Result& match) {
    const auto [winner, scored, first_score, second_score] = match.outcome;
    const auto seat = [&](Entrant side, bool has_lost, std::optional<double> score) {
        const bool is_absent = match.kind == Result::Kind::both_absent ||
                               (match.kind == Result::Kind::forfeit && has_lost);
        return is_absent ? Seat{side, 0, Mark::did_not_start}
                         : Seat{side, has_lost ? 2U : 1U, Mark::none, score};
    };
    const auto shown = scored && match.kind == Result::Kind::played
                           ? std::array<std::optional<double>, 2>{first_score, second_score}
                           : std::array<std::optional<double>, 2>{};
    return {{seat(match.first, winner == Winner::second, shown[0]),
             seat(match.second, winner == Winner::first, shown[1])}};
}

/// The same match, told with the sides exchanged.
inline Result turned(Result result) {
    std::swap(result.first, result.second);
    std::swap(result.penalised[0], result.penalised[1]);
    result.outcome = turned(result.outcome);
    result.counts.turn();
    if (result.shootout) {
        result.shootout = turned(Outcome{*result.shootout}).winner;
    }
    return result;
}

}  // namespace tourney
