#include "events/exchange/trf/points.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/exchange/trf/spec_settings.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace tourney::events {
namespace {

/// A player's points by the rounds, in hundredths. Programs differ on whether a total has each of
/// the other parts.
struct Total {
    enum Part : std::uint8_t { sure, next_bye, later_byes, open_games, free_rounds, adjustments };

    std::array<std::int32_t, 6> parts{};

    [[nodiscard]] bool may_be(double stated) const {
        const double leeway = has_room_for_tenths(stated) ? 5.1 : 50.1;
        for (unsigned chosen = 1; chosen < 1U << parts.size(); chosen += 2) {
            std::int64_t sum = 0;
            for (unsigned part = 0; part < parts.size(); ++part) {
                sum += ((chosen >> part) & 1U) != 0 ? parts[part] : 0;
            }
            if (std::abs((stated * one_point) - static_cast<double>(sum)) < leeway) {
                return true;
            }
        }
        return false;
    }
};

std::int32_t points_in(const Match& match, Id player, const TableRules& table) {
    const auto [win, tie, loss] = table.points;
    if (match.kind == Result::Kind::pairing_bye) {
        return table.pairing_bye();
    }
    if (match.kind == Result::Kind::requested_bye) {
        return match.points == 0 ? 0 : table.points[match.points == one_point ? 0 : 1];
    }
    if (match.is_open() || is_tie_for(match, player)) {
        return tie;
    }
    if (winner_of(match) == player) {
        return win;
    }
    return is_forfeit(match) ? table.forfeit_loss() : loss;
}

Total::Part part_for(const Match& match, std::uint32_t rounds_paired, bool is_swiss) {
    if (!match.is_bye()) {
        return match.is_open() ? Total::open_games : Total::sure;
    }
    if (match.round > rounds_paired) {
        return match.round == rounds_paired + 1 ? Total::next_bye : Total::later_byes;
    }
    return is_swiss ? Total::sure : Total::free_rounds;
}

/// The first player whose total the rounds do not give, and what they give.
std::optional<std::pair<Id, std::int32_t>> first_wrong_total(const Trf& trf,
                                                             const TableRules& table,
                                                             bool is_swiss) {
    std::map<std::uint32_t, std::size_t> playing;  // by round
    for (const Match& match : trf.history) {
        playing[match.round] += match.is_bye() ? 0U : 2U;
    }
    std::map<Id, Total> totals;
    for (const Match& match : trf.history) {
        // In a round robin, only the free round of an odd field may score without an opponent.
        if (!is_swiss && match.is_bye() && playing[match.round] + 1 != trf.players.size()) {
            continue;
        }
        for (const Id player : {match.first, match.second}) {
            totals[player].parts[part_for(match, trf.rounds_paired, is_swiss)] +=
                player != no_one ? points_in(match, player, table) : 0;
        }
    }
    for (const auto& [player, round, points] : trf.adjustments) {
        totals[player].parts[Total::adjustments] += points;
    }
    for (const auto& [player, stated] : trf.totals) {
        if (!totals[player].may_be(stated.points)) {
            return std::pair(player, totals[player].parts[Total::sure]);
        }
    }
    return std::nullopt;
}

/// The first of the usual ways to score that gives every total.
std::optional<TableRules> scoring_of_totals(const Trf& trf, TableRules table, bool is_swiss) {
    for (const Points& points :
         {table.points, TableRules().points, Points{300, 100, 0}, Points{200, 100, 0},
          Points{300, 200, 100}, Points{400, 200, 100}}) {
        table.points = points;
        for (const std::int32_t for_bye : {points[0], points[1], 0}) {
            for (const std::int32_t for_forfeit : {points[2], is_swiss ? 0 : points[2]}) {
                table.bye = for_bye;
                table.forfeit = for_forfeit;
                if (!first_wrong_total(trf, table, is_swiss)) {
                    return table;
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::int32_t trf_hundredths(std::string text, std::int32_t least, std::int32_t most) {
    std::ranges::replace(text, ',', '.');
    const std::optional points = parse_number(text);
    if (!points || *points < least || *points > most) {
        throw BadInput(
            fmt::format("{} is no number of points from {} to {}", quote(text), least, most));
    }
    return static_cast<std::int32_t>(std::lround(*points * one_point));
}

std::string points_setting(const Points& points) {
    return slash_list({points_text(points[0]), points_text(points[1]), points_text(points[2])});
}

void TrfPoints::set(const std::string& name, const std::string& value, std::uint32_t line) {
    static const std::map<std::string, std::string> stands_for{
        {"w", "ww bw fw fpb"}, {"d", "wd bd hpb"}, {"l", "wl bl"}, {"p", "pab"},
        {"u", "pab"},          {"a", "zpb fl"},    {"z", "zpb"},   {"f", "fl"}};
    for (const std::string& own :
         split(stands_for.contains(name) ? stands_for.at(name) : name, ' ')) {
        awards_[own] = {trf_hundredths(value), line};
    }
}

/// A figure may touch its letter, as in W10.0. In XXS the bye stays at 1 unless it is given, and in
/// the others it is a win.
bool TrfPoints::read(const std::string& code, const std::string& value, std::uint32_t line) {
    if (std::set<std::string>{"bbw", "bbd", "bbl", "bbz", "bbf", "bbu"}.contains(code)) {
        set(code.substr(2), value, line);
        return true;
    }
    if (code != "162" && code != "xxs") {
        return false;
    }
    if (code == "xxs") {
        awards_.emplace("pab", Award{one_point, line});
    }
    std::string spaced;
    const auto is_letter = [](char own) { return own >= 'a' && own <= 'z'; };
    for (const char own : value) {
        spaced += !spaced.empty() && is_letter(spaced.back()) != is_letter(own) ? " " : "";
        spaced += own == '=' ? ' ' : own;
    }
    const std::vector words = split(tidy(spaced), ' ');
    if (words.size() % 2 == 1) {
        throw BadInput(
            fmt::format("record {} needs a number of points after each kind of result", code));
    }
    for (std::size_t index = 0; index < words.size(); index += 2) {
        set(words[index], words[index + 1], line);
    }
    return true;
}

void TrfPoints::read_abnormal(const std::string& kind, const std::string& value,
                              std::uint32_t line) {
    static const std::map<std::string, std::string> names{
        {"+", "fw"}, {"-", "fl"}, {"f", "fpb"}, {"h", "hpb"}, {"w", "ww bw"}, {"d", "wd bd"}};
    set(names.contains(kind) ? names.at(kind) : kind, value, line);
}

void TrfPoints::cannot_follow(std::string cause, std::uint32_t line) {
    if (!obstacle_) {
        obstacle_ = {line, std::move(cause), {}, "scores them in Tourney's way"};
    }
}

/// Our points do not depend on the colour. A loss by forfeit scores nothing unless a record says
/// so.
void TrfPoints::settle(Trf& trf) {
    TrfRules& rules = trf.rules;
    const auto given = [&](const char* name, std::int32_t otherwise) {
        return awards_.contains(name) ? awards_.at(name).points : otherwise;
    };
    const std::int32_t win = given("ww", rules.points[0]);
    const std::int32_t tie = given("wd", rules.points[1]);
    const std::int32_t loss = given("wl", rules.points[2]);
    rules.points = {win, tie, loss};
    const std::int32_t for_bye = std::min(given("pab", win), win);
    const std::int32_t for_forfeit = std::min(given("fl", 0), loss);
    rules.bye = for_bye < win ? std::optional(for_bye) : std::nullopt;
    rules.forfeit = for_forfeit < loss ? std::optional(for_forfeit) : std::nullopt;
    const std::map<std::string, std::pair<std::int32_t, const char*>> ours{
        {"ww", {win, "wins with White"}},
        {"bw", {win, "wins with Black"}},
        {"fw", {win, "wins by forfeit"}},
        {"fpb", {win, "full-point byes"}},
        {"wd", {tie, "draws with White"}},
        {"bd", {tie, "draws with Black"}},
        {"hpb", {tie, "half-point byes"}},
        {"x", {tie, "games without a result"}},
        {"wl", {loss, "losses with White"}},
        {"bl", {loss, "losses with Black"}},
        {"fl", {for_forfeit, "losses by forfeit"}},
        {"zpb", {0, "absences"}},
        {"pab", {for_bye, "byes"}}};
    for (const auto& [name, award] : awards_) {
        if (!ours.contains(name)) {
            throw BadInput(fmt::format("line {}: {} is no kind of result; correct it, or put ### "
                                       "before the line",
                                       award.line, quote(name)));
        }
        if (const auto [points, what] = ours.at(name); points != award.points) {
            cannot_follow(fmt::format("{} score {}, and Tourney can only give them {}", what,
                                      points_text(award.points), points_text(points)),
                          award.line);
        }
    }
    if (obstacle_) {
        obstacle_->settings = {{"points", points_setting(rules.points)}};
        trf.obstacles.push_back(*obstacle_);
    }
}

/// Totals that are all 0 have not been filled in. A play-off adds no points.
std::optional<TrfObstacle> obstacle_in_points(const Trf& trf, const StageRules& rules) {
    const TableRules& table = *rules.table;
    const bool is_swiss = rules.pairs_by_standings();
    TrfObstacle obstacle{0, "", {{"points", points_setting(table.points)}}, ""};
    const auto forfeit = std::ranges::find_if(trf.history, is_forfeit);
    if (!is_swiss && trf.rules.forfeit && forfeit != trf.history.end()) {
        return TrfObstacle{forfeit->line,
                           "a forfeit scores less than a loss, and in a round robin it cannot",
                           obstacle.settings, "scores it as a loss"};
    }
    const bool has_totals =
        std::ranges::any_of(trf.totals, [](const auto& own) { return own.second.points != 0; });
    const std::optional wrong = has_totals && !table.by_score && !rules.plays_off
                                    ? first_wrong_total(trf, table, is_swiss)
                                    : std::nullopt;
    if (!wrong) {
        return std::nullopt;
    }
    const auto [stated, line] = trf.totals.at(wrong->first);
    obstacle.line = line;
    obstacle.cause =
        fmt::format("the total of {} is {}, but the rounds give {}",
                    quote(std::ranges::find(trf.players, wrong->first, &Player::id)->name),
                    to_text(stated), points_text(wrong->second));
    obstacle.effect = "goes by the rounds alone";
    if (const std::optional found = scoring_of_totals(trf, table, is_swiss)) {
        obstacle.effect = "gives every total in the file";
        obstacle.settings = {{"points", points_setting(found->points)}};
        if (is_swiss && (table.bye || found->pairing_bye() != found->points[0])) {
            obstacle.settings.emplace_back("bye", points_text(found->pairing_bye()));
        }
        if (is_swiss && (table.forfeit || found->forfeit_loss() != found->points[2])) {
            obstacle.settings.emplace_back("forfeit", points_text(found->forfeit_loss()));
        }
    }
    return obstacle;
}

}  // namespace tourney::events
