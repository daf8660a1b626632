#include "ratings/invented_history.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>

namespace tourney::test {
namespace {

std::string date_of(int year, std::size_t week) {
    using namespace std::chrono;
    const year_month_day date(sys_days(std::chrono::year(year) / February / 1) + weeks(week));
    return fmt::format("{}-{:02}-{:02}", year, unsigned{date.month()}, unsigned{date.day()});
}

void play_for_goals(double gap, Random& random, InventedMatch& match) {
    const std::array means{1.4 * std::exp(gap / 2), 1.4 * std::exp(-gap / 2)};
    match.score = {random.poisson(means[0]), random.poisson(means[1])};
    double first = std::exp(-means[0]);
    for (int mine = 0; mine < 20; first *= means[0] / ++mine) {
        double second = std::exp(-means[1]);
        for (int theirs = 0; theirs < 20; second *= means[1] / ++theirs) {
            match.chances[(mine <= theirs ? 1U : 0U) + (mine < theirs ? 1U : 0U)] += first * second;
        }
    }
}

void play_for_points(double gap, Random& random, InventedMatch& match) {
    const double margin = 12 * random.normal(gap, 1);
    const int size = std::max(1, static_cast<int>(std::lround(std::abs(margin))));
    const int fewer = random.between(80, 110) - (size / 2);
    match.score = margin > 0 ? std::array{fewer + size, fewer} : std::array{fewer, fewer + size};
    const double wins = std::erfc(-gap / std::sqrt(2.0)) / 2;
    match.chances = {wins, 0, 1 - wins};
}

}  // namespace

std::vector<InventedMatch> invent_history(const InventedSport& sport, Random& random) {
    std::vector<std::pair<std::string, double>> teams;
    while (teams.size() < sport.teams) {
        teams.emplace_back(fmt::format("T{}", teams.size()), random.normal(0, sport.spread));
    }
    const std::size_t last = sport.teams - 1;
    std::vector<InventedMatch> matches;
    for (int year = 2031; year < 2031 + sport.seasons; ++year) {
        for (std::size_t round = 0; round < 2 * last; ++round) {
            for (std::size_t board = 0; board < sport.teams / 2; ++board) {
                std::array sides{teams[(round + board) % last],
                                 teams[board == 0 ? last : (round + last - board) % last]};
                std::swap(sides[0], sides[round % 2]);
                matches.push_back(
                    {year, date_of(year, round), {sides[0].first, sides[1].first}, {}, {}});
                (sport.has_points ? play_for_points : play_for_goals)(
                    sides[0].second - sides[1].second + 0.2, random, matches.back());
            }
        }
        double mean = 0;
        for (auto& [name, strength] : teams) {
            mean += strength / static_cast<double>(sport.teams);
            strength += random.normal(0, sport.shake);
        }
        for (std::size_t index = 0; index < sport.newcomers; ++index) {
            teams[((static_cast<std::size_t>(year) * sport.newcomers) + index) % sport.teams] = {
                fmt::format("N{}{}", year + 1, static_cast<char>('a' + index)),
                mean + random.normal(sport.newcomer, 0.2)};
        }
    }
    return matches;
}

std::string table_of(const std::vector<InventedMatch>& matches, const std::string& open_from) {
    std::string table = "season,date,home,away,score,home_odds,tie_odds,away_odds\n";
    for (const auto& [season, date, sides, score, chances] : matches) {
        table += fmt::format("{},{},{},{},{}", season, date, sides[0], sides[1],
                             date < open_from ? fmt::format("{}-{}", score[0], score[1]) : "");
        for (const double chance : chances) {
            table += chance > 0 ? fmt::format(",{:.4f}", std::max(1.001, 1 / chance)) : ",";
        }
        table += '\n';
    }
    return table;
}

}  // namespace tourney::test
