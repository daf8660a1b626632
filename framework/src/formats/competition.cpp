#include "formats/competition.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// How many go on to the next stage.
std::uint32_t qualifiers_of(const StageRules& rules, std::uint32_t entrants) {
    if (rules.table == nullptr) {
        throw BadInput("only a round robin or a Swiss can have another stage after it");
    }
    const std::uint32_t qualifiers = rules.qualifiers(entrants);
    if (qualifiers == 0) {
        throw BadInput("a stage with another after it needs advance=K, the number who go through");
    }
    if (qualifiers < 2) {
        throw BadInput("advance=1 leaves the next stage one entrant, and it needs at least 2");
    }
    return qualifiers;
}

std::vector<std::shared_ptr<StageRules>> read_chain(const std::string& spec,
                                                    MatchRules& match_rules) {
    std::vector<std::shared_ptr<StageRules>> stages;
    for (const std::string& part : split(spec, '+')) {
        if (!stages.empty()) {
            qualifiers_of(*stages.back(), max_entrants);
        }
        stages.push_back(read_stage(parse_spec(part), match_rules));
    }
    return stages;
}

template <class Work> auto about_spec(const std::string& spec, const Work& work) {
    try {
        return work();
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("⟨format⟩ {}: {}", shorten(spec, 200), error.what()));
    }
}

}  // namespace

std::string Competition::stage_name(std::size_t stage) const {
    const Node& node = stages[stage];
    if (!file) {
        return fmt::format("Stage {}", stage + 1);
    }
    return node.groups.size() == 1 ? fmt::format("{}, {}", node.name, node.groups[0]) : node.name;
}

bool Competition::uses_seeds() const {
    return rules(0).uses_seeds || std::ranges::any_of(stages, [](const Node& node) {
               return std::ranges::count(node.entry.ranking, RankingCriterion::What::seed,
                                         &RankingCriterion::what) > 0;
           });
}

std::vector<std::shared_ptr<const StageRules>> parse_stages(const std::string& spec) {
    MatchRules unused;
    const std::vector stages = about_spec(spec, [&] { return read_chain(spec, unused); });
    return {stages.begin(), stages.end()};
}

CompetitionPointer compile_spec(const std::string& spec, const FieldFacts& field, Use use) {
    auto competition = std::make_shared<Competition>();
    competition->spec = spec;
    std::vector<Competition::Node>& stages = competition->stages;
    about_spec(spec, [&] {
        for (const auto& rules : read_chain(spec, competition->match_rules)) {
            const auto before = static_cast<std::uint32_t>(stages.size() - 1);
            const std::uint32_t size =
                stages.empty() ? field.size
                               : qualifiers_of(*stages[before].rules, stages[before].entrants);
            rules->read_field(field, stages.empty());
            competition->matches += rules->count_matches(size, use);
            stages.push_back({rules,
                              stages.empty()
                                  ? Entry()
                                  : best_of_stage(before, stages[before].rules->frame.groups, size,
                                                  rules->frame),
                              size, before + 1});
        }
        if (competition->matches > max_matches) {
            throw BadInput(fmt::format("one run would take {}, and the limit is {}",
                                       counted(competition->matches, "match", "matches"),
                                       with_commas(max_matches)));
        }
    });
    return competition;
}

}  // namespace tourney
