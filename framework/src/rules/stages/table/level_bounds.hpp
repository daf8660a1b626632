/// What the tie-breaks settle among entrants who end level, once it is known who wins each open
/// match. The scores of those matches stay unknown.
#pragma once

#include "rules/stages/table/open_table.hpp"
#include "rules/tiebreaks/book_record.hpp"

namespace tourney {

/// An open match, with its ending if one has been chosen.
struct EndedMatch {
    const OpenMatch* match;
    const MatchEnding* ending = nullptr;
};

class LevelBounds {
public:
    /// How many of the others are sure to be ahead of an entrant, and how many behind.
    struct Verdict {
        std::uint32_t ahead = 0;
        std::uint32_t behind = 0;
        bool waits = false;  // the matches without an ending could add to those
    };

    explicit LevelBounds(const OpenTable& table);

    /// The entrant is the first of the `level`. `matches` are all the open ones of its group, and
    /// those of the level must have their endings.
    Verdict judge(std::span<const Entrant> level, std::span<const EndedMatch> matches);

private:
    struct Rival {
        Entrant entrant;
        bool may_lead = false;
        bool may_trail = false;
        bool may_be_level = true;
    };

    void book_endings();
    void compare_by(const TieBreak& step);
    [[nodiscard]] Bounds change_to(const TieBreak& step, Entrant entrant) const;
    [[nodiscard]] Bounds goals_from(const Measure& measure, const EndedMatch& ended,
                                    std::size_t side) const;

    const OpenTable* table_;
    std::span<const TieBreak> steps_;
    bool has_scores_;
    double least_margin_;
    Scorebook book_;
    BookJudge judge_;

    // These hold within `judge`.
    std::span<const EndedMatch> matches_;
    bool has_every_ending_ = false;
    std::vector<Rival> rivals_;
    std::vector<Entrant> level_;  // the entrant, and the rivals who may still be level with it
    std::vector<Entrant> mini_table_;
    std::vector<double> values_;
};

}  // namespace tourney
