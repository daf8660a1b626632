/// What a report holds, and its two forms: a page, and the main picture alone.
#pragma once

#include "reports/pictures/drawing.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tourney::pictures {

struct Section {
    std::string title;
    std::string lead;  // how to read it
    std::string html;
    bool needs_script = false;  // it lets the reader pick results
};

/// A section of a page, with a drawing of the same content for when only a picture is written.
struct IllustratedSection {
    Section section;
    Drawing drawing;
};

/// All but `Section::html` is plain text.
struct Page {
    std::string title;
    std::vector<std::string> lines;   // under the title
    std::vector<std::string> method;  // at the foot: how the figures were made
    bool partial = false;
    std::optional<std::uint64_t> seed;  // none where nothing depends on it
    std::vector<Section> sections;
    Drawing picture;
    std::string caption;       // of the picture
    bool is_for_wall = false;  // its sections stand side by side, where the screen has room
    std::uint64_t refresh_seconds = 0;  // after which a browser loads it again; 0 for never

    /// Adds a section. The first that is `main` gives the picture.
    void add(IllustratedSection illustrated, bool main = true);
};

/// The page needs no other file, and reads without its script.
std::string to_html(const Page& page, const std::string& command);
std::string to_svg(const Page& page, const std::string& command);

/// A drawing in a page. It shrinks a little on a narrow screen, then scrolls.
std::string figure(const Drawing& drawing, const std::string& heading, const std::string& label);

/// The number in the class of a heat map's cell, from h0 to h9.
long shade_of(double chance);

/// A remark under a table, such as what was left out.
std::string note(const std::string& text);

}  // namespace tourney::pictures
