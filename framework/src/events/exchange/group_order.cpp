/// In which order the groups stood.
#include "events/exchange/inference.hpp"
#include "rules/fitting/lot_search.hpp"

namespace tourney::events {
namespace {

/// The next stage may pair the groups by their letters, as A1 with B2. So runs of 1, 2, 4, ...
/// groups are exchanged or reversed, for as long as that gives one more match a place without
/// taking it from an earlier one. A mere count would not do: a semi-final fits as a quarter-final
/// too.
class GroupOrder {
public:
    GroupOrder(CompetitionPointer competition, Placing draw, std::span<const Result> rows)
        : competition_(std::move(competition)),
          draw_(std::move(draw)),
          rows_(rows),
          groups_(competition_->frame().groups),
          placed_(placed_on(draw_)) {}

    Placing improve() {
        for (std::vector<bool> before; before != placed_;) {
            before = placed_;
            for (std::size_t run = 1; run < groups_; run *= 2) {
                move_runs(run);
            }
        }
        return draw_;
    }

private:
    [[nodiscard]] bool is_done() const {
        return std::ranges::count(placed_, false) == 0 || work_ > most_fitting_work;
    }

    /// By row: whether it has a place, for some way that the lots may fall. They are not the
    /// event's own, so that its seed does not change the draw that is found.
    std::vector<bool> placed_on(const Placing& draw) {
        Lots lots;
        fill_lots(lots, *competition_, {0}, 0);
        const Fit fit = search_lots({competition_, draw}, rows_, {}, lots);
        work_ += rows_.size() + draw.places.size() + fit.search_work;
        std::vector<bool> has_place(rows_.size(), !fit.misfit);
        for (const std::size_t row : fit.rows_taken()) {
            has_place[row] = true;
        }
        return has_place;
    }

    void move_runs(std::size_t run) {
        for (std::size_t one = 0; one + run <= groups_; one += run) {
            for (std::size_t other = one; other + run <= groups_ && !is_done(); other += run) {
                if (one != other) {
                    try_move(one, other, run, false);
                }
                if (run > 1) {
                    try_move(one, other, run, true);
                }
            }
        }
    }

    void try_move(std::size_t one, std::size_t other, std::size_t run, bool reverses) {
        Placing moved = draw_;
        const std::size_t width = moved.places.size() / groups_;
        const auto exchange = [&](std::size_t left, std::size_t right) {
            for (std::size_t place = 0; place < width; ++place) {
                std::swap(moved.places[(left * width) + place],
                          moved.places[(right * width) + place]);
            }
        };
        for (std::size_t index = 0; index < run; ++index) {
            exchange(one + index, other + index);
        }
        for (std::size_t index = 0; reverses && index < run / 2; ++index) {
            exchange(one + index, one + run - 1 - index);
        }
        if (std::vector<bool> placed = placed_on(moved); placed > placed_) {
            placed_ = std::move(placed);
            draw_ = std::move(moved);
        }
    }

    CompetitionPointer competition_;
    Placing draw_;
    std::span<const Result> rows_;
    std::size_t groups_;
    std::uint64_t work_ = 0;
    std::vector<bool> placed_;
};

}  // namespace

Placing in_order_of_groups(const CompetitionPointer& competition, Placing draw,
                           std::span<const Result> rows) {
    return GroupOrder(competition, std::move(draw), rows).improve();
}

}  // namespace tourney::events
