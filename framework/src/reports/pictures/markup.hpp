/// Users' text in HTML and SVG.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace tourney::pictures {

/// Makes the text printable, and safe between tags and in a quoted attribute.
std::string escaped(std::string_view text);

/// Escapes a name or a cell for HTML, and cuts one that is absurdly long. A text that may run from
/// right to left is wrapped in <bdi>, so that it cannot reorder its neighbours.
std::string isolated(std::string_view text);

std::string base64(std::string_view bytes);

/// Estimates a width in pixels. The reader's fonts are unknown, so it errs on the wide side.
double text_width(std::string_view text, double font_size);

/// Makes the text printable, and cuts it with an ellipsis to a text_width of at most `room`.
std::string fitted(std::string_view text, double room, double font_size);

/// Does the same over two lines, which it breaks at a space if one is near. The second may be
/// empty.
std::array<std::string, 2> two_lines(std::string_view text, double room, double font_size);

}  // namespace tourney::pictures
