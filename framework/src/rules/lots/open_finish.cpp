#include "rules/lots/open_finish.hpp"

#include <map>
#include <numeric>

namespace tourney {
namespace {

/// The chance that `count` out of `all`, drawn by lot, include `sure` given ones and otherwise only
/// some of `possible` others.
void weigh_draw(Chooser& chooser, std::size_t all, std::size_t count, std::size_t sure,
                std::size_t possible) {
    for (std::size_t drawn = 0; drawn < count; ++drawn) {
        const std::size_t favourable = drawn < sure ? count - drawn : possible - (drawn - sure);
        chooser.weigh(static_cast<double>(favourable) / static_cast<double>(all - drawn));
    }
}

}  // namespace

void OpenFinish::Cells::add_lot(std::vector<std::uint32_t> cells) {
    if (lots.empty()) {
        lots.emplace_back();  // which all settled cells share
    }
    const bool is_lot = cells.size() > 1;
    for (const std::uint32_t cell : cells) {
        lot_of[cell] = is_lot ? static_cast<std::uint32_t>(lots.size()) : 0;
    }
    if (is_lot) {
        lots.push_back(std::move(cells));
    }
}

void OpenFinish::Cells::split(std::vector<std::uint32_t> cells, std::span<Entrant> holders,
                              std::span<const std::uint64_t> levels) {
    std::vector<Entrant> sorted(cells.size());
    std::ranges::transform(cells, sorted.begin(),
                           [&](std::uint32_t cell) { return holders[cell]; });
    std::ranges::sort(sorted, {}, [&](Entrant one) { return std::pair(levels[one], one); });
    lot_of.resize(holders.size());
    std::vector<std::uint32_t> level;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        holders[cells[index]] = sorted[index];
        level.push_back(cells[index]);
        if (index + 1 == cells.size() || levels[sorted[index + 1]] != levels[sorted[index]]) {
            add_lot(std::exchange(level, {}));
        }
    }
}

bool OpenFinish::Cells::settle_in_lot(std::uint32_t lot, std::vector<std::uint32_t> cells,
                                      std::span<Entrant> holders, Chooser& chooser,
                                      const Knowledge& known) {
    std::vector<Entrant> taken;
    std::vector<Entrant> possible;
    std::vector<Entrant> left;
    for (const std::uint32_t cell : lots[lot]) {
        const Holds holds = known ? known(holders[cell]) : Holds::maybe;
        std::vector<Entrant>& decided = holds == Holds::yes ? taken : left;
        (holds == Holds::maybe ? possible : decided).push_back(holders[cell]);
    }
    if (taken.size() > cells.size() || taken.size() + possible.size() < cells.size()) {
        return false;
    }
    weigh_draw(chooser, lots[lot].size(), cells.size(), taken.size(), possible.size());
    for (std::size_t index = 0; index < possible.size(); ++index) {
        const double chance = static_cast<double>(cells.size() - taken.size()) /
                              static_cast<double>(possible.size() - index);
        (chooser.toss(chance) ? taken : left).push_back(possible[index]);
    }
    std::ranges::sort(cells);
    std::vector<std::uint32_t> others;
    std::ranges::set_difference(std::exchange(lots[lot], {}), cells, std::back_inserter(others));
    for (auto [some, entrants] : {std::pair(&cells, &taken), std::pair(&others, &left)}) {
        std::ranges::sort(*entrants);
        for (std::size_t index = 0; index < some->size(); ++index) {
            holders[(*some)[index]] = (*entrants)[index];
        }
        add_lot(std::move(*some));
    }
    return true;
}

bool OpenFinish::Cells::settle(std::span<const std::uint32_t> cells, std::span<Entrant> holders,
                               Chooser& chooser, const Knowledge& known) {
    std::map<std::uint32_t, std::vector<std::uint32_t>> by_lot;
    for (const std::uint32_t cell : cells) {
        if (is_open(cell)) {
            by_lot[lot_of[cell]].push_back(cell);
        } else if (known && known(holders[cell]) == Holds::no) {
            return false;
        }
    }
    return std::ranges::all_of(by_lot, [&](auto& lot) {
        return settle_in_lot(lot.first, std::move(lot.second), holders, chooser, known);
    });
}

OpenFinish::OpenFinish(const Stage& stage, OpponentsTieBreaks opponents)
    : levels_(std::make_shared<const Levels>(stage.levels(opponents))) {
    Random any;
    StageValue(stage)->rank(any, finish_);
    if (levels_->in_group.empty()) {
        return;
    }
    if (finish_.by_group.empty()) {
        overall_.split(numbers_from(0, finish_.order.size()), finish_.order, levels_->in_group);
        return;
    }
    std::vector cells = numbers_from(0, finish_.by_group.size());
    std::erase_if(cells, [&](std::uint32_t cell) { return finish_.by_group[cell] == bye; });
    in_groups_.split(std::move(cells), finish_.by_group, levels_->in_group);
    tier_ends_ = tier_sizes(finish_.by_group, static_cast<std::uint32_t>(finish_.by_group.size()) /
                                                  finish_.group_width);
    std::partial_sum(tier_ends_.begin(), tier_ends_.end(), tier_ends_.begin());
    first_open_ = numbers_from(0, tier_ends_.size());
    order_settled_tiers();
}

std::uint32_t OpenFinish::tier_of(std::uint32_t place) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(tier_ends_, place) -
                                      tier_ends_.begin());
}

std::vector<std::uint32_t> OpenFinish::cells_of_tier(std::uint32_t tier) const {
    std::vector<std::uint32_t> cells;
    for (std::uint32_t cell = tier; cell < finish_.by_group.size(); cell += finish_.group_width) {
        if (finish_.by_group[cell] != bye) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Gives each tier that has just been settled its own lots. Only then does it write the overall
/// order again, so that settling many groups one by one takes linear time.
void OpenFinish::order_settled_tiers() {
    std::vector<std::uint32_t> settled;
    for (std::uint32_t tier = 0; tier < first_open_.size(); ++tier) {
        const bool was_loose = is_loose(tier);
        while (is_loose(tier) && !in_groups_.is_open(first_open_[tier])) {
            first_open_[tier] += finish_.group_width;
        }
        if (was_loose && !is_loose(tier)) {
            settled.push_back(tier);
        }
    }
    for (std::uint32_t tier = 0; tier < first_open_.size() && !settled.empty(); ++tier) {
        const std::uint32_t first = tier > 0 ? tier_ends_[tier - 1] : 0;
        const bool is_new = std::ranges::binary_search(settled, tier);
        if (is_new || is_loose(tier)) {
            std::ranges::transform(cells_of_tier(tier), finish_.order.begin() + first,
                                   [&](std::uint32_t cell) { return finish_.by_group[cell]; });
        }
        if (is_new) {
            overall_.split(numbers_from(first, tier_ends_[tier]), finish_.order, levels_->across);
        }
    }
}

bool OpenFinish::is_settled(const Source& place) const {
    return place.group == no_group
               ? !is_loose(tier_of(place.place)) && !overall_.is_open(place.place)
               : !in_groups_.is_open(cell_of(place));
}

std::vector<Entrant> OpenFinish::candidates(const Source& place) const {
    std::vector<Entrant> found;
    const auto add = [&](const Cells& cells, const std::vector<Entrant>& holders,
                         std::size_t cell) {
        if (!cells.is_open(cell)) {
            found.push_back(holders[cell]);
            return;
        }
        for (const std::uint32_t other : cells.lots[cells.lot_of[cell]]) {
            found.push_back(holders[other]);
        }
    };
    if (place.group != no_group) {
        add(in_groups_, finish_.by_group, cell_of(place));
    } else if (is_loose(tier_of(place.place))) {
        for (const std::uint32_t cell : cells_of_tier(tier_of(place.place))) {
            add(in_groups_, finish_.by_group, cell);
        }
    } else {
        add(overall_, finish_.order, place.place);
    }
    return found;
}

std::uint32_t OpenFinish::first_place_in_lot(const Source& place) const {
    const bool is_overall = place.group == no_group;
    const Cells& cells = is_overall ? overall_ : in_groups_;
    const std::uint32_t begin = is_overall ? 0 : place.group * finish_.group_width;
    const std::uint32_t cell = begin + place.place;
    return (cells.is_open(cell) ? cells.lots[cells.lot_of[cell]][0] : cell) - begin;
}

/// Places that fill a loose tier stand for that place of every group. Any other loose tier among
/// the places is settled first, and what is known bears on it only if all the places lie in it.
bool OpenFinish::settle(std::span<const Source> places, Chooser& chooser, const Knowledge& known) {
    std::vector<std::uint32_t> overall;
    std::vector<std::uint32_t> in_groups;
    std::map<std::uint32_t, std::vector<std::uint32_t>> by_loose_tier;
    for (const Source& place : places) {
        if (place.group != no_group) {
            in_groups.push_back(cell_of(place));
        } else {
            const std::uint32_t tier = tier_of(place.place);
            (is_loose(tier) ? by_loose_tier[tier] : overall).push_back(place.place);
        }
    }
    for (const auto& [tier, in_tier] : by_loose_tier) {
        const std::vector cells = cells_of_tier(tier);
        if (in_tier.size() == cells.size()) {
            in_groups.insert(in_groups.end(), cells.begin(), cells.end());
            continue;
        }
        const bool has_all = known && in_tier.size() == places.size();
        const auto known_of_tier = [&](Entrant entrant) {
            return has_all && known(entrant) == Holds::yes ? Holds::yes : Holds::maybe;
        };
        if (!in_groups_.settle(cells, finish_.by_group, chooser, known_of_tier)) {
            return false;
        }
        overall.insert(overall.end(), in_tier.begin(), in_tier.end());
    }
    if (!in_groups_.settle(in_groups, finish_.by_group, chooser, known)) {
        return false;
    }
    order_settled_tiers();
    return overall_.settle(overall, finish_.order, chooser, known);
}

void OpenFinish::settle_tier(const Source& place, Chooser& chooser) {
    if (place.group == no_group && is_loose(tier_of(place.place))) {
        in_groups_.settle(cells_of_tier(tier_of(place.place)), finish_.by_group, chooser, {});
        order_settled_tiers();
    }
}

void OpenFinish::settle_places_of(std::span<const Entrant> entrants, Chooser& chooser) {
    std::vector<Entrant> wanted(entrants.begin(), entrants.end());
    std::ranges::sort(wanted);
    const auto is_wanted = [&](Entrant one) { return std::ranges::binary_search(wanted, one); };
    for (std::uint32_t place = 0; place < finish_.order.size(); ++place) {
        if (const Source source{0, place}; std::ranges::any_of(candidates(source), is_wanted)) {
            settle({&source, 1}, chooser);
        }
    }
}

void OpenFinish::apply_all_tiebreaks(const Stage& stage) {
    levels_ = std::make_shared<const Levels>(stage.levels(OpponentsTieBreaks::count));
    const auto split_all = [](Cells& cells, std::span<Entrant> holders, const auto& levels) {
        for (std::vector<std::uint32_t>& lot : std::exchange(cells.lots, {})) {
            cells.split(std::move(lot), holders, levels);
        }
    };
    split_all(in_groups_, finish_.by_group, levels_->in_group);
    split_all(overall_, finish_.order, tier_ends_.empty() ? levels_->in_group : levels_->across);
    order_settled_tiers();
}

void OpenFinish::sort_bands(std::span<const std::uint32_t> band_ends) {
    std::uint32_t begin = 0;
    for (const std::uint32_t end : band_ends) {
        std::sort(finish_.order.begin() + std::exchange(begin, end), finish_.order.begin() + end);
    }
}

void OpenFinish::draw(Random& random, Finish& finish) const {
    finish = finish_;
    const auto shuffle = [&](const Cells& cells, std::vector<Entrant>& holders) {
        for (const std::vector<std::uint32_t>& lot : cells.lots) {
            for (std::uint32_t last = 1; last < lot.size(); ++last) {
                std::swap(holders[lot[last]], holders[lot[random.below(last + 1)]]);
            }
        }
    };
    shuffle(in_groups_, finish.by_group);
    shuffle(overall_, finish.order);
    const auto level = [&](Entrant entrant) { return levels_->across[entrant]; };
    for (std::uint32_t tier = 0; tier < tier_ends_.size(); ++tier) {
        if (!is_loose(tier)) {
            continue;
        }
        const auto first = finish.order.begin() + (tier > 0 ? tier_ends_[tier - 1] : 0);
        auto end = first;
        for (std::size_t cell = tier; cell < finish.by_group.size(); cell += finish.group_width) {
            if (finish.by_group[cell] != bye) {
                *end++ = finish.by_group[cell];
            }
        }
        std::ranges::sort(first, end, {}, [&](Entrant one) { return std::pair(level(one), one); });
        for (auto begin = first; begin != end;) {
            const auto after = std::ranges::upper_bound(begin, end, level(*begin), {}, level);
            random.shuffle(std::span(std::exchange(begin, after), after));
        }
    }
}

void OpenFinish::describe(std::vector<std::uint32_t>& numbers) const {
    for (auto [cells, holders] :
         {std::pair(&overall_, &finish_.order), std::pair(&in_groups_, &finish_.by_group)}) {
        for (std::uint32_t cell = 0; cell < holders->size(); ++cell) {
            const bool is_unknown = cells == &overall_ && is_loose(tier_of(cell));
            numbers.push_back(is_unknown ? nobody : (*holders)[cell]);
            numbers.push_back(cells->is_open(cell) ? cells->lots[cells->lot_of[cell]][0] : cell);
        }
    }
}

std::vector<std::uint32_t> places_by_lot(std::span<const OpenFinish* const> finishes,
                                         std::uint32_t field) {
    std::vector<std::uint32_t> best(field, field);
    for (const OpenFinish* open : finishes) {
        const Finish& finish = open->finish();
        const std::vector<Entrant>& holders =
            finish.by_group.empty() ? finish.order : finish.by_group;
        for (std::uint32_t cell = 0; cell < holders.size(); ++cell) {
            const std::uint32_t width = finish.group_width;
            const Source place =
                finish.by_group.empty() ? Source{0, cell} : Source{0, cell % width, cell / width};
            if (const Entrant holder = holders[cell]; holder != bye) {
                best[holder] = std::min(best[holder], open->first_place_in_lot(place));
            }
        }
    }
    return best;
}

}  // namespace tourney
