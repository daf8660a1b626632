#include "tables/row_outcome.hpp"

#include "core/text.hpp"
#include "tables/cell_dates.hpp"
#include "tables/cell_numbers.hpp"
#include "tables/header.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace tourney {
namespace {

using Ending = CellScore::Kind;

constexpr auto level_beside_winner =
    "the score is level, but winner,loser holds no tie; use the columns "
    "home,away,home_score,away_score, with winner for a shoot-out";

CellScore absence_of(bool first, bool second) {
    if (first && second) {
        return {Ending::both_absent};
    }
    return {first ? Ending::first_absent : Ending::second_absent};
}

}  // namespace

bool is_blank(std::string_view cell) {
    return cell.empty() || cell == "-" || cell == "NA" || cell == "N/A" || cell == "#N/A" ||
           cell == "NULL" || cell == "null" || cell == "\u2013" || cell == "\u2014";
}

OutcomeReader::OutcomeReader(const Table& table, const ResultLayout& layout, Notes& notes)
    : table_(&table), layout_(&layout), notes_(&notes) {}

std::string_view OutcomeReader::cell(std::size_t row, ResultLayout::Column column) const {
    return column ? table_->cell(row, *column) : std::string_view();
}

void OutcomeReader::note(std::size_t row, std::string text) {
    add_note(*notes_, {Note::Topic::rows, table_->source(), table_->line(row), std::move(text)});
}

bool OutcomeReader::read_truth(std::size_t row, ResultLayout::Column column) {
    static const std::map<std::string, bool> words{
        {"true", true}, {"t", true},  {"yes", true},    {"y", true},  {"1", true},
        {"1.0", true},  {"x", true},  {"false", false}, {"f", false}, {"no", false},
        {"n", false},   {"0", false}, {"0.0", false}};
    if (!column || is_blank(cell(row, column))) {
        return false;
    }
    const auto found = words.find(fold(cell(row, column)));
    if (found == words.end()) {
        note(row, fmt::format("the cell under {} is neither true nor false, and is read as false",
                              quote(table_->headers()[*column])));
    }
    return found != words.end() && found->second;
}

OutcomeReader::Status OutcomeReader::status(std::size_t row) const {
    static const std::set<std::string> unplayed{"postponed", "scheduled", "notstarted",
                                                "notplayed", "upcoming",  "cancelled",
                                                "canceled",  "abandoned"};
    static const std::set<std::string> walkovers{"walkover", "w/o",     "wo",       "w.o.",
                                                 "forfeit",  "awarded", "unplayed", "disqualified"};
    if (cell(row, layout_->status).empty()) {
        return Status::none;
    }
    const std::string word = header_key(cell(row, layout_->status));
    // A comment may tell of a match that was played later, and an abandoned chess game is lost.
    if (unplayed.contains(word) && layout_->status == table_->find_sole("status")) {
        return Status::unplayed;
    }
    return walkovers.contains(word) ? Status::walkover : Status::none;
}

/// The cell may give a name, or say which side it was.
std::optional<Winner> OutcomeReader::side_named(std::size_t row,
                                                ResultLayout::Column column) const {
    if (is_blank(cell(row, column))) {
        return std::nullopt;
    }
    const std::string key = fold(cell(row, column));
    for (const auto& [side, winner] :
         {std::pair(layout_->sides[0], Winner::first), {layout_->sides[1], Winner::second}}) {
        if (key == fold(table_->cell(row, side))) {
            return winner;
        }
    }
    static const std::map<std::string, Winner> words{
        {"home", Winner::first},  {"h", Winner::first},   {"white", Winner::first},
        {"away", Winner::second}, {"a", Winner::second},  {"black", Winner::second},
        {"draw", Winner::tie},    {"drawn", Winner::tie}, {"d", Winner::tie},
        {"x", Winner::tie},       {"tie", Winner::tie},   {"tied", Winner::tie},
        {"none", Winner::tie}};
    // Under the headers Team A and Team B, an A is not the away side.
    if ((key == "a" || key == "b") &&
        header_key(table_->headers()[layout_->sides[1]]).ends_with('b')) {
        return key == "a" ? Winner::first : Winner::second;
    }
    return words.contains(key) ? std::optional(words.at(key)) : std::nullopt;
}

/// A column called result may name the winner, in place of a score.
std::optional<Winner> OutcomeReader::named_winner(std::size_t row) const {
    const std::optional named = side_named(row, layout_->winner);
    const bool may_be_name = layout_->score && !cells_read_.at(cell(row, layout_->score));
    return named || !may_be_name ? named : side_named(row, layout_->score);
}

const std::optional<CellScore>& OutcomeReader::score_cell(std::size_t row) {
    const auto [known, is_new] = cells_read_.try_emplace(cell(row, layout_->score));
    if (is_new) {
        known->second = read_cell_score(is_blank(known->first) ? "" : known->first);
    }
    return known->second;
}

bool OutcomeReader::is_open(std::size_t row) {
    if (layout_->kind == ResultLayout::Sides::winner_first) {
        return false;
    }
    const std::optional<CellScore>& both = score_cell(row);
    const auto& scores = layout_->scores;
    const bool unscored =
        scores ? is_blank(cell(row, (*scores)[0])) && is_blank(cell(row, (*scores)[1]))
               : both && both->kind == Ending::open;
    if (status(row) == Status::unplayed) {
        if (!unscored) {
            note(row, "the status says that the match was not played, so its score is left out");
        }
        return true;
    }
    return unscored && (is_blank(cell(row, layout_->winner)) ||
                        (!named_winner(row) && (scores || layout_->score)));
}

double OutcomeReader::side_score(std::size_t row, std::size_t column) const {
    const std::string_view text = table_->cell(row, column);
    const bool has_half = text.ends_with("½") || text == "1/2";
    const std::optional half = has_half ? read_side_score(text) : std::nullopt;
    return half ? *half : table_->number(row, column);
}

/// Bracket sites give -1 to a side that was disqualified. Other scores below 0 show a game in which
/// -1 is a score like any other.
bool OutcomeReader::has_only_minus_one() {
    if (!only_minus_one_) {
        bool only = true;
        for (std::size_t row = 0; row < table_->size() && only; ++row) {
            for (const std::size_t column : layout_->scores.value_or(ColumnPair{})) {
                const auto [with_point, with_comma] = read_cell_number(table_->cell(row, column));
                const double score = with_point.value_or(with_comma.value_or(0));
                only = only && (score >= 0 || score == -1);
            }
        }
        only_minus_one_ = only;
    }
    return *only_minus_one_;
}

CellScore OutcomeReader::two_scores(std::size_t row, const ColumnPair& columns) {
    const std::string_view first = table_->cell(row, columns[0]);
    const std::string_view second = table_->cell(row, columns[1]);
    if (!is_digits(first) || !is_digits(second)) {
        if (is_blank(first) && is_blank(second)) {
            return {Ending::walkover};
        }
        const bool first_out = marks_absence(first) || (second == "+" && is_blank(first));
        const bool second_out = marks_absence(second) || (first == "+" && is_blank(second));
        if (first_out || second_out) {
            return absence_of(first_out, second_out);
        }
    }
    const ScorePair score{side_score(row, columns[0]), side_score(row, columns[1])};
    if ((score[0] == -1 || score[1] == -1) && has_only_minus_one()) {
        note(row, "a score of -1 is read as a disqualification, so the match is a forfeit");
        return absence_of(score[0] == -1, score[1] == -1);
    }
    return {Ending::played, score};
}

CellScore OutcomeReader::one_score(std::size_t row, std::size_t column) {
    const std::optional<CellScore>& score = score_cell(row);
    if (!score && !side_named(row, column)) {
        const std::string_view text = table_->cell(row, column);
        table_->refuse(
            row, fmt::format("{} under {} is no score such as 2-1{}", quote(text),
                             quote(table_->headers()[column]),
                             read_cell_date(text) == read_cell_date("")
                                 ? ""
                                 : "; a spreadsheet may have turned it into a date, so format "
                                   "the column as text and enter it again"));
    }
    if (score && score->has_half_time && score->score && (*score->score)[0] == (*score->score)[1]) {
        note(row, "the score in brackets is read as that at half-time, so the match is a tie");
    }
    if (score && score->kind == Ending::played &&
        layout_->kind == ResultLayout::Sides::white_first) {
        if (score->score == ScorePair{0, 0}) {
            return {Ending::both_absent};
        }
        if (score->score == ScorePair{0.5, 0} || score->score == ScorePair{0, 0.5}) {
            table_->refuse(row, "half a point against none is neither a win nor a tie; only a TRF "
                                "file can hold it");
        }
    }
    // With only a winner beside it, an empty score is a walkover.
    return score && score->kind == Ending::open ? CellScore{Ending::walkover}
                                                : score.value_or(CellScore{});
}

std::optional<Winner> OutcomeReader::shootout_winner(std::size_t row,
                                                     const CellScore& score) const {
    std::optional<ScorePair> kicks = score.penalties;
    if (const auto& columns = layout_->penalties; columns && !is_blank(cell(row, (*columns)[0]))) {
        kicks = {table_->number(row, (*columns)[0]), table_->number(row, (*columns)[1])};
    }
    const Winner by_kicks = kicks ? higher_wins((*kicks)[0], (*kicks)[1]).winner : Winner::tie;
    const std::string_view text = cell(row, layout_->shootout_winner);
    const std::optional named = side_named(row, layout_->shootout_winner);
    if (!is_blank(text) && !named) {
        table_->refuse(row, "the shoot-out's winner " + quote(text) +
                                " is neither side; name one, or leave it empty");
    }
    if (named && by_kicks != Winner::tie && named != by_kicks) {
        table_->refuse(row, "the penalties do not go with the shoot-out's winner " + quote(text) +
                                "; correct one of them");
    }
    const Winner winner = named.value_or(by_kicks);
    return winner != Winner::tie ? std::optional(winner) : std::nullopt;
}

/// A `winner` beside the scores settles a level one, as a shoot-out does.
void OutcomeReader::settle_winner(std::size_t row, Result& result) const {
    Outcome& outcome = result.outcome;
    const std::string_view text = cell(row, layout_->winner);
    const std::optional named = named_winner(row);
    if (outcome.winner == Winner::tie && !named && !is_blank(text) && !result.shootout) {
        table_->refuse(row, fmt::format("{}the winner {} is neither side; name one, or leave it "
                                        "empty{}",
                                        outcome.scored ? "the score is level, and " : "",
                                        quote(text), outcome.scored ? " for a tie" : ""));
    }
    if (outcome.winner == Winner::tie && result.shootout) {
        outcome.winner = *result.shootout;
        if (named == Winner::tie) {
            return;
        }
    }
    if (outcome.winner == Winner::tie) {
        outcome.winner = named.value_or(Winner::tie);
    } else if (named && named != outcome.winner && named != result.shootout) {
        table_->refuse(
            row, "the score does not go with the winner " + quote(text) + "; correct one of them");
    }
}

/// Beside winner,loser no score is counted, so a tie would pass for a win.
void OutcomeReader::read_won_match(std::size_t row, Result& result) {
    CellScore score = score_cell(row).value_or(CellScore{});
    if (const auto& columns = layout_->scores) {
        const std::optional own = read_side_score(cell(row, (*columns)[0]));
        const std::optional other = read_side_score(cell(row, (*columns)[1]));
        score = own && other ? CellScore{Ending::played, ScorePair{*own, *other}} : CellScore{};
        if (marks_absence(cell(row, (*columns)[1])) || (other == -1 && has_only_minus_one())) {
            score = {Ending::second_absent};
        }
    }
    if (score.kind >= Ending::walkover) {
        result.kind = Result::Kind::forfeit;
    }
    // A remark such as (aet) beside a level score tells of something that settled it.
    const bool is_bare = cell(row, layout_->score).find_first_of("(abcdefghijklmnopqrstuvwxyzOP") ==
                         std::string_view::npos;
    if (result.kind == Result::Kind::played && score.kind == Ending::played && is_bare &&
        score.score && (*score.score)[0] == (*score.score)[1]) {
        table_->refuse(row, level_beside_winner);
    }
}

void OutcomeReader::read_match(std::size_t row, Result& result) {
    if (read_truth(row, layout_->forfeit) || status(row) == Status::walkover) {
        result.kind = Result::Kind::forfeit;
    }
    if (layout_->kind == ResultLayout::Sides::winner_first) {
        read_won_match(row, result);
        return;
    }
    CellScore score;
    if (layout_->scores) {
        score = two_scores(row, *layout_->scores);
    } else if (layout_->score) {
        score = one_score(row, *layout_->score);
    }
    result.outcome = {Winner::tie};
    if (score.kind == Ending::both_absent) {
        result.kind = Result::Kind::both_absent;
        return;
    }
    if (score.kind == Ending::first_absent || score.kind == Ending::second_absent) {
        result.outcome.winner = score.kind == Ending::first_absent ? Winner::second : Winner::first;
    } else if (score.score && score.kind != Ending::retired) {
        result.outcome = higher_wins((*score.score)[0], (*score.score)[1]);
    }
    result.kind = score.kind >= Ending::walkover ? Result::Kind::forfeit : result.kind;
    result.shootout = shootout_winner(row, score);
    settle_winner(row, result);
    if (result.outcome.winner != Winner::tie ||
        (result.kind == Result::Kind::played && score.kind == Ending::played)) {
        return;
    }
    if (score.kind == Ending::retired || (!result.outcome.scored && !named_winner(row))) {
        table_->refuse(row, "the match was not played out, and nothing says who won; name the "
                            "winner in a column called winner");
    }
    // A tie that is named without a score was played. One with a forfeit was lost by both.
    const bool is_named_tie = !result.outcome.scored && status(row) != Status::walkover &&
                              !read_truth(row, layout_->forfeit);
    result.kind = is_named_tie ? Result::Kind::played : Result::Kind::both_absent;
    result.outcome = {Winner::tie};
}

std::optional<double> OutcomeReader::bye_score(std::size_t row, std::size_t side) {
    const std::string_view text =
        cell(row, layout_->scores ? (*layout_->scores)[side] : layout_->score);
    const std::optional<CellScore>& both = score_cell(row);
    if (both && both->score) {
        return (*both->score)[side];
    }
    const Ending absent = side == 0 ? Ending::first_absent : Ending::second_absent;
    if (both && (both->kind == absent || both->kind == Ending::both_absent)) {
        return 0;
    }
    if (const std::optional own = read_side_score(text)) {
        return own;
    }
    const std::optional named = named_winner(row);
    if (!named && !read_cell_score(text) && !is_blank(text) && text != "+") {
        note(row, "the score of a bye is no number, so the bye counts as a win");
    }
    return named == Winner::tie ? std::optional(0.5) : std::nullopt;
}

void OutcomeReader::read_bye(std::size_t row, std::size_t side, Result& result) {
    std::optional<double> own;
    if (layout_->kind != ResultLayout::Sides::winner_first) {
        own = bye_score(row, side);
    }
    constexpr double most_points = 100;
    if (own && (*own < 0 || *own > most_points)) {
        note(row, "the score of a bye is not from 0 to 100, so the bye counts as a win");
        own.reset();
    }
    result.kind = own && *own != 1 ? Result::Kind::requested_bye : Result::Kind::pairing_bye;
    result.points = own && *own != 1 ? static_cast<std::int32_t>(std::lround(*own * 100)) : 0;
}

}  // namespace tourney
