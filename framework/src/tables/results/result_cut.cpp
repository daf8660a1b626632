#include "tables/results/result_cut.hpp"

#include "tables/results/cell_dates.hpp"

#include <algorithm>
#include <set>

namespace tourney {
namespace {

/// It keeps nothing of the outcome. A table of winners and losers tells that by its order of sides.
Result as_fixture(const Result& result) {
    const bool turns = !result.first_at_home && result.second < result.first;
    return {.first = turns ? result.second : result.first,
            .second = turns ? result.first : result.second,
            .first_at_home = result.first_at_home,
            .round = result.round,
            .line = result.line,
            .kind = Result::Kind::fixture,
            .neutral = result.neutral,
            .game = result.game,
            .date = result.date,
            .file = result.file,
            .sequence = result.sequence};
}

/// The order of the rows is often that of the finish, so it is not kept.
void clear_finish(Result& result) {
    Heat heat = *result.heat;
    for (Seat& seat : heat.seats) {
        seat = {seat.entrant};
    }
    std::ranges::sort(heat.seats, {}, &Seat::entrant);
    result.heat = std::make_shared<const Heat>(std::move(heat));
    result.kind = Result::Kind::fixture;
}

std::vector<Result> played_heats_of(const Results& results) {
    std::vector heats = results.heats;
    std::erase_if(heats, [](const Result& heat) { return !heat.is_decided(); });
    return heats;
}

void require_dates_in(std::span<const Result> played, const Results& results) {
    results.require(Question::days);
    const auto lacking = std::ranges::find(played, no_date, &Result::date);
    if (lacking != played.end()) {
        results.refuse({lacking->file, lacking->line,
                        "⟨as-of⟩ goes by the day of each result, and this one has none; give it "
                        "in a column called date"});
    }
}

/// The index of the first result after the round that begins with `begin`. A round is over at the
/// latest when someone plays again. It ends at its longest pause up to then, so that Friday's match
/// goes with the weekend after it.
std::size_t end_of_round(std::span<const Result> played, std::size_t begin, bool has_dates) {
    std::set<Entrant> seen;
    std::uint32_t number = 0;
    std::size_t end = begin;
    std::int32_t longest = 0;
    for (std::size_t index = begin; index < played.size(); ++index) {
        const Result& match = played[index];
        const std::int32_t pause =
            has_dates && index > begin ? match.date - played[index - 1].date : 0;
        if (pause >= longest) {
            longest = pause;
            end = index;
        }
        const bool is_new_round = number != 0 && match.round > number;
        if (is_new_round || !seen.insert(match.first).second || !seen.insert(match.second).second) {
            return end;
        }
        number = std::max(number, match.round);
    }
    return played.size();
}

std::vector<std::size_t> last_matches_of_rounds(std::span<const Result> played,
                                                std::span<const Result> announced, bool has_dates) {
    // By result: how many entrants have a match from there on.
    std::vector<std::size_t> still_playing(played.size());
    std::set<Entrant> playing;
    for (const Result& row : announced) {
        if (row.second != bye) {
            playing.insert({row.first, row.second});
        }
    }
    for (std::size_t index = played.size(); index-- > 0;) {
        playing.insert({played[index].first, played[index].second});
        still_playing[index] = playing.size();
    }
    std::vector<std::size_t> ends;
    std::size_t before = 0;  // the matches of the round before
    std::size_t before_that = 0;
    for (std::size_t begin = 0, end = 0; begin < played.size(); begin = end) {
        end = end_of_round(played, begin, has_dates);
        const std::size_t matches = end - begin;
        const bool is_stray =
            end < played.size() && 2 * matches < before && 4 * matches < still_playing[begin];
        // A postponed match in the middle of a round cuts it into two parts.
        const bool is_second_part = 5 * before <= 4 * before_that &&
                                    4 * (before + matches) <= 5 * before_that &&
                                    still_playing[begin] == still_playing[0];
        if (is_stray || is_second_part) {
            ends.pop_back();
            before += is_stray ? 0 : matches;
        } else {
            before_that = std::exchange(before, matches);
        }
        ends.push_back(end - 1);
    }
    return ends;
}

/// Without numbers, a round is over when someone plays again.
std::vector<std::size_t> last_heats_of_rounds(std::span<const Result> heats) {
    std::vector<std::size_t> ends;
    std::set<Entrant> seen;
    for (std::size_t index = 0; index < heats.size(); ++index) {
        const Result& heat = heats[index];
        const auto is_seen = [&](const Seat& seat) { return seen.contains(seat.entrant); };
        if (index == 0 || heat.round != heats[index - 1].round ||
            (heat.round == 0 && std::ranges::any_of(heat.heat->seats, is_seen))) {
            ends.emplace_back();
            seen.clear();
        }
        ends.back() = index;
        for (const Seat& seat : heat.heat->seats) {
            seen.insert(seat.entrant);
        }
    }
    return ends;
}

}  // namespace

Results cut_results(Results results, ResultCut cut) {
    if (cut.day != no_date) {
        require_dates_in(results.played, results);
        require_dates_in(played_heats_of(results), results);
    }
    if (!results.uncut) {
        results.uncut = std::make_shared<const Results>(results);
    }
    for (Result& heat : results.heats) {
        if (heat.is_decided() && cut.is_before(heat)) {
            clear_finish(heat);
        }
    }
    std::uint32_t first_later = UINT32_MAX;
    for (const Result& result : results.played) {
        if (cut.is_before(result)) {
            first_later = std::min(first_later, result.sequence);
            results.announced.push_back(as_fixture(result));
            results.odds.erase(result.sequence);
            ++results.unplayed;
        }
    }
    std::erase_if(results.played, [&](const Result& result) { return cut.is_before(result); });
    std::uint32_t last_round = 0;
    for (const Result& result : results.played) {
        last_round = std::max(last_round, result.round);
    }
    std::erase_if(results.announced, [&](const Result& row) {
        if (row.second != bye || row.date != no_date) {
            return row.second == bye && cut.is_before(row);
        }
        return first_later != UINT32_MAX &&
               (row.round != 0 ? row.round > last_round : row.sequence > first_later);
    });
    std::ranges::stable_sort(results.announced, {},
                             [](const Result& row) { return std::pair(row.file, row.line); });
    return results;
}

std::vector<ResultCut> round_ends(const Results& results) {
    std::vector played = results.played;
    std::vector heats = played_heats_of(results);
    const bool has_dates = std::ranges::count(played, no_date, &Result::date) == 0 &&
                           std::ranges::count(heats, no_date, &Result::date) == 0 &&
                           !results.open_questions.contains(Question::days);
    const auto cut_at = [&](const Result& last) {
        return ResultCut{has_dates ? last.date : no_date, last.sequence};
    };
    const auto is_earlier = [&](const Result& one, const Result& other) {
        return cut_at(one).is_before(other);
    };
    std::ranges::sort(played, is_earlier);
    std::ranges::sort(heats, is_earlier);
    std::vector<ResultCut> ends;
    for (const std::size_t last : last_matches_of_rounds(played, results.announced, has_dates)) {
        ends.push_back(cut_at(played[last]));
    }
    for (const std::size_t last : last_heats_of_rounds(heats)) {
        ends.push_back(cut_at(heats[last]));
    }
    std::ranges::sort(ends, {}, [](ResultCut end) { return std::pair(end.day, end.sequence); });
    return ends;
}

std::string day_text(std::int32_t day) {
    return day == no_date ? "" : moment_text(day * seconds_a_day);
}

}  // namespace tourney
