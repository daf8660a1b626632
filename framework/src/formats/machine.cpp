/// Moving a machine on. machine_views.cpp has what it can be asked.
#include "formats/machine.hpp"

#include "formats/ranking/ranking_stage.hpp"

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

void fill_lots(Lots& lots, const Competition& competition, StreamKey key, std::uint64_t run) {
    lots.clear();
    const std::size_t count = competition.stages.size() * (competition.moves_sources() ? 2 : 1);
    for (std::size_t stage = 0; stage < count; ++stage) {
        lots.push_back(keyed_stream(key.of_stage(stage), run, Purpose::lots));
    }
}

Machine::Machine(CompetitionPointer competition, const Placing& draw)
    : competition_(std::move(competition)), finishes_(competition_->stages.size()) {
    for (const Competition::Node& node : competition_->stages) {
        stages_.push_back({StageValue(node.rules->make_stage(competition_->entrants()))});
    }
    if (competition_->file) {
        check_byes(draw);
    }
    restart(draw.places, draw.seeds);
}

/// A file's selectors were worked out for groups of certain sizes, or for a bracket's usual byes.
void Machine::check_byes(const Placing& draw) {
    const Outline expected = pattern(0)->outline();
    const auto is_bye = [](std::uint32_t place) { return place == bye; };
    stage(0).start(draw.places, draw.seeds);
    if (competition_->frame().shape == Shape::bracket
            ? stage(0).outline().band_ends != expected.band_ends
            : !std::ranges::equal(draw.places, competition_->stages[0].entry.layout, {}, is_bye,
                                  is_bye)) {
        throw BadInput(competition_->frame().shape == Shape::bracket
                           ? "a competition file needs a draw in which no bye meets a bye"
                           : "the draw makes groups of other sizes than the competition has");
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

const Placing& Machine::placing_by_the_rules(std::size_t stage, Lots& lots,
                                             std::span<const KnownMatch> meetings) {
    const Entry& entry = competition_->stages[stage].entry;
    rank(entry.seeded_by, lots);
    for (const Source& source : entry.sources) {
        rank(source.stage, lots);
    }
    for (const Lookup& lookup : entry.lookups) {
        rank(lookup.grouped_by, lots);
    }
    Placing& placing = stages_[stage].usher.seat(
        entry, finishes_, withdrawn_, competition_->entrants(),
        entry.moves_sources() ? &lots[stages_.size() + stage] : nullptr, meetings);
    if (!entry.ranking.empty()) {
        seed_by_ranking(entry, this->stage(0).seeds(), placing,
                        [&](std::uint32_t table) { return this->stage(table).book(); });
    }
    return placing;
}

/// A chain's later draw may be made by hand, so only its entrants count.
bool Machine::could_place(std::size_t stage, const Placing& placing, Lots& lots) {
    const Entry& entry = competition_->stages[stage].entry;
    const std::vector<Entrant>& places = placing_by_the_rules(stage, lots).places;
    if (!competition_->file) {
        return has_same_entrants(places, placing.places);
    }
    const std::vector sets = entry.exchangeable();
    const auto set_of = [&](std::span<const Entrant> all) {
        std::vector<std::uint32_t> found(competition_->entrants(), nobody);
        for (std::size_t place = 0; place < std::min(all.size(), places.size()); ++place) {
            if (all[place] != bye && entry.layout[place] != bye) {
                found[all[place]] = sets[entry.layout[place]];
            }
        }
        return found;
    };
    return set_of(places) == set_of(placing.places);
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

void Machine::begin(std::size_t stage, Lots& lots, std::span<const KnownMatch> meetings) {
    start(stage, placing_by_the_rules(stage, lots, meetings));
}

/// It leaves the earlier stages unranked, so that their other lots stay open.
void Machine::begin_what_is_certain() {
    Lots lots;
    for (std::size_t index = 1; index < stages_.size(); ++index) {
        if (!can_begin(index)) {
            continue;
        }
        std::optional<Placing> certain;
        Machine trial = *this;
        for (std::uint64_t tries = 0; tries < tries_for_certainty; ++tries) {
            trial = *this;
            fill_lots(lots, *competition_, {}, tries);
            const Placing& placing = trial.placing_by_the_rules(index, lots);
            if (certain && (placing.places != certain->places ||
                            (competition_->rules(index).uses_seeds && placing != *certain))) {
                certain.reset();
                break;
            }
            certain = placing;
        }
        if (certain) {
            start(index, *certain);
        }
    }
}

/// Draws the lots again until they send the same entrants. If none do, as after a player was
/// removed, the first ones stand. In a file, one stage's lots may feed several draws, so those that
/// were drawn for an earlier one are drawn again too.
void Machine::begin(std::size_t stage, const Placing& placing, Lots& lots) {
    const Machine before = *this;
    const Lots first = lots;
    const auto agrees = [&](bool is_first) {
        for (std::size_t index = 0; index < stages_.size(); ++index) {
            stages_[index].is_ranked =
                before.stages_[index].is_ranked && (is_first || !competition_->file);
        }
        for (std::size_t index = 1; competition_->file && index < stages_.size(); ++index) {
            if (has_begun(index) && !could_place(index, this->stage(index).placing(), lots)) {
                return false;
            }
        }
        return could_place(stage, placing, lots);
    };
    const std::size_t most = 1 + (most_ranked_for_lots / competition_->entrants());
    std::size_t tries = 0;
    while (tries < most && !agrees(tries == 0)) {
        ++tries;
    }
    if (tries == most) {
        *this = before;
        lots = first;
        placing_by_the_rules(stage, lots);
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
    join_finishes(*competition_, finishes_, order_, listed_);
    return order_;
}

void join_finishes(const Competition& competition, std::span<const Finish> finishes,
                   std::vector<Entrant>& order, std::vector<std::uint8_t>& listed) {
    order.clear();
    if (competition.file) {
        for (const Source& source : competition.file->places) {
            order.push_back(source.in(finishes[source.stage]));
        }
        return;
    }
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
