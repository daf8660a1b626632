/// The steps of a ranking's order.
#include "competitions/compile/stage_rules.hpp"
#include "core/text.hpp"
#include "rules/tiebreaks/tie_breaker.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

TieBreak by_figures(std::string name, std::vector<double> figures) {
    return {std::move(name),
            "",
            {Measure::Kind::column},
            "",
            std::make_shared<const std::vector<double>>(std::move(figures))};
}

/// The word `table` stands for the points and all the tie-breaks of the entrants' last table.
void add_order_of(const TableRules* table, const Word& word, std::vector<TieBreak>& steps) {
    if (table == nullptr) {
        word.refuse("'table' needs entrants whose last tables all have the same tie-breaks");
    }
    if (!table->by_share) {
        steps.push_back(parse_tiebreak("points"));
    }
    std::ranges::copy(before_lot(table->tiebreaks), std::back_inserter(steps));
}

}  // namespace

/// The players may lack the column only where the order has a step to fall back on, or in a live
/// event, whose figures may be entered once play has begun.
bool RulesMaker::has_column(const StageText& stage, const Word& word, const std::string& column) {
    if (!field_->numbers(column).empty()) {
        return true;
    }
    const Word* const next = &word == &stage.order.back() ? nullptr : &word + 1;
    if (use_ == Use::simulation && (next == nullptr || fold(next->text) == "lot")) {
        word.refuse(fmt::format("{} goes by the column {}, and the players have none; add it to "
                                "their table, or take it out of the order",
                                quote(stage.name.text), quote(column)));
    }
    assumptions_->push_back(fmt::format("Without a column {}, {} goes by {}", quote(column),
                                        quote(stage.name.text),
                                        next == nullptr ? "lot" : printable(next->text)));
    return false;
}

std::vector<TieBreak> RulesMaker::ranking_steps(const StageText& stage, const TableRules* table) {
    const std::span counts = table != nullptr ? table->counts : std::span<const std::string>();
    if (stage.order.size() > most_tiebreaks) {
        stage.order[most_tiebreaks].refuse("the limit is " + counted(most_tiebreaks, "tie-break"));
    }
    std::vector<TieBreak> steps;
    for (const Word& word : stage.order) {
        if (fold(word.text) == "strength") {
            std::vector values = field_->strengths();
            steps.push_back(values.empty() ? parse_tiebreak("seed")
                                           : by_figures("strength", std::move(values)));
            continue;
        }
        if (fold(word.text) == "table") {
            add_order_of(table, word, steps);
            continue;
        }
        TieBreak step = at_line_of(word, [&] { return parse_tiebreak(word.text, counts); });
        if (step.is(Measure::Kind::lot) && &word != &stage.order.back()) {
            word.refuse("a lot leaves nobody level, so it must come last in the order");
        }
        if (step.is(Measure::Kind::column) ? has_column(stage, word, step.reads)
                                           : !step.is(Measure::Kind::lot)) {
            at_line_of(word, [&] { read_columns({&step, 1}, *field_); });
            steps.push_back(std::move(step));
        }
    }
    if (steps.size() > most_tiebreaks) {
        stage.order.back().refuse("the limit is " + counted(most_tiebreaks, "tie-break"));
    }
    if (steps.empty()) {  // a step that parts nobody leaves all to the lot
        steps.push_back(by_figures("lot", std::vector<double>(field_->size)));
    }
    return steps;
}

}  // namespace tourney
