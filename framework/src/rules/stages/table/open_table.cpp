#include "rules/stages/table/open_table.hpp"

#include "rules/stages/table/table_stage.hpp"

#include <set>

namespace tourney {
namespace {

/// Stands for points without a bound, as in a table by score.
constexpr std::int32_t boundless_points = 2'000'000'000;

/// A margin on each side of every limit that a bonus sets, and none for a match without a score.
std::vector<std::optional<double>> telling_margins(const TableRules& rules, Winner winner) {
    std::vector<std::optional<double>> margins{std::nullopt, 0.0};
    for (const Bonus& bonus : rules.bonuses) {
        for (const Bonus::Condition& condition : bonus.conditions) {
            if (condition.of == Bonus::Condition::Of::margin && winner != Winner::tie) {
                margins.insert(margins.end(),
                               {condition.limit - 1e-6, condition.limit, condition.limit + 1e-6});
            }
        }
    }
    return margins;
}

/// What the bonuses of one side can add up to. Any condition but the margin may or may not be met.
std::set<std::int32_t> bonus_sums(const TableRules& rules, Meeting::Ending ending,
                                  std::optional<double> margin) {
    const auto is_on_margin = [](const Bonus::Condition& condition) {
        return condition.of == Bonus::Condition::Of::margin;
    };
    const auto fails = [&](const Bonus::Condition& condition) {
        return is_on_margin(condition) &&
               (!margin ||
                (condition.is_least ? *margin < condition.limit : *margin > condition.limit));
    };
    std::set<std::int32_t> sums{0};
    for (const Bonus& bonus : rules.bonuses) {
        if (bonus.is_for_every_win ||
            (bonus.ending != Meeting::no_ending && bonus.ending != ending) ||
            std::ranges::any_of(bonus.conditions, fails)) {
            continue;
        }
        const std::set before = sums;
        if (std::ranges::all_of(bonus.conditions, is_on_margin)) {
            sums.clear();
        }
        for (const std::int32_t sum : before) {
            sums.insert(sum + bonus.points);
        }
    }
    return sums;
}

/// Adds the endings of a match that is played, one for each pair of bonuses.
void add_with_bonuses(const Scorebook& book, const Result& plain,
                      std::vector<MatchEnding>& endings) {
    const TableRules& rules = book.rules();
    const Winner winner = plain.outcome.winner;
    const auto first = static_cast<Meeting::Ending>(winner);
    const auto second = static_cast<Meeting::Ending>(Meeting::loss - first);
    const auto given = [&](Meeting::Ending ending) {  // by the book itself, without a score
        std::int32_t sum = 0;
        for (const Bonus& bonus : rules.bonuses) {
            sum += bonus.is_earned_in({.ending = ending}) ? bonus.points : 0;
        }
        return sum;
    };
    std::set<std::array<std::int32_t, 2>> extras;
    for (const std::optional margin : telling_margins(rules, winner)) {
        const std::set theirs = bonus_sums(rules, second, margin);
        for (const std::int32_t one : bonus_sums(rules, first, margin)) {
            for (const std::int32_t other : theirs) {
                extras.insert({one - given(first), other - given(second)});
            }
        }
    }
    for (const auto [one, other] : extras) {
        Result result = plain;
        if (one != 0 || other != 0) {
            result.counts.set(std::string(bonus_count),
                              {one / double{one_point}, other / double{one_point}});
        }
        endings.push_back({result, book.points_for(result)});
    }
}

}  // namespace

std::vector<MatchEnding> match_endings(const Scorebook& book, bool needs_winner) {
    const TableRules& rules = book.rules();
    std::vector<MatchEnding> endings;
    const auto add = [&](const Result& result) {
        endings.push_back({result, book.points_for(result)});
    };
    for (const Winner winner : {Winner::first, Winner::second}) {
        add_with_bonuses(book, {.outcome = {winner}}, endings);
        if (rules.reads_endings()) {
            add_with_bonuses(book, {.outcome = {winner}, .decided = Decided::overtime}, endings);
            add_with_bonuses(book, {.outcome = {winner}, .decided = Decided::shootout}, endings);
        }
        if (rules.forfeit || rules.forfeit_won) {
            add({.outcome = {winner}, .kind = Result::Kind::forfeit});
        }
    }
    if (!needs_winner) {
        add_with_bonuses(book, {.outcome = {Winner::tie}}, endings);
    }
    const auto has_tied = [&](Entrant member) { return book.ties(member) > 0; };
    if (rules.no_result || (needs_winner && std::ranges::any_of(book.members(), has_tied))) {
        add({.outcome = {Winner::tie}, .no_result = true});
    }
    return endings;
}

OpenTable::OpenTable(const TableStage& table, std::span<const std::uint32_t> to_come,
                     const ReachQuery& query)
    : stage(&table), book(table.book()), scores(query.scores), prospects(book->field()) {
    const TableRules& rules = book->rules();
    // With many bonuses there would be too many endings, and the bounds alone serve.
    constexpr std::size_t most_bonuses_followed = 5;
    if (!rules.by_score && rules.bonuses.size() <= most_bonuses_followed) {
        endings = match_endings(*book, query.needs_winner);
        const MatchId drawn = table.first_made_up();
        for (const ListedMatch& listed : table.matches()) {
            if (listed.can_be_played() && listed.id < drawn) {
                add_match(listed, query);
            }
        }
    }
    const std::array bounds = rules.match_bounds();
    for (const Entrant member : table.members()) {
        Prospect& prospect = prospects[member];
        prospect.unpaired = to_come[member] - prospect.paired;
        has_unpaired = has_unpaired || prospect.unpaired > 0;
        for (std::size_t end = 0; end < 2; ++end) {
            prospect.points[end] +=
                book->points(member) + (static_cast<std::int32_t>(prospect.unpaired) * bounds[end]);
        }
        if (rules.by_score && !prospect.is_final()) {
            prospect.points = {-boundless_points, boundless_points};
        } else if (!prospect.is_final() && book->wins(member) == book->matches(member)) {
            prospect.for_every_win = rules.points_for_every_win();
        }
    }
    for (const Scorebook::GameRecord& game : book->games()) {
        crosses_groups = crosses_groups || table.group_of(game.left) != table.group_of(game.right);
    }
}

void OpenTable::add_match(const ListedMatch& listed, const ReachQuery& query) {
    OpenMatch match{{listed.sides[0].entrant, listed.sides[1].entrant}, listed.round};
    const auto [left, right] = match.sides;
    crosses_groups = crosses_groups || stage->group_of(left) != stage->group_of(right);
    if (!query.withdrawn.empty() && (query.withdrawn[left] != 0 || query.withdrawn[right] != 0)) {
        return;
    }
    if (query.supposed && query.supposed->match == listed.id &&
        std::minmax(left, right) == std::minmax(query.supposed->first, query.supposed->second)) {
        const Outcome& outcome = query.supposed->outcome;
        match.winner = (query.supposed->first == left ? outcome : turned(outcome)).winner;
        match.is_supposed = std::ranges::any_of(endings, [&](const MatchEnding& ending) {
            return ending.result.outcome.winner == match.winner;
        });
    }
    for (std::size_t side = 0; side < 2; ++side) {
        Prospect& prospect = prospects[match.sides[side]];
        const auto [least, most] = points_from(match, side);
        ++prospect.paired;
        prospect.points = {prospect.points[0] + least, prospect.points[1] + most};
    }
    matches.push_back(match);
}

std::array<std::int32_t, 2> OpenTable::points_from(const OpenMatch& match, std::size_t side) const {
    std::array range{INT32_MAX, INT32_MIN};
    for (const MatchEnding& ending : endings) {
        if (match.allows(ending)) {
            range = {std::min(range[0], ending.points[side]),
                     std::max(range[1], ending.points[side])};
        }
    }
    return range;
}

Bounds OpenTable::points(Entrant entrant) const {
    const Prospect& prospect = prospects[entrant];
    return {(1.0 * prospect.points[0]) + std::min(prospect.for_every_win, 0),
            (1.0 * prospect.points[1]) + std::max(prospect.for_every_win, 0)};
}

/// A match that is not paired yet may never be played, so the share is taken with and without
/// those.
Bounds OpenTable::merit(Entrant entrant) const {
    const Bounds bounds = points(entrant);
    if (!book->rules().by_share) {
        return bounds;
    }
    const Prospect& prospect = prospects[entrant];
    const double sure = (1.0 * book->matches(entrant)) + prospect.paired;
    if (sure == 0) {
        return {-HUGE_VAL, HUGE_VAL};
    }
    const std::array each = book->rules().match_bounds();
    const auto with = [&](std::size_t end) { return bounds[end] / (sure + prospect.unpaired); };
    const auto without = [&](std::size_t end) {
        return (bounds[end] - (1.0 * prospect.unpaired * each[end])) / sure;
    };
    return {std::min(with(0), without(0)), std::max(with(1), without(1))};
}

}  // namespace tourney
