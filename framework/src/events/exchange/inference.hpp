/// What the matches alone tell of a format and its draw.
#pragma once

#include "events/exchange/history.hpp"
#include "formats/fitting.hpp"

namespace tourney::events {

/// A first draw under which the matches could have been played, for a file that gives none.
StageDraw infer_draw(const Event& event, std::span<const Given> history);

/// "round-robin:legs=2" if every pair has met equally often, and else nothing.
std::string infer_round_robin(std::size_t players, std::span<const Given> history);

/// Offers the same matches to one first draw after another. Each draw has all the players.
class DrawTrial {
public:
    DrawTrial(const Event& event, std::span<const Given> history);

    [[nodiscard]] const Competition& competition() const { return *competition_; }

    /// Whether the matches can all be played on it.
    bool fits(const StageDraw& draw);

    /// By match, in the order of play: whether it has a place on it, for some way the lots may
    /// fall.
    std::vector<bool> placed_on(const StageDraw& draw);

    /// Whether so much has been tried that a search should give up.
    [[nodiscard]] bool is_spent() const;

private:
    [[nodiscard]] Machine machine_on(const StageDraw& draw) const;
    Lots begin_try(const StageDraw& draw, std::uint64_t number);

    const Event* event_;
    CompetitionPointer competition_;
    std::vector<Result> rows_;
    std::uint64_t work_ = 0;
};

// The parts of `infer_draw`, by the shape of the first stage. `by_id` lists the players.

StageDraw infer_bracket(const std::vector<Id>& by_id, std::span<const Given> history,
                        DrawTrial& trial);
StageDraw infer_groups(const Event& event, const std::vector<Id>& by_id,
                       std::span<const Given> history, DrawTrial& trial);

/// Throws BadInput with what the results lack, and how else to give the draw.
[[noreturn]] void refuse_inference(const std::string& lack);

}  // namespace tourney::events
