#include "formats/fitting.hpp"

#include "formats/series.hpp"
#include "formats/wiring.hpp"

#include <fmt/core.h>

#include <numeric>
#include <ranges>

namespace tourney {
namespace {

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
        for (const std::size_t row : waiting) {
            const bool is_paired = rows_[row].kind != Result::Kind::requested_bye;
            last_paired_ = std::max(last_paired_, is_paired ? rows_[row].round : 0);
        }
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
        const bool is_booked = given > last_paired_ + 1;
        while (!has_ended_ &&
               stage_->rounds_closed() + 1 < (is_booked ? last_paired_ + 1 : given)) {
            close_round();
        }
        if (is_booked && given <= most_rounds_ && !take(row, result, given)) {
            return true;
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
    std::uint32_t last_paired_ = 0;  // any round after the next has only byes that are booked ahead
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
        if (node.entry.uses_lot() && machine.has_begun(index)) {
            // The stage before it is the last that this lot leaves settled.
            std::ranges::copy(machine.stage(index).places(), std::back_inserter(sent[index - 1]));
        }
        if (node.rules->uses_seeds && machine.has_begun(index)) {
            for (const Entrant member : machine.stage(index).members()) {
                sent[node.entry.seeded_by].push_back(machine.stage(index).seeds()[member]);
            }
        }
    }
    return sent;
}

/// For a stage with a wiring, a digest of each place that does not depend on which side of a match
/// is the left, with the places of a band sorted unless a stage is still to begin from them.
std::vector<std::uint64_t> prospects_of(const Machine& machine, std::size_t index) {
    const Stage& stage = machine.stage(index);
    const Competition& competition = machine.competition();
    const std::optional wiring = wiring_of(stage);
    if (!wiring && stage.is_over()) {
        return {};
    }
    if (!wiring || !wiring->reseedings.empty()) {
        return {stage.places().begin(), stage.places().end()};
    }
    const auto mix = [](std::uint64_t value) {
        value = (value ^ (value >> 31U)) * 0x9E3779B97F4A7C15U;
        return value ^ (value >> 29U);
    };
    std::vector<std::uint64_t> wires(competition.entrants());
    for (const Entrant member : stage.members()) {
        const std::uint64_t seed = competition.rules(index).uses_seeds ? stage.seeds()[member] : 0;
        wires[member] = mix((seed << 32U) + member + 1);
    }
    for (const Fixture& match : wiring->matches) {
        const bool sides_matter = competition.match_rules[match.rule].opener == Opener::left &&
                                  match.start.opener == Opener::by_lot;
        const std::uint64_t both =
            mix(wires[match.left]) + mix(wires[match.right] + (sides_matter ? 1 : 0)) + match.rule;
        wires[match.left] = mix(both);
        wires[match.right] = mix(~both);
    }
    const auto awaits_it = [&](std::size_t later) {
        return !machine.has_begun(later) &&
               std::ranges::count(competition.stages[later].entry.sources, index, &Source::stage) >
                   0;
    };
    std::vector<std::uint64_t> places(wiring->order.size());
    std::ranges::transform(wiring->order, places.begin(),
                           [&](Entrant wire) { return wires[wire]; });
    if (std::ranges::none_of(std::views::iota(index, machine.stage_count()), awaits_it)) {
        std::uint32_t begin = 0;
        for (const std::uint32_t end : stage.outline().band_ends) {
            std::sort(places.begin() + std::exchange(begin, end), places.begin() + end);
        }
    }
    return places;
}

/// All that the lots so far mean for the rest of a competition. Two draws that mirror each other
/// have the same, and so have those that differ only in matches that are over.
std::vector<std::uint64_t> prospects(const Machine& machine) {
    std::vector<std::uint64_t> all;
    for (std::size_t index = 0; index < machine.stage_count(); ++index) {
        const Competition::Node& node = machine.competition().stages[index];
        if (!machine.has_begun(index)) {
            for (const Source& source : node.entry.sources) {
                const Finish& finish = machine.finishes()[source.stage];
                all.push_back(finish.order.empty() ? nobody : source.in(finish));
            }
        } else {
            const std::vector own = prospects_of(machine, index);
            all.insert(all.end(), own.begin(), own.end());
        }
    }
    return all;
}

/// In a file, a stage is offered only the rows of its own members.
RowList own_rows(const Machine& machine, std::size_t stage, std::span<const Result> rows,
                 RowList& waiting) {
    if (!machine.competition().file) {
        return std::exchange(waiting, {});
    }
    std::vector<bool> is_member(machine.competition().entrants());
    for (const Entrant member : machine.stage(stage).members()) {
        is_member[member] = !machine.competition().rules(stage).plays_nothing();
    }
    RowList own;
    std::erase_if(waiting, [&](std::size_t row) {
        const bool is_own =
            is_member[rows[row].first] && (rows[row].second == bye || is_member[rows[row].second]);
        if (is_own) {
            own.push_back(row);
        }
        return is_own;
    });
    return own;
}

void list_meetings(std::span<const Result> rows, const RowList& waiting,
                   std::vector<KnownMatch>& meetings) {
    meetings.clear();
    for (const std::size_t row : waiting) {
        if (rows[row].second != bye) {
            meetings.push_back({rows[row].first, rows[row].second});
        }
    }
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
    fit.lots = lots;
    std::vector<KnownMatch> meetings;
    for (std::size_t index = 0; index < machine.stage_count(); ++index) {
        if (machine.can_begin(index)) {
            list_meetings(rows, waiting, meetings);
            if (!meetings.empty()) {
                machine.begin(index, lots, meetings);
            }
        }
        if (!machine.has_begun(index)) {
            continue;
        }
        fit.history.stages[index].placing = machine.stage(index).placing();
        RowList own = own_rows(machine, index, rows, waiting);
        if (own.empty()) {
            continue;
        }
        StageFitter fitter(machine, index, rows, fit);
        own = machine.competition().rules(index).rounds != nullptr
                  ? fitter.take_by_round(std::move(own), options,
                                         most_rounds(machine, index, options))
                  : fitter.take_in_any_order(std::move(own));
        if (fitter.is_final()) {
            return fit;
        }
        const auto others = waiting.insert(waiting.end(), own.begin(), own.end());
        if (others != waiting.begin()) {
            std::inplace_merge(waiting.begin(), others, waiting.end());
        }
    }
    const auto first =
        std::ranges::find_if(waiting, [&](std::size_t row) { return rows[row].is_decided(); });
    if (first == waiting.end()) {
        fit.misfit.reset();
        fit.unused = std::move(waiting);
    } else if (machine.competition().file && (!fit.misfit || fit.misfit->row != *first)) {
        fit.misfit = {*first, "no stage has a match left for {0} and {1}: check the results that "
                              "lead to it, and that none of an earlier stage is missing"};
    }
    return fit;
}

/// Later results show how a lot fell, so the lots are drawn again until they agree with the most
/// rows. Further draws that agree as well show whether any lot is still open.
Fit fit_results(const Machine& start, std::span<const Result> rows, const FitOptions& options,
                Lots lots) {
    const std::uint64_t most_tries =
        tries_for_certainty + (most_fitting_work / (rows.size() + start.competition().entrants()));
    Machine machine = start;
    Fit best = offer_results(machine, rows, options, lots);
    const std::vector first = handovers(machine);
    if (std::ranges::all_of(first, &std::vector<Entrant>::empty)) {
        return best;
    }
    const auto merit = [](const Fit& fit) {
        return std::pair(!fit.misfit, fit.rows_taken().size());
    };
    // Only in a file can lots fall in ways that differ, and yet come to the same.
    const auto prospects_now = [&] {
        return start.competition().file ? std::optional(prospects(machine)) : std::nullopt;
    };
    std::vector sent = first;
    std::optional ahead = prospects_now();
    bool lots_matter = false;
    std::uint64_t agreed = 1;
    std::uint64_t tries = 1;
    const auto is_enough = [&] {
        const bool is_whole = !best.misfit && best.unused.empty();
        return lots_matter ? is_whole && agreed >= tries_for_certainty
                           : tries >= tries_for_certainty;
    };
    for (; tries < most_tries && !is_enough(); ++tries) {
        machine = start;
        Fit fit = offer_results(machine, rows, options, lots);
        const std::vector other = handovers(machine);
        lots_matter = lots_matter || other != first;
        if (merit(fit) > merit(best)) {
            best = std::move(fit);
            sent = other;
            ahead = prospects_now();
            agreed = 1;
        } else if (merit(fit) == merit(best)) {
            ++agreed;
            const auto differs = std::ranges::mismatch(sent, other).in1;
            const auto stage = static_cast<std::size_t>(differs - sent.begin());
            if (stage < best.open_lot.value_or(sent.size()) &&
                (!ahead || ahead != prospects_now())) {
                best.open_lot = stage;
            }
        }
    }
    best.tries = tries / agreed;
    return best;
}

}  // namespace tourney
