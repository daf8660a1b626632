/// Shapes and text as SVG. A `kind` is a list of the classes in style.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tourney::pictures {

/// The size of a drawing's text, and of its kind "small".
inline constexpr double text_size = 12;
inline constexpr double small_size = 10;

struct Point {
    double x, y;
};

struct Area {
    double x, y, width, height;
};

/// All text is escaped here. A text's point is at its vertical middle, and at its left end unless
/// its kind is "middle" or "end".
class Drawing {
public:
    void box(const Area& area, std::string_view kind);
    void line(const std::vector<Point>& points, std::string_view kind);
    void dot(Point centre, std::string_view kind, double radius = 4.5);
    void text(Point at, std::string_view text, std::string_view kind = "");

    /// Cuts the text short to fit. It is also clipped, in case the reader's font is wider than was
    /// guessed.
    void text_within(Point at, double room, std::string_view text, std::string_view kind = "");

    /// What is drawn until `close_group` shows the tip under the pointer.
    void open_group(std::string_view kind, std::string_view tip);
    void close_group();

    void place(const Drawing& other, Point corner);

    /// Adds a paragraph at the bottom, in as many lines as the width calls for.
    void add_paragraph(std::string_view text, std::string_view kind, double font_size = text_size);

    /// Adds a drawing at the bottom, and widens to hold it.
    void add_below(const Drawing& other, double gap);

    [[nodiscard]] const std::string& shapes() const { return shapes_; }

    double width = 0;
    double height = 0;

private:
    std::string shapes_;
};

}  // namespace tourney::pictures
