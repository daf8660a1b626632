#pragma once

#include "rules/stages/swiss/dutch/by_matching.hpp"

namespace tourney::dutch {

/// What it costs the lower brackets if one member of a bracket is its only floater (C4 and C8). A
/// lower cost is better. Each cost is worked out when it is first asked for.
class FloaterCheck {
public:
    /// The cost of a floater who leaves the lower brackets with no legal pairing.
    static constexpr std::uint32_t hopeless = (1U << 15U) - 1;

    explicit FloaterCheck(Field& field) : field_(&field), matching_(field) {}

    void reset(const Bracket& bracket);

    /// Whether the lower groups can be paired among themselves.
    bool allows_no_floater() { return field_->can_complete({}, bracket_.end); }

    /// A member is given by its index in the bracket.
    std::uint32_t cost_of(std::uint32_t member) {
        if (!members_[member].is_known) {
            members_[member] = {work_out(bracket_.member(member)), true};
        }
        return members_[member].cost;
    }

    /// A lower bound on that cost, which takes no work.
    [[nodiscard]] std::uint32_t least_cost(std::uint32_t member) const {
        return members_[member].cost;
    }

private:
    struct Member {
        std::uint32_t cost;
        bool is_known;
    };

    std::uint32_t work_out(Rank floater);
    bool suits_next_group(Rank floater);

    Field* field_;
    MatchingPairer matching_;
    Bracket bracket_{};
    std::uint32_t ideal_ = 0;
    std::vector<Member> members_;
    std::vector<Rank> staying_;
    std::vector<std::optional<bool>> rest_takes_;  // one of the next group; in last place, nobody
};

}  // namespace tourney::dutch
