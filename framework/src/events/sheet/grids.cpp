#include "events/sheet/grids.hpp"

#include "events/event_replay.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

namespace tourney::events {
namespace {

/// Builds a grid column by column.
template <class Item> class Columns {
public:
    Columns(std::string title, const std::vector<Item>& items) : items_(&items) {
        grid_.title = std::move(title);
        grid_.rows.resize(items.size());
    }

    /// A column whose cells are all empty is left out, unless it is to be `kept`.
    template <class Cell>
    void add(std::string heading, bool numeric, const Cell& cell, bool kept = false) {
        std::vector<std::string> cells(items_->size());
        std::ranges::transform(*items_, cells.begin(), cell);
        if (kept || cells.empty() || !std::ranges::all_of(cells, &std::string::empty)) {
            grid_.headings.push_back(std::move(heading));
            grid_.numeric.push_back(numeric);
            for (std::size_t row = 0; row < cells.size(); ++row) {
                grid_.rows[row].push_back(std::move(cells[row]));
            }
        }
    }

    Grid take() { return std::move(grid_); }

private:
    const std::vector<Item>* items_;
    Grid grid_;
};

std::string result_text(const Match& match) {
    if (match.is_bye()) {
        return match.status == Status::bye ? "" : "sits out for " + points_text(match.points);
    }
    constexpr std::array<std::string_view, 7> texts{
        "", "1-0", "tie", "0-1", "1-0 by forfeit", "both forfeit", "0-1 by forfeit"};
    const std::string_view plain = texts.at(static_cast<std::size_t>(match.status));
    if (!match.score) {
        return std::string(plain);
    }
    if (match.is_open()) {
        return score_text(*match.score) + " so far";
    }
    const bool is_plain = !is_forfeit(match.status) &&
                          (match.status == Status::tied || (*match.score)[0] != (*match.score)[1]);
    return score_text(*match.score) +
           (is_plain ? "" : fmt::format(", {}", status_name(match.status)));
}

/// A game without a score counts as 1-0.
std::string games_text(const Match& match) {
    std::string text;
    for (const Game& game : match.games) {
        const Score plain = game.status == Status::first_won ? Score{1, 0} : Score{0, 1};
        if (game.kind != Game::Kind::series_score) {
            text += (text.empty() ? "" : ", ") + score_text(game.score.value_or(plain));
        }
    }
    return text;
}

}  // namespace

std::vector<TieBreak> tiebreaks_in(const Standings& standings) {
    std::vector<TieBreak> all;
    for (const Standing& line : standings.lines) {
        for (const auto& [tiebreak, value] : line.tiebreaks) {
            if (std::ranges::count(all, tiebreak) == 0) {
                all.push_back(tiebreak);
            }
        }
    }
    return all;
}

Grid standings_grid(const Event& event, const Names& names, const Standings& standings) {
    Columns columns(standings.in_pairing_order ? "Standings, in pairing order" : "Standings",
                    standings.lines);
    using Line = const Standing&;
    columns.add("Group", false, [](Line line) { return line.group; });
    columns.add("Rank", true, [](Line line) { return std::to_string(line.rank); });
    columns.add("Name", false, [&](Line line) {
        return names(line.player) + (event.player(line.player).withdrawn ? " (withdrawn)" : "");
    });
    columns.add("ID", true, [](Line line) { return std::to_string(line.player); });
    columns.add("Played", true, [](Line line) { return std::to_string(line.record.played()); });
    columns.add("Won", true, [](Line line) { return std::to_string(line.record.wins); });
    columns.add("Tied", true, [](Line line) { return std::to_string(line.record.ties); });
    columns.add("Lost", true, [](Line line) { return std::to_string(line.record.losses); });
    columns.add("Points", true, [](Line line) { return to_text(line.points); });
    for (const TieBreak& tiebreak : tiebreaks_in(standings)) {
        const TieBreakTraits& traits = traits_of(tiebreak);
        const std::string heading =
            tiebreak.kind == TieBreak::column ? tiebreak.header : traits.heading;
        columns.add(heading, true, [&](Line line) -> std::string {
            const std::optional value = line.value_of(tiebreak);
            if (!value || heading.empty()) {
                return "";
            }
            return traits.unit == whole_rate ? fmt::format("{:.2f}%", 100 * *value)
                                             : to_text(*value);
        });
    }
    return columns.take();
}

Grid matches_grid(const Event& event, const Names& names, const std::vector<Match>& matches,
                  bool is_sheet) {
    const std::vector<std::uint32_t> before = rounds_before(event);
    const auto round = [&](const Match& match) {
        return std::to_string(before[match.stage] + match.round);
    };
    const bool is_one_round = std::ranges::all_of(
        matches, [&](const Match& match) { return round(match) == round(matches[0]); });
    Columns columns(is_one_round && !matches.empty() ? "Round " + round(matches[0]) : "Matches",
                    matches);
    using Line = const Match&;
    columns.add("Round", true, [&](Line match) { return is_one_round ? "" : round(match); });
    columns.add("Match", true, [](Line match) { return std::to_string(match.id); });
    columns.add("First", false, [&](Line match) { return names(match.first); });
    columns.add("Second", false, [&](Line match) {
        const std::string nobody_else = match.status == Status::bye ? "(bye)" : "";
        return match.is_bye() ? nobody_else : names(match.second);
    });
    const std::map<Id, Id> homes = next_homes(event);
    columns.add("At home", false, [&](Line match) -> std::string {
        const auto home = homes.find(match.id);
        if (home == homes.end()) {
            return "";
        }
        return home->second == no_one ? "(neutral)" : names(home->second);
    });
    columns.add("Result", false, result_text, is_sheet);
    columns.add("Games", false, games_text);
    columns.add("Part", false, [](Line match) { return match.label; });
    return columns.take();
}

}  // namespace tourney::events
