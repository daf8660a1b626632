/// A points table, with every way in which its open matches can end.
#pragma once

#include "rules/machine/stage_views.hpp"
#include "rules/match/scorebook.hpp"

namespace tourney {

class TableStage;

/// One way in which a match can end. Its result names nobody and has no score, and a scorebook
/// gives it just these points.
struct MatchEnding {
    Result result;
    std::array<std::int32_t, 2> points;
};

/// Every ending that the rules give points for. It takes for granted that a match is played, unless
/// they have points of their own for a forfeit or for no result.
std::vector<MatchEnding> match_endings(const Scorebook& book, bool needs_winner);

struct OpenMatch {
    std::array<Entrant, 2> sides;
    std::uint32_t round;
    bool is_supposed = false;
    Winner winner = Winner::tie;  // that it is supposed to have

    [[nodiscard]] bool allows(const MatchEnding& ending) const {
        return !is_supposed || winner == ending.result.outcome.winner;
    }
};

/// The least and the most that a value can come to.
using Bounds = std::array<double, 2>;

class OpenTable {
public:
    /// What one entrant has to come.
    struct Prospect {
        std::uint32_t paired = 0;
        std::uint32_t unpaired = 0;            // at most so many matches against unknown opponents
        std::array<std::int32_t, 2> points{};  // the least and the most at the end
        std::int32_t for_every_win = 0;  // the bonus that it may yet get, which is not in those

        [[nodiscard]] bool is_final() const { return paired + unpaired == 0; }
    };

    /// `to_come` is by entrant: the most matches that it may still play.
    OpenTable(const TableStage& table, std::span<const std::uint32_t> to_come,
              const ReachQuery& query);

    /// The least and the most points that one side of a match can get from it.
    [[nodiscard]] std::array<std::int32_t, 2> points_from(const OpenMatch& match,
                                                          std::size_t side) const;

    /// An entrant's final points, in hundredths.
    [[nodiscard]] Bounds points(Entrant entrant) const;

    /// The same, or in a table by share its points for each match.
    [[nodiscard]] Bounds merit(Entrant entrant) const;

    const TableStage* stage;
    const Scorebook* book;
    ScoresToCome scores;
    std::vector<MatchEnding> endings;
    std::vector<OpenMatch> matches;   // whose two sides are known
    std::vector<Prospect> prospects;  // by entrant
    bool has_unpaired = false;
    bool crosses_groups = false;  // some match is between two groups

private:
    void add_match(const ListedMatch& listed, const ReachQuery& query);
};

}  // namespace tourney
