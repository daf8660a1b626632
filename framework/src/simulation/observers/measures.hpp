#pragma once

#include "simulation/observers/questions.hpp"

namespace tourney {

/// Something that an entrant may reach in a run.
struct Target {
    enum class Kind : std::uint8_t { best, outcome, group_win, later_stage };

    std::string name;
    Kind kind;
    std::uint32_t number = 0;         // how many are the best, or which outcome it is
    std::vector<Source> places = {};  // of an outcome, or of the groups' winners
};

/// The final points of the first stage that ⟨needs⟩ tells apart, in hundredths.
struct PointLevels {
    std::vector<std::int32_t> lowest;  // by entrant
    std::int32_t step = one_point;
    std::uint32_t count = 0;
};

/// What is counted for a design.
struct Measures {
    /// Above this many entrants, only the first places are told apart.
    static constexpr std::uint32_t most_ranked_in_full = 1024;
    static constexpr std::uint32_t first_places = 64;

    /// An outcome from a competition file. If it is just some bands of the final order, its chance
    /// is their sum. Otherwise it has a counter of its own.
    struct NamedOutcome {
        std::string name;
        std::vector<std::size_t> bands;
        std::vector<Source> places;  // if it has no bands
        std::size_t counter = 0;     // the number of its counter, if it has no bands
    };

    explicit Measures(const Design& design);

    [[nodiscard]] std::size_t bands() const { return outline.band_ends.size(); }
    [[nodiscard]] std::size_t band_of(std::size_t place) const;
    [[nodiscard]] std::size_t records() const { return wins + losses; }

    /// Records are numbered best first: 3-0, 3-1, 3-2, 2-3, 1-3, 0-3.
    [[nodiscard]] std::size_t record_of(std::int32_t won, std::int32_t lost) const {
        const auto count = static_cast<std::uint32_t>(won);
        return count == wins ? static_cast<std::size_t>(lost) : records() - 1 - count;
    }
    [[nodiscard]] std::string record_name(std::size_t record) const;

    std::uint32_t entrants;
    std::uint32_t places;  // how many are reported one by one
    Outline outline;
    std::shared_ptr<const Questions> questions;
    std::vector<NamedOutcome> outcomes;
    std::size_t counted_outcomes = 0;

    /// The title, the outcomes, and the cuts of the stages: those are the main ones. The rounds of
    /// a knockout follow, and then the two of the groups if those were asked for.
    std::vector<Target> targets;
    std::size_t main_targets = 0;
    PointLevels levels;
    KindsPointer kinds;                       // those whose rates are counted, if any
    std::vector<std::uint32_t> group_widths;  // by stage
    bool has_points = false;
    bool has_scores = false;  // its points are scores
    std::uint32_t wins = 0;   // where the first stage is a Swiss by wins and losses
    std::uint32_t losses = 0;

private:
    void list_targets(const Design& design);
    void add_outcome(const Competition::NamedPlaces& outcome, std::span<const Source> order);
};

}  // namespace tourney
