#include "reports/pictures/grid.hpp"

#include "core/text.hpp"
#include "reports/pictures/markup.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney::pictures {
namespace {

/// A cross-table of 256 fits, with its names and totals.
constexpr std::size_t most_columns = 272;
constexpr std::size_t most_cells = 100'000;

constexpr double paper_width = 690;  // within the margins of A4
constexpr double dense_size = 11;

/// A grid up to here is kept on one sheet, and a longer one starts a sheet of its own.
constexpr std::size_t rows_on_a_sheet = 32;

using Row = std::vector<std::string>;

std::string_view cell_of(const Row& row, std::size_t column) {
    return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

/// What is shown of a grid, and how wide its columns are.
struct Extent {
    explicit Extent(const Grid& grid)
        : columns(std::min(grid.headings.size(), most_columns)),
          rows(std::span(grid.rows).first(std::min(
              {grid.rows.size(), most_grid_rows, most_cells / std::max<std::size_t>(columns, 1)}))),
          numeric(grid.numeric),
          ems(columns, 1) {
        numeric.resize(columns);
        for (std::size_t column = 0; column < columns; ++column) {
            for (const Row& row : rows) {
                ems[column] = std::max(ems[column], text_width(cell_of(row, column), 1));
            }
        }
        // Before the names there may be a rank, and the letter of a group.
        for (std::size_t column = std::min<std::size_t>(columns, 3); column-- > 0;) {
            if (!numeric[column] && (key == 0 || ems[column] > 1.5)) {
                key = column;
            }
        }
    }

    /// Whether its cells are too short to be worth wrapping, as "12w1" is.
    [[nodiscard]] bool is_brief(std::size_t column) const { return ems[column] < 7; }

    std::size_t columns;
    std::span<const Row> rows;
    std::vector<bool> numeric;
    std::vector<double> ems;  // of each column's widest cell
    std::size_t key = 0;      // the column that names each row
};

std::string left_out(const Grid& grid, const Extent& extent, std::size_t unlisted) {
    std::vector<std::string> parts;
    if (const std::size_t rows = grid.rows.size() - extent.rows.size() + unlisted; rows > 0) {
        parts.push_back(counted(rows, "more row"));
    }
    if (grid.headings.size() > extent.columns) {
        parts.push_back(counted(grid.headings.size() - extent.columns, "more column"));
    }
    return parts.empty() ? "" : "Left out: " + list_of(parts, "and") + ".";
}

/// The columns of each block.
std::vector<std::vector<std::size_t>> blocks_of(const Grid& grid, const Extent& extent) {
    const auto width = [&](std::size_t column) {
        // Names and headings wrap, so a long one does not need its whole width.
        double ems = std::min(extent.ems[column], 14.0);
        std::string heading = grid.headings[column];
        std::ranges::replace(heading, '-', ' ');
        for (const std::string& word : split(heading, ' ')) {
            ems = std::max(ems, text_width(word, 1.06));
        }
        return 9 + (dense_size * ems);
    };
    std::vector<std::vector<std::size_t>> blocks(1);
    double keys = 0;
    double used = 0;
    for (std::size_t column = 0; column < extent.columns; ++column) {
        if (column > extent.key + 1 && used + width(column) > paper_width) {
            std::vector<std::size_t>& block = blocks.emplace_back(extent.key + 1);
            std::iota(block.begin(), block.end(), std::size_t{0});
            used = keys;
        }
        blocks.back().push_back(column);
        used += width(column);
        keys += column <= extent.key ? width(column) : 0;
    }
    return blocks;
}

std::string cell_html(const Extent& extent, std::size_t column, std::string_view text,
                      bool heading) {
    const char* wraps = extent.is_brief(column) ? "brief" : "name";
    return fmt::format(
        "<{0} class=\"{1}{2}\">{3}</{0}>", heading || column == extent.key ? "th" : "td",
        extent.numeric[column] ? "n" : wraps, column == extent.key ? " key" : "", isolated(text));
}

}  // namespace

std::size_t cells_shown(const Grid& grid) {
    const std::size_t columns = std::min(grid.headings.size(), most_columns);
    return std::min(most_cells, columns * (1 + std::min(grid.rows.size(), most_grid_rows)));
}

Section grid_section(const Grid& grid, std::size_t unlisted) {
    const Extent extent(grid);
    const std::vector blocks = blocks_of(grid, extent);
    Section section{grid.title, grid.key, ""};
    std::string& html = section.html;
    for (const std::vector<std::size_t>& block : blocks) {
        const auto add_row = [&](const Row& row, bool heading) {
            html += "<tr>";
            for (const std::size_t column : block) {
                html += cell_html(extent, column, cell_of(row, column), heading);
            }
            html += "</tr>\n";
        };
        html += fmt::format(R"(<div class="wide{}"><table class="grid{}"><thead>)",
                            extent.rows.size() <= rows_on_a_sheet ? " whole" : " long",
                            extent.columns > 9 || blocks.size() > 1 ? " dense" : "");
        add_row(grid.headings, true);
        html += "</thead><tbody>\n";
        for (const Row& row : extent.rows) {
            add_row(row, false);
        }
        html += "</tbody></table></div>\n";
    }
    html += note(left_out(grid, extent, unlisted));
    return section;
}

Exhibit grid_exhibit(const Grid& grid, std::size_t unlisted) {
    constexpr double pitch = 20;
    constexpr double cell_padding = 7;
    constexpr double top = 24;
    const Extent extent(grid);
    std::vector<double> edges{0};
    for (std::size_t column = 0; column < extent.columns; ++column) {
        const double ems = std::max(extent.ems[column], text_width(grid.headings[column], 1.06));
        edges.push_back(edges.back() + (std::min(ems, 26.0) * text_size) + (2 * cell_padding));
    }
    Drawing drawing;
    drawing.width = edges.back();
    drawing.height = top;
    drawing.text({0, 8}, grid.title, "part");
    const auto add_row = [&](const Row& row, const std::string& kind) {
        const double middle = drawing.height + (pitch / 2);
        for (std::size_t column = 0; column < extent.columns; ++column) {
            const double room = edges[column + 1] - edges[column] - (2 * cell_padding);
            const std::string_view text = cell_of(row, column);
            if (extent.numeric[column]) {
                drawing.text({edges[column + 1] - cell_padding, middle},
                             fitted(text, room, text_size), kind + " end");
            } else if (extent.is_brief(column)) {
                drawing.text({edges[column] + cell_padding, middle}, fitted(text, room, text_size),
                             kind);
            } else {
                drawing.text_within({edges[column] + cell_padding, middle}, room, text, kind);
            }
        }
        drawing.height += pitch;
    };
    add_row(grid.headings, "strong");
    for (std::size_t row = 0; row < extent.rows.size(); ++row) {
        if (row % 2 == 0) {
            drawing.box({0, drawing.height, drawing.width, pitch}, "stripe");
        }
        add_row(extent.rows[row], "");
    }
    drawing.line({{0, top + pitch}, {drawing.width, top + pitch}}, "wire");
    if (const std::string rest = left_out(grid, extent, unlisted); !rest.empty()) {
        drawing.add_paragraph(rest, "faint");
    }
    return {grid_section(grid, unlisted), std::move(drawing)};
}

}  // namespace tourney::pictures
