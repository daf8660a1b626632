/// Making an event of matches that were played elsewhere.
#pragma once

#include "events/steps/change.hpp"

namespace tourney::events {

/// A row that has no place. Its message begins "line N: ".
class MisplacedRow : public BadInput {
public:
    MisplacedRow(std::uint32_t in_file, const std::string& why) : BadInput(why), file(in_file) {}

    std::uint32_t file;
};

/// In a Swiss, what it means to have no row in a round.
enum class LeftOver : std::uint8_t {
    absent,
    may_have_bye  // if it is the only one
};

/// The rows as the event's machine takes them.
std::vector<Result> rows_to_fit(const EventState& state, std::span<const Match> rows);

/// Adds the rows to an event that has its first draw, stage after stage. A row's round may be 0.
/// Throws MisplacedRow.
void take_rows(Change& change, std::span<const Match> rows, LeftOver left_over);

}  // namespace tourney::events
