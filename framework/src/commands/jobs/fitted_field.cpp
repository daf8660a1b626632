#include "commands/jobs/fitted_field.hpp"

#include "commands/jobs/field.hpp"
#include "commands/jobs/job_run.hpp"
#include "core/text.hpp"
#include "ratings/models/goal_scores.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

Roster roster_to_fit(const std::vector<std::string>& for_formats, std::span<const Table> results,
                     JobRun& run) {
    const std::optional players = run.arguments().given("players");
    std::vector columns = columns_of_draws(run.arguments());
    std::ranges::copy(common_roster_columns(), std::back_inserter(columns));
    std::ranges::copy(for_formats, std::back_inserter(columns));
    std::vector<std::string> any = result_columns();
    std::ranges::copy(std::span(columns).first(players ? columns.size() : 0),
                      std::back_inserter(any));
    check_renamed(run.tables(), any);
    if (players) {
        return Roster(Table::read(*players, columns, run.tables(), max_entrants));
    }
    std::vector<std::vector<std::string>> rows;
    Results read = read_results(results);
    rows.reserve(read.names.size());
    for (std::string& name : read.names) {
        rows.push_back({std::move(name)});
    }
    return Roster(Table("", {"name"}, rows), Roster::Names::registered);
}

MatchModel model_for(const std::optional<Spec>& given, bool has_goals) {
    if (!given) {
        return has_goals ? MatchModel::dixon_coles : MatchModel::elo;
    }
    if (given->name != "goals" && given->name != "elo") {
        throw BadInput("⟨fit⟩ is for the containers goals and elo, not " + quote(given->name));
    }
    for (const auto& [key, value] : given->settings) {
        if (given->name == "goals" || key == "home" || key == "scale") {
            throw BadInput(fmt::format(
                "with ⟨fit⟩, the results settle {}; leave it out of ⟨container⟩", quote(key)));
        }
    }
    return given->name == "goals" ? MatchModel::dixon_coles : MatchModel::elo;
}

/// The spec of the fitted container. The settings that the user gave, such as `k`, override it.
std::string spec_of(const ModelFit& fit, const std::optional<Spec>& given) {
    Spec spec = parse_spec(fit.container());
    if (given) {
        std::erase_if(spec.settings,
                      [&](const auto& setting) { return given->sets(setting.first); });
        std::ranges::copy(given->settings, std::back_inserter(spec.settings));
    }
    std::string text = spec.name;
    for (const auto& [key, value] : spec.settings) {
        text += fmt::format("{}{}={}", text == spec.name ? ':' : ',', key, value);
    }
    return text;
}

/// Puts the fitted figures into the container's first columns, and hides its other columns.
RosterPointer with_figures(Table table, const Plugin& container, const ModelFit& fit, JobRun& run) {
    std::size_t trait = 0;
    for (const Column& column : container.columns()) {
        if (!table.find_all(column.name).empty()) {
            run.warn(
                fmt::format("⟨fit⟩ goes by the results alone, so the column {} of {} is not used",
                            first_name(column), table.source()));
        }
        std::vector<std::string> cells;
        for (const auto& figures :
             std::span(fit.of).first(trait < (fit.is_goals() ? 2 : 1) ? fit.of.size() : 0)) {
            cells.push_back(fmt::format("{:.6e}", figures[trait].value));
        }
        table = table.with_column(column.name, cells);
        ++trait;
    }
    return std::make_shared<const Roster>(std::move(table), Roster::Names::registered);
}

}  // namespace

FittedContest fit_contest(const std::vector<std::string>& for_formats, JobRun& run) {
    const Arguments& arguments = run.arguments();
    const double decay = checked_decay(arguments);
    const std::vector tables = read_results_tables(arguments.all("results"), run.tables());
    const Roster roster = roster_to_fit(for_formats, tables, run);
    Results results = known_at(read_results(tables, roster), run.cut());
    const std::optional given = arguments.has("container")
                                    ? std::optional(parse_spec(arguments.text("container")))
                                    : std::nullopt;
    const bool has_scores = objection_to_goals(results).empty();
    const std::string unlike_goals =
        has_scores && !given ? evidence_against_goals(results, roster.size()) : "";
    ModelFit fit = fit_model(roster.names(), results,
                             {.model = model_for(given, has_scores && unlike_goals.empty()),
                              .decay = decay,
                              .with_doubt = !arguments.has("certain"),
                              .with_priors = true});
    if (!unlike_goals.empty()) {
        fit.assumptions.push_back("The scores " + unlike_goals + ", so the fit goes by who won");
    }
    for (std::string limit : fit.warnings) {
        limit[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(limit[0])));
        fit.assumptions.push_back(std::move(limit));
    }
    std::string spec = spec_of(fit, given);
    const PluginPointer container = load_plugin(Kind::container, spec, arguments);
    const FieldPointer field =
        read_field(container, with_figures(roster.table(), *container, fit, run));
    return {{field, std::move(results), run.seed(), false, true, fit.uncertainty},
            std::move(fit),
            std::move(spec)};
}

std::string describe_fit(const FitSettings& settings) {
    return fmt::format("fitted{} {}",
                       settings.decay > 0 ? " at a decay of " + to_text(settings.decay) : "",
                       settings.with_doubt ? "with doubt" : "and taken as certain");
}

}  // namespace tourney::commands
