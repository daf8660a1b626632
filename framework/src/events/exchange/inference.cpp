#include "events/exchange/inference.hpp"

#include "core/text.hpp"
#include "events/event_replay.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// How many rows and places all the tries of a search may go through.
constexpr std::uint64_t most_trial_work = 10'000'000;

/// A match that needs two lots to fall one way is likely to get that in so many draws of them.
constexpr std::uint64_t lot_draws = 48;

}  // namespace

DrawTrial::DrawTrial(const Event& event, std::span<const Given> history)
    : event_(&event), competition_(competition_of(event)) {
    for (const auto& [match, line, facts] : history) {
        if (!match.is_bye()) {
            rows_.push_back(result_of(match, static_cast<Entrant>(event.index_of(match.first)),
                                      static_cast<Entrant>(event.index_of(match.second))));
            rows_.back().game = facts.game;
            rows_.back().shootout = facts.shootout;
        }
    }
}

Machine DrawTrial::machine_on(const StageDraw& draw) const {
    Placing placing{{}, std::vector<std::uint32_t>(draw.ranking.size())};
    for (const Id player : draw.places) {
        placing.places.push_back(player == no_one ? bye
                                                  : static_cast<Entrant>(event_->index_of(player)));
    }
    for (std::uint32_t rank = 0; rank < draw.ranking.size(); ++rank) {
        placing.seeds[event_->index_of(draw.ranking[rank])] = rank;
    }
    return {competition_, placing};
}

/// The lots are not the event's own, so that its seed does not change the draw that is found.
Lots DrawTrial::begin_try(const StageDraw& draw, std::uint64_t number) {
    work_ += rows_.size() + draw.places.size();
    Lots lots;
    fill_lots(lots, *competition_, {0}, number);
    return lots;
}

bool DrawTrial::fits(const StageDraw& draw) {
    const Lots lots = begin_try(draw, 0);
    try {
        return !fit_results(machine_on(draw), rows_, {}, lots).misfit;
    } catch (const BadInput&) {
        return false;
    }
}

std::vector<bool> DrawTrial::placed_on(const StageDraw& draw) {
    const Machine start = machine_on(draw);
    std::vector<bool> has_place(rows_.size());
    std::size_t left = rows_.size();
    for (std::uint64_t number = 0; number < lot_draws && left > 0; ++number) {
        Machine machine = start;
        Lots lots = begin_try(draw, number);
        const Fit fit = offer_results(machine, rows_, {}, lots);
        if (!fit.misfit && fit.unused.empty()) {
            has_place.assign(rows_.size(), true);
            break;
        }
        for (const std::vector<std::size_t>& stage : fit.rows) {
            for (const std::size_t row : stage) {
                if (row != Fit::no_row && !has_place[row]) {
                    has_place[row] = true;
                    --left;
                }
            }
        }
    }
    return has_place;
}

bool DrawTrial::is_spent() const {
    return work_ > most_trial_work;
}

void refuse_inference(const std::string& lack) {
    throw BadInput(fmt::format("these results {}; import our JSON, or a table of results with "
                               "⟨players FILE⟩ and the draw in its column slot or group",
                               lack));
}

StageDraw infer_draw(const Event& event, std::span<const Given> history) {
    std::vector<Id> by_id(event.players.size());
    std::ranges::transform(event.players, by_id.begin(), &Player::id);
    if (by_id.size() < 2) {
        throw BadInput("it has " + counted(by_id.size(), "player") +
                       ", and an event needs at least 2");
    }
    const Shape shape = current_rules(event)->frame.shape;
    if (shape != Shape::bracket && shape != Shape::groups) {
        return {by_id, by_id};
    }
    DrawTrial trial(event, history);
    return shape == Shape::bracket ? infer_bracket(by_id, history, trial)
                                   : infer_groups(event, by_id, history, trial);
}

std::string infer_round_robin(std::size_t players, std::span<const Given> history) {
    std::map<std::pair<Id, Id>, std::size_t> meetings;
    for (const Given& given : history) {
        if (const Match& match = given.match; !match.is_bye()) {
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
