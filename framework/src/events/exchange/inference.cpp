#include "events/exchange/inference.hpp"

#include "core/text.hpp"
#include "rules/fitting/shown_draw.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney::events {
namespace {

[[noreturn]] void refuse_inference(const std::string& lack) {
    throw BadInput(fmt::format("these results {}; import our JSON, or a table of results with "
                               "⟨players FILE⟩ and the draw in its column slot or group",
                               lack));
}

Placing infer_bracket(const CompetitionPointer& competition, Placing draw,
                      std::span<const Result> rows) {
    draw.places = place_ranks(competition->frame(), competition->entrants());
    place_by_rank(draw.places, draw.seeds, draw.places);
    // The lots are not the event's own, so that its seed does not change the draw that is found.
    Lots lots;
    fill_lots(lots, *competition, {0}, 0);
    Fit fit = fit_results({competition, draw}, rows, {.first_draw = FirstDraw::unknown}, lots);
    if (fit.shown_draw != 0U || (!fit.misfit && fit.shuffles_draw && fit.is_draw_open)) {
        refuse_inference("do not say who meets whom next");
    }
    // If a row has no place on it, the import names the line.
    return std::move(fit.history.stages[0].placing);
}

Placing infer_groups(const CompetitionPointer& competition, Placing draw,
                     std::span<const Result> rows) {
    std::vector groups = linked_groups(draw.seeds, competition->frame().groups, rows);
    if (groups.empty()) {
        refuse_inference("do not yet show the groups");
    }
    const std::size_t width = std::ranges::max(groups, {}, &std::vector<Entrant>::size).size();
    if (width * groups.size() > std::size_t{1} << max_levels) {
        refuse_inference("make no groups");
    }
    for (std::vector<Entrant>& group : groups) {
        group.resize(width, bye);
        draw.places.insert(draw.places.end(), group.begin(), group.end());
    }
    return groups.size() == 1 || competition->stages.size() == 1
               ? draw
               : in_order_of_groups(competition, draw, rows);
}

}  // namespace

StageDraw infer_draw(const EventState& state, std::span<const Match> history) {
    const std::vector<Id> by_id(state.ids().begin(), state.ids().end());
    if (by_id.size() < 2) {
        throw BadInput("it has " + counted(by_id.size(), "player") +
                       ", and an event needs at least 2");
    }
    const Shape shape = state.rules(0).frame.shape;
    if ((shape != Shape::bracket && shape != Shape::groups) || state.rules(0).plays_heats()) {
        return {by_id, by_id};
    }
    Placing by_number{{}, std::vector<std::uint32_t>(by_id.size())};
    std::iota(by_number.seeds.begin(), by_number.seeds.end(), 0U);
    std::vector rows = rows_to_fit(state, history);
    std::erase_if(rows, [](const Result& row) { return row.second == bye; });
    return state.draw_of((shape == Shape::bracket ? infer_bracket : infer_groups)(
        state.competition(), by_number, rows));
}

std::string infer_round_robin(std::size_t players, std::span<const Match> history) {
    std::map<std::pair<Id, Id>, std::size_t> meetings;
    for (const Match& match : history) {
        if (!match.is_bye()) {
            ++meetings[std::minmax(match.first, match.second)];
        }
    }
    const std::size_t legs = meetings.empty() ? 0 : meetings.begin()->second;
    if (legs == 0 || 2 * meetings.size() != players * (players - 1) ||
        std::ranges::any_of(meetings, [&](const auto& pair) { return pair.second != legs; })) {
        return "";
    }
    return legs == 1 ? "round-robin" : fmt::format("round-robin:legs={}", legs);
}

}  // namespace tourney::events
