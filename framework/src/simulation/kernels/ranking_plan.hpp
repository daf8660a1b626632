/// How a ranking is split between vectors and the judge.
#pragma once

#include "rules/stages/ranking/ranking_judge.hpp"
#include "rules/tiebreaks/book_record.hpp"
#include "simulation/kernels/stage_kernel.hpp"

namespace tourney {

/// A step whose values come straight from rows. More is better.
struct RankingFigure {
    enum class What : std::uint8_t {
        points,
        wins,
        losses,
        goal_difference,
        goals,
        win_rate,
        point_rate,
        by_entrant
    };

    What what;
    std::vector<float> by_entrant = {};
};

/// Whether a step has no such figure.
bool needs_judge(const TieBreak& step);

/// The figures of a ranking's steps, up to the first that needs the judge.
std::vector<RankingFigure> leading_figures(const Entry& entry,
                                           std::span<const std::uint32_t> first_seeds);

/// Works out the other steps in one lane.
class LaneRankingJudge final : public RankingJudge {
public:
    LaneRankingJudge(const StageJob& job, std::span<const StageRows> stages);

    void read_lane(std::size_t lane) {
        lane_ = lane;
        table_ = nobody;
    }

private:
    Judge& judge_of(std::uint32_t table) override;
    [[nodiscard]] std::size_t source_of(Entrant entrant) const override;
    std::span<const Entrant> followed() override;

    std::span<const StageRows> stages_;
    const StageRows* rows_;
    std::uint32_t followed_stage_;
    std::size_t lane_ = 0;
    std::uint32_t table_ = nobody;  // that `judge_` has read for this lane
    Judge* judge_ = nullptr;
    BookJudge copy_judge_;
    std::vector<Entrant> followed_;
};

}  // namespace tourney
