#pragma once

#include "rules/machine/entry.hpp"
#include "rules/machine/stage_kind.hpp"

#include <functional>

namespace tourney {

/// The name of a stage that has been given none: "Stage 1" for index 0.
std::string numbered_stage(std::size_t index);

/// A graph of stages for a field of one size, with the rules of its matches. Each stage comes after
/// those that it takes entrants from, and the first has the whole field. Threads share it.
struct Competition {
    struct Node {
        std::shared_ptr<const StageRules> rules;
        Entry entry;
        std::uint32_t entrants = 0;
        /// A bracket or a Swiss that is played in groups takes one node for each group. Those nodes
        /// are neighbours and share a name. This is the index of the first of them.
        std::uint32_t first_of_name = 0;
        std::string name = {};
        std::vector<std::string> groups = {};  // the names of the groups that this node plays
        /// Whether an entrant who has withdrawn finishes last here, so that the next goes through.
        bool replaces_withdrawn = false;

        /// Tells this node's stage that one of its members has withdrawn.
        void withdraw(Stage& stage, Entrant member) const {
            stage.withdraw(member);
            if (replaces_withdrawn) {
                stage.rank_last(member);
            }
        }

        /// False for "Stage 2" and the like, which a match's label leaves out.
        [[nodiscard]] bool is_named() const { return name != numbered_stage(first_of_name); }
    };

    /// An outcome such as "Relegated": a name for some places, which gets a column in a forecast.
    /// No entrant can hold two of those places in one run.
    struct NamedPlaces {
        std::string name;
        std::vector<Source> places;
    };

    std::string spec;  // what the user gave as the format
    std::string text;  // of the file that the spec names, if it names one
    std::string title;
    /// Gives the spec with one setting of a stage changed, for a message to offer.
    std::function<std::string(const Node&, std::string_view key, std::string_view value)> spec_with;

    std::vector<Node> stages;
    MatchRules match_rules;
    std::uint64_t matches = 0;  // about how many matches one run takes
    std::vector<NamedPlaces> outcomes;

    std::string group_column;  // of the players' table; empty if the first stage has no groups
    Division division;         // the groups in that column; empty if the draw makes them
    /// What Tourney has assumed to fit the rules to this field, as sentences for a forecast's
    /// heading.
    std::vector<std::string> assumptions;
    /// Warnings about rules that a field of this size never uses.
    std::vector<std::string> notes;

    /// Such as "Stage 2", or "play-offs, East".
    [[nodiscard]] std::string stage_name(std::size_t stage) const;
    [[nodiscard]] std::uint32_t entrants() const { return stages.front().entrants; }
    [[nodiscard]] const StageRules& rules(std::size_t stage) const { return *stages[stage].rules; }

    /// The shape that the draw must give the first stage.
    [[nodiscard]] Frame frame() const { return rules(0).frame; }

    /// Whether the draw's seeds matter. Later stages are seeded by finish, or by a ranking.
    [[nodiscard]] bool uses_seeds() const;
    /// Whether a lot or a lookup places the entrants of any stage.
    [[nodiscard]] bool moves_sources() const {
        return std::ranges::any_of(stages, &Entry::moves_sources, &Node::entry);
    }

    [[nodiscard]] bool has_series() const {
        return std::ranges::any_of(match_rules,
                                   [](const MatchRule& rule) { return rule.games > 1; });
    }

    [[nodiscard]] bool has_heats() const {
        return std::ranges::any_of(stages,
                                   [](const Node& node) { return node.rules->plays_heats(); });
    }

    [[nodiscard]] bool uses_scores() const {
        return std::ranges::any_of(match_rules, &MatchRule::scored);
    }
};

using CompetitionPointer = std::shared_ptr<const Competition>;

}  // namespace tourney
