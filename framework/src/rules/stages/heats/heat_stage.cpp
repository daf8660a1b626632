#include "rules/stages/heats/heat_stage.hpp"

#include <stdexcept>

namespace tourney {

void HeatStage::clear_heats() {
    slots_.clear();
    seats_.clear();
    withdrawn_.clear();
    first_unplayed_ = 0;
    position_.assign(seeds().size(), nobody);
    for (std::uint32_t position = 0; const Entrant member : members()) {
        position_[member] = position++;
    }
}

bool HeatStage::has_open_heat() const {
    return std::ranges::find(std::span(slots_).subspan(first_unplayed_), Slot::State::open,
                             &Slot::state) != std::span(slots_).end();
}

bool HeatStage::has_only_plain_seats_left() const {
    for (MatchId heat = first_unplayed_; heat < slots_.size(); ++heat) {
        for (const Seat& seat : seats_of(heat)) {
            if (slots_[heat].state == Slot::State::open &&
                (seat.mark != Mark::none || seat.bonus != 0)) {
                return false;
            }
        }
    }
    return true;
}

std::span<const MatchId> HeatStage::next_heats(Random& lots) {
    if (!has_open_heat()) {
        seat_more(lots, false);
    }
    next_.clear();
    for (MatchId heat = first_unplayed_; heat < slots_.size(); ++heat) {
        if (!next_.empty() && slots_[heat].round != slots_[next_[0]].round) {
            break;
        }
        if (slots_[heat].state == Slot::State::open) {
            next_.push_back(heat);
        }
    }
    return next_;
}

void HeatStage::finish(MatchId heat, std::span<const double> scores, bool are_scores,
                       Random& lots) {
    const std::span seats = std::span(seats_).subspan(slots_[heat].first, slots_[heat].size);
    const double* score = scores.data();
    for (Seat& seat : seats) {
        if (seat.mark == Mark::none) {
            seat.mark = std::isinf(*score) && *score < 0 ? Mark::unfinished : Mark::none;
            seat.score = seat.mark == Mark::none ? std::optional(*score) : std::nullopt;
            ++score;
        }
    }
    place_by_scores(seats);
    for (Seat& seat : are_scores ? std::span<Seat>() : seats) {
        seat.score.reset();
    }
    close(heat, &lots);
}

void HeatStage::close(MatchId heat, Random* lots) {
    slots_[heat].state = Slot::State::played;
    while (first_unplayed_ < slots_.size() &&
           slots_[first_unplayed_].state == Slot::State::played) {
        ++first_unplayed_;
    }
    count_heat(heat, lots);
}

std::optional<Refusal> HeatStage::check_seats(const Result& result) const {
    if (!result.heat) {
        return Refusal{"this stage has heats, and so no match of {0} and {1}", true};
    }
    std::vector<Entrant> seated;
    for (const Seat& seat : result.heat->seats) {
        if (seat.entrant >= position_.size() || position_[seat.entrant] == nobody) {
            return Refusal{"{2} is not in this stage", true, seat.entrant};
        }
        seated.push_back(seat.entrant);
    }
    std::ranges::sort(seated);
    if (const auto twice = std::ranges::adjacent_find(seated); twice != seated.end()) {
        return Refusal{"{2} is in this heat twice", false, *twice};
    }
    return std::nullopt;
}

Receipt HeatStage::fill(MatchId heat, const Result& result) {
    Slot& slot = slots_[heat];
    const std::vector<Seat>& given = result.heat->seats;
    if (given.size() > slot.size) {
        slot.first = static_cast<std::uint32_t>(seats_.size());
        seats_.resize(seats_.size() + given.size());
    }
    slot.size = static_cast<std::uint32_t>(given.size());
    std::ranges::copy(given, seats_.begin() + slot.first);
    slot.given = result.heat->label.empty() && slot.given ? slot.given : result.heat;
    slot.state = Slot::State::open;
    if (result.kind != Result::Kind::fixture) {
        close(heat, nullptr);
    }
    return {heat};
}

void HeatStage::withdraw(Entrant entrant) {
    withdrawn_.resize(position_.size());
    withdrawn_[entrant] = 1;
    for (const Slot& slot : std::span(slots_).subspan(first_unplayed_)) {
        for (Seat& seat : std::span(seats_).subspan(slot.first, slot.size)) {
            if (slot.state == Slot::State::open && seat.entrant == entrant) {
                seat.mark = Mark::did_not_start;
            }
        }
    }
}

Result HeatStage::result_of_heat(MatchId heat) const {
    const Slot& slot = slots_[heat];
    const std::span seats = seats_of(heat);
    const bool is_played = slot.state == Slot::State::played;
    Result result = result_of({{seats.begin(), seats.end()},
                               slot.given ? slot.given->kind : "",
                               slot.given ? slot.given->label : ""},
                              is_played ? Result::Kind::played : Result::Kind::fixture, slot.round);
    result.match = heat;
    return result;
}

std::vector<Result> HeatStage::heats() const {
    std::vector<Result> all;
    for (MatchId heat = 0; heat < slots_.size(); ++heat) {
        if (slots_[heat].state != Slot::State::waiting) {
            all.push_back(result_of_heat(heat));
        }
    }
    std::ranges::stable_sort(all, {}, &Result::round);
    return all;
}

std::vector<Result> HeatStage::upcoming_heats(Random lots) const {
    StageValue copy(*this);
    auto& later = dynamic_cast<HeatStage&>(*copy);
    later.seat_more(lots, true);
    std::vector upcoming = later.heats();
    std::erase_if(upcoming, [&](const Result& heat) {
        return heat.match < slots_.size() && slots_[heat.match].state != Slot::State::waiting;
    });
    return upcoming;
}

Fixture HeatStage::fixture(MatchId /*match*/) const {
    throw std::logic_error("a stage of heats has no matches");
}

}  // namespace tourney
