#pragma once

#include "rules/stages/fixtures/fixture_draw.hpp"
#include "rules/stages/swiss/swiss.hpp"
#include "simulation/kernels/stage_kernel.hpp"
#include "simulation/kernels/tables/match_points.hpp"

namespace tourney {

/// All that is the same in every run of a stage with a points table. It names members by their
/// position in the draw, and counts points in the largest unit that keeps them whole.
struct TablePlan {
    /// Where a member stands before any match is simulated.
    struct Line {
        std::int32_t points = 0;  // without its starting points
        std::int32_t wins = 0;
        std::int32_t losses = 0;
        std::int32_t matches = 0;
        std::int32_t games = 0;   // those of its matches that had an opponent
        std::int32_t scores = 0;  // and those that had a score
        std::int32_t scored = 0;
        std::int32_t conceded = 0;
        std::int32_t credit = 0;  // what its opponents will add to its points
        std::int32_t ranked_last = 0;
        std::int32_t byes = 0;
        std::int32_t lean = 0;
        std::int32_t fixtures = 0;
        std::int32_t points_if_all_tied = 0;  // in those
        bool has_missed_a_round = false;      // by choice
    };

    struct PositionPair {
        std::uint32_t left, right;
    };

    struct KnownGame {
        Winner winner;
        std::array<std::int32_t, 2> goals;
        std::array<std::int32_t, 2> points = {};  // with `knows_game_points`
    };

    /// A side that is away in one of the games.
    struct Visit {
        std::uint32_t game, position;
        bool is_left;
    };

    struct Unplayed {
        std::uint32_t position;
        std::uint32_t opponent;  // or nobody
        std::int32_t points;
        bool is_voluntary;
        std::int32_t scored, conceded;  // what a forfeit was awarded with
    };

    /// One digit of the key that orders the table, with the bounds of its values.
    struct Criterion {
        enum class What : std::uint8_t {
            points,
            playoff,
            wins,
            wins_by_way,
            losses,
            goal_difference,
            goals,
            away_goals,
            away_wins,
            head_to_head,
            buchholz,
            buchholz_cut1,
            buchholz_median,
            sonneborn_berger,
            opponents_points,
            opponents_goal_difference,
            opponents_goals,
            opponents_win_rate,
            game_win_rate,
            cumulative,
            column,
            opponents_lead,
            position,
            seed,
            ranked_last,
            lot
        };

        /// Points, goal difference and goals in one small table are digits of a single value.
        struct Weights {
            std::int32_t points = 0;
            std::int32_t lead = 0;
            std::int32_t goals = 0;
            std::int32_t away_goals = 0;
        };

        What what;
        std::int64_t least;  // 0 where less is better
        std::int64_t most;
        bool more_is_better = true;
        Weights weights{};                       // of a head-to-head
        bool opens_table = false;                // else it reads the small table of the one before
        std::vector<std::int32_t> by_entrant{};  // a column's figures, as ranks
        std::uint8_t ways = 0;                   // in which a win must come, as a Quantity has them
        std::vector<std::int32_t> so_far{};      // by position: how many such wins it has

        [[nodiscard]] std::int64_t range() const { return most - least + 1; }
        [[nodiscard]] bool is_mutual() const { return what == What::head_to_head; }
    };

    /// Neighbours in the standings who play on the same terms.
    struct Stretch {
        std::size_t size;
        bool is_decider;
    };

    /// A round of a Swiss that depends on simulated results.
    struct Round {
        std::size_t players = 0;             // with any who gets the bye
        std::vector<Stretch> stretches;      // by record, a group each
        std::vector<std::uint8_t> sits_out;  // by position, where that does not depend on results
        /// Each lane has its own number of players, up to `players`, and its own deciders.
        bool varies = false;
    };

    std::uint32_t size = 0;
    std::vector<Line> lines;
    std::vector<std::size_t> group_ends;
    std::uint32_t group_width = 0;
    std::int32_t unit = 1;  // in hundredths
    Points awards{};
    std::optional<MatchPoints> match_points;  // where a match may give other points than those
    bool knows_game_points =
        false;  // with those: each game's fit half a lane, and none is negative
    std::vector<Criterion> criteria;
    /// The steps from the first that has no criterion. They come between the others and the lot.
    std::vector<TieBreak> handed_over;
    Procedure procedure = Procedure::in_order;
    std::optional<Scorebook> book;  // with what is sure to come

    std::vector<Fixture> fixtures;  // in the order of play
    std::vector<Ground> grounds;    // of their left sides
    std::vector<bool> right_opens;  // likewise
    /// Where each batch of them ends. With overtime that is a round, and otherwise there is one.
    std::vector<std::size_t> batch_ends;
    std::vector<PositionPair> games;  // those, and then the ones that have been played
    std::vector<KnownGame> known;     // of the latter
    std::vector<Unplayed> unplayed;
    std::vector<std::int32_t> start_points;  // by entrant; empty if nobody has any

    std::optional<FixtureDraw> fixture_draw;  // where a list of fixtures lacks some
    MatchId first_drawn = no_match;

    // For the tie-breaks that read them.
    std::vector<Visit> visits;
    std::vector<std::array<std::int32_t, 2>> repeats;  // by game: in how many running totals
    std::vector<std::int32_t> unplayed_totals;         // by position: what those rounds add to them
    std::uint32_t last_round = 0;
    /// By position: what its games so far were worth and could have been, in halves of the unit.
    std::vector<std::array<std::int32_t, 2>> game_points;
    std::int32_t bye_games = 0;

    /// The most that a member may bring along, where the stage carries what each lane has given.
    struct Carried {
        std::int32_t matches = 0;
        std::int32_t points = 0;
        std::int32_t goals = 0;
    };
    std::optional<Carried> carried;

    std::int32_t most_games = 0;  // of any member, with its unplayed rounds
    std::int32_t least_points = 0;
    std::int32_t most_points = 0;
    std::int32_t most_adjusted = 0;
    std::int32_t dummy_cap = 0;
    bool is_fixed = false;          // every run has the same members in the same positions
    bool has_plain_points = false;  // every game gives the points for its ending alone
    bool counts_goals = false;
    bool keeps_goals = false;  // of each game
    bool counts_visits = false;
    bool samples_scores = false;  // in goals, or in games
    bool counts_games = false;
    std::int32_t most_score = ScoreTable::most_goals;  // a lane with a higher one is left out
    bool has_overtime = false;                         // or a shoot-out
    /// A game has more to it than its winner and its score. That detail is the drawn games of a
    /// series, and otherwise a Decided.
    bool keeps_details = false;
    std::size_t score_layer = 0;  // its offset in the ScoreTable, if the pairs differ between lanes
    bool has_playoffs = false;
    std::uint32_t playoff_legs = 0;  // 0 where the plain path must play them
    std::uint32_t matches = 0;       // the totals of one run
    std::uint32_t rounds = 0;
    std::uint32_t rematches = 0;

    const SwissRules* swiss = nullptr;
    std::vector<Round> later_rounds;
    std::uint32_t rounds_closed = 0;              // before those
    std::vector<std::vector<std::uint32_t>> met;  // by then
    bool has_byes = false;
    std::vector<SwissBoard> boards;  // so far, for a system that pairs from the whole record
    std::uint32_t rounds_planned = 0;

    /// Whether the lot and the entrant must stay a key's last two digits, each of whole bits.
    [[nodiscard]] bool keeps_lot_apart() const {
        return group_ends.size() > 1 || !handed_over.empty();
    }

    /// The most play-offs that a kernel plays. A run that needs more goes to the plain path.
    static constexpr std::int32_t most_playoffs = 7;

    /// More than the points of any play-off.
    [[nodiscard]] std::int32_t playoff_step() const {
        return static_cast<std::int32_t>(playoff_legs * size) * awards[0];
    }

    /// Gives the drawn fixtures the sides that they have in this run.
    void draw_fixtures(StreamKey key, std::uint64_t run);

    /// The most matches that a member has left.
    [[nodiscard]] std::int32_t to_come(const Line& line) const {
        return line.fixtures + static_cast<std::int32_t>(later_rounds.size());
    }
};

/// Nothing if the stage is too large for lanes of 32 bits, or its rounds are too irregular.
std::optional<TablePlan> plan_table(const StageJob& job);

}  // namespace tourney
