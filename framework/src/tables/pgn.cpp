#include "tables/pgn.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

namespace tourney {
namespace {

/// Every game must have the first three.
constexpr std::array<std::string_view, 8> tags_read{"White", "Black",   "Result",      "Round",
                                                    "Date",  "UTCDate", "Termination", "Event"};

struct Tag {
    std::string_view name;
    std::string value;
};

void skip_blanks(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
}

/// Takes [Name "value"] off the start of a line. Many writers leave a quote in a value unescaped,
/// so only one before the bracket ends it.
std::optional<Tag> take_tag(std::string_view& line) {
    std::string_view rest = line;
    const std::size_t open = rest.find('"');
    if (!rest.starts_with('[') || open == std::string_view::npos) {
        return std::nullopt;
    }
    Tag tag{trim(rest.substr(1, open - 1)), {}};
    if (tag.name.empty() || tag.name.find_first_of(" ,;[]{}") != std::string_view::npos) {
        return std::nullopt;
    }
    for (rest.remove_prefix(open + 1); !rest.empty(); rest.remove_prefix(1)) {
        if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) {
            rest.remove_prefix(1);
        } else if (rest[0] == '"') {
            std::string_view after = rest.substr(1);
            skip_blanks(after);
            if (after.starts_with(']')) {
                line = after.substr(1);
                return tag;
            }
        }
        tag.value += rest[0];
    }
    return std::nullopt;
}

class GameReader {
public:
    GameReader(const std::string& source, const std::function<void(const TextRow&)>& take)
        : source_(&source), take_(&take) {}

    void read(std::string_view text, std::uint32_t line) {
        if (text.starts_with('%') && comment_line_ == 0) {
            return;
        }
        if (comment_line_ != 0 && text.starts_with("[Event \"")) {
            refuse_open_comment();
        }
        for (skip_blanks(text); !text.empty(); skip_blanks(text)) {
            if (comment_line_ != 0) {
                const std::size_t end = text.find('}');
                comment_line_ = end == std::string_view::npos ? comment_line_ : 0;
                text = end == std::string_view::npos ? "" : text.substr(end + 1);
            } else if (text[0] == ';') {
                return;
            } else if (text[0] == '[') {
                read_tag(text, line);
            } else {
                comment_line_ = text[0] == '{' ? line : 0;
                has_moves_ = has_moves_ || text[0] != '{';
                text.remove_prefix(std::min(text.size(), text.find_first_of("{};[", 1)));
            }
        }
    }

    void finish() {
        if (comment_line_ != 0) {
            refuse_open_comment();
        }
        end_game();
    }

private:
    [[noreturn]] void refuse(std::uint32_t line, std::string_view why) const {
        throw BadInput(fmt::format("{}, line {}: {}", *source_, line, why));
    }

    [[noreturn]] void refuse_open_comment() const {
        refuse(comment_line_, "a comment opens here with {, and is not closed");
    }

    void read_tag(std::string_view& text, std::uint32_t line) {
        const std::optional tag = take_tag(text);
        if (!tag) {
            refuse(line, quote(text) + " is no tag; a tag is written [Name \"value\"]");
        }
        const auto* known = std::ranges::find(tags_read, tag->name);
        const auto index = static_cast<std::size_t>(known - tags_read.begin());
        if (has_moves_ || seen_.contains(index)) {
            end_game();
        }
        game_.line = game_.line == 0 ? line : game_.line;
        if (known != tags_read.end()) {
            seen_.insert(index);
            const bool is_unknown = tag->value == "?" || tag->value.find("??") != std::string::npos;
            game_.cells[index] = is_unknown ? "" : tag->value;
        }
    }

    void end_game() {
        if (game_.line != 0) {
            for (std::size_t index = 0; index < 3; ++index) {
                if (!seen_.contains(index)) {
                    refuse(game_.line, fmt::format("this game has no tag {}", tags_read[index]));
                }
            }
            game_.cells[date] = game_.cells[game_.cells[date].empty() ? utc_date : date];
            game_.cells.erase(game_.cells.begin() + utc_date);
            (*take_)(game_);
        }
        game_ = {std::vector<std::string>(tags_read.size())};
        seen_.clear();
        has_moves_ = false;
    }

    static constexpr std::size_t date = 4;
    static constexpr std::size_t utc_date = 5;

    const std::string* source_;
    const std::function<void(const TextRow&)>* take_;
    TextRow game_{std::vector<std::string>(tags_read.size())};
    std::set<std::size_t> seen_;
    bool has_moves_ = false;
    std::uint32_t comment_line_ = 0;  // where the comment that is still open began
};

}  // namespace

bool is_pgn(std::string_view text) {
    while (!text.empty()) {
        std::string_view line = take_line(text);
        skip_blanks(line);
        if (!line.empty() && line[0] != '%' && line[0] != ';' && line[0] != '{') {
            return take_tag(line).has_value();
        }
    }
    return false;
}

void for_each_game(std::string_view text, const std::string& source,
                   const std::function<void(const TextRow&)>& take) {
    TextRow header{{tags_read.begin(), tags_read.end()}, 1};
    std::erase(header.cells, "UTCDate");
    take(header);
    GameReader reader(source, take);
    for (std::uint32_t line = 1; !text.empty(); ++line) {
        reader.read(take_line(text), line);
    }
    reader.finish();
}

}  // namespace tourney
