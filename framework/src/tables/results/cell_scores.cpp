#include "tables/results/cell_scores.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "tables/read/cell_text.hpp"
#include "tables/results/cell_status.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace tourney {
namespace {

using ScoreKind = CellScore::Kind;

/// Returns the cell in lower case, with one kind of dash and with each half as .5.
std::string plain_score(std::string_view cell) {
    std::string text = without_text_marks(fold(cell));
    for (const char* dash : {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"}) {
        replace_all(text, dash, "-");
    }
    for (std::size_t at = text.find("1/2"); at != std::string::npos;
         at = text.find("1/2", at + 1)) {
        if (!is_digits(text.substr(at + 3, 1)) && (at == 0 || !is_digits(text.substr(at - 1, 1)))) {
            text.replace(at, 3, ".5");
        }
    }
    replace_all(text, "½", ".5");
    return text;
}

/// Looks up a cell that has no ordinary score, such as "+/-" or "tbd". Spaces and points are
/// ignored.
std::optional<CellScore> score_by_signs(std::string text) {
    static const auto meanings = by_spelling<CellScore>(
        {{{ScoreKind::open},
          " - -- -:- * ? ?-? na n/a v vs tbd tba tbc p-p pp ppd postponed cancelled "
          "canceled abandoned scheduled"},
         {{ScoreKind::played, ScorePair{0.5, 0.5}}, "= =-= =:= =/="},
         {{ScoreKind::second_absent}, "+/- +:- +-- +- 1f-0f 1-0f 1-0ff"},
         {{ScoreKind::first_absent}, "-/+ -:+ --+ -+ 0f-1f 0-1f 0f-1 0-1ff"},
         {{ScoreKind::both_absent}, "-/- --- 0f-0f 0-0f 0-0ff"}});
    std::erase_if(text, [](char c) { return c == ' ' || c == '.'; });
    const auto found = meanings.find(text);
    return found != meanings.end() ? std::optional(found->second) : std::nullopt;
}

/// Reads the games won, lost and drawn in a series, as in 1-1-1. Longer numbers would be a date.
std::optional<CellScore> score_in_games(std::string text) {
    std::erase(text, ' ');
    if (text.size() != 5 || text[1] != '-' || text[3] != '-' ||
        !is_digits(std::string{text[0], text[2], text[4]})) {
        return std::nullopt;
    }
    return CellScore{.score = ScorePair{1.0 * (text[0] - '0'), 1.0 * (text[2] - '0')},
                     .drawn_games = static_cast<std::uint8_t>(text[4] - '0')};
}

/// A cell cut into its pairs of numbers, its lone numbers in brackets and its words.
class ScoreParts {
public:
    explicit ScoreParts(std::string_view text) : rest_(text) {
        // A comma is a decimal mark in 0,5-0,5, but separates sets in 6-4,5-7.
        decimal_comma_ =
            std::ranges::count_if(text, [](char c) { return c == '-' || c == ':'; }) < 2;
        while (understood && !rest_.empty()) {
            take_part();
        }
    }

    std::vector<ScorePair> pairs;
    std::vector<ScorePair> bracketed;
    std::vector<double> lone;
    std::vector<std::string> words;
    std::size_t pairs_before_penalties = 0;
    bool says_penalties = false;
    bool understood = true;

private:
    void take_part() {
        const char next = rest_[0];
        if (next >= '2' && next <= '9' && rest_.substr(1, 2) == "ot") {
            rest_.remove_prefix(1);  // 2OT is a second overtime
        } else if (is_digits(rest_.substr(0, 1)) || rest_.starts_with(".5")) {
            take_numbers();
        } else if (next >= 'a' && next <= 'z') {
            take_word();
        } else {
            in_brackets_ = next == '(' || (in_brackets_ && next != ')');
            understood = std::string_view(" ,;()[]").find(next) != std::string_view::npos;
            rest_.remove_prefix(1);
        }
    }

    double take_number() {
        std::size_t end = std::min(rest_.size(), rest_.find_first_not_of("0123456789"));
        const std::string_view mark = rest_.substr(end, 1);
        if ((mark == "." || (mark == "," && decimal_comma_)) &&
            is_digits(rest_.substr(end + 1, 1))) {
            end = std::min(rest_.size(), rest_.find_first_not_of("0123456789", end + 1));
        }
        const std::optional number = read_side_score(rest_.substr(0, end));
        understood = understood && number;
        rest_.remove_prefix(end);
        return number.value_or(0);
    }

    void take_numbers() {
        const double first = take_number();
        const std::size_t sign = rest_.find_first_not_of(' ');
        if (sign == std::string_view::npos ||
            std::string_view("-:x").find(rest_[sign]) == std::string_view::npos) {
            understood = understood && in_brackets_;
            lone.push_back(first);
            return;
        }
        // 15:00 is a kick-off.
        understood = understood && !(rest_.starts_with(":0") && is_digits(rest_.substr(2, 1)));
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(' ', sign + 1)));
        (in_brackets_ ? bracketed : pairs).push_back({first, take_number()});
    }

    void take_word() {
        std::string word(rest_.substr(0, rest_.find_first_not_of("abcdefghijklmnopqrstuvwxyz./")));
        rest_.remove_prefix(word.size());
        std::erase_if(word, [](char c) { return c == '.' || c == '/'; });
        if (word == "p" || word == "pen" || word == "pens" || word == "penalties" ||
            word == "pso") {
            says_penalties = true;
            pairs_before_penalties = pairs.size();
        } else {
            words.push_back(std::move(word));
        }
    }

    std::string_view rest_;
    bool in_brackets_ = false;
    bool decimal_comma_ = false;
};

std::optional<ScoreKind> kind_by_words(const std::vector<std::string>& words) {
    static const auto kinds = by_spelling<ScoreKind>(
        {{ScoreKind::played, "aet et ot so ft ht on"},
         {ScoreKind::retired, "ret retired rtd"},
         {ScoreKind::walkover, "wo walkover def default ff forfeit awarded awd dq"}});
    ScoreKind kind = ScoreKind::played;
    for (const std::string& word : words) {
        if (!kinds.contains(word)) {
            return std::nullopt;
        }
        kind = std::max(kind, kinds.at(word));
    }
    return kind;
}

ScorePair sets_won(const std::vector<ScorePair>& sets) {
    ScorePair won{};
    for (const auto& [first, second] : sets) {
        won[0] += first > second ? 1 : 0;
        won[1] += second > first ? 1 : 0;
    }
    return won;
}

/// Reads a cell that mentions penalties: "1-1 (4-2 pens)", "1-1 aet 4-2 pens" or "4-2 pen. 1-1
/// a.e.t. (1-1, 0-1)".
bool take_named_penalties(const ScoreParts& parts, CellScore& score) {
    if (parts.pairs.size() == 2) {
        const bool come_first = parts.pairs_before_penalties == 1 &&
                                parts.pairs[0][0] != parts.pairs[0][1] &&
                                parts.pairs[1][0] == parts.pairs[1][1];
        score.score = parts.pairs[come_first ? 1 : 0];
        score.penalties = parts.pairs[come_first ? 0 : 1];
        // If neither pair is level, nothing says which of them is the score of the match.
        return come_first || parts.pairs_before_penalties == 2 ||
               parts.pairs[0][0] == parts.pairs[0][1];
    }
    if (parts.pairs.size() == 1 && parts.bracketed.size() == 1) {
        score.score = parts.pairs[0];
        score.penalties = parts.bracketed[0];
    }
    return score.score.has_value();
}

/// Reads what stands in brackets beside one score: (4) 1-1 (2), 2-1 (1-0) or 2-0 (6-4, 6-3).
bool take_brackets(const ScoreParts& parts, CellScore& score) {
    const ScorePair full = parts.pairs[0];
    score.score = full;
    if (parts.lone.size() == 2) {
        score.penalties = {parts.lone[0], parts.lone[1]};
    } else if (parts.bracketed.size() == 1) {
        const ScorePair other = parts.bracketed[0];
        if (other[0] <= full[0] && other[1] <= full[1]) {
            score.half_time = other;
        } else if (full[0] == full[1]) {
            score.penalties = other;
        }
        return score.half_time || score.penalties;
    }
    return true;
}

}  // namespace

std::optional<double> read_side_score(std::string_view cell) {
    std::string text = is_digits(cell) ? std::string(cell) : plain_score(cell);
    replace_all(text, ",", ".");
    return parse_number(text);
}

bool may_be_time(std::string_view cell) {
    const std::size_t colon = cell.find(':');
    if ((colon != 1 && colon != 2) || cell.size() != colon + 3) {
        return false;
    }
    const std::string_view hour = cell.substr(0, colon);
    const std::string_view minute = cell.substr(colon + 1);
    return is_digits(hour) && is_digits(minute) && (colon == 1 || hour < "24") && minute < "60" &&
           (minute[1] == '0' || minute[1] == '5');
}

bool marks_absence(std::string_view cell) {
    const std::string word = fold(cell);
    return word == "ff" || word == "dq" || word == "dsq" || word == "dns" || word == "forfeit";
}

std::optional<CellScore> read_cell_score(std::string_view cell) {
    constexpr std::size_t longest = 200;
    if (cell.size() > longest) {
        return std::nullopt;
    }
    const std::string text = plain_score(cell);
    if (const std::optional meaning = score_by_signs(text)) {
        return meaning;
    }
    if (const std::optional games = score_in_games(text)) {
        return games;
    }
    const ScoreParts parts(text);
    const std::optional kind = kind_by_words(parts.words);
    if (!parts.understood || !kind) {
        return std::nullopt;
    }
    // "1-0 HT" is a match at half-time, whereas "2-1 (1-0 HT)" is a finished one.
    if (std::ranges::count(parts.words, "ht") > 0 && parts.bracketed.empty()) {
        return parts.pairs.size() < 2 ? std::optional(CellScore{ScoreKind::open}) : std::nullopt;
    }
    CellScore score{*kind};
    for (const std::string& word : parts.words) {
        score.decided = std::max(score.decided, read_cell_decided(word).value_or(score.decided));
    }
    bool fits = true;
    if (parts.says_penalties) {
        fits = take_named_penalties(parts, score);
    } else if (parts.pairs.size() == 1) {
        fits = take_brackets(parts, score);
    } else if (parts.pairs.size() > 1) {
        // The sets of a match that was cut short do not tell who won.
        score.score =
            *kind == ScoreKind::played ? std::optional(sets_won(parts.pairs)) : std::nullopt;
        fits = !score.score || (*score.score)[0] != (*score.score)[1];
    } else {
        fits = *kind != ScoreKind::played;
    }
    fits = fits && (!score.penalties || (*score.penalties)[0] != (*score.penalties)[1]);
    return fits ? std::optional(score) : std::nullopt;
}

}  // namespace tourney
