#include "tables/results/cell_rounds.hpp"

#include "core/text.hpp"
#include "tables/layout/header.hpp"
#include "tables/read/cell_text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <string>

namespace tourney {
namespace {

constexpr Phase qualifying_phase = 1;
constexpr Phase entry_phase = 3;
constexpr Phase final_phase = 100;

/// The key is a label's `header_key`, with # for each number and without a final s.
Phase phase_named(const std::string& key) {
    static const auto phases = by_spelling<Phase>(
        {{qualifying_phase, "q# qualifying qualification qualifying# qualifyinground#"},
         {main_phase, "# #.# #,# r# rd# rd.# round# #stround #ndround #rdround #thround "
                      "#.round matchday# md# week# matchweek# gameweek# day# rr roundrobin "
                      "group group# groupstage league leaguephase regularseason "
                      "regularseason# reg swis"},
         {entry_phase, "playin knockout knockoutstage knockoutroundplayoff wildcard wc"},
         {bracket_phase(8), "qf qf# quarterfinal quarterfinal# quarter div divisional"},
         {bracket_phase(4), "sf sf# semifinal semifinal# semi con confchamp"},
         {final_phase - 1, "br bronze bronzemedalmatch thirdplace #rdplace #rd/#th "
                           "thirdplaceplayoff #rdplaceplayoff thirdplacematch "
                           "#rdplacematch matchforthirdplace playoffforthirdplace"},
         {final_phase, "f final thefinal sb superbowl"}});
    const bool is_group = key.size() == 6 && key.starts_with("group");
    const auto found = phases.find(is_group ? "group" : key);
    return found != phases.end() ? found->second : unknown_phase;
}

std::string pattern_of(std::string_view cell) {
    std::string pattern;
    for (const char letter : header_key(cell)) {
        if (letter < '0' || letter > '9') {
            pattern += letter;
        } else if (!pattern.ends_with('#')) {
            pattern += '#';
        }
    }
    return pattern.substr(0, pattern.size() - (pattern.ends_with('s') ? 1 : 0));
}

}  // namespace

Phase bracket_phase(std::uint32_t entrants) {
    return static_cast<Phase>(final_phase - (2 * (std::bit_width(std::max(entrants, 2U) - 1) - 1)));
}

std::uint32_t first_number(std::string_view cell) {
    cell.remove_prefix(std::min(cell.size(), cell.find_first_of("0123456789")));
    std::uint32_t number = 0;
    std::from_chars(cell.data(), cell.data() + cell.size(), number);
    return number;
}

RoundLabel read_cell_round(std::string_view cell) {
    const std::uint32_t number = first_number(cell);
    if (is_digits(cell)) {
        return {main_phase, number};
    }
    const std::string pattern = pattern_of(cell);
    if (pattern == "roundof#" || pattern == "last#" || pattern == "ro#" || pattern == "top#") {
        return {bracket_phase(number)};
    }
    if (number == 1 && (pattern == "#/#" || pattern == "#/#final")) {
        const std::uint32_t matches = first_number(cell.substr(cell.find('/')));
        return std::has_single_bit(matches) ? RoundLabel{bracket_phase(2 * matches)}
                                            : RoundLabel{unknown_phase, number};
    }
    const Phase phase = phase_named(pattern);
    const bool counts_rounds = phase <= main_phase && pattern != "group#";
    return {phase, counts_rounds ? number : 0,
            pattern == "r#" && number >= 4 && std::has_single_bit(number)};
}

}  // namespace tourney
