/// Choosing among the ways to read the rows: as games or as series, with either side through from
/// a level match, and on the given draws or on those that the rows show.
#include "rules/fitting/fitting.hpp"

#include "rules/fitting/lot_search.hpp"
#include "rules/fitting/stage_fitter.hpp"

namespace tourney {
namespace {

/// So many level matches whose losers play on are tried both ways. Each doubles the work.
constexpr int most_open_winners = 8;

bool is_better_fit(const Fit& fit, const Fit& other) {
    const auto merit = [](const Fit& either) {
        return either.misfit ? std::pair(false, either.rows_taken().size())
                             : std::pair(true, std::size_t{either.is_in_order ? 1U : 0U});
    };
    return merit(fit) > merit(other);
}

/// Whether either side of a row has a match in a later one.
bool has_later_match(std::span<const Result> rows, std::size_t level) {
    const auto is_side = [&](Entrant entrant) {
        return entrant == rows[level].first || entrant == rows[level].second;
    };
    return std::ranges::any_of(rows.subspan(level + 1), [&](const Result& row) {
        return row.second != bye && (is_side(row.first) || is_side(row.second));
    });
}

/// The rows of these files, each marked as one game.
std::vector<Result> as_games(std::vector<Result> rows, const std::set<std::uint32_t>& files) {
    for (Result& row : rows) {
        if (row.kind == Result::Kind::played && row.game == 0 && files.contains(row.file)) {
            row.game = next_game;
        }
    }
    return rows;
}

/// A fit of single games is not believed if it has somebody in two unfinished series at once.
bool is_sound_as_games(const Fit& fit) {
    std::set<Entrant> playing;
    for (const StageHistory& stage : fit.history.stages) {
        for (const Result& match : stage.results) {
            if (match.kind == Result::Kind::fixture && match.outcome.scored &&
                (!playing.insert(match.first).second || !playing.insert(match.second).second)) {
                return false;
            }
        }
    }
    return !fit.misfit;
}

bool has_same_scores(const Fit& one, const Fit& other) {
    const auto score = [](const Result& match) {
        return std::tuple(match.first, match.second, match.kind, match.outcome.first_score,
                          match.outcome.second_score);
    };
    return std::ranges::equal(one.history.stages, other.history.stages,
                              [&](const StageHistory& stage, const StageHistory& others) {
                                  return std::ranges::equal(stage.results, others.results, {},
                                                            score, score);
                              });
}

/// The files that number no game, and have a score which a fit has not taken for a series. A score
/// of 1-0 shows nothing, since a match of one game is also a series that ends so.
std::set<std::uint32_t> files_with_games(const Fit& fit) {
    const std::set series(fit.series_rows.begin(), fit.series_rows.end());
    std::set<std::uint32_t> files;
    for (const std::size_t row : fit.rows_taken()) {
        const Result& result = fit.rows_as_read[row];
        if (result.kind == Result::Kind::played && result.outcome.scored &&
            (result.game == next_game || !could_be_in_games(result.outcome, 1)) &&
            !series.contains(row)) {
            files.insert(result.file);
        }
    }
    for (const Result& result : fit.rows_as_read) {
        if (result.game != 0 && result.game != next_game) {
            files.erase(result.file);
        }
    }
    return files;
}

/// By file, the first row whose score could as well be one game's as the series': any in a sport
/// of goals, and otherwise a pair's second.
std::map<std::uint32_t, std::size_t> rows_in_doubt(const Fit& fit) {
    std::set<std::pair<Entrant, Entrant>> seen;
    std::map<std::uint32_t, std::size_t> doubtful;
    for (const std::size_t row : fit.series_rows) {
        const Result& result = fit.rows_as_read[row];
        const bool is_again = !seen.insert(std::minmax(result.first, result.second)).second;
        if (result.outcome.scored && (fit.options.has_goals || is_again)) {
            doubtful.emplace(result.file, row);
        }
    }
    return doubtful;
}

/// Whether each score could be that of a longer series, and no two rows are of one match. A score
/// such as 3-1 in a best-of-3 is then as likely a slip as a sign that the rows are games.
bool may_be_slip(const Fit& games, const Competition& competition) {
    const double most = std::ranges::max(competition.match_rules, {}, &MatchRule::games).games;
    return !games.options.has_goals &&
           std::ranges::all_of(games.game_rows, &std::vector<std::size_t>::empty) &&
           std::ranges::all_of(games.rows_as_read, [&](const Result& row) {
               return !row.outcome.scored || could_be_in_games(row.outcome, most);
           });
}

class RowFitter {
public:
    RowFitter(const Machine& start, const FitOptions& options, const Lots& lots)
        : start_(&start), options_(options), lots_(&lots) {}

    /// A file is read one way throughout: as games if any row can only be one, and else as series.
    [[nodiscard]] Fit fit_games_or_series(const std::vector<Result>& rows) const {
        Fit series = fit_winners(rows, most_open_winners);
        if (!start_->competition().has_series()) {
            return series;
        }
        std::set<std::uint32_t> all_files;
        for (const Result& row : rows) {
            all_files.insert(row.file);
        }
        std::set files = files_with_games(series);
        if (series.misfit) {
            files.insert(rows[series.misfit->row].file);
            return fit_games(rows, files, all_files, std::move(series));
        }
        const auto is_among_games = [&](std::size_t row) { return files.contains(rows[row].file); };
        if (std::ranges::any_of(series.series_rows, is_among_games) &&
            is_sound_as_games(same_try(series, as_games(rows, files)))) {
            return fit_winners(as_games(rows, files), most_open_winners);
        }
        for (const auto& [file, row] : rows_in_doubt(series)) {
            const Fit games = same_try(series, as_games(rows, {file}));
            if (is_sound_as_games(games) && !has_same_scores(games, series)) {
                series.misfit = {row, "this score of {0} and {1} could be one game's or the "
                                      "series': number the games in a column called game, or give "
                                      "a finished series by its winner alone"};
                break;
            }
        }
        return series;
    }

private:
    /// For rows that do not fit as series. If they fit neither way, the way that takes more of them
    /// names the row at fault.
    [[nodiscard]] Fit fit_games(const std::vector<Result>& rows,
                                const std::set<std::uint32_t>& files,
                                const std::set<std::uint32_t>& all_files, Fit series) const {
        Fit games = fit_winners(as_games(rows, files), most_open_winners);
        if (games.misfit && files != all_files) {
            games = fit_winners(as_games(rows, all_files), most_open_winners);
        }
        const bool is_chosen =
            games.misfit ? is_better_fit(games, series)
                         : is_sound_as_games(games) && (!files_with_games(series).empty() ||
                                                        !may_be_slip(games, start_->competition()));
        return is_chosen ? std::move(games) : std::move(series);
    }

    /// Other rows, with the options that a fit has settled on.
    [[nodiscard]] Fit same_try(const Fit& fit, std::span<const Result> rows) const {
        return search_lots(*start_, rows, fit.options, *lots_);
    }

    /// A level match goes to one side if the later rows fit only then.
    [[nodiscard]] Fit fit_winners(std::vector<Result> rows, int depth) const {
        Fit fit = fit_draws(rows);
        const std::size_t level = fit.misfit ? fit.misfit->row : 0;
        if (!lacks_winner(fit) || depth == 0 || !has_later_match(rows, level)) {
            return fit;
        }
        const Result given = rows[level];
        std::vector<Fit> possible;
        for (const Winner winner : {Winner::first, Winner::second}) {
            rows[level] = won_by(given, winner);
            if (Fit won = fit_winners(rows, depth - 1); !won.misfit || lacks_winner(won)) {
                possible.push_back(std::move(won));
            }
        }
        return possible.size() == 1 ? std::move(possible[0]) : std::move(fit);
    }

    /// The format's own order of drops stands unless the rows fit only another.
    [[nodiscard]] Fit fit_drops(const std::vector<Result>& rows, FitOptions options) const {
        options.finds_drops = false;
        Fit fit = search_lots(*start_, rows, options, *lots_);
        options.finds_drops =
            std::ranges::any_of(start_->competition().stages,
                                [](const auto& node) { return node.rules->drops_losers; });
        if (options.finds_drops && (fit.misfit || !fit.is_in_order)) {
            if (Fit other = search_lots(*start_, rows, options, *lots_);
                is_better_fit(other, fit)) {
                return other;
            }
        }
        return fit;
    }

    /// The given draws stand unless the rows fit only others, or only others in their order.
    [[nodiscard]] Fit fit_draws(const std::vector<Result>& rows) const {
        const Competition& competition = start_->competition();
        const bool has_seeded_stage =
            std::ranges::any_of(competition.stages, &Entry::is_seeded, &Competition::Node::entry);
        std::optional<Fit> best;
        for (const auto& [first, later] :
             {std::pair(false, false), {false, true}, {true, false}, {true, true}}) {
            const bool is_allowed = first ? options_.first_draw != FirstDraw::stated
                                          : options_.first_draw <= FirstDraw::presumed;
            if (!is_allowed || (later && !has_seeded_stage) ||
                (best && !best->misfit && best->is_in_order)) {
                continue;
            }
            FitOptions options = options_;
            options.finds_first_draw = first;
            options.finds_later_draws = later;
            Fit fit = fit_drops(rows, options);
            if (!best || is_better_fit(fit, *best)) {
                best = std::move(fit);
            }
        }
        best.value().rows_as_read = rows;
        return std::move(best).value();
    }

    const Machine* start_;
    FitOptions options_;
    const Lots* lots_;
};

/// Where the points are the scores, a result without one has no worth unless the format gives it.
std::optional<Misfit> first_without_score(const Fit& fit, const Competition& competition) {
    for (std::size_t stage = 0; stage < fit.rows.size(); ++stage) {
        const TableRules* table = competition.rules(stage).table;
        const std::vector<Result>& results = fit.history.stages[stage].results;
        const auto unscored = std::ranges::find_if(results, [](const Result& result) {
            return result.kind == Result::Kind::played && !result.outcome.scored;
        });
        if (table != nullptr && table->by_score && !table->sets_walkover &&
            unscored != results.end()) {
            return Misfit{
                fit.rows[stage][static_cast<std::size_t>(unscored - results.begin())],
                "the points are the scores, and {0} and {1} have none: give the score, or "
                "add walkover=N to the format, for what a win without one is worth"};
        }
    }
    return std::nullopt;
}

}  // namespace

Fit fit_results(const Machine& start, std::span<const Result> rows, const FitOptions& options,
                const Lots& lots) {
    Fit fit = RowFitter(start, options, lots).fit_games_or_series({rows.begin(), rows.end()});
    if (!fit.misfit) {
        fit.misfit = first_without_score(fit, start.competition());
    }
    return fit;
}

}  // namespace tourney
