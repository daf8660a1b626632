/// The order of a table of heats, and the places that are still within reach.
#include "rules/stages/heats/heat_table.hpp"

#include <numeric>

namespace tourney {
namespace {

/// The columns that the standings have for a member's tie-breaks. A countback shows the wins.
std::vector<std::pair<TieBreak, double>> shown_tiebreaks(const HeatBook& book,
                                                         std::uint32_t member) {
    using enum HeatRules::Step;
    const HeatBook::Line& line = book.line(member);
    std::vector<std::pair<TieBreak, double>> shown;
    for (std::size_t step = 0; step < book.steps().size(); ++step) {
        std::pair next(book.tiebreaks()[step], 0.0);
        if (book.steps()[step] == countback || book.steps()[step] == wins) {
            next = {{"wins", "Wins", {}}, 1.0 * line.wins()};
        } else if (book.steps()[step] == score) {
            next.second = static_cast<double>(line.score) / one_score;
        } else {
            next.second = book.steps()[step] == seed ? 1 - line.figures[step]
                                                     : next.first.shown(line.figures[step]);
        }
        if (std::ranges::count(shown, next) == 0) {
            shown.push_back(std::move(next));
        }
    }
    return shown;
}

}  // namespace

void HeatTable::rank_last(Entrant entrant) {
    is_last_.resize(members().size());
    is_last_[position_[entrant]] = 1;
}

std::partial_ordering HeatTable::compare_at_end(std::uint32_t one, std::uint32_t other) const {
    return !is_last_.empty() && is_last_[one] != is_last_[other] ? is_last_[one] <=> is_last_[other]
                                                                 : book_.compare(one, other).order;
}

void HeatTable::rank(Random& lots, Finish& finish) {
    Members& lot = scratch_;
    lot.resize(members().size());
    std::iota(lot.begin(), lot.end(), 0U);
    finish.order.assign(lot.begin(), lot.end());
    lots.shuffle(lot);
    std::ranges::sort(finish.order, [&](std::uint32_t one, std::uint32_t other) {
        const std::partial_ordering order = compare_at_end(one, other);
        return order == 0 ? lot[one] < lot[other] : order < 0;
    });
    for (Entrant& finisher : finish.order) {
        finisher = members()[finisher];
    }
}

Levels HeatTable::levels(OpponentsTieBreaks /*opponents*/) const {
    Members order = numbers_from(0, members().size());
    std::ranges::sort(order, [&](std::uint32_t one, std::uint32_t other) {
        return compare_at_end(one, other) < 0;
    });
    Levels found{std::vector<std::uint64_t>(position_.size()), {}};
    for (std::size_t place = 1, level = 0; place < order.size(); ++place) {
        level = compare_at_end(order[place - 1], order[place]) == 0 ? level : place;
        found.in_group[members()[order[place]]] = level;
    }
    return found;
}

std::vector<StandingsLine> HeatTable::standings(const StandingsQuery& query, Random lots) const {
    HeatBook book = book_;
    const std::span tiebreaks = query.tiebreaks.empty() ? rules_->tiebreaks : query.tiebreaks;
    book.go_by(tiebreaks, members(), seeds());
    Members lot(members().size());
    if (book.steps().size() < tiebreaks.size()) {
        std::iota(lot.begin(), lot.end(), 0U);
        lots.shuffle(lot);
    }
    const auto lot_of = [&](std::uint32_t member) {
        return std::pair(query.places_by_lot.empty() ? 0 : query.places_by_lot[members()[member]],
                         lot[member]);
    };
    Members order = numbers_from(0, members().size());
    std::ranges::stable_sort(order, [&](std::uint32_t one, std::uint32_t other) {
        const std::partial_ordering by_rules = book.compare(one, other).order;
        return by_rules == 0 ? lot_of(one) < lot_of(other) : by_rules < 0;
    });
    std::vector<StandingsLine> lines;
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        const std::uint32_t member = order[place];
        lines.push_back({members()[member], place + 1, no_group,
                         static_cast<double>(book.total(member)) / one_score,
                         shown_tiebreaks(book, member)});
        if (place == 0) {
            continue;
        }
        StandingsLine& above = lines[place - 1];
        const auto [by_rules, step] = book.compare(order[place - 1], member);
        if (by_rules != 0) {
            above.parted_by = step == HeatBook::by_points ? "points" : tiebreaks[step].name;
        } else if (lot_of(order[place - 1]) != lot_of(member)) {
            above.parted_by = "lot";
        } else {
            lines[place].rank = above.rank;
        }
    }
    return lines;
}

std::vector<std::array<std::int64_t, 2>> HeatTable::points_to_come() const {
    const auto count = static_cast<std::uint32_t>(members().size());
    std::vector<std::array<std::int64_t, 2>> gains(count);
    const auto add = [&](std::uint32_t member, std::size_t kind, std::uint32_t seats,
                         std::int64_t times) {
        const std::vector<std::int32_t>& listed = rules_->kinds[kind].points;
        gains[member][0] += times * std::min(0, listed.empty() ? 0 : listed.back());
        gains[member][1] += times * std::max(one_point, rules_->points_for(kind, seats, 0));
    };
    for (MatchId heat = first_unplayed_; heat < slots_.size(); ++heat) {
        for (const Seat& seat : seats_of(heat)) {
            if (slots_[heat].state == Slot::State::open) {
                add(position_[seat.entrant], slots_[heat].kind, slots_[heat].size, 1);
            }
        }
    }
    const std::uint32_t begun = std::max(rounds_begun_, rounds_closed_);
    const bool has_room = has_room_in_latest_round();
    for (std::uint32_t member = 0; member < count; ++member) {
        if (takes_part(member)) {
            add(member, 0, count,
                std::max(rounds_planned(), begun) - begun +
                    (has_room && waits_in(member, begun) ? 1 : 0));
        }
    }
    return gains;
}

/// Those who could end level on points are taken to go either way, unless neither has a heat left.
std::vector<PlacesInReach> HeatTable::places_within_reach(const ReachQuery& /*query*/) const {
    constexpr std::int64_t hundredth = one_score / one_point;
    const auto count = static_cast<std::uint32_t>(members().size());
    if (rules_->by_score) {
        return {};
    }
    const std::vector gains = points_to_come();
    const auto is_surely_ahead = [&](std::uint32_t one, std::uint32_t other) {
        const std::int64_t lead = book_.total(one) - book_.total(other);
        return gains[one][1] + gains[other][1] > 0
                   ? lead > (gains[other][1] - gains[one][0]) * hundredth
                   : book_.compare(one, other).order < 0;
    };
    std::vector<PlacesInReach> reach(position_.size(), {0, count});
    for (std::uint32_t member = 0; member < count; ++member) {
        for (std::uint32_t other = 0; other < count; ++other) {
            if (other != member && is_surely_ahead(member, other)) {
                --reach[members()[member]].end;
                ++reach[members()[other]].first;
            }
        }
    }
    return reach;
}

}  // namespace tourney
