/// Points for a condition on one side's result, such as "1 for at least 4 tries".
#pragma once

#include "rules/match/quantity.hpp"

namespace tourney {

struct Bonus {
    /// What a side must have of a quantity.
    struct Condition {
        enum class Of : std::uint8_t { amount, lead, margin };

        Quantity quantity;
        Of of = Of::amount;
        bool is_least = true;  // else the limit is the most
        double limit = 0;
    };

    std::string text;
    std::int32_t points = 0;
    Meeting::Ending ending = Meeting::no_ending;  // that the match must have, if any
    std::vector<Condition> conditions = {};
    bool is_for_every_win = false;  // it is given once, to one who has won all its matches

    /// A match that lacks a score or a count meets no condition on it.
    [[nodiscard]] bool is_earned_in(const Meeting& meeting) const;
};

/// Hundredths of a point. Nothing unless it is within the bounds, and has at most two decimals.
std::optional<std::int32_t> exact_hundredths(double points, double least, double most);

/// Reads bonuses that are joined by slashes. Throws BadInput.
std::vector<Bonus> parse_bonuses(std::string_view text, std::span<const std::string> counts);

}  // namespace tourney
