#include "tables/results/row_outcome.hpp"

#include "core/text.hpp"
#include "tables/layout/header.hpp"
#include "tables/read/cell_text.hpp"
#include "tables/results/cell_dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tourney {
namespace {

using Ending = CellScore::Kind;

/// Returns the score of a shoot-out with the winner's goals first, or 0-0 for one that is unknown
/// or impossible.
std::array<std::uint8_t, 2> shootout_score_of(const std::optional<ScorePair>& kicks) {
    const auto [fewer, more] = std::ranges::minmax(kicks.value_or(ScorePair{}));
    if (fewer < 0 || fewer == more || more > UINT8_MAX) {
        return {};
    }
    return {static_cast<std::uint8_t>(more), static_cast<std::uint8_t>(fewer)};
}

}  // namespace

OutcomeReader::OutcomeReader(const Table& table, const ResultLayout& layout)
    : table_(&table),
      layout_(&layout),
      scores_(table, layout),
      heeds_overtime_(layout.overtime || !table.is_renamed(columns::overtime)) {}

std::string_view OutcomeReader::cell(std::size_t row, ResultLayout::Column column) const {
    const std::string_view text = column ? table_->cell(row, *column) : "";
    return is_blank(text) ? "" : text;
}

std::string OutcomeReader::described(std::size_t row, std::size_t column) const {
    const std::string& header = table_->headers()[column];
    return quote(cell(row, column)) + (header.empty() ? "" : " under " + quote(header));
}

bool OutcomeReader::lacks_score(std::size_t row) const {
    if (const auto& columns = layout_->scores) {
        return cell(row, (*columns)[0]).empty() && cell(row, (*columns)[1]).empty();
    }
    const std::optional<CellScore>& both = scores_.in_one_cell(row);
    return both
               ? both->kind == Ending::open
               : mentions_open_match(cell(row, layout_->score)) && !side_named(row, layout_->score);
}

/// A comment is weaker than a status. "Postponed" is ignored, since the match may have been played
/// later. In chess, "abandoned" is a lost game, and "unplayed" is a forfeit.
MatchStatus OutcomeReader::status_in_comments(std::size_t row) const {
    for (const std::size_t column : layout_->comments) {
        const std::string_view text = cell(row, column);
        const MatchStatus said = read_cell_status(text).value_or(MatchStatus::none);
        const bool is_chess = layout_->kind == ResultLayout::Sides::white_first;
        if (said == MatchStatus::to_come && fold(text) == "unplayed") {
            return MatchStatus::walkover;
        }
        const bool is_won = layout_->kind == ResultLayout::Sides::winner_first || !lacks_score(row);
        if (said >= MatchStatus::unfinished && !is_chess && is_won) {
            table_->refuse(row, fmt::format("{} suggests that the match is not over; add {} if "
                                            "so, or ⟨column comment=⟩ if its result stands",
                                            described(row, column),
                                            renaming_hint("status", table_->headers()[column])));
        }
        if (said > MatchStatus::finished && said < MatchStatus::to_come) {
            return said;
        }
    }
    return MatchStatus::none;
}

MatchStatus OutcomeReader::status(std::size_t row) const {
    if (cell(row, layout_->export_notes) == "walkover" && lacks_score(row)) {
        return MatchStatus::walkover;
    }
    const std::optional said = read_cell_status(cell(row, layout_->status));
    if (!said) {
        table_->refuse(row, fmt::format("the status {} is not known; write Finished, Scheduled, "
                                        "Live, Abandoned or Walkover, or add ⟨column status=⟩ if "
                                        "every score is final",
                                        quote(cell(row, layout_->status))));
    }
    if (layout_->finished && read_truth(cell(row, layout_->finished)) == false) {
        return MatchStatus::unfinished;
    }
    if (*said >= MatchStatus::no_result) {
        return *said;
    }
    if (layout_->forfeit && !cell(row, layout_->forfeit).empty()) {
        const std::optional is_forfeit = read_truth(cell(row, layout_->forfeit));
        if (!is_forfeit) {
            table_->refuse(row, described(row, *layout_->forfeit) +
                                    " is neither true nor false; write yes or no");
        }
        if (*is_forfeit) {
            return MatchStatus::walkover;
        }
    }
    return *said > MatchStatus::finished ? *said : std::max(*said, status_in_comments(row));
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
    static const auto words = by_spelling<Winner>({{Winner::first, "home h white"},
                                                   {Winner::second, "away a black"},
                                                   {Winner::tie, "draw drawn d x tie tied none"}});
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
    const bool may_be_name = layout_->score && !scores_.in_one_cell(row);
    return named || !may_be_name ? named : side_named(row, layout_->score);
}

bool OutcomeReader::is_open(std::size_t row, MatchStatus status) const {
    if (status >= MatchStatus::no_result || layout_->export_notes || !lacks_score(row)) {
        return status > MatchStatus::no_result;
    }
    if (layout_->kind == ResultLayout::Sides::winner_first) {
        return layout_->scores ? status == MatchStatus::none : !cell(row, layout_->score).empty();
    }
    const std::string_view winner = cell(row, layout_->winner);
    if (!side_named(row, layout_->winner) && (winner.empty() || mentions_open_match(winner))) {
        // A row whose status says that it is over is not open. `read_match` will refuse it for
        // lacking a winner.
        return status == MatchStatus::none || cell(row, layout_->status).empty();
    }
    return false;
}

CellScore OutcomeReader::one_score(std::size_t row, std::size_t column, MatchStatus status) const {
    const std::optional<CellScore>& score = scores_.in_one_cell(row);
    if (!score && !side_named(row, column)) {
        const bool is_date = read_cell_date(cell(row, column)) != read_cell_date("");
        table_->refuse(row, described(row, column) + " is no score such as 2-1; " +
                                (is_date ? "a spreadsheet may have turned it into a date, so "
                                           "format the column as text and enter it again"
                                         : "correct it, or leave the cell of a fixture empty"));
    }
    if (status == MatchStatus::none) {
        scores_.refuse_kick_off(row);
    }
    if (!named_winner(row) && !layout_->shootout_winner && !layout_->penalties) {
        scores_.refuse_unclear_brackets(row);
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
    // A row that names a winner and has an empty score is a walkover.
    return score && score->kind == Ending::open ? CellScore{Ending::walkover}
                                                : score.value_or(CellScore{});
}

void OutcomeReader::read_shootout(std::size_t row, const CellScore& score, Result& result) const {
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
    result.shootout = winner != Winner::tie ? std::optional(winner) : std::nullopt;
    result.shootout_score = shootout_score_of(kicks);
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

/// The row names the winner, so the score is optional. A cell such as KO or W gives none.
CellScore OutcomeReader::score_of_winner(std::size_t row) const {
    if (const auto& columns = layout_->scores) {
        const std::string_view lost = cell(row, (*columns)[1]);
        if (marks_absence(lost)) {
            return {Ending::second_absent};
        }
        return read_side_score(cell(row, (*columns)[0])) && read_side_score(lost)
                   ? scores_.in_two_cells(row, *columns)
                   : CellScore{};
    }
    CellScore score = scores_.in_one_cell(row).value_or(CellScore{});
    if (score.score) {
        std::ranges::sort(*score.score, std::greater());
    }
    return score;
}

void OutcomeReader::read_won_match(std::size_t row, MatchStatus status, Result& result) const {
    const CellScore score = score_of_winner(row);
    if (score.kind >= Ending::walkover) {
        result.kind = Result::Kind::forfeit;
    }
    if (!score.score || score.kind == Ending::retired || status == MatchStatus::retired) {
        return;
    }
    const auto [won, lost] = *score.score;
    if (won <= lost && result.kind == Result::Kind::forfeit) {
        return;
    }
    if (won < lost) {
        table_->refuse(row, "the winner has the lower score; correct it, or add ⟨column "
                            "winner_score=⟩ to leave the scores out");
    }
    result.outcome = {Winner::first, true, won, lost};
    if (won > lost) {
        return;
    }
    if (score.penalties || decided(row, status) == Decided::shootout) {
        result.shootout = Winner::first;
        result.shootout_score = shootout_score_of(score.penalties);
    } else if (layout_->scores || score.drawn_games) {
        result.outcome.winner = Winner::tie;
    } else if (score.decided == Decided::regulation && !score.half_time) {
        table_->refuse(row, "the score is level; add the shoot-out, as in 1-1 (4-2 pens), or give "
                            "a tie in the columns winner_score and loser_score");
    }
}

void OutcomeReader::read_sided_match(std::size_t row, MatchStatus status, Result& result) const {
    CellScore score;
    if (layout_->scores) {
        score = scores_.in_two_cells(row, *layout_->scores);
    } else if (layout_->score) {
        score = one_score(row, *layout_->score, status);
    }
    if (status == MatchStatus::retired) {
        score.kind = Ending::retired;
    } else if (layout_->export_notes ||
               (lacks_score(row) && read_truth(cell(row, layout_->forfeit)) == false)) {
        score.kind = Ending::played;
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
    read_shootout(row, score, result);
    settle_winner(row, result);
    if (result.outcome.winner != Winner::tie) {
        return;
    }
    if (score.kind == Ending::retired || decided(row, status) == Decided::shootout ||
        (!result.outcome.scored && !named_winner(row) && !layout_->export_notes)) {
        table_->refuse(row, "the match is over, and nothing says who won; name the winner in a "
                            "column called winner");
    }
    // The match is a tie. If it was forfeited, both sides lost it. A row that says "draw" and has
    // no score was played.
    if (status == MatchStatus::walkover ||
        (result.kind == Result::Kind::forfeit && result.outcome.scored)) {
        result.kind = Result::Kind::both_absent;
        result.outcome = {Winner::tie};
    } else {
        result.kind = Result::Kind::played;
    }
}

void OutcomeReader::read_match(std::size_t row, MatchStatus status, Result& result) const {
    if (status == MatchStatus::no_result || status == MatchStatus::never) {
        result.outcome = {Winner::tie};
        result.no_result = true;
        result.is_void = status == MatchStatus::never;
        return;
    }
    if (status == MatchStatus::walkover) {
        result.kind = Result::Kind::forfeit;
    }
    if (layout_->kind == ResultLayout::Sides::winner_first) {
        read_won_match(row, status, result);
    } else {
        read_sided_match(row, status, result);
    }
    if (result.kind == Result::Kind::played) {
        read_ending(row, status, result);
    }
}

/// The status, the score and the columns for it may each say so. The latest ending counts.
Decided OutcomeReader::decided(std::size_t row, MatchStatus status) const {
    const std::optional<CellScore>& score = scores_.in_one_cell(row);
    const bool had_shootout = layout_->shootout && read_truth(cell(row, layout_->shootout)) == true;
    const Decided in_column =
        layout_->overtime
            ? read_cell_decided(cell(row, layout_->overtime)).value_or(Decided::regulation)
            : Decided::regulation;
    return std::max({decided_by(status), score ? score->decided : Decided::regulation, in_column,
                     had_shootout ? Decided::shootout : Decided::regulation});
}

/// A score such as 3-2 SO includes the shoot-out's goal, so only a level one gets a `shootout`.
void OutcomeReader::read_ending(std::size_t row, MatchStatus status, Result& result) const {
    const std::optional<CellScore>& score = scores_.in_one_cell(row);
    result.drawn_games = score ? score->drawn_games.value_or(0) : 0;
    if (layout_->drawn_games && !cell(row, layout_->drawn_games).empty()) {
        result.drawn_games =
            static_cast<std::uint8_t>(table_->integer(row, *layout_->drawn_games, 0, 99));
    }
    const Decided said = heeds_overtime_ ? decided(row, status) : Decided::regulation;
    if (said == Decided::shootout && result.how_decided() == Decided::shootout) {
        result.shootout = result.shootout.value_or(result.outcome.winner);
    } else {
        result.decided = said;
    }
}

std::optional<double> OutcomeReader::bye_score(std::size_t row, std::size_t side) const {
    const std::string_view text =
        cell(row, layout_->scores ? (*layout_->scores)[side] : layout_->score);
    const std::optional<CellScore>& both = scores_.in_one_cell(row);
    if (both && both->score) {
        return (*both->score)[side];
    }
    const Ending absent = side == 0 ? Ending::first_absent : Ending::second_absent;
    if (both && (both->kind == absent || both->kind == Ending::both_absent)) {
        return 0;
    }
    if (const std::optional points = read_side_score(text)) {
        return points;
    }
    const std::optional named = named_winner(row);
    if (!named && !read_cell_score(text) && text != "+" && fold(text) != "bye") {
        table_->refuse(row, quote(text) + " is no score for a bye; write 1, 0.5 or 0");
    }
    return named == Winner::tie ? std::optional(0.5) : std::nullopt;
}

void OutcomeReader::read_bye(std::size_t row, std::size_t side, Result& result) const {
    constexpr double most_points = 100;
    const double points =
        layout_->kind == ResultLayout::Sides::winner_first ? 1 : bye_score(row, side).value_or(1);
    if (points < 0 || points > most_points) {
        table_->refuse(row, "the score of a bye must be from 0 to 100; write 1 for a win");
    }
    result.kind = points != 1 ? Result::Kind::requested_bye : Result::Kind::pairing_bye;
    result.points = points != 1 ? static_cast<std::int32_t>(std::lround(points * 100)) : 0;
}

}  // namespace tourney
