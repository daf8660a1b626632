#include "arcade/word_file.hpp"

#include "command_line/program.hpp"
#include "core/text.hpp"
#include "tables/read/encoding.hpp"
#include "tables/read/input.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney::arcade {
namespace {

/// Trimmed, and out of the quotes that a spreadsheet may add.
std::vector<std::string_view> entries_of(std::string_view text) {
    std::vector<std::string_view> entries;
    while (!text.empty()) {
        const std::size_t end = std::min(text.size(), text.find_first_of("\n\r,;\t"));
        std::string_view entry = trim(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + 1));
        if (entry.size() >= 2 && entry.starts_with('"') && entry.ends_with('"')) {
            entry = trim(entry.substr(1, entry.size() - 2));
        }
        if (!entry.empty()) {
            entries.push_back(entry);
        }
    }
    return entries;
}

}  // namespace

hangman::WordList read_word_file(const std::string& file, const std::string& encoding) {
    const std::string source = source_name(file);
    const std::string text = decode_text(read_bytes(file), source, encoding);
    const std::vector entries = entries_of(text);
    // In a dictionary a capital marks a name. Where most entries have one, it marks nothing.
    const bool keeps_case =
        2 * std::ranges::count_if(entries, hangman::is_word) > std::ssize(entries);
    std::vector<std::string> words;
    std::vector<std::string_view> others;
    for (const std::string_view entry : entries) {
        if (std::string word = keeps_case ? std::string(entry) : fold(entry);
            hangman::is_word(word)) {
            words.push_back(std::move(word));
        } else {
            others.push_back(entry);
        }
    }
    const std::string rule = fmt::format("a word is 1 to {} {}letters from a to z",
                                         hangman::longest_word, keeps_case ? "lower-case " : "");
    if (words.empty()) {
        throw BadInput(fmt::format("{} holds no word; {}, on a line of its own", source, rule));
    }
    hangman::WordList list(std::move(words));
    if (!others.empty()) {
        warn(fmt::format("{}: took {} and left out {}, such as {}; {}", source,
                         counted(list.all().size(), "word"), with_commas(others.size()),
                         quote(others[0]), rule));
    }
    return list;
}

}  // namespace tourney::arcade
