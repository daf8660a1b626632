#include "tables/layout/near_miss.hpp"

#include "core/text.hpp"
#include "tables/layout/columns.hpp"

#include <algorithm>
#include <numeric>

namespace tourney {
namespace {

using HeaderWords = std::vector<std::string>;

/// Returns the header's words, folded and without accents, digits or punctuation.
HeaderWords words_of_header(std::string_view header) {
    std::string text = alphabet_key(header);
    std::ranges::replace_if(
        text, [](char c) { return (c & 0x80) == 0 && (c < 'a' || c > 'z'); }, ' ');
    HeaderWords words = split(text, ' ');
    std::erase(words, "");
    return words;
}

std::string run_together(const HeaderWords& words) {
    return std::accumulate(words.begin(), words.end(), std::string());
}

bool is_listed_in(std::string_view list, std::string_view word) {
    return std::ranges::count(split(list, '/'), word) > 0;
}

/// "pts" abbreviates "points", and "start" abbreviates "starting".
bool abbreviates(std::string_view brief, std::string_view word) {
    return brief.size() <= word.size() && brief[0] == word[0] &&
           common_letters(word, brief) == brief.size();
}

}  // namespace

bool is_near_miss(std::string_view header, std::string_view name) {
    // These prefixes and suffixes do not change a header's meaning, as in "Is host" or "Seed no".
    constexpr auto before = "/is/team/player";
    constexpr auto after = "/s/es/ed/ing/ings/no/nr/num/number/name/letter/team/nation/country";
    // These words are one letter away from one of our names, but are common headers themselves.
    constexpr auto ordinary = "speed/seen/shot/spot/racing/wind";

    const HeaderWords words = words_of_header(header.substr(0, header.find('(')));
    const HeaderWords ours = words_of_header(name);
    const std::string key = run_together(words);
    const std::string wanted = run_together(ours);
    if (key.size() < 3 || wanted.size() < 3 || is_listed_in(ordinary, key)) {
        return false;
    }
    if (const std::size_t at = key.find(wanted);
        at != std::string::npos && is_listed_in(before, key.substr(0, at)) &&
        is_listed_in(after, key.substr(at + wanted.size()))) {
        return true;
    }
    // In a short name, another first letter makes another word, as with host, cost and lost.
    if (wanted.size() > 3 && (key[0] == wanted[0] || wanted.size() > 5) &&
        key.size() <= wanted.size() + 1 && edit_distance(key, wanted) <= 1) {
        return true;
    }
    if (ours.size() > 1) {
        return std::ranges::equal(words, ours, [](const auto& one, const auto& other) {
            return abbreviates(one, other) || abbreviates(other, one);
        });
    }
    const bool has_vowel = key.find_first_of("aeiou") != std::string::npos;
    return has_vowel ? wanted.starts_with(key) : abbreviates(key, wanted);
}

bool is_rating_like(std::string_view header) {
    const HeaderWords words = words_of_header(header);
    const std::string key = run_together(words);
    if (key.empty() || key.ends_with("id") ||
        is_listed_in("no/nr/number/code/date/exp/expiry/expires/k/sd", words.back())) {
        return false;
    }
    const auto names_rating = [](const std::string& word) {
        return is_listed_in(columns::rating, word) ||
               is_listed_in("glicko/mmr/trueskill/ttr/utr/dupr/wertung", word);
    };
    return std::ranges::any_of(words, names_rating) || is_near_miss(header, "rating") ||
           key.starts_with("rating") || key.starts_with("rtg") || key.ends_with("rating") ||
           key.ends_with("rtg") || key.ends_with("elo");
}

}  // namespace tourney
