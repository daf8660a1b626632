/// The rules of one stage of a file, which do not depend on who comes to it.
#pragma once

#include "competitions/read/description.hpp"
#include "rules/machine/entry.hpp"
#include "rules/machine/field_facts.hpp"
#include "rules/machine/stage_kind.hpp"

namespace tourney {

/// Hand-wired matches, and what the rest of the file needs to know of them.
struct WiredText {
    std::unique_ptr<StageRules> rules;
    std::vector<Word> entrants;  // the sides that come from other stages
    std::map<std::string, std::array<std::uint32_t, 2>> exits;  // as StagePlaces has them
};

/// Makes rules for one competition, and adds to its match rules and its assumptions.
class RulesMaker {
public:
    RulesMaker(const FieldFacts& field, Use use, MatchRules& match_rules,
               std::vector<std::string>& assumptions)
        : field_(&field), use_(use), match_rules_(&match_rules), assumptions_(&assumptions) {}

    /// Makes the rules of a stage whose kind a spec can name too. `groups` counts only if that kind
    /// can play several.
    std::unique_ptr<StageRules> of_kind(const StageText& stage, std::uint32_t groups);

    WiredText wired(const StageText& stage);

    /// The steps of a ranking. `table` is null unless all its entrants last played in a table with
    /// the same counts and the same order.
    std::vector<TieBreak> ranking_steps(const StageText& stage, const TableRules* table);

    /// Makes a table keep the records that the steps of a later stage will read.
    void keep_records(StageRules& table, std::span<const TieBreak> steps, const Word& reader);

    /// Whether the stage's kind can play several groups as one stage.
    static bool plays_groups(const StageText& stage);

private:
    bool has_column(const StageText& stage, const Word& word, const std::string& column);
    MatchRule with_hosts(const RuleText& text);
    std::vector<MatchRule> table_rules(const StageText& stage, std::vector<MatchRule> kind_rules);
    std::vector<MatchRule> bracket_rules(const StageText& stage,
                                         const std::vector<MatchRule>& kind_rules);
    void note_seeds(StageRules& rules) const;

    const FieldFacts* field_;
    Use use_;
    MatchRules* match_rules_;
    std::vector<std::string>* assumptions_;
    std::map<std::string, std::shared_ptr<const std::vector<std::uint8_t>>> hosts_;  // by column
};

}  // namespace tourney
