#include <tourney/sdk.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace {

using tourney::Context;

double chance_below(double deviations) {
    return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

/// The size, in standard deviations, within which a normal number lies with the given chance.
double size_within(double chance) {
    double size = 0;
    double step = chance;
    while (step > 1e-14) {  // by Newton's method
        const double slope =
            std::numbers::sqrt2 * std::numbers::inv_sqrtpi * std::exp(-size * size / 2);
        step = (chance - std::erf(size / std::numbers::sqrt2)) / slope;
        size += step;
    }
    return size;
}

/// Two independent standard normal numbers, by Marsaglia's polar method.
std::array<double, 2> two_normals(tourney::Random& random) {
    while (true) {
        const double one = random.uniform(-1, 1);
        const double other = random.uniform(-1, 1);
        if (const double square = (one * one) + (other * other); square > 0 && square < 1) {
            const double factor = std::sqrt(-2 * std::log(square) / square);
            return {one * factor, other * factor};
        }
    }
}

struct Team {
    static constexpr auto name = "margin";
    static constexpr auto summary = "Each side has a rating in points, and the margin is normal";
    static constexpr std::array columns{
        tourney::Column{"rating", "the mean margin over an average side, in points"}};
    static constexpr std::array options{
        tourney::number_option("sd", 13, 1e-3, 1e6, "the standard deviation of a margin"),
        tourney::number_option("home", 0, -1e6, 1e6, "points for the side at home"),
        tourney::number_option("ties", 0, 0, 0.9, "the chance that two equal sides tie"),
        tourney::number_option("base", 23, 0, 1e6, "an average side's mean score")};
    static constexpr tourney::Heeds heeds{.neutral = true, .share = true};

    double rating;
    double deviation;
    double home;
    double level;  // a margin of fewer standard deviations is a tie
    double base;

    static Team with(double rating, const tourney::Options& given) {
        return {rating, given.number("sd"), given.number("home"), size_within(given.number("ties")),
                given.number("base")};
    }

    static Team generate(tourney::Random& random, const tourney::Options& given) {
        return with(std::round(random.normal(0, 4 * given.number("sd"))) / 10, given);
    }

    static Team read(const tourney::Row& row, const tourney::Options& given) {
        return with(row.number("rating", -1e6, 1e6), given);
    }

    [[nodiscard]] std::string describe() const { return tourney::to_text(rating); }
    [[nodiscard]] double strength() const { return rating; }

    [[nodiscard]] double mean_margin(const Team& other, const Context& context) const {
        return (rating - other.rating + (context.neutral ? 0 : home)) * context.share;
    }

    [[nodiscard]] tourney::Odds odds(const Team& other, const Context& context) const {
        const double lead = mean_margin(other, context) / (deviation * std::sqrt(context.share));
        const double wins = chance_below(lead - level);
        const double loses = chance_below(-lead - level);
        return {wins, level > 0 ? std::max(0.0, 1 - wins - loses) : 0, loses};
    }

    /// The total of the two scores varies as much as their margin. A win is by at least one point.
    tourney::Outcome play(const Team& other, tourney::Random& random,
                          const Context& context) const {
        const double spread = deviation * std::sqrt(context.share);
        const auto [for_margin, for_total] = two_normals(random);
        const double margin = mean_margin(other, context) + (spread * for_margin);
        const double total = (2 * base * context.share) + (spread * for_total);
        const double size =
            std::abs(margin) < level * spread ? 0 : std::max(1.0, std::round(std::abs(margin)));
        const double fewer = std::max(0.0, std::round((total - size) / 2));
        return margin > 0 ? tourney::higher_wins(fewer + size, fewer)
                          : tourney::higher_wins(fewer, fewer + size);
    }
};

}  // namespace

TOURNEY_CONTAINER(Team)
