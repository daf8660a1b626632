#include "loader/call_context.hpp"

#include "core/text.hpp"

#include <cstring>

namespace tourney {

CallContext::CallContext(const Plugin& container, std::uint32_t shown, const Context& context,
                         std::size_t notes)
    : loan_(container) {
    const auto shows = [&](std::uint32_t part) { return (shown & part) != 0; };
    told_.size = sizeof told_;
    told_.workspace = loan_.get();
    told_.neutral = shows(TOURNEY_HEEDS_NEUTRAL) && context.neutral ? 1 : 0;
    told_.round = shows(TOURNEY_HEEDS_ROUND) ? context.round : 0;
    told_.share = shows(TOURNEY_HEEDS_SHARE) ? context.share : 1;
    told_.overtime = shows(TOURNEY_HEEDS_OVERTIME) && context.overtime ? 1 : 0;
    told_.rounds_left = shows(TOURNEY_HEEDS_ROUNDS_LEFT) ? context.rounds_left : 0;
    told_.needs_winner = shows(TOURNEY_HEEDS_NEEDS_WINNER) && context.needs_winner ? 1 : 0;
    if (shows(TOURNEY_HEEDS_STAGE) && context.stage > 0) {
        stage_name_ = context.stage_name;
        told_.stage = context.stage;
        told_.stage_name = stage_name_.c_str();
    }
    if (shows(TOURNEY_HEEDS_POINTS) && !context.points.sides.empty()) {
        told_.points = context.points.sides.data();
    }
    if (shows(TOURNEY_HEEDS_NOTE) && notes > 0) {
        notes_.resize(notes);
        told_.notes = notes_.data();
    }
}

void CallContext::read_notes(std::span<std::string> notes) const {
    std::ranges::fill(notes, std::string());
    for (std::size_t game = 0; game < notes_.size(); ++game) {
        const tourney_note& note = notes_[game];
        notes[game] = printable({note.text, strnlen(note.text, sizeof note.text)});
    }
}

}  // namespace tourney
