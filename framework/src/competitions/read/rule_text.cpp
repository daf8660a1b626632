#include "competitions/read/rule_text.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

constexpr std::uint32_t most_games = 99;
constexpr std::uint32_t most_legs = 8;

std::string read_venues(const TomlField& field) {
    Word venues = field.word();
    std::ranges::transform(venues.text, venues.text.begin(),
                           [](unsigned char one) { return static_cast<char>(std::toupper(one)); });
    if (venues.text.find_first_not_of("HAN") != std::string::npos ||
        venues.text.size() > most_games) {
        venues.refuse(fmt::format("venues has one of H (home), A (away) and N (neutral) for each "
                                  "game, as in \"AH\", and cannot be {}",
                                  quote(venues.text)));
    }
    return venues.text;
}

void check_games(const RuleText& text, bool has_venues) {
    const MatchRule& rule = text.rule;
    if (has_venues && rule.venues.size() > rule.games) {
        throw Mistake(text.line,
                      fmt::format("there are {} for only {}", counted(rule.venues.size(), "venue"),
                                  counted(rule.games, "game")));
    }
    if (rule.aggregate && (rule.games < 2 || rule.games > most_legs)) {
        throw Mistake(text.line, fmt::format("an aggregate takes 2 to {} legs: give `legs`, or a "
                                             "venue for each",
                                             most_legs));
    }
    if (!rule.aggregate && rule.games % 2 == 0) {
        throw Mistake(text.line, fmt::format("{} could end level on wins: make the number odd, or "
                                             "add decide = \"aggregate\"",
                                             counted(rule.games, "game")));
    }
    if (!text.hosts.text.empty() && !rule.has_neutral_game()) {
        text.hosts.refuse("hosts are at home on neutral ground, so they need a venue N");
    }
}

}  // namespace

RuleText read_match_rule(std::span<const TomlField> fields, std::uint32_t line) {
    RuleText text{.rule = {}, .line = line};
    MatchRule& rule = text.rule;
    bool has_venues = false;
    std::optional<Opener> opener;
    std::optional<bool> aggregate;
    for (const TomlField& field : fields) {
        const std::string& key = field.key.text;
        text.sets_only_ground = text.sets_only_ground && (key == "venues" || key == "hosts");
        if (key == "venues") {
            rule.venues = read_venues(field);
            has_venues = true;
        } else if (key == "best-of" || key == "legs") {
            if (std::exchange(text.sets_games, true)) {
                field.key.refuse("a match has either best-of or legs");
            }
            rule.games = static_cast<std::uint8_t>(field.count(1, most_games));
            rule.aggregate = key == "legs" && rule.games > 1;
        } else if (key == "decide") {
            aggregate = field.choice({"wins", "aggregate"}) == 1;
        } else if (key == "extra-time") {
            rule.extra_time = field.flag();
        } else if (key == "hosts") {
            text.hosts = field.word();
        } else if (key == "home") {
            constexpr std::array openers{Opener::better_seed, Opener::left, Opener::by_lot};
            opener = openers.at(field.choice({"seed", "first", "lot"}));
        } else {
            field.refuse_key("a match rule", {"venues", "best-of", "legs", "decide", "extra-time",
                                              "hosts", "home"});
        }
    }
    if (!text.sets_games && has_venues && rule.venues.size() > 1) {
        rule.games = static_cast<std::uint8_t>(rule.venues.size());
        text.sets_games = true;
    }
    rule.aggregate = aggregate.value_or(rule.aggregate);
    const bool has_home_side =
        has_venues && rule.venues.find_first_not_of('N') != std::string::npos;
    rule.opener = opener.value_or(has_home_side ? Opener::better_seed : Opener::by_lot);
    check_games(text, has_venues);
    return text;
}

}  // namespace tourney
