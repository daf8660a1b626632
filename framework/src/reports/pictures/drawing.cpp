#include "reports/pictures/drawing.hpp"

#include "core/text.hpp"
#include "reports/pictures/markup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tourney::pictures {
namespace {

/// The distance from the middle of a line to its baseline. Not every viewer supports
/// dominant-baseline.
constexpr double baseline = 4;

double tenths(double pixels) {
    return std::round(10 * pixels) / 10;
}

std::string class_of(std::string_view kind) {
    return kind.empty() ? "" : fmt::format(R"( class="{}")", kind);
}

}  // namespace

void Drawing::box(const Area& area, std::string_view kind) {
    shapes_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}"{}/>)", tenths(area.x),
                           tenths(area.y), tenths(area.width), tenths(area.height), class_of(kind));
}

void Drawing::line(const std::vector<Point>& points, std::string_view kind) {
    std::string steps;
    for (const auto [x, y] : points) {
        steps += fmt::format("{}{} {}", steps.empty() ? 'M' : 'L', tenths(x), tenths(y));
    }
    shapes_ += fmt::format(R"(<path d="{}"{}/>)", steps, class_of(kind));
}

void Drawing::dot(Point centre, std::string_view kind, double radius) {
    shapes_ += fmt::format(R"(<circle cx="{}" cy="{}" r="{}"{}/>)", tenths(centre.x),
                           tenths(centre.y), radius, class_of(kind));
}

void Drawing::text(Point at, std::string_view text, std::string_view kind) {
    if (!text.empty()) {
        shapes_ += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", tenths(at.x),
                               tenths(at.y + baseline), class_of(kind), escaped(text));
    }
}

void Drawing::text_within(Point at, double room, std::string_view text, std::string_view kind) {
    constexpr double half = 10;
    constexpr double overhang = 3;
    shapes_ += fmt::format(R"(<svg x="{}" y="{}" width="{}" height="{}">)", tenths(at.x - 1),
                           tenths(at.y - half), tenths(room + overhang), 2 * half);
    const std::string shown = fitted(text, room, text_size);
    shapes_ += shown != text ? "<title>" + escaped(text) + "</title>" : "";
    this->text({1, half}, shown, kind);
    shapes_ += "</svg>";
}

void Drawing::open_group(std::string_view kind, std::string_view tip) {
    shapes_ += fmt::format("<g{}><title>{}</title>", class_of(kind),
                           escaped(fitted(tip, 200 * text_size, text_size)));
}

void Drawing::close_group() {
    shapes_ += "</g>\n";
}

void Drawing::place(const Drawing& other, Point corner) {
    shapes_ += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", tenths(corner.x),
                           tenths(corner.y), other.shapes_);
}

void Drawing::add_paragraph(std::string_view text, std::string_view kind, double font_size) {
    const double pitch = 1.5 * font_size;
    std::string row;
    const auto end_row = [&] {
        this->text({0, height + (pitch / 2)}, row, kind);
        height += pitch;
        row.clear();
    };
    for (const std::string& word : split(printable(text), ' ')) {
        if (!row.empty() && text_width(row, font_size) + text_width(word, font_size) > width) {
            end_row();
        }
        // A word that is wider than the drawing, such as a path, is broken between characters.
        for (const char byte : word) {
            if ((byte & 0xC0) != 0x80 && text_width(row, font_size) > width) {
                end_row();
            }
            row += byte;
        }
        row += ' ';
    }
    end_row();
    shapes_ += '\n';
}

void Drawing::add_below(const Drawing& other, double gap) {
    place(other, {0, height + gap});
    height += gap + other.height;
    width = std::max(width, other.width);
}

}  // namespace tourney::pictures
