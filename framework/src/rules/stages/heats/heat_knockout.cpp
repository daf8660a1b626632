#include "rules/stages/heats/heat_knockout.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <map>
#include <numeric>

namespace tourney {
namespace {

/// Seats with equal keys are level.
auto finish_key(const Seat& seat) {
    return std::pair(seat.mark, seat.place);
}

std::string heat_round_name(std::uint32_t round, std::uint32_t rounds) {
    if (rounds - round < 2) {
        return round == rounds ? "Final" : "Semi-final";
    }
    return fmt::format("Round {}", round);
}

}  // namespace

std::vector<std::uint32_t> heat_knockout_sizes(const HeatRules& rules, std::uint32_t entrants) {
    std::vector sizes{entrants};
    for (std::uint32_t heats = 0; (heats = rules.heats_for(sizes.back())) > 1;) {
        std::uint32_t next = 0;
        for (std::uint32_t heat = 0; heat < heats; ++heat) {
            next += std::min(rules.through, seats_in_heat(heat, heats, sizes.back()) - 1);
        }
        sizes.push_back(next);
    }
    return sizes;
}

/// Every heat puts somebody out, also one that is too small for `through`.
std::uint32_t HeatKnockout::passing(MatchId heat) const {
    return heat + 1 == slots_.size() ? 0 : std::min(rules_->through, slots_[heat].size - 1);
}

void HeatKnockout::add_round(std::span<const std::uint32_t> cells,
                             std::span<const std::uint32_t> heat_of) {
    std::vector<std::uint32_t> order = numbers_from(0, cells.size());
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return heat_of[index]; });
    const std::uint32_t round = slots_.empty() ? 1 : slots_.back().round + 1;
    for (std::uint32_t before = nobody; const std::uint32_t index : order) {
        if (std::exchange(before, heat_of[index]) != heat_of[index]) {
            slots_.push_back({static_cast<std::uint32_t>(cell_of_seat_.size()), 0, round, 0,
                              Slot::State::waiting});
        }
        ++slots_.back().size;
        cell_of_seat_.push_back(cells[index]);
    }
}

/// The draw's list is dealt to the first heats back and forth. Those who go on are dealt round,
/// heat by heat, which parts those who have just met. After each lap a heat's places start one
/// further on, so that the winners do not all land together.
void HeatKnockout::lay_out() {
    cell_of_seat_.clear();
    std::vector cells = numbers_from(0, members().size());
    std::vector<std::uint32_t> heat_of;
    heat_of.reserve(cells.size());
    for (const std::uint32_t cell : cells) {
        heat_of.push_back(
            snake_heat(cell, rules_->heats_for(static_cast<std::uint32_t>(cells.size()))));
    }
    add_round(cells, heat_of);
    MatchId first = 0;
    const std::vector sizes =
        heat_knockout_sizes(*rules_, static_cast<std::uint32_t>(members().size()));
    for (const std::uint32_t size : std::span(sizes).subspan(1)) {
        const std::uint32_t heats = rules_->heats_for(size);
        cells.clear();
        heat_of.clear();
        for (; first < slots_.size(); ++first) {
            const std::uint32_t count = std::min(rules_->through, slots_[first].size - 1);
            const auto lap = static_cast<std::uint32_t>(heats > 1 ? cells.size() / heats : 0);
            for (std::uint32_t place = 0; place < count; ++place) {
                heat_of.push_back(static_cast<std::uint32_t>(cells.size() % heats));
                cells.push_back(first_cell(first) + ((place + lap) % count));
            }
        }
        add_round(cells, heat_of);
    }
}

void HeatKnockout::begin() {
    clear_heats();
    lay_out();
    seats_.resize(cell_of_seat_.size());
    cells_.assign(members().begin(), members().end());
    cells_.resize(members().size() + seats_.size(), nobody);
    seat_of_cell_.assign(cells_.size(), nobody);
    for (std::uint32_t seat = 0; const std::uint32_t cell : cell_of_seat_) {
        seat_of_cell_[cell] = seat++;
    }
    latest_cell_ = numbers_from(0, members().size());
}

void HeatKnockout::seat_more(Random& /*lots*/, bool /*goes_on*/) {
    std::uint32_t round = 0;
    for (Slot& slot : std::span(slots_).subspan(first_unplayed_)) {
        const std::span from = std::span(cell_of_seat_).subspan(slot.first, slot.size);
        if (round != 0 && slot.round != round) {
            break;
        }
        if (slot.state != Slot::State::waiting ||
            std::ranges::any_of(from, [&](std::uint32_t cell) { return cells_[cell] == nobody; })) {
            continue;
        }
        round = slot.round;
        slot.state = Slot::State::open;
        std::ranges::transform(from, seats_.begin() + slot.first, [&](std::uint32_t cell) {
            return Seat{cells_[cell], 0,
                        is_withdrawn(cells_[cell]) ? Mark::did_not_start : Mark::none};
        });
    }
}

/// The finishers are those of that heat, in their order.
void HeatKnockout::shuffle_level(MatchId heat, std::span<Entrant> finishers, Random& lots) const {
    std::vector<std::pair<Mark, std::uint32_t>> keys(finishers.size());
    std::ranges::transform(seats_of(heat), keys.begin(), finish_key);
    std::ranges::sort(keys);
    for (auto first = keys.begin(); first != keys.end();) {
        const auto end = std::upper_bound(first, keys.end(), *first);
        lots.shuffle(finishers.subspan(static_cast<std::size_t>(first - keys.begin()),
                                       static_cast<std::size_t>(end - first)));
        first = end;
    }
}

/// A lot parts those who are level. In the final that is left to `rank`.
void HeatKnockout::count_heat(MatchId heat, Random* lots) {
    finish_.assign(seats_of(heat).begin(), seats_of(heat).end());
    std::ranges::stable_sort(finish_, {}, finish_key);
    const std::span finishers = std::span(cells_).subspan(first_cell(heat), finish_.size());
    std::ranges::transform(finish_, finishers.begin(), &Seat::entrant);
    if (lots != nullptr && passing(heat) > 0) {
        shuffle_level(heat, finishers, *lots);
    }
    for (std::uint32_t cell = first_cell(heat); const Entrant finisher : finishers) {
        latest_cell_[position_[finisher]] = cell++;
    }
}

MatchId HeatKnockout::heat_of_seat(std::uint32_t seat) const {
    return static_cast<MatchId>(std::ranges::upper_bound(slots_, seat, {}, &Slot::first) -
                                slots_.begin() - 1);
}

std::optional<Refusal> HeatKnockout::check_round(std::span<const Seat> given) const {
    std::uint32_t round = 0;
    for (const Seat& one : given) {
        const std::uint32_t seat = seat_of_cell_[latest_cell_[position_[one.entrant]]];
        if (seat == nobody) {
            return Refusal{"{2} has no heat left, and so cannot be in this one", true, one.entrant};
        }
        const std::uint32_t next = slots_[heat_of_seat(seat)].round;
        if (round != 0 && next != round) {
            return Refusal{"{2} has not reached the same round as the others in this heat", true,
                           next < round ? one.entrant : given[0].entrant};
        }
        round = next;
    }
    return std::nullopt;
}

/// The heat of their round that has their number of seats, and most of them. One that is seated
/// keeps its entrants. `no_match` if there is none.
MatchId HeatKnockout::heat_for(std::span<const Seat> given) const {
    std::map<MatchId, std::size_t> counts;
    for (const Seat& one : given) {
        ++counts[heat_of_seat(seat_of_cell_[latest_cell_[position_[one.entrant]]])];
    }
    MatchId best = no_match;
    for (const auto& [heat, count] : counts) {
        if (slots_[heat].state == Slot::State::open) {
            return count == slots_[heat].size && counts.size() == 1 ? heat : no_match;
        }
        if (slots_[heat].size == given.size() && (best == no_match || count > counts.at(best))) {
            best = heat;
        }
    }
    for (MatchId heat = first_unplayed_; best == no_match && heat < slots_.size(); ++heat) {
        const Slot& slot = slots_[heat];
        if (slot.state == Slot::State::waiting && slot.size == given.size() &&
            slot.round == slots_[counts.begin()->first].round) {
            best = heat;
        }
    }
    return best;
}

Receipt HeatKnockout::take(const Result& result) {
    std::optional refusal = check_seats(result);
    refusal = refusal ? refusal : check_round(result.heat->seats);
    if (refusal) {
        return {no_match, std::move(refusal)};
    }
    const std::vector<Seat>& given = result.heat->seats;
    if (given.empty()) {
        return is_over() ? Receipt::not_yet("the final has been played") : Receipt();
    }
    const MatchId heat = heat_for(given);
    if (heat == no_match) {
        return Receipt::refused(
            fmt::format("this round has no place for a heat of these {}: list all of a heat, with "
                        "DNS for anyone who did not come",
                        counted(given.size(), "entrant")));
    }
    if (const std::uint32_t cut = passing(heat); cut > 0 && result.kind != Result::Kind::fixture) {
        const std::vector order = in_order_of_finish(*result.heat);
        if (finish_key(order[cut - 1]) == finish_key(order[cut])) {
            return {no_match,
                    Refusal{"{2} is level with another for the last place that goes through; give "
                            "their places in the order that settled it",
                            false, order[cut].entrant}};
        }
    }
    for (std::uint32_t seat = slots_[heat].first; const Seat& one : given) {
        const std::uint32_t cell = latest_cell_[position_[one.entrant]];
        const std::uint32_t other = cell_of_seat_[seat++];
        std::swap(cell_of_seat_[seat_of_cell_[cell]], cell_of_seat_[seat_of_cell_[other]]);
        std::swap(seat_of_cell_[cell], seat_of_cell_[other]);
    }
    return fill(heat, result);
}

std::vector<std::uint32_t> HeatKnockout::final_cells() const {
    std::vector<std::uint32_t> order;
    for (auto heat = static_cast<MatchId>(slots_.size()); heat-- > 0;) {
        for (std::uint32_t place = passing(heat); place < slots_[heat].size; ++place) {
            order.push_back(first_cell(heat) + place);
        }
    }
    return order;
}

void HeatKnockout::rank(Random& lots, Finish& finish) {
    finish.order = final_cells();
    for (Entrant& finisher : finish.order) {
        finisher = cells_[finisher];
    }
    shuffle_level(static_cast<MatchId>(slots_.size() - 1),
                  std::span(finish.order).first(slots_.back().size), lots);
}

/// The final gives each place, and those who go out in one earlier round share theirs.
Outline HeatKnockout::outline() const {
    const std::vector sizes =
        heat_knockout_sizes(*rules_, static_cast<std::uint32_t>(members().size()));
    const auto rounds = static_cast<std::uint32_t>(sizes.size());
    Outline outline{numbers_from(1, sizes.back() + 1), {}, {}};
    outline.band_ends.insert(outline.band_ends.end(), sizes.rbegin() + 1, sizes.rend());
    for (std::uint32_t round = 2; round <= rounds; ++round) {
        outline.rounds.push_back({heat_round_name(round, rounds), sizes[round - 1]});
    }
    return outline;
}

std::vector<PlacesInReach> HeatKnockout::reach() const {
    const std::vector sizes =
        heat_knockout_sizes(*rules_, static_cast<std::uint32_t>(members().size()));
    std::vector<PlacesInReach> all(position_.size(), {0, 0});
    for (const Entrant member : members()) {
        const std::uint32_t cell = latest_cell_[position_[member]];
        const bool goes_on = seat_of_cell_[cell] != nobody;
        const std::uint32_t round =
            slots_[heat_of_seat(goes_on ? seat_of_cell_[cell]
                                        : cell - static_cast<std::uint32_t>(members().size()))]
                .round;
        all[member] = {goes_on || round == sizes.size() ? 0 : sizes[round], sizes[round - 1]};
    }
    if (is_over()) {
        const std::vector order = in_order_of_finish(*result_of_heat(first_unplayed_ - 1).heat);
        for (const Seat& seat : order) {
            const auto level = std::ranges::equal_range(order, finish_key(seat), {}, finish_key);
            all[seat.entrant] = {static_cast<std::uint32_t>(level.begin() - order.begin()),
                                 static_cast<std::uint32_t>(level.end() - order.begin())};
        }
    }
    return all;
}

std::vector<PlacesInReach> HeatKnockout::places_within_reach(const ReachQuery& /*query*/) const {
    return reach();
}

Levels HeatKnockout::levels(OpponentsTieBreaks /*opponents*/) const {
    const std::vector within = reach();
    Levels found{std::vector<std::uint64_t>(position_.size()), {}};
    for (std::uint32_t place = 0; const std::uint32_t cell : final_cells()) {
        found.in_group[cells_[cell]] =
            place < slots_.back().size ? within[cells_[cell]].first : place;
        ++place;
    }
    return found;
}

/// As in a bracket, each rank is the best place within reach.
std::vector<StandingsLine> HeatKnockout::standings(const StandingsQuery& /*query*/,
                                                   Random /*lots*/) const {
    const std::vector within = reach();
    std::vector<StandingsLine> lines;
    for (const Entrant member : members()) {
        lines.push_back({member, within[member].first + 1});
    }
    std::ranges::stable_sort(lines, {}, &StandingsLine::rank);
    return lines;
}

std::string HeatKnockout::match_name(MatchId match) const {
    const std::uint32_t round = slots_[match].round;
    const std::string name = heat_round_name(round, rounds_planned());
    const auto first = std::ranges::lower_bound(slots_, round, {}, &Slot::round) - slots_.begin();
    return round == rounds_planned() ? name : fmt::format("{}, heat {}", name, match - first + 1);
}

std::vector<MatchId> HeatKnockout::resting_on(MatchId match) const {
    std::vector<bool> is_reached(slots_.size());
    std::vector<MatchId> later;
    for (MatchId heat = match; heat < slots_.size(); ++heat) {
        for (std::uint32_t place = 0; (heat == match || is_reached[heat]) && place < passing(heat);
             ++place) {
            is_reached[heat_of_seat(seat_of_cell_[first_cell(heat) + place])] = true;
        }
        if (is_reached[heat]) {
            later.push_back(heat);
        }
    }
    return later;
}

std::optional<std::vector<PlannedRound>> HeatKnockout::rounds_to_come() const {
    if (!has_only_plain_seats_left()) {
        return std::nullopt;
    }
    HeatKnockout copy = *this;
    Random unused;
    std::vector<PlannedRound> rounds;
    const std::vector<double> scores(std::max(rules_->size, 3U));
    for (std::span heats = copy.next_heats(unused); !heats.empty();
         heats = copy.next_heats(unused)) {
        PlannedRound& round = rounds.emplace_back();
        for (const MatchId heat : heats) {
            const auto from = cell_of_seat_.begin() + slots_[heat].first;
            round.heats.push_back({{from, from + slots_[heat].size}, 0, first_cell(heat)});
            copy.finish(heat, scores, false, unused);
        }
    }
    return rounds;
}

}  // namespace tourney
