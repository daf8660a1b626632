#include "rules/tiebreaks/opponents.hpp"

#include <algorithm>

namespace tourney {

double rating_difference(double share) {
    constexpr std::array<std::int16_t, 51> from_half{
        0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95,  102, 110, 117,
        125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
        284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800};
    const long lead = std::lround((100 * share) + 1e-9) - 50;
    return (lead < 0 ? -1 : 1) * from_half[static_cast<std::size_t>(std::abs(lead))];
}

void OpponentSum::cut(std::vector<Part>::iterator part) {
    total_ -= part->weighted;
    --count_;
    parts_->erase(part);
}

/// A low cut takes the weakest opponent. But it takes the lowest round that the entrant chose to
/// miss instead, unless that adds less (C.07, 16.5).
double OpponentSum::value() {
    std::vector<Part>& parts = *parts_;
    const auto strength = [](const Part& part) { return std::pair(part.value, part.weighted); };
    for (std::uint32_t cuts = 0; cuts < over_.low_cuts && !parts.empty(); ++cuts) {
        const auto weakest = std::ranges::min_element(parts, {}, strength);
        const auto missed = std::ranges::min_element(parts, {}, [](const Part& part) {
            return std::pair(!part.is_voluntary, part.weighted);
        });
        cut(missed->is_voluntary && missed->weighted >= weakest->weighted ? missed : weakest);
    }
    for (std::uint32_t cuts = 0; cuts < over_.high_cuts && !parts.empty(); ++cuts) {
        cut(std::ranges::max_element(parts, {}, strength));
    }
    if (over_.as == OverOpponents::As::total || count_ == 0) {
        return total_;
    }
    const double mean = total_ / count_;
    return is_rate_ || is_rating_ ? std::floor(mean + (is_rating_ ? 0.5 : 0)) : mean;
}

}  // namespace tourney
