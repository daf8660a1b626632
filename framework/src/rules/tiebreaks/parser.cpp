/// Reading a tie-break from its words, or from its short form.
#include "core/text.hpp"
#include "rules/machine/stage_kind.hpp"
#include "rules/tiebreaks/tiebreak.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

struct ShortForm {
    const char* name;
    const char* heading;
    const char* meaning = name;
};

constexpr auto short_forms = std::to_array<ShortForm>({
    {"buchholz", "Buchholz", "opponents' adjusted points"},
    {"buchholz-cut1", "Cut-1", "opponents' adjusted points cut 1"},
    {"buchholz-cut2", "Cut-2", "opponents' adjusted points cut 2"},
    {"buchholz-median", "Median", "opponents' adjusted points median 1"},
    {"buchholz-median2", "Median-2", "opponents' adjusted points median 2"},
    {"average-buchholz", "AOB", "mean opponents' opponents' adjusted points played"},
    {"sonneborn-berger", "S-B", "weighted opponents' adjusted points"},
    {"sonneborn-berger-cut1", "S-B cut-1", "weighted opponents' adjusted points cut 1"},
    {"sonneborn-berger-cut2", "S-B cut-2", "weighted opponents' adjusted points cut 2"},
    {"koya", "Koya", "points against the top half"},
    {"average-rating", "Opp. rating", "mean opponents' rating played"},
    {"average-rating-cut1", "Rating cut-1", "mean opponents' rating played cut 1"},
    {"average-rating-cut2", "Rating cut-2", "mean opponents' rating played cut 2"},
    {"average-rating-median", "Rating median", "mean opponents' rating played median 1"},
    {"average-rating-median2", "Rating median-2", "mean opponents' rating played median 2"},
    {"games-won", "Won played", "wins played"},
    {"games-with-black", "With Black", "matches played away"},
    {"head-to-head", "Head-to-head", "points among the level"},
    {"head-to-head-goal-difference", "H2H diff.", "goal difference in the mini-table"},
    {"head-to-head-goals", "H2H goals", "goals in the mini-table"},
    {"head-to-head-away-goals", "H2H away", "goals away in the mini-table"},
    {"away-goals", "Away goals", "goals away"},
    {"away-wins", "Away wins", "wins away"},
    {"opponents-win-rate", "Opp. win rate", "opponents' win rate at least a third"},
    {"opponents-game-win-rate", "Opp. game rate", "opponents' game win rate at least a third"},
    // These are no shorter than their words, but have a heading of their own.
    {"wins", ""},
    {"losses", ""},
    {"goal-difference", "Goal diff."},
    {"goals", "Goals"},
    {"opponents-points", "Opp. points"},
    {"opponents-goal-difference", "Opp. diff."},
    {"opponents-goals", "Opp. goals"},
    {"game-win-rate", "Game win rate"},
    {"cumulative", "Cumulative"},
    {"direct-encounter", "Direct"},
    {"performance", "Perf."},
    {"seed", "Seed"},
    {"lot", ""},
});

constexpr std::string_view column_prefix = "column:";

class TieBreakParser {
public:
    TieBreakParser(std::string_view text, std::span<const std::string> counts, TieBreak& tiebreak)
        : phrase_("the tie-break", text), counts_(counts), tiebreak_(&tiebreak) {}

    void parse() {
        Measure& measure = tiebreak_->measure;
        if (take_whole_step(measure)) {
            if (!phrase_.is_done()) {
                phrase_.refuse("has words after a step that takes none");
            }
            return;
        }
        const bool says_less = phrase_.take("fewest") || phrase_.take("lowest");
        const bool says_more = !says_less && (phrase_.take("most") || phrase_.take("highest"));
        measure = read_measure(0);
        const Quantity& part = measure.figure.part;
        const bool is_bad = measure.kind == Measure::Kind::figure &&
                            (part.is_conceded || part.kind == Quantity::Kind::losses);
        measure.less_is_better = says_less || (is_bad && !says_more);
        while (!phrase_.is_done()) {
            if (!take_scope(measure.scope) && !take_limit(measure)) {
                phrase_.refuse_word();
            }
        }
        check(measure);
    }

private:
    /// Reads a step that is not made of parts.
    bool take_whole_step(Measure& measure) {
        using enum Measure::Kind;
        for (const auto& [words, kind] : {std::pair("performance", performance),
                                          {"cumulative", cumulative},
                                          {"direct encounter", direct_encounter},
                                          {"sweep", sweep},
                                          {"seed", seed},
                                          {"lot", lot},
                                          {"best of each group", best_of_group}}) {
            if (phrase_.take(words)) {
                measure.kind = kind;
                measure.less_is_better = kind == seed || kind == direct_encounter;
                break;
            }
        }
        if (measure.kind == performance) {
            measure.of_each = {{rating}};
            measure.opponents.as = OverOpponents::As::mean;
            measure.scope.only_played = true;
        } else if (measure.kind == sweep) {
            measure.figure = win_rate;
            measure.scope.against = Scope::Against::the_level;
        }
        return measure.kind != figure;
    }

    Measure read_measure(int depth) {
        using enum OverOpponents::As;
        Measure measure;
        OverOpponents& over = measure.opponents;
        over.as = phrase_.take("mean") ? mean : total;
        over.is_weighted = over.as == total && phrase_.take("weighted");
        over.only_beaten = phrase_.take("beaten");
        if (depth < 2 && phrase_.take("opponents'")) {
            measure.kind = Measure::Kind::opponents;
            const bool is_joint = over.as == total && phrase_.take("joint");
            const Measure& inner = measure.of_each.emplace_back(read_measure(depth + 1));
            const bool is_rate = inner.kind == Measure::Kind::figure && inner.figure.whole;
            if (is_joint && (!is_rate || inner.figure.is_net || over.is_weighted)) {
                phrase_.refuse("can take only a rate jointly, as in \"opponents' joint win rate\"");
            }
            over.as = is_rate && !over.is_weighted ? mean : over.as;
            over.as = is_joint ? joint : over.as;
        } else if (over != OverOpponents()) {
            phrase_.refuse_word();
        } else if (depth > 0 && phrase_.take("adjusted points")) {
            measure.kind = Measure::Kind::adjusted_points;
        } else if (depth > 0 && phrase_.take("rating")) {
            measure.kind = Measure::Kind::rating;
        } else {
            measure.figure = read_figure();
        }
        return measure;
    }

    Quantity read_quantity() {
        const std::optional quantity = take_quantity(phrase_, counts_);
        if (!quantity) {
            phrase_.refuse_word();
        }
        return *quantity;
    }

    Figure read_figure() {
        using enum Quantity::Kind;
        for (const auto& [words, rate] :
             {std::pair("win rate", win_rate),
              {"point rate", Figure{{points}, Quantity{most_points}}},
              {"game win rate", Figure{{game_points}, Quantity{most_game_points}}}}) {
            if (phrase_.take(words)) {
                return rate;
            }
        }
        Figure figure;
        figure.is_net = phrase_.take("net");
        figure.part = read_quantity();
        if (phrase_.take("per")) {
            figure.times = phrase_.take_number().value_or(1);
            figure.whole = read_quantity();
        } else if (!figure.is_net && phrase_.take("ratio")) {
            figure.whole = figure.part.of_opponent();
        } else {
            figure.is_net = figure.is_net || phrase_.take("difference");
        }
        if (figure.times <= 0 || figure.times > 1000) {
            phrase_.refuse("needs a number above 0 and up to 1,000 after 'per'");
        }
        return figure;
    }

    bool take_scope(Scope& scope) {
        using enum Scope::Against;
        for (const auto& [words, against] : {std::pair("among the level", the_level),
                                             {"in the mini-table", mini_table},
                                             {"against common opponents", common_opponents},
                                             {"within", same_value},
                                             {"against the top half", top_half}}) {
            if (scope.against == anyone && phrase_.take(words)) {
                scope.against = against;
                tiebreak_->reads = against == same_value ? phrase_.word("a column's name") : "";
                return true;
            }
        }
        for (const auto& [words, ground] :
             {std::pair("at home", Ground::home), {"away", Ground::away}}) {
            if (scope.ground == Ground::neither && phrase_.take(words)) {
                scope.ground = ground;
                return true;
            }
        }
        if (phrase_.take("in at least")) {
            scope.least_matches = phrase_.whole_number(1000);
            if (!phrase_.take("matches") && !phrase_.take("games")) {
                phrase_.refuse_word();
            }
            return true;
        }
        const bool is_played = phrase_.take("played");
        scope.only_played = scope.only_played || is_played;
        return is_played;
    }

    /// Reads a floor or a cut.
    bool take_limit(Measure& measure) {
        if (phrase_.take("at least")) {
            (measure.of_each.empty() ? measure : measure.of_each[0]).floor = phrase_.number();
            return true;
        }
        const bool is_median = !measure.of_each.empty() && phrase_.take("median");
        if (!is_median && (measure.of_each.empty() || !phrase_.take("cut"))) {
            return false;
        }
        measure.opponents.low_cuts = phrase_.whole_number(100);
        measure.opponents.high_cuts = is_median ? measure.opponents.low_cuts : 0;
        return true;
    }

    void check(const Measure& measure) const {
        if (measure.opponents.as == OverOpponents::As::joint &&
            (measure.opponents.low_cuts > 0 || measure.of_each[0].floor)) {
            phrase_.refuse("takes the opponents jointly, so it has no cut and no floor");
        }
        if (tiebreak_->reads_ratings() && !tiebreak_->reads.empty()) {
            phrase_.refuse("reads two columns of the players' table, and can read only one");
        }
    }

    static constexpr Figure win_rate{{Quantity::Kind::points_above_loss},
                                     Quantity{Quantity::Kind::win_above_loss}};

    Phrase phrase_;
    std::span<const std::string> counts_;
    TieBreak* tiebreak_;
};

TieBreak parse_column(std::string_view header) {
    TieBreak tiebreak{"", "", {Measure::Kind::column}};
    header = trim(header);
    tiebreak.measure.less_is_better = header.starts_with('-');
    tiebreak.reads = trim(header.substr(tiebreak.measure.less_is_better ? 1 : 0));
    if (tiebreak.reads.empty()) {
        throw BadInput("the tie-break column: needs a column's name, as in column:conduct");
    }
    tiebreak.heading = tiebreak.reads;
    tiebreak.name = fmt::format("{}{}{}", column_prefix, tiebreak.measure.less_is_better ? "-" : "",
                                tiebreak.reads);
    return tiebreak;
}

/// A text that is no sentence may be a short form with a slip in it.
void refuse_misspelt_form(std::string_view text) {
    std::vector<std::string> names(short_forms.size());
    std::ranges::transform(short_forms, names.begin(), &ShortForm::name);
    if (const std::string near = nearest(text, names);
        !near.empty() && trim(text).find(' ') == std::string_view::npos) {
        throw BadInput(fmt::format("there is no tie-break called {}; did you mean {}?", quote(text),
                                   quote(near)));
    }
}

}  // namespace

std::string ranking_followed_by(std::string_view step) {
    constexpr std::string_view like = "like ";
    const std::string folded = fold(step);
    return folded.starts_with(like) ? folded.substr(like.size()) : "";
}

TieBreak parse_tiebreak(std::string_view text, std::span<const std::string> counts) {
    const std::string folded = fold(text);
    if (folded.starts_with(column_prefix)) {
        return parse_column(folded.substr(column_prefix.size()));
    }
    TieBreak tiebreak{printable(folded), printable(folded), {}};
    tiebreak.reads = ranking_followed_by(text);
    if (!tiebreak.reads.empty()) {
        tiebreak.measure = {.kind = Measure::Kind::like_ranking, .less_is_better = true};
        return tiebreak;
    }
    const std::string words = plain_words(text);
    for (const ShortForm& form : short_forms) {
        std::string name = form.name;
        std::ranges::replace(name, '-', ' ');
        if (name == words) {
            tiebreak = {form.name, form.heading, {}};
            TieBreakParser(form.meaning, {}, tiebreak).parse();
            return tiebreak;
        }
    }
    try {
        TieBreakParser(text, counts, tiebreak).parse();
    } catch (const BadInput&) {
        refuse_misspelt_form(text);
        throw;
    }
    tiebreak.heading[0] =
        static_cast<char>(std::toupper(static_cast<unsigned char>(tiebreak.heading[0])));
    return tiebreak;
}

std::vector<TieBreak> parse_tiebreaks(std::string_view text, std::span<const std::string> counts) {
    std::vector<TieBreak> tiebreaks;
    for (const std::string& one : split(text, '/')) {
        if (tiebreaks.size() == most_tiebreaks) {
            throw BadInput("the limit is " + counted(most_tiebreaks, "tie-break"));
        }
        if (tiebreaks.emplace_back(parse_tiebreak(one, counts)).measure.kind > Measure::Kind::lot) {
            throw BadInput(fmt::format("{} reads the groups of an earlier stage, so only a ranking "
                                       "can go by it",
                                       quote(one)));
        }
    }
    return tiebreaks;
}

Procedure parse_procedure(std::string_view text) {
    return static_cast<Procedure>(
        choice_index("procedure", plain_words(text), {"in order", "one at a time"}));
}

std::vector<std::string> columns_named_in(std::string_view tiebreaks) {
    std::vector<std::string> columns;
    for (const std::string& one : split(tiebreaks, '/')) {
        const std::vector words = split(plain_words(one), ' ');
        if (fold(one).starts_with(column_prefix)) {
            const std::string_view name = trim(std::string_view(one).substr(one.find(':') + 1));
            columns.emplace_back(name.substr(name.starts_with('-') ? 1 : 0));
        } else if (const auto within = std::ranges::find(words, "within");
                   words.end() - within > 1) {
            columns.push_back(within[1]);
        }
    }
    return columns;
}

}  // namespace tourney
