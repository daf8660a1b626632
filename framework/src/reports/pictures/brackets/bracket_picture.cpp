#include "reports/pictures/brackets/bracket_picture.hpp"

#include "reports/figures.hpp"
#include "reports/pictures/brackets/bracket_pieces.hpp"
#include "reports/pictures/markup.hpp"

#include <cmath>

namespace tourney::pictures {
namespace {

using Box = BracketChart::Box;
using Side = BracketChart::Side;

constexpr double line_height = 14;
constexpr double gutter = 32;  // left of each box, for its wires and its number
constexpr double padding = 5;
constexpr double bold_size = 1.06 * text_size;  // a winner's name is that much wider

// These widths include the gutters. Four columns fill a page, and two fill a phone.
constexpr double widest_piece = 900;
constexpr double widest_column = 216;

/// In a chart of up to so many boxes, a long name may take a second line. A larger chart would grow
/// too tall.
constexpr std::size_t most_tall_boxes = 32;

std::string figure_of(const Side& side, const EntrantLabels& labels) {
    if (!side.chance) {
        return side.score;
    }
    return percent(*side.chance, *side.chance < 0.0995 ? 1 : 0, labels.runs);
}

/// The widths that a box's seed, name and figure need. They are the same throughout a chart.
struct BoxWidths {
    BoxWidths(const BracketChart& chart, const EntrantLabels& labels) {
        for (const Box& box : chart.boxes) {
            for (const Side& side : box.sides) {
                figure = std::max(figure, text_width(figure_of(side, labels), small_size));
                if (side.entrant == nobody) {
                    continue;
                }
                name = std::max(name, text_width(labels.name(side.entrant), bold_size));
                if (!labels.seeds.empty()) {
                    const std::string number = std::to_string(labels.seeds[side.entrant] + 1);
                    seed = std::max(seed, text_width(number, small_size) + padding);
                }
            }
        }
        figure = std::min(figure, 50.0);
    }

    [[nodiscard]] double besides_name() const { return seed + figure + (2.5 * padding); }

    double seed = 0;
    double name = 100;
    double figure = 0;
};

/// Lays out a tree. A box with no earlier match takes a row of its own, and any other box stands
/// midway between its feeders. A bye takes no room.
class Painter {
public:
    Painter(const BracketChart& chart, const EntrantLabels& labels, const BoxWidths& widths,
            double column_width)
        : chart_(&chart),
          labels_(&labels),
          widths_(widths),
          box_width_(std::min(widths.name + widths.besides_name(), column_width - gutter)),
          tall_(chart.boxes.size() <= most_tall_boxes &&
                widths.name + widths.besides_name() > box_width_),
          row_height_(5 + ((tall_ ? 2 : 1) * line_height)) {}

    Drawing paint(const Piece& piece) && {
        piece_ = &piece;
        drawing_.height = 22;
        drawing_.width = left_of(piece.end_column) - gutter + 1;
        for (std::size_t column = piece.first_column; column < piece.end_column; ++column) {
            drawing_.text({left_of(column), 8}, chart_->parts[piece.part].columns[column],
                          "faint strong");
        }
        for (const std::size_t box : piece.roots) {
            drawing_.height += chart_->boxes[box].prize.empty() ? 0 : line_height;
            paint_tree(chart_->boxes[box]);
        }
        return std::move(drawing_);
    }

private:
    [[nodiscard]] double left_of(std::size_t column) const {
        const auto before = static_cast<double>(column - piece_->first_column);
        return gutter + (before * (std::ceil(box_width_) + gutter)) + 0.5;
    }

    /// Returns the distance from the middle of a box to the middle of one side's row.
    [[nodiscard]] double offset_of(std::size_t side) const {
        return (side == 0 ? -0.5 : 0.5) * row_height_;
    }

    /// Returns where its winner's wire starts.
    Point paint_tree(const Box& box) {
        std::vector<std::pair<std::size_t, Point>> wires;
        for (std::size_t side = 0; side < 2; ++side) {
            if (const std::size_t feeder = box.sides[side].feeder; piece_->holds(*chart_, feeder)) {
                wires.emplace_back(side, paint_tree(chart_->boxes[feeder]));
            }
        }
        Point at{left_of(box.column), drawing_.height + row_height_ + 0.5};
        if (wires.empty()) {
            drawing_.height += (2 * row_height_) + 10;
        } else {
            at.y = (wires.front().second.y + wires.back().second.y) / 2;
        }
        for (const auto& [side, from] : wires) {
            const double bend = at.x - gutter + 6;
            const double y = at.y + offset_of(side);
            drawing_.line({from, {bend, from.y}, {bend, y}, {at.x, y}}, "wire");
        }
        paint_box(box, at);
        return {at.x + box_width_, at.y};
    }

    void paint_box(const Box& box, Point at) {
        bool open = box.winner == nobody;
        for (std::size_t index = 0; index < 2; ++index) {
            const Side& side = box.sides[index];
            open = open && side.entrant != nobody && !side.expected;
            paint_side(box, side, {at.x, at.y + offset_of(index)});
            if (side.entrant != nobody && !piece_->holds(*chart_, side.feeder)) {
                drawing_.text({at.x - 3, at.y + (1.25 * offset_of(index)) - 0.5}, side.tag,
                              "tiny guess end");
            }
        }
        drawing_.line({at, {at.x + box_width_, at.y}}, "rule");
        const char* closed = box.if_needed ? "frame unsure" : "frame";
        drawing_.box({at.x, at.y - row_height_, box_width_, 2 * row_height_},
                     open ? "frame open" : closed);
        drawing_.text({at.x - 3, at.y - 0.5}, std::to_string(box.number), "small faint end");
        drawing_.text({at.x, at.y - row_height_ - 8}, box.prize, "small faint");
    }

    void paint_side(const Box& box, const Side& side, Point at) {
        const bool known = side.entrant != nobody;
        const bool won = known && side.entrant == box.winner;
        const std::string name = known ? labels_->name(side.entrant) : side.origin;
        drawing_.open_group(won ? "side winner" : "side", name);
        const Area row{at.x, at.y - (row_height_ / 2), box_width_, row_height_};
        if (won) {
            drawing_.box(row, box.crowns ? "champion" : "won");
        } else if (side.chance) {
            drawing_.box({row.x, row.y, *side.chance * row.width, row.height}, "share");
        }
        if (known && !labels_->seeds.empty()) {
            drawing_.text({at.x + widths_.seed, at.y},
                          std::to_string(labels_->seeds[side.entrant] + 1), "small faint end");
        }
        const bool faint = !known || box.winner != nobody;
        const char* undecided = side.expected ? "guess" : "";
        const char* unwon = faint ? "faint" : undecided;
        paint_name({at.x + padding + widths_.seed, at.y}, name, won ? bold_size : text_size,
                   won ? "strong" : unwon);
        drawing_.text({at.x + box_width_ - padding + 1, at.y},
                      fitted(figure_of(side, *labels_), widths_.figure, small_size),
                      won ? "small end strong" : "small end");
        drawing_.close_group();
    }

    void paint_name(Point at, const std::string& name, double size, std::string_view kind) {
        const double room = box_width_ - widths_.besides_name();
        const auto [first, second] = tall_ ? two_lines(name, room, size)
                                           : std::array<std::string, 2>{fitted(name, room, size)};
        if (second.empty()) {
            drawing_.text_within(at, room, first, kind);
            return;
        }
        drawing_.text_within({at.x, at.y - (line_height / 2)}, room, first, kind);
        drawing_.text_within({at.x, at.y + (line_height / 2)}, room, second, kind);
    }

    const BracketChart* chart_;
    const EntrantLabels* labels_;
    const Piece* piece_ = nullptr;
    BoxWidths widths_;
    double box_width_;
    bool tall_;
    double row_height_;
    Drawing drawing_;
};

}  // namespace

IllustratedSection bracket_section(const BracketChart& chart, const EntrantLabels& labels,
                                   const std::string& lead) {
    const BoxWidths widths(chart, labels);
    IllustratedSection illustrated{{"Bracket", lead + chart.remarks + chart.key, ""}, {}};
    for (std::size_t part = 0; part < chart.parts.size(); ++part) {
        for (const Piece& piece : pieces_of(chart, part)) {
            const auto columns = static_cast<double>(piece.end_column - piece.first_column);
            const double column_width = std::min(widest_column, widest_piece / columns);
            illustrated.section.html +=
                figure(Painter(chart, labels, widths, column_width).paint(piece), piece.heading,
                       piece.heading.empty() ? "Bracket" : piece.heading);
        }
        const std::string& name = chart.parts[part].name;
        illustrated.drawing.text({0, illustrated.drawing.height + 14}, name, "part");
        illustrated.drawing.add_below(
            Painter(chart, labels, widths, 1.25 * widest_column).paint(bands_of(chart, part, 1)[0]),
            name.empty() ? 0 : 30);
    }
    return illustrated;
}

}  // namespace tourney::pictures
