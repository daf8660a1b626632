#pragma once

#include "loader/run_field.hpp"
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
        : tables_(&tables),
          rules_(&rules),
          has_aggregates_(std::ranges::any_of(rules, &MatchRule::aggregate)),
          withdrawn_(withdrawn),
          asker_(rules, withdrawn) {}

    std::span<const Outcome> decide(const PluginField& field, std::span<const Fixture> fixtures,
                                    Random& random);

    /// The same for a field that `varies`. It plays one game at a time, and tells each to `state`,
    /// which is null unless `field` is its own. A forfeit is not played.
    std::span<const Outcome> decide_in_turn(const PluginField& field, RunField* state,
                                            std::uint32_t round, std::span<const Fixture> fixtures,
                                            Random& random);

private:
    struct Series {
        std::uint32_t fixture;
        bool left_opens;
        std::uint8_t played;
        std::array<std::uint8_t, 2> wins;  // of the left and the right side
        std::array<double, 2> score{};     // of the game in hand, or on aggregate
        bool in_extra_time = false;
        bool is_over = false;
    };

    /// A game that the container is asked to play.
    struct Game {
        std::uint32_t series;
        bool left_is_first;
    };

    void look_up(const OddsTables& tables, std::span<const Fixture> fixtures, Random& random);
    void look_up_scores(const ScoreTable& table, std::span<const Fixture> fixtures, Random& random);
    void ask(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
             Random& random);
    void play(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
              Random& random);
    void play_games(const PluginField& field, std::span<const Fixture> fixtures, Context context,
                    Outcome* outcomes, Random& random);
    static std::optional<Outcome> count_game(Series& series, const MatchRule& rule, Outcome game,
                                             bool has_extra_time, Random& random);

    const Tables* tables_;
    const MatchRules* rules_;
    bool has_aggregates_;
    std::span<const std::uint8_t> withdrawn_;
    RunField* state_ = nullptr;  // these two hold within `decide_in_turn`
    std::uint32_t round_ = 0;
    std::vector<Outcome> outcomes_;
    OddsAsker asker_;
    std::vector<Series> open_;
    std::vector<Game> batch_;
    std::vector<PluginMatch> matches_;
    std::vector<tourney_random> streams_;
    std::vector<tourney_outcome> games_;
};

}  // namespace tourney
