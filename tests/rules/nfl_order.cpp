/// The competition `nfl` against the league's tie-breaking procedures, written out step by step.
#include "rules/driver.hpp"
#include "support/checks.hpp"

#include <map>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr std::uint32_t nfl_teams = 32;

/// Teams 0 to 3 are the first division, and teams 0 to 15 the first conference.
std::uint32_t division_of(Entrant team) {
    return team / 4;
}
std::uint32_t conference_of(Entrant team) {
    return team / 16;
}

FieldFacts nfl_field() {
    FieldFacts field(nfl_teams);
    field.division = [](std::string_view column) {
        const std::uint32_t size = column == "division" ? 4 : 16;
        Division division;
        for (Entrant team = 0; team < nfl_teams; ++team) {
            division.parts.push_back(1 + (team / size));
            division.names.resize(division.parts.back(), std::to_string(division.parts.back()));
        }
        return division;
    };
    return field;
}

/// Each team meets its division twice, two whole divisions, and one team of three more. The scores
/// are so low that teams are often level on net points too, and about one game in twelve is a tie.
std::vector<Result> random_season(Random& random) {
    std::vector<Result> games;
    for (Entrant home = 0; home < nfl_teams; ++home) {
        for (Entrant away = 0; away < nfl_teams; ++away) {
            const std::uint32_t apart = division_of(home) ^ division_of(away);
            const bool meet = apart == 1 || apart == 4 || (apart < 6 && home % 4 == away % 4);
            if (apart == 0 ? home != away : meet && home < away) {
                const double margin = random.below(12) == 0 ? 0 : 1 + random.below(3);
                games.push_back(
                    {home, away, higher_wins(3, random.coin() ? 3 + margin : 3 - margin), true});
            }
        }
    }
    return games;
}

class RuleBook {
public:
    explicit RuleBook(std::span<const Result> games) : games_(nfl_teams), places_(nfl_teams) {
        for (const Result& game : games) {
            const double margin = game.outcome.first_score - game.outcome.second_score;
            games_[game.first].push_back({game.second, margin});
            games_[game.second].push_back({game.first, -margin});
        }
        for (Entrant first = 0; first < nfl_teams; first += 4) {
            Order left{first, first + 1, first + 2, first + 3};
            for (std::uint32_t place = 0; place < 4; ++place) {
                division_order.push_back(choose(left, true));
                places_[division_order.back()] = place;
            }
        }
        for (Entrant first = 0; first < nfl_teams; first += 16) {
            std::array<Order, 2> winners_and_others;
            for (Entrant team = first; team < first + 16; ++team) {
                winners_and_others.at(places_[team] == 0 ? 0 : 1).push_back(team);
            }
            for (int seed = 0; seed < 7; ++seed) {
                seeds.push_back(choose(winners_and_others.at(seed < 4 ? 0 : 1), false));
            }
        }
    }

    Order division_order;
    Order seeds;
    bool needs_coin = false;
    std::set<std::string> steps_that_decided;

private:
    struct Game {
        Entrant opponent;
        double margin;
    };
    using Test = std::function<bool(Entrant)>;
    using Value = std::function<double(Entrant)>;

    /// In halves of a win, and in games.
    [[nodiscard]] std::array<int, 2> record(Entrant team, const Test& counts) const {
        std::array<int, 2> record{};
        for (const auto [opponent, margin] : games_[team]) {
            if (counts(opponent)) {
                record[0] += (margin > 0 ? 1 : 0) + (margin >= 0 ? 1 : 0);
                ++record[1];
            }
        }
        return record;
    }
    static double rate(std::array<int, 2> record) {
        return record[1] == 0 ? 0 : record[0] / (2.0 * record[1]);
    }
    static bool anyone(Entrant /*opponent*/) { return true; }
    [[nodiscard]] Value rate_against(const Test& counts) const {
        return [=, this](Entrant team) { return rate(record(team, counts)); };
    }

    [[nodiscard]] Value strength(bool of_victory) const {
        return [=, this](Entrant team) {
            std::array<int, 2> joint{};
            for (const auto [opponent, margin] : games_[team]) {
                if (margin > 0 || !of_victory) {
                    const auto [halves, games] = record(opponent, anyone);
                    joint = {joint[0] + halves, joint[1] + games};
                }
            }
            return rate(joint);
        };
    }

    [[nodiscard]] bool have_met(Entrant team, Entrant other) const {
        return std::ranges::count(games_[team], other, &Game::opponent) > 0;
    }

    [[nodiscard]] double sweep(Entrant team, const Order& level, const Value& among) const {
        const bool met_all = std::ranges::all_of(
            level, [&](Entrant other) { return other == team || have_met(team, other); });
        const bool is_clean = met_all && (among(team) == 0 || among(team) == 1);
        return is_clean || (level.size() == 2 && met_all) ? among(team) : 0.5;
    }

    [[nodiscard]] std::vector<std::pair<std::string, Value>> steps(const Order& level,
                                                                   bool in_division) const {
        const Value among =
            rate_against([&](Entrant other) { return std::ranges::count(level, other) > 0; });
        const Test is_common = [&](Entrant other) {
            return std::ranges::all_of(level, [&](Entrant team) { return have_met(team, other); });
        };
        const Value in_conference = rate_against(
            [&](Entrant other) { return conference_of(other) == conference_of(level[0]); });
        std::vector<std::pair<std::string, Value>> all{{"win rate", rate_against(anyone)}};
        if (in_division) {
            all.emplace_back("head-to-head", among);
            all.emplace_back("division", rate_against([&](Entrant other) {
                                 return division_of(other) == division_of(level[0]);
                             }));
            all.emplace_back("common games", rate_against(is_common));
            all.emplace_back("conference", in_conference);
        } else {
            all.emplace_back("best of a division", [&](Entrant team) {
                return std::ranges::none_of(level, [&](Entrant other) {
                    return division_of(other) == division_of(team) &&
                           places_[other] < places_[team];
                });
            });
            all.emplace_back("sweep", [&, among](Entrant one) { return sweep(one, level, among); });
            all.emplace_back("conference for a seed", in_conference);
            if (std::ranges::all_of(
                    level, [&](Entrant team) { return record(team, is_common)[1] >= 4; })) {
                all.emplace_back("common games for a seed", rate_against(is_common));
            }
        }
        all.emplace_back("strength of victory", strength(true));
        all.emplace_back("strength of schedule", strength(false));
        all.emplace_back("net points", [this](Entrant team) {
            return std::accumulate(games_[team].begin(), games_[team].end(), 0.0,
                                   [](double sum, const Game& game) { return sum + game.margin; });
        });
        return all;
    }

    /// Returns those whom the first step that parts anyone leaves, or everyone.
    Order narrowed(const Order& level, bool in_division) {
        for (const auto& [name, value] : steps(level, in_division)) {
            std::map<double, Order> by_value;
            for (const Entrant team : level) {
                by_value[value(team)].push_back(team);
            }
            if (by_value.size() > 1) {
                steps_that_decided.insert(name);
                return by_value.rbegin()->second;
            }
        }
        needs_coin = true;
        return {level[0]};
    }

    Entrant choose(Order& left, bool in_division) {
        Order level = left;
        while (level.size() > 1) {
            level = narrowed(level, in_division);
        }
        std::erase(left, level[0]);
        return level[0];
    }

    std::vector<std::vector<Game>> games_;
    std::vector<std::uint32_t> places_;
};

}  // namespace

BOOST_AUTO_TEST_CASE(random_nfl_seasons_get_the_places_and_seeds_of_the_rule_book) {
    const CompetitionPointer nfl = compile_format(open_format("nfl"), nfl_field());
    Order teams(nfl_teams);
    std::iota(teams.begin(), teams.end(), 0U);
    Random random(23);
    std::set<std::string> steps_seen;
    int compared = 0;
    for (std::uint64_t season = 0; season < 2000; ++season) {
        const std::vector games = random_season(random);
        const RuleBook book(games);
        if (book.needs_coin) {
            continue;
        }
        Machine machine(nfl, {teams, teams});
        Lots lots;
        fill_lots(lots, *nfl, {1}, season);
        for (const Result& game : games) {
            machine.take(0, game);
        }
        Order seeds;
        for (std::size_t stage = 1; nfl->stages[stage].name != "Super Bowl"; ++stage) {
            machine.begin(stage, lots);
            if (nfl->stages[stage].name == "play-offs") {
                const Stage& bracket = machine.stage(stage);
                Order members(bracket.members().begin(), bracket.members().end());
                std::ranges::sort(members, {}, [&](Entrant one) { return bracket.seeds()[one]; });
                seeds.insert(seeds.end(), members.begin(), members.end());
            }
        }
        BOOST_TEST(machine.finishes()[0].by_group == book.division_order, "season " << season);
        BOOST_TEST(seeds == book.seeds, "season " << season);
        steps_seen.insert(book.steps_that_decided.begin(), book.steps_that_decided.end());
        ++compared;
    }
    BOOST_TEST(compared > 1990);
    BOOST_TEST(steps_seen.size() >= 11);
}
