#pragma once

#include "core/result.hpp"
#include "rules/match/table_rules.hpp"

#include <array>
#include <cstdlib>
#include <span>
#include <vector>

namespace tourney {

/// What has happened so far in a stage with a points table. Entrants keep their numbers in the
/// field.
class Scorebook {
public:
    struct GameRecord {
        Entrant left, right;
        Winner winner;
        bool has_home;  // the left side was at home, and so the right away
        bool scored;
        bool is_forfeit;  // only a Swiss lists forfeits apart, as unplayed rounds
        Decided decided;
        std::uint8_t drawn_games;
        std::array<bool, 2> penalised;
        std::uint32_t round;          // from 1; 0 where it is not known
        std::array<double, 2> goals;  // 0 without a score
        std::array<std::int32_t, 2> points;
    };

    enum class Reason : std::uint8_t {
        pairing_bye,
        forfeit_win,
        forfeit_loss,
        requested_bye,
        full_bye,  // a requested one that scores as a win
        absence
    };

    struct Goals {
        double scored = 0;
        double conceded = 0;

        void add(double more_scored, double more_conceded) {
            scored += more_scored;
            conceded += more_conceded;
        }
    };

    /// An entrant's totals.
    struct Line {
        std::array<std::int32_t, 3> results{};  // wins, ties, losses
        std::int32_t points = 0;
        std::int32_t scores = 0;  // how many of its matches had one
        Goals goals = {};

        [[nodiscard]] std::int32_t matches() const { return results[0] + results[1] + results[2]; }

        /// For a quantity that `is_in_line`.
        [[nodiscard]] double total(const Quantity& quantity, const Scale& scale) const {
            const auto [win, tie, loss] = scale.points;
            switch (quantity.kind) {
                case Quantity::Kind::wins:
                case Quantity::Kind::ties:
                case Quantity::Kind::losses:
                    return results[static_cast<std::size_t>(quantity.kind) - 1];
                case Quantity::Kind::matches:
                    return matches();
                case Quantity::Kind::score:
                    return quantity.is_conceded ? goals.conceded : goals.scored;
                case Quantity::Kind::most_points:
                    return 1.0 * win * matches();
                case Quantity::Kind::points_above_loss:
                    return (1.0 * (win - loss) * results[0]) + (1.0 * (tie - loss) * results[1]);
                case Quantity::Kind::win_above_loss:
                    return 1.0 * (win - loss) * matches();
                default:
                    return points;
            }
        }
    };

    /// A round in which an entrant played no game.
    struct Unplayed {
        Entrant entrant;
        std::uint32_t round;  // from 0
        Reason reason;
        std::int32_t points;
        Entrant opponent = nobody;                  // of a forfeit
        std::optional<Goals> goals = std::nullopt;  // that a forfeit was awarded with

        /// Whether the entrant chose to miss it.
        [[nodiscard]] bool is_voluntary() const {
            return reason != Reason::pairing_bye && reason != Reason::forfeit_win &&
                   reason != Reason::full_bye;
        }
    };

    /// The rules must outlive it.
    Scorebook(const TableRules& rules, std::uint32_t field);

    void reset(std::span<const Entrant> members);

    /// Says how many matches an entrant will play here, for a bonus on winning them all.
    void expect_matches(Entrant entrant, std::uint32_t matches);

    /// Starts from an earlier table's lines and games. Call it before anything is added.
    void carry(const Scorebook& earlier);
    /// For a book that only stands in for an earlier table.
    void set_line(Entrant entrant, const Line& line) { lines_[entrant] = line; }

    /// Adds a game that was played. A simulated game is kept in `games` only if a tie-break needs
    /// it. A result that names its match must have the home side first, unless it is neutral.
    /// Throws BadInput if a total of scores grows past the limit.
    void add(const Result& result, std::uint32_t round = 0) {
        if (!is_ordinary(result)) {
            add_special(result, round);
            return;
        }
        add_game(result, points_for(result.outcome, result.penalised), round);
    }

    /// What a match gives its first and its second side.
    [[nodiscard]] std::array<std::int32_t, 2> points_for(const Result& result) const {
        return is_ordinary(result) ? points_for(result.outcome, result.penalised)
                                   : special_points(result);
    }

    /// The same by the outcome alone.
    [[nodiscard]] std::array<std::int32_t, 2> points_for(const Outcome& outcome,
                                                         std::array<bool, 2> penalised = {}) const {
        if (by_score_ && outcome.scored) {
            return {points_of_score(outcome.first_score), points_of_score(outcome.second_score)};
        }
        const auto [first, second] = results_of(outcome.winner, penalised);
        return {awards_[first], awards_[second]};
    }

    [[nodiscard]] Unplayed requested_bye(Entrant entrant, std::uint32_t round,
                                         std::int32_t points) const {
        return {entrant, round, points == awards_[0] ? Reason::full_bye : Reason::requested_bye,
                points};
    }

    /// A forfeit also counts as a win or a loss, and so does a bye that scores as a win.
    void add(const Unplayed& unplayed);

    /// A forfeit by one side or by both, as an unplayed round for each.
    void add_forfeit(const Result& result, std::uint32_t round);

    void end_round() { ++rounds_; }

    [[nodiscard]] std::span<const Entrant> members() const { return members_; }
    [[nodiscard]] std::size_t field() const { return lines_.size(); }
    [[nodiscard]] std::uint32_t rounds() const { return rounds_; }
    [[nodiscard]] const Points& awards() const { return awards_; }
    [[nodiscard]] const TableRules& rules() const { return *rules_; }

    /// Whether any points have come otherwise than from `awards` and the rounds without a game.
    [[nodiscard]] bool has_extra_points() const { return has_extra_points_; }

    [[nodiscard]] const Line& line(Entrant entrant) const { return lines_[entrant]; }

    [[nodiscard]] std::int32_t wins(Entrant entrant) const { return lines_[entrant].results[0]; }
    [[nodiscard]] std::int32_t ties(Entrant entrant) const { return lines_[entrant].results[1]; }
    [[nodiscard]] std::int32_t losses(Entrant entrant) const { return lines_[entrant].results[2]; }
    [[nodiscard]] std::int32_t matches(Entrant entrant) const { return lines_[entrant].matches(); }
    [[nodiscard]] std::int32_t points(Entrant entrant) const { return lines_[entrant].points; }
    [[nodiscard]] std::int32_t start_points(Entrant entrant) const {
        return start_points_.empty() ? 0 : start_points_[entrant];
    }

    [[nodiscard]] const Goals& goals(Entrant entrant) const { return lines_[entrant].goals; }

    /// How many of its matches had a score.
    [[nodiscard]] std::int32_t scores(Entrant entrant) const { return lines_[entrant].scores; }

    [[nodiscard]] std::span<const GameRecord> games() const { return games_; }

    /// In the order of rounds.
    [[nodiscard]] std::span<const Unplayed> unplayed() const { return unplayed_; }

    /// One of the games, as its left side (0) or its right side (1) had it.
    [[nodiscard]] Meeting meeting(std::size_t game, std::uint8_t side) const;
    [[nodiscard]] Meeting meeting(const Unplayed& round) const;

private:
    /// Sums of two such totals still fit 32 bits. Only scores can come to so much.
    static constexpr std::int32_t most_points = 10'000'000 * one_point;

    /// By side: 0 for a win, 1 for a tie and 2 for a loss.
    static std::array<std::size_t, 2> results_of(Winner winner, std::array<bool, 2> penalised) {
        const auto first = static_cast<std::size_t>(winner);
        return {first + (penalised[0] ? 1 : 0), 2 - first + (penalised[1] ? 1 : 0)};
    }

    [[noreturn]] static void refuse_total();
    static std::int32_t points_of_score(double score);

    void add_points(Entrant entrant, std::int32_t points) {
        lines_[entrant].points += points;
        if (std::abs(lines_[entrant].points) > most_points) {
            refuse_total();
        }
    }

    [[nodiscard]] bool is_ordinary(const Result& result) const {
        return !has_special_rules_ && result.counts.empty() && !result.is_void;
    }

    void add_game(const Result& result, std::array<std::int32_t, 2> points, std::uint32_t round) {
        const Outcome& outcome = result.outcome;
        const auto [first, second] = results_of(outcome.winner, result.penalised);
        ++lines_[result.first].results[first];
        ++lines_[result.second].results[second];
        add_points(result.first, points[0]);
        add_points(result.second, points[1]);
        if (outcome.scored) {
            ++lines_[result.first].scores;
            ++lines_[result.second].scores;
            lines_[result.first].goals.add(outcome.first_score, outcome.second_score);
            lines_[result.second].goals.add(outcome.second_score, outcome.first_score);
        }
        if (keeps_games_ || result.match == no_match) {
            list_game(result, points, round);
        }
    }

    [[nodiscard]] std::array<std::int32_t, 2> special_points(const Result& result) const;
    [[nodiscard]] std::array<std::int32_t, 2> bonuses_for(const Result& result) const;
    [[nodiscard]] Result as_booked(Result result) const;
    [[nodiscard]] Meeting::Ending ending_of(const Unplayed& round) const;
    void add_special(const Result& result, std::uint32_t round);
    void reward_every_win(Entrant entrant);
    void list_game(const Result& result, std::array<std::int32_t, 2> points, std::uint32_t round);

    const TableRules* rules_;
    Points awards_;
    std::span<const std::int32_t> start_points_;
    bool by_score_;
    bool keeps_games_;
    bool has_special_rules_;
    bool has_extra_points_ = false;
    std::vector<Entrant> members_;
    std::vector<Line> lines_;
    std::vector<GameRecord> games_;
    std::vector<std::array<double, 2>> counts_;  // by game, and then as the rules list them
    std::vector<Unplayed> unplayed_;
    std::vector<std::int32_t> all_matches_;  // by entrant; empty without a bonus for winning them
    std::uint32_t rounds_ = 0;
};

}  // namespace tourney
