#include "core/text.hpp"
#include "reports/figures.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/renderers/shown_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tourney {
namespace {

using pictures::text_width;

/// A cross-table of 256 fits, with its names and totals.
constexpr std::size_t most_page_columns = 272;
constexpr std::size_t most_page_rows = 4096;
constexpr std::size_t most_page_cells = 100'000;

constexpr double paper_width = 690;  // within the margins of A4
constexpr double dense_size = 11;

/// A table of up to so many rows is kept on one sheet, and a longer one starts a new sheet.
constexpr std::size_t rows_on_a_sheet = 32;
constexpr std::size_t heat_rows_on_a_sheet = 24;

/// A heat map of more columns has room for whole percentages only.
constexpr std::size_t most_roomy_columns = 10;
constexpr std::size_t heat_columns_on_a_sheet = 22;

/// Stands for the row of headings.
constexpr std::size_t heading_row = SIZE_MAX;

std::size_t columns_on_page(const TypedTable& table) {
    const auto shown = std::ranges::count(table.columns, true, &TypedColumn::is_shown);
    return std::clamp<std::size_t>(static_cast<std::size_t>(shown), 1, most_page_columns);
}

bool is_shaded(const ShownColumn& column) {
    return column.source != nullptr && column.source->style == NumberStyle::shaded;
}

/// A table as a page has room for it, with the widths of its columns.
class PageTable {
public:
    explicit PageTable(const TypedTable& table)
        : table_(&table),
          shown_(table, std::min(most_page_rows, most_page_cells / columns_on_page(table)),
                 most_page_columns),
          shaded_(static_cast<std::size_t>(std::ranges::count_if(shown_.columns, is_shaded))) {
        for (const ShownColumn& column : shown_.columns) {
            double& widest = ems_.emplace_back(1);
            for (const std::string& text : column.texts) {
                widest = std::max(widest, text_width(text, 1));
            }
        }
        // The names are in one of the first three columns, since a rank and a group's letter may
        // come before them.
        for (std::size_t column = std::min<std::size_t>(ems_.size(), 3); column-- > 0;) {
            if (!shown_.columns[column].is_right && (names_ == 0 || ems_[column] > 1.5)) {
                names_ = column;
            }
        }
    }

    [[nodiscard]] pictures::Section section() const {
        const std::vector blocks = column_blocks();
        std::string html;
        for (const std::vector<std::size_t>& block : blocks) {
            html += opening(blocks.size()) + row_html(block, heading_row);
            html += "</thead><tbody>\n";
            for (std::size_t row = 0; row < shown_.rows.size(); ++row) {
                html += row_html(block, row);
            }
            html += "</tbody></table></div>\n";
        }
        return {table_->title, table_->note, html + pictures::note(left_out())};
    }

    [[nodiscard]] pictures::Drawing drawing() const {
        constexpr double top = 24;
        std::vector<double> edges{0};
        for (std::size_t column = 0; column < ems_.size(); ++column) {
            const double ems =
                std::max(ems_[column], text_width(text_at(column, heading_row), 1.06));
            edges.push_back(edges.back() + (std::min(ems, 26.0) * pictures::text_size) +
                            (2 * padding));
        }
        pictures::Drawing drawing;
        drawing.width = edges.back();
        drawing.height = top;
        drawing.text({0, 8}, table_->title, "part");
        draw_row(drawing, edges, heading_row);
        for (std::size_t row = 0; row < shown_.rows.size(); ++row) {
            if (row % 2 == 0) {
                drawing.box({0, drawing.height, drawing.width, pitch}, "stripe");
            }
            draw_row(drawing, edges, row);
        }
        drawing.line({{0, top + pitch}, {drawing.width, top + pitch}}, "wire");
        if (const std::string rest = left_out(); !rest.empty()) {
            drawing.add_paragraph(rest, "faint");
        }
        return drawing;
    }

private:
    static constexpr double pitch = 20;
    static constexpr double padding = 7;

    [[nodiscard]] const std::string& text_at(std::size_t column, std::size_t row) const {
        const ShownColumn& shown = shown_.columns[column];
        return row == heading_row ? shown.heading : shown.texts[row];
    }

    /// Whether a column's cells are too short to be worth wrapping, as "12w1" is.
    [[nodiscard]] bool is_brief(std::size_t column) const { return ems_[column] < 7; }
    [[nodiscard]] bool is_roomy() const { return shaded_ <= most_roomy_columns; }

    [[nodiscard]] std::string left_out() const {
        std::vector<std::string> parts;
        if (shown_.rows_left_out > 0) {
            parts.push_back(counted(shown_.rows_left_out, "more row"));
        }
        if (shown_.columns_left_out > 0) {
            parts.push_back(counted(shown_.columns_left_out, "more column"));
        }
        return parts.empty() ? "" : "Left out: " + list_of(parts, "and") + ".";
    }

    /// The share of a sheet's width that a column takes. Names and headings wrap, so a long one
    /// does not need its whole width.
    [[nodiscard]] double share_of_sheet(std::size_t column) const {
        if (shaded_ > 0) {
            return is_shaded(shown_.columns[column]) ? 1 / (heat_columns_on_a_sheet + 0.5) : 0;
        }
        double ems = std::min(ems_[column], 14.0);
        std::string heading = text_at(column, heading_row);
        std::ranges::replace(heading, '-', ' ');
        for (const std::string& word : split(heading, ' ')) {
            ems = std::max(ems, text_width(word, 1.06));
        }
        return (9 + (dense_size * ems)) / paper_width;
    }

    /// Splits the columns into blocks that each fit a sheet. Every block repeats the columns up to
    /// the names.
    [[nodiscard]] std::vector<std::vector<std::size_t>> column_blocks() const {
        std::vector<std::vector<std::size_t>> blocks(1);
        double repeated = 0;
        double used = 0;
        for (std::size_t column = 0; column < ems_.size(); ++column) {
            const double share = share_of_sheet(column);
            if (column > names_ + 1 && used + share > 1) {
                std::vector<std::size_t>& block = blocks.emplace_back(names_ + 1);
                std::iota(block.begin(), block.end(), std::size_t{0});
                used = repeated;
            }
            blocks.back().push_back(column);
            used += share;
            repeated += column <= names_ ? share : 0;
        }
        return blocks;
    }

    [[nodiscard]] std::string opening(std::size_t blocks) const {
        constexpr auto tags = R"(<div class="wide{}"><table class="{}"><thead>)";
        const std::size_t rows = shown_.rows.size();
        if (shaded_ > 0) {
            return fmt::format(tags, rows <= heat_rows_on_a_sheet ? " whole" : "",
                               is_roomy() ? "heat" : "heat many");
        }
        return fmt::format(tags, rows <= rows_on_a_sheet ? " whole" : " long",
                           ems_.size() > 9 || blocks > 1 ? "grid dense" : "grid");
    }

    [[nodiscard]] std::string shaded_html(const TypedColumn& column, std::size_t row) const {
        const TypedCell cell = shown_cell(column, row);
        const auto* chance = cell.get<Chance>();
        if (chance == nullptr) {
            return "<td></td>";
        }
        std::string text =
            chance->known > 0 ? percent(chance->known, is_roomy() ? 1 : 0, chance->runs) : "–";
        if (!is_roomy() && text.ends_with('%')) {
            text.pop_back();
        }
        text = column.target && chance->known == 1 ? "✓" : pictures::escaped(text);
        const double change = column.change ? column.change(row).number().value_or(0) : 0;
        if (const long points = std::lround(100 * std::abs(change)); points > 0) {
            text += fmt::format("<small>{}{}</small>", change > 0 ? "▲" : "▼", points);
        }
        const bool is_open = column.target && chance->known > 0 && chance->known < 1;
        return fmt::format("<td class=\"h{}\"{}>{}</td>", pictures::shade_of(chance->known),
                           is_open ? fmt::format(R"( data-odds="{} {}")", *column.target, row) : "",
                           text);
    }

    [[nodiscard]] std::string cell_html(std::size_t column, std::size_t row) const {
        const ShownColumn& shown = shown_.columns[column];
        const bool is_heading = row == heading_row;
        if (is_shaded(shown) && !is_heading) {
            return shaded_html(*shown.source, shown_.rows[row]);
        }
        const char* wraps = is_brief(column) && shaded_ == 0 ? "brief" : "name";
        std::string kind = shown.is_right ? "n" : wraps;
        kind += column == names_ ? " key" : "";
        kind += shaded_ > 0 && column > names_ && !is_shaded(shown) ? " plain" : "";
        if (shown.source != nullptr && !shown.source->page_class.empty()) {
            kind += " " + shown.source->page_class;
        }
        const bool tells_unit = is_heading && column == names_ && !is_roomy();
        const bool is_header = is_heading || column == names_ || (shaded_ > 0 && column < names_);
        return fmt::format("<{0} class=\"{1}\">{2}{3}</{0}>", is_header ? "th" : "td",
                           shaded_ > 0 && column < names_ && is_heading ? "" : kind,
                           pictures::isolated(text_at(column, row)), tells_unit ? " (%)" : "");
    }

    [[nodiscard]] std::string row_html(std::span<const std::size_t> block, std::size_t row) const {
        std::string html = "<tr>";
        for (const std::size_t column : block) {
            html += cell_html(column, row);
        }
        return html + "</tr>\n";
    }

    void draw_row(pictures::Drawing& drawing, std::span<const double> edges,
                  std::size_t row) const {
        const std::string kind = row == heading_row ? "strong" : "";
        const double middle = drawing.height + (pitch / 2);
        for (std::size_t column = 0; column < ems_.size(); ++column) {
            const double room = edges[column + 1] - edges[column] - (2 * padding);
            const std::string& text = text_at(column, row);
            if (shown_.columns[column].is_right) {
                drawing.text({edges[column + 1] - padding, middle},
                             pictures::fitted(text, room, pictures::text_size), kind + " end");
            } else if (is_brief(column)) {
                drawing.text({edges[column] + padding, middle},
                             pictures::fitted(text, room, pictures::text_size), kind);
            } else {
                drawing.text_within({edges[column] + padding, middle}, room, text, kind);
            }
        }
        drawing.height += pitch;
    }

    const TypedTable* table_;
    ShownTable shown_;
    std::size_t shaded_;       // the shaded columns; any makes the table a heat map
    std::vector<double> ems_;  // the width of each column's widest cell
    std::size_t names_ = 0;    // the column that names each row
};

}  // namespace

pictures::Section html_section(const TypedTable& table) {
    return PageTable(table).section();
}

pictures::IllustratedSection html_section_with_drawing(const TypedTable& table) {
    const PageTable shown(table);
    return {shown.section(), shown.drawing()};
}

std::size_t html_cells(const TypedTable& table) {
    return std::min(most_page_cells,
                    columns_on_page(table) * (1 + std::min(table.size, most_page_rows)));
}

}  // namespace tourney
