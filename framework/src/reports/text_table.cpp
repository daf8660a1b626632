#include "reports/text_table.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace tourney {

TextTable::TextTable(std::vector<Heading> headings)
    : headings_(std::move(headings)), widths_(headings_.size()) {
    std::vector<std::string> texts(headings_.size());
    std::ranges::transform(headings_, texts.begin(), &Heading::text);
    add(std::move(texts));
}

void TextTable::add(std::vector<std::string> cells) {
    cells.resize(headings_.size());
    for (std::size_t column = 0; column < cells.size(); ++column) {
        cells[column] = printable(cells[column]);
        widths_[column] = std::max(widths_[column], display_width(cells[column]));
    }
    rows_.push_back(std::move(cells));
}

std::string TextTable::line(const std::vector<std::string>& cells) const {
    std::string text;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string gap(widths_[column] - display_width(cells[column]), ' ');
        text += column > 0 ? "  " : "";
        text += headings_[column].align == Align::left ? cells[column] + gap : gap + cells[column];
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

void TextTable::write(const Output& output, std::string_view indent) const {
    if (const std::string heading = line(rows_[0]); !heading.empty()) {
        output.stream << indent << stressed(output, Stress::bold, heading) << '\n';
    }
    for (const auto& row : std::span(rows_).subspan(1)) {
        output.stream << indent << line(row) << '\n';
    }
}

void write_grid(const Output& output, const EventSheet::Grid& grid) {
    std::vector<TextTable::Heading> headings;
    headings.reserve(grid.headings.size());
    for (std::size_t column = 0; column < grid.headings.size(); ++column) {
        headings.push_back({grid.headings[column], grid.numeric[column] ? TextTable::Align::right
                                                                        : TextTable::Align::left});
    }
    TextTable table(std::move(headings));
    for (std::vector<std::string> row : grid.rows) {
        for (std::string& cell : row) {
            cell = cell.size() > name_width ? shorten(cell, name_width + 20) : cell;
        }
        table.add(std::move(row));
    }
    output.stream << printable(grid.title) << '\n';
    table.write(output);
    output.stream << grid.key << (grid.key.empty() ? "" : "\n");
}

}  // namespace tourney
