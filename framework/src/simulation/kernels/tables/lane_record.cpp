#include "simulation/kernels/tables/lane_record.hpp"

#include "rules/tiebreaks/book_record.hpp"

#include <numeric>

namespace tourney {

LaneRecord::LaneRecord(const TablePlan& plan, const BookRows& book, std::uint32_t field)
    : plan_(&plan),
      book_(book),
      field_(field),
      scale_(plan.book.value().rules().scale()),
      has_goals_(plan.keeps_goals && plan.samples_scores),
      later_rounds_(static_cast<std::uint32_t>(plan.later_rounds.size())),
      row_(plan.size + 1) {
    const auto reads_table = [](const TieBreak& step) { return !step.measure.is_in_line(); };
    if ((!plan.handed_over.empty() ||
         std::ranges::any_of(plan.book.value().rules().later_steps, reads_table)) &&
        GameMasks::suit(plan)) {
        masks.emplace(plan);
    }
}

Meeting LaneRecord::in_round(std::uint32_t round, std::size_t cell, std::uint32_t opponent) const {
    Meeting meeting{
        .ending = Meeting::win, .kind = Meeting::Kind::bye_won, .points = scale_.points[0]};
    if (opponent != nobody) {
        meeting = game(opponent, static_cast<std::uint32_t>(at(book_.results, cell)),
                       has_goals_ ? static_cast<std::uint32_t>(at(book_.round_goals, cell)) : 0,
                       plan_->keeps_details ? at(book_.round_details, cell) : 0);
        if (plan_->counts_visits) {
            meeting.ground = at(book_.round_openers, cell) != 0 ? Ground::home : Ground::away;
        }
    }
    meeting.repeats = later_rounds_ - round;
    return meeting;
}

void LaneRecord::link_meetings() {
    const Scorebook& book = plan_->book.value();
    std::vector<std::uint32_t> position(field_);
    for (std::uint32_t id = 0; id < plan_->size; ++id) {
        position[book.members()[id]] = id;
    }
    std::vector<std::pair<std::size_t, Link>> found;  // with their cells
    const auto add = [&](std::uint32_t id, const Link& link) {
        found.emplace_back((id * row_) + std::min(link.opponent, plan_->size), link);
    };
    const auto repeats = [&](std::size_t game) {
        return plan_->repeats.empty() ? 0 : static_cast<std::uint32_t>(plan_->repeats[game][0]);
    };
    const auto add_known = [&](Entrant entrant, Meeting meeting, std::uint32_t totals,
                               std::size_t game = 0) {
        meeting.opponent = meeting.opponent != nobody ? position[meeting.opponent] : nobody;
        meeting.repeats = totals;
        add(position[entrant],
            {meeting.opponent, static_cast<std::uint32_t>(game),
             static_cast<std::uint32_t>(known_.size()), 0, meeting.side == 0, meeting.ground});
        known_.push_back(meeting);
    };
    known_.clear();
    const std::size_t fixtures = plan_->fixtures.size();
    for (std::size_t index = 0; index < plan_->known.size(); ++index) {
        const std::size_t game = fixtures + index;
        add_known(book.games()[index].left, book.meeting(index, 0), repeats(game), game);
        add_known(book.games()[index].right, book.meeting(index, 1), repeats(game), game);
    }
    for (const Scorebook::Unplayed& round :
         std::span(book.unplayed()).first(plan_->unplayed.size())) {
        add_known(round.entrant, book.meeting(round), plan_->last_round - round.round);
    }
    for (std::uint32_t index = 0; index < fixtures; ++index) {
        const auto [left, right] = plan_->games[index];
        const Ground ground = plan_->grounds[index];
        constexpr std::array opposite{Ground::neither, Ground::away, Ground::home};
        add(left, {right, index, nobody, repeats(index), true, ground});
        add(right, {left, index, nobody, repeats(index), false,
                    opposite.at(static_cast<std::size_t>(ground))});
    }
    begins_.assign((plan_->size * row_) + 2, 0);
    for (const auto& [cell, link] : found) {
        ++begins_[cell + 2];
    }
    std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
    links_.resize(found.size());
    for (const auto& [cell, link] : found) {
        links_[begins_[cell + 1]++] = link;
    }
    if (masks) {
        masks->read_links(*this);
    }
}

template class RecordJudge<LaneRecord>;

}  // namespace tourney
