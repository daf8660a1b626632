#include "formats/fitting.hpp"

#include "formats/series.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {
namespace {

/// So many draws of the lots must send the same entrants on before they count as certain. Where a
/// lot does matter, the likeliest way has a chance of 2 in 3 or less.
constexpr std::uint64_t agreeing_tries = 64;

/// How many rows and entrants all the tries together may go through.
constexpr std::uint64_t most_fitting_work = 10'000'000;

using RowList = std::vector<std::size_t>;

/// Offers one stage the rows that are left.
class StageFitter {
public:
    StageFitter(Machine& machine, std::size_t index, std::span<const Result> rows, Fit& fit)
        : stage_(&machine.stage(index)),
          index_(index),
          rows_(rows),
          fit_(&fit),
          series_(*stage_, machine.competition().match_rules,
                  machine.competition().rules(index).match_rules) {}

    /// A result that must wait for others is offered again, for as long as any is taken. Fixtures
    /// come last, so that none takes the place of a result.
    RowList take_in_any_order(RowList waiting) {
        for (std::size_t before = 0; waiting.size() != before && !is_final_;) {
            before = waiting.size();
            fit_->misfit.reset();
            std::erase_if(waiting, [&](std::size_t row) {
                return !is_final_ && rows_[row].is_decided() && offer(row, rows_[row]);
            });
        }
        std::erase_if(waiting, [&](std::size_t row) {
            return rows_[row].kind == Result::Kind::fixture && offer(row, rows_[row]);
        });
        return waiting;
    }

    /// A round ends with the first row that it has no room for. A last round that lacks several
    /// rows stays open, for the rest to be paired.
    RowList take_by_round(RowList waiting, const FitOptions& options, std::uint32_t most_rounds) {
        left_over_has_bye_ = options.left_over_has_bye;
        most_rounds_ = most_rounds;
        has_ended_ = has_ended();
        auto next = waiting.begin();
        while (next != waiting.end() && take_in_its_round(*next)) {
            ++next;
        }
        if (has_match_ && (!left_over_has_bye_ || stage_->unpaired().size() <= 1)) {
            close_round();
        }
        return {next, waiting.end()};
    }

    /// Whether a result was refused that no other stage could take either.
    [[nodiscard]] bool is_final() const { return is_final_; }

private:
    /// Has the stage take a row, and notes it. A round of 0 leaves the row's own.
    std::optional<Refusal> take(std::size_t row, const Result& given, std::uint32_t round) {
        std::vector<Result>& results = fit_->history.stages[index_].results;
        auto [refusal, result, continues] = series_.take(given, results.size());
        if (refusal) {
            return std::move(refusal);
        }
        if (continues) {
            result.round = results[*continues].round;
            results[*continues] = result;
            fit_->game_rows[index_].push_back(std::exchange(fit_->rows[index_][*continues], row));
        } else {
            result.round = round != 0 ? round : result.round;
            results.push_back(result);
            fit_->rows[index_].push_back(row);
        }
        return std::nullopt;
    }

    bool offer(std::size_t row, const Result& result) {
        const std::optional refusal = take(row, result, 0);
        if (refusal && result.is_decided()) {
            is_final_ = !refusal->for_now && !stage_->is_over();
            if (is_final_ || !fit_->misfit) {
                fit_->misfit = {row, refusal->why};
            }
        }
        return !refusal;
    }

    bool take_in_its_round(std::size_t row) {
        Result result = rows_[row];
        // A later stage's rounds may be numbered from its own start, or from that of the event.
        const std::uint32_t given = index_ == 0 ? result.round : 0;
        while (!has_ended_ && given > stage_->rounds_closed() + 1) {
            close_round();
        }
        while (!has_ended_) {
            result.round = given;
            const std::optional refusal = take_in_open_round(row, result);
            if (!refusal) {
                return true;
            }
            if (given != 0 || !has_pair_ || !refusal->for_now) {
                fit_->misfit = {row, refusal->why};
                is_final_ = true;
                return false;
            }
            close_round();
        }
        fit_->misfit = {row, fmt::format("the Swiss ends with round {}, and has no room for {{0}} "
                                         "and {{1}}",
                                         stage_->rounds_closed())};
        return false;
    }

    std::optional<Refusal> take_in_open_round(std::size_t row, const Result& result) {
        std::optional refusal = take(row, result, stage_->rounds_closed() + 1);
        if (!refusal) {
            has_pair_ = has_pair_ || result.second != bye;
            has_match_ = has_match_ || result.kind != Result::Kind::requested_bye;
            has_bye_ = has_bye_ || result.kind == Result::Kind::pairing_bye;
        }
        return refusal;
    }

    void close_round() {
        std::vector<Entrant> left = stage_->unpaired();
        if (left.size() == 1 && left_over_has_bye_ && !has_bye_) {
            take_in_open_round(
                Fit::no_row, {.first = left[0], .second = bye, .kind = Result::Kind::pairing_bye});
        } else if (!left.empty()) {
            fit_->absences.push_back({index_, stage_->rounds_closed() + 1, std::move(left)});
        }
        stage_->close_round();
        fit_->history.stages[index_].rounds_closed = stage_->rounds_closed();
        has_pair_ = has_match_ = has_bye_ = false;
        has_ended_ = has_ended();
    }

    [[nodiscard]] bool has_ended() const {
        return stage_->rounds_closed() >= most_rounds_ || stage_->unpaired().empty();
    }

    Stage* stage_;
    std::size_t index_;
    std::span<const Result> rows_;
    Fit* fit_;
    SeriesReader series_;
    bool is_final_ = false;

    bool left_over_has_bye_ = true;
    std::uint32_t most_rounds_ = 0;
    bool has_ended_ = false;
    bool has_pair_ = false;  // in the open round, as are the next two
    bool has_match_ = false;
    bool has_bye_ = false;
};

std::uint32_t most_rounds(const Machine& machine, std::size_t stage, const FitOptions& options) {
    const PairedRounds& rounds = *machine.competition().rules(stage).rounds;
    const bool goes_on =
        rounds.by_record() || (options.extra_rounds && stage + 1 == machine.stage_count());
    return goes_on ? rounds.most : machine.stage(stage).rounds_planned();
}

/// By stage, all that its finish has decided: whom it sends where, and their seeds if those matter.
std::vector<std::vector<Entrant>> handovers(const Machine& machine) {
    std::vector<std::vector<Entrant>> sent(machine.stage_count());
    for (std::size_t index = 1; index < machine.stage_count(); ++index) {
        const Competition::Node& node = machine.competition().stages[index];
        for (const Source& source : node.entry.sources) {
            if (const Finish& finish = machine.finishes()[source.stage]; !finish.order.empty()) {
                sent[source.stage].push_back(source.in(finish));
            }
        }
        if (node.rules->uses_seeds && machine.has_begun(index)) {
            for (const Entrant member : machine.stage(index).members()) {
                sent[node.entry.seeded_by].push_back(machine.stage(index).seeds()[member]);
            }
        }
    }
    return sent;
}

}  // namespace

std::vector<std::size_t> Fit::rows_taken(std::size_t first_stage) const {
    RowList taken;
    for (std::size_t stage = first_stage; stage < rows.size(); ++stage) {
        std::ranges::remove_copy(rows[stage], std::back_inserter(taken), no_row);
        taken.insert(taken.end(), game_rows[stage].begin(), game_rows[stage].end());
    }
    std::ranges::sort(taken);
    return taken;
}

Fit offer_results(Machine& machine, std::span<const Result> rows, const FitOptions& options,
                  Lots& lots) {
    Fit fit;
    fit.history.stages.resize(machine.stage_count());
    fit.rows.resize(machine.stage_count());
    fit.game_rows.resize(machine.stage_count());
    RowList waiting(rows.size());
    std::iota(waiting.begin(), waiting.end(), std::size_t{0});
    const auto round = [&](std::size_t row) { return rows[row].round; };
    if (machine.stage_count() == 1 && machine.competition().rules(0).rounds != nullptr &&
        std::ranges::count(waiting, 0U, round) == 0) {
        std::ranges::stable_sort(waiting, {}, round);
    }
    const auto is_match = [&](std::size_t row) { return rows[row].second != bye; };
    for (std::size_t index = 0; index < machine.stage_count(); ++index) {
        if (machine.can_begin(index) && std::ranges::any_of(waiting, is_match)) {
            machine.begin(index, lots);
        }
        if (!machine.has_begun(index)) {
            continue;
        }
        fit.history.stages[index].placing = machine.stage(index).placing();
        StageFitter fitter(machine, index, rows, fit);
        waiting = machine.competition().rules(index).rounds != nullptr
                      ? fitter.take_by_round(std::move(waiting), options,
                                             most_rounds(machine, index, options))
                      : fitter.take_in_any_order(std::move(waiting));
        if (fitter.is_final()) {
            return fit;
        }
    }
    if (std::ranges::none_of(waiting, [&](std::size_t row) { return rows[row].is_decided(); })) {
        fit.misfit.reset();
        fit.unused = std::move(waiting);
    }
    return fit;
}

/// Later results show how a lot fell, so the lots are drawn again until they agree with the most
/// rows. Further draws that agree as well show whether any lot is still open.
Fit fit_results(const Machine& start, std::span<const Result> rows, const FitOptions& options,
                Lots lots) {
    const std::uint64_t most_tries =
        agreeing_tries + (most_fitting_work / (rows.size() + start.competition().entrants()));
    Machine machine = start;
    Fit best = offer_results(machine, rows, options, lots);
    const std::vector first = handovers(machine);
    if (std::ranges::all_of(first, &std::vector<Entrant>::empty)) {
        return best;
    }
    const auto merit = [](const Fit& fit) {
        return std::pair(!fit.misfit, fit.rows_taken().size());
    };
    std::vector sent = first;
    bool lots_matter = false;
    std::uint64_t agreed = 1;
    std::uint64_t tries = 1;
    const auto is_enough = [&] {
        const bool is_whole = !best.misfit && best.unused.empty();
        return lots_matter ? is_whole && agreed >= agreeing_tries : tries >= agreeing_tries;
    };
    for (; tries < most_tries && !is_enough(); ++tries) {
        machine = start;
        Fit fit = offer_results(machine, rows, options, lots);
        const std::vector other = handovers(machine);
        lots_matter = lots_matter || other != first;
        if (merit(fit) > merit(best)) {
            best = std::move(fit);
            sent = other;
            agreed = 1;
        } else if (merit(fit) == merit(best)) {
            ++agreed;
            const auto differs = std::ranges::mismatch(sent, other).in1;
            const auto stage = static_cast<std::size_t>(differs - sent.begin());
            if (stage < best.open_lot.value_or(sent.size())) {
                best.open_lot = stage;
            }
        }
    }
    best.tries = tries / agreed;
    return best;
}

}  // namespace tourney
