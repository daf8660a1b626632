#include "events/exchange/results_table.hpp"

#include "core/text.hpp"
#include "events/event_replay.hpp"
#include "events/names.hpp"
#include "tables/cell_text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/field.hpp>

#include <set>

namespace tourney::events {
namespace {

/// Without a score of its own, a match counts as in chess.
std::string scored_row(const Match& match, const Names& names) {
    if (match.is_bye() || match.is_open()) {
        return ",,";
    }
    const double first = match.winner() == match.first ? 1 : 0;
    const Score plain = match.winner() == no_one ? Score{0.5, 0.5} : Score{first, 1 - first};
    const Score score = match.score.value_or(plain);
    return fmt::format("{},{},{}", to_text(score[0]), to_text(score[1]),
                       match.winner() == no_one ? "" : csv_text(names(match.winner())));
}

/// Whether a round of a Swiss has no match or bye for someone, whom a reader could give the bye.
bool has_absence(const Event& event) {
    if (event.stages.empty() || !rules_of(event)[0]->lets_leave()) {
        return false;
    }
    const StageDraw& stage = event.stages[0];
    std::size_t seats = 0;
    for (const Match& match : event.matches) {
        if (match.stage == 0 && match.round <= stage.rounds &&
            match.status != Status::requested_bye) {
            seats += match.is_bye() ? 1U : 2U;
        }
    }
    return seats < stage.rounds * stage.ranking.size();
}

std::vector<std::string> losses_of(const Event& event) {
    std::set<Status> statuses;
    std::set<Id> named;
    for (const Match& match : event.matches) {
        statuses.insert(match.status);
        named.insert({match.first, match.second});
    }
    const std::array<std::pair<bool, const char*>, 6> all{
        {{statuses.contains(Status::requested_bye), "holds no requested bye"},
         {statuses.contains(Status::first_won_by_forfeit) ||
              statuses.contains(Status::second_won_by_forfeit),
          "has a forfeit as an ordinary result"},
         {statuses.contains(Status::both_forfeited), "has a forfeit by both as a tie"},
         {std::ranges::any_of(event.players, &Player::withdrawn), "holds no withdrawal"},
         {has_absence(event), "cannot tell an absence from a bye"},
         {std::ranges::any_of(event.players,
                              [&](const Player& player) { return !named.contains(player.id); }),
          "leaves out those without a match"}}};
    std::vector<std::string> losses;
    for (const auto& [applies, loss] : all) {
        if (applies) {
            losses.emplace_back(loss);
        }
    }
    return losses;
}

}  // namespace

std::string results_table(const Event& event, std::vector<std::string>& warnings) {
    const Names names(event);
    const std::vector<std::uint32_t> before = rounds_before(event);
    std::vector<Match> matches = event.matches;
    std::erase_if(matches,
                  [](const Match& match) { return match.status == Status::requested_bye; });
    for (const Player& player : event.players) {
        if (fold(names(player.id)) == "bye") {
            throw BadInput(
                quote(player.name) +
                " would be read as a bye in a table of results; export JSON, or rename the player");
        }
    }
    if (const std::vector losses = losses_of(event); !losses.empty()) {
        warnings.push_back("a table of results " + list_of(losses, "and") + "; JSON loses nothing");
    }
    const bool has_scores = std::ranges::any_of(
        matches, [](const Match& match) { return match.score || match.winner() == no_one; });
    std::string text =
        has_scores ? "round,home,away,home_score,away_score,winner\n" : "round,winner,loser\n";
    for (const Match& match : matches) {
        const Id first = has_scores ? match.first : match.winner();
        text +=
            fmt::format("{},{},{}{}\n", before[match.stage] + match.round, csv_text(names(first)),
                        match.is_bye() ? "bye" : csv_text(names(match.opponent_of(first))),
                        has_scores ? "," + scored_row(match, names) : "");
    }
    return text;
}

}  // namespace tourney::events
