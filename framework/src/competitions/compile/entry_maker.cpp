#include "competitions/compile/entry_maker.hpp"

#include "competitions/compile/assignment.hpp"
#include "competitions/compile/compiler.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <bitset>
#include <numeric>

namespace tourney {
namespace {

/// The last node that every entrant from these sources has played in.
std::uint32_t last_passed_by_all(const Competition& competition, std::span<const Source> sources) {
    std::vector<std::bitset<max_nodes>> passed;
    const auto common = [&](std::span<const Source> some) {
        std::bitset nodes = some.empty() ? std::bitset<max_nodes>() : passed[some[0].stage];
        for (const Source& source : some) {
            nodes &= passed[source.stage];
        }
        return nodes;
    };
    for (const Competition::Node& node : competition.stages) {
        passed.push_back(common(node.entry.sources).set(passed.size()));
    }
    const std::bitset nodes = common(sources);
    auto last = static_cast<std::uint32_t>(passed.size() - 1);
    while (!nodes[last]) {
        --last;
    }
    return last;
}

}  // namespace

EntryMaker::EntryMaker(const Description& description, const StageText& stage,
                       const Competition& competition, Flow& flow)
    : description_(&description), stage_(&stage), competition_(&competition), flow_(&flow) {}

void EntryMaker::pick_by_lot(const Selector& selector) {
    const std::vector sources = flow_->select(selector, group_);
    Deal& band = bands_.try_emplace(sources, Deal{selector.word, sources, {}}).first->second;
    if (band.picks.size() == sources.size()) {
        selector.word.refuse(fmt::format("{} stands here more often than its {}",
                                         quote(selector.word.text),
                                         counted(sources.size(), "entrant")));
    }
    band.picks.push_back(static_cast<std::uint32_t>(picks_.size()));
    picks_.push_back({sources[band.picks.size() - 1], nullptr});
}

void EntryMaker::pick_slot(const Selector& selector, const AssignmentText& assignment) {
    const std::vector names = assignment.slot_names();
    const auto slot = static_cast<std::size_t>(
        std::ranges::find(names, fold(selector.places), fold) - names.begin());
    if (slot == names.size() || !selector.group.empty() || selector.by_lot) {
        selector.word.refuse(fmt::format("{} must name one slot of the assignment; {}",
                                         quote(selector.word.text),
                                         suggest(selector.places, names)));
    }
    const auto [found, is_new] = assigned_.try_emplace(
        static_cast<std::size_t>(&assignment - description_->assignments.data()));
    Deal& deal = found->second;
    for (const Word& word : is_new ? assignment.entrants : std::vector<Word>()) {
        std::ranges::copy(flow_->select(Selector(word)), std::back_inserter(deal.sources));
    }
    deal.word = assignment.name;
    deal.picks.resize(names.size(), nobody);
    if (deal.sources.size() != names.size()) {
        assignment.name.refuse(fmt::format("this assignment has {} for {}",
                                           counted(deal.sources.size(), "entrant"),
                                           counted(names.size(), "slot")));
    }
    if (std::exchange(deal.picks[slot], static_cast<std::uint32_t>(picks_.size())) != nobody) {
        selector.word.refuse(quote(selector.word.text) + " would be sent two ways");
    }
    picks_.push_back({deal.sources[slot], nullptr});
}

void EntryMaker::pick(const Word& word) {
    const Selector selector(word);
    const std::size_t before = picks_.size();
    const auto assignment =
        std::ranges::find(description_->assignments, fold(selector.name),
                          [](const AssignmentText& one) { return fold(one.name.text); });
    if (selector.kind == Selector::Kind::no_entrant) {
        picks_.push_back({std::nullopt, nullptr});
    } else if (selector.kind == Selector::Kind::places &&
               assignment != description_->assignments.end()) {
        pick_slot(selector, *assignment);
    } else if (selector.by_lot) {
        pick_by_lot(selector);
    } else {
        for (const Source& source : flow_->select(selector, group_)) {
            picks_.push_back({source, nullptr});
        }
    }
    if (stage_->is_wired() && picks_.size() != before + 1) {
        word.refuse(fmt::format("a side of a match is one entrant, but {} names {}",
                                quote(word.text), picks_.size() - before));
    }
    if (picks_.size() > competition_->entrants() + max_selectors) {
        word.refuse("this stage names more entrants than the competition has");
    }
    std::for_each(picks_.begin() + static_cast<std::ptrdiff_t>(before), picks_.end(),
                  [&](Pick& picked) { picked.word = &word; });
    ++selectors_;
}

/// Whether the picks list the places from top to bottom. Otherwise they list the seeds, best first.
bool EntryMaker::is_listed(Frame frame) const {
    if (!stage_->draw.text.empty()) {
        return stage_->draw.text == "listed";
    }
    return stage_->is_wired() || list_ends_.size() > 1 ||
           (frame.shape != Shape::groups && selectors_ == picks_.size());
}

/// For each place of the frame, a pick or `bye`.
std::vector<std::uint32_t> EntryMaker::lay_out(Frame frame) const {
    const auto count = static_cast<std::uint32_t>(picks_.size());
    const bool as_listed = is_listed(frame);
    for (const Pick& picked : picks_) {
        if (!picked.source && (frame.shape != Shape::bracket || !as_listed)) {
            picked.word->refuse(
                "a bye can stand only in a bracket whose places are listed one by one");
        }
    }
    std::vector<std::uint32_t> layout;
    if (list_ends_.size() > 1) {
        std::vector<std::size_t> sizes(list_ends_.size());
        std::adjacent_difference(list_ends_.begin(), list_ends_.end(), sizes.begin());
        const std::size_t width = std::ranges::max(sizes);
        for (std::uint32_t pick = 0; const std::size_t size : sizes) {
            for (std::size_t place = 0; place < width; ++place) {
                layout.push_back(place < size ? pick++ : bye);
            }
        }
        return layout;
    }
    layout = place_ranks(frame, count);
    if (as_listed && frame.shape == Shape::bracket && layout.size() != count) {
        picks_[0].word->refuse(fmt::format(
            "these are the bracket's places from top to bottom, so there must be {} and not {}: "
            "add \"bye\" where there is none, or draw = \"seeded\" if they are the seeds",
            layout.size(), count));
    }
    for (std::uint32_t next = 0; std::uint32_t& place : layout) {
        place = place >= count ? bye : place;
        place = as_listed && place != bye ? next++ : place;
    }
    return layout;
}

/// If the stage takes the same top places from every group, as in "groups.*.1-2", this is the entry
/// that seeds them and keeps group mates apart.
std::optional<Entry> EntryMaker::as_best_of_groups(Frame frame) const {
    const std::optional<Source>& best = picks_[0].source;
    const std::optional first = best ? flow_->tier_of(*best) : std::nullopt;
    if (!first || selectors_ > 1 || stage_->is_ranking() || is_listed(frame) ||
        stage_->draw.text == "random") {
        return std::nullopt;
    }
    const std::uint32_t groups = competition_->rules(first->stage).frame.groups;
    const auto count = static_cast<std::uint32_t>(picks_.size());
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::optional<Source>& source = picks_[index].source;
        if (count % groups != 0 || !source ||
            flow_->tier_of(*source) != Tier{first->stage, index / groups}) {
            return std::nullopt;
        }
    }
    return best_of_stage(first->stage, groups, count, frame);
}

/// The place in a group that this place's holder had, such as third. It looks back through
/// rankings, but through no stage that plays.
std::optional<Tier> EntryMaker::origin_of(const Source& source) const {
    const Competition::Node& node = competition_->stages[source.stage];
    if (!node.rules->plays_nothing() || node.entry.sources.empty()) {
        return flow_->tier_of(source);
    }
    std::set<std::optional<Tier>> tiers;
    std::set<std::uint32_t> rankings;  // each is followed once
    for (const Source& earlier : node.entry.sources) {
        if (!competition_->rules(earlier.stage).plays_nothing() ||
            rankings.insert(earlier.stage).second) {
            tiers.insert(origin_of(earlier));
        }
        if (tiers.size() > 1 || rankings.size() > 1) {
            return std::nullopt;
        }
    }
    return *tiers.begin();
}

Lookup EntryMaker::make_lookup(const AssignmentText& assignment, const Deal& deal) {
    const std::optional tier = origin_of(deal.sources[0]);
    if (!tier || !std::ranges::all_of(deal.sources,
                                      [&](const Source& one) { return origin_of(one) == tier; })) {
        assignment.entrants[0].refuse("an assignment goes by the groups that its entrants come "
                                      "from, so they must all have had the same place in a table "
                                      "with groups, as the thirds do");
    }
    const StagePlaces& table = flow_->stage_of(tier->stage);
    if (table.groups.size() > Lookup::most_groups) {
        assignment.name.refuse("the limit for an assignment is " +
                               counted(Lookup::most_groups, "group"));
    }
    std::uint32_t possible = 0;
    for (std::size_t group = 0; group < table.by_group.size(); ++group) {
        possible |= table.by_group[group].sources.size() > tier->place ? 1U << group : 0;
    }
    Lookup lookup;
    lookup.grouped_by = tier->stage;
    lookup.tier = tier->place;
    list_ways(lookup, assignment, table.groups, possible);
    if (lookup.uses_lot) {
        assumptions.push_back(fmt::format("A lot fills the slots of {}, which has no table",
                                          quote(assignment.name.text)));
    }
    return lookup;
}

/// `source_of` is by pick.
void EntryMaker::add_deals(Entry& entry, std::span<const std::uint32_t> source_of) {
    const auto sources_of = [&](const Deal& deal) {
        const auto count = std::ssize(deal.picks) - std::ranges::count(deal.picks, nobody);
        if (count != std::ssize(deal.sources)) {
            deal.word.refuse(fmt::format("{} has {}, but {} takes only {}", quote(deal.word.text),
                                         counted(deal.sources.size(), "entrant"),
                                         quote(stage_->name.text), count));
        }
        std::vector<std::uint32_t> sources(deal.picks.size());
        std::ranges::transform(deal.picks, sources.begin(),
                               [&](std::uint32_t pick) { return source_of[pick]; });
        return sources;
    };
    if (stage_->is_ranking() && (!bands_.empty() || !assigned_.empty())) {
        stage_->name.refuse("a ranking has no places to fill by lot or by an assignment");
    }
    for (const auto& [index, deal] : assigned_) {
        std::vector sources = sources_of(deal);
        entry.lookups.push_back(make_lookup(description_->assignments[index], deal));
        entry.lookups.back().sources = std::move(sources);
    }
    for (const auto& [sources, band] : bands_) {
        entry.bands.push_back(sources_of(band));
    }
    if (stage_->draw.text == "random") {
        if (entry.moves_sources()) {
            stage_->draw.refuse("a random draw leaves nothing to \"one of\" or an assignment");
        }
        entry.bands.push_back(numbers_from(0, entry.sources.size()));
    }
    std::erase_if(entry.bands, [](const auto& band) { return band.size() < 2; });
}

/// With `as_named`, entrants are seeded in the order of their selectors. Otherwise they are seeded
/// by their finish in the last stage that all of them played in.
void EntryMaker::give_seeds(Entry& entry, bool as_named) const {
    const std::uint32_t first = entry.sources[0].stage;
    const bool has_one_stage =
        std::ranges::count(entry.sources, first, &Source::stage) == std::ssize(entry.sources);
    entry.seeded_by = has_one_stage ? first : last_passed_by_all(*competition_, entry.sources);
    const auto is_in_its_order = [&](const Source& source) {
        return source.stage == entry.seeded_by && source.group == no_group;
    };
    std::vector order = numbers_from(0, entry.sources.size());
    if (!as_named) {
        if (!std::ranges::all_of(entry.sources, is_in_its_order)) {
            return;
        }
        std::ranges::sort(order, {},
                          [&](std::uint32_t index) { return entry.sources[index].place; });
    }
    entry.seeds.resize(order.size());
    for (std::uint32_t seed = 0; seed < order.size(); ++seed) {
        entry.seeds[order[seed]] = seed;
    }
}

void EntryMaker::add_list(const std::vector<Word>& selectors, std::string group) {
    group_ = std::move(group);
    std::ranges::for_each(selectors, [&](const Word& word) { pick(word); });
    list_ends_.push_back(picks_.size());
}

Entry EntryMaker::make(Frame frame) {
    const auto node = static_cast<std::uint32_t>(competition_->stages.size());
    if (std::optional best = as_best_of_groups(frame)) {
        for (const Source& source : best->sources) {
            flow_->send(source, node, *picks_[0].word);
        }
        best->is_seeded = true;
        return std::move(*best);
    }
    Entry entry{.sources = {}, .layout = lay_out(frame)};
    std::vector<std::uint32_t> source_of;
    for (const Pick& picked : picks_) {
        source_of.push_back(picked.source ? static_cast<std::uint32_t>(entry.sources.size()) : bye);
        if (picked.source) {
            flow_->send(*picked.source, node, *picked.word);
            entry.sources.push_back(*picked.source);
        }
    }
    if (entry.sources.size() < 2) {
        picks_[0].word->refuse(fmt::format("{} has {}, and needs at least 2",
                                           quote(stage_->name.text),
                                           counted(entry.sources.size(), "entrant")));
    }
    for (std::uint32_t& place : entry.layout) {
        place = place == bye ? bye : source_of[place];
    }
    add_deals(entry, source_of);
    give_seeds(entry, !is_listed(frame));
    entry.is_seeded = !is_listed(frame) && !entry.moves_sources() && !stage_->is_ranking();
    return entry;
}

}  // namespace tourney
