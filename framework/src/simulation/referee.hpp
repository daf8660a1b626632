#pragma once

#include "simulation/odds_tables.hpp"
#include "simulation/score_table.hpp"

#include <span>
#include <vector>

namespace tourney {

/// What has been worked out ahead for one field.
struct Tables {
    std::optional<OddsTables> odds;
    std::optional<ScoreTable> scores;
};

/// Decides fixtures: by odds where the container has them, with the same result whether or not they
/// are in a table, and otherwise by having it play a batch. One thread uses it.
class Referee {
public:
    Referee(const Tables& tables, const MatchRules& rules, std::span<const std::uint8_t> withdrawn)
        : tables_(&tables), rules_(&rules), asker_(rules, withdrawn) {}

    std::span<const Outcome> decide(const PluginField& field, std::span<const Fixture> fixtures,
                                    Random& random);

private:
    struct Series {
        std::uint32_t fixture;
        bool left_opens;
        std::array<std::uint8_t, 2> wins;  // of the left and the right side
    };

    void look_up(const OddsTables& tables, std::span<const Fixture> fixtures, Random& random);
    void look_up_scores(const ScoreTable& table, std::span<const Fixture> fixtures, Random& random);
    void ask(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
             Random& random);
    void play(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
              Random& random);
    void play_one_game_each(const PluginField& field, std::span<const Fixture> fixtures,
                            Outcome* outcomes, Random& random);

    const Tables* tables_;
    const MatchRules* rules_;
    std::vector<Outcome> outcomes_;
    OddsAsker asker_;
    std::vector<Series> open_;
    std::vector<PluginMatch> matches_;
    std::vector<tourney_random> streams_;
    std::vector<tourney_outcome> games_;
};

}  // namespace tourney
