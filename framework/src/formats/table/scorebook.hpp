#pragma once

#include "core/result.hpp"
#include "formats/table/table_rules.hpp"

#include <array>
#include <span>
#include <vector>

namespace tourney {

/// What has happened so far in a stage with a points table. Entrants keep their numbers in the
/// field.
class Scorebook {
public:
    struct Game {
        Entrant left, right;
        Winner winner;
        bool has_home;  // the left side was at home, and so the right away
        bool scored;
        std::uint16_t round;          // from 1 where rounds are paired one by one; else 0
        std::array<double, 2> goals;  // 0 without a score
    };

    enum class Reason : std::uint8_t {
        pairing_bye,
        forfeit_win,
        forfeit_loss,
        requested_bye,
        absence
    };

    /// A round in which an entrant played no game.
    struct Unplayed {
        Entrant entrant;
        std::uint32_t round;  // from 0
        Reason reason;
        std::int32_t points;
        Entrant opponent = nobody;  // of a forfeit

        /// Whether the entrant chose to miss it.
        [[nodiscard]] bool is_voluntary() const {
            return reason != Reason::pairing_bye && reason != Reason::forfeit_win;
        }
    };

    struct Goals {
        double scored = 0;
        double conceded = 0;

        void add(double own, double other) {
            scored += own;
            conceded += other;
        }
    };

    /// The rules must outlive it.
    Scorebook(const TableRules& rules, std::uint32_t field);

    void reset(std::span<const Entrant> members);

    /// A game that was played. A simulation's own are listed only where a tie-break needs them.
    /// A result that names its match has the home side first, unless it is neutral.
    void add(const Result& result, std::uint32_t round = 0) {
        const Outcome& outcome = result.outcome;
        const auto first = static_cast<std::size_t>(outcome.winner);
        ++lines_[result.first].results[first];
        ++lines_[result.second].results[2 - first];
        if (outcome.scored) {
            lines_[result.first].goals.add(outcome.first_score, outcome.second_score);
            lines_[result.second].goals.add(outcome.second_score, outcome.first_score);
        }
        if (keeps_games_ || result.match == no_match) {
            list_game(result, round);
        }
    }

    /// A pairing bye or a forfeit also counts as a win or a loss.
    void add(const Unplayed& unplayed);

    /// A forfeit by one side or by both, as an unplayed round for each.
    void add_forfeit(const Result& result, std::uint32_t round);

    void end_round() { ++rounds_; }

    [[nodiscard]] std::span<const Entrant> members() const { return members_; }
    [[nodiscard]] std::size_t field() const { return lines_.size(); }
    [[nodiscard]] std::uint32_t rounds() const { return rounds_; }
    [[nodiscard]] const Points& awards() const { return awards_; }

    [[nodiscard]] std::int32_t wins(Entrant entrant) const { return lines_[entrant].results[0]; }
    [[nodiscard]] std::int32_t ties(Entrant entrant) const { return lines_[entrant].results[1]; }
    [[nodiscard]] std::int32_t losses(Entrant entrant) const { return lines_[entrant].results[2]; }
    [[nodiscard]] std::int32_t matches(Entrant entrant) const {
        return wins(entrant) + ties(entrant) + losses(entrant);
    }
    [[nodiscard]] std::int32_t points(Entrant entrant) const {
        return (wins(entrant) * awards_[0]) + (ties(entrant) * awards_[1]) +
               (losses(entrant) * awards_[2]) + lines_[entrant].other_points;
    }

    /// What its points hold beyond the awards for its wins, ties and losses.
    [[nodiscard]] std::int32_t other_points(Entrant entrant) const {
        return lines_[entrant].other_points;
    }

    [[nodiscard]] std::int32_t start_points(Entrant entrant) const {
        return start_points_.empty() ? 0 : start_points_[entrant];
    }

    [[nodiscard]] const Goals& goals(Entrant entrant) const { return lines_[entrant].goals; }
    [[nodiscard]] std::span<const Game> games() const { return games_; }

    /// In the order of rounds.
    [[nodiscard]] std::span<const Unplayed> unplayed() const { return unplayed_; }

private:
    struct Line {
        std::array<std::int32_t, 3> results{};  // wins, ties, losses
        std::int32_t other_points = 0;
        Goals goals;
    };

    void list_game(const Result& result, std::uint32_t round);

    Points awards_;
    std::span<const std::int32_t> start_points_;
    bool keeps_games_;
    std::vector<Entrant> members_;
    std::vector<Line> lines_;
    std::vector<Game> games_;
    std::vector<Unplayed> unplayed_;
    std::uint32_t rounds_ = 0;
};

}  // namespace tourney
