#include "reports/pictures/brackets/bracket_text.hpp"

#include "core/text.hpp"
#include "reports/pictures/brackets/bracket_pieces.hpp"
#include "reports/table.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

using pictures::BracketChart;
using pictures::Piece;

/// If names would have to be cut shorter than this, the later rounds continue below instead.
constexpr std::size_t least_name_width = 12;

/// A bracket of up to 16 may cut its names further, so that it fits one screen in one piece.
constexpr std::size_t few_rounds = 4;
constexpr std::size_t least_name_width_in_few = 6;

constexpr std::size_t most_score_width = 8;

/// A space, the joint and a space.
constexpr std::size_t joint_width = 3;

std::string times(std::size_t count, std::string_view piece) {
    std::string text;
    while (count-- > 0) {
        text += piece;
    }
    return text;
}

/// Some rounds of one part of a chart, as a grid of cells. A side that comes from an earlier match
/// continues on that match's row, and any other side gets a new row.
class TextBand {
public:
    TextBand(const BracketChart& chart, const Namer& name, Piece piece)
        : chart_(&chart),
          name_(&name),
          piece_(std::move(piece)),
          columns_(piece_.end_column - piece_.first_column + 1) {
        for (std::size_t index = 0; index + 1 < columns_.size(); ++index) {
            std::string heading = chart.parts[piece_.part].columns[piece_.first_column + index];
            replace_all(heading, "Winners' round", "Round");
            replace_all(heading, "Losers' round", "Round");
            columns_[index].name = display_width(heading);
            columns_[index].heading = std::move(heading);
        }
        for (const std::size_t box : piece_.roots) {
            add_root(chart.boxes[box]);
        }
    }

    /// The width that it takes with names cut to `limit`.
    [[nodiscard]] std::size_t width(std::size_t limit) const {
        std::size_t sum = 0;
        for (const Column& column : std::span(columns_).first(columns_.size() - 1)) {
            sum += column.width(limit) + joint_width;
        }
        return sum + (shows_last_ ? std::min(columns_.back().name, limit) : 0) -
               (shows_last_ ? 0 : 1);
    }

    /// Cuts the names until the band fits. The last column, which names the winners, is dropped
    /// first, unless it says something that is shown nowhere else.
    void fit(std::size_t room) {
        shows_last_ = needs_last_ || width(name_width) <= room;
        while (limit_ > 1 && width(limit_) > room) {
            --limit_;
        }
        for (std::vector<Cell>& row : rows_) {
            if (std::string_view& joint = row[row.size() - 2].joint; !shows_last_ && joint == "├") {
                joint = "│";
            }
        }
    }

    [[nodiscard]] std::size_t name_limit() const { return limit_; }

    void write(const Output& output) const {
        std::string headings;
        for (const Column& column : std::span(columns_).first(columns_.size() - 1)) {
            const std::string heading = shorten(column.heading, column.width(limit_) + 2);
            headings += heading;
            headings.append(column.width(limit_) + joint_width - display_width(heading), ' ');
        }
        output.stream << emphasised(output, Emphasis::faint, std::string(trim(headings))) << '\n';
        for (const std::vector<Cell>& row : rows_) {
            std::string line;
            for (std::size_t index = 0; index + 1 < row.size(); ++index) {
                const Cell& next = row[index + 1];
                const bool runs_on = next.is_line && next.name.empty() && index + 2 < row.size();
                line += text_of(output, row[index], columns_[index]) +
                        (runs_on && row[index].joint != " " ? "─" : " ");
            }
            if (shows_last_) {
                line += emphasised(output, row.back().emphasis, shorten(row.back().name, limit_));
            }
            output.stream << line.erase(line.find_last_not_of(' ') + 1) << '\n';
        }
        if (!shows_last_ && !champion_.empty()) {
            output.stream << "Winner: "
                          << emphasised(output, Emphasis::bold, shorten(champion_, name_width))
                          << '\n';
        }
    }

private:
    struct Cell {
        bool is_line = false;
        std::string name = {};
        std::string score = {};
        Emphasis emphasis = Emphasis::none;
        std::string_view joint = " ";
    };

    struct Column {
        std::string heading;
        std::size_t name = 0;
        std::size_t score = 0;  // with the space before it

        [[nodiscard]] std::size_t width(std::size_t limit) const {
            return std::min(name, limit) + score;
        }
    };

    /// Returns a cell's text, such as "Ann ───── 7 ┬": the name, a line, the score and the joint.
    [[nodiscard]] std::string text_of(const Output& output, const Cell& cell,
                                      const Column& column) const {
        const std::size_t width = column.width(limit_);
        if (!cell.is_line) {
            return std::string(width + 1, ' ') + std::string(cell.joint);
        }
        const std::string name = shorten(cell.name, std::min(column.name, limit_));
        const std::size_t rest = width + 1 - display_width(name);
        const std::size_t lead = name.empty() ? 0 : 1;
        std::string text = emphasised(output, cell.emphasis, name) + std::string(lead, ' ');
        if (cell.score.empty()) {
            return text + times(rest - lead, "─") + std::string(cell.joint);
        }
        const std::size_t gap = rest - lead - display_width(cell.score) - 1;
        text += gap > 1 ? times(gap - 1, "─") + ' ' : std::string(gap, ' ');
        return text + emphasised(output, cell.emphasis, cell.score) + ' ' + std::string(cell.joint);
    }

    void put(std::size_t row, std::size_t index, Cell cell) {
        Column& column = columns_[index];
        column.name = std::max(column.name, display_width(cell.name));
        column.score =
            std::max(column.score, cell.score.empty() ? 0 : display_width(cell.score) + 1);
        rows_[row][index] = std::move(cell);
    }

    [[nodiscard]] Cell cell_of(const BracketChart::Box& box, const BracketChart::Side& side) const {
        if (side.entrant == nobody) {
            return {.is_line = true,
                    .name = chart_->key.empty() ? "" : side.tag,
                    .emphasis = Emphasis::faint};
        }
        const Emphasis decided = side.entrant == box.winner ? Emphasis::bold : Emphasis::faint;
        return {.is_line = true,
                .name = printable((*name_)(side.entrant)),
                .score = shorten(side.score, most_score_width),
                .emphasis = box.winner == nobody ? Emphasis::none : decided};
    }

    [[nodiscard]] std::size_t column_of(const BracketChart::Box& box) const {
        return box.column - piece_.first_column;
    }

    /// Lays out a match and all that leads to it. Returns the row on which its winner goes on.
    std::size_t add(const BracketChart::Box& box) {
        std::array<std::size_t, 2> ends{};
        for (std::size_t index = 0; index < 2; ++index) {
            const BracketChart::Side& side = box.sides[index];
            if (piece_.holds(*chart_, side.feeder)) {
                const BracketChart::Box& feeder = chart_->boxes[side.feeder];
                ends[index] = add(feeder);
                for (std::size_t past = column_of(feeder) + 1; past < column_of(box); ++past) {
                    put(ends[index], past, {.is_line = true, .joint = "─"});
                }
            } else {
                ends[index] = rows_.size();
                rows_.emplace_back(columns_.size());
            }
            put(ends[index], column_of(box), cell_of(box, side));
        }
        const auto [top, bottom] = ends;
        const std::size_t onward = (top + bottom) / 2;
        const auto joint = [&](std::size_t row) -> std::string_view& {
            return rows_[row][column_of(box)].joint;
        };
        for (std::size_t row = top + 1; row < bottom; ++row) {
            joint(row) = row == onward ? "├" : "│";
        }
        joint(top) = top == onward ? "┬" : "┐";
        joint(bottom) = "┘";
        return onward;
    }

    void add_root(const BracketChart::Box& box) {
        const std::size_t row = add(box);
        Cell last{
            .is_line = true, .name = "?", .emphasis = box.crowns ? Emphasis::bold : Emphasis::none};
        if (box.winner != nobody) {
            last.name = printable((*name_)(box.winner));
            champion_ = box.crowns ? last.name : champion_;
        } else if (!chart_->key.empty() && !box.crowns) {
            last = {.is_line = true,
                    .name = fmt::format("W{}", box.number),
                    .emphasis = Emphasis::faint};
        } else if (box.if_needed) {
            last = {.is_line = true, .name = "if needed", .emphasis = Emphasis::faint};
        }
        if (!box.prize.empty()) {
            last.name = box.prize + ": " + last.name;
        }
        needs_last_ = needs_last_ || !box.prize.empty() || (!box.crowns && box.winner == nobody);
        for (std::size_t past = column_of(box) + 1; past + 1 < columns_.size(); ++past) {
            put(row, past, {.is_line = true, .joint = "─"});
        }
        put(row, columns_.size() - 1, std::move(last));
    }

    const BracketChart* chart_;
    const Namer* name_;
    Piece piece_;
    std::vector<Column> columns_;  // one for each round, and one for the last winners
    std::vector<std::vector<Cell>> rows_;
    std::string champion_;
    std::size_t limit_ = name_width;
    bool needs_last_ = false;
    bool shows_last_ = true;
};

/// The fewest bands, of about as many rounds each, in which names stay legible.
std::vector<TextBand> text_bands(const BracketChart& chart, const Namer& name, std::size_t part,
                                 std::size_t width) {
    const std::size_t rounds = chart.parts[part].columns.size();
    const std::size_t least = rounds <= few_rounds ? least_name_width_in_few : least_name_width;
    for (std::size_t count = 1;; ++count) {
        std::vector<TextBand> bands;
        for (Piece& band : pictures::bands_of(chart, part, count)) {
            bands.emplace_back(chart, name, std::move(band)).fit(width);
        }
        if (count == rounds || std::ranges::all_of(bands, [&](const TextBand& band) {
                return band.name_limit() >= least;
            })) {
            return bands;
        }
    }
}

}  // namespace

void write_bracket(const Output& output, const BracketView& bracket, const Namer& name) {
    const BracketChart chart = pictures::chart_of(bracket);
    if (!bracket.title.empty()) {
        output.stream << emphasised(output, Emphasis::bold, printable(bracket.title)) << '\n';
    }
    const char* gap = "";
    for (std::size_t part = 0; part < chart.parts.size(); ++part) {
        std::string title = chart.parts[part].name;
        for (const TextBand& band : text_bands(chart, name, part, output.width)) {
            output.stream << std::exchange(gap, "\n");
            if (!title.empty()) {
                output.stream << emphasised(output, Emphasis::bold, std::exchange(title, ""))
                              << '\n';
            }
            band.write(output);
        }
    }
    const std::string remarks =
        chart.remarks + (bracket.state->champion() == nobody ? chart.key : "");
    if (!remarks.empty()) {
        write_wrapped(output, remarks);
    }
}

}  // namespace tourney
