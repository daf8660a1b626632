#pragma once

#include "events/sheet/event_sheet.hpp"
#include "reports/output.hpp"

#include <string>
#include <vector>

namespace tourney {

/// Columns for a terminal, aligned by display width. Cells are made printable.
class TextTable {
public:
    enum class Align : std::uint8_t { left, right };

    struct Heading {
        std::string text;
        Align align = Align::right;
    };

    explicit TextTable(std::vector<Heading> headings);

    void add(std::vector<std::string> cells);

    /// The headings are left out if all are empty.
    void write(const Output& output, std::string_view indent = "") const;

private:
    [[nodiscard]] std::string line(const std::vector<std::string>& cells) const;

    std::vector<Heading> headings_;
    std::vector<std::size_t> widths_;
    std::vector<std::vector<std::string>> rows_;  // the headings first
};

/// With its title above, and its key below.
void write_grid(const Output& output, const EventSheet::Grid& grid);

/// A name longer than this many columns is cut short in a table.
inline constexpr std::size_t name_width = 40;

}  // namespace tourney
