#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace tourney {

/// Writes all of Tourney's CSV, a cell at a time. It hands the rows over in small batches, so a
/// long table takes no more memory than a short one.
class CsvWriter {
public:
    using Sink = std::function<void(std::string_view rows)>;

    explicit CsvWriter(Sink sink, char separator = ',')
        : sink_(std::move(sink)), separator_(separator) {}

    /// Users' text stays text, in a spreadsheet and on a terminal.
    void text(std::string_view text);

    /// The number is spelt as `full_number` spells it.
    void number(double number);

    void count(std::uint64_t count);
    void counts(std::span<const std::uint32_t> counts);

    void end_row();

    /// Writes a whole row of texts, such as the header.
    void row(std::span<const std::string> texts);

    /// Hands over the rows that are still held back. Call it after the last row.
    void flush();

private:
    Sink sink_;
    char separator_;
    std::string rows_;  // each cell of an unfinished row is followed by the separator
};

/// The shortest text that reads back as this number, and as no integer: 63.0, 0.138, 1e-07.
std::string full_number(double number);

}  // namespace tourney
