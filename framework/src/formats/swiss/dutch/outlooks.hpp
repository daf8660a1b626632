#pragma once

#include "formats/swiss/dutch/by_matching.hpp"

namespace tourney::dutch {

/// What it means for the rest of the field if one member of a bracket is its only floater (C4 and
/// C8). Less is better. Each answer is worked out when it is first asked for.
class Outlooks {
public:
    /// The rest could not be paired.
    static constexpr std::uint32_t hopeless = (1U << 15U) - 1;

    explicit Outlooks(Field& field) : field_(&field), matching_(field) {}

    void reset(const Bracket& bracket);

    /// Whether the lower groups can be paired among themselves.
    bool allows_no_floater() { return field_->can_complete({}, bracket_.end); }

    /// A member is given by its index in the bracket.
    std::uint32_t of(std::uint32_t member) {
        if (!members_[member].is_known) {
            members_[member] = {work_out(bracket_.member(member)), true};
        }
        return members_[member].outlook;
    }

    /// What is known without any work: its outlook is no better than this.
    [[nodiscard]] std::uint32_t at_best(std::uint32_t member) const {
        return members_[member].outlook;
    }

private:
    struct Member {
        std::uint32_t outlook;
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
