#include "tables/result_layout.hpp"

#include "core/text.hpp"
#include "tables/cell_scores.hpp"
#include "tables/columns.hpp"
#include "tables/header.hpp"
#include "tables/results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace tourney {
namespace {

using Sides = ResultLayout::Sides;

/// Finds columns, and remembers which are left.
class LayoutFinder {
public:
    explicit LayoutFinder(const Table& table) : table_(&table) {}

    ResultLayout find() {
        ResultLayout layout = names_winners() ? winners_and_losers() : two_sides();
        layout.round = take(table_->find(columns::round));
        layout.stage = take(table_->find_sole(columns::stage));
        layout.game = take(table_->find_sole(columns::game));
        layout.date = take(table_->find_sole(columns::date));
        layout.neutral = take(table_->find_sole(columns::neutral));
        layout.forfeit = take(table_->find_sole(columns::forfeit));
        layout.status = take(table_->find_sole(columns::status));
        if (layout.kind != Sides::winner_first && !layout.scores && !layout.score &&
            !layout.winner) {
            refuse_unknown_scores();
        }
        return layout;
    }

    /// Betting odds, shots and the like are passed over in silence.
    [[nodiscard]] std::vector<std::string> unread_that_matter() const {
        constexpr std::array words{"score",    "result", "round",   "date",  "forfeit", "walkover",
                                   "shootout", "penalt", "neutral", "award", "deduct",  "bonus"};
        std::set<std::size_t> known;  // read, or already named as another's rival
        std::set<std::size_t> ours;
        for (const std::string& names : result_columns()) {
            const std::vector<std::size_t> found = table_->find_all(names);
            ours.insert(found.begin(), found.end());
            if (std::ranges::any_of(found, [&](std::size_t one) { return taken_.contains(one); })) {
                known.insert(found.begin(), found.end());
            }
        }
        std::vector<std::string> unread;
        for (const std::size_t column : left()) {
            const std::string key = header_key(table_->headers()[column]);
            const auto has = [&](std::string_view word) {
                return key.starts_with(word) || key.ends_with(word);
            };
            if (!known.contains(column) &&
                (ours.contains(column) || std::ranges::any_of(words, has))) {
                unread.push_back(quote(table_->headers()[column]));
            }
        }
        return unread;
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
            if (!table_->cell(row, column).empty()) {
                return table_->cell(row, column);
            }
        }
        return {};
    }

    /// Beside winner and loser, the two sides count only with their scores under the first names.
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
        if (has(columns::winner_score) && has(columns::loser_score)) {
            layout.scores = take_pair(columns::winner_score, columns::loser_score);
        } else {
            layout.score = take(table_->find_sole(columns::score));
        }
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
        const std::string first = header_key(table_->headers()[layout.sides[0]]);
        layout.kind = first.starts_with("white") ? Sides::white_first : Sides::home_first;
        if ((first == "player1" || first == "playera") && !table_->is_renamed(columns::home)) {
            layout.kind = Sides::either_first;
        }
        if (!table_->is_renamed(columns::score) &&
            (has(columns::home_score) || has(columns::away_score))) {
            layout.scores = take_pair(columns::home_score, columns::away_score);
        } else {
            layout.score = take(table_->find(columns::score));
        }
        layout.winner = take(table_->find(columns::winner));
        layout.shootout_winner = take(table_->find(columns::shootout_winner));
        if (has(columns::home_penalties) && has(columns::away_penalties)) {
            layout.penalties = take_pair(columns::home_penalties, columns::away_penalties);
        }
        return layout;
    }

    /// Two sides alone are a list of fixtures, unless scores seem to stand under other headers.
    void refuse_unknown_scores() const {
        std::vector<std::string> numbers;
        for (const std::size_t column : left()) {
            const std::string& header = table_->headers()[column];
            const std::string_view cell = first_cell(column);
            const bool is_time = cell.size() == 5 && cell[2] == ':';
            if (const std::optional both = read_cell_score(cell); both && both->score && !is_time) {
                table_->refuse_header(fmt::format(
                    "there is no column called score. If {} holds both scores, add ⟨column {}⟩",
                    quote(header), for_shell("score=" + header)));
            }
            if (read_side_score(cell)) {
                numbers.push_back(quote(header));
            }
        }
        if (numbers.size() > 1) {
            table_->refuse_header(fmt::format(
                "there are no columns called home_score and away_score. If two of {} hold the "
                "scores, add ⟨column home_score=HEADER⟩ ⟨column away_score=HEADER⟩; if no match "
                "has been played, add an empty column called score",
                list_of(numbers, "and")));
        }
    }

    const Table* table_;
    std::set<std::size_t> taken_;
};

void note_events(const Table& table, Notes& notes) {
    for (const std::size_t column : table.find_all(columns::event)) {
        std::set<std::string_view> events;
        for (std::size_t row = 0; row < table.size(); ++row) {
            events.insert(table.cell(row, column));
        }
        events.erase("");
        if (events.size() > 1) {
            notes.push_back(
                {Note::Topic::rows, table.source(), 0,
                 fmt::format("the rows have {} different values under {}, and all are "
                             "read together",
                             with_commas(events.size()), quote(table.headers()[column]))});
            return;
        }
    }
}

void note_namesakes(const Table& table, const ColumnPair& names, const ColumnPair& ids,
                    Notes& notes) {
    std::unordered_map<std::string_view, std::string_view> id_of;
    for (std::size_t row = 0; row < table.size(); ++row) {
        for (const std::size_t side : {0U, 1U}) {
            const std::string_view id = table.cell(row, ids[side]);
            if (!id.empty() &&
                id_of.try_emplace(table.cell(row, names[side]), id).first->second != id) {
                add_note(notes, {Note::Topic::rows, table.source(), table.line(row),
                                 "a name here has another id than before, and is read as the "
                                 "same player"});
            }
        }
    }
}

}  // namespace

ResultLayout find_layout(const Table& table, Notes& notes) {
    LayoutFinder finder(table);
    const ResultLayout layout = finder.find();
    if (const std::vector unread = finder.unread_that_matter(); !unread.empty()) {
        const bool one = unread.size() == 1;
        notes.push_back({Note::Topic::rows, table.source(), 0,
                         fmt::format("the column{} {} {} not read", one ? "" : "s",
                                     list_of(unread, "and"), one ? "is" : "are")});
    }
    if (layout.kind == Sides::winner_first && (layout.scores || layout.score)) {
        notes.push_back({Note::Topic::rows, table.source(), 0,
                         "beside a winner and a loser, a score only shows whether the match was "
                         "played, and counts in no tie-break"});
    }
    return layout;
}

void note_mixtures(const Table& table, const ResultLayout& layout, Notes& notes) {
    note_events(table, notes);
    const std::optional winners = table.find_sole(columns::winner_id);
    const std::optional losers = table.find_sole(columns::loser_id);
    if (layout.kind == Sides::winner_first && winners && losers) {
        note_namesakes(table, layout.sides, {*winners, *losers}, notes);
    }
}

}  // namespace tourney
