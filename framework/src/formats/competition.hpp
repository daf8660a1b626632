#pragma once

#include "formats/entry.hpp"
#include "formats/stage_kind.hpp"

namespace tourney {

/// A graph of stages for a field of one size, with the rules of its matches. Each stage comes after
/// those that it takes entrants from, and the first has the whole field. Threads share it.
struct Competition {
    struct Node {
        std::shared_ptr<const StageRules> rules;
        Entry entry;
        std::uint32_t entrants = 0;
    };

    std::string spec;  // as the user gave it
    std::vector<Node> stages;
    MatchRules match_rules;
    std::uint64_t matches = 0;  // about how many one run takes

    [[nodiscard]] std::uint32_t entrants() const { return stages.front().entrants; }
    [[nodiscard]] const StageRules& rules(std::size_t stage) const { return *stages[stage].rules; }

    /// What it asks of the draw.
    [[nodiscard]] Frame frame() const { return rules(0).frame; }

    /// Whether the draw's seeds matter. Later stages are seeded by finish.
    [[nodiscard]] bool uses_seeds() const { return rules(0).uses_seeds; }

    [[nodiscard]] bool has_series() const {
        return std::ranges::any_of(match_rules,
                                   [](const MatchRule& rule) { return rule.games > 1; });
    }

    [[nodiscard]] bool uses_scores() const {
        return std::ranges::any_of(match_rules, &MatchRule::scored);
    }
};

using CompetitionPointer = std::shared_ptr<const Competition>;

/// The stages of a spec, joined by +. Throws BadInput for what is wrong whatever the field.
std::vector<std::shared_ptr<const StageRules>> parse_stages(const std::string& spec);

/// A spec's chain of stages, in which the best of each go on to the next. Throws BadInput, with the
/// reason, if so many entrants cannot play it.
CompetitionPointer compile_spec(const std::string& spec, const FieldFacts& field,
                                Use use = Use::simulation);

}  // namespace tourney
