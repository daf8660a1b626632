/// How a table of heats seats its rounds.
#include "rules/stages/heats/heat_table.hpp"

#include <set>

namespace tourney {

void HeatTable::note_seats(MatchId heat) {
    const Slot& slot = slots_[heat];
    rounds_begun_ = std::max(rounds_begun_, slot.round);
    usual_round_ = std::max(usual_round_, slot.kind == 0 ? slot.round : 0);
    for (const Seat& seat : seats_of(heat)) {
        const std::uint32_t member = position_[seat.entrant];
        latest_round_[member] = std::max(latest_round_[member], slot.kind == 0 ? slot.round : 0);
        latest_heat_[member] =
            latest_heat_[member] == no_match ? heat : std::max(latest_heat_[member], heat);
    }
}

bool HeatTable::takes_part(std::uint32_t member) const {
    return !is_withdrawn(members()[member]) &&
           (!rules_->keeps_starters || slots_.empty() || latest_heat_[member] + 1 == slots_.size());
}

bool HeatTable::waits_in(std::uint32_t member, std::uint32_t round) const {
    return takes_part(member) && latest_round_[member] < round;
}

/// Where everyone takes part in each heat, a round lacks one only if it has had just a sprint.
bool HeatTable::has_room_in_latest_round() const {
    if (rounds_begun_ <= rounds_closed_) {
        return false;
    }
    if (rules_->size == 0) {
        return usual_round_ < rounds_begun_ && !rules_->needs_calendar;
    }
    std::uint32_t waiting = 0;
    for (std::uint32_t member = 0; member < members().size(); ++member) {
        waiting += waits_in(member, rounds_begun_) ? 1U : 0U;
    }
    return waiting > 1;
}

std::vector<Entrant> HeatTable::unpaired() const {
    std::vector<Entrant> waiting;
    for (std::uint32_t member = 0; member < members().size(); ++member) {
        if (waits_in(member, std::max(rounds_begun_, rounds_closed_ + 1))) {
            waiting.push_back(members()[member]);
        }
    }
    return waiting;
}

bool HeatTable::is_over() const {
    if (first_unplayed_ < slots_.size()) {
        return false;
    }
    std::uint32_t taking_part = 0;
    for (std::uint32_t member = 0; member < members().size() && taking_part < 2; ++member) {
        taking_part += takes_part(member) ? 1U : 0U;
    }
    return taking_part < 2 || (std::max(rounds_begun_, rounds_closed_) >= rounds_planned() &&
                               !has_room_in_latest_round());
}

PlannedRound::Order HeatTable::order_for(std::uint32_t round) const {
    using enum PlannedRound::Order;
    if (rules_->size == 0 || rules_->pairing == HeatRules::Pairing::spread) {
        return draw;
    }
    if (rules_->pairing == HeatRules::Pairing::random) {
        return lot;
    }
    return round == 1 && rules_->start_points.empty() ? draw : standings;
}

/// The seats move on by one in each round, so that nobody always plays first.
void HeatTable::add_heat(std::span<const std::uint32_t> seated, std::uint32_t round) {
    const auto size = static_cast<std::uint32_t>(seated.size());
    slots_.push_back({static_cast<std::uint32_t>(seats_.size()), size, round});
    for (std::uint32_t seat = 0; seat < size; ++seat) {
        seats_.push_back({members()[seated[(seat + round - 1) % size]]});
    }
    note_seats(static_cast<MatchId>(slots_.size() - 1));
}

/// Whether each heat so far is one of that schedule's.
bool HeatTable::follows(const SeatLists& schedule) const {
    const auto count = static_cast<std::uint32_t>(members().size());
    const std::uint32_t heats = rules_->heats_for(count);
    std::set<std::pair<std::uint32_t, std::set<std::uint32_t>>> planned;
    for (std::uint32_t round = 0; round < rounds_begun_; ++round) {
        auto seat = schedule[round].begin();
        for (std::uint32_t heat = 0; heat < heats; ++heat) {
            const auto first = std::exchange(seat, seat + seats_in_heat(heat, heats, count));
            planned.emplace(round + 1, std::set(first, seat));
        }
    }
    for (MatchId heat = 0; heat < slots_.size(); ++heat) {
        std::set<std::uint32_t> seated;
        for (const Seat& seat : seats_of(heat)) {
            seated.insert(position_[seat.entrant]);
        }
        if (!planned.contains({slots_[heat].round, seated})) {
            return false;
        }
    }
    return true;
}

/// Puts `order_` into the schedule's order. The schedule of the whole stage holds for as long as
/// the heats keep to it. After that, a new one is found for the rounds that are left.
void HeatTable::spread_out(std::uint32_t round) {
    const auto count = static_cast<std::uint32_t>(members().size());
    const std::uint32_t last = std::max(rounds_planned(), round);
    const auto has_round = [&] {
        return schedule_ && round - schedule_round_ < schedule_->size() &&
               (*schedule_)[round - schedule_round_].size() == order_.size();
    };
    if (!has_round() && order_.size() == count) {
        schedule_ = spreader_->spread(*rules_, count, {}, SeatLists(last, order_));
        schedule_round_ = 1;
        schedule_ = follows(*schedule_) ? schedule_ : nullptr;
    }
    if (!has_round()) {
        SeatLists earlier(slots_.size());
        for (MatchId heat = 0; heat < slots_.size(); ++heat) {
            std::ranges::transform(seats_of(heat), std::back_inserter(earlier[heat]),
                                   [&](const Seat& seat) { return position_[seat.entrant]; });
        }
        Members everyone = numbers_from(0, count);
        std::erase_if(everyone, [&](std::uint32_t member) { return !takes_part(member); });
        SeatLists rounds(last - round + 1, everyone);
        rounds[0] = order_;
        schedule_ = spreader_->spread(*rules_, count, std::move(earlier), std::move(rounds));
        schedule_round_ = round;
    }
    static_cast<Members&>(order_) = (*schedule_)[round - schedule_round_];
}

/// Before there are standings, `score` deals the draw's list to the heats, back and forth.
void HeatTable::deal_out(std::uint32_t round, std::uint32_t heats) {
    const auto count = static_cast<std::uint32_t>(order_.size());
    for (std::uint32_t heat = 0; heat < heats; ++heat) {
        scratch_.clear();
        for (std::uint32_t lap = 0; lap < count; lap += heats) {
            const std::uint32_t position = lap + snake_heat(lap + heat, heats);
            if (position < count) {
                scratch_.push_back(order_[position]);
            }
        }
        add_heat(scratch_, round);
    }
}

void HeatTable::seat_more(Random& lots, bool goes_on) {
    const bool has_room = has_room_in_latest_round();
    const std::uint32_t round =
        has_room ? rounds_begun_ : std::max(rounds_begun_, rounds_closed_) + 1;
    const bool may_begin = round <= rounds_planned() ||
                           (goes_on && rules_->is_open_ended() && round <= most_heat_rounds);
    order_.clear();
    for (std::uint32_t member = 0; member < members().size(); ++member) {
        if (waits_in(member, round)) {
            order_.push_back(member);
        }
    }
    if (order_.size() < 2 || (!has_room && (has_open_heat() || !may_begin))) {
        return;
    }
    const auto count = static_cast<std::uint32_t>(order_.size());
    const std::uint32_t heats = rules_->heats_for(count);
    const PlannedRound::Order by = order_for(round);
    if (by == PlannedRound::Order::lot) {
        lots.shuffle(order_);
    } else if (by == PlannedRound::Order::standings) {
        std::ranges::sort(order_, [&](std::uint32_t one, std::uint32_t other) {
            const std::partial_ordering order = book_.compare(one, other).order;
            return order == 0 ? one < other : order < 0;
        });
    } else if (heats > 1 && rules_->pairing == HeatRules::Pairing::spread) {
        spread_out(round);
    } else if (heats > 1) {
        deal_out(round, heats);
        return;
    }
    std::span<const std::uint32_t> left = order_;
    for (std::uint32_t heat = 0; heat < heats; ++heat) {
        add_heat(left.first(seats_in_heat(heat, heats, count)), round);
        left = left.subspan(slots_.back().size);
    }
}

/// A copy plays the rest with any results, and shows which positions it seats together.
std::optional<std::vector<PlannedRound>> HeatTable::rounds_to_come() const {
    if (!has_only_plain_seats_left()) {
        return std::nullopt;
    }
    HeatTable copy = *this;
    Random unused;
    std::vector<PlannedRound> rounds;
    const std::vector<double> scores(members().size());
    while (true) {
        const bool is_seated = copy.has_open_heat();
        const std::span heats = copy.next_heats(unused);
        if (heats.empty()) {
            return rounds;
        }
        PlannedRound& round = rounds.emplace_back();
        round.order = is_seated ? PlannedRound::Order::draw : order_for(copy.round_of(heats[0]));
        Members number = numbers_from(0, members().size());
        if (round.order != PlannedRound::Order::draw) {
            if (copy.order_.size() < members().size()) {
                return std::nullopt;
            }
            for (std::uint32_t place = 0; const std::uint32_t member : copy.order_) {
                number[member] = place++;
            }
        }
        for (const MatchId heat : heats) {
            round.heats.push_back({{}, copy.slots_[heat].kind});
            for (const Seat& seat : copy.seats_of(heat)) {
                round.heats.back().seats.push_back(number[position_[seat.entrant]]);
            }
            copy.finish(heat, scores, false, unused);
        }
    }
}

}  // namespace tourney
