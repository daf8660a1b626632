#include "rules/match/bonus.hpp"

#include "core/text.hpp"

#include <tourney/sdk/input.hpp>

#include <algorithm>

namespace tourney {
namespace {

constexpr std::size_t most_bonuses = 16;

Bonus::Condition read_condition(Phrase& phrase, std::span<const std::string> counts) {
    Bonus::Condition condition{{Quantity::Kind::score}};
    const bool is_margin = phrase.take("by");
    if (!is_margin) {
        phrase.take("with");
    }
    condition.is_least = phrase.take("at least");
    if (!condition.is_least && !phrase.take("at most")) {
        phrase.refuse_word();
    }
    condition.limit = phrase.number();
    if (is_margin) {
        condition.of = Bonus::Condition::Of::margin;
        return condition;
    }
    condition.of = phrase.take("more") ? Bonus::Condition::Of::lead : Bonus::Condition::Of::amount;
    const std::optional quantity = take_quantity(phrase, counts);
    if (!quantity) {
        phrase.refuse_word();
    }
    if (quantity->kind != Quantity::Kind::score && quantity->kind != Quantity::Kind::count) {
        phrase.refuse("can count only goals, or what the option counts lists");
    }
    condition.quantity = *quantity;
    return condition;
}

Bonus parse_bonus(std::string_view text, std::span<const std::string> counts) {
    Phrase phrase("the bonus", text);
    const std::int32_t points =
        exact_hundredths(phrase.take_number().value_or(0), -100, 100).value_or(0);
    if (points == 0 || !phrase.take("for")) {
        phrase.refuse("must begin with its points, from -100 to 100, as in '1 for a loss by at "
                      "most 7'");
    }
    Bonus bonus{printable(tidy(text)), points};
    bonus.is_for_every_win = phrase.take("winning every match");
    if (bonus.is_for_every_win && !phrase.is_done()) {
        phrase.refuse("must end after 'winning every match'");
    }
    constexpr std::array endings{"a win", "a tie", "a loss"};
    bonus.ending = static_cast<Meeting::Ending>(
        std::ranges::find_if(endings, [&](const char* one) { return phrase.take(one); }) -
        endings.begin());
    const bool says_nothing = !bonus.is_for_every_win && bonus.ending == Meeting::no_ending;
    while (!phrase.is_done() || (says_nothing && bonus.conditions.empty())) {
        if (!bonus.conditions.empty()) {
            phrase.take("and");
        }
        bonus.conditions.push_back(read_condition(phrase, counts));
    }
    return bonus;
}

}  // namespace

bool Bonus::is_earned_in(const Meeting& meeting) const {
    const auto is_met = [&](const Condition& condition) {
        double amount = condition.quantity.in(meeting, {});
        if (condition.of != Condition::Of::amount) {
            amount -= condition.quantity.of_opponent().in(meeting, {});
        }
        amount = condition.of == Condition::Of::margin ? std::abs(amount) : amount;
        return condition.is_least ? amount >= condition.limit : amount <= condition.limit;
    };
    return !is_for_every_win && (ending == Meeting::no_ending || ending == meeting.ending) &&
           std::ranges::all_of(conditions, is_met);
}

std::optional<std::int32_t> exact_hundredths(double points, double least, double most) {
    const double hundredths = points * one_point;
    if (points < least || points > most || std::abs(hundredths - std::round(hundredths)) >= 1e-6) {
        return std::nullopt;
    }
    return static_cast<std::int32_t>(std::lround(hundredths));
}

std::vector<Bonus> parse_bonuses(std::string_view text, std::span<const std::string> counts) {
    std::vector<Bonus> bonuses;
    for (const std::string& one : text.empty() ? std::vector<std::string>() : split(text, '/')) {
        if (bonuses.size() == most_bonuses) {
            throw BadInput("the limit is " + counted(most_bonuses, "bonus", "bonuses"));
        }
        bonuses.push_back(parse_bonus(one, counts));
    }
    return bonuses;
}

}  // namespace tourney
