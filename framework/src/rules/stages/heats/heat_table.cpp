/// How a table of heats takes a heat from outside.
#include "rules/stages/heats/heat_table.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// A refusal's words are a format string, so users' braces are doubled.
std::string kind_in_refusal(const std::string& kind) {
    std::string text;
    for (const char letter : quote(kind)) {
        text.append(letter == '{' || letter == '}' ? 2 : 1, letter);
    }
    return text;
}

bool has_same_entrants(std::span<const Seat> one, std::span<const Seat> other) {
    const auto sorted = [](std::span<const Seat> seats) {
        std::vector<Entrant> entrants(seats.size());
        std::ranges::transform(seats, entrants.begin(), &Seat::entrant);
        std::ranges::sort(entrants);
        return entrants;
    };
    return one.size() == other.size() && sorted(one) == sorted(other);
}

}  // namespace

void HeatTable::begin() {
    clear_heats();
    book_.reset(members(), seeds());
    rounds_begun_ = rounds_closed_ = rounds_listed_ = usual_round_ = 0;
    latest_round_.assign(members().size(), 0);
    latest_heat_.assign(members().size(), no_match);
    is_last_.clear();
    only_kind_.clear();
    schedule_.reset();
}

void HeatTable::count_heat(MatchId heat, Random* /*lots*/) {
    book_.add(seats_of(heat), slots_[heat].kind, position_);
}

std::optional<Refusal> HeatTable::check_heat(const Result& result) const {
    if (std::optional refusal = check_seats(result)) {
        return refusal;
    }
    const Heat& heat = *result.heat;
    if (!find_heat_kind(*rules_, heat.kind) ||
        (!heat.kind.empty() && !only_kind_.empty() && heat.kind != only_kind_)) {
        return Refusal{fmt::format("the format has no points for a heat of the kind {}; give those "
                                   "of each kind, as in 'points=race 25/18/15/sprint 8/7/6'",
                                   kind_in_refusal(heat.kind)),
                       true};
    }
    if (rules_->size > 0 && heat.seats.size() > std::max(rules_->size, 3U)) {
        return Refusal{fmt::format("this heat has {}, and the format has size={}",
                                   counted(heat.seats.size(), "entrant"), rules_->size),
                       true};
    }
    if (heat.seats.empty() && result.kind != Result::Kind::fixture) {
        return Refusal{"this heat has nobody in it"};
    }
    for (const Seat& seat : heat.seats) {
        if (seat.place > 0 && !seat.score && rules_->reads_scores()) {
            return Refusal{"the format adds up the scores, and {2} has none in this heat", false,
                           seat.entrant};
        }
    }
    return std::nullopt;
}

/// Two heats with different labels are never one, so a postponed heat stays to be played.
MatchId HeatTable::find_open_heat(const Result& result, std::uint32_t kind) const {
    if (result.match < slots_.size() && slots_[result.match].state == Slot::State::open) {
        return result.match;
    }
    const std::string& label = result.heat->label;
    for (MatchId heat = first_unplayed_;
         result.kind != Result::Kind::fixture && heat < slots_.size(); ++heat) {
        const Slot& slot = slots_[heat];
        const bool is_other = !label.empty() && slot.given && !slot.given->label.empty() &&
                              slot.given->label != label;
        if (slot.state == Slot::State::open && !is_other && slot.kind == kind &&
            (result.round == 0 || result.round == slot.round) &&
            has_same_entrants(seats_of(heat), result.heat->seats)) {
            return heat;
        }
    }
    return no_match;
}

/// A heat of another kind goes with the next usual one, as a sprint does with its race. After the
/// last round it goes with that.
std::uint32_t HeatTable::round_for(const Result& result, std::uint32_t kind) const {
    if (result.round > 0) {
        return result.round;
    }
    const std::uint32_t next = std::max(usual_round_, rounds_closed_) + 1;
    if (kind > 0) {
        return rules_->rounds > 0 ? std::min(next, rules_->rounds) : next;
    }
    const bool has_room = rules_->size > 0 && usual_round_ > rounds_closed_ &&
                          seated_twice(result, usual_round_, no_match) == nobody;
    return has_room ? usual_round_ : next;
}

/// An entrant of the result who is already in a usual heat of that round, other than `heat`.
Entrant HeatTable::seated_twice(const Result& result, std::uint32_t round, MatchId heat) const {
    for (const Seat& seat : result.heat->seats) {
        const std::uint32_t member = position_[seat.entrant];
        if (latest_round_[member] < round ||
            (latest_round_[member] == round && latest_heat_[member] == heat)) {
            continue;
        }
        for (auto other = static_cast<MatchId>(slots_.size()); other-- > 0;) {
            if (other != heat && slots_[other].round == round && slots_[other].kind == 0 &&
                std::ranges::count(seats_of(other), seat.entrant, &Seat::entrant) > 0) {
                return seat.entrant;
            }
        }
    }
    return nobody;
}

Receipt HeatTable::take(const Result& result) {
    if (std::optional refusal = check_heat(result)) {
        return {no_match, std::move(refusal)};
    }
    const std::uint32_t kind = find_heat_kind(*rules_, result.heat->kind).value();
    MatchId heat = find_open_heat(result, kind);
    const std::uint32_t round = heat != no_match ? slots_[heat].round : round_for(result, kind);
    if (const std::uint32_t most = rules_->rounds > 0 ? rules_->rounds : most_heat_rounds;
        round > most) {
        return Receipt::not_yet(
            fmt::format("the heats end with round {}, and this one is in round {}", most, round));
    }
    if (rules_->size > 0 && kind == 0) {
        if (const Entrant twice = seated_twice(result, round, heat); twice != nobody) {
            return {no_match, Refusal{fmt::format("{{2}} is in another heat of round {}", round),
                                      true, twice}};
        }
    }
    if (rules_->kinds[0].name.empty() && !result.heat->kind.empty()) {
        only_kind_ = result.heat->kind;
    }
    rounds_listed_ = std::max(rounds_listed_, round);
    Result seated = result;
    if (result.heat->seats.empty()) {
        if (rules_->size > 0) {
            return {};
        }
        Heat whole = *result.heat;
        for (std::uint32_t member = 0; member < members().size(); ++member) {
            if (takes_part(member)) {
                whole.seats.push_back({members()[member]});
            }
        }
        seated.heat = std::make_shared<const Heat>(std::move(whole));
    }
    if (heat == no_match) {
        heat = static_cast<MatchId>(slots_.size());
        slots_.push_back({0, 0, round});
    }
    slots_[heat].kind = kind;
    schedule_.reset();
    const Receipt receipt = fill(heat, seated);
    note_seats(heat);
    return receipt;
}

std::string HeatTable::match_name(MatchId match) const {
    const Slot& slot = slots_[match];
    if (slot.given && std::ranges::any_of(slot.given->label, [](char letter) {
            return letter < '0' || letter > '9';
        })) {
        return slot.given->label;
    }
    const std::string round = fmt::format("Round {}", slot.round);
    if (slot.kind > 0) {
        return round + ", " + rules_->kinds[slot.kind].name;
    }
    MatchId first = match;
    while (first > 0 && slots_[first - 1].round == slot.round) {
        --first;
    }
    return rules_->size == 0 ? round : fmt::format("{}, heat {}", round, match - first + 1);
}

}  // namespace tourney
