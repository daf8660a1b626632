#include "competitions/explain/rule_words.hpp"

#include "competitions/explain/place_names.hpp"
#include "core/text.hpp"
#include "rules/stages/bracket/plan.hpp"

#include <fmt/core.h>

#include <bit>

namespace tourney {
namespace {

std::string ground_in_words(const MatchRule& rule) {
    std::map<char, std::vector<std::string>> games_at;
    for (std::size_t game = 0; game < rule.games; ++game) {
        games_at[rule.venues[game % rule.venues.size()]].push_back(std::to_string(game + 1));
    }
    const char* const neutral =
        rule.hosts ? "on neutral ground (where a host is at home)" : "on neutral ground";
    if (games_at.size() == 1 && games_at.contains('N')) {
        return neutral;
    }
    std::vector<std::string> parts;
    for (const auto& [venue, words] :
         {std::pair<char, std::string>{'H', "at home"}, {'A', "away"}, {'N', neutral}}) {
        if (const auto found = games_at.find(venue); found != games_at.end()) {
            parts.push_back(
                games_at.size() == 1
                    ? words
                    : fmt::format("{} in {}{} {}", words, rule.aggregate ? "leg" : "game",
                                  found->second.size() > 1 ? "s" : "", in_a_row(found->second)));
        }
    }
    constexpr std::array sides{"a side drawn by lot", "the first named", "the second named",
                               "the better seed"};
    return fmt::format("{} is {}", sides.at(static_cast<std::size_t>(rule.opener)),
                       in_a_row(parts));
}

/// The name of a double elimination's rounds that have so many after them.
std::string double_round_name(std::size_t after) {
    if (after < 2) {
        return after == 0 ? "Grand final" : "The final of each bracket";
    }
    return fmt::format("The {} last round of each bracket", ordinal(after));
}

}  // namespace

std::string rule_in_words(const MatchRule& rule) {
    std::string text = fmt::format(
        fmt::runtime(rule.aggregate ? "{} legs on aggregate" : "best of {}"), rule.games);
    text = rule.games == 1 ? "one game" : text;
    text += "; " + ground_in_words(rule);
    if (rule.has_drawn_games()) {
        text += "; a level game is drawn, and the side with more wins takes the series";
    } else if (rule.decisive) {
        text += rule.games > 1 && !rule.aggregate ? "; if a game is level, " : "; if level, ";
        text += rule.extra_time ? "extra time and then a shoot-out" : "a coin toss";
    }
    return text;
}

std::vector<std::string> rules_in_words(const Competition::Node& node, const MatchRules& rules) {
    const std::vector<RuleIndex>& indices = node.rules->match_rules;
    std::vector<std::string> lines;
    std::size_t rounds =
        node.rules->knocks_out() ? std::bit_width(std::size_t{node.entrants} - 1) : 0;
    rounds = node.rules->drops_losers ? (2 * rounds) - 1 : rounds;
    for (std::size_t after = std::min(indices.size() - 1, rounds); after-- > 0;) {
        if (const RuleIndex rule = indices[indices.size() - 1 - after]; rule != indices[0]) {
            lines.push_back(fmt::format("{}: {}.",
                                        node.rules->drops_losers
                                            ? double_round_name(after)
                                            : knockout_round_name(Node{1} << after),
                                        rule_in_words(rules[rule])));
        }
    }
    if (node.rules->has_table() && !rules[indices[0]].has_neutral_game()) {
        return lines;  // its options say all
    }
    if (lines.empty() || lines.size() < rounds) {
        lines.push_back(fmt::format("{}: {}.", lines.empty() ? "Each match" : "Other matches",
                                    rule_in_words(rules[indices[0]])));
    }
    return lines;
}

}  // namespace tourney
