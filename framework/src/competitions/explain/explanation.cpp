#include "competitions/explain/explanation.hpp"

#include "competitions/compile/compiler.hpp"
#include "competitions/explain/place_names.hpp"
#include "competitions/explain/rule_words.hpp"
#include "competitions/explain/table_words.hpp"
#include "competitions/read/selector.hpp"
#include "core/text.hpp"
#include "rules/machine/final_order.hpp"
#include "rules/match/table_rules.hpp"

#include <fmt/format.h>

#include <set>

namespace tourney {
namespace {

constexpr std::size_t most_listed_pairs = 64;

using Lines = std::vector<std::string>;

/// Describes one node: who enters it, and who meets whom.
class NodeDescriber {
public:
    NodeDescriber(const Machine& machine, const PlaceNames& names, std::size_t index)
        : machine_(&machine),
          competition_(&machine.competition()),
          names_(&names),
          index_(index),
          node_(&competition_->stages[index]),
          entry_(&node_->entry),
          within_(node_->groups.size() == 1 ? node_->groups[0] : "") {}

    [[nodiscard]] Lines lines() const {
        Lines lines;
        if (entry_->sources.empty()) {
            return {competition_->division.names.empty()
                        ? "The whole field plays, placed by the draw."
                        : "The whole field plays, in the groups that the players' table gives."};
        }
        if (node_->rules->names_matches) {
            add_matches(lines);
        } else if (entry_->crossover) {
            lines = {fmt::format("It takes {}.", names_->of(entry_->sources, within_)),
                     "They are seeded by their finish, with group mates kept apart."};
        } else if (node_->rules->frame.shape == Shape::bracket) {
            add_pairs(lines);
            if (node_->rules->frame.losers_side > 0) {
                lines.emplace_back("The lower half of those places is on the losers' side.");
            }
        } else {
            add_members(lines);
        }
        add_lots(lines);
        if (node_->rules->uses_seeds && !node_->rules->plays_nothing() && !shows_seeds()) {
            const std::string& name = competition_->stages[entry_->seeded_by].name;
            lines.push_back(name == "seed"
                                ? "The seeds are those of the field."
                                : "The better seed is the better placed in " + quote(name) + ".");
        }
        return lines;
    }

private:
    [[nodiscard]] bool shows_seeds() const {
        return !entry_->seeds.empty() && !entry_->moves_sources() &&
               node_->rules->frame.shape == Shape::bracket;
    }

    [[nodiscard]] std::string all_of(std::span<const std::uint32_t> indices) const {
        std::vector<Source> sources;
        for (const std::uint32_t index : indices) {
            if (index != bye) {
                sources.push_back(entry_->sources[index]);
            }
        }
        return names_->of(sources, within_);
    }

    /// Names a slot by the groups that can fill it, as in "the 3rd of group A, B or C".
    [[nodiscard]] std::string slot_name(const Lookup& lookup, std::size_t slot) const {
        std::set<std::uint8_t> groups;
        for (std::size_t at = slot; at < lookup.ways.size(); at += lookup.sources.size()) {
            groups.insert(lookup.ways[at]);
        }
        const Competition::Node& table = competition_->stages[lookup.grouped_by];
        Lines names;
        for (const std::uint8_t group : groups) {
            names.push_back(table.groups[group]);
        }
        return fmt::format("the {} of group {}", ordinal(lookup.tier + 1), in_a_row(names, "or"));
    }

    [[nodiscard]] std::string side_name(std::uint32_t index) const {
        for (const Lookup& lookup : entry_->lookups) {
            if (const auto slot = std::ranges::find(lookup.sources, index);
                slot != lookup.sources.end()) {
                return slot_name(lookup, static_cast<std::size_t>(slot - lookup.sources.begin()));
            }
        }
        for (const std::vector<std::uint32_t>& band : entry_->bands) {
            if (std::ranges::count(band, index) > 0) {
                return "one of " + all_of(band);
            }
        }
        return (shows_seeds() ? fmt::format("({}) ", entry_->seeds[index] + 1) : "") +
               all_of(std::array{index});
    }

    void add_matches(Lines& lines) const {
        const StageRules& rules = *node_->rules;
        const StageValue stage = machine_->pattern(index_);
        const auto side = [&](const Side& one) {
            return one.from == no_match ? side_name(entry_->layout[one.entrant])
                                        : side_in_words(*stage, one);
        };
        const auto words = [&](RuleIndex rule) {
            return rule_in_words(competition_->match_rules[rule]);
        };
        const bool has_one_rule = rules.match_rules.size() == 1;
        lines.emplace_back("The matches:");
        for (const ListedMatch& match : stage->matches()) {
            lines.push_back(fmt::format("  {}: {} v {}{}", stage->match_name(match.id),
                                        side(match.sides[0]), side(match.sides[1]),
                                        has_one_rule ? "" : " (" + words(match.rule) + ")"));
        }
        if (has_one_rule) {
            lines.push_back(fmt::format("Each match: {}.", words(rules.match_rules[0])));
        }
    }

    void add_pairs(Lines& lines) const {
        if (is_drawn_whole()) {
            add_members(lines);
            return;
        }
        lines.emplace_back(shows_seeds() ? "The bracket from top to bottom, with the seeds:"
                                         : "The bracket from top to bottom:");
        const std::size_t pairs = entry_->layout.size() / 2;
        for (std::size_t pair = 0; pair < std::min(pairs, most_listed_pairs); ++pair) {
            const std::uint32_t one = entry_->layout[2 * pair];
            const std::uint32_t other = entry_->layout[(2 * pair) + 1];
            if (one != bye && other != bye) {
                lines.push_back(fmt::format("  {} v {}", side_name(one), side_name(other)));
            } else {
                lines.push_back(one == other
                                    ? "  nobody"
                                    : "  " + side_name(one == bye ? other : one) + " has a bye");
            }
        }
        if (pairs > most_listed_pairs) {
            lines.push_back("  and " + counted(pairs - most_listed_pairs, "more pair"));
        }
    }

    void add_members(Lines& lines) const {
        const std::size_t groups = node_->rules->frame.groups;
        const std::size_t width = entry_->layout.size() / groups;
        if (groups == 1 || is_drawn_whole()) {
            lines.push_back(fmt::format("It takes {}.", all_of(entry_->layout)));
            return;
        }
        for (std::size_t group = 0; group < groups; ++group) {
            const std::span members = std::span(entry_->layout).subspan(group * width, width);
            Lines sides;
            for (const std::uint32_t member : members) {
                if (member != bye && entry_->moves_sources()) {
                    sides.push_back(side_name(member));
                }
            }
            lines.push_back(fmt::format(
                "  {}: {}", group_label(node_->groups[group]),
                sides.empty() ? all_of(members) : fmt::to_string(fmt::join(sides, "; "))));
        }
    }

    [[nodiscard]] bool is_drawn_whole() const {
        return !entry_->bands.empty() && entry_->bands[0].size() == entry_->sources.size();
    }

    void add_lots(Lines& lines) const {
        for (const Lookup& lookup : entry_->lookups) {
            lines.push_back(
                fmt::format("{} sends {} to their places, by the groups that they come from.",
                            lookup.uses_lot ? "A lot" : "A table", all_of(lookup.sources)));
        }
        if (!entry_->bands.empty()) {
            lines.emplace_back(is_drawn_whole()
                                   ? "A lot places them."
                                   : "A lot decides each \"one of\", and draws nobody twice.");
        }
    }

    const Machine* machine_;
    const Competition* competition_;
    const PlaceNames* names_;
    std::size_t index_;
    const Competition::Node* node_;
    const Entry* entry_;
    std::string within_;
};

/// Adds the stage's options, points, tie-breaks and match rules.
void add_stage_rules(Lines& lines, const StageText& text, const Competition::Node& node,
                     const Competition& competition) {
    for (const Option& option : node.rules->kind->options) {
        for (const auto& [key, value, items] : text.settings) {
            if (key.text == option.name && !is_told_in_words(key.text) &&
                !node.rules->plays_heats()) {
                lines.push_back(fmt::format("Option {}={} ({}).", key.text, value, option.help));
            }
        }
    }
    std::ranges::move(table_in_words(competition, node), std::back_inserter(lines));
    if (!node.rules->names_matches && !node.rules->match_rules.empty()) {
        std::ranges::move(rules_in_words(node, competition.match_rules), std::back_inserter(lines));
    }
}

/// Adds a line for each later stage that takes places from the nodes `first` up to `end`.
void add_ways_on(Lines& lines, const Competition& competition, const PlaceNames& names,
                 std::size_t first, std::size_t end) {
    std::map<std::uint32_t, std::vector<Source>> by_stage;
    for (const Competition::Node& later : competition.stages) {
        for (const Source& source : later.entry.sources) {
            if (source.stage >= first && source.stage < end) {
                by_stage[later.first_of_name].push_back(source);
            }
        }
    }
    for (const auto& [stage, sources] : by_stage) {
        lines.push_back(
            fmt::format("On to {}: {}.", quote(competition.stages[stage].name), names.of(sources)));
    }
}

Explanation::Stage explain_stage(const StageText& text, const Machine& machine,
                                 const PlaceNames& names, std::uint32_t first) {
    const Competition& competition = machine.competition();
    Explanation::Stage stage{text.name.text, text.format.text, 0, {}, {}};
    std::vector<Lines> by_node;
    for (const Competition::Node& node : competition.stages) {
        if (node.first_of_name == first) {
            stage.entrants += node.entrants;
            std::ranges::copy(node.groups, std::back_inserter(stage.groups));
            by_node.push_back(NodeDescriber(machine, names, first + by_node.size()).lines());
        }
    }
    const std::size_t nodes = by_node.size();
    const bool are_alike = std::ranges::count(by_node, by_node[0]) == std::ssize(by_node);
    for (std::size_t node = 0; node < (are_alike ? 1 : nodes); ++node) {
        if (nodes > 1) {
            stage.lines.push_back(are_alike ? "Each group plays by itself, with its own entrants."
                                            : "In " + group_label(stage.groups[node]) + ":");
        }
        for (const std::string& line : by_node[node]) {
            stage.lines.push_back(are_alike ? line : "  " + line);
        }
    }
    add_stage_rules(stage.lines, text, competition.stages[first], competition);
    add_ways_on(stage.lines, competition, names, first, first + nodes);
    return stage;
}

/// A line for each stretch of places that one stage gives, and one on those that are shared.
Lines explain_final_order(const Machine& machine, const PlaceNames& names) {
    const Competition& competition = machine.competition();
    const PlaceList order = final_order(machine);
    const auto stage_at = [&](std::uint32_t place) {
        return competition.stages[order.sources[place].stage].first_of_name;
    };
    Lines lines;
    Lines shared;
    std::uint32_t first = 0;
    for (std::uint32_t begin = 0; const std::uint32_t end : order.band_ends) {
        if (end > begin + 1) {
            shared.push_back(fmt::format("{}-{}", begin + 1, end));
        }
        begin = end;
        if (end == order.sources.size() || stage_at(end) != stage_at(first) ||
            competition.rules(stage_at(first)).names_matches) {
            lines.push_back(
                fmt::format("{}: {}", place_range(first, end),
                            names.of(std::span(order.sources).subspan(first, end - first))));
            first = end;
        }
    }
    if (!shared.empty()) {
        lines.push_back(fmt::format("These places are shared: {}.", list_of(shared, "and")));
    }
    return lines;
}

}  // namespace

Explanation explain(const Description& description, const Trial& trial) {
    const Competition& competition = trial.competition;
    const Machine machine = machine_on_stand_ins(competition);
    const PlaceNames names(machine);
    Explanation all{description.title,
                    competition.entrants(),
                    trial.columns,
                    trial.assumed,
                    {},
                    explain_final_order(machine, names),
                    {},
                    competition.notes};
    if (!description.containers.empty()) {
        all.assumed.push_back(fmt::format(
            "Its container is {}.",
            printable(fmt::to_string(fmt::join(description.containers, ", or else ")))));
    }
    for (std::uint32_t index = 0; index < competition.stages.size(); ++index) {
        for (const StageText& text : description.stages) {
            if (competition.stages[index].first_of_name == index &&
                competition.stages[index].name == text.name.text) {
                all.stages.push_back(explain_stage(text, machine, names, index));
            }
        }
    }
    for (const Competition::NamedPlaces& outcome : competition.outcomes) {
        all.outcomes.emplace_back(outcome.name, names.of(outcome.places));
    }
    return all;
}

}  // namespace tourney
