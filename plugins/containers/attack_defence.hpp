/// Teams that are rated by what they score and let in, be it goals or tries.
#pragma once

#include <tourney/sdk.hpp>

#include <cmath>

struct AttackDefence {
    double attack;
    double defence;
    double base;
    double home;

    /// Such teams score about `usual_base` a match, unless the option `base` says otherwise.
    static AttackDefence at_random(tourney::Random& random, const tourney::Options& given,
                                   double usual_base) {
        const double base = given.number("base") > 0 ? given.number("base") : usual_base;
        const auto level = [&] { return std::ceil(base * random.between(50, 150)) / 100; };
        return {level(), level(), base, given.number("home")};
    }

    static AttackDefence in_row(const tourney::Row& row, const tourney::Options& given,
                                const std::string& unit) {
        const auto mean = [&](const std::string& column) {
            const double value = row.number(column.c_str());
            if (value < 0) {
                throw tourney::BadInput(column + " is " + tourney::to_text(value) +
                                        ", but a mean number of " + unit + " cannot be negative");
            }
            return value;
        };
        return {mean("attack"), mean("defence"), given.number("base"), given.number("home")};
    }

    [[nodiscard]] std::string describe() const {
        return tourney::to_text(attack) + "/" + tourney::to_text(defence);
    }

    /// The mean difference against an average side.
    [[nodiscard]] double strength() const { return attack - defence; }

    [[nodiscard]] double mean_against(const AttackDefence& other) const {
        return attack * other.defence / base;
    }

    /// What multiplies the first side's mean.
    [[nodiscard]] double first_factor(const tourney::Context& context) const {
        return (context.neutral ? 1 : home) * context.share;
    }
};

/// Builds a field in which teams from a table have its mean as their base, unless that is given.
template <class Team>
tourney::Field<Team> build_on_mean(const tourney::Rows& rows, std::size_t count,
                                   tourney::Random& random, const tourney::Options& given) {
    auto field = tourney::Field<Team>::build(rows, count, random, given);
    if (rows.size() == 0 || given.number("base") > 0) {
        return field;
    }
    std::vector<Team> teams;
    double total = 0;
    for (tourney::Entrant team = 0; team < count; ++team) {
        total += field[team].attack + field[team].defence;
        teams.push_back(field[team]);
    }
    for (Team& team : teams) {
        team.base = std::max(0.001, total / static_cast<double>(2 * count));
    }
    return tourney::Field<Team>(std::move(teams));
}
