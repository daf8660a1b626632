#pragma once

#include "loader/plugin.hpp"

#include <tourney/sdk/context.hpp>
#include <tourney/sdk/heat.hpp>

#include <memory>
#include <span>
#include <vector>

namespace tourney {

using PluginMatch = tourney_match;
using RosterPointer = std::shared_ptr<const Roster>;

/// The columns that any table of players may have.
std::vector<std::string> common_roster_columns();

/// Every column that a table of players may have for this container.
std::vector<std::string> roster_columns(const Plugin& container);

/// Reads a table of players. The header is found by the columns of the container and of its draws.
RosterPointer read_roster(const std::string& file, const Plugin& container,
                          const TableOptions& options = {},
                          Roster::Names names = Roster::Names::required,
                          const std::vector<std::string>& for_draws = {});

/// A field inside a container plugin. Whatever the plugin returns is checked. Any number of threads
/// may use it at once.
class PluginField {
public:
    /// Builds one entrant from each row of the roster, which may be null, and generates more up to
    /// `count`. The container sees only the parts of a context that it heeds, and those in
    /// `also_shown`.
    PluginField(PluginPointer container, RosterPointer roster, std::uint32_t count, Random& random,
                std::uint32_t also_shown = 0);
    PluginField(const PluginField&) = delete;
    PluginField& operator=(const PluginField&) = delete;
    ~PluginField();

    [[nodiscard]] const PluginPointer& container() const { return container_; }
    [[nodiscard]] const RosterPointer& roster() const { return roster_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }

    [[nodiscard]] bool has_odds() const { return table_.odds != nullptr; }
    [[nodiscard]] bool has_score_odds() const { return table_.score_odds != nullptr; }
    [[nodiscard]] bool has_scores() const {
        return has_score_odds() || (table_.play != nullptr && container_->can(TOURNEY_SCORES));
    }

    /// Whether a game that it plays says how it was decided, and has the `count_names`.
    [[nodiscard]] bool has_details() const { return table_.play_details != nullptr; }
    [[nodiscard]] const std::vector<std::string>& count_names() const { return count_names_; }
    [[nodiscard]] bool plays_overtime() const { return (heeds_ & TOURNEY_HEEDS_OVERTIME) != 0; }

    /// Whether the first side has no advantage on neutral ground, or has none anywhere.
    [[nodiscard]] bool knows_neutral() const { return (heeds_ & TOURNEY_HEEDS_NEUTRAL) != 0; }
    /// Whether it can play a share of a match, such as extra time.
    [[nodiscard]] bool plays_part() const { return (heeds_ & TOURNEY_HEEDS_SHARE) != 0; }
    /// Whether it heeds any of these TOURNEY_HEEDS_ bits.
    [[nodiscard]] bool heeds(std::uint32_t parts) const { return (heeds_ & parts) != 0; }
    /// Whether it heeds where a game stands in the competition: its round, its stakes or the like.
    [[nodiscard]] bool reads_progress() const {
        return heeds(TOURNEY_HEEDS_ROUND | TOURNEY_HEEDS_STAGE | TOURNEY_HEEDS_ROUNDS_LEFT |
                     TOURNEY_HEEDS_NEEDS_WINNER | TOURNEY_HEEDS_POINTS);
    }
    [[nodiscard]] bool has_notes() const { return heeds(TOURNEY_HEEDS_NOTE); }

    /// False if the same stream may give another outcome, so that no run can be played again.
    [[nodiscard]] bool is_reproducible() const { return is_reproducible_; }
    /// Throws BadInput if it is not. `way_on` says what the user can do instead.
    void require_reproducible(std::string_view way_on) const;

    [[nodiscard]] bool plays_heats() const { return table_.play_heats != nullptr; }
    /// False where the scores of a heat give only its order.
    [[nodiscard]] bool has_heat_scores() const { return heat_form_.scored != 0; }
    [[nodiscard]] HeatSizes heat_sizes() const { return {heat_form_.least, heat_form_.most}; }
    /// Each entrant's natural-log weight, if the heats follow Plackett and Luce's model; or else
    /// nothing.
    [[nodiscard]] std::vector<double> heat_ratings() const;
    /// The natural-log weight for one point of strength in that model; or else 0.
    [[nodiscard]] double heat_slope() const { return heat_form_.slope; }

    /// Whether its entrants change within a run. The changes happen in a RunField, and this field
    /// stays as it was built.
    [[nodiscard]] bool keeps_state() const { return (heeds_ & TOURNEY_HEEDS_RUN) != 0; }

    /// Whether two entrants' odds may differ from one game to the next, so that they cannot be
    /// precomputed.
    [[nodiscard]] bool varies() const { return keeps_state() || reads_progress(); }

    /// Whether `strengths` comes from the container itself.
    [[nodiscard]] bool gives_strengths() const { return table_.strengths != nullptr; }

    /// The container's description.
    [[nodiscard]] std::string describe(Entrant entrant) const;

    /// Whether the entrant's name comes from a table.
    [[nodiscard]] bool is_named(Entrant entrant) const;

    /// The name from the table, or else the description.
    [[nodiscard]] std::string label(Entrant entrant) const;

    /// The parts of the context that the container does not heed make no difference. Its points
    /// are those of each side of each match in turn, or none. `notes` is empty, or has room for one
    /// on each match.
    void play(std::span<const PluginMatch> matches, std::span<tourney_random> streams,
              std::span<tourney_outcome> outcomes, const Context& context = {},
              std::span<std::string> notes = {}) const;
    /// Does the same for heats of `size` seats, which lie end to end, with a stream for each heat
    /// and a score for each seat. More is better, and `did_not_finish` is the least. Throws
    /// BadInput if the container plays no heats of that size.
    void play_heats(std::span<const Entrant> entrants, std::size_t size,
                    std::span<tourney_random> streams, std::span<double> scores,
                    const Context& context = {}, std::span<std::string> notes = {}) const;
    /// Throws that BadInput.
    void require_heats_of(std::size_t size) const;
    /// Does the same for a container that `has_details`.
    void play_details(std::span<const PluginMatch> matches, std::span<tourney_random> streams,
                      std::span<tourney_outcome> outcomes, std::span<tourney_details> details,
                      const Context& context, std::span<std::string> notes = {}) const;
    /// Does the same for a container that has `play`, but skips the scores and their checks.
    /// `outcomes` is working memory.
    void play_winners(std::span<const PluginMatch> matches, std::span<tourney_random> streams,
                      std::span<tourney_outcome> outcomes, std::span<std::uint32_t> winners,
                      const Context& context) const;
    void odds(std::span<const PluginMatch> matches, std::span<Odds> odds,
              const Context& context = {}) const;
    void score_odds(PluginMatch match, std::vector<ScoreOdds>& scores,
                    const Context& context = {}) const;

    /// Returns the container's strengths, or else each entrant's mean odds against the field. The
    /// vector is empty if the container gives neither.
    [[nodiscard]] std::vector<double> strengths() const;

    /// Returns nothing unless each entrant's whole state is a rating, and all ratings move by the
    /// same rule.
    [[nodiscard]] std::vector<RunRating> run_ratings() const;
    [[nodiscard]] Odds odds_at_gap(double gap) const;

    /// Rough microseconds for one played match.
    [[nodiscard]] double effort() const;

private:
    friend class RunField;
    struct ForRuns {};

    PluginField(const PluginField& original, ForRuns /*tag*/);

    void call_play(std::span<const PluginMatch> matches, std::span<tourney_random> streams,
                   std::span<tourney_outcome> outcomes, const Context& context,
                   std::span<std::string> notes = {}) const;
    void read_count_names();
    void read_heat_form();
    void check_outcomes(std::span<const tourney_outcome> outcomes) const;
    void check_winner(std::uint32_t winner) const;
    void check_odds(std::span<Odds> odds) const;
    [[nodiscard]] Outcome sample(PluginMatch match, Random& random, const Context& context) const;
    [[nodiscard]] std::vector<double> mean_odds() const;
    [[nodiscard]] std::uint32_t shown() const { return heeds_ | also_shown_; }

    PluginPointer container_;
    RosterPointer roster_;
    tourney_container table_;
    std::uint32_t size_;
    tourney_field* field_ = nullptr;
    std::uint32_t heeds_ = 0;
    std::uint32_t also_shown_;
    std::vector<std::string> count_names_;
    tourney_heat_form heat_form_{};
    bool is_reproducible_ = true;
};

using FieldPointer = std::shared_ptr<const PluginField>;

FieldPointer read_field(const PluginPointer& container, const RosterPointer& roster);
FieldPointer generate_field(const PluginPointer& container, std::uint32_t count, Random random);

inline tourney_outcome from_outcome(const Outcome& outcome) {
    return {static_cast<std::uint32_t>(outcome.winner), outcome.scored ? 1U : 0U,
            outcome.first_score, outcome.second_score};
}

inline Outcome to_outcome(const tourney_outcome& outcome) {
    const auto winner = static_cast<Winner>(outcome.winner);
    return outcome.scored != 0 ? Outcome{winner, true, outcome.first_score, outcome.second_score}
                               : Outcome{winner};
}

}  // namespace tourney
