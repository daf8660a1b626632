#include "simulation/kernels/swiss/lane_pairer.hpp"

#include <numeric>

namespace tourney {

LanePairer::LanePairer(const TablePlan& plan, const BookRows& book)
    : plan_(&plan),
      book_(book),
      lanes_(book.width, {SwissHistory(plan.size, static_cast<std::uint32_t>(plan.most_games))}),
      positions_(plan.size) {
    std::iota(positions_.begin(), positions_.end(), 0U);
}

void LanePairer::begin_block() {
    for (LaneHistory& lane : lanes_) {
        lane.rounds_noted = 0;
    }
}

const Boards& LanePairer::pair(std::size_t round, std::size_t lane, std::span<Entrant> order,
                               Random& lots) {
    SwissHistory& summary = lanes_[lane].summary;
    summary.rounds = plan_->rounds_closed + static_cast<std::uint32_t>(round);
    if (plan_->swiss->system->is_for_chess) {
        pair_for_chess(round, lane, order, lots);
    } else {
        note_rounds(round, lane);
        plan_->swiss->system->pair(summary, order, lots, boards_);
    }
    return boards_;
}

/// Brings a lane's summary up to a round. It goes on from the last round that asked.
void LanePairer::note_rounds(std::size_t round, std::size_t lane) {
    SwissHistory& summary = lanes_[lane].summary;
    const std::size_t size = plan_->size;
    const std::size_t noted = std::exchange(lanes_[lane].rounds_noted, round);
    for (Entrant position = 0; position < size; ++position) {
        if (noted == 0) {
            summary.meetings.forget(position);
            summary.byes[position] = static_cast<std::uint32_t>(plan_->lines[position].byes);
            for (const std::uint32_t opponent : plan_->met[position]) {
                summary.meetings.note(position, opponent);
            }
        }
        for (std::size_t cell = (noted * size) + position; cell < round * size; cell += size) {
            if (const auto opponent = static_cast<Entrant>(at(book_.opponents, cell, lane));
                opponent < size) {
                summary.meetings.note(position, opponent);
            } else if (at(book_.results, cell, lane) == had_the_bye) {
                ++summary.byes[position];
            }
        }
        summary.scores[position] = at(book_.points, position, lane);
    }
}

/// Every lane is paired here in every round. An open board's points are what its sides have gained
/// since the round before, when the summary took their scores.
void LanePairer::pair_for_chess(std::size_t round, std::size_t lane, std::span<Entrant> order,
                                Random& lots) {
    auto& [summary, rounds_noted, boards, first_open] = lanes_[lane];
    if (round == 0) {
        boards = plan_->boards;
        first_open = 0;
        std::ranges::transform(plan_->lines, summary.scores.begin(), &TablePlan::Line::points);
    }
    const auto gain_of = [&, &before = summary.scores](Entrant position) {
        return (at(book_.points, position, lane) - before[position]) * plan_->unit;
    };
    for (SwissBoard& board : std::span(boards).subspan(std::exchange(first_open, boards.size()))) {
        if (board.kind == Result::Kind::fixture) {
            board.kind = Result::Kind::played;
            board.points = {gain_of(board.fixture.left), gain_of(board.fixture.right)};
        }
    }
    auto next = order.begin();
    for (const Entrant position : positions_) {
        summary.scores[position] = at(book_.points, position, lane);
        if (plan_->later_rounds[round].sits_out[position] == 0) {
            *next++ = position;
        }
    }
    summary.record = {plan_->swiss, &no_terms_, positions_, boards, plan_->rounds_planned};
    plan_->swiss->system->pair(summary, order, lots, boards_);
    const auto number = static_cast<std::uint8_t>(summary.rounds);
    for (std::size_t seat = 0; boards_.is_legal && seat < boards_.seats.size(); seat += 2) {
        boards.push_back({{boards_.seats[seat], boards_.seats[seat + 1], 0},
                          number,
                          Opener::left,
                          Result::Kind::fixture,
                          Winner::first,
                          {}});
    }
    if (boards_.is_legal && boards_.resting != nobody) {
        boards.push_back({{boards_.resting, bye, 0},
                          number,
                          Opener::by_lot,
                          Result::Kind::pairing_bye,
                          Winner::first,
                          {plan_->awards[0] * plan_->unit, 0}});
    }
}

}  // namespace tourney
