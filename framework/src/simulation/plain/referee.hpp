#pragma once

#include "loader/run_field.hpp"
#include "simulation/odds/odds_tables.hpp"
#include "simulation/odds/rating_model.hpp"
#include "simulation/odds/score_table.hpp"
#include "simulation/odds/series_odds.hpp"

#include <span>
#include <vector>

namespace tourney {

/// What has been worked out ahead for one field.
struct Tables {
    std::optional<OddsTables> odds;
    std::optional<ScoreTable> scores;
    std::optional<OddsTables> games = std::nullopt;  // as SeriesOdds makes them
    // Where there is no table, runs may be so many that kernels should call the container.
    bool asks_in_lanes = false;  // for odds
    bool plays_in_lanes = false;
    bool calls_for_heats = false;
    std::vector<float> paces = {};  // by entrant, where heats are races of those
};

/// All the chance of one game that the container plays. A match takes that of its first game from
/// its stage's stream, and no more however long it lasts, which keeps vector lanes in step.
struct GameLuck {
    /// Bits of `coins`. Where one is clear, the left side has the luck.
    enum Coin : std::uint8_t { first_on_neutral_ground = 29, toss, opener };

    explicit GameLuck(Random& source) : stream(source.split().state()), coins(source.word()) {}

    /// For a game that RatingModel::takes_one_luck.
    explicit GameLuck(std::int32_t luck)
        : stream{static_cast<std::uint32_t>(luck) << 1U, 0, 0, 0}, coins(0) {}

    [[nodiscard]] bool favours_left(Coin coin) const { return (coins >> coin & 1U) == 0; }
    /// The stream for the later games of the same match.
    [[nodiscard]] Random sequel() const {
        return Random(tourney_random{stream.c, stream.a, coins, stream.b});
    }

    tourney_random stream;
    std::uint32_t coins;
};

/// Decides fixtures: by odds where the container has them, with the same result whether or not they
/// are in a table, and otherwise by having it play a batch. One thread uses it.
class Referee {
public:
    Referee(const Tables& tables, const MatchRules& rules, std::span<const std::uint8_t> withdrawn)
        : tables_(&tables),
          rules_(&rules),
          has_aggregates_(std::ranges::any_of(rules, &MatchRule::aggregate)),
          has_detailed_rules_(std::ranges::any_of(rules, &MatchRule::detailed)),
          has_series_(
              std::ranges::any_of(rules, [](const MatchRule& rule) { return rule.games > 1; })),
          withdrawn_(withdrawn),
          asker_(rules, withdrawn),
          series_odds_(std::make_unique<SeriesOdds>(rules, withdrawn)) {}

    std::span<const Outcome> decide(const PluginField& field, std::span<const Fixture> fixtures,
                                    LuckStream& random);

    /// Where a round stands in its competition.
    struct Progress {
        Context context;
        const Scorebook* book;  // null without a points table
    };

    /// As `decide`, for a field whose odds change within a run. It plays one game at a time. If
    /// `state` is not null, `field` is its copy, and it is told each game. If `ratings` is not
    /// null, those play in place of the field. A forfeit is not played.
    std::span<const Outcome> decide_in_turn(const PluginField& field, RunField* state,
                                            RunRatings* ratings, const Progress& progress,
                                            std::span<const Fixture> fixtures, LuckStream& random);

    /// Whether to ask the container for its notes on the games that it plays.
    void keep_notes(bool keeps) { keeps_notes_ = keeps; }

    void play_every_game() { plays_every_game_ = true; }

    /// Whether a coin toss decided a single game of the last round. It takes `play_every_game`.
    [[nodiscard]] bool was_tossed(std::size_t index) const {
        return index < tossed_.size() && tossed_[index];
    }

    /// The note on one of the last round's matches. Those on a series' games are joined.
    [[nodiscard]] std::string_view note(std::size_t index = 0) const {
        return index < notes_.size() ? notes_[index] : std::string_view();
    }

    /// Whether the last round has more to tell than its outcomes.
    [[nodiscard]] bool is_detailed() const { return is_detailed_ || !drawn_games_.empty(); }

    /// Adds how one of that round's matches was decided, and its counts or its drawn games.
    void add_details(std::size_t index, Result& result);

    /// Counts the games that the last round had beyond one for each match. A series that was
    /// decided at once by its odds is played out for its length alone, on a copy of the stream.
    std::uint32_t count_later_games(const PluginField& field, std::span<const Fixture> fixtures,
                                    LuckStream random);

private:
    struct Series {
        std::uint32_t fixture;
        GameLuck luck;  // of its next game
        Random sequel;
        bool left_opens;
        std::uint8_t played;
        std::array<std::uint8_t, 2> wins;  // of the left and the right side
        std::array<double, 2> score{};     // of the game in hand, or on aggregate
        bool in_extra_time = false;
        bool is_over = false;
    };

    /// A game that the container is asked to play.
    struct QueuedGame {
        std::uint32_t series;
        bool left_is_first;
    };

    void begin_round(const PluginField& field, std::span<const Fixture> fixtures);
    void settle_level_games(const PluginField& field, std::span<const Fixture> fixtures,
                            LuckStream& random);
    Winner play_overtime(const PluginField& field, const Fixture& fixture, std::uint32_t word);
    void add_progress(Context& context, const MatchRule& rule, PluginMatch match);
    void keep_note(std::size_t game, std::size_t index);
    void keep_ending(const Series& series, std::size_t index, bool was_tossed);
    void keep_details(std::size_t game, std::size_t index);
    void look_up(const OddsTables& tables, std::span<const Fixture> fixtures, LuckStream& random);
    void look_up_scores(const ScoreTable& table, std::span<const Fixture> fixtures,
                        LuckStream& random);
    void play_by_games(const PluginField& field, std::span<const Fixture> fixtures,
                       LuckStream& random);
    void ask(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
             LuckStream& random);
    void play(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
              LuckStream& random);
    void play_batch(const PluginField& field, const MatchRule& rule, Context context);
    void play_games(const PluginField& field, std::span<const Fixture> fixtures, Context context,
                    Outcome* outcomes);
    static std::optional<Outcome> count_game(Series& series, const MatchRule& rule, Outcome game,
                                             bool has_extra_time);

    const Tables* tables_;
    const MatchRules* rules_;
    bool has_aggregates_;
    bool has_detailed_rules_;
    bool has_series_;
    std::span<const std::uint8_t> withdrawn_;
    RunField* state_ = nullptr;  // these three hold within `decide_in_turn`
    RunRatings* ratings_ = nullptr;
    Progress progress_{};
    std::array<double, 2> points_{};  // of the game in hand
    bool keeps_notes_ = false;
    bool plays_every_game_ = false;
    std::vector<Outcome> outcomes_;
    OddsAsker asker_;
    std::unique_ptr<SeriesOdds> series_odds_;
    std::vector<Series> open_;
    std::vector<QueuedGame> batch_;
    std::vector<PluginMatch> matches_;
    std::vector<tourney_random> streams_;
    std::vector<tourney_outcome> games_;

    // These hold for one round.
    bool is_detailed_ = false;
    bool asks_details_ = false;             // of the container
    std::vector<tourney_details> details_;  // by fixture, with its left side first
    std::vector<tourney_details> game_details_;
    std::vector<std::string> notes_;  // by fixture; empty unless the container is asked for them
    std::vector<std::string> game_notes_;
    std::vector<bool> tossed_;           // by fixture
    std::vector<std::uint8_t> lengths_;  // by fixture: the games of a series that was played out
    std::vector<std::uint8_t> drawn_games_;  // by fixture; empty unless the table counts them
    std::shared_ptr<std::vector<NamedCounts::Count>> counts_;  // lent to one result at a time
};

}  // namespace tourney
