#include "commands/jobs/fields/model_defaults.hpp"

#include "competitions/stored_defaults.hpp"
#include "core/spec.hpp"
#include "core/text.hpp"
#include "ratings/forecasts/match_odds.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

/// Whether the container has this name and this option, and the spec does not set the option.
bool leaves_to_default(const std::string& container, const PluginField& field,
                       std::string_view name, std::string_view option) {
    const Plugin& plugin = *field.container();
    return plugin.name() == name && !parse_spec(container).sets(option) &&
           std::ranges::any_of(plugin.options(),
                               [&](const Option& one) { return one.name == option; });
}

struct TieCount {
    std::uint64_t games = 0;
    double seen = 0;
    double most = 0;  // how many `elo:ties=1` would expect
};

TieCount count_ties(const PluginField& field, const Evidence& evidence) {
    TieCount count;
    for (const Result& result : evidence.results) {
        if (result.kind != Result::Kind::played || result.no_result) {
            continue;
        }
        const PluginMatch match{result.first, result.second};
        Odds odds{};
        field.odds({&match, 1}, {&odds, 1}, {.neutral = result.neutral || !result.first_at_home});
        ++count.games;
        const bool went_on = evidence.ties_go_on && result.how_decided() != Decided::regulation;
        count.seen += result.outcome.winner == Winner::tie || went_on ? 1 : 0;
        count.most += 2 * std::min(odds.first_wins, odds.second_wins);
    }
    return count;
}

ModelDefaults default_ties(const std::string& container, const PluginField& field,
                           const Evidence& evidence) {
    const TieCount count = count_ties(field, evidence);
    if (count.seen == 0 && !evidence.is_chess) {
        const std::string assumption =
            "The model has no ties; to add some, use " + with_setting(container, "ties=0.25");
        return {
            container, field.roster() ? std::vector{assumption} : std::vector<std::string>(), {}};
    }
    const double ties = forecast_ties(count.seen, count.most);
    const std::string chosen = with_setting(container, fmt::format("ties={:.3f}", ties));
    const std::string source =
        count.games == 0 ? "as is usual in chess"
                         : fmt::format("to fit the {} in {}",
                                       counted(static_cast<std::uint64_t>(count.seen), "tie"),
                                       counted(count.games, "result"));
    return {chosen,
            {fmt::format("Equal entrants tie {:.0f}% of the time, {} ({})", 100 * ties, source,
                         chosen)},
            {{"container", chosen, with_setting(container, earlier_elo_ties.setting())}}};
}

}  // namespace

void add_evidence(Evidence& evidence, const Competition& competition) {
    for (const Competition::Node& stage : competition.stages) {
        const StageRules& rules = *stage.rules;
        evidence.is_chess |= rules.rounds != nullptr && rules.rounds->is_for_chess;
        evidence.ties_can_stand |=
            rules.table != nullptr && !competition.match_rules[rules.match_rules[0]].decisive;
    }
    for (const MatchRule& rule : competition.match_rules) {
        evidence.ties_go_on |= rule.goes_on != Decided::regulation;
    }
}

ModelDefaults model_defaults(const std::string& container, const PluginField& field,
                             const Evidence& evidence) {
    if ((evidence.ties_can_stand || evidence.ties_go_on) &&
        leaves_to_default(container, field, "elo", earlier_elo_ties.key)) {
        return default_ties(container, field, evidence);
    }
    if (field.roster() && leaves_to_default(container, field, "goals", earlier_goals_base.key)) {
        return {container,
                {"An average side scores the mean of the field's attack and defence"},
                {{"container", container + " on the field's mean",
                  with_setting(container, earlier_goals_base.setting())}}};
    }
    return {container, {}, {}};
}

std::optional<ChangedDefault> changed_default_in(const Format& format) {
    std::string today = format_to_store(format).spec;
    if (today == format.spec) {
        return std::nullopt;
    }
    return ChangedDefault{"format", std::move(today), format_as_stored(format).spec};
}

}  // namespace tourney::commands
