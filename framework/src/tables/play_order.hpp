/// The order in which results were played, from their dates, their rounds and their rows.
#pragma once

#include "core/result.hpp"
#include "tables/cell_dates.hpp"
#include "tables/cell_rounds.hpp"

#include <span>
#include <vector>

namespace tourney {

/// A result, and what else its row says of when it was played.
struct ResultRow {
    Result result;
    Phase phase = unknown_phase;
    bool round_may_be_size = false;
    Moment moment = no_moment;
    Moment rival_moment = no_moment;  // with the day and the month the other way round
};

/// R16 is the sixteenth round if there is a fifteenth or a seventeenth, and else the round of 16.
void settle_round_labels(std::span<ResultRow> rows);

struct PlayOrder {
    std::vector<std::uint32_t> rows;      // their indices, from the first to be played
    std::vector<std::uint32_t> doubtful;  // files taken as newest first, though some rounds rise
};

/// The rows of each file stand together. `clock` is one of the two moments.
PlayOrder find_play_order(std::span<const ResultRow> rows, Moment ResultRow::* clock);

}  // namespace tourney
