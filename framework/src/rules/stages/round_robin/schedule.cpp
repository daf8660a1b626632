#include "rules/stages/round_robin/schedule.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace tourney {
namespace {

/// The matches of two rounds form cycles. Walking round each one gives every entrant one match as
/// first and one as second.
void alternate_sides(Fixtures& one, Fixtures& other) {
    std::vector<std::array<BergerPair*, 2>> matches(2 * one.size());
    for (std::size_t period = 0; period < one.size(); ++period) {
        matches[one[period].first][0] = matches[one[period].second][0] = &one[period];
        matches[other[period].first][1] = matches[other[period].second][1] = &other[period];
    }
    std::vector<bool> has_been_first(matches.size());
    for (std::uint32_t start = 0; start < matches.size(); ++start) {
        for (std::uint32_t entrant = start, round = 0; !has_been_first[entrant]; round ^= 1U) {
            has_been_first[entrant] = true;
            BergerPair& match = *matches[entrant][round];
            match = {entrant, match.first + match.second - entrant};
            entrant = match.second;
        }
    }
}

std::vector<Fixtures> searched_leg(std::uint32_t entrants, std::uint64_t effort) {
    if (entrants == 4) {
        throw BadInput("no schedule exists in which each of 4 entrants has each period at most "
                       "twice; leave out ⟨periods⟩");
    }
    if (entrants > max_searched_entrants) {
        throw BadInput(fmt::format("⟨periods⟩ needs a search for {} entrants, and the search takes "
                                   "at most {}; a field of one more or one fewer needs none",
                                   with_commas(entrants), with_commas(max_searched_entrants)));
    }
    std::vector<Fixtures> rounds = search_periods(entrants, effort);
    if (rounds.empty()) {
        throw std::runtime_error(fmt::format(
            "no schedule with shared periods was found for {} entrants: one exists, but the search "
            "reached its bound; leave out ⟨periods⟩, or take one entrant more or fewer",
            entrants));
    }
    for (std::size_t round = 1; round < rounds.size(); round += 2) {
        alternate_sides(rounds[round - 1], rounds[round]);
    }
    return rounds;
}

}  // namespace

Schedule::Schedule(std::uint32_t entrants, std::uint32_t legs, Periods periods,
                   std::uint64_t effort)
    : entrants_(entrants), legs_(legs), periods_(periods) {
    if (shares_periods() && entrants % 6 == 4) {
        searched_ = searched_leg(entrants, effort);
    }
}

Fixtures Schedule::fixtures(std::uint32_t round) const {
    const std::uint32_t circle = berger_rounds(entrants_);
    const std::uint32_t leg = round / circle;
    if (!searched_.empty()) {
        Fixtures matches = searched_[round % circle];
        for (BergerPair& match : matches) {
            match = leg % 2 == 0 ? match : BergerPair{match.second, match.first};
        }
        return matches;
    }
    // From the Berger tables' first round, a change of legs would give somebody three matches
    // running on one side. From their fourth it does not.
    const bool even = entrants_ % 2 == 0;
    const std::uint32_t start = even && legs_ > 1 ? 3 : 0;
    Fixtures matches;
    matches.reserve(entrants_ / 2);
    berger_round(entrants_, (leg * circle) + ((round + start) % circle),
                 [&](BergerPair match) { matches.push_back(match); });
    // The boards share the periods already, but for the last entrant of an even field, who is
    // always on the top one. This swap mends that unless the circle is a multiple of 3.
    if (even && shares_periods()) {
        const std::uint32_t twice = 2 * std::min(matches[0].first, matches[0].second) % circle;
        std::swap(matches[0], matches[std::min(twice, circle - twice)]);
    }
    return matches;
}

std::optional<std::uint32_t> Schedule::resting(std::uint32_t round) const {
    if (entrants_ % 2 == 0) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(std::uint64_t{round} * berger_boards(entrants_) % entrants_);
}

}  // namespace tourney
