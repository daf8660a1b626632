#include "rules/lots/positions.hpp"

#include "rules/machine/wiring.hpp"

#include <cmath>

namespace tourney {
namespace {

std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 31U)) * 0x9E3779B97F4A7C15U;
    return value ^ (value >> 29U);
}

/// Whether a stage that has not begun will read this one's finish.
bool is_awaited(const Machine& machine, std::size_t stage) {
    for (std::size_t later = stage + 1; later < machine.stage_count(); ++later) {
        if (!machine.has_begun(later) &&
            machine.competition().stages[later].entry.waits_for(stage)) {
            return true;
        }
    }
    return false;
}

/// For a stage with a wiring, a digest of each place that does not depend on which side of a match
/// is the left. The places of a band are sorted, unless a later stage tells them apart.
std::vector<std::uint64_t> prospects_of_stage(const Machine& machine, std::size_t index) {
    const Stage& stage = machine.stage(index);
    const Competition& competition = machine.competition();
    const auto seeded = [&](Entrant member) {
        const bool has_seed = member != bye && competition.rules(index).uses_seeds;
        return mix((has_seed ? std::uint64_t{stage.seeds()[member]} << 32U : 0) + member + 1);
    };
    std::vector<std::uint64_t> places;
    const std::optional wiring = wiring_of(stage);
    if (!wiring || !wiring->reseedings.empty()) {
        std::ranges::transform(stage.places(), std::back_inserter(places), seeded);
        return places;
    }
    std::vector<std::uint64_t> wires(competition.entrants());
    for (const Entrant member : stage.members()) {
        wires[member] = seeded(member);
    }
    for (const Fixture& match : wiring->matches) {
        const bool sides_matter = competition.match_rules[match.rule].opener == Opener::left &&
                                  match.start.opener == Opener::by_lot;
        const std::uint64_t both =
            mix(wires[match.left]) + mix(wires[match.right] + (sides_matter ? 1 : 0)) + match.rule;
        wires[match.left] = mix(both);
        wires[match.right] = mix(~both);
    }
    std::ranges::transform(wiring->order, std::back_inserter(places),
                           [&](Entrant wire) { return wires[wire]; });
    if (!is_awaited(machine, index)) {
        std::uint32_t begin = 0;
        for (const std::uint32_t end : stage.outline().band_ends) {
            std::sort(places.begin() + std::exchange(begin, end), places.begin() + end);
        }
    }
    return places;
}

/// Begins what is certain, and gives each closed stage its finish.
void complete(Way& way) {
    const Machine& machine = way.machine;
    for (std::size_t stage = 0; stage < machine.stage_count(); ++stage) {
        if (std::optional<OpenFinish>& finish = way.finishes[stage];
            finish && way.opponents == OpponentsTieBreaks::left_to_lot) {
            finish->apply_all_tiebreaks(machine.stage(stage));
        }
    }
    way.opponents = OpponentsTieBreaks::count;
    way.begin_what_is_certain();
    way.finish_closed_stages();
}

}  // namespace

const Position::Fall& Position::draw_fall(Random& random) const {
    double left = falls.size() > 1 ? fraction_from(random) : 0;
    auto fall = falls.begin();
    for (; fall + 1 != falls.end() && left >= fall->chance; ++fall) {
        left -= fall->chance;
    }
    return *fall;
}

Way Position::way_of(const Fall& fall) const {
    Way way(machine);
    way.finishes = fall.finishes;
    return way;
}

std::vector<std::uint64_t> prospects_of(const Machine& machine) {
    std::vector<std::uint64_t> all;
    for (std::size_t index = 0; index < machine.stage_count(); ++index) {
        all.push_back(machine.has_begun(index) ? 1 : 0);
        if (machine.has_begun(index) && !machine.is_closed(index)) {
            std::ranges::copy(prospects_of_stage(machine, index), std::back_inserter(all));
        }
    }
    return all;
}

void PositionList::add(Way way, double log_weight) {
    complete(way);
    const Machine& machine = way.machine;
    const auto [known, is_new] =
        by_prospects_.try_emplace(prospects_of(machine), positions_.size());
    std::vector numbers{static_cast<std::uint32_t>(known->second)};
    for (std::size_t stage = 0; stage < machine.stage_count(); ++stage) {
        if (std::optional<OpenFinish>& finish = way.finishes[stage]) {
            if (!is_awaited(machine, stage) && !machine.stage(stage).finishers().empty()) {
                finish->sort_bands(machine.stage(stage).outline().band_ends);
            }
            finish->describe(numbers);
        }
    }
    if (is_new) {
        positions_.push_back({std::move(way.machine), 0});
    }
    Position& position = positions_[known->second];
    const auto [fall, is_other] = falls_.try_emplace(std::move(numbers), position.falls.size());
    if (is_other) {
        position.falls.push_back({0, std::move(way.finishes)});
    }
    first_log_weight_ = first_log_weight_.value_or(log_weight);
    const double weight = std::exp(log_weight - *first_log_weight_);
    position.chance += weight;
    position.falls[fall->second].chance += weight;
}

Positions PositionList::finish() && {
    double total = 0;
    for (const Position& position : positions_) {
        total += position.chance;
    }
    for (Position& position : positions_) {
        for (Position::Fall& fall : position.falls) {
            fall.chance /= position.chance;
        }
        position.chance /= total;
    }
    return std::move(positions_);
}

Positions positions_of(Way way) {
    complete(way);
    Positions positions;
    positions.push_back({std::move(way.machine), 1, {{1, std::move(way.finishes)}}});
    return positions;
}

}  // namespace tourney
