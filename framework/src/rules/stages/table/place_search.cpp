#include "rules/stages/table/place_search.hpp"

#include <numeric>

namespace tourney {

PlaceSearch::PlaceSearch(const OpenTable& table, std::span<const Entrant> group,
                         LevelBounds* tiebreaks)
    : table_(&table), group_(group), tiebreaks_(tiebreaks), sides_(table.prospects.size()) {
    for (const Entrant member : group) {
        const OpenTable::Prospect& prospect = table.prospects[member];
        Side& side = sides_[member];
        side.points = prospect.points;
        side.for_every_win = prospect.for_every_win;
        side.is_in_group = true;
        if (table.book->rules().by_share) {
            side.divisor = (1.0 * table.book->matches(member)) + prospect.paired;
        }
    }
    for (const OpenMatch& match : table.matches) {
        if (sides_[match.sides[0]].is_in_group || sides_[match.sides[1]].is_in_group) {
            for (const Entrant side : match.sides) {
                ++sides_[side].open;
                sides_[side].matches.push_back(static_cast<std::uint32_t>(matches_.size()));
            }
            matches_.push_back({&match});
            ranges_.push_back({table.points_from(match, 0), table.points_from(match, 1)});
        }
    }
    for (const MatchEnding& ending : table.endings) {
        const std::int32_t total = ending.points[0] + ending.points[1];
        totals_ = {std::min(totals_[0], total), std::max(totals_[1], total)};
    }
}

Bounds PlaceSearch::merit_of(Entrant entrant) const {
    const Side& side = sides_[entrant];
    Bounds points{1.0 * side.points[0], 1.0 * side.points[1]};
    if (side.for_every_win != 0 && side.not_won == 0) {
        points[side.for_every_win < 0 ? 0 : 1] += side.for_every_win;
    }
    return {points[0] / side.divisor, points[1] / side.divisor};
}

/// How many points a rival can get beyond its least and still not pass the entrant. Where the
/// search aims low, it is how many it can drop.
double PlaceSearch::room_of(Entrant rival) const {
    const Bounds its = merit_of(entrant_);
    const Bounds theirs = merit_of(rival);
    return sides_[rival].divisor * (aims_high_ ? its[1] - theirs[0] : theirs[1] - its[0]);
}

PlaceSearch::Count PlaceSearch::count_rivals() {
    const Bounds its = merit_of(entrant_);
    Count count;
    for (const Entrant rival : group_) {
        const Bounds theirs = merit_of(rival);
        const bool is_ahead = theirs[0] > its[1];
        const bool is_behind = theirs[1] < its[0];
        sides_[rival].is_in_play = !is_ahead && !is_behind;
        count.ahead += is_ahead ? 1U : 0U;
        count.behind += is_behind ? 1U : 0U;
    }
    count.in_play = static_cast<std::uint32_t>(group_.size()) - 1 - count.ahead - count.behind;
    return count;
}

/// Rivals who meet must share some points. If those come to more than they have room for, even
/// without the few who may pass the entrant, then there is no way. This counts only the rivals who
/// have no room for all the points of their matches with the others.
bool PlaceSearch::has_too_many_points(const Count& count) {
    const std::size_t end = aims_high_ ? 0 : 1;
    const auto is_rival = [&](Entrant one) { return one != entrant_ && sides_[one].is_in_play; };
    const auto surplus_of = [&](std::uint32_t index) {
        const auto& [left, right] = ranges_[index];
        const std::int32_t beyond = totals_[end] - left[end] - right[end];
        return std::max(0.0, aims_high_ ? 1.0 * beyond : -1.0 * beyond);
    };
    const auto load_of = [&](Entrant rival) {
        double load = 0;
        for (const std::uint32_t index : sides_[rival].matches) {
            const auto [left, right] = matches_[index].match->sides;
            if (matches_[index].ending == nullptr && is_rival(left) && is_rival(right)) {
                load += surplus_of(index);
            }
        }
        *budget_ -= std::ssize(sides_[rival].matches);
        return load;
    };
    level_.clear();  // those who are left out
    for (std::size_t before = SIZE_MAX; std::exchange(before, level_.size()) != level_.size();) {
        for (const Entrant rival : group_) {
            if (is_rival(rival) && load_of(rival) <= room_of(rival)) {
                sides_[rival].is_in_play = false;
                level_.push_back(rival);
            }
        }
    }
    double excess = 0;
    reliefs_.clear();
    for (const Entrant rival : group_) {
        if (is_rival(rival)) {
            const double load = load_of(rival);
            excess += (load / 2) - room_of(rival);
            reliefs_.push_back(load - room_of(rival));
        }
    }
    for (const Entrant rival : level_) {
        sides_[rival].is_in_play = true;
    }
    std::ranges::sort(reliefs_, std::greater());
    const std::size_t spared = aims_high_ ? most_ahead_ - count.ahead : most_behind_ - count.behind;
    reliefs_.resize(std::min(reliefs_.size(), spared));
    return excess - std::reduce(reliefs_.begin(), reliefs_.end()) > 1e-3;
}

/// The entrant's own matches come first, and then those of the rival who has the least room.
std::optional<std::uint32_t> PlaceSearch::next_match() const {
    Entrant tightest = sides_[entrant_].open > 0 ? entrant_ : nobody;
    double least = HUGE_VAL;
    for (const Entrant rival : group_.first(tightest == nobody ? group_.size() : 0)) {
        if (sides_[rival].is_in_play && sides_[rival].open > 0 && room_of(rival) < least) {
            least = room_of(rival);
            tightest = rival;
        }
    }
    if (tightest == nobody) {
        return std::nullopt;
    }
    return *std::ranges::find(sides_[tightest].matches, nullptr,
                              [&](std::uint32_t index) { return matches_[index].ending; });
}

/// By side: the points by which an ending works against the search. It is 0 for a side that cannot
/// matter.
std::array<double, 2> PlaceSearch::harm_of(const OpenMatch& match,
                                           const MatchEnding& ending) const {
    std::array<double, 2> harm{};
    for (std::size_t side = 0; side < 2; ++side) {
        const Entrant one = match.sides[side];
        if (sides_[one].is_in_play) {
            harm[side] =
                (one == entrant_) == aims_high_ ? -ending.points[side] : ending.points[side];
        }
    }
    return harm;
}

/// A null ending takes the chosen one back.
void PlaceSearch::set_ending(std::uint32_t match, const MatchEnding* ending) {
    const bool is_set = ending != nullptr;
    const MatchEnding& chosen = is_set ? *ending : *matches_[match].ending;
    matches_[match].ending = ending;
    for (std::size_t index = 0; index < 2; ++index) {
        Side& side = sides_[matches_[match].match->sides[index]];
        for (std::size_t end = 0; end < 2; ++end) {
            side.points[end] +=
                (is_set ? 1 : -1) * (chosen.points[index] - ranges_[match][index][end]);
        }
        side.open = is_set ? side.open - 1 : side.open + 1;
        if (chosen.result.outcome.winner != (index == 0 ? Winner::first : Winner::second)) {
            side.not_won = is_set ? side.not_won + 1 : side.not_won - 1;
        }
    }
}

/// The likeliest ending to succeed goes first. Where the points alone rule one out, they also rule
/// out any that does at least as much harm on both sides.
PlaceSearch::Found PlaceSearch::try_endings(std::uint32_t match) {
    struct Choice {
        double cost;
        std::array<double, 2> harm;
        const MatchEnding* ending;
        bool is_ruled_out = false;
    };
    const OpenMatch& open = *matches_[match].match;
    std::array<double, 2> weights{};
    bool is_monotone = (aims_high_ ? most_behind_ : most_ahead_) + 1 == group_.size();
    for (std::size_t index = 0; index < 2; ++index) {
        const Entrant side = open.sides[index];
        weights[index] =
            side == entrant_ ? 1000 : sides_[side].open / (1 + std::abs(room_of(side)));
        is_monotone = is_monotone && (sides_[side].for_every_win == 0 || sides_[side].not_won > 0);
    }
    std::vector<Choice> choices;
    choices.reserve(table_->endings.size());
    for (const MatchEnding& ending : table_->endings) {
        if (open.allows(ending)) {
            const std::array harm = harm_of(open, ending);
            choices.push_back({(weights[0] * harm[0]) + (weights[1] * harm[1]), harm, &ending});
        }
    }
    std::ranges::sort(choices, {},
                      [](const Choice& one) { return std::pair(one.cost, one.ending); });
    Found best = Found::nothing;
    for (const Choice& choice : choices) {
        if (choice.is_ruled_out) {
            continue;
        }
        set_ending(match, choice.ending);
        const Found found = search();
        set_ending(match, nullptr);
        best = std::max(best, found);
        if (found == Found::way) {
            break;
        }
        for (Choice& other : choices) {
            other.is_ruled_out |= is_monotone && found == Found::nothing &&
                                  other.harm[0] >= choice.harm[0] &&
                                  other.harm[1] >= choice.harm[1];
        }
    }
    return best;
}

/// Every rival is now ahead, behind or level.
PlaceSearch::Found PlaceSearch::settle_level(const Count& count) {
    level_.assign(1, entrant_);
    std::ranges::copy_if(group_, std::back_inserter(level_),
                         [&](Entrant one) { return one != entrant_ && sides_[one].is_in_play; });
    const auto is_sure = [&](Entrant one) {
        return table_->prospects[one].unpaired == 0 && merit_of(one)[0] == merit_of(one)[1];
    };
    if (tiebreaks_ == nullptr || !std::ranges::all_of(level_, is_sure)) {
        return Found::way;
    }
    if (!matches_.empty()) {
        *budget_ -=
            4 * (std::ssize(table_->book->games()) + std::ssize(matches_) + std::ssize(sides_));
    }
    const LevelBounds::Verdict verdict = tiebreaks_->judge(level_, matches_);
    if (count.ahead + verdict.ahead > most_ahead_ || count.behind + verdict.behind > most_behind_) {
        return Found::only_level;
    }
    if (!verdict.waits) {
        return Found::way;
    }
    const auto rest = std::ranges::find(matches_, nullptr, &EndedMatch::ending);
    return try_endings(static_cast<std::uint32_t>(rest - matches_.begin()));
}

PlaceSearch::Found PlaceSearch::search() {
    *budget_ -= 16 + (2 * std::ssize(group_));
    const Count count = count_rivals();
    if (count.ahead > most_ahead_ || count.behind > most_behind_) {
        return Found::nothing;
    }
    if (*budget_ < 0 || (count.ahead + count.in_play <= most_ahead_ &&
                         count.behind + count.in_play <= most_behind_)) {
        return Found::way;
    }
    const std::optional match = next_match();
    if (!match) {
        return settle_level(count);
    }
    // Far from the end of a season, the count is costly and never tells.
    constexpr std::size_t most_counted = 120;
    if (sides_[entrant_].open == 0 && matches_.size() <= most_counted &&
        has_too_many_points(count)) {
        return Found::nothing;
    }
    return try_endings(*match);
}

bool PlaceSearch::rules_out(Entrant entrant, std::uint32_t first, std::uint32_t last,
                            std::int64_t& budget) {
    entrant_ = entrant;
    most_ahead_ = last;
    most_behind_ = static_cast<std::uint32_t>(group_.size()) - 1 - first;
    aims_high_ = last + 1 < group_.size();
    budget_ = &budget;
    return search() != Found::way;
}

}  // namespace tourney
