#include "tables/results/play_order.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace tourney {
namespace {

constexpr Moment still_to_come = INT64_MAX;

/// How many steps from one row to the next go forward in time, and how many back.
struct Steps {
    std::size_t forward = 0;
    std::size_t back = 0;
};

class RowSorter {
public:
    RowSorter(std::span<const ResultRow> rows, std::size_t reading, bool may_guess)
        : rows_(rows), may_guess_(may_guess) {
        order_.rows.resize(rows.size());
        std::iota(order_.rows.begin(), order_.rows.end(), 0U);
        for (const ResultRow& row : rows) {
            moments_.push_back(row.moments.at(reading));
        }
    }

    PlayOrder order() && {
        // Rounds count before dates, since a postponed game of a Swiss still belongs to its round.
        const bool by_round = rounds_span_event();
        for (auto start = order_.rows.begin(); start != order_.rows.end();) {
            const auto end = std::find_if(start, order_.rows.end(), [&](std::uint32_t row) {
                return result(row).file != result(*start).file;
            });
            order_file({start, end}, by_round);
            start = end;
        }
        if (by_round) {
            const bool dated = are_dated(order_.rows);
            sort_rows(order_.rows, [&](std::uint32_t row) {
                return std::pair(result(row).round, dated ? moments_[row] : 0);
            });
        } else if (!rows_.empty() && rows_.front().result.file != rows_.back().result.file) {
            sort_by_time(order_.rows);
        }
        return std::move(order_);
    }

private:
    using Indices = std::span<std::uint32_t>;

    [[nodiscard]] const Result& result(std::uint32_t row) const { return rows_[row].result; }

    template <class Key> static void sort_rows(Indices indices, const Key& key) {
        if (!std::ranges::is_sorted(indices, {}, key)) {
            std::ranges::stable_sort(indices, {}, key);
        }
    }

    void order_file(Indices file, bool by_round) {
        const Steps by_date = date_steps(file);
        fill_dates(file);
        if (by_round) {
            return;
        }
        const Steps steps = by_date.forward + by_date.back > 0 ? by_date : round_steps(file);
        const bool is_guess = by_date.back == 0 && steps.forward > 0;
        if (steps.back > steps.forward && (may_guess_ || !is_guess)) {
            if (is_guess) {
                order_.reversed_by_guess = file[0];
            }
            std::ranges::reverse(file);
        }
        sort_by_time(file);
    }

    /// A fixture without a date comes last. Any other row without one takes the date of the row
    /// above, or else the file's first date.
    void fill_dates(Indices file) {
        const auto dated = std::ranges::find_if(
            file, [&](std::uint32_t row) { return moments_[row] != no_moment; });
        Moment last = dated != file.end() ? moments_[*dated] : no_moment;
        const bool has_played = std::ranges::any_of(
            file, [&](std::uint32_t row) { return result(row).kind != Result::Kind::fixture; });
        for (const std::uint32_t row : file) {
            if (moments_[row] != no_moment) {
                last = moments_[row];
            } else if (result(row).kind == Result::Kind::fixture &&
                       (last != no_moment || !has_played)) {
                moments_[row] = still_to_come;
            } else {
                moments_[row] = last;
            }
        }
    }

    [[nodiscard]] bool are_dated(Indices indices) const {
        return std::ranges::none_of(indices,
                                    [&](std::uint32_t row) { return moments_[row] == no_moment; });
    }

    /// Only a change of day counts as a step. A file may list its days from the last to the first,
    /// and still list each day's matches by rising time.
    [[nodiscard]] Steps date_steps(Indices file) const {
        Steps steps;
        std::int32_t last = no_date;
        for (const std::uint32_t row : file) {
            const std::int32_t day = moments_[row] != no_moment ? day_of(moments_[row]) : last;
            steps.forward += last != no_date && day > last ? 1U : 0U;
            steps.back += day < last ? 1U : 0U;
            last = day;
        }
        return steps;
    }

    /// A number that falls by one is a step back. One that falls further is a step forward, since
    /// the rounds have started again or are named 16, 8, 4.
    [[nodiscard]] Steps round_steps(Indices file) const {
        Steps steps;
        const auto count = [&](std::uint32_t& last, std::uint32_t next, bool is_back) {
            const bool moves = last != 0 && next != 0 && last != next;
            (is_back ? steps.back : steps.forward) += moves ? 1U : 0U;
            last = next != 0 ? next : last;
            return moves;
        };
        std::uint32_t phase = unknown_phase;
        std::uint32_t round = 0;
        std::uint32_t game = 0;
        for (const std::uint32_t row : file) {
            const Result& next = result(row);
            if (count(phase, rows_[row].phase, rows_[row].phase < phase)) {
                round = next.round;
                game = next.game;
            } else if (count(round, next.round, next.round + 1 == round)) {
                game = next.game;
            } else {
                count(game, next.game, next.game + 1 == game);
            }
        }
        return steps;
    }

    /// Whether the numbers of the rounds have no gap, and no entrant plays twice with the same
    /// round and game. Only one kind of heat counts in a round, since a sprint joins its race.
    [[nodiscard]] bool rounds_are_consistent(std::span<const std::uint32_t> indices) const {
        std::vector<std::tuple<std::uint32_t, std::uint32_t, Entrant>> seats;
        std::map<std::uint32_t, std::string_view> kinds;
        for (const std::uint32_t row : indices) {
            const Result& one = result(row);
            if (one.round == 0 ||
                (one.heat &&
                 kinds.try_emplace(one.round, one.heat->kind).first->second != one.heat->kind)) {
                continue;
            }
            for_each_entrant(one,
                             [&](Entrant side) { seats.emplace_back(one.round, one.game, side); });
        }
        std::ranges::sort(seats);
        const auto breaks = [](const auto& one, const auto& next) {
            return one == next || std::get<0>(next) - std::get<0>(one) > 1;
        };
        return std::ranges::adjacent_find(seats, breaks) == seats.end();
    }

    /// Whether the rounds count from 1 through the whole event.
    [[nodiscard]] bool rounds_span_event() const {
        const auto round = [](const ResultRow& row) { return row.result.round; };
        const auto is_game = [](const ResultRow& row) { return row.result.game != 0; };
        return !rows_.empty() && round(*std::ranges::min_element(rows_, {}, round)) == 1 &&
               std::ranges::none_of(rows_, is_game) && rounds_are_consistent(order_.rows);
    }

    /// Sorts by date, phase, round and game. Each of those counts only if every row has it, and the
    /// numbers only if they are consistent.
    void sort_by_time(Indices indices) const {
        const bool dated = are_dated(indices);
        const bool phased = std::ranges::none_of(
            indices, [&](std::uint32_t row) { return rows_[row].phase == unknown_phase; });
        const auto lacks_number = [&](std::uint32_t row) {
            return rows_[row].phase == main_phase && result(row).round == 0;
        };
        const bool numbered =
            phased && std::ranges::none_of(indices, lacks_number) && rounds_are_consistent(indices);
        sort_rows(indices, [&](std::uint32_t row) {
            return std::tuple(dated ? moments_[row] : 0, phased ? rows_[row].phase : 0,
                              numbered ? result(row).round : 0, numbered ? result(row).game : 0);
        });
    }

    std::span<const ResultRow> rows_;
    bool may_guess_;
    std::vector<Moment> moments_;
    PlayOrder order_;
};

}  // namespace

void ResultRow::set_round(const RoundLabel& round, const std::optional<RoundLabel>& stage) {
    result.round = round.number;
    round_may_be_size = round.may_be_size;
    phase = round.phase;
    const bool stage_tells = stage && (stage->number == 0 || stage->may_be_size);
    if (stage_tells && (round.phase == main_phase || round.phase == unknown_phase)) {
        phase = stage->may_be_size ? bracket_phase(stage->number) : stage->phase;
    }
}

void settle_round_labels(std::span<ResultRow> rows) {
    std::set<std::uint32_t> numbers;
    for (const ResultRow& row : rows) {
        numbers.insert(row.result.round);
    }
    for (ResultRow& row : rows) {
        const std::uint32_t number = row.result.round;
        if (row.round_may_be_size && !numbers.contains(number - 1) &&
            !numbers.contains(number + 1)) {
            row.phase = bracket_phase(number);
            row.result.round = 0;
        }
    }
}

PlayOrder find_play_order(std::span<const ResultRow> rows, std::size_t reading, bool may_guess) {
    return RowSorter(rows, reading, may_guess).order();
}

}  // namespace tourney
