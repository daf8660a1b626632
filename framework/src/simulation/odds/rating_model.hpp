/// Ratings that differ from run to run: doubt draws them at a run's start, and results may move
/// them. The simulation keeps them itself, so that kernels can. All the arithmetic is in single
/// precision, and the plain path and the kernels do it in the same order.
#pragma once

#include "simulation/odds/chances.hpp"
#include "simulation/plain/known_games.hpp"

#include <cmath>

namespace tourney {

/// How a game follows from the ratings.
enum class RatedPlay : std::uint8_t {
    gap,    // by the container's odds at the gap
    goals,  // these three as the containers goals, margin and rugby play
    margin,
    tries
};

/// The options of the container, as far as its kind of play has them.
struct RatedRule {
    /// Whether each entrant has an attack and a defence.
    [[nodiscard]] bool multiplies() const {
        return play == RatedPlay::goals || play == RatedPlay::tries;
    }
    [[nodiscard]] bool has_scores() const { return play != RatedPlay::gap; }

    RatedPlay play = RatedPlay::gap;
    double rho = 0;
    double deviation = 0;
    double ties = 0;
    double base = 0;
    double kicks = 0;
};

/// The share of tries that are converted, in a fit.
inline constexpr double usual_conversion = 0.75;

/// What a fit leaves open about a field, as a normal distribution. Its numbers are each entrant's
/// rating; or the log of each one's attack, and then of each one's defence, with a base of 1. The
/// last is the home advantage, as rating points or as the log of its factor.
struct Uncertainty {
    RatedRule rule;
    std::vector<double> means;

    /// Cholesky's factor of the covariance, or nothing without doubt. It has each column from its
    /// diagonal on, in every `stride`th row. Other numbers are independent.
    std::vector<double> factor;
    std::size_t stride = 1;
};

struct RatingModel {
    static constexpr std::size_t gap_cells = 16384;
    static constexpr float middle_cell = (gap_cells / 2.0F) + 0.5F;
    static constexpr float most_mean_goals = 80;
    static constexpr float most_points = 0x1p22F;

    struct Use {
        bool has_heats = false;
        bool regenerates = false;  // each run takes its means from a field of its own
    };

    /// Null if the ratings are the same in every run, or if the container must keep the state
    /// itself. The known games move the means once, for all runs.
    static std::shared_ptr<const RatingModel> make(const PluginField& field,
                                                   const Uncertainty* uncertainty,
                                                   std::span<const KnownGame> games, Use use);

    /// Whether a match needs no more chance than one luck: it has no score and no coin.
    [[nodiscard]] bool takes_one_luck(const Fixture& fixture, const MatchRule& match) const {
        return !rule.has_scores() && match.is_one_game() && !match.decisive &&
               match.venues[0] != 'N' && !fixture.start.neutral &&
               fixture.opener_under(match) != Opener::by_lot;
    }

    [[nodiscard]] std::size_t home_row() const { return means.size() - 1; }

    /// The kernels leave a lane with a higher score to the plain path.
    [[nodiscard]] std::int32_t most_score() const {
        return rule.play == RatedPlay::margin ? 255 : 15;
    }

    /// For a game that lasts so much of a whole one.
    [[nodiscard]] float margin_deviation(float share) const {
        return static_cast<float>(rule.deviation) * std::sqrt(share);
    }

    RatedRule rule;
    std::uint32_t size = 0;

    // These are as in an Uncertainty. With a table of gaps, a rating's unit is one of its cells.
    std::vector<float> means;
    std::vector<float> factor;
    std::size_t stride = 1;

    double centre = 0;  // the rating that is 0 here
    double unit = 1;

    float k = 0;
    float heat_slope = 0;  // the log of an entrant's weight in a heat, for each unit of rating
    float rho = 0;
    float level = 0;       // a margin of fewer standard deviations is a tie
    float mean_total = 0;  // of the two scores, with a margin

    // The Limits at each gap.
    std::vector<std::int32_t> wins;
    std::vector<std::int32_t> unbeaten;
    bool has_ties = false;
};

/// A normal number is the sum of two of these, picked by a word's lowest and highest twelve bits.
const std::array<float, 4096>& normal_halves();

/// Taylor's series of 2^x, highest power first. It is good to 2e-7 from -1/2 to 1/2. Its terms are
/// added in pairs, since a kernel would otherwise wait for each product in turn.
inline constexpr std::array power_series{1.5403530e-4F, 1.3333558e-3F, 9.6181291e-3F, 5.5504109e-2F,
                                         2.4022651e-1F, 6.9314718e-1F, 1.0F};

/// Adding this rounds a number to a whole one, and leaves that plus 127 in the sum's lowest bits.
inline constexpr float exponent_rounder = 0x1.8p23F + 127;

/// A word's top 24 bits times this are below 1, by more than rounding can take from the total of a
/// Poisson's chances.
inline constexpr float unit_step = 0x1p-24F * (1 - 0x1p-15F);

inline constexpr auto reciprocals = [] {
    std::array<float, 256> all{};
    for (std::size_t number = 1; number < all.size(); ++number) {
        all[number] = 1 / static_cast<float>(number);
    }
    return all;
}();

/// The ratings of a block of runs: a row for each of the model's numbers, and a lane for each run.
/// For goals they are no longer logs. The plain path works on one lane at a time.
class RunRatings {
public:
    RunRatings(const RatingModel& model, std::size_t width)
        : model_(&model), width_(width), values_(model.means.size() * width) {}

    [[nodiscard]] const RatingModel& model() const { return *model_; }
    [[nodiscard]] float* data() { return values_.data(); }

    /// Keeps the ratings as a stage begins.
    void mark();

    /// Selects a lane, and restores its ratings to what they were at the mark.
    void go_back(std::size_t lane);

    void draw(Random random);

    /// Draws one lane's ratings from those of a generated field.
    void draw_for(const PluginField& field, std::size_t lane, Random random);

    /// Plays one game. Its chance comes from the first three words of the stream's state.
    tourney_outcome play(PluginMatch match, const tourney_random& luck, const Context& context);

    /// An entrant's pace in a heat.
    [[nodiscard]] float pace(Entrant entrant);

    /// Whether games have tries, and those of each side in the last one.
    [[nodiscard]] bool counts_tries() const { return model_->rule.play == RatedPlay::tries; }
    [[nodiscard]] std::array<double, 2> tries() const { return tries_; }

private:
    Outcome play_by_gap(PluginMatch match, float gap, const tourney_random& luck);
    Outcome play_for_tries(std::array<float, 2> means, const tourney_random& luck, double share);

    float& at(std::size_t row) { return values_[(row * width_) + lane_]; }

    const RatingModel* model_;
    std::size_t width_;
    std::size_t lane_ = 0;
    std::vector<float> values_;
    std::vector<float> marked_;
    std::array<double, 2> tries_{};
};

}  // namespace tourney
