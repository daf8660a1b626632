#include "core/text.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/renderers/shown_table.hpp"

#include <algorithm>
#include <utility>

namespace tourney {
namespace {

/// Makes the column's texts printable, and returns its width.
std::size_t fit_to_terminal(ShownColumn& column, std::size_t most_width) {
    most_width =
        std::min(most_width, column.source != nullptr ? column.source->text_width : SIZE_MAX);
    column.heading = shorten(column.heading, most_width);
    std::size_t width = display_width(column.heading);
    for (std::string& text : column.texts) {
        text = column.is_right || text.size() <= most_width ? printable(text)
                                                            : shorten(text, most_width);
        width = std::max(width, display_width(text));
    }
    return width;
}

}  // namespace

void write_text(const Output& output, const TypedTable& table) {
    ShownTable shown(table);
    std::vector<std::size_t> widths;
    widths.reserve(shown.columns.size());
    for (ShownColumn& column : shown.columns) {
        widths.push_back(fit_to_terminal(column, table.text_width));
    }
    const auto line = [&](std::optional<std::size_t> row) {
        std::string text;
        for (std::size_t index = 0; const ShownColumn& column : shown.columns) {
            const std::string& cell = row ? column.texts[*row] : column.heading;
            const std::size_t gap = widths[index++] - display_width(cell);
            text.append(column.is_right ? gap : 0, ' ').append(cell);
            text.append(column.is_right ? 2 : gap + 2, ' ');
        }
        return text.erase(text.find_last_not_of(' ') + 1);
    };
    if (!table.title.empty()) {
        output.stream << printable(table.title) << '\n';
    }
    if (const std::string headings = line(std::nullopt); !headings.empty()) {
        output.stream << table.indent << emphasised(output, Emphasis::bold, headings) << '\n';
    }
    for (std::size_t row = 0; row < shown.rows.size(); ++row) {
        output.stream << table.indent << line(row) << '\n';
    }
    if (shown.rows_left_out > 0) {
        output.stream << table.indent << "... and " << with_commas(shown.rows_left_out) << " more"
                      << (table.key.empty() ? "\n" : output.word("; ⟨output csv⟩ has them all.\n"));
    }
    if (!table.note.empty()) {
        output.stream << printable(output.word(table.note)) << '\n';
    }
}

void write_text(const Output& output, const Document& document) {
    for (const auto& part : document.text) {
        if (const auto* line = std::get_if<std::string>(&part)) {
            output.stream << printable(*line) << '\n';
        } else if (const auto* table = std::get_if<Document::TablePointer>(&part)) {
            write_text(output, **table);
        } else {
            std::get<Document::Sketch>(part)(output);
        }
    }
}

void write_columns(const Output& output, const std::vector<std::vector<std::string>>& rows,
                   std::string_view indent) {
    TypedTable table{.size = rows.size(), .indent = std::string(indent)};
    for (std::size_t column = 0; !rows.empty() && column < rows[0].size(); ++column) {
        table.show("", [&rows, column](std::size_t row) { return rows[row].at(column); });
    }
    write_text(output, table);
}

std::string emphasised(const Output& output, Emphasis emphasis, std::string text) {
    if (!output.colour || emphasis == Emphasis::none || text.empty()) {
        return text;
    }
    return (emphasis == Emphasis::bold ? "\x1b[1m" : "\x1b[2m") + text + "\x1b[0m";
}

void write_wrapped(const Output& output, std::string_view text, std::string_view indent) {
    std::string line;
    for (const std::string& word : split(printable(trim(text)), ' ')) {
        if (!line.empty() &&
            indent.size() + display_width(line) + 1 + display_width(word) > output.width) {
            output.stream << indent << std::exchange(line, "") << '\n';
        }
        line += (line.empty() ? "" : " ") + word;
    }
    output.stream << indent << line << '\n';
}

}  // namespace tourney
