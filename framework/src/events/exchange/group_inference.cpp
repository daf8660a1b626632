/// Who was in which group, and in which order the groups stood.
#include "events/exchange/inference.hpp"

#include <numeric>

namespace tourney::events {
namespace {

/// The early matches link the members of each group, and the later ones would link the groups.
std::vector<Id> link_groups(const Event& event, std::uint32_t count,
                            std::span<const Given> history) {
    std::vector<std::size_t> leader(event.players.size());
    std::iota(leader.begin(), leader.end(), 0U);
    const auto find = [&](Id player) {
        std::size_t index = event.index_of(player);
        for (; leader[index] != index; index = leader[index]) {
            leader[index] = leader[leader[index]];
        }
        return index;
    };
    std::size_t parts = leader.size();
    for (const auto& [match, line, facts] : history) {
        if (parts > count && !match.is_bye() && find(match.first) != find(match.second)) {
            const auto [low, high] = std::minmax({find(match.first), find(match.second)});
            leader[high] = low;
            --parts;
        }
    }
    if (parts != count) {
        refuse_inference("do not yet show the groups");
    }
    std::map<std::size_t, std::vector<Id>> groups;
    std::size_t width = 0;
    for (const Player& player : event.players) {
        std::vector<Id>& group = groups[find(player.id)];
        group.push_back(player.id);
        width = std::max(width, group.size());
    }
    if (width * count > std::size_t{1} << max_levels) {
        refuse_inference("make no groups");
    }
    std::vector<Id> places;
    for (auto& [first, group] : groups) {
        group.resize(width, no_one);
        places.insert(places.end(), group.begin(), group.end());
    }
    return places;
}

/// The next stage may pair the groups by their letters, as A1 with B2. So runs of 1, 2, 4, ...
/// groups are exchanged or reversed, for as long as that gives one more match a place without
/// taking it from an earlier one. A mere count would not do: a semi-final fits as a quarter-final
/// too.
class GroupOrder {
public:
    GroupOrder(StageDraw draw, std::size_t groups, DrawTrial& trial)
        : draw_(std::move(draw)),
          groups_(groups),
          trial_(&trial),
          placed_(trial.placed_on(draw_)) {}

    StageDraw improve() {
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
        return std::ranges::count(placed_, false) == 0 || trial_->is_spent();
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
        StageDraw moved = draw_;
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
        if (std::vector<bool> placed = trial_->placed_on(moved); placed > placed_) {
            placed_ = std::move(placed);
            draw_ = std::move(moved);
        }
    }

    StageDraw draw_;
    std::size_t groups_;
    DrawTrial* trial_;
    std::vector<bool> placed_;
};

}  // namespace

StageDraw infer_groups(const Event& event, const std::vector<Id>& by_id,
                       std::span<const Given> history, DrawTrial& trial) {
    const std::uint32_t count = trial.competition().frame().groups;
    StageDraw draw{link_groups(event, count, history), by_id};
    if (count == 1 || trial.competition().stages.size() == 1) {
        return draw;
    }
    return GroupOrder(std::move(draw), count, trial).improve();
}

}  // namespace tourney::events
