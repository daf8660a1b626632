#include "core/option_marks.hpp"

#include <algorithm>

namespace tourney {
namespace {

constexpr std::string_view mark_opening = "⟨";
constexpr std::string_view mark_closing = "⟩";

bool is_option_name(std::string_view name) {
    return !name.empty() &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos;
}

}  // namespace

std::string option_mark(std::string_view name) {
    return std::string(mark_opening).append(name).append(mark_closing);
}

std::string word_options(std::string_view message, const OptionWording& wording) {
    constexpr auto none = std::string_view::npos;
    std::string worded;
    for (std::size_t end = 0; (end = message.find(mark_closing)) != none;) {
        const std::size_t start = message.rfind(mark_opening, end);
        const std::size_t first = start == none ? end : start + mark_opening.size();
        const std::string_view inside = message.substr(first, end - first);
        const std::string_view name = inside.substr(0, inside.find(' '));
        if (is_option_name(name)) {
            worded += message.substr(0, start);
            worded += wording(name, inside.substr(std::min(name.size() + 1, inside.size())));
        } else {
            worded += message.substr(0, end + mark_closing.size());
        }
        message.remove_prefix(end + mark_closing.size());
    }
    return worded.append(message);
}

}  // namespace tourney
