#pragma once

#include "core/streams.hpp"
#include "loader/plugin_draw.hpp"
#include "rules/fitting/fitting.hpp"
#include "rules/machine/final_order.hpp"
#include "simulation/kinds.hpp"
#include "simulation/plain/known_games.hpp"
#include "simulation/plain/referee.hpp"
#include "tables/results/results.hpp"

#include <memory>
#include <string>
#include <vector>

namespace tourney {

class LotSampler;

/// So many runs in a row start from the same position, so that vector lanes can share its matches.
inline constexpr std::uint64_t runs_per_position = 16;

/// The kernels for heats compare every pair, which is slower than sorting in a larger field.
inline constexpr std::uint32_t most_entrants_in_heat_kernels = 512;
/// The log of so many matches takes 64 MiB on each thread.
inline constexpr std::uint64_t most_logged_matches = std::uint64_t{1} << 18U;

/// Who plays, and what has happened so far. Designs that are compared share it.
struct Contest {
    FieldPointer field;
    Results results;
    std::uint64_t seed = 0;
    bool regenerate = false;  // each run has a field of its own, of the same size
    bool is_fitted = false;   // the field comes from the results, so they move no rating again
    std::shared_ptr<const Uncertainty> uncertainty = nullptr;  // what the fit leaves open
    bool presumes_draw = false;  // nobody chose the draw, so it gives way to one that results show
    KindsPointer types = nullptr;

    /// Null unless each run draws its field by shares. `field` is then the pool of kinds.hpp.
    [[nodiscard]] const FieldDraw* field_draw() const {
        return types && types->draw ? &*types->draw : nullptr;
    }
};

/// What is to be counted beyond the odds.
struct Asked {
    bool meetings = false;
    bool leverage = false;
    bool groups = false;           // who wins its group, and who goes through
    bool needs = false;            // the odds by final points
    KindsPointer kinds = nullptr;  // the rates of each
    std::uint64_t games = 0;       // in so many of the first runs, the plain path counts games
};

/// The generated field of one run. Without `regenerate`, every run has that of run 0.
FieldPointer field_of_run(const PluginPointer& container, std::uint32_t size, std::uint64_t seed,
                          std::uint64_t run);

/// What a field tells the rules.
FieldFacts facts_of(const FieldPointer& field);
FieldFacts facts_of(const Contest& contest);

/// The groups that a competition takes from a column of the players' table; else none.
Labels groups_of(const Competition& competition);

/// The name of the draw for a competition where the user names none. The roster may be null.
std::string default_draw(const Competition& competition, const Roster* roster, bool has_strengths);

/// A field with a draw that is ready to place it.
struct Lineup {
    Lineup(FieldPointer given_field, const PluginPointer& plugin, const Competition& competition,
           const FieldDraw* field_draw = nullptr);

    /// For a draw that has been made already.
    Lineup(FieldPointer given_field, std::vector<Entrant> places,
           std::vector<std::uint32_t> given_seeds);

    /// Changes to another generated field of the same size.
    void renew(FieldPointer other_field);

    FieldPointer field;
    PluginDraw draw;
    std::vector<std::uint32_t> seeds;  // each one's rank, from 0; as entered if nothing ranks them

private:
    void take_seeds();
};

/// A format and a draw, checked against a contest and ready to run. Threads share it.
class Design {
public:
    /// Throws BadInput if it cannot be played, or a result does not fit. `index` keeps the luck of
    /// compared designs apart.
    Design(Contest contest, const PluginPointer& draw, CompetitionPointer competition,
           std::uint32_t index = 0);
    Design(const Contest& contest, const PluginPointer& draw, const std::string& format,
           std::uint32_t index = 0);

    /// The rest of an event that is under way. The machine knows what has happened, so the
    /// contest's results are only counted and shown.
    Design(Contest contest, const Machine& under_way);

    [[nodiscard]] bool is_resumed() const { return lineup_.draw.plugin() == nullptr; }

    /// Makes the tables that are worth their cost for so many runs. No result depends on it.
    void tabulate(std::uint64_t runs);

    /// Sets what is to be counted. Call it before any runs; it changes no run's result.
    void ask(Asked asked) { asked_ = std::move(asked); }
    [[nodiscard]] Asked asked() const { return asked_; }
    [[nodiscard]] bool logs_matches() const {
        return asked_.meetings || asked_.leverage ||
               (asked_.kinds && competition_->matches <= most_logged_matches);
    }

    /// Where the field is a pool with two copies of each kind: how far the second is from the
    /// first. Otherwise it is 0.
    [[nodiscard]] std::uint32_t twin_offset() const {
        return contest_.field_draw() != nullptr &&
                       contest_.field->size() == 2 * contest_.types->count
                   ? contest_.types->count
                   : 0;
    }

    /// Whether a page can afford to ask all that it likes.
    [[nodiscard]] bool is_small() const { return size() <= 128 && competition_->matches <= 4096; }

    /// Null unless the simulation keeps ratings that differ from run to run.
    [[nodiscard]] const RatingModel* ratings() const { return ratings_.get(); }
    /// Whether two entrants' odds may differ from one game to the next.
    [[nodiscard]] bool varies() const { return ratings_ || contest_.field->varies(); }

    [[nodiscard]] const Contest& contest() const { return contest_; }
    [[nodiscard]] const Competition& competition() const { return *competition_; }
    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    [[nodiscard]] const Tables& tables() const { return tables_; }
    [[nodiscard]] StreamKey key() const { return {contest_.seed, index_}; }
    [[nodiscard]] std::uint32_t size() const { return competition_->entrants(); }

    [[nodiscard]] bool has_heats() const { return competition_->has_heats(); }
    /// Whether the simulation races any heats by itself, without calling the container.
    [[nodiscard]] bool has_races() const { return ratings_ || !tables_.paces.empty(); }
    /// How many start in the heats that a run has still to play.
    [[nodiscard]] std::uint64_t seats_to_come() const { return seats_to_come_; }

    /// The matches and heats that have been played.
    [[nodiscard]] std::span<const Result> results() const { return contest_.results.played; }

    /// Those matches split into games. It is empty unless the field keeps state.
    [[nodiscard]] std::span<const KnownGame> games() const { return games_; }

    /// How the results were read, where they could have meant something else. A sentence each.
    [[nodiscard]] const std::vector<std::string>& assumptions() const { return assumptions_; }

    /// Whether a tie-break is on goals.
    [[nodiscard]] bool uses_scores() const { return competition_->uses_scores(); }

    /// Whether the container must then play each match for its score.
    [[nodiscard]] bool lacks_score_table() const {
        return uses_scores() && contest_.field->has_scores() && !tables_.scores;
    }

    /// Whether runs may call a plugin, once the tables are made.
    [[nodiscard]] bool calls_plugins() const {
        const bool needs_scores = uses_scores() && contest_.field->has_scores();
        const bool calls_for_matches =
            !competition_->match_rules.empty() && (!tables_.odds || needs_scores);
        const bool calls_for_heats = heats_to_come_ > 0 && tables_.paces.empty();
        return lineup_.draw.calls_plugin() || contest_.regenerate ||
               (!ratings_ && (calls_for_matches || calls_for_heats));
    }
    /// The number of runs where the user gives none: 1, 2 or 5 times a power of ten, up to a
    /// million. It depends on the job alone. Where play-offs may follow, it plays a few runs to
    /// find out.
    [[nodiscard]] std::uint64_t default_runs() const;

    /// Where the runs start. A design that `redraws` or `refits` has one position, and each run
    /// works out its own start from there.
    [[nodiscard]] const Positions& positions() const { return positions_; }
    /// The first position's machine, for what all positions have in common.
    [[nodiscard]] const Machine& start() const { return positions_[0].machine; }
    [[nodiscard]] bool redraws() const { return redraws_; }

    /// Whether each run must fit the results anew: to its own draw, or because they leave the lots
    /// too many ways to list.
    [[nodiscard]] bool refits() const { return sampler_ != nullptr; }

    /// Whether every run starts with the same matches to play.
    [[nodiscard]] bool has_one_start() const {
        return !redraws() && !refits() && positions_.size() == 1;
    }

    [[nodiscard]] const PlaceList& final_order() const { return final_order_; }
    [[nodiscard]] Outline outline() const { return outline_of(start(), final_order_); }

    /// The index of the position that a run starts from.
    [[nodiscard]] std::size_t position_of(std::uint64_t run) const;

    /// The stream from which a run draws the lots that the results leave open.
    [[nodiscard]] Random open_lots(std::uint64_t run) const {
        return keyed_stream(key().of_stage(2 * competition_->stages.size()), run, Purpose::lots);
    }

    /// Brings a copy of `start()` to where this run starts, and draws the finishes of its closed
    /// stages. `places` and `seeds` are used only if the design `redraws`.
    void set_up(Machine& machine, std::uint64_t run, std::span<const Entrant> places,
                std::span<const std::uint32_t> seeds, Lots& lots) const;

    /// The first stage's standings, with those who were level parted as the later results show.
    [[nodiscard]] std::vector<StandingsLine> first_standings() const;

    /// A machine that has taken all the results. A random draw is left unshuffled.
    [[nodiscard]] Machine with_results() const;

private:
    void take_results(const Machine& drawn);
    [[nodiscard]] Fit fit_rows(const Machine& drawn, std::span<const Result> rows) const;
    void get_ready();
    void get_heats_ready();
    [[nodiscard]] double effort_of_a_match() const;
    [[noreturn]] void refuse(const Result& row, const Misfit& misfit) const;

    Contest contest_;
    CompetitionPointer competition_;
    Lineup lineup_;
    std::uint32_t index_;
    Positions positions_;
    PlaceList final_order_;
    bool redraws_ =
        contest_.regenerate || contest_.field_draw() != nullptr || !lineup_.draw.is_fixed();
    Tables tables_;
    std::uint64_t heats_to_come_ = 0;  // in a run
    std::uint64_t seats_to_come_ = 0;  // in those heats
    std::shared_ptr<const RatingModel> ratings_;
    Asked asked_;
    std::vector<KnownGame> games_;
    std::shared_ptr<const LotSampler> sampler_;
    std::vector<std::string> assumptions_;
};

}  // namespace tourney
