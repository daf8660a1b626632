#include "rules/stages/heats/heat_book.hpp"

#include "rules/machine/stage_views.hpp"

namespace tourney {
namespace {

/// More wins are better, then more second places, and so on. So the first difference between two
/// sorted lists of places decides, and a list that has ended is behind.
std::partial_ordering by_countback(std::span<const std::uint32_t> one,
                                   std::span<const std::uint32_t> other) {
    const auto [mine, theirs] = std::ranges::mismatch(one, other);
    return mine == one.end() || theirs == other.end() ? other.size() <=> one.size()
                                                      : *mine <=> *theirs;
}

}  // namespace

void HeatBook::reset(std::span<const Entrant> members, std::span<const std::uint32_t> seeds) {
    lines_.resize(members.size());
    for (std::size_t member = 0; member < members.size(); ++member) {
        Line& line = lines_[member];
        const std::vector<std::int32_t>& start = rules_->start_points;
        line.points = start.empty() ? 0 : start[members[member]] * (one_score / one_point);
        line.score = line.heats = 0;
        line.places.clear();
    }
    reads_scores_ = rules_->reads_scores();
    go_by(tiebreaks_, members, seeds);
}

void HeatBook::go_by(std::span<const TieBreak> tiebreaks, std::span<const Entrant> members,
                     std::span<const std::uint32_t> seeds) {
    using enum HeatRules::Step;
    tiebreaks_ = tiebreaks;
    steps_.clear();
    for (const TieBreak& tiebreak : tiebreaks) {
        if (heat_step(tiebreak) == lot) {
            break;
        }
        steps_.push_back(heat_step(tiebreak));
    }
    for (std::size_t member = 0; member < members.size(); ++member) {
        std::vector<double>& figures = lines_[member].figures;
        figures.assign(steps_.size(), 0);
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            if (steps_[step] == seed) {
                figures[step] = -static_cast<double>(seeds[members[member]]);
            } else if (steps_[step] == column) {
                figures[step] = tiebreaks[step].figures->at(members[member]) *
                                (tiebreaks[step].measure.less_is_better ? -1 : 1);
            }
        }
    }
}

void HeatBook::add(std::span<const Seat> seats, std::size_t kind,
                   std::span<const std::uint32_t> position) {
    const auto size = static_cast<std::uint32_t>(seats.size());
    sharing_.assign(std::ranges::max(seats, {}, &Seat::place).place + 1, 0);
    for (const Seat& seat : seats) {
        ++sharing_[seat.place];
    }
    // A table may list only some of a heat's entrants, with their places among all.
    const auto all = std::max(size, static_cast<std::uint32_t>(sharing_.size() - 1));
    for (const Seat& seat : seats) {
        Line& line = lines_[position[seat.entrant]];
        const std::int32_t points =
            seat.place == 0 ? rules_->unplaced_points(kind, all)
                            : rules_->points_for(kind, all, seat.place - 1, sharing_[seat.place]);
        line.points += (std::int64_t{points} + seat.bonus) * (one_score / one_point);
        line.heats += seat.mark != Mark::did_not_start ? 1 : 0;
        if (seat.place == 0) {
            continue;
        }
        if (seat.score && (reads_scores_ || std::abs(*seat.score) <= most_heat_score)) {
            line.score += score_units(*seat.score);
        }
        if (kind == 0) {
            line.places.insert(std::ranges::upper_bound(line.places, seat.place), seat.place);
        }
    }
}

HeatBook::Verdict HeatBook::compare(std::size_t one, std::size_t other) const {
    using enum HeatRules::Step;
    Verdict verdict{total(other) <=> total(one), by_points};
    const Line& mine = lines_[one];
    const Line& theirs = lines_[other];
    for (std::size_t step = 0; verdict.order == 0 && step < steps_.size(); ++step) {
        verdict.step = step;
        if (steps_[step] == countback) {
            verdict.order = by_countback(mine.places, theirs.places);
        } else if (steps_[step] == wins) {
            verdict.order = theirs.wins() <=> mine.wins();
        } else if (steps_[step] == score) {
            verdict.order = theirs.score <=> mine.score;
        } else {
            verdict.order = theirs.figures[step] <=> mine.figures[step];
        }
    }
    return verdict;
}

std::optional<std::uint32_t> find_heat_kind(const HeatRules& rules, const std::string& name) {
    if (name.empty() || rules.kinds[0].name.empty()) {
        return 0;
    }
    const auto found = std::ranges::find(rules.kinds, name, &HeatRules::Kind::name);
    return found == rules.kinds.end()
               ? std::nullopt
               : std::optional(static_cast<std::uint32_t>(found - rules.kinds.begin()));
}

std::vector<std::int64_t> points_in_heat(const HeatRules& rules, const Heat& heat) {
    HeatRules plain = rules;
    plain.start_points.clear();
    plain.tiebreaks.clear();
    const std::vector numbers = numbers_from(0, heat.seats.size());
    std::vector seats = heat.seats;
    for (const std::uint32_t number : numbers) {
        seats[number].entrant = number;
    }
    HeatBook book(plain);
    book.reset(numbers, numbers);
    book.add(seats, find_heat_kind(rules, heat.kind).value_or(0), numbers);
    std::vector<std::int64_t> points(numbers.size());
    std::ranges::transform(numbers, points.begin(),
                           [&](std::uint32_t seat) { return book.total(seat); });
    return points;
}

}  // namespace tourney
