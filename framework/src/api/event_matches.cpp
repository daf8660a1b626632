/// The steps that make matches and decide them.
#include "api/live_event.hpp"
#include "core/input_error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/progress.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::api {
namespace {

MatchList list_paired(events::Store::Changed changed, std::vector<events::Match> made) {
    MatchList paired = list_matches(std::move(changed.event), std::move(made));
    paired.changes = std::move(changed.said);
    paired.warnings = std::move(changed.warnings);
    return paired;
}

}  // namespace

events::Score parse_score(const std::string& text) {
    const std::size_t mark = text.find_first_of("-:", 1);
    const std::optional first = parse_number(trim(text.substr(0, mark)));
    const std::optional second =
        mark == std::string::npos ? std::nullopt : parse_number(trim(text.substr(mark + 1)));
    if (!first || !second || std::max(std::abs(*first), std::abs(*second)) > 1e15) {
        refuse_option("score", "⟨score⟩ must be two numbers, the winner's first, as in 2-1, not " +
                                   quote(text));
    }
    return {*first, *second};
}

MatchList LiveEvent::pair(bool force) {
    std::vector<events::Match> made;
    events::Store::Changed changed = save([&](events::Change& change) {
        made = events::pair(change, static_cast<events::Force>(force));
    });
    return list_paired(std::move(changed), std::move(made));
}

MatchList LiveEvent::pair(const std::string& home, const std::string& away) {
    std::vector<events::Match> made;
    events::Store::Changed changed = save([&](events::Change& change) {
        const events::Id first = change.names.find(home);
        made = {events::pair(change, first, change.names.find(away))};
    });
    return list_paired(std::move(changed), std::move(made));
}

EventChanges LiveEvent::report(const ReportRequest& request) {
    if (request.score) {
        // In fixed notation, since the minus of an exponent would be taken for the dash.
        parse_score(fmt::format("{:f}:{:f}", (*request.score)[0], (*request.score)[1]));
    }
    events::Store::Changed changed = save([&](events::Change& change) {
        const auto find = [&](const std::optional<std::string>& name) {
            return name ? change.names.find(*name) : events::no_one;
        };
        events::report(change,
                       {change.names.find(request.winner), change.names.find(request.loser),
                        request.tie, request.forfeit, request.score, request.game,
                        find(request.shootout), find(request.home)},
                       static_cast<events::Force>(request.force));
    });
    if (!changed.event.has_open_match()) {
        std::string progress = tell_progress(changed.event);
        progress[0] = static_cast<char>(std::toupper(progress[0]));
        changed.said.push_back(std::move(progress));
    }
    return {std::move(changed.said), std::move(changed.warnings)};
}

EventChanges LiveEvent::unreport(const UnreportRequest& request) {
    round_range.check(request.round);
    return take_step([&](events::Change& change) {
        const events::Id winner = change.names.find(request.winner);
        events::unreport(change, winner, change.names.find(request.loser), request.cascade,
                         request.round);
    });
}

}  // namespace tourney::api
