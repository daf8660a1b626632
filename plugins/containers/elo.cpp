#include <tourney/sdk.hpp>

#include <cmath>
#include <numbers>

namespace {

struct Rated {
    static constexpr auto name = "elo";
    static constexpr auto summary = "Each entrant has a rating, and the gap gives the odds";
    static constexpr std::array columns{
        tourney::Column{"rating/elo", "a rating"},
        tourney::Column{"rating_sd", "optional: the standard deviation of the doubt in it"}};
    static constexpr std::array options{
        tourney::number_option("scale", 400, 1e-6, 1e9, "the gap that makes the odds ten to one"),
        tourney::number_option("ties", 0, 0, 1, "the chance that two equal entrants tie"),
        tourney::number_option("home", 0, -1e9, 1e9, "rating points for the side at home"),
        tourney::number_option("k", 0, 0, 1e9, "how far a result moves the ratings within a run")};
    static constexpr tourney::Heeds heeds{.neutral = true};

    double rating;
    double slope;  // of the log-odds, for each point of the gap
    double ties;
    double home;
    double k;
    double deviation = 0;

    static Rated with(double rating, const tourney::Options& given) {
        return {rating, std::numbers::ln10 / given.number("scale"), given.number("ties"),
                given.number("home"), given.number("k")};
    }

    /// Three uniform parts make a bell around 1500 with a standard deviation of 200.
    static Rated generate(tourney::Random& random, const tourney::Options& given) {
        int rating = 1500;
        for (int part = 0; part < 3; ++part) {
            rating += random.between(-200, 200);
        }
        return with(rating, given);
    }

    static Rated read(const tourney::Row& row, const tourney::Options& given) {
        Rated rated = with(row.number("rating"), given);
        rated.deviation = row.has("rating_sd") ? row.number("rating_sd", 0, 1e9) : 0;
        return rated;
    }

    [[nodiscard]] std::string describe() const { return tourney::to_text(rating); }
    [[nodiscard]] double strength() const { return rating; }

    [[nodiscard]] tourney::Odds odds(const Rated& other, const tourney::Context& context) const {
        return odds_at_gap(rating - other.rating + (context.neutral ? 0 : home));
    }

    /// A tie is taken equally from both sides, so the expected score stays Elo's.
    [[nodiscard]] tourney::Odds odds_at_gap(double gap) const {
        const double upset = 1 / (1 + std::exp(std::abs(gap) * slope));
        const double half_tie = ties * upset;
        const double better = 1 - upset - half_tie;
        const double worse = upset - half_tie;
        return gap > 0 ? tourney::Odds{better, 2 * half_tie, worse}
                       : tourney::Odds{worse, 2 * half_tie, better};
    }

    /// A heat has no home side and no ties.
    [[nodiscard]] double heat_slope() const { return slope; }

    [[nodiscard]] tourney::RunRating run_rating() const { return {rating, deviation, k, home}; }
    void move_rating(double change) { rating += change; }
};

}  // namespace

TOURNEY_CONTAINER(Rated)
