#include "commands/jobs/fields/history_input.hpp"

#include "commands/jobs/fields/as_of.hpp"
#include "core/spec.hpp"
#include "core/text.hpp"
#include "ratings/models/model_choice.hpp"
#include "tables/read/input.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::commands {
namespace {

bool has_any_date(const Results& results) {
    const auto is_dated = [](const Result& row) { return row.date != no_date; };
    return std::ranges::any_of(results.played, is_dated) ||
           std::ranges::any_of(results.heats, is_dated);
}

/// The end of the last day on which the results have a match.
std::optional<ResultCut> end_of(const Results& results) {
    std::int32_t last = no_date;
    for (const Result& row : in_order_of_play(results)) {
        last = std::max(last, row.date);
    }
    return last == no_date ? std::nullopt : std::optional(ResultCut{last});
}

/// Results without dates are taken to be from before the cut.
HistoryPart read_part(const Season& season, std::optional<ResultCut> cut, bool is_background) {
    Results results = read_results(season.tables);
    if (cut && cut->day != no_date && has_any_date(results)) {
        results = cut_results(std::move(results), {cut->day});
    }
    return {std::move(results), !season.name.empty(), is_background};
}

std::vector<HistoryPart> read_background(std::optional<ResultCut> cut, TableOptions tables,
                                         const Arguments& arguments) {
    tables.season.clear();
    const std::vector files = arguments.all("history");
    std::vector<HistoryPart> parts;
    for (const std::string& file : files) {
        if (std::ranges::count(files, file) + std::ranges::count(arguments.all("results"), file) >
            1) {
            throw BadInput(source_name(file) +
                           " is given twice; the seasons before the last in ⟨results⟩ are history "
                           "without ⟨history⟩");
        }
        for (const Season& season : read_seasons({&file, 1}, tables)) {
            parts.push_back(read_part(season, cut, true));
        }
    }
    const auto last_day = [](const HistoryPart& part) {
        return end_of(part.results).value_or(ResultCut()).day;
    };
    if (std::ranges::count(parts, no_date, last_day) == 0) {
        std::ranges::stable_sort(parts, {}, last_day);
    }
    return parts;
}

/// A history in which every name is spelt in another way would silently tell nothing.
void check_names_are_shared(std::span<const HistoryPart> parts) {
    std::set<std::string> own;
    for (const HistoryPart& part : parts) {
        for (const std::string& name :
             part.is_background ? std::vector<std::string>() : part.results.names) {
            own.insert(fold(name));
        }
    }
    const auto shares_name = [&](const HistoryPart& part) {
        return part.is_background &&
               std::ranges::any_of(part.results.names, [&](const std::string& name) {
                   return own.contains(fold(name));
               });
    };
    if (parts[0].is_background && std::ranges::none_of(parts, shares_name)) {
        throw BadInput(parts[0].results.source +
                       " names none of the entrants; spell the names in ⟨history⟩ as they are now");
    }
}

void check_parts(std::span<const HistoryPart> parts, const Arguments& arguments) {
    bool has_odds = false;
    for (const HistoryPart& part : parts) {
        const Results& results = part.results;
        if (!arguments.has("fit")) {
            results.refuse_heats(arguments.has("from") ? "a backtest" : "a prediction");
        }
        if (checked_decay(arguments) > 0) {
            require_dates(results, "⟨decay⟩");
        }
        if (arguments.has("from") && (!part.is_background || has_any_date(results))) {
            require_dates(results, "a backtest");
        }
        if (arguments.has("market")) {
            results.require(Question::odds);
        }
        has_odds = has_odds || !results.odds.empty();
    }
    if (arguments.has("market") && !has_odds) {
        throw BadInput("⟨market⟩ needs decimal odds, in the columns home_odds, tie_odds and "
                       "away_odds, and no row has them");
    }
    check_names_are_shared(parts);
}

}  // namespace

MatchHistory read_history(std::span<const Season> seasons, Results current,
                          std::optional<ResultCut> cut, const TableOptions& tables,
                          const Arguments& arguments) {
    const bool has_day = cut && cut->day != no_date;
    std::vector parts = read_background(!has_day && arguments.has("season") ? end_of(current) : cut,
                                        tables, arguments);
    for (const Season& season : seasons.first(seasons.size() - 1)) {
        parts.push_back(read_part(season, cut, false));
    }
    parts.push_back({std::move(current), !seasons.back().name.empty(), false});
    check_parts(parts, arguments);
    MatchHistory history = join_history(parts);
    apply_decay(checked_decay(arguments), history.matches);
    return history;
}

void require_matches(const MatchHistory& history, const std::string& source) {
    if (history.matches.empty()) {
        throw BadInput(fmt::format("{} no played match to fit; give earlier results with "
                                   "⟨history FILE⟩",
                                   source.empty() ? "there is" : source + " has"));
    }
}

std::optional<MatchModel> given_model(const MatchHistory& history, const Arguments& arguments) {
    if (!arguments.has("container")) {
        return std::nullopt;
    }
    struct Fitted {
        std::string_view container;
        MatchModel model;
        std::array<std::string_view, 2> free_options;
    };
    constexpr std::array<Fitted, 4> all{{{"goals", MatchModel::dixon_coles, {}},
                                         {"margin", MatchModel::margin, {}},
                                         {"elo", MatchModel::elo, {"k", "ties"}},
                                         {"rugby", MatchModel::tries, {}}}};
    const Spec spec = parse_spec(arguments.text("container"));
    const auto* const found = std::ranges::find(all, spec.name, &Fitted::container);
    if (found == all.end()) {
        throw BadInput("a fit is for the containers goals, margin, rugby and elo, not " +
                       quote(spec.name));
    }
    for (const auto& [key, value] : spec.settings) {
        if (!arguments.has("fit") || std::ranges::count(found->free_options, key) == 0) {
            throw BadInput(fmt::format(
                "in a fit, the results settle {}; leave it out of ⟨container⟩", quote(key)));
        }
    }
    if (const std::string why = objection_to(found->model, history.matches); !why.empty()) {
        throw BadInput(fmt::format(
            "the container {} cannot be fitted, since {}; leave out ⟨container⟩", spec.name, why));
    }
    return found->model;
}

Forecaster make_forecaster(const MatchHistory& history, std::optional<MatchModel> model,
                           const Arguments& arguments) {
    return {history,
            {.model = model.value_or(MatchModel::elo),
             .drifts = checked_decay(arguments) == 0,
             .reads_market = arguments.has("market"),
             .is_chess = history.is_chess},
            !model};
}

std::vector<std::string> fit_sentences(const MatchHistory& history, const std::string& reason,
                                       std::span<const std::string> warnings,
                                       const Arguments& arguments) {
    std::vector<std::string> sentences{reason};
    std::vector<std::string> sources;
    if (history.earlier_matches > 0 && !arguments.has("from")) {
        sources.push_back(counted(history.earlier_matches, "result") + " of history");
    }
    if (arguments.has("market")) {
        const auto count = std::ranges::count_if(
            history.matches, [](const PastMatch& match) { return match.market.has_value(); });
        sources.push_back("the odds of " + counted(static_cast<std::uint64_t>(count),
                                                   "played match", "played matches"));
    }
    sentences.push_back(sources.empty() ? "" : "The fit also reads " + list_of(sources, "and"));
    for (std::string warning : warnings) {
        warning[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(warning[0])));
        sentences.push_back(std::move(warning));
    }
    std::erase(sentences, "");
    return sentences;
}

}  // namespace tourney::commands
