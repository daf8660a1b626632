#include "rules/fitting/offer.hpp"

#include "rules/fitting/heat_fitter.hpp"
#include "rules/fitting/left_out.hpp"
#include "rules/fitting/shown_draw.hpp"

#include <numeric>

namespace tourney {
namespace {

Fit empty_fit(std::size_t stages) {
    Fit fit;
    fit.history.stages.resize(stages);
    fit.rows.resize(stages);
    fit.game_rows.resize(stages);
    fit.games.resize(stages);
    return fit;
}

RowList all_rows(const Competition& competition, std::span<const Result> rows) {
    RowList all(rows.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    const auto round = [&](std::size_t row) { return rows[row].round; };
    const StageRules& first = competition.rules(0);
    if (competition.stages.size() == 1 && (first.pairs_by_standings() || first.plays_heats()) &&
        std::ranges::count(all, 0U, round) == 0) {
        std::ranges::stable_sort(all, {}, round);
    }
    return all;
}

/// Whether a row is of the kind that a stage plays, and all its entrants are among these.
bool is_among(const Result& row, const StageRules& rules, const std::vector<bool>& entrants) {
    bool is_so = rules.plays_heats() == (row.heat != nullptr);
    for_each_entrant(row, [&](Entrant entrant) { is_so = is_so && entrants[entrant]; });
    return is_so;
}

std::string why_no_stage_takes(const Result& row, const Competition& competition) {
    const auto plays_such = [&](const Competition::Node& node) {
        return row.heat ? node.rules->plays_heats() : !node.rules->match_rules.empty();
    };
    if (std::ranges::none_of(competition.stages, plays_such)) {
        return row.heat ? "this is a heat, and the format has only matches; ⟨format heats⟩ plays "
                          "heats"
                        : "this is a match of {0} and {1}, and the format has only heats";
    }
    return std::string(row.heat ? "no stage has room for this heat"
                                : "no stage has a match left for {0} and {1}") +
           ": check the results that lead to it, and that none of an earlier stage is missing";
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

Offer::Offer(Machine start, std::span<const Result> rows, const FitOptions& options)
    : way(std::move(start), options.opponents),
      fit(empty_fit(way.machine.stage_count())),
      rows_(rows),
      waiting_(all_rows(way.machine.competition(), rows)) {
    fit.options = options;
}

/// Whether all the entrants of some row may be in a stage that is ready.
bool Offer::has_rows_for(std::size_t index) {
    const Competition& competition = way.machine.competition();
    std::vector<bool> may_play(competition.entrants());
    for (const Source& source : competition.stages[index].entry.sources) {
        for (const Entrant entrant : way.candidates(source)) {
            may_play[entrant] = true;
        }
    }
    return std::ranges::any_of(waiting_, [&](std::size_t row) {
        const Result& one = rows_[row];
        const bool names_entrants = one.heat ? !one.heat->seats.empty() : one.second != bye;
        return names_entrants && is_among(one, competition.rules(index), may_play);
    });
}

/// Who plays on, and who meets whom next, by the rows that are waiting. It ignores a fixture
/// between two who have met, which may only repeat that match.
Clues Offer::clues_of_rows() const {
    std::set<std::pair<Entrant, Entrant>> met;
    if (!std::ranges::all_of(waiting_, [&](std::size_t row) { return rows_[row].is_decided(); })) {
        for (const std::size_t row : fit.rows_taken()) {
            met.insert(std::minmax(rows_[row].first, rows_[row].second));
        }
    }
    Clues clues;
    std::vector<bool> is_named(way.machine.competition().entrants());
    for (const std::size_t index : waiting_) {
        const Result& row = rows_[index];
        if (row.heat) {
            for (const Seat& seat : row.heat->seats) {
                is_named[seat.entrant] = true;
                clues.playing.push_back(seat.entrant);
            }
            continue;
        }
        if (row.second == bye ||
            (!row.is_decided() && met.contains(std::minmax(row.first, row.second)))) {
            continue;
        }
        if (!is_named[row.first] && !is_named[row.second]) {
            clues.meetings.push_back({row.first, row.second});
        }
        is_named[row.first] = is_named[row.second] = true;
        clues.playing.insert(clues.playing.end(), {row.first, row.second});
    }
    return clues;
}

/// Removes the rows between this stage's members from the waiting rows, and returns them.
RowList Offer::rows_of_members(std::size_t index) {
    std::vector<bool> is_member(way.machine.competition().entrants());
    for (const Entrant member : way.machine.stage(index).members()) {
        is_member[member] = true;
    }
    RowList theirs;
    std::erase_if(waiting_, [&](std::size_t row) {
        const bool is_theirs =
            is_among(rows_[row], way.machine.competition().rules(index), is_member);
        if (is_theirs) {
            theirs.push_back(row);
        }
        return is_theirs;
    });
    return theirs;
}

/// Restarts a double elimination with the order of drops that its rows show.
void Offer::take_shown_drops(Stage& stage, std::size_t index, const RowList& offered) const {
    const Competition& competition = way.machine.competition();
    if (!fit.options.finds_drops || !competition.rules(index).drops_losers) {
        return;
    }
    std::vector<Result> matches(offered.size());
    std::ranges::transform(offered, matches.begin(), [&](std::size_t row) { return rows_[row]; });
    const Placing placing = stage.placing();
    const Drops drops =
        shown_drops(stage, meetings_of(matches, placing.places, competition.has_series()));
    if (!drops.empty()) {
        stage.start(placing.places, placing.seeds, drops);
    }
}

/// Starts a scratch copy of a stage on a draw, and returns whether the rows fit it.
bool Offer::try_rows(Stage& trial, std::size_t index, const Placing& placing, const RowList& rows) {
    fit.search_work += rows.size() + placing.places.size();
    try {
        trial.start(placing.places, placing.seeds);
    } catch (const BadInput&) {
        return false;
    }
    take_shown_drops(trial, index, rows);
    Fit part = empty_fit(way.machine.stage_count());
    StageFitter fitter(trial, way.machine.competition(), index, rows_, part);
    fitter.take_rows(rows, fit.options);
    return lacks_winner(part) || (!part.misfit && !fitter.against_dates());
}

/// Restarts a stage on the draw that its rows show, if they show one. Only rows that follow those
/// of the earlier stages count. A result that stands among those is more likely a slip, or out of
/// order.
bool Offer::take_shown_draw(std::size_t index, const RowList& offered, Random& draw) {
    const Competition& competition = way.machine.competition();
    Stage& stage = way.machine.stage(index);
    const RowList earlier = fit.rows_taken();
    std::vector<Result> matches;
    for (const std::size_t row : offered) {
        if (earlier.empty() || row > earlier.back()) {
            matches.push_back(rows_[row]);
        } else if (rows_[row].is_decided()) {
            return false;
        }
    }
    const auto fits = [&](const Placing& placing) {
        StageValue trial(stage);
        return try_rows(*trial, index, placing, offered);
    };
    const std::optional shown =
        competition.rules(index).frame.shape == Shape::bracket
            ? shown_bracket(stage.placing(), competition, index, matches, fit.options, draw, fits)
            : shown_groups(stage.placing(), competition, index, matches, draw);
    if (shown) {
        stage.start(shown->placing.places, shown->placing.seeds);
        fit.shown_draw = fit.shown_draw.value_or(index);
        fit.shuffles_draw = fit.shuffles_draw || shown->is_shuffled;
    }
    return shown.has_value();
}

bool Offer::step(Chooser& chooser, Lots& draws) {
    const std::size_t index = next_++;
    Machine& machine = way.machine;
    const Competition::Node& node = machine.competition().stages[index];
    if (is_refused_ || waiting_.empty() || node.rules->plays_nothing()) {
        return true;
    }
    const Frame frame = node.rules->frame;
    const bool is_by_hand =
        fit.options.finds_later_draws && node.entry.is_seeded &&
        (frame.shape == Shape::bracket || (frame.groups > 1 && node.rules->legs > 0));
    if (!machine.has_begun(index)) {
        if (!way.is_ready(index) || !has_rows_for(index)) {
            return true;
        }
        Clues clues = fit.options.trusts_order ? clues_of_rows() : Clues();
        clues.is_by_hand = is_by_hand;
        clues.ignores_tables = fit.options.ignores_tables;
        clues.is_over_on = [&](const Placing& placing) {
            StageValue trial(machine.stage(index));
            RowList matches = waiting_;
            std::erase_if(matches, [&](std::size_t row) {
                return rows_[row].heat || node.rules->plays_heats();
            });
            try_rows(*trial, index, placing, matches);
            return trial->is_over();
        };
        const std::optional placing = way.place(index, chooser, clues);
        if (!placing) {
            return false;
        }
        machine.begin(index, *placing);
    }
    RowList offered = rows_of_members(index);
    if ((is_by_hand || (index == 0 && fit.options.finds_first_draw)) &&
        !take_shown_draw(index, offered, draws[index]) && is_by_hand) {
        return false;
    }
    if (offered.empty()) {
        return true;
    }
    if (node.rules->plays_heats()) {
        const bool has_later_rows =
            std::ranges::any_of(waiting_, [&](std::size_t row) { return !rows_[row].heat; });
        is_refused_ = !fit_heats(machine, index, rows_, has_later_rows, offered, fit);
        put_back(offered);
        return true;
    }
    take_shown_drops(machine.stage(index), index, offered);
    StageFitter fitter(machine.stage(index), machine.competition(), index, rows_, fit);
    offered = fitter.take_rows(std::move(offered), fit.options);
    is_refused_ = fitter.is_final();
    for (const Result& result : fit.history.stages[index].results) {
        machine.note_absence(index, result);
    }
    for (const Misfit& fixture : fitter.refused_fixtures()) {
        refusals_[fixture.row] = fixture.why;
    }
    against_dates_ = against_dates_ ? against_dates_ : fitter.against_dates();
    put_back(offered);
    return true;
}

void Offer::put_back(const RowList& rows) {
    const auto others = waiting_.insert(waiting_.end(), rows.begin(), rows.end());
    if (others != waiting_.begin()) {
        std::inplace_merge(waiting_.begin(), others, waiting_.end());
    }
}

void Offer::go_on_while_certain() {
    Lots draws(way.machine.stage_count());
    Chooser chooser;
    if (next_ == 0 && !fit.options.finds_first_draw) {
        step(chooser, draws);
    }
    while (!is_done()) {
        Offer trial = *this;
        // The rows' order only saves work. Ignoring it here exposes every lot that matters.
        trial.fit.options.trusts_order = false;
        if (!trial.step(chooser, draws) || !chooser.is_certain() || trial.fit.shuffles_draw) {
            return;
        }
        trial.fit.options = fit.options;
        *this = std::move(trial);
    }
}

bool Offer::go_on(Chooser& chooser, Lots& draws) {
    while (!is_done()) {
        if (!step(chooser, draws)) {
            return false;
        }
    }
    return true;
}

void Offer::judge() {
    for (std::size_t index = 0; index < way.machine.stage_count(); ++index) {
        if (way.machine.has_begun(index)) {
            fit.history.stages[index].placing = way.machine.stage(index).placing();
        }
    }
    if (is_refused_) {
        return;
    }
    const auto first =
        std::ranges::find_if(waiting_, [&](std::size_t row) { return rows_[row].is_decided(); });
    if (first == waiting_.end()) {
        fit.unused = std::move(waiting_);
        fit.misfit = fit.unused.empty()
                         ? std::nullopt
                         : first_left_out(fit, way.machine.competition(), rows_, refusals_);
    } else if (!fit.misfit || fit.misfit->row != *first) {
        fit.misfit = {*first, why_no_stage_takes(rows_[*first], way.machine.competition())};
    }
    fit.misfit = fit.misfit ? fit.misfit : against_dates_;
}

}  // namespace tourney
