#include "simulation/kernels/ranking_plan.hpp"

#include "rules/stages/table/table_stage.hpp"
#include "simulation/kernels/tables/lane_record.hpp"

namespace tourney {
namespace {

std::optional<RankingFigure::What> figure_for(const TieBreak& step) {
    if (step.is(Measure::Kind::column) || step.is(Measure::Kind::seed)) {
        return RankingFigure::What::by_entrant;
    }
    constexpr std::array names{"points", "wins",     "losses",    "goal-difference",
                               "goals",  "win rate", "point rate"};
    const auto* const name = std::ranges::find(
        names, step.measure, [](const char* one) { return parse_tiebreak(one).measure; });
    return name != names.end()
               ? std::optional(static_cast<RankingFigure::What>(name - names.begin()))
               : std::nullopt;
}

/// Each one's rank among the values, which single precision holds exactly.
std::vector<float> ranks_among(const std::vector<double>& values, bool less_is_better) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<float> ranks(values.size());
    std::ranges::transform(values, ranks.begin(), [&](double value) {
        const auto below = std::ranges::lower_bound(sorted, value) - sorted.begin();
        return static_cast<float>(less_is_better ? -below : below);
    });
    return ranks;
}

}  // namespace

bool needs_judge(const TieBreak& step) {
    return !figure_for(step);
}

std::vector<RankingFigure> leading_figures(const Entry& entry,
                                           std::span<const std::uint32_t> first_seeds) {
    std::vector<RankingFigure> figures;
    for (const TieBreak& step : entry.ranking) {
        const std::optional what = figure_for(step);
        if (!what) {
            break;
        }
        figures.push_back({*what});
        if (step.is(Measure::Kind::seed)) {
            figures.back().by_entrant = ranks_among({first_seeds.begin(), first_seeds.end()}, true);
        } else if (step.is(Measure::Kind::column)) {
            figures.back().by_entrant = ranks_among(*step.figures, step.measure.less_is_better);
        }
    }
    return figures;
}

LaneRankingJudge::LaneRankingJudge(const StageJob& job, std::span<const StageRows> stages)
    : RankingJudge(job.entry(), job.design->lineup().seeds),
      stages_(stages),
      rows_(&stages[job.index]),
      followed_stage_(job.entry().seeded_by) {}

Judge& LaneRankingJudge::judge_of(std::uint32_t table) {
    if (std::exchange(table_, table) == table) {
        return *judge_;
    }
    const StageRows& rows = stages_[table];
    if ((rows.copied >> lane_ & 1U) != 0) {
        dynamic_cast<const TableStage&>(*rows.copies[lane_].value()).show_to(copy_judge_);
        judge_ = &copy_judge_;
    } else {
        rows.judge->record.read_lane(lane_);
        rows.judge->forget();
        judge_ = rows.judge;
    }
    return *judge_;
}

std::size_t LaneRankingJudge::source_of(Entrant entrant) const {
    std::size_t member = 0;
    while (rows_->members.at(member, lane_) != entrant) {
        ++member;
    }
    return member;
}

std::span<const Entrant> LaneRankingJudge::followed() {
    stages_[followed_stage_].order.read_lane(lane_, followed_);
    return followed_;
}

}  // namespace tourney
