/// The verbs that make an event's matches, and decide them.
#include "library/event_call.hpp"

#include <fmt/core.h>

namespace tourney::library {
namespace {

using api::LiveEvent;
using api::NamedOptions;

Report pair_event(Invocation& call) {
    const std::optional home = call.options().given("home");
    const std::optional away = call.options().given("away");
    const bool force = call.options().is_on("force");
    if (home.has_value() != away.has_value()) {
        throw BadInput("give both ⟨home⟩ and ⟨away⟩, or neither");
    }
    LiveEvent event = begin_on_event(call);
    return call.report(home && away ? event.pair(*home, *away) : event.pair(force));
}

Report unpair_event(Invocation& call) {
    return take(call, &LiveEvent::unpair, call.options().is_on("force"));
}

Report list_matches(Invocation& call) {
    return take(call, &LiveEvent::matches, given_count(call.options(), api::round_range),
                call.options().is_on("by-name"));
}

/// Whether a number says which match. Otherwise two names must.
bool is_numbered(const NamedOptions& options) {
    options.refuse_both("board", "match");
    const bool has_number = options.has("board") || options.has("match");
    if (has_number == options.has("winner") || has_number == options.has("loser")) {
        throw BadInput("give either ⟨winner⟩ and ⟨loser⟩, or ⟨board⟩, or ⟨match⟩");
    }
    return has_number;
}

/// Each number has one result. The results after a lone number are for the numbers that follow it.
Report report_by_number(Invocation& call) {
    const NamedOptions& options = call.options();
    const bool by_board = options.has("board");
    const api::CountRange& range = by_board ? api::board_range : api::match_range;
    for (const char* option : {"tie", "forfeit", "score", "shootout", "home", "force"}) {
        options.refuse_both(range.option, option);
    }
    const std::vector numbers = options.all(range.option);
    const std::vector results = options.all("result");
    if (results.empty() || (numbers.size() > 1 && numbers.size() != results.size())) {
        refuse_option("result",
                      fmt::format("each ⟨{}⟩ needs its ⟨result⟩, such as 1-0", range.option));
    }
    api::ResultsRequest request{
        {}, by_board, given_count(options, api::round_range), options.is_on("game")};
    for (std::size_t index = 0; index < results.size(); ++index) {
        request.results.push_back(
            {numbers.size() > 1 ? range.parse(numbers[index]) : range.parse(numbers[0]) + index,
             results[index]});
    }
    return call.report(begin_on_event(call).report(request));
}

Report report_to_event(Invocation& call) {
    const NamedOptions& options = call.options();
    if (is_numbered(options)) {
        return report_by_number(call);
    }
    options.refuse_both("winner", "result");
    options.refuse_both("winner", "round");
    const std::optional score = options.given("score");
    const api::ReportRequest request{options.text("winner"),
                                     options.text("loser"),
                                     options.is_on("tie"),
                                     options.is_on("forfeit"),
                                     score ? std::optional(api::parse_score(*score)) : std::nullopt,
                                     options.is_on("force"),
                                     options.is_on("game"),
                                     options.given("shootout"),
                                     options.given("home")};
    return call.report(begin_on_event(call).report(request));
}

Report unreport_to_event(Invocation& call) {
    const NamedOptions& options = call.options();
    is_numbered(options);
    return take(call, &LiveEvent::unreport,
                api::UnreportRequest{
                    options.text("winner"), options.text("loser"), options.is_on("cascade"),
                    given_count(options, api::round_range), given_count(options, api::board_range),
                    given_count(options, api::match_range)});
}

}  // namespace

Commands match_commands() {
    return {{"event pair", pair_event},
            {"event unpair", unpair_event},
            {"event matches", list_matches},
            {"event report", report_to_event},
            {"event unreport", unreport_to_event}};
}

}  // namespace tourney::library
