/// The order in which results were played, from their dates, their rounds and their rows.
#pragma once

#include "core/result.hpp"
#include "tables/results/cell_dates.hpp"
#include "tables/results/cell_rounds.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tourney {

/// A result, and what else its row says.
struct ResultRow {
    Result result;
    Phase phase = unknown_phase;
    bool round_may_be_size = false;
    DateReadings moments{no_moment, no_moment, no_moment};  // the likeliest first
    std::string unread_points = {};                         // as in Results
    std::optional<std::array<double, 3>> odds = std::nullopt;

    /// Where the round has only a number or is unknown, the stage gives the phase.
    void set_round(const RoundLabel& round, const std::optional<RoundLabel>& stage);
};

/// R16 is the sixteenth round if there is a fifteenth or a seventeenth, and else the round of 16.
void settle_round_labels(std::span<ResultRow> rows);

struct PlayOrder {
    std::vector<std::uint32_t> rows;  // their indices, from the first to be played

    /// The top row of a file that was guessed to list the newest match first, although some of its
    /// rounds rise.
    std::optional<std::uint32_t> reversed_by_guess;
};

/// The rows of each file must be adjacent. `reading` says which of a row's possible moments to use.
/// Without `may_guess`, a file is reversed only if it is clearly newest first.
PlayOrder find_play_order(std::span<const ResultRow> rows, std::size_t reading = 0,
                          bool may_guess = true);

}  // namespace tourney
