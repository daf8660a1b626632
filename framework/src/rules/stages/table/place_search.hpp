/// Searches the endings of a group's open matches for a way to put an entrant in some places.
///
/// The ways grow exponentially with the matches. So the search has a budget, and proves nothing
/// once that is spent.
#pragma once

#include "rules/stages/table/level_bounds.hpp"

namespace tourney {

class PlaceSearch {
public:
    /// The table must outlast it. `tiebreaks` is null if the level may end in any order.
    PlaceSearch(const OpenTable& table, std::span<const Entrant> group, LevelBounds* tiebreaks);

    [[nodiscard]] std::size_t open_matches() const { return matches_.size(); }

    /// Whether it has proved that the entrant ends in none of the places from `first` to `last`. It
    /// takes its steps from `budget`.
    bool rules_out(Entrant entrant, std::uint32_t first, std::uint32_t last, std::int64_t& budget);

private:
    enum class Found : std::uint8_t {
        nothing,     // the points alone rule it out
        only_level,  // the points allow it, but the tie-breaks do not
        way          // or the budget is spent
    };

    /// An entrant's final points, as far as the chosen endings bound them.
    struct Side {
        std::array<std::int32_t, 2> points{};
        std::int32_t for_every_win = 0;
        std::uint32_t open = 0;     // its matches without an ending
        std::uint32_t not_won = 0;  // of those with one
        double divisor = 1;         // of its points, in a table by share
        bool is_in_group = false;
        bool is_in_play = false;  // it may yet end on either side of the entrant
        std::vector<std::uint32_t> matches;
    };

    struct Count {
        std::uint32_t ahead = 0;
        std::uint32_t behind = 0;
        std::uint32_t in_play = 0;
    };

    [[nodiscard]] Bounds merit_of(Entrant entrant) const;
    [[nodiscard]] double room_of(Entrant rival) const;
    Count count_rivals();
    [[nodiscard]] bool has_too_many_points(const Count& count);
    [[nodiscard]] std::optional<std::uint32_t> next_match() const;
    [[nodiscard]] std::array<double, 2> harm_of(const OpenMatch& match,
                                                const MatchEnding& ending) const;
    void set_ending(std::uint32_t match, const MatchEnding* ending);
    Found search();
    Found settle_level(const Count& count);
    Found try_endings(std::uint32_t match);

    const OpenTable* table_;
    std::span<const Entrant> group_;
    LevelBounds* tiebreaks_;
    std::vector<EndedMatch> matches_;  // with a side in the group
    /// By match and side, the least and the most points.
    std::vector<std::array<std::array<std::int32_t, 2>, 2>> ranges_;
    std::array<std::int32_t, 2> totals_{INT32_MAX, INT32_MIN};  // of both sides of any match
    std::vector<Side> sides_;                                   // by entrant

    // These hold within `rules_out`.
    Entrant entrant_ = nobody;
    std::uint32_t most_ahead_ = 0;
    std::uint32_t most_behind_ = 0;
    bool aims_high_ = true;  // the search tries to keep the rivals down, and else to lift them
    std::int64_t* budget_ = nullptr;
    std::vector<Entrant> level_;
    std::vector<double> reliefs_;
};

}  // namespace tourney
