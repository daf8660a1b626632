/// What later stages read from earlier tables: a ranking their records, and a table their points.
#pragma once

#include "competitions/compile/stage_rules.hpp"
#include "rules/machine/competition.hpp"

namespace tourney {

class TableLinks {
public:
    TableLinks(const Competition& competition, RulesMaker& maker)
        : competition_(&competition), maker_(&maker) {}

    /// Notes the node that is about to be added. If it carries points, its entry is told from
    /// where.
    void add(const std::shared_ptr<StageRules>& rules, Entry& entry, const Word& name);

    /// Gives a ranking's entry its steps. For a later group of the same ranking, `first` is the
    /// first group's entry, whose steps it shares.
    void add_ranking(const StageText& stage, Entry& entry, const std::string& group,
                     const Entry* first);

private:
    /// The last table that all these played in, or nobody.
    [[nodiscard]] std::uint32_t table_of(std::span<const Source> sources) const;
    void read_tables(const StageText& stage, Entry& entry);
    void follow(const StageText& stage, const TieBreak& step, Entry& entry,
                const std::string& group) const;

    const Competition* competition_;
    RulesMaker* maker_;
    std::vector<std::shared_ptr<StageRules>> rules_;  // by node
    std::vector<std::uint32_t> tables_;               // by node: `table_of` its members
};

}  // namespace tourney
