#include "simulation/kernels/closed_rows.hpp"

namespace tourney {
namespace {

bool may_differ(const Position& position, const Source& place) {
    const Entrant first = place.in(position.falls[0].finishes[place.stage].value().finish());
    return first != bye && std::ranges::any_of(position.falls, [&](const Position::Fall& fall) {
               const OpenFinish& open = fall.finishes[place.stage].value();
               return !open.is_settled(place) || place.in(open.finish()) != first;
           });
}

}  // namespace

ClosedRows::ClosedRows(const Design& design, const Position& position, std::span<StageRows> rows)
    : design_(&design), position_(&position) {
    for (std::uint32_t index = 0; index < rows.size(); ++index) {
        if (!position.is_closed(index)) {
            continue;
        }
        const Finish& finish = position.falls[0].finishes[index].value().finish();
        for (std::size_t lane = 0; lane < rows[index].order.width(); ++lane) {
            rows[index].write_lane(lane, position.machine.stage(index), finish, {});
        }
        OpenStage stage{index, {}, {}};
        for (std::uint32_t place = 0; place < finish.order.size(); ++place) {
            if (may_differ(position, {index, place})) {
                stage.places.push_back(place);
            }
        }
        for (std::uint32_t cell = 0; cell < finish.by_group.size(); ++cell) {
            if (may_differ(position,
                           {index, cell % finish.group_width, cell / finish.group_width})) {
                stage.cells.push_back(cell);
            }
        }
        if (!stage.places.empty() || !stage.cells.empty()) {
            open_.push_back(std::move(stage));
        }
    }
    constexpr std::int32_t small = 1 << 26;
    const LaneTable& points = rows[0].points;
    has_small_points_ = position.is_closed(0) &&
                        std::all_of(points[0], points[points.rows()],
                                    [](std::int32_t value) { return std::abs(value) < small; });
}

/// A finish without lots takes nothing from the stream, so the plain path draws the same.
void ClosedRows::draw(std::uint64_t first_run, std::span<StageRows> rows) {
    for (std::size_t lane = 0; !open_.empty() && lane < rows[0].order.width(); ++lane) {
        Random random = design_->open_lots(first_run + lane);
        const OpenFinishes& finishes = position_->draw_fall(random).finishes;
        for (const auto& [index, places, cells] : open_) {
            finishes[index].value().draw(random, finish_);
            for (const std::uint32_t place : places) {
                rows[index].order[place][lane] = static_cast<std::int32_t>(finish_.order[place]);
            }
            for (const std::uint32_t cell : cells) {
                rows[index].by_group[cell][lane] =
                    static_cast<std::int32_t>(finish_.by_group[cell]);
            }
        }
    }
}

}  // namespace tourney
