#include "core/text.hpp"
#include "events/numbering.hpp"
#include "events/rounds.hpp"
#include "events/sheet/sheet.hpp"
#include "formats/table/scorebook.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

std::string result_text(const Match& match, bool in_chess) {
    if (match.is_bye()) {
        return match.status == Status::bye ? "" : "sits out for " + points_text(match.points);
    }
    if (match.status > Status::requested_bye ||
        (in_chess && match.status == Status::tied && !match.score)) {
        std::string text = score_text(chess_score(match));
        replace_all(text, "0.5", "½");
        return text;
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
    if (match.shootout) {
        return score_text(*match.score) + shootout_text(match.shootout);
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
            text += (text.empty() ? "" : ", ") + score_text(game.score.value_or(plain)) +
                    shootout_text(game.shootout);
        }
    }
    return text;
}

/// Each player's points before that match's round. It is empty outside a Swiss.
std::map<Id, double> points_before(Event event, const Match& one) {
    if (event.stages.empty() || rules_of(event)[one.stage]->rounds == nullptr) {
        return {};
    }
    event.stages.resize(one.stage + 1);
    event.stages.back().rounds = std::min(event.stages.back().rounds, one.round - 1);
    std::erase_if(event.matches, [&](const Match& match) {
        return std::pair(match.stage, match.round) >= std::pair(one.stage, one.round);
    });
    const EventReplay replay(event);
    const Stage& stage = replay.stage(one.stage);
    std::map<Id, double> points;
    for (const Entrant member : stage.members()) {
        points[replay.id(member)] = static_cast<double>(stage.book()->points(member)) / one_point;
    }
    return points;
}

template <class Value> std::optional<Value> found_in(const std::map<Id, Value>& values, Id id) {
    const auto found = values.find(id);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

/// `next_homes` knows only the matches that have been made, so this makes the others in a copy.
std::map<Id, Id> homes_of(const Event& event, const std::vector<Match>& matches) {
    std::optional<Event> copy;
    for (const Match& match : matches) {
        if (!std::ranges::binary_search(event.matches, match.id, {}, &Match::id)) {
            (copy ? *copy : copy.emplace(event)).add(match, match.stage, match.round);
        }
    }
    return next_homes(copy ? *copy : event);
}

MatchSheet::Line line_of(const Match& match, bool in_chess) {
    MatchSheet::Line line;
    line.id = match.id;
    line.sided = match.sided;
    line.sits_out = match.status == Status::requested_bye;
    line.status = status_name(match.status);
    line.score = match.score;
    line.shootout = match.shootout;
    for (const Game& game : match.games) {
        line.games.push_back(
            {kind_name(game.kind), status_name(game.status), game.score, game.shootout});
    }
    line.result = result_text(match, in_chess);
    line.games_text = games_text(match);
    line.label = match.label;
    line.reported = match.time;
    return line;
}

}  // namespace

std::vector<Match> current_matches(Event& event, std::optional<std::uint64_t> round,
                                   bool whole_rounds) {
    Event ahead = with_next_stages(event);
    const std::vector<Match> ready = ready_matches(ahead);
    const std::vector<std::uint32_t> before = rounds_before(ahead);
    const auto round_of = [&](const Match& match) { return before[match.stage] + match.round; };
    std::vector<Match> found = open_matches(event);
    if (round || whole_rounds) {
        const std::vector rules = rules_of(event);
        std::set<std::uint32_t> open_rounds;
        std::ranges::transform(found, std::inserter(open_rounds, open_rounds.end()), round_of);
        found = event.matches;
        std::erase_if(found, [&](const Match& match) {
            const bool is_with_round =
                rules[match.stage]->table != nullptr && open_rounds.contains(round_of(match));
            return !round && !match.is_open() && !is_with_round;
        });
    }
    found.insert(found.end(), ready.begin(), ready.end());
    std::erase_if(found, [&](const Match& match) { return round && round_of(match) != *round; });
    std::ranges::sort(found, {}, &Match::id);
    if (!ready.empty()) {
        event = std::move(ahead);
    }
    return found;
}

MatchSheet match_sheet(const Event& event, const std::vector<Match>& matches) {
    MatchSheet sheet{{}, is_chess(event)};
    if (matches.empty()) {
        return sheet;
    }
    const Names names(event);
    const std::vector<std::uint32_t> before = rounds_before(event);
    const auto round_of = [&](const Match& match) { return before[match.stage] + match.round; };
    sheet.is_one_round = std::ranges::all_of(
        matches, [&](const Match& match) { return round_of(match) == round_of(matches[0]); });
    const std::map points =
        sheet.is_one_round ? points_before(event, matches[0]) : std::map<Id, double>();
    const std::map boards = boards_of(event);
    const std::map homes = homes_of(event, matches);
    const CompetitionPointer named = event.has_file() ? competition_of(event) : nullptr;
    sheet.lines.reserve(matches.size());
    for (const Match& match : matches) {
        MatchSheet::Line& line = sheet.lines.emplace_back(line_of(match, sheet.in_chess));
        line.round = round_of(match);
        line.board = found_in(boards, match.id);
        line.sides = {sheet_player(event, names, match.first),
                      sheet_player(event, names, match.second)};
        line.points = {found_in(points, match.first), found_in(points, match.second)};
        line.stage = named ? named->stage_name(match.stage) : "";
        if (const std::optional home = found_in(homes, match.id)) {
            line.home = sheet_player(event, names, *home);
        }
    }
    return sheet;
}

std::vector<RoundCheck> round_checks(const Event& event, const Audit& audit) {
    const Names names(event);
    const std::map boards = boards_of(event);
    const auto pairings = [&](const std::vector<Match>& matches) {
        std::vector<RoundCheck::Pairing> all;
        all.reserve(matches.size());
        for (const Match& match : matches) {
            const Status status = match.is_bye() ? Status::bye : Status::open;
            all.push_back({found_in(boards, match.id),
                           {sheet_player(event, names, match.first),
                            sheet_player(event, names, match.second)},
                           names.tell(new_match(match.first, match.second, status))});
        }
        return all;
    };
    std::vector<RoundCheck> checks;
    checks.reserve(audit.differences.size());
    for (const auto& [round, paired, expected, is_legal] : audit.differences) {
        checks.push_back({round, pairings(paired), pairings(expected), is_legal});
    }
    return checks;
}

}  // namespace tourney::events
