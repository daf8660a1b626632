#include "rules/lots/stage_placer.hpp"

#include <map>

namespace tourney {

StagePlacer::StagePlacer(Way& way, std::size_t stage, Chooser& chooser)
    : way_(&way),
      stage_(stage),
      entry_(&way.machine.competition().stages[stage].entry),
      chooser_(&chooser),
      deal_of_(entry_->sources.size(), nobody),
      rival_of_(entry_->sources.size(), nobody),
      wanted_(entry_->sources.size(), nobody),
      wanted_in_(way.machine.competition().entrants(), nobody) {
    for (const auto [left, right] : entry_->openers) {
        rival_of_[left] = right;
        rival_of_[right] = left;
    }
}

void StagePlacer::make_deals(bool is_one_set, bool ignores_tables) {
    if (is_one_set) {
        deals_.push_back({numbers_from(0, deal_of_.size())});
    } else {
        for (const Lookup& lookup : entry_->lookups) {
            deals_.push_back({lookup.sources, ignores_tables ? nullptr : &lookup, ignores_tables});
        }
        for (const std::vector<std::uint32_t>& band : entry_->bands) {
            deals_.push_back({band, nullptr, true});
        }
    }
    for (std::uint32_t index = 0; index < deals_.size(); ++index) {
        for (const std::uint32_t source : deals_[index].sources) {
            deal_of_[source] = index;
        }
    }
    for (std::uint32_t source = 0; source < deal_of_.size(); ++source) {
        if (deal_of_[source] == nobody) {
            deal_of_[source] = static_cast<std::uint32_t>(deals_.size());
            deals_.push_back({{source}});
        }
    }
}

void StagePlacer::want(std::uint32_t source, Entrant entrant) {
    wanted_[source] = entrant;
    wanted_in_[entrant] = deal_of_[source];
}

/// By entrant: whether it may skip this stage and go on to a later one.
std::vector<bool> StagePlacer::may_play_later() {
    const Machine& machine = way_->machine;
    const Competition& competition = machine.competition();
    // The places of a ranking that has begun, or could, are followed in place of its sources.
    std::vector<bool> is_known(machine.stage_count());
    for (std::size_t index = 0; index < is_known.size(); ++index) {
        is_known[index] = machine.is_closed(index) ||
                          (competition.rules(index).plays_nothing() && way_->is_ready(index));
    }
    std::vector<bool> may(wanted_in_.size());
    for (std::size_t index = stage_ + 1; index < is_known.size(); ++index) {
        for (const Source& place : competition.stages[index].entry.sources) {
            if (is_known[place.stage] && !is_known[index]) {
                for (const Entrant entrant : way_->candidates(place)) {
                    may[entrant] = true;
                }
            }
        }
    }
    return may;
}

/// The opening matches, as pairs of sources, in which two entrants could meet who come by one of
/// these deals each.
std::vector<std::array<std::uint32_t, 2>> StagePlacer::open_seats(
    const std::set<std::uint32_t>& one, const std::set<std::uint32_t>& other) const {
    std::vector<std::array<std::uint32_t, 2>> seats;
    for (const std::uint32_t deal : one) {
        for (const std::uint32_t source : deals_[deal].sources) {
            if (rival_of_[source] != nobody && other.contains(deal_of_[rival_of_[source]])) {
                seats.push_back({source, rival_of_[source]});
            }
        }
    }
    return seats;
}

/// Chooses the opening match in which each pair meets. The options are cases that exclude each
/// other, and not the falls of a lot, so the choice leaves the way's weight as it is.
bool StagePlacer::seat_meetings(std::span<const KnownMatch> meetings) {
    std::vector<std::set<std::uint32_t>> deals_of(wanted_in_.size());  // by entrant
    std::vector elsewhere = may_play_later();  // and those who may enter here in a later round
    bool has_choice = entry_->uses_lot();
    for (std::uint32_t source = 0; source < wanted_.size(); ++source) {
        const std::vector candidates = way_->candidates(entry_->sources[source]);
        has_choice = has_choice || candidates.size() > 1;
        for (const Entrant entrant : candidates) {
            deals_of[entrant].insert(deal_of_[source]);
            elsewhere[entrant] = elsewhere[entrant] || rival_of_[source] == nobody;
        }
    }
    if (!has_choice) {
        return true;
    }
    for (const auto [one, other] : meetings) {
        std::vector seats = open_seats(deals_of[one], deals_of[other]);
        // A pair that has no seat on any way belongs to another stage, or its row will be refused.
        if (seats.empty()) {
            continue;
        }
        std::erase_if(seats, [&](const auto& sides) { return wanted_[sides[0]] != nobody; });
        const std::size_t count = seats.size() + (elsewhere[one] && elsewhere[other] ? 1 : 0);
        if (count == 0) {
            return false;
        }
        chooser_->weigh(static_cast<double>(count));
        if (const std::size_t seat = chooser_->pick(count); seat < seats.size()) {
            want(seats[seat][0], one);
            want(seats[seat][1], other);
        } else {
            apart_.push_back({one, other});
        }
    }
    return true;
}

/// Begins a ranking that a deal takes entrants from. With `takes_all` the deal has no other source,
/// so everyone whom it wants must be in the ranking.
bool StagePlacer::begin_ranking(std::size_t ranking, const Deal& deal, bool takes_all) {
    StagePlacer placer(*way_, ranking, *chooser_);
    for (Entrant entrant = 0; takes_all && entrant < wanted_in_.size(); ++entrant) {
        if (wanted_in_[entrant] == deal_of_[deal.sources[0]]) {
            placer.wanted_in_[entrant] = 0;
        }
    }
    const std::optional placing = placer.place({});
    if (placing) {
        way_->machine.begin(ranking, *placing);
    }
    return placing.has_value();
}

bool StagePlacer::settle_holders(const Deal& deal, const Knowledge& known) {
    std::map<std::uint32_t, std::vector<Source>> by_stage;
    for (const std::uint32_t source : deal.sources) {
        by_stage[entry_->sources[source].stage].push_back(entry_->sources[source]);
    }
    for (const auto& [stage, places] : by_stage) {
        if (!way_->machine.has_begun(stage) && !begin_ranking(stage, deal, by_stage.size() == 1)) {
            return false;
        }
    }
    return std::ranges::all_of(by_stage, [&](const auto& from) {
        return way_->finish_of(from.first).settle(from.second, *chooser_, known);
    });
}

/// Settles who is in the stage, in whichever places. An entrant who has a match to come, and no
/// later stage to play it in, must be a member.
bool StagePlacer::settle_members(std::span<const Entrant> playing) {
    std::vector<bool> must_play(wanted_in_.size());
    const std::vector later = playing.empty() ? std::vector<bool>() : may_play_later();
    for (const Entrant entrant : playing) {
        must_play[entrant] = !later[entrant];
    }
    return settle_holders({numbers_from(0, wanted_.size())}, [&](Entrant entrant) {
        if (must_play[entrant] || wanted_in_[entrant] != nobody) {
            return Holds::yes;
        }
        return is_whole_ ? Holds::no : Holds::maybe;
    });
}

/// Each deal narrows the lots for the next, so the deals that the clues say most about go first.
bool StagePlacer::settle_deals() {
    std::vector order = numbers_from(0, deals_.size());
    std::ranges::stable_sort(order, {}, [&](std::uint32_t deal) {
        const std::vector<std::uint32_t>& sources = deals_[deal].sources;
        const auto is_wanted = [&](std::uint32_t source) { return wanted_[source] != nobody; };
        return std::pair(std::ranges::none_of(sources, is_wanted),
                         !way_->machine.has_begun(entry_->sources[sources[0]].stage));
    });
    return std::ranges::all_of(order, [&](std::uint32_t deal) {
        return settle_holders(deals_[deal], [&](Entrant entrant) {
            // A crossover moves its sources, so a place in the draw does not tell the source.
            if (entry_->crossover || (wanted_in_[entrant] == nobody && !is_whole_)) {
                return Holds::maybe;
            }
            return wanted_in_[entrant] == deal ? Holds::yes : Holds::no;
        });
    });
}

/// A ranking may read each entrant's place in its group, or the order of another ranking.
bool StagePlacer::settle_what_ranking_reads() {
    std::vector<Source> places;
    if (entry_->ranks_by(Measure::Kind::best_of_group)) {
        places = entry_->sources;
    }
    if (const std::uint32_t followed = entry_->seeded_by;
        entry_->ranks_by(Measure::Kind::like_ranking)) {
        if (!way_->machine.has_begun(followed) && !begin_ranking(followed, {}, false)) {
            return false;
        }
        for (std::uint32_t place = 0; place < way_->machine.stage(followed).members().size();
             ++place) {
            places.push_back({followed, place});
        }
    }
    for (const Source& place : places) {
        way_->finish_of(place.stage).settle({&place, 1}, *chooser_);
    }
    return true;
}

/// Settles each member's place in the earlier stages, since those places give the seeds.
void StagePlacer::settle_seeds() {
    std::vector<Entrant> members;
    for (const Source& source : entry_->sources) {
        OpenFinish& finish = way_->finish_of(source.stage);
        finish.settle({&source, 1}, *chooser_);
        members.push_back(source.in(finish.finish()));
    }
    if (entry_->seeds.empty()) {
        way_->finish_of(entry_->seeded_by).settle_places_of(members, *chooser_);
    }
}

bool StagePlacer::deal_by_lot(const Deal& deal, std::vector<Entrant>& holders) {
    std::vector<Entrant> left;
    for (const std::uint32_t source : deal.sources) {
        if (wanted_in_[holders[source]] == nobody) {
            left.push_back(holders[source]);
        }
    }
    std::size_t undealt = deal.sources.size();
    for (const std::uint32_t source : deal.sources) {
        if (wanted_[source] != nobody) {
            chooser_->weigh(1 / static_cast<double>(undealt--));
        }
    }
    if (left.size() != undealt) {
        return false;
    }
    for (const std::uint32_t source : deal.sources) {
        holders[source] = wanted_[source];
        if (wanted_[source] == nobody) {
            std::swap(left[chooser_->pick(left.size())], left.back());
            holders[source] = left.back();
            left.pop_back();
        }
    }
    return true;
}

bool StagePlacer::look_up(const Deal& deal, std::vector<Entrant>& holders) {
    const Lookup& lookup = *deal.lookup;
    const Finish& grouped = way_->finish_of(lookup.grouped_by).finish();
    std::array<Entrant, Lookup::most_groups> from_group{};
    std::uint32_t set = 0;
    for (const std::uint32_t source : deal.sources) {
        const auto cell = std::ranges::find(grouped.by_group, holders[source]);
        const auto group =
            static_cast<std::size_t>(cell - grouped.by_group.begin()) / grouped.group_width;
        from_group.at(group) = holders[source];
        set |= 1U << group;
    }
    const auto follow = [&](std::size_t row) {
        bool agrees = true;
        for (std::size_t slot = 0; const std::uint32_t source : deal.sources) {
            holders[source] = from_group.at(lookup.ways[(row * deal.sources.size()) + slot++]);
            agrees = agrees && (wanted_[source] == nobody || wanted_[source] == holders[source]);
        }
        return agrees;
    };
    std::vector<std::size_t> rows;
    for (std::size_t row = lookup.begins[set]; row < lookup.begins[set + 1]; ++row) {
        if (follow(row)) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        return false;
    }
    chooser_->weigh(static_cast<double>(rows.size()) /
                    (lookup.begins[set + 1] - lookup.begins[set]));
    return follow(rows[chooser_->pick(rows.size())]);
}

/// `holders` is by source.
bool StagePlacer::fits(std::span<const Entrant> holders) const {
    const auto agrees = [](Entrant wanted, Entrant holder) {
        return wanted == nobody || wanted == holder;
    };
    const auto open_together = [&](const KnownMatch& pair) {
        return std::ranges::any_of(entry_->openers, [&](const auto& sides) {
            return std::minmax(holders[sides[0]], holders[sides[1]]) ==
                   std::minmax(pair[0], pair[1]);
        });
    };
    return std::ranges::equal(wanted_, holders, agrees) &&
           std::ranges::none_of(apart_, open_together);
}

/// Notes who stands where in a draw that is known whole. False if the entry cannot give its shape.
bool StagePlacer::take_places(std::span<const Entrant> places, bool is_one_set) {
    const std::vector<std::uint32_t>& layout = entry_->layout;
    if (is_one_set ? count_members(places) != wanted_.size() : !has_same_byes(places, layout)) {
        return false;
    }
    for (std::size_t place = 0; place < places.size(); ++place) {
        if (places[place] != bye && is_one_set) {
            wanted_in_[places[place]] = 0;
        } else if (places[place] != bye) {
            want(layout[place], places[place]);
        }
    }
    return true;
}

std::optional<Placing> StagePlacer::place(const Clues& clues) {
    const StageRules& rules = way_->machine.competition().rules(stage_);
    const bool is_one_set = clues.is_by_hand || !entry_->ranking.empty();
    make_deals(is_one_set, clues.ignores_tables);
    is_whole_ = !clues.places.empty();
    if (is_whole_ && !take_places(clues.places, is_one_set)) {
        return std::nullopt;
    }
    const bool has_seats = !is_one_set && !entry_->crossover && !entry_->openers.empty();
    if (has_seats ? !clues.meetings.empty() && !seat_meetings(clues.meetings)
                  : !settle_members(clues.playing)) {
        return std::nullopt;
    }
    // Once a single table is over, the order of its draw has no say in anything.
    if (!is_whole_ && rules.takes_start_points() && rules.frame.groups == 1 && !rules.uses_seeds &&
        clues.is_over_on && clues.is_over_on(unmoved_placing())) {
        return unmoved_placing();
    }
    if (is_one_set ? !settle_what_ranking_reads() : !settle_deals()) {
        return std::nullopt;
    }
    std::optional placing = seat(is_one_set);
    if (placing && rules.uses_seeds && entry_->ranking.empty() &&
        (rules.seeds_decide || !clues.is_over_on || !clues.is_over_on(*placing))) {
        settle_seeds();
        placing->seeds = unmoved_placing().seeds;
    }
    return placing;
}

/// The draw before any lookup or "one of", on any one fall of the lots that are still open.
Placing StagePlacer::unmoved_placing() const {
    std::vector<Finish> finishes(stage_);
    for (std::size_t earlier = 0; earlier < stage_; ++earlier) {
        if (entry_->waits_for(earlier)) {
            Random any;
            way_->finish_of(earlier).draw(any, finishes[earlier]);
        }
    }
    Seating seating;
    return way_->machine.placing_from(stage_, finishes, seating);
}

std::optional<Placing> StagePlacer::seat(bool is_one_set) {
    const std::vector<std::uint32_t>& layout = entry_->layout;
    Placing placing = unmoved_placing();
    std::vector<Entrant> holders(wanted_.size());
    for (std::size_t place = 0; place < layout.size(); ++place) {
        if (layout[place] != bye) {
            holders[layout[place]] = placing.places[place];
        }
    }
    const auto is_wanted = [&](Entrant entrant) { return wanted_in_[entrant] != nobody; };
    if (std::ranges::count_if(holders, is_wanted) !=
        std::ssize(wanted_in_) - std::ranges::count(wanted_in_, nobody)) {
        return std::nullopt;
    }
    for (const Deal& deal : deals_) {
        const auto is_in_its_deal = [&](std::uint32_t source) {
            return !is_wanted(holders[source]) || wanted_in_[holders[source]] == deal_of_[source];
        };
        if (!std::ranges::all_of(deal.sources, is_in_its_deal) ||
            (deal.is_by_lot && !deal_by_lot(deal, holders)) ||
            (deal.lookup != nullptr && !look_up(deal, holders))) {
            return std::nullopt;
        }
    }
    std::ranges::transform(layout, placing.places.begin(), [&](std::uint32_t source) {
        return source == bye ? bye : holders[source];
    });
    return is_one_set || fits(holders) ? std::optional(std::move(placing)) : std::nullopt;
}

}  // namespace tourney
