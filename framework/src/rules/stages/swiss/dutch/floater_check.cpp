#include "rules/stages/swiss/dutch/floater_check.hpp"

namespace tourney::dutch {

void FloaterCheck::reset(const Bracket& bracket) {
    const std::uint32_t next = bracket.next_end - bracket.end;
    bracket_ = bracket;
    ideal_ = next % 2 == 0 ? 2 : 0;
    members_.assign(bracket.size(), {ideal_, false});
    rest_takes_.assign(next + 1, std::nullopt);
}

/// Whether the next bracket can pair the floater and all its residents, or all but one.
bool FloaterCheck::suits_next_group(Rank floater) {
    const auto rest_takes = [&](Rank rank) {
        std::optional<bool>& known = rest_takes_[rank - bracket_.end];
        if (!known) {
            known = field_->can_complete(std::span(&rank, rank < bracket_.next_end ? 1 : 0),
                                         bracket_.next_end);
        }
        return *known;
    };
    if (ideal_ == 0) {
        return rest_takes(bracket_.next_end) &&
               field_->can_pair({&floater, 1}, bracket_.end, bracket_.next_end);
    }
    for (Rank odd = bracket_.next_end; odd-- > bracket_.end;) {
        if (!rest_takes(odd)) {
            continue;
        }
        staying_.assign(1, floater);
        for (Rank rank = bracket_.end; rank < odd; ++rank) {
            staying_.push_back(rank);
        }
        if (field_->can_pair(staying_, odd + 1, bracket_.next_end)) {
            return true;
        }
    }
    return false;
}

/// If the floater is sure to get the bye, the lower groups are left the same whoever floats.
std::uint32_t FloaterCheck::work_out(Rank floater) {
    if (field_->bye_is_no_lower_than(bracket_.begin)) {
        return field_->can_complete({&floater, 1}, bracket_.end) ? ideal_ : hopeless;
    }
    if (suits_next_group(floater)) {
        return ideal_;
    }
    if (!field_->can_complete({&floater, 1}, bracket_.end)) {
        return hopeless;
    }
    return matching_.cost_of_floating(
        {{&floater, 1}, bracket_.end, bracket_.end, bracket_.next_end});
}

}  // namespace tourney::dutch
