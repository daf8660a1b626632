#include "competitions/known_rows.hpp"

#include "competitions/results_check.hpp"

#include <set>

namespace tourney {
namespace {

using PairCounts = std::multiset<std::pair<Entrant, Entrant>>;

/// The sides of each match that is still to come, and rests on no other that is.
PairCounts settled_pairs(const Fit& fit, const CompetitionPointer& competition,
                         const std::function<bool(std::size_t row)>& is_to_come) {
    const auto [machine, receipts] = replay_history(competition, fit.history);
    PairCounts pairs;
    std::vector<std::size_t> unfinished;
    for (std::size_t stage = 0; stage < receipts.size(); ++stage) {
        const bool waits = std::ranges::any_of(unfinished, [&](std::size_t earlier) {
            return competition->stages[stage].entry.waits_for(earlier);
        });
        const std::vector<Result>& results = fit.history.stages[stage].results;
        bool is_unfinished = waits;
        std::set<MatchId> unsettled;
        for (std::size_t index = 0; index < results.size() && !waits; ++index) {
            const MatchId match = receipts[stage][index].match;
            if (!is_to_come(fit.rows[stage][index]) || results[index].second == bye ||
                match == no_match) {
                continue;
            }
            is_unfinished = true;
            if (!unsettled.contains(match)) {
                pairs.insert(std::minmax(results[index].first, results[index].second));
            }
            const std::vector later = machine.stage(stage).resting_on(match);
            unsettled.insert(later.begin(), later.end());
        }
        if (is_unfinished) {
            unfinished.push_back(stage);
        }
    }
    return pairs;
}

/// A heat that came after the cut was in the calendar, but who would be in it was known only if its
/// round of tables had begun.
void forget_later_seats(std::vector<Result>& rows, const Results& uncut, bool has_tables) {
    std::set<std::uint32_t> played;  // by sequence
    for (const Result& heat : uncut.heats) {
        played.insert(heat.is_decided() ? heat.sequence : UINT32_MAX);
    }
    std::uint32_t begun = 0;
    for (const Result& row : rows) {
        begun = row.heat && row.is_decided() && has_tables ? std::max(begun, row.round) : begun;
    }
    for (Result& row : rows) {
        if (row.heat && !row.is_decided() && played.contains(row.sequence) &&
            (row.round == 0 || row.round > begun)) {
            row.heat = std::make_shared<const Heat>(Heat{{}, row.heat->kind, row.heat->label});
        }
    }
}

/// Only a later row may show who won a level match.
void add_shootouts(std::vector<Result>& rows, const Fit& whole,
                   const std::set<std::uint32_t>& known) {
    for (const Result& read : whole.rows_as_read) {
        const auto row = std::ranges::lower_bound(rows, read.sequence, {}, &Result::sequence);
        if (read.shootout && known.contains(read.sequence) && !row->shootout) {
            *row = read;
        }
    }
}

}  // namespace

std::vector<Result> rows_known_at_cut(const Results& results, const CompetitionPointer& competition,
                                      const std::function<Fit(std::span<const Result>)>& fit) {
    std::vector rows = rows_for(results, *competition);
    const StageRules& first = competition->rules(0);
    forget_later_seats(rows, *results.uncut, first.plays_heats() && first.heats->size > 0);
    if (competition->stages.size() == 1 &&
        (first.plays_heats() || (first.plays_in_any_order() && !first.plays_off))) {
        return rows;
    }
    std::set<std::uint32_t> known;  // by sequence
    for (const Result& row : rows) {
        if (row.kind != Result::Kind::fixture) {
            known.insert(row.sequence);
        }
    }
    std::vector all = rows_for(*results.uncut, *competition);
    const auto is_to_come = [&](std::size_t row) {
        return row != Fit::no_row && !known.contains(all[row].sequence);
    };
    Fit whole = fit(all);
    // A later row that does not fit is no reason to refuse what was known.
    while (whole.misfit && is_to_come(whole.misfit->row)) {
        std::erase_if(all, [&, from = all[whole.misfit->row].sequence](const Result& row) {
            return row.sequence >= from && !known.contains(row.sequence);
        });
        whole = all.empty() ? Fit() : fit(all);
    }
    PairCounts pairs;
    if (!whole.misfit && !all.empty()) {
        pairs = settled_pairs(whole, competition, is_to_come);
        add_shootouts(rows, whole, known);
    }
    std::erase_if(rows, [&](const Result& row) {
        const auto pair = pairs.find(std::minmax(row.first, row.second));
        if (row.kind != Result::Kind::fixture || row.heat || pair == pairs.end()) {
            return row.kind == Result::Kind::fixture && !row.heat;
        }
        pairs.erase(pair);
        return false;
    });
    return rows;
}

}  // namespace tourney
