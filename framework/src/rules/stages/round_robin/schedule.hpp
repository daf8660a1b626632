/// A round-robin fixture list. Everything counts from 0.
#pragma once

#include "rules/stages/round_robin/periods.hpp"

#include <optional>

namespace tourney {

inline constexpr std::uint32_t max_schedule_legs = 1000;

enum class Periods : std::uint8_t {
    any,
    shared  // in a leg, nobody has one period more than twice
};

/// In a leg every pair meets once, and everyone's matches as first (at home) and as second differ
/// by at most one. Every other leg swaps the sides. Rounds are made when they are asked for.
class Schedule {
public:
    /// Throws BadInput where periods cannot be shared, and std::runtime_error where they can but
    /// the search found no way.
    Schedule(std::uint32_t entrants, std::uint32_t legs, Periods periods,
             std::uint64_t effort = period_search_effort);

    [[nodiscard]] std::uint32_t entrants() const { return entrants_; }
    [[nodiscard]] std::uint32_t legs() const { return legs_; }
    [[nodiscard]] std::uint32_t rounds() const { return legs_ * berger_rounds(entrants_); }
    [[nodiscard]] bool shares_periods() const { return periods_ == Periods::shared; }

    [[nodiscard]] Fixtures fixtures(std::uint32_t round) const;

    /// Who has no match in a round of an odd field.
    [[nodiscard]] std::optional<std::uint32_t> resting(std::uint32_t round) const;

private:
    std::uint32_t entrants_;
    std::uint32_t legs_;
    Periods periods_;
    std::vector<Fixtures> searched_;  // the first leg, where no formula gives it
};

}  // namespace tourney
