#pragma once

#include "loader/plugin.hpp"

#include <memory>
#include <span>
#include <vector>

namespace tourney {

using PluginMatch = tourney_match;
using RosterPointer = std::shared_ptr<const Roster>;

/// Every column that a table of players may have for this container.
std::vector<std::string> roster_columns(const Plugin& container);

/// Reads a table of players, with the container's columns to tell the header by.
RosterPointer read_roster(const std::string& file, const Plugin& container,
                          const TableOptions& options = {},
                          Roster::Names names = Roster::Names::required);

/// A field inside a container plugin. Whatever the plugin returns is checked. Any number of threads
/// may use it at once.
class PluginField {
public:
    /// One entrant from each row of the roster, which may be null, and generated ones up to
    /// `count`.
    PluginField(PluginPointer container, RosterPointer roster, std::uint32_t count, Random& random);
    PluginField(const PluginField&) = delete;
    PluginField& operator=(const PluginField&) = delete;
    ~PluginField();

    [[nodiscard]] const PluginPointer& container() const { return container_; }
    [[nodiscard]] const RosterPointer& roster() const { return roster_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }

    [[nodiscard]] bool has_odds() const { return table_->odds != nullptr; }
    [[nodiscard]] bool has_score_odds() const { return table_->score_odds != nullptr; }
    [[nodiscard]] bool has_scores() const {
        return has_score_odds() || (table_->play != nullptr && container_->can(TOURNEY_SCORES));
    }

    /// The container's description.
    [[nodiscard]] std::string describe(Entrant entrant) const;

    /// Whether the entrant's name comes from a table.
    [[nodiscard]] bool is_named(Entrant entrant) const;

    /// The name from the table, or else the description.
    [[nodiscard]] std::string label(Entrant entrant) const;

    void play(std::span<const PluginMatch> matches, std::span<tourney_random> streams,
              std::span<tourney_outcome> outcomes) const;
    void odds(std::span<const PluginMatch> matches, std::span<Odds> odds) const;
    void score_odds(PluginMatch match, std::vector<ScoreOdds>& scores) const;

    /// The container's own, or else each entrant's mean odds against the field; empty without both.
    [[nodiscard]] std::vector<double> strengths() const;

    /// Rough microseconds for one played match.
    [[nodiscard]] double effort() const;

private:
    [[nodiscard]] std::vector<double> mean_odds() const;

    PluginPointer container_;
    RosterPointer roster_;
    const tourney_container* table_;
    std::uint32_t size_;
    tourney_field* field_ = nullptr;
};

using FieldPointer = std::shared_ptr<const PluginField>;

FieldPointer read_field(const PluginPointer& container, const RosterPointer& roster);
FieldPointer generate_field(const PluginPointer& container, std::uint32_t count, Random random);

inline Outcome to_outcome(const tourney_outcome& outcome) {
    const auto winner = static_cast<Winner>(outcome.winner);
    return outcome.scored != 0 ? Outcome{winner, true, outcome.first_score, outcome.second_score}
                               : Outcome{winner};
}

}  // namespace tourney
