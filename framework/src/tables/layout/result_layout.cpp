#include "tables/layout/result_layout.hpp"

#include "core/named_counts.hpp"
#include "core/text.hpp"
#include "tables/layout/count_columns.hpp"
#include "tables/layout/header.hpp"
#include "tables/layout/near_miss.hpp"
#include "tables/results/cell_rounds.hpp"
#include "tables/results/cell_scores.hpp"
#include "tables/results/cell_status.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace tourney {
namespace {

using Sides = ResultLayout::Sides;

bool is_marked(std::string_view cell) {
    return read_truth(cell) != false;
}

/// Whether the cell is a status that changes how the row's score is read.
bool is_telling_status(std::string_view cell) {
    return read_cell_status(cell).value_or(MatchStatus::finished) != MatchStatus::finished;
}

/// Finds the columns one by one, and remembers which it has taken.
class LayoutFinder {
public:
    explicit LayoutFinder(const Table& table) : table_(&table) {}

    ResultLayout find() {
        if (holds_heats()) {
            return heats();
        }
        ResultLayout layout = names_winners() ? winners_and_losers() : two_sides();
        find_order(layout);
        layout.neutral = take_mark(columns::neutral, {"neutral"}, is_marked);
        layout.location = take(table_->find_sole("location"));
        layout.at_sign = take_at_signs(layout.sides);
        layout.forfeit = take_mark(columns::forfeit, {"forfeit", "walkover", "awarded"}, is_marked);
        layout.finished = take(table_->find(columns::finished));
        if (layout.winner && layout.scores && has("run")) {
            layout.export_notes = take(table_->find_sole("note"));
        }
        layout.comments = take_all(columns::comment);
        layout.status = take_mark(columns::status, {"status", "state"}, is_telling_status);
        find_seasons(layout);
        const bool has_runs = layout.export_notes && !table_->is_renamed(columns::event);
        layout.events = take_all(has_runs ? "run" : columns::event);
        find_odds(layout);
        find_endings(layout);
        find_extra_points(layout);
        if (layout.kind != Sides::winner_first && !layout.scores && !layout.score &&
            !layout.winner && !table_->is_renamed(columns::score)) {
            refuse_unknown_scores(layout.sides);
        }
        return layout;
    }

private:
    ResultLayout::Column take(ResultLayout::Column column) {
        if (column) {
            taken_.insert(*column);
        }
        return column;
    }

    ColumnPair take_pair(const char* first, const char* second) {
        const ColumnPair pair{table_->require(first), table_->require(second)};
        if (pair[0] == pair[1]) {
            table_->refuse_header(fmt::format("{} cannot be both {} and {}",
                                              quote(table_->headers()[pair[0]]),
                                              header_names(first)[0], header_names(second)[0]));
        }
        taken_.insert(pair.begin(), pair.end());
        return pair;
    }

    [[nodiscard]] bool has(const char* names) const { return !table_->find_all(names).empty(); }

    /// The columns that are not taken and have something in them.
    [[nodiscard]] std::vector<std::size_t> left() const {
        std::vector<std::size_t> rest;
        for (std::size_t column = 0; column < table_->headers().size(); ++column) {
            if (!taken_.contains(column) && !first_cell(column).empty()) {
                rest.push_back(column);
            }
        }
        return rest;
    }

    [[nodiscard]] std::string_view first_cell(std::size_t column) const {
        for (std::size_t row = 0; row < table_->size(); ++row) {
            if (!is_blank(table_->cell(row, column))) {
                return table_->cell(row, column);
            }
        }
        return {};
    }

    std::vector<std::size_t> take_all(const char* names) {
        std::vector<std::size_t> found = table_->find_all(names);
        std::erase_if(found, [&](std::size_t column) { return !taken_.insert(column).second; });
        return found;
    }

    std::optional<ColumnPair> take_both(const char* first, const char* second) {
        return has(first) && has(second) ? std::optional(take_pair(first, second)) : std::nullopt;
    }

    [[nodiscard]] std::string key(std::size_t column) const {
        return header_key(table_->headers()[column]);
    }

    [[nodiscard]] bool mentions(std::size_t column,
                                std::initializer_list<std::string_view> words) const {
        return std::ranges::any_of(words, [header = key(column)](std::string_view word) {
            return header.find(word) != std::string::npos;
        });
    }

    /// Whether the header has one of the words, or is a slip for the first.
    [[nodiscard]] bool resembles(std::size_t column,
                                 std::initializer_list<std::string_view> words) const {
        return mentions(column, words) || is_near_miss(table_->headers()[column], *words.begin());
    }

    template <class Test> [[nodiscard]] bool any_cell(std::size_t column, const Test& test) const {
        return table_->any_cell(
            column, [&](std::string_view cell) { return !is_blank(cell) && test(cell); });
    }

    /// Takes a column that marks some matches, such as "neutral". If there is none, it refuses a
    /// column that has such marks under a similar header.
    ResultLayout::Column take_mark(const char* names, std::initializer_list<std::string_view> words,
                                   bool (*is_mark)(std::string_view)) {
        if (has(names) || table_->is_renamed(names)) {
            return take(table_->find(names));
        }
        for (const std::size_t column : left()) {
            if (resembles(column, words) && any_cell(column, is_mark)) {
                table_->refuse_header(fmt::format(
                    "there is no column called {0}; add {1} if {2} is that, or ⟨column {0}=⟩ if "
                    "it is not",
                    *words.begin(), renaming_hint(*words.begin(), table_->headers()[column]),
                    quote(table_->headers()[column])));
            }
        }
        return std::nullopt;
    }

    /// Two columns with one header, as in Visitor,PTS,Home,PTS, are in the order of their sides.
    std::optional<ColumnPair> take_twin_scores(const ColumnPair& sides) {
        for (const std::string name : {"score", "goals", "g", "points", "pts", "runs", "r"}) {
            std::vector<std::size_t> twins = table_->find_all(fmt::format("{0}/{0}.1", name));
            if (twins.size() == 2) {
                std::ranges::sort(twins);
                taken_.insert(twins.begin(), twins.end());
                return sides[0] < sides[1] ? ColumnPair{twins[0], twins[1]}
                                           : ColumnPair{twins[1], twins[0]};
            }
        }
        return std::nullopt;
    }

    /// Finds a column for each side's score, or else one for both. In White,Pts,Result,Pts,Black
    /// the two columns Pts are the players' totals, and are not taken.
    void find_scores(ResultLayout& layout, const char* first, const char* second) {
        const bool is_chosen = table_->is_renamed(columns::score);
        const bool is_half_there = layout.kind != Sides::winner_first && has(first) != has(second);
        if (!(is_chosen && has(columns::score)) && ((has(first) && has(second)) || is_half_there)) {
            layout.scores = take_pair(first, second);
            return;
        }
        const bool has_one = table_->find_sole(columns::score) && !has("score.1");
        if (!is_chosen && !has_one && !table_->is_renamed(first) &&
            layout.kind != Sides::white_first) {
            layout.scores = take_twin_scores(layout.sides);
        }
        layout.score = layout.scores ? std::nullopt : take(table_->find(columns::score));
    }

    [[nodiscard]] bool holds_heats() const {
        const bool has_sides = (has(columns::home) && has(columns::away)) ||
                               (has(columns::winner) && has(columns::loser));
        return !has_sides && (has(columns::heat) || has(columns::place)) &&
               (has("heat") || has(columns::heat_entrant));
    }

    ResultLayout heats() {
        ResultLayout layout;
        const ColumnPair main = take_pair(columns::heat, columns::heat_entrant);
        layout.sides = {main[1], main[1]};
        ResultLayout::Heats& heats =
            layout.heats.emplace(ResultLayout::Heats{main[0], {}, {}, {}, {}});
        heats.place = take(table_->find(columns::place));
        heats.score = take(table_->find(columns::heat_score));
        heats.kind = take_mark(columns::heat_kind, {"kind", "type", "session"},
                               [](std::string_view cell) { return fold(cell) == "sprint"; });
        heats.bonus = take_mark(columns::heat_bonus, {"bonus"}, is_marked);
        layout.status = take(table_->find(columns::status));
        find_order(layout);
        find_seasons(layout);
        const bool has_runs = has("run") && has("note") && !table_->is_renamed(columns::event);
        layout.events = take_all(has_runs ? "run" : columns::event);
        if (!heats.place && !heats.score && !table_->is_renamed(columns::place)) {
            refuse_unknown_places();
        }
        return layout;
    }

    /// Heats and names alone are a list of heats to come, unless another column has numbers.
    void refuse_unknown_places() const {
        for (const std::size_t column : left()) {
            if (const std::string& header = table_->headers()[column];
                any_cell(column, [](auto cell) { return first_number(cell) != 0; })) {
                table_->refuse_header(fmt::format(
                    "there is no column called place or score. If {} holds the results, add {}, "
                    "or {} if more is better; if no heat has been played, add ⟨column place=⟩",
                    quote(header), renaming_hint("place", header), renaming_hint("score", header)));
            }
        }
    }

    /// Whether the sides are read from the columns winner and loser. A table that also has home and
    /// home_score (or home_team and home_goals) is read by home and away instead.
    [[nodiscard]] bool names_winners() const {
        const bool has_side = has(columns::home) || has(columns::away);
        if (!has_side && !has(columns::winner) && !has(columns::loser)) {
            table_->refuse_header(fmt::format(
                "there are no columns called winner and loser, or home and away; the header has "
                "{}. If two of them hold the sides, add ⟨column home=HEADER⟩ ⟨column away=HEADER⟩",
                list_of(table_->headers(), "and")));
        }
        return !has_side || (has(columns::winner) && has(columns::loser) &&
                             !(has("home/home_team") && has("home_score/home_goals")));
    }

    ResultLayout winners_and_losers() {
        ResultLayout layout;
        layout.sides = take_pair(columns::winner, columns::loser);
        layout.ids = take_both(columns::winner_id, columns::loser_id);
        find_scores(layout, columns::winner_score, columns::loser_score);
        if (table_->find_sole(columns::home) == layout.sides[0] &&
            (layout.score || has(columns::home_score))) {
            table_->refuse_header(quote(table_->headers()[layout.sides[0]]) +
                                  " holds one side, and the scores tell who won; leave out "
                                  "⟨column winner⟩ and ⟨column loser⟩");
        }
        return layout;
    }

    ResultLayout two_sides() {
        ResultLayout layout;
        layout.sides = take_pair(columns::home, columns::away);
        layout.ids = take_both(columns::home_id, columns::away_id);
        const std::string first = key(layout.sides[0]);
        layout.kind = first.starts_with("white") ? Sides::white_first : Sides::home_first;
        if ((first == "player1" || first == "playera") && !table_->is_renamed(columns::home)) {
            layout.kind = Sides::either_first;
        }
        find_scores(layout, columns::home_score, columns::away_score);
        layout.winner = take(table_->find(columns::winner));
        layout.shootout_winner = take(table_->find(columns::shootout_winner));
        layout.penalties = take_both(columns::home_penalties, columns::away_penalties);
        return layout;
    }

    /// Takes the column in which @ marks an away match. It stands between the two sides, or has no
    /// header in a table whose first side is headed Winner/tie.
    ResultLayout::Column take_at_signs(const ColumnPair& sides) {
        for (const std::size_t column : left()) {
            const bool is_placed = (sides[0] + 1 == column && column + 1 == sides[1]) ||
                                   (key(sides[0]) == "winner/tie" && key(column).empty());
            if (is_placed && any_cell(column, [](std::string_view cell) { return cell == "@"; })) {
                return take(column);
            }
        }
        return std::nullopt;
    }

    void find_order(ResultLayout& layout) {
        const bool has_round = has(columns::round) || table_->is_renamed(columns::round);
        layout.round =
            take(has_round ? table_->find(columns::round) : table_->find_sole(columns::week));
        layout.stage = take(table_->find(columns::stage));
        layout.game = take(table_->find(columns::game));
        layout.date = take(table_->find(columns::date));
        if (has_round || layout.round || layout.date || table_->is_renamed(columns::date)) {
            return;
        }
        for (const std::size_t column : left()) {
            const std::string header = key(column);
            if (header.starts_with("round") || header.starts_with("date") ||
                header.ends_with("date")) {
                layout.unread_order = take(column);
                return;
            }
        }
    }

    void find_seasons(ResultLayout& layout) {
        layout.seasons = take_all(columns::season);
        for (const std::size_t column : left()) {
            if (layout.seasons.empty() && !table_->is_renamed(columns::season) &&
                resembles(column, {"season"}) &&
                !mentions(column, {"day", "week", "game", "match", "round", "date"}) &&
                first_cell(column).find_first_of("0123456789") != std::string_view::npos) {
                layout.seasons.push_back(column);
            }
        }
    }

    void find_odds(ResultLayout& layout) {
        const auto add = [&](std::string_view home, std::string_view tie, std::string_view away) {
            const std::optional first = table_->find_sole(home);
            const std::optional second = table_->find_sole(away);
            if (first && second && !taken_.contains(*first)) {
                taken_.insert({*first, *second});
                layout.odds.push_back({{*first, *second}, take(table_->find_sole(tie))});
            }
        };
        add(columns::home_odds, columns::tie_odds, columns::away_odds);
        if (!table_->is_renamed(columns::home_odds)) {
            for (const std::string& bookmaker : split(columns::bookmakers, '/')) {
                add(bookmaker + 'h', bookmaker + 'd', bookmaker + 'a');
            }
        }
    }

    /// A column holds overtimes if its header says so. It also does if it has OT or SO, and
    /// otherwise only words such as Final.
    [[nodiscard]] bool holds_overtimes(std::size_t column) const {
        const auto is_other = [](std::string_view cell) {
            return !names_overtime(cell) && read_cell_status(cell) != MatchStatus::finished;
        };
        return (resembles(column, {"overtime", "extratime"}) &&
                !mentions(column, {"home", "away", "goals", "score"})) ||
               (any_cell(column, names_overtime) && !any_cell(column, is_other));
    }

    void find_endings(ResultLayout& layout) {
        const bool is_chosen = table_->is_renamed(columns::overtime);
        layout.overtime = take(table_->find(columns::overtime));
        // An overtime in basketball, whose scores are headed PTS, earns nothing in the table.
        const bool has_points = layout.scores && key((*layout.scores)[0]) == "pts";
        layout.overtime_may_score = layout.overtime || (!is_chosen && !has_points);
        for (const std::size_t column : left()) {
            if (!layout.overtime && !is_chosen && holds_overtimes(column)) {
                layout.overtime = take(column);
            }
        }
        layout.shootout = take(table_->find_sole(columns::shootout));
        layout.drawn_games = take(table_->find(columns::drawn_games));
    }

    void find_extra_points(ResultLayout& layout) {
        const bool is_chosen = table_->is_renamed(columns::bonus);
        layout.counts = find_counts(*table_, left(), layout.kind);
        const auto bonus =
            std::ranges::find(layout.counts, bonus_count, &ResultLayout::Count::name);
        if (bonus != layout.counts.end() && is_chosen) {
            layout.counts.erase(bonus);
        } else if (bonus != layout.counts.end()) {
            taken_.insert(bonus->sides.begin(), bonus->sides.end());
        }
        layout.unread_points = take_all(columns::bonus);
        for (const std::size_t column : left()) {
            const bool is_table_points =
                layout.scores &&
                mentions(column, {"homepoints", "awaypoints", "homepts", "awaypts"});
            if (!is_chosen &&
                (mentions(column, {"bonus", "deduct", "homebp", "awaybp"}) || is_table_points)) {
                layout.unread_points.push_back(column);
            }
        }
    }

    /// Whether the column seems to name the winners. A column of venues may repeat the home side's
    /// name, so only the away side's name counts as a sign.
    [[nodiscard]] bool holds_winners(std::size_t column, const ColumnPair& sides) const {
        bool names_second = false;
        for (std::size_t row = 0; row < table_->size() && !names_second; ++row) {
            const std::string_view cell = table_->cell(row, column);
            names_second = !cell.empty() && cell == table_->cell(row, sides[1]);
        }
        return names_second || mentions(column, {"winner", "result", "outcome"});
    }

    [[nodiscard]] bool may_hold_scores(std::size_t column) const {
        const std::string header = key(column);
        const bool counts_rows = header.ends_with("id") || header.ends_with("no") ||
                                 header.ends_with("no.") || header == "#" || header == "match";
        return !counts_rows && read_side_score(first_cell(column)) &&
               !mentions(column, {"number", "year", "week", "group", "board", "table", "court",
                                  "pitch", "seed", "rating", "elo", "odds", "attend"});
    }

    /// Two sides alone are a list of fixtures, unless results seem to stand under other headers.
    void refuse_unknown_scores(const ColumnPair& sides) const {
        constexpr auto or_fixtures = "if no match has been played, add ⟨column score=⟩";
        std::vector<std::string> numbers;
        for (const std::size_t column : left()) {
            const std::string_view cell = first_cell(column);
            const std::optional both = read_cell_score(cell);
            if ((both && both->score && !may_be_time(cell)) || holds_winners(column, sides)) {
                table_->refuse_header(fmt::format(
                    "there is no column called score. If {} holds the results, add {}; {}",
                    quote(table_->headers()[column]),
                    renaming_hint("score", table_->headers()[column]), or_fixtures));
            }
            if (may_hold_scores(column)) {
                numbers.push_back(quote(table_->headers()[column]));
            }
        }
        if (numbers.size() > 1) {
            table_->refuse_header(fmt::format(
                "there are no columns called home_score and away_score. If two of {} hold the "
                "scores, add ⟨column home_score=HEADER⟩ ⟨column away_score=HEADER⟩; {}",
                list_of(numbers, "and"), or_fixtures));
        }
    }

    const Table* table_;
    std::set<std::size_t> taken_;
};

}  // namespace

ResultLayout find_layout(const Table& table) {
    return LayoutFinder(table).find();
}

bool is_blank(std::string_view cell) {
    return cell.empty() || cell == "-" || cell == "NA" || cell == "N/A" || cell == "#N/A" ||
           cell == "NULL" || cell == "null" || cell == "\u2013" || cell == "\u2014";
}

}  // namespace tourney
