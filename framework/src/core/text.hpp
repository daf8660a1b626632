/// Users' text: comparing it as people do, and showing it safely.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

bool is_utf8(std::string_view text);

/// Whether it has ASCII digits only, and at least one.
bool is_digits(std::string_view text);

/// Takes the first character off a text that is not empty. A broken byte counts as one.
std::string_view take_character(std::string_view& text);

/// Removes the white space at both ends, no-break and zero-width spaces included.
std::string_view trim(std::string_view text);

/// Trims the text, puts it in NFC, and turns each run of white space into one space.
std::string tidy(std::string_view text);

/// Returns a key that is equal for texts that differ only in case, normal form, kind of apostrophe
/// or amount of white space.
std::string fold(std::string_view text);

/// Folds the text and removes its accents, so that Émile sorts under E.
std::string alphabet_key(std::string_view text);

/// Makes the text safe for a terminal, by replacing control characters, direction overrides and
/// broken bytes.
std::string printable(std::string_view text);

/// The columns that printable text takes in a terminal.
std::size_t display_width(std::string_view text);

/// Makes the text printable, and cuts it with an ellipsis to at most `width` columns.
std::string shorten(std::string_view text, std::size_t width);

/// Prepares users' text for a message: printable, short, without a password, and in quotes.
std::string quote(std::string_view text);

/// Makes the text printable, and quotes it where a shell would not take it as one word.
std::string for_shell(std::string_view word);

void replace_all(std::string& text, std::string_view from, std::string_view to);

std::vector<std::string> split(std::string_view text, char separator);

/// "a, b or c", with any conjunction. A long list is cut short.
std::string list_of(std::span<const std::string> items, std::string_view conjunction);

// These two compare bytes, in time proportional to the product of the lengths.

/// The fewest insertions, deletions, replacements and swaps of neighbours that make two texts
/// equal.
std::size_t edit_distance(std::string_view one, std::string_view other);

/// The length of the longest common subsequence: 3 for "pts" and "points".
std::size_t common_letters(std::string_view one, std::string_view other);

/// The candidate that a mistyped word most likely means, or nothing.
std::string nearest(std::string_view word, std::span<const std::string> candidates);

/// Returns the advice that follows "there is no such thing": the nearest candidate, or else all the
/// choices.
std::string suggest(std::string_view word, std::span<const std::string> candidates);

/// 1,048,576
std::string with_commas(std::uint64_t number);

/// "1 match", "1,024 matches". Without `many`, an s is added.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});

/// 1st, 2nd, 11th
std::string ordinal(std::uint64_t number);

}  // namespace tourney
