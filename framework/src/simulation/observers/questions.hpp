/// What the observers of meetings, leverage and groups need to know. It is the same for every run.
#pragma once

#include "simulation/design.hpp"
#include "simulation/match_log.hpp"

namespace tourney {

struct Questions {
    static constexpr std::uint32_t most_entrants = 1024;
    static constexpr std::uint64_t most_matches = 32768;
    static constexpr std::uint64_t most_pairings = std::uint64_t{1} << 24U;  // rounds times pairs

    /// A match that every run has, between the same two.
    struct SureMatch {
        std::uint32_t stage;
        MatchLog::Name name;
        Entrant first;  // at home, where either is
        Entrant second;
        std::int32_t date = no_date;  // of its fixture, for a next match
    };

    /// Throws BadInput for a job that is too large.
    explicit Questions(const Design& design);

    [[nodiscard]] std::size_t pairs() const { return std::size_t{entrants} * (entrants - 1) / 2; }
    static std::size_t pair_of(Entrant one, Entrant other) {
        const auto [low, high] = std::minmax(one, other);
        return (std::size_t{high} * (high - 1) / 2) + low;
    }

    /// Which of `rounds` a match belongs to.
    [[nodiscard]] std::uint32_t round_of(std::size_t stage, MatchLog::Name name) const;
    /// Whether that is a table's play-offs, in which a pair may meet again and again.
    [[nodiscard]] bool is_playoff(std::size_t stage, std::uint32_t round) const {
        return round == stages_[stage].playoff;
    }

    Asked asked;
    std::uint32_t entrants;
    std::vector<std::string> rounds;  // their names, in the order of play
    std::vector<SureMatch> sure;
    std::vector<SureMatch> next;   // those of them that are the next match of either side
    bool has_own_order = false;    // no list of fixtures says which of a table's matches come next
    bool is_sudden_death = false;  // whoever loses one of them cannot win the title
    std::vector<std::uint32_t> later_stages;  // that play matches

private:
    struct StageRounds {
        std::vector<std::uint32_t> by_id;
        std::uint32_t first_numbered = 0;
        std::uint32_t numbered = 0;  // how many rounds go by number
        std::uint32_t playoff = UINT32_MAX;
    };

    void name_rounds(const Design& design);
    void pick_next(const Design& design);

    std::vector<StageRounds> stages_;
};

}  // namespace tourney
