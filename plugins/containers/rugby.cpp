#include "attack_defence.hpp"

namespace {

using tourney::Context;

constexpr std::size_t kick_points = 3;
constexpr std::size_t try_points = 5;
constexpr std::size_t converted_points = 7;
constexpr std::size_t most_points = 2000;  // far more than the highest means can give

/// What one side is expected to do in one match. Its tries and its kicks at goal are Poisson
/// counts.
struct Scoring {
    double tries;
    double kicks;
    double conversion;

    /// Returns the points, and the tries among them.
    std::array<double, 2> sample(tourney::Random& random) const {
        const int scored = random.poisson(tries);
        const int converted = random.binomial(scored, conversion);
        const int kicked = random.poisson(kicks);
        return {(1.0 * converted_points * converted) + (1.0 * try_points * (scored - converted)) +
                    (1.0 * kick_points * kicked),
                1.0 * scored};
    }

    /// The chances of 0, 1, 2, ... points, by Panjer's recursion for a compound Poisson sum.
    [[nodiscard]] std::vector<double> chances() const {
        const std::array<std::pair<std::size_t, double>, 3> ways{
            {{kick_points, kicks},
             {try_points, tries * (1 - conversion)},
             {converted_points, tries * conversion}}};
        std::vector all{std::exp(-tries - kicks)};
        double total = all[0];
        while (total < 1 - 1e-12 && all.size() < most_points) {
            double sum = 0;
            for (const auto& [points, mean] : ways) {
                if (points <= all.size()) {
                    sum += static_cast<double>(points) * mean * all[all.size() - points];
                }
            }
            all.push_back(sum / static_cast<double>(all.size()));
            total += all.back();
        }
        return all;
    }
};

struct Team : AttackDefence {
    static constexpr double most_tries = 50;

    double kicks;
    double conversion;

    static Team generate(tourney::Random& random, const tourney::Options& given) {
        return {at_random(random, given, 3), given.number("kicks"), given.number("conversion")};
    }

    static Team read(const tourney::Row& row, const tourney::Options& given) {
        return {in_row(row, given, "tries"), given.number("kicks"), given.number("conversion")};
    }

    [[nodiscard]] std::array<Scoring, 2> scorings(const Team& other, const Context& context) const {
        const std::array tries{mean_against(other) * first_factor(context),
                               other.mean_against(*this) * context.share};
        if (const double most = std::ranges::max(tries); most > most_tries) {
            throw tourney::BadInput(
                "attack × defence / base gives a side " + tourney::to_text(std::round(most)) +
                " tries a match, and the limit is " + tourney::to_text(most_tries));
        }
        return {{{tries[0], kicks * context.share, conversion},
                 {tries[1], kicks * context.share, conversion}}};
    }

    tourney::DetailedOutcome play(const Team& other, tourney::Random& random,
                                  const Context& context) const {
        const auto [mine, theirs] = scorings(other, context);
        const auto [my_points, my_tries] = mine.sample(random);
        const auto [their_points, their_tries] = theirs.sample(random);
        tourney::DetailedOutcome outcome{tourney::higher_wins(my_points, their_points)};
        outcome.counts[0] = {my_tries, their_tries};
        return outcome;
    }

    [[nodiscard]] tourney::Odds odds(const Team& other, const Context& context) const {
        const auto [mine, theirs] = scorings(other, context);
        const std::vector against = theirs.chances();
        tourney::Odds odds{};
        double fewer = 0;
        for (std::size_t points = 0; const double chance : mine.chances()) {
            const double as_many = points < against.size() ? against[points] : 0;
            odds.first_wins += chance * fewer;
            odds.tie += chance * as_many;
            fewer += as_many;
            ++points;
        }
        odds.second_wins = std::max(0.0, 1 - odds.first_wins - odds.tie);
        return odds;
    }

    [[nodiscard]] static double effort() { return 0.2; }
};

struct Teams : tourney::Field<Team> {
    static constexpr auto name = "rugby";
    static constexpr auto summary = "Each side scores tries, conversions and kicks at goal";
    static constexpr auto count_names = "tries";
    static constexpr std::array columns{
        tourney::Column{"attack", "mean tries scored against an average side"},
        tourney::Column{"defence/defense", "mean tries let in against an average side"}};
    static constexpr std::array options{
        tourney::number_option("base", 0, 0, Team::most_tries / 4,
                               "an average side's mean tries; 0 is the field's mean"),
        tourney::number_option("home", 1, 0.001, 1000, "multiplies the first side's mean tries"),
        tourney::number_option("kicks", 1.5, 0, 20, "a side's mean penalties and drop goals"),
        tourney::number_option("conversion", 0.75, 0, 1, "the share of tries that are converted")};
    static constexpr tourney::Heeds heeds{.neutral = true, .share = true};

    static Teams build(const tourney::Rows& rows, std::size_t count, tourney::Random& random,
                       const tourney::Options& given) {
        return {build_on_mean<Team>(rows, count, random, given)};
    }
};

}  // namespace

TOURNEY_CONTAINER(Teams)
