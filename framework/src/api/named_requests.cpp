#include "api/named_requests.hpp"

namespace tourney::api {
namespace {

ContestRequest chosen_contest(const NamedOptions& options) {
    return {chosen_field(options), options.is_on("regenerate"),    options.all("results"),
            options.is_on("fit"),  given_number(options, "decay"), options.is_on("certain")};
}

}  // namespace

PluginOptions chosen_plugins(const NamedOptions& options) {
    PluginOptions plugins = options.plugins;
    plugins.folders = options.all("plugin-path");
    return plugins;
}

TableOptions chosen_table_options(const NamedOptions& options) {
    return {.renamed = parse_renamed(options.all("column")),
            .decimal_mark =
                static_cast<DecimalMark>(options.choice("decimal", {"auto", "point", "comma"})),
            .read_file = options.read_file,
            .encoding = options.text("encoding"),
            .sheet = options.text("sheet"),
            .in_memory = options.in_memory};
}

TableOptions options_for_given_tables(const NamedOptions& options) {
    if (options.has("players") || options.has("results")) {
        return chosen_table_options(options);
    }
    for (const char* unused : {"column", "decimal", "encoding", "sheet"}) {
        std::ignore = options.all(unused);
    }
    return {};
}

FieldRequest chosen_field(const NamedOptions& options) {
    return {options.given("container"), options.given("players"),
            given_count(options, entrants_range), options_for_given_tables(options),
            chosen_plugins(options)};
}

SamplingRequest chosen_sampling(const NamedOptions& options) {
    const std::optional precision = options.given("precision");
    return {static_cast<Method>(options.choice("method", {"auto", "exact", "sample"})),
            given_count(options, runs_range),
            precision ? std::optional(parse_precision(*precision)) : std::nullopt,
            given_count(options, seed_range),
            given_count(options, threads_range),
            options.given("checkpoint"),
            options.is_on("meetings"),
            options.is_on("leverage"),
            options.given("export-runs"),
            options.has("report")};
}

SimulateRequest chosen_simulation(const NamedOptions& options) {
    return {chosen_contest(options), chosen_sampling(options), options.given("format"),
            options.given("draw"), options.given("total-by")};
}

CompareRequest chosen_comparison(const NamedOptions& options) {
    return {chosen_contest(options), chosen_sampling(options), options.all("format"),
            options.all("draw")};
}

RankRequest chosen_ranking(const NamedOptions& options) {
    const auto by = static_cast<RankBy>(options.choice("by", {"rating", "upsets", "goals"}));
    const auto model = static_cast<MatchModel>(options.choice("model", {"dixon-coles", "poisson"}));
    return {chosen_field(options),
            options.all("results"),
            options.has("by") ? std::optional(by) : std::nullopt,
            given_count(options, top_range),
            given_count(options, games_range),
            given_count(options, seed_range),
            given_count(options, threads_range),
            options.has("model") ? std::optional(model) : std::nullopt,
            given_number(options, "decay"),
            options.is_on("home")};
}

ScheduleRequest chosen_schedule(const NamedOptions& options) {
    return {options.given("players"), given_count(options, entrants_range),
            given_count(options, legs_range), options.is_on("periods"),
            options_for_given_tables(options)};
}

}  // namespace tourney::api
