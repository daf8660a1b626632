/// Moving a machine on. machine_views.cpp has what it can be asked.
#include "formats/machine.hpp"

namespace tourney {
namespace {

/// How many entrants may be ranked, all told, in looking for the lots that gave a draw.
constexpr std::size_t most_ranked_for_lots = 500'000;

bool has_same_entrants(std::vector<Entrant> one, std::vector<Entrant> other) {
    for (std::vector<Entrant>* places : {&one, &other}) {
        std::erase(*places, bye);
        std::ranges::sort(*places);
    }
    return std::ranges::includes(one, other);
}

}  // namespace

void fill_lots(Lots& lots, std::size_t stages, StreamKey key, std::uint64_t run) {
    lots.clear();
    for (std::size_t stage = 0; stage < stages; ++stage) {
        lots.push_back(keyed_stream(key.of_stage(stage), run, Purpose::lots));
    }
}

Machine::Machine(CompetitionPointer competition, const Placing& draw)
    : competition_(std::move(competition)), finishes_(competition_->stages.size()) {
    for (const Competition::Node& node : competition_->stages) {
        stages_.push_back({StageValue(node.rules->make_stage(competition_->entrants()))});
    }
    restart(draw.places, draw.seeds);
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
        stages_[index].is_ranked = other.stages_[index].is_ranked;
    }
    finishes_ = other.finishes_;
    withdrawn_ = other.withdrawn_;
    return *this;
}

void Machine::restart(std::span<const Entrant> places, std::span<const std::uint32_t> seeds) {
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        stages_[index].has_begun = index == 0;
        stages_[index].is_ranked = false;
        finishes_[index].order.clear();
        finishes_[index].by_group.clear();
    }
    withdrawn_.clear();
    stage(0).start(places, seeds);
}

bool Machine::can_begin(std::size_t stage) const {
    const auto is_over = [&](std::size_t index) {
        return has_begun(index) && stages_[index].stage->is_over();
    };
    const Entry& entry = competition_->stages[stage].entry;
    return !has_begun(stage) && is_over(entry.seeded_by) &&
           std::ranges::all_of(entry.sources, is_over, &Source::stage);
}

void Machine::rank(std::size_t stage, Lots& lots) {
    if (!std::exchange(stages_[stage].is_ranked, true)) {
        stages_[stage].stage->rank(lots[stage], finishes_[stage]);
    }
}

const Placing& Machine::placing_by_the_rules(std::size_t stage, Lots& lots) {
    const Entry& entry = competition_->stages[stage].entry;
    rank(entry.seeded_by, lots);
    for (const Source& source : entry.sources) {
        rank(source.stage, lots);
    }
    return stages_[stage].usher.seat(entry, finishes_, withdrawn_, competition_->entrants());
}

void Machine::start(std::size_t stage, const Placing& placing) {
    Stage& next = *stages_[stage].stage;
    next.start(placing.places, placing.seeds);
    stages_[stage].has_begun = true;
    if (!withdrawn_.empty()) {
        for (const Entrant member : next.members()) {
            if (withdrawn_[member] != 0) {
                next.withdraw(member);
            }
        }
    }
}

void Machine::begin(std::size_t stage, Lots& lots) {
    start(stage, placing_by_the_rules(stage, lots));
}

/// Draws the lots again until they send the same entrants. If none do, as after a player was
/// removed, the first ones stand.
void Machine::begin(std::size_t stage, const Placing& placing, Lots& lots) {
    std::vector<std::size_t> unranked;
    for (std::size_t index = 0; index < stage; ++index) {
        if (!stages_[index].is_ranked) {
            unranked.push_back(index);
        }
    }
    const auto sends_them = [&] {
        for (const std::size_t index : unranked) {
            stages_[index].is_ranked = false;
        }
        return has_same_entrants(placing_by_the_rules(stage, lots).places, placing.places);
    };
    const Lots first = lots;
    std::size_t tries = 1 + (most_ranked_for_lots / competition_->entrants());
    while (tries > 0 && !sends_them()) {
        --tries;
    }
    if (tries == 0) {
        lots = first;
        sends_them();
    }
    start(stage, placing);
}

void Machine::withdraw(Entrant entrant) {
    withdrawn_.resize(competition_->entrants());
    withdrawn_[entrant] = 1;
    for (StageSlot& slot : stages_) {
        if (slot.has_begun && !slot.is_ranked) {
            slot.stage->withdraw(entrant);
        }
    }
}

/// Precedence rises along the finish, and is shared only by neighbours who both stay.
void Machine::keep_deciding_lots() {
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        if (!std::exchange(stages_[index].is_ranked, false)) {
            continue;
        }
        const std::vector goes_on = going_on(index);
        std::vector<std::uint32_t> precedence(competition_->entrants());
        std::uint32_t ahead = 0;
        for (const Entrant entrant : finishes_[index].order) {
            precedence[entrant] = (2 * ahead) + goes_on[entrant];
            ahead += goes_on[entrant];
        }
        stage(index).settle_lots(precedence);
    }
}

std::span<const Entrant> Machine::finish(Lots& lots) {
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        rank(index, lots);
    }
    if (stages_.size() == 1) {
        return finishes_[0].order;
    }
    join_finishes(finishes_, order_, listed_);
    return order_;
}

void join_finishes(std::span<const Finish> finishes, std::vector<Entrant>& order,
                   std::vector<std::uint8_t>& listed) {
    order.clear();
    listed.assign(finishes[0].order.size(), 0);
    std::for_each(finishes.rbegin(), finishes.rend(), [&](const Finish& finish) {
        for (const Entrant entrant : finish.order) {
            if (std::exchange(listed[entrant], 1) == 0) {
                order.push_back(entrant);
            }
        }
    });
}

}  // namespace tourney
