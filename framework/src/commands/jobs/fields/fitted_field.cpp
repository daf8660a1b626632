#include "commands/jobs/fields/fitted_field.hpp"

#include "commands/jobs/fields/container_choice.hpp"
#include "commands/jobs/fields/field.hpp"
#include "commands/jobs/fields/history_input.hpp"
#include "commands/jobs/job_run.hpp"
#include "core/text.hpp"
#include "ratings/models/model_choice.hpp"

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

/// Returns the model that the user or the sport calls for, if the scores need not decide. Results
/// with tries are rugby, and a competition may name `margin` among its containers.
std::optional<ModelChoice> settled_model(const MatchHistory& history,
                                         std::span<const Format> formats,
                                         const Arguments& arguments) {
    if (const std::optional given = given_model(history, arguments)) {
        return ModelChoice{*given, ""};
    }
    const auto has_tries = [](const PastMatch& match) { return match.tries && match.score; };
    const auto names = [&](std::string_view container) {
        return std::ranges::any_of(
            formats, [&](const Format& format) { return names_container(format, container); });
    };
    const auto with_tries =
        static_cast<std::size_t>(std::ranges::count_if(history.matches, has_tries));
    if (2 * with_tries > history.matches.size() || (with_tries > 0 && names("rugby"))) {
        return ModelChoice{MatchModel::tries,
                           "The results count tries, so the fit rates attack and defence by those"};
    }
    if (names("margin") && objection_to(MatchModel::margin, history.matches).empty()) {
        return ModelChoice{MatchModel::margin,
                           "The competition is played for points, so the fit goes by margins"};
    }
    return std::nullopt;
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

FittedContest fit_contest(std::span<const Format> formats,
                          const std::vector<std::string>& for_formats, JobRun& run) {
    const Arguments& arguments = run.arguments();
    const double decay = checked_decay(arguments);
    const std::vector seasons = read_seasons(arguments.all("results"), run.tables());
    const std::vector<Table>& tables = seasons.back().tables;
    const Roster roster = roster_to_fit(for_formats, tables, run);
    Results results =
        tables.empty() ? Results() : known_at(read_results(tables, roster), run.cut());
    Results named = results;
    named.names = roster.names();
    const MatchHistory history =
        read_history(seasons, std::move(named), run.cut(), run.tables(), arguments);
    require_matches(history, results.source);

    const std::optional settled = settled_model(history, formats, arguments);
    Forecaster forecaster =
        make_forecaster(history, settled ? std::optional(settled->model) : std::nullopt, arguments);
    ModelFit fit = fit_field(history, forecaster,
                             {.decay = decay,
                              .with_doubt = !arguments.has("certain"),
                              .reads_market = arguments.has("market")});
    fit.assumptions = fit_sentences(history, settled ? settled->reason : forecaster.reason(),
                                    fit.warnings, arguments);
    // Certain margins too are played by the simulation itself, since only then can kernels play
    // them.
    if (!fit.settings.with_doubt && fit.settings.model != MatchModel::margin) {
        fit.uncertainty = nullptr;
    }
    const std::optional given = arguments.has("container")
                                    ? std::optional(parse_spec(arguments.text("container")))
                                    : std::nullopt;
    std::string spec = spec_of(fit, given);
    const PluginPointer container = load_plugin(Kind::container, spec, arguments);
    const FieldPointer field =
        read_field(container, with_figures(roster.table(), *container, fit, run));
    return {{field, std::move(results), run.seed(), false, true, fit.uncertainty},
            std::move(fit),
            std::move(spec)};
}

std::string describe_fit(const FitSettings& settings) {
    return fmt::format("fitted{}{} {}", settings.reads_market ? " to results and odds" : "",
                       settings.decay > 0 ? " at a decay of " + to_text(settings.decay) : "",
                       settings.with_doubt ? "with doubt" : "and taken as certain");
}

}  // namespace tourney::commands
