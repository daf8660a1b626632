#include "attack_defence.hpp"

namespace {

using tourney::BadInput;
using tourney::Context;
using tourney::to_text;

/// The Poisson chances of 0, 1, 2, ... goals, as far as they are not negligible.
class Goals {
public:
    explicit Goals(double mean) : mean_(mean) {
        if (mean > highest_mean) {
            throw BadInput("attack × defence / base gives a side " + to_text(std::round(mean)) +
                           " goals a match, and the limit is " + to_text(highest_mean));
        }
        double chance = std::exp(-mean);
        while (static_cast<double>(size_) <= mean || chance > 1e-17) {
            chances_[size_++] = chance;
            chance *= mean / static_cast<double>(size_);
        }
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    double operator[](std::size_t goals) const { return goals < size_ ? chances_[goals] : 0; }

    [[nodiscard]] double mean() const { return mean_; }

    [[nodiscard]] double chance_of_more_than(const Goals& other) const {
        double fewer = 0;
        double total = 0;
        for (std::size_t goals = 0; goals < size_; ++goals) {
            total += chances_[goals] * fewer;
            fewer += other[goals];
        }
        return total;
    }

    std::size_t sample(tourney::Random& random) const {
        double luck = random.unit();
        std::size_t goals = 0;
        while (goals + 1 < size_ && luck >= chances_[goals]) {
            luck -= chances_[goals++];
        }
        return goals;
    }

private:
    static constexpr double highest_mean = 200;

    double mean_;
    std::array<double, 352> chances_;  // the highest mean needs 330
    std::size_t size_ = 0;
};

/// Dixon and Coles's change to the four lowest scores. With a rho below 0, some of 0-1 becomes 0-0,
/// and as much of 1-0 becomes 1-1. With one above 0 it goes the other way.
struct LowScores {
    /// The share of a score whose second side gets one goal in place of none, or none for one.
    [[nodiscard]] double moved(std::size_t first, std::size_t second) const {
        if (first > 1 || second > 1 || (first == second) != (rho > 0)) {
            return 0;
        }
        const double weight = (first == 0 ? mine->mean() : 1) * (second == 0 ? theirs->mean() : 1);
        return std::min(1.0, std::abs(rho) * weight);
    }

    /// What is added to the chance of a score.
    [[nodiscard]] double gain(std::size_t first, std::size_t second) const {
        if (first > 1 || second > 1) {
            return 0;
        }
        return (*mine)[first] * (((*theirs)[1 - second] * moved(first, 1 - second)) -
                                 ((*theirs)[second] * moved(first, second)));
    }

    const Goals* mine;
    const Goals* theirs;
    double rho;
};

struct Team : AttackDefence {
    double rho;

    static Team generate(tourney::Random& random, const tourney::Options& given) {
        return {at_random(random, given, 1.35), given.number("rho")};
    }

    static Team read(const tourney::Row& row, const tourney::Options& given) {
        return {in_row(row, given, "goals"), given.number("rho")};
    }

    [[nodiscard]] Goals goals(const Team& other, double factor) const {
        return Goals(mean_against(other) * factor);
    }

    [[nodiscard]] Goals goals_as_first(const Team& other, const Context& context) const {
        return goals(other, first_factor(context));
    }

    tourney::Outcome play(const Team& other, tourney::Random& random,
                          const Context& context) const {
        const Goals mine = goals_as_first(other, context);
        const Goals theirs = other.goals(*this, context.share);
        const std::size_t first = mine.sample(random);
        std::size_t second = theirs.sample(random);
        const double moved = LowScores{&mine, &theirs, rho}.moved(first, second);
        second ^= moved > 0 && random.unit() < moved ? 1U : 0U;
        return tourney::higher_wins(static_cast<double>(first), static_cast<double>(second));
    }

    [[nodiscard]] tourney::Odds odds(const Team& other, const Context& context) const {
        const Goals mine = goals_as_first(other, context);
        const Goals theirs = other.goals(*this, context.share);
        double tie = 0;
        for (std::size_t each = 0; each < mine.size(); ++each) {
            tie += mine[each] * theirs[each];
        }
        const LowScores low{&mine, &theirs, rho};
        return {mine.chance_of_more_than(theirs) + low.gain(1, 0),
                tie + low.gain(0, 0) + low.gain(1, 1),
                theirs.chance_of_more_than(mine) + low.gain(0, 1)};
    }

    [[nodiscard]] std::vector<tourney::ScoreOdds> score_odds(const Team& other,
                                                             const Context& context) const {
        const Goals mine = goals_as_first(other, context);
        const Goals theirs = other.goals(*this, context.share);
        const LowScores low{&mine, &theirs, rho};
        std::vector<tourney::ScoreOdds> scores;
        for (std::size_t first = 0; first < mine.size(); ++first) {
            for (std::size_t second = 0; second < theirs.size(); ++second) {
                const double chance = (mine[first] * theirs[second]) + low.gain(first, second);
                if (chance > 1e-14) {
                    scores.push_back(
                        {static_cast<double>(first), static_cast<double>(second), chance});
                }
            }
        }
        return scores;
    }
};

struct Teams : tourney::Field<Team> {
    static constexpr auto name = "goals";
    static constexpr auto summary = "Each side scores a Poisson number of goals";
    static constexpr std::array columns{
        tourney::Column{"attack", "mean goals scored against an average side"},
        tourney::Column{"defence/defense", "mean goals let in against an average side"}};
    static constexpr std::array options{
        tourney::number_option("base", 0, 0, 1000,
                               "an average side's mean goals; 0 is the field's mean"),
        tourney::number_option("home", 1, 0.001, 1000, "multiplies the first side's mean"),
        tourney::number_option("rho", 0, -1, 1, "below 0, makes 0-0 and 1-1 more likely")};
    static constexpr tourney::Heeds heeds{.neutral = true, .share = true};

    static Teams build(const tourney::Rows& rows, std::size_t count, tourney::Random& random,
                       const tourney::Options& given) {
        return {build_on_mean<Team>(rows, count, random, given)};
    }
};

}  // namespace

TOURNEY_CONTAINER(Teams)
