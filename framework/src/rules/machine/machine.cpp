#include "rules/machine/machine.hpp"

#include "rules/stages/ranking/ranking_judge.hpp"

#include <numeric>

namespace tourney {
namespace {

/// The places of the first stage that a later stage or an outcome names.
std::vector<Source> first_places_in_use(const Competition& competition) {
    std::vector<Source> used;
    const auto add = [&](std::span<const Source> places) {
        std::ranges::copy_if(places, std::back_inserter(used),
                             [](const Source& place) { return place.stage == 0; });
    };
    for (const Competition::Node& node : competition.stages) {
        add(node.entry.sources);
    }
    for (const Competition::NamedPlaces& outcome : competition.outcomes) {
        add(outcome.places);
    }
    return used;
}

/// Whether each tier has the expected size, down to the lowest tier that a selector uses. If that
/// is the last expected tier, there must be no further one.
bool has_same_tiers(std::span<const Source> used, std::vector<std::uint32_t> expected,
                    std::vector<std::uint32_t> found) {
    std::vector<std::uint32_t> ends(expected.size());
    std::partial_sum(expected.begin(), expected.end(), ends.begin());
    std::size_t count = 0;
    for (const Source& place : used) {
        const auto tier = std::ranges::upper_bound(ends, place.place) - ends.begin();
        count = std::max<std::size_t>(
            count, 1 + (place.group != no_group ? place.place : static_cast<std::size_t>(tier)));
    }
    if (count < expected.size()) {
        expected.resize(count);
        found.resize(count);
    }
    return expected == found;
}

}  // namespace

void fill_lots(Lots& lots, const Competition& competition, StreamKey key, std::uint64_t run) {
    lots.clear();
    const std::size_t count = competition.stages.size() * (competition.moves_sources() ? 2 : 1);
    for (std::size_t stage = 0; stage < count; ++stage) {
        lots.push_back(keyed_stream(key.of_stage(stage), run, Purpose::lots));
    }
}

Placing stand_ins(std::span<const Entrant> layout, std::uint32_t field) {
    Placing placing{{layout.begin(), layout.end()}, numbers_from(0, field)};
    Entrant next = 0;
    for (Entrant& place : placing.places) {
        place = place == bye ? bye : next++;
    }
    return placing;
}

Machine::Machine(CompetitionPointer competition, const Placing& draw)
    : competition_(std::move(competition)), finishes_(competition_->stages.size()) {
    for (const Competition::Node& node : competition_->stages) {
        stages_.push_back({StageValue(node.rules->make_stage(competition_->entrants()))});
    }
    restart(draw.places, draw.seeds, draw.drops);
    check_byes(draw);
}

/// The selectors were resolved for groups of certain sizes, or for a bracket's usual byes. This
/// refuses a draw on which they would name other places.
void Machine::check_byes(const Placing& draw) {
    const std::vector used = first_places_in_use(*competition_);
    const std::vector<Entrant>& expected = competition_->stages[0].entry.layout;
    const Frame frame = competition_->frame();
    if (used.empty() || frame.shape == Shape::list || has_same_byes(draw.places, expected)) {
        return;
    }
    if (frame.shape == Shape::bracket) {
        StageValue usual(stage(0));
        const Placing placing = stand_ins(expected, competition_->entrants());
        usual->start(placing.places, placing.seeds);
        if (stage(0).outline().band_ends != usual->outline().band_ends) {
            throw BadInput("this competition needs a draw in which no bye meets a bye");
        }
        return;
    }
    const std::vector sizes = group_sizes(draw.places, frame.groups);
    const auto is_there = [&](const Source& place) {
        return place.group == no_group || place.place < sizes[place.group];
    };
    if (competition_->rules(0).plays_nothing() || !std::ranges::all_of(used, is_there) ||
        !has_same_tiers(used, tier_sizes(expected, frame.groups),
                        tier_sizes(draw.places, frame.groups))) {
        throw BadInput("the draw makes groups of other sizes than the competition has");
    }
}

/// A stage that has not begun holds nothing worth copying.
Machine& Machine::operator=(const Machine& other) {
    if (competition_ != other.competition_) {
        return *this = Machine(other);
    }
    for (std::size_t index = 0; this != &other && index < stages_.size(); ++index) {
        if (other.has_begun(index)) {
            stages_[index] = other.stages_[index];
        }
        stages_[index].has_begun = other.stages_[index].has_begun;
    }
    finishes_ = other.finishes_;
    withdrawn_ = other.withdrawn_;
    return *this;
}

void Machine::restart(std::span<const Entrant> places, std::span<const std::uint32_t> seeds,
                      std::span<const std::uint32_t> drops) {
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        stages_[index].has_begun = index == 0;
        finishes_[index].order.clear();
        finishes_[index].by_group.clear();
    }
    withdrawn_.clear();
    stage(0).start(places, seeds, drops);
}

bool Machine::has_fed_a_stage(std::size_t stage) const {
    for (std::size_t later = stage + 1; later < stages_.size(); ++later) {
        if (has_begun(later) && competition_->stages[later].entry.waits_for(stage)) {
            return true;
        }
    }
    return false;
}

bool Machine::is_closed(std::size_t stage) const {
    return has_begun(stage) && (stages_[stage].stage->is_over() || has_fed_a_stage(stage));
}

bool Machine::can_begin(std::size_t stage) const {
    const Entry& entry = competition_->stages[stage].entry;
    for (std::size_t earlier = 0; earlier < stage; ++earlier) {
        if (entry.waits_for(earlier) && !is_closed(earlier)) {
            return false;
        }
    }
    return !has_begun(stage);
}

void Machine::rank(std::size_t stage, Lots& lots) {
    if (finishes_[stage].order.empty()) {
        stages_[stage].stage->rank(lots[stage], finishes_[stage]);
    }
}

Placing& Machine::placing_from(std::size_t stage, std::span<const Finish> finishes,
                               Seating& seating, Random* lot) const {
    const Entry& entry = competition_->stages[stage].entry;
    Placing& placing = seating.seat(entry, finishes, competition_->entrants(), lot);
    if (!entry.ranking.empty()) {
        seed_by_ranking(*this, entry, finishes, placing);
    }
    return placing;
}

void Machine::begin(std::size_t stage, Lots& lots) {
    const Entry& entry = competition_->stages[stage].entry;
    rank(entry.seeded_by, lots);
    for (const Source& source : entry.sources) {
        rank(source.stage, lots);
    }
    for (const Lookup& lookup : entry.lookups) {
        rank(lookup.grouped_by, lots);
    }
    begin(stage, placing_from(stage, finishes_, stages_[stage].seating,
                              entry.moves_sources() ? &lots[stages_.size() + stage] : nullptr));
}

void Machine::begin(std::size_t stage, const Placing& placing) {
    Stage& next = *stages_[stage].stage;
    next.start(placing.places, placing.seeds, placing.drops);
    stages_[stage].has_begun = true;
    if (const std::uint32_t table = competition_->stages[stage].entry.carried_from;
        table != nobody) {
        next.carry(*stages_[table].stage->book());
    }
    for (const Entrant member : withdrawn_.empty() ? std::span<const Entrant>() : next.members()) {
        if (withdrawn_[member] != 0) {
            competition_->stages[stage].withdraw(next, member);
        }
    }
}

Receipt Machine::take(std::size_t stage, const Result& result) {
    Receipt receipt = stages_[stage].stage->take(result);
    if (!receipt.refusal) {
        note_absence(stage, result);
    }
    return receipt;
}

void Machine::note_absence(std::size_t stage, const Result& result) {
    if (!competition_->rules(stage).knocks_out()) {
        return;
    }
    for (const Entrant side : {result.first, result.second}) {
        if (result.kind == Result::Kind::both_absent &&
            (withdrawn_.empty() || withdrawn_[side] == 0)) {
            withdraw(side);
            absent_.push_back(side);
        } else if (result.kind == Result::Kind::played && std::erase(absent_, side) > 0) {
            withdrawn_[side] = 0;
        }
    }
}

void Machine::withdraw(Entrant entrant) {
    withdrawn_.resize(competition_->entrants());
    withdrawn_[entrant] = 1;
    std::erase(absent_, entrant);
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        if (has_begun(index) && !has_fed_a_stage(index)) {
            competition_->stages[index].withdraw(stage(index), entrant);
        }
    }
}

std::span<const Entrant> Machine::layout(std::size_t stage) const {
    return has_begun(stage) ? this->stage(stage).places()
                            : competition_->stages[stage].entry.layout;
}

std::vector<std::uint32_t> Machine::group_widths() const {
    std::vector<std::uint32_t> widths;
    widths.reserve(stages_.size());
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        widths.push_back(static_cast<std::uint32_t>(layout(index).size()) /
                         competition_->rules(index).frame.groups);
    }
    return widths;
}

StageValue Machine::pattern(std::size_t stage) const {
    StageValue copy = stages_[stage].stage;
    if (!has_begun(stage)) {
        const Placing placing = stand_ins(layout(stage), competition_->entrants());
        copy->start(placing.places, placing.seeds);
    }
    return copy;
}

}  // namespace tourney
