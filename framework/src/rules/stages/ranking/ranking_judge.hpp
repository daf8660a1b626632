/// The values of a ranking's steps, which come from the tables that its entrants played in.
#pragma once

#include "rules/machine/machine.hpp"
#include "rules/tiebreaks/tie_breaker.hpp"

namespace tourney {

/// The plain path and the kernel each say where one run's facts are.
class RankingJudge : public Judge {
public:
    /// `first_seeds` are those of the first stage.
    RankingJudge(const Entry& entry, std::span<const std::uint32_t> first_seeds);

    void measure(const TieBreak& step, std::span<const Entrant> level,
                 std::span<const Entrant> mini_table, double* values) final;

    [[nodiscard]] std::uint32_t group_of(Entrant /*entrant*/) const final { return 0; }

private:
    virtual Judge& judge_of(std::uint32_t table) = 0;
    /// Which of the entry's sources an entrant came by.
    [[nodiscard]] virtual std::size_t source_of(Entrant entrant) const = 0;
    /// The order of the ranking that this one follows.
    virtual std::span<const Entrant> followed() = 0;

    void mark_best_of_groups(std::span<const Entrant> level, double* values);
    double place_of_group_mate(Entrant entrant);

    const Entry* entry_;
    std::span<const std::uint32_t> first_seeds_;
    bool has_one_table_;
    std::vector<std::uint32_t> best_places_;  // by group
};

/// Sets each entrant's seed to the number of entrants who are ahead of it by the entry's ranking.
/// `finishes` is by stage.
void seed_by_ranking(const Machine& machine, const Entry& entry, std::span<const Finish> finishes,
                     Placing& placing);

}  // namespace tourney
