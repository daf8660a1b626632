/// A spec as a description.
#include "competitions/read/description.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "rules/machine/competition.hpp"

namespace tourney {
namespace {

void check_qualifiers(const StageRules& rules) {
    if (rules.knocks_out()) {
        throw BadInput("only a round robin, a Swiss or heats can have another stage after it");
    }
    const std::uint32_t qualifiers = rules.qualifiers(max_entrants);
    if (qualifiers == 0) {
        throw BadInput("a stage with another after it needs advance=K, the number who go through");
    }
    if (qualifiers < 2) {
        throw BadInput("advance=1 leaves the next stage one entrant, and it needs at least 2");
    }
}

}  // namespace

Description describe_spec(const std::string& spec) {
    Description description;
    std::vector<StageText>& stages = description.stages;
    const std::vector parts = split(spec, '+');
    if (parts.size() > max_file_stages) {
        throw BadInput("the limit is " + counted(max_file_stages, "stage"));
    }
    for (const std::string& part : parts) {
        const Spec settings = parse_spec(part);
        MatchRules unused;
        const std::unique_ptr rules = read_stage(settings, unused);
        if (&part != &parts.back()) {
            check_qualifiers(*rules);
        }
        StageText stage;
        stage.name.text = numbered_stage(stages.size());
        stage.format.text = rules->kind->name;
        stage.groups = rules->frame.groups > 1 ? rules->frame.groups : 0;
        for (const auto& [key, value] : settings.settings) {
            if (key != "groups") {
                stage.settings.push_back({{key}, value});
            }
        }
        if (!stages.empty()) {
            stage.entrants = {{{"qualifiers of " + stages.back().name.text}}};
        }
        stages.push_back(std::move(stage));
    }
    return description;
}

}  // namespace tourney
