#include "rules/lots/way.hpp"

#include "rules/lots/stage_placer.hpp"

namespace tourney {

OpenFinish& Way::finish_of(std::size_t stage) {
    std::optional<OpenFinish>& finish = finishes[stage];
    return finish ? *finish : finish.emplace(machine.stage(stage), opponents);
}

void Way::finish_closed_stages() {
    for (std::size_t stage = 0; stage < machine.stage_count(); ++stage) {
        if (machine.is_closed(stage)) {
            finish_of(stage);
        }
    }
}

bool Way::is_ready(std::size_t stage) const {
    const Competition& competition = machine.competition();
    std::vector<bool> will_be_closed(stage);
    const auto can_follow = [&](std::size_t index) {
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (!will_be_closed[earlier] && competition.stages[index].entry.waits_for(earlier)) {
                return false;
            }
        }
        return !machine.has_begun(index);
    };
    for (std::size_t index = 0; index < stage; ++index) {
        will_be_closed[index] = machine.is_closed(index) ||
                                (competition.rules(index).plays_nothing() && can_follow(index));
    }
    return can_follow(stage);
}

std::vector<Entrant> Way::candidates(const Source& place) {
    if (machine.has_begun(place.stage)) {
        return finish_of(place.stage).candidates(place);
    }
    // Any entrant of a ranking may have any of its places, so each ranking is asked only once.
    std::vector<Entrant> all;
    std::vector<bool> is_asked(machine.stage_count());
    for (const Source& source : machine.competition().stages[place.stage].entry.sources) {
        if (machine.has_begun(source.stage) || !is_asked[source.stage]) {
            is_asked[source.stage] = true;
            std::ranges::copy(candidates(source), std::back_inserter(all));
        }
    }
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

std::optional<Placing> Way::place(std::size_t stage, Chooser& chooser, const Clues& clues) {
    return StagePlacer(*this, stage, chooser).place(clues);
}

void Way::begin_what_is_certain() {
    for (std::size_t stage = 1; stage < machine.stage_count(); ++stage) {
        const Entry& entry = machine.competition().stages[stage].entry;
        const auto is_settled = [&](const Source& place) {
            return finish_of(place.stage).is_settled(place);
        };
        // A ranking or a lookup needs to know only who comes, and not from which place.
        const bool takes_a_set = !entry.ranking.empty() || !entry.lookups.empty();
        if (!machine.can_begin(stage) || !entry.bands.empty() ||
            (!takes_a_set && !std::ranges::all_of(entry.sources, is_settled))) {
            continue;
        }
        OpenFinishes before = finishes;
        Chooser chooser;
        if (const std::optional placing = place(stage, chooser); placing && chooser.is_certain()) {
            machine.begin(stage, *placing);
        } else {
            finishes = std::move(before);
        }
    }
}

void Way::begin_what_is_ready(Chooser& chooser) {
    for (std::size_t stage = 1; stage < machine.stage_count(); ++stage) {
        if (machine.can_begin(stage)) {
            machine.begin(stage, place(stage, chooser).value());
        }
    }
}

void Way::draw_finishes(Random& random) {
    for (std::size_t stage = 0; stage < finishes.size(); ++stage) {
        if (std::optional<OpenFinish>& open = finishes[stage]) {
            if (opponents == OpponentsTieBreaks::left_to_lot) {
                open->apply_all_tiebreaks(machine.stage(stage));
            }
            open->draw(random, machine.finish_to_write(stage));
        }
    }
}

}  // namespace tourney
