#include "support/random_setting.hpp"

namespace tourney::test {

Setting random_setting(Random& random, std::uint32_t size, const std::string& format) {
    return {rated_players(size),
            format,
            one_of(random, Words{"seeded", "manual", "random", "cohort", "clubs"}),
            one_of(random, Words{"elo", "elo:ties=0.4", "elo:scale=1", "goals", "goals:home=1.5"}),
            "",
            (std::uint64_t{random.word()} << 32U) | random.word()};
}

std::string results_table(std::span<const Replay::Played> matches) {
    const bool has_scores = matches.front().outcome.scored;
    const std::string bye_cells = has_scores ? "bye,," : "bye,";
    std::string table = has_scores ? "home,away,home_score,away_score\n" : "home,away,winner\n";
    for (const Replay::Played& match : matches) {
        const Outcome& outcome = match.outcome;
        const auto winner = static_cast<std::size_t>(outcome.winner);
        const Outcome score =
            outcome.scored ? outcome : higher_wins(1, static_cast<double>(winner));
        const std::string verdict =
            has_scores ? to_text(score.first_score) + "," + to_text(score.second_score)
                       : Words{"home", "draw", "away"}[winner];
        table +=
            "P" + std::to_string(match.first) + "," +
            (match.second == bye ? bye_cells : "P" + std::to_string(match.second) + "," + verdict) +
            "\n";
    }
    return table;
}

Setting from_mid_event(Setting setting, Random& random) {
    setting.draw = "seeded";
    const std::vector matches = Replay(design_of(setting), 0).matches;
    setting.results = results_table(
        std::span(matches).first(1 + random.below(static_cast<std::uint32_t>(matches.size()))));
    return setting;
}

std::string table_options(Random& random, bool with_goals) {
    Words tiebreaks{"buchholz",
                    "buchholz-cut1",
                    "sonneborn-berger",
                    "head-to-head",
                    "wins",
                    "losses",
                    "seed",
                    "lot",
                    "away-wins",
                    "opponents-points",
                    "opponents-win-rate",
                    "cumulative",
                    "column:club",
                    "column:-attack"};
    if (with_goals) {
        tiebreaks.insert(tiebreaks.end(), {"goals", "goal-difference",
                                           "head-to-head-goal-difference", "head-to-head-goals",
                                           "away-goals", "game-win-rate", "head-to-head-away-goals",
                                           "opponents-goal-difference", "opponents-goals"});
    }
    std::string options = "points=" + one_of(random, Words{"1/0.5/0", "3/1/0", "4/2/1"}) +
                          ",tiebreaks=" + one_of(random, tiebreaks);
    for (std::uint32_t more = random.below(6); more > 0; --more) {
        options += "/" + one_of(random, tiebreaks);
    }
    return options;
}

}  // namespace tourney::test
