#include "tables/read/pgn.hpp"

#include "core/text.hpp"
#include "tables/read/input.hpp"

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

constexpr std::string_view pgn_blanks = " \t\r\n";

void skip_blanks(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(pgn_blanks)));
}

/// Takes [Name "value"] off the start of a text. A line may end anywhere but in the value. Many
/// writers leave a quote in a value unescaped, so only one before the bracket ends it.
std::optional<Tag> take_tag(std::string_view& text) {
    std::string_view rest = text;
    const std::size_t open = rest.find('"');
    if (!rest.starts_with('[') || open == std::string_view::npos) {
        return std::nullopt;
    }
    Tag tag{trim(rest.substr(1, open - 1)), {}};
    if (tag.name.empty() || tag.name.find_first_of(" \r\n,;[]{}") != std::string_view::npos) {
        return std::nullopt;
    }
    for (rest.remove_prefix(open + 1); !rest.empty() && rest[0] != '\n' && rest[0] != '\r';
         rest.remove_prefix(1)) {
        if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) {
            rest.remove_prefix(1);
        } else if (rest[0] == '"') {
            std::string_view after = rest.substr(1);
            skip_blanks(after);
            if (after.starts_with(']')) {
                text = after.substr(1);
                return tag;
            }
        }
        tag.value += rest[0];
    }
    return std::nullopt;
}

/// Returns the standard spelling of a word that ends a game's moves, such as 1-0. For any other
/// word it returns an empty text.
std::string_view game_ending(std::string_view word) {
    constexpr std::array<std::string_view, 4> endings{"1-0", "0-1", "1/2-1/2", "*"};
    const auto* found = std::ranges::find(endings, word == "½-½" ? endings[2] : word);
    return found != endings.end() ? *found : "";
}

class GameReader {
public:
    GameReader(std::string_view text, const std::string& source,
               const std::function<void(const TextRow&)>& take)
        : text_(text), source_(&source), take_(&take) {}

    void read() {
        std::string_view rest = text_;
        for (skip_blanks(rest); !rest.empty(); skip_blanks(rest)) {
            count_lines(text_.size() - rest.size());
            if (rest[0] == ';' || rest[0] == '%') {
                take_line(rest);
            } else if (rest[0] == '{') {
                skip_comment(rest);
            } else if (rest[0] == '[') {
                read_tag(rest);
            } else {
                const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n{;[", 1));
                rest.remove_prefix(word.size());
                has_moves_ = true;
                check_ending(game_ending(word));
            }
        }
        end_game();
    }

private:
    /// Advances `line_` to this place in the text, which must not be the end of a line.
    void count_lines(std::size_t place) {
        for (; counted_ < place; ++counted_) {
            const char byte = text_[counted_];
            line_ += byte == '\n' || (byte == '\r' && text_[counted_ + 1] != '\n') ? 1U : 0U;
        }
    }

    void skip_comment(std::string_view& rest) const {
        const std::size_t end = rest.find('}');
        if (end == std::string_view::npos ||
            rest.substr(0, end).find("\n[Event \"") != std::string_view::npos) {
            refuse_at(*source_, line_, "a comment opens here with {, and is not closed");
        }
        rest.remove_prefix(end + 1);
    }

    void check_ending(std::string_view ending) const {
        const std::string_view stated = game_ending(game_.cells[result]);
        if (!ending.empty() && !stated.empty() && ending != stated) {
            refuse_at(*source_, line_,
                      fmt::format("the moves end in {}, but the game's tag Result says {}; "
                                  "correct the one that is wrong",
                                  ending, stated));
        }
    }

    void read_tag(std::string_view& rest) {
        const std::optional tag = take_tag(rest);
        if (!tag) {
            refuse_at(*source_, line_,
                      quote(take_line(rest)) + " is no tag; a tag is written [Name \"value\"]");
        }
        const auto* known = std::ranges::find(tags_read, tag->name);
        const auto index = static_cast<std::size_t>(known - tags_read.begin());
        if (has_moves_ || seen_.contains(index)) {
            end_game();
        }
        game_.line = game_.line == 0 ? line_ : game_.line;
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
                    refuse_at(*source_, game_.line,
                              fmt::format("this game has no tag {}", tags_read[index]));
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

    static constexpr std::size_t result = 2;
    static constexpr std::size_t date = 4;
    static constexpr std::size_t utc_date = 5;

    std::string_view text_;
    const std::string* source_;
    const std::function<void(const TextRow&)>* take_;
    TextRow game_{std::vector<std::string>(tags_read.size())};
    std::set<std::size_t> seen_;
    bool has_moves_ = false;
    std::uint32_t line_ = 1;
    std::size_t counted_ = 0;  // the bytes whose line ends `line_` has counted
};

}  // namespace

bool is_pgn(std::string_view text) {
    for (skip_blanks(text); !text.empty(); skip_blanks(text)) {
        if (text[0] == '{') {
            text.remove_prefix(std::min(text.size() - 1, text.find('}')) + 1);
        } else if (text[0] == '%' || text[0] == ';') {
            take_line(text);
        } else {
            return take_tag(text).has_value();
        }
    }
    return false;
}

void for_each_game(std::string_view text, const std::string& source,
                   const std::function<void(const TextRow&)>& take) {
    TextRow header{{tags_read.begin(), tags_read.end()}, 1};
    std::erase(header.cells, "UTCDate");
    take(header);
    GameReader(text, source, take).read();
}

}  // namespace tourney
