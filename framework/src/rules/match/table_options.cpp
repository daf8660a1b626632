/// Reading a table's rules from its options.
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "rules/machine/stage_kind.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

constexpr double most_walkover = 100'000;

Points parse_points(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    Points points{};
    bool sound = parts.size() == points.size();
    for (std::size_t index = 0; sound && index < points.size(); ++index) {
        points[index] =
            exact_hundredths(parse_number(parts[index]).value_or(-1), 0, 100).value_or(-1);
        sound = points[index] >= 0;
    }
    if (!sound || points[0] < points[1] || points[1] < points[2] || points[0] == points[2]) {
        throw BadInput(
            "points must be WIN/TIE/LOSS, as in 3/1/0: three falling numbers from 100 to 0 "
            "with at most two decimals, not " +
            quote(text) + "; or else points=score");
    }
    return points;
}

/// For the matches that have no score, in a table by score.
Points walkover_points(double walkover) {
    const std::optional win = exact_hundredths(walkover > 0 ? walkover : 1, 0, most_walkover);
    if (!win) {
        throw BadInput("walkover takes at most two decimals, not " + to_text(walkover));
    }
    return {*win, *win / 2, 0};
}

/// Reads an option that scores at most as much as a result. Nothing if it scores the same.
std::optional<std::int32_t> points_below(std::string_view option, std::string_view text,
                                         std::string_view result, std::int32_t hundredths,
                                         double least = 0) {
    const double most = hundredths / double{one_point};
    const std::optional given = exact_hundredths(
        fold(text) == result ? most : parse_number(text).value_or(least - 1), least, most);
    if (!given) {
        throw BadInput(
            fmt::format("{} must be from {} to a {}'s {}, with at most two decimals, not {}",
                        option, least, result, to_text(most), quote(text)));
    }
    return *given < hundredths ? given : std::nullopt;
}

/// Reads the points of a winner and a loser. Nothing for an empty text.
std::optional<TableRules::Split> parse_split(std::string_view option, std::string_view text,
                                             double least) {
    if (text.empty()) {
        return std::nullopt;
    }
    std::vector<std::int32_t> points;
    const std::vector parts = split(text, '/');
    for (const std::string& part : parts) {
        if (const std::optional one =
                exact_hundredths(parse_number(part).value_or(-1000), least, 100)) {
            points.push_back(*one);
        }
    }
    if (parts.size() != 2 || points.size() != 2 || points[0] < points[1]) {
        throw BadInput(
            fmt::format("{} must be WIN/LOSS, as in 2/1: two falling numbers from 100 to "
                        "{} with at most two decimals, not {}",
                        option, least, quote(text)));
    }
    return TableRules::Split{points[0], points[1]};
}

void read_forfeits(TableRules& table, const Options& options) {
    constexpr double least = -100;
    const std::string text = options.text("forfeit");
    if (text.find('/') == std::string_view::npos) {
        table.forfeit = points_below("forfeit", text, "loss", table.points[2], least);
    } else if (const std::optional both = parse_split("forfeit", text, least)) {
        table.forfeit_won = (*both)[0];
        table.forfeit = (*both)[1];
    }
    const std::string score = options.text("forfeit-score");
    if (score.empty()) {
        return;
    }
    const std::vector sides = split(score, '-');
    const double won = parse_number(sides[0]).value_or(-1);
    const double lost = sides.size() == 2 ? parse_number(sides[1]).value_or(-1) : -1;
    if (lost < 0 || won <= lost || won > 10'000) {
        throw BadInput("forfeit-score must be the winner's score and then the loser's, as in 3-0, "
                       "not " +
                       quote(score));
    }
    table.forfeit_score = {won, lost};
}

void read_endings(TableRules& table, const Options& options) {
    table.overtime = parse_split("overtime", options.text("overtime"), 0);
    table.shootout = parse_split("shoot-out", options.text("shoot-out"), 0);
    std::string level = plain_words(options.text("level"));
    table.draws_games = level == "tie";
    if (level.empty()) {
        level = table.shootout ? "shoot out" : "tie";
        level = table.overtime ? "overtime" : level;
    }
    table.level_game = static_cast<TableRules::LevelGame>(choice_index(
        "level", level == "shootout" ? "shoot out" : level, {"tie", "overtime", "shoot out"}));
    table.shootout = table.shootout ? table.shootout : table.overtime;
    if (const std::string text = options.text("no-result"); fold(text) != "tie") {
        table.no_result =
            points_below("no-result", text, "win", table.points[0]).value_or(table.points[0]);
    }
}

std::vector<std::string> parse_counts(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string& name : text.empty() ? std::vector<std::string>() : split(text, '/')) {
        Phrase phrase("the count", name);
        if (phrase.is_done() || (take_quantity(phrase, names) && phrase.is_done()) ||
            plain_words(name) == bonus_count) {
            phrase.refuse("needs a name of its own, such as tries");
        }
        if (names.size() == most_counts) {
            throw BadInput("the limit is " + counted(most_counts, "count"));
        }
        names.push_back(plain_words(name));
    }
    // Of two names that begin alike, the longer is looked for first.
    std::ranges::stable_sort(names, std::greater(), &std::string::size);
    return names;
}

void check_table(const TableRules& table) {
    if (table.best_of > 1 && table.counts_goals()) {
        throw BadInput("a series has no goals, so best-of does not go with a tie-break on goals");
    }
    if (table.by_score && (table.by_share || table.overtime || table.shootout)) {
        throw BadInput("with points=score no match has set points, so it does not go with "
                       "rank-by=share, overtime or shoot-out");
    }
}

}  // namespace

std::optional<std::int32_t> read_bye_points(std::string_view text, const Points& points) {
    return points_below("bye", text, "win", points[0]);
}

TableRules read_table_rules(const Options& options) {
    TableRules table;
    table.by_score = fold(options.text("points")) == "score";
    const double walkover = options.number("walkover");
    table.sets_walkover = walkover > 0;
    if (table.sets_walkover && !table.by_score) {
        throw BadInput("walkover needs points=score; elsewhere a bye or a forfeit scores as a win");
    }
    table.points =
        table.by_score ? walkover_points(walkover) : parse_points(options.text("points"));
    read_forfeits(table, options);
    read_endings(table, options);
    table.counts = parse_counts(options.text("counts"));
    table.bonuses = parse_bonuses(options.text("bonus"), table.counts);
    table.tiebreaks = parse_tiebreaks(options.text("tiebreaks"), table.counts);
    table.by_share = options.text("rank-by") == "share";
    if (table.by_share) {
        table.tiebreaks.insert(table.tiebreaks.begin(), parse_tiebreak("point rate"));
    }
    table.procedure = parse_procedure(options.text("procedure"));
    table.carry = static_cast<TableRules::Carry>(
        choice_index("carry", plain_words(options.text("carry")),
                     {"nothing", "all", "half", "half rounded up", "half rounded down"}));
    table.advance = static_cast<std::uint32_t>(options.integer("advance"));
    table.best_of = parse_games("best-of", options.text("best-of"));
    check_table(table);
    return table;
}

}  // namespace tourney
