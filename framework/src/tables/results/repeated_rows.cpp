#include "tables/results/repeated_rows.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace tourney {
namespace {

bool has_time(const ResultRow& row) {
    return row.moments[0] != no_moment && row.moments[0] % seconds_a_day != 0;
}

/// Whether every file with dates has a dated row that passes the test. Only then can that detail,
/// such as a time of day, tell matches apart.
template <class Test> bool all_files_have(std::span<const ResultRow> rows, const Test& test) {
    std::map<std::uint32_t, bool> has;
    for (const ResultRow& row : rows) {
        if (row.result.date != no_date) {
            has[row.result.file] = has[row.result.file] || test(row);
        }
    }
    return std::ranges::all_of(has, [](const auto& file) { return file.second; });
}

/// Returns the outcome with `first` as the first side.
Outcome outcome_for(Entrant first, const Result& result) {
    return result.first == first ? result.outcome : turned(result.outcome);
}

/// Adds what only the other row says. Both have the same sides. Returns false if they disagree.
bool combine_details(Result& result, const Result& other) {
    for (const auto& [name, amounts] : other.counts.all()) {
        if (result.counts.find(name).value_or(amounts) != amounts) {
            return false;
        }
        result.counts.set(name, amounts);
    }
    result.decided = std::max(result.decided, other.decided);
    result.drawn_games = std::max(result.drawn_games, other.drawn_games);
    return result.is_void == other.is_void;
}

/// Merges two rows for one match into `kept`. Returns false if they contradict each other.
bool combine_rows(ResultRow& kept, ResultRow& again) {
    const auto detail = [](const Result& result) {
        return std::tuple(result.kind != Result::Kind::fixture, result.outcome.scored,
                          result.shootout.has_value());
    };
    if (detail(again.result) > detail(kept.result)) {
        std::swap(kept, again);
    }
    Result& result = kept.result;
    const Result& other = again.result;
    if (!kept.odds && result.first == other.first) {
        kept.odds = again.odds;
    }
    if (other.kind == Result::Kind::fixture) {
        return true;
    }
    const Outcome repeated = outcome_for(result.first, other);
    if (result.kind != other.kind || result.points != other.points ||
        (repeated.scored && (repeated.first_score != result.outcome.first_score ||
                             repeated.second_score != result.outcome.second_score))) {
        return false;
    }
    if (!combine_details(result, result.first == other.first ? other : turned(other))) {
        return false;
    }
    if (kept.unread_points.empty()) {
        kept.unread_points = again.unread_points;
    }
    // A winner of a level score has won its shoot-out.
    const bool is_level =
        result.outcome.scored && result.outcome.first_score == result.outcome.second_score;
    if (is_level && result.outcome.winner == Winner::tie && repeated.winner != Winner::tie) {
        result.outcome.winner = repeated.winner;
        result.shootout = repeated.winner;
    }
    return repeated.winner == result.outcome.winner || repeated.winner == result.shootout ||
           (is_level && repeated.winner == Winner::tie);
}

/// Two sides may meet twice in a day. Their first rows in each file are then one match, and their
/// second rows another.
void join_dated_rows(std::vector<ResultRow>& rows, const Results& results) {
    const bool by_time = all_files_have(rows, has_time);
    const bool by_round =
        all_files_have(rows, [](const auto& row) { return row.result.round > 0; });
    const bool by_game = all_files_have(rows, [](const auto& row) { return row.result.game > 0; });
    const bool by_home = std::ranges::all_of(
        rows, [](const ResultRow& row) { return row.result.first_at_home && !row.result.neutral; });
    using MatchKey = std::tuple<Entrant, Entrant, Moment, std::uint32_t, std::uint32_t>;
    struct Listed {
        std::vector<std::size_t> rows;
        std::uint32_t file = 0;  // the last file that lists the match
        std::size_t count = 0;   // how often that file has listed it so far
    };
    std::map<MatchKey, Listed> matches;
    std::vector<ResultRow> joined;
    for (ResultRow& row : rows) {
        const Result result = row.result;
        if (result.date == no_date || result.heat) {
            joined.push_back(std::move(row));
            continue;
        }
        const auto [low, high] = std::minmax(result.first, result.second);
        Listed& listed = matches[{by_home ? result.first : low, by_home ? result.second : high,
                                  by_time ? row.moments[0] : result.date,
                                  by_round ? result.round : 0, by_game ? result.game : 0}];
        listed.count =
            std::exchange(listed.file, result.file) == result.file ? listed.count + 1 : 1;
        if (listed.count > listed.rows.size()) {
            listed.rows.push_back(joined.size());
            joined.push_back(std::move(row));
            continue;
        }
        ResultRow& kept = joined[listed.rows[listed.count - 1]];
        const std::string place = results.place_of(kept.result);
        if (!combine_rows(kept, row)) {
            results.refuse({result.file, result.line,
                            place + " has another result for these two on this day; correct one "
                                    "of them, or put two separate matches in one file"});
        }
    }
    std::ranges::stable_sort(joined, {}, [](const ResultRow& row) {
        return std::pair(row.result.file, row.result.heat ? 0 : row.result.line);
    });
    rows = std::move(joined);
}

/// Rematches are common, so an equal result without a date is no proof of a repeat. It is refused
/// only if it has the same round too, or if a whole file is repeated.
void refuse_undated_repeats(std::span<const ResultRow> rows, const Results& results) {
    using ResultKey =
        std::tuple<Entrant, Entrant, Winner, double, double, Phase, std::uint32_t, std::uint32_t>;
    std::map<ResultKey, const Result*> first_with_key;
    std::map<std::uint32_t, std::size_t> sizes;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::set<const Result*>> repeated;
    for (const ResultRow& row : rows) {
        const Result& result = row.result;
        if (!result.is_decided() || result.heat) {
            continue;
        }
        ++sizes[result.file];
        const Outcome& outcome = result.outcome;
        const ResultKey key{result.first,        result.second,        outcome.winner,
                            outcome.first_score, outcome.second_score, row.phase,
                            result.round,        result.game};
        const Result* earlier = first_with_key.try_emplace(key, &result).first->second;
        if (earlier->file == result.file || (earlier->date != no_date && result.date != no_date)) {
            continue;
        }
        std::set<const Result*>& seen = repeated[{earlier->file, result.file}];
        seen.insert(earlier);
        if (result.round != 0 || (seen.size() > 1 && seen.size() == sizes[earlier->file])) {
            results.refuse(
                {result.file, result.line,
                 results.place_of(*earlier) +
                     " has the same result, and no date tells whether it is the same "
                     "match; give each match once, or put separate matches in one file"});
        }
    }
}

std::vector<Seat> seats_by_entrant(const Result& result) {
    std::vector seats = result.heat->seats;
    std::ranges::sort(seats, {}, &Seat::entrant);
    return seats;
}

/// Whether two heats of different files that have the same label, kind, round and day are one.
bool is_same_heat(const Result& earlier, const Result& again, const Results& results) {
    const std::vector ours = seats_by_entrant(earlier);
    const std::vector theirs = seats_by_entrant(again);
    const bool overlap = std::ranges::any_of(ours, [&](const Seat& seat) {
        return std::ranges::binary_search(theirs, seat.entrant, {}, &Seat::entrant);
    });
    if (earlier.kind == Result::Kind::fixture || again.kind == Result::Kind::fixture) {
        return overlap || ours.empty() || theirs.empty();
    }
    if (again.date != no_date ? overlap && ours != theirs : ours == theirs) {
        results.refuse({again.file, again.line,
                        results.place_of(earlier) +
                            (again.date != no_date
                                 ? " has another result for this heat; correct one of them"
                                 : " has the same heat with the same result; give each heat once") +
                            ", or name the two differently"});
    }
    return ours == theirs;
}

/// A heat to come gives way to the same heat with its result, which takes its place in the list.
void join_repeated_heats(std::vector<ResultRow>& rows, const Results& results) {
    using HeatKey = std::tuple<std::string, std::string, std::uint32_t, std::int32_t>;
    std::map<HeatKey, std::size_t> first_with_key;
    std::vector<ResultRow> joined;
    for (ResultRow& row : rows) {
        if (const Result& result = row.result; result.heat) {
            const HeatKey key{fold(result.heat->label), result.heat->kind, result.round,
                              result.date};
            const auto [known, is_new] = first_with_key.try_emplace(key, joined.size());
            if (!is_new && joined[known->second].result.file != result.file &&
                is_same_heat(joined[known->second].result, result, results)) {
                if (Result& kept = joined[known->second].result;
                    kept.kind == Result::Kind::fixture && !result.heat->seats.empty()) {
                    kept.kind = result.kind;
                    kept.heat = result.heat;
                }
                continue;
            }
        }
        joined.push_back(std::move(row));
    }
    rows = std::move(joined);
}

}  // namespace

void join_repeated_rows(std::vector<ResultRow>& rows, const Results& results) {
    join_repeated_heats(rows, results);
    join_dated_rows(rows, results);
    refuse_undated_repeats(rows, results);
}

}  // namespace tourney
