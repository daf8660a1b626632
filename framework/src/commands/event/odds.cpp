/// Simulating the rest of an event.
#include "events/odds.hpp"
#include "commands/event/digest.hpp"
#include "commands/event/stored_event.hpp"
#include "commands/jobs/design_warnings.hpp"
#include "commands/jobs/fields/container_choice.hpp"
#include "commands/jobs/fields/field.hpp"
#include "commands/jobs/page_options.hpp"
#include "commands/jobs/sampled_job.hpp"
#include "core/text.hpp"
#include "events/columns.hpp"
#include "events/draw.hpp"
#include "events/progress.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney::commands {
namespace {

/// The rating of those who have none, where its value cannot change the odds: nobody is rated, or
/// the unrated have nothing left to play. Otherwise the user must give it.
double rating_for_unrated(const events::EventState& state, const Plugin& container) {
    std::vector<std::string> unrated;
    std::vector<double> ratings;
    for (const events::Player& player : state.event().players) {
        if (player.rating) {
            ratings.push_back(*player.rating);
        } else if (!player.withdrawn) {
            unrated.push_back(state.names()(player.id));
        }
    }
    if (ratings.empty()) {
        return 1500;
    }
    if (!unrated.empty() && container.declares("rating") && !is_over(state)) {
        throw BadInput(fmt::format("{} {} no rating, and the odds depend on it. Give one for all "
                                   "such players, as in ⟨unrated {:.0f}⟩, which is the lowest here",
                                   shorten(list_of(unrated, "and"), 200),
                                   unrated.size() == 1 ? "has" : "have",
                                   std::ranges::min(ratings)));
    }
    return std::accumulate(ratings.begin(), ratings.end(), 0.0) /
           static_cast<double>(ratings.size());
}

/// Whether a player is out after a bracket's match that neither side came to.
bool has_absentees(const events::EventState& state) {
    return std::ranges::any_of(state.event().matches, [&](const events::Match& match) {
        return match.kind == Result::Kind::both_absent && state.rules(match.stage).knocks_out();
    });
}

Job rest_of_event(const events::EventState& state, const events::PluginSource& draws, JobRun& run) {
    const Arguments& arguments = run.arguments();
    const events::Event& event = state.event();
    // A simulated bracket always sends one side on, so it cannot show a final that nobody won.
    if (has_absentees(state) && is_over(state) && winners_of(state).empty()) {
        throw BadInput("the event is over and nobody won, so there are no odds");
    }
    const auto players = [&](const std::vector<std::string>& /*columns*/) {
        return events::roster_of(event, events::everyone_in(event))->table();
    };
    const std::array formats{format_of(event)};
    const std::string spec = choose_container(formats, arguments, players);
    const PluginPointer container = load_plugin(Kind::container, spec, arguments);
    const std::optional given = arguments.number("unrated");
    const double unrated = given ? *given : rating_for_unrated(state, *container);
    Job job;
    job.designs.push_back(rest_of(state, container, unrated, run.seed(), draws));
    Evidence evidence{job.designs[0].results(), state.is_chess()};
    add_evidence(evidence, job.designs[0].competition());
    ModelDefaults model = model_defaults(spec, *job.designs[0].contest().field, evidence);
    if (model.container != spec) {
        job.designs.clear();
        job.designs.push_back(rest_of(state,
                                      load_plugin(Kind::container, model.container, arguments),
                                      unrated, run.seed(), draws));
    }
    if (container->declares("rating") &&
        std::ranges::none_of(event.players,
                             [](const events::Player& one) { return one.rating.has_value(); })) {
        model.assumptions.emplace_back("Nobody has a rating, so all count as equally strong");
    }
    if (has_absentees(state)) {
        model.assumptions.emplace_back(
            "Where neither side came to a match, one of them goes on and forfeits the next");
    }
    const Design& design = job.designs[0];
    for (std::string& warning : design_warnings(design)) {
        run.warn(std::move(warning));
    }
    std::ranges::move(event_assumptions(state, design), std::back_inserter(model.assumptions));
    job.texts.push_back({spec, draw_of(state), format_of(event).spec, run.seed(), false, false,
                         design.results().size()});
    job.texts[0].assumptions = std::move(model.assumptions);
    job.defaults = std::move(model.changed);
    job.state_digest = event_digest(event, unrated);
    return job;
}

CommandResult odds_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    return forecast_or_replay(arguments, [&](JobRun& run) {
        return rest_of_event(stored.read(), stored.plugins(), run);
    });
}

}  // namespace

std::vector<Command> event_odds_commands() {
    return {
        {.name = "event odds",
         .summary = "simulate the rest of the event",
         .description = "Simulates the rest of the event from the players' ratings: title, "
                        "places and the cut.",
         .example = "--container elo:ties=0.3 --runs 100000",
         .parameters = {option::container.with_help(
                            "reads the players' columns; by default the competition's, or elo"),
                        Parameter{"unrated", Type::number, "R",
                                  "the rating of each player who has none"},
                        option::method, option::sampling, option::questions, option::single_runs,
                        option::report, option::checkpoint, option::force, option::page},
         .run = odds_verb,
         .work = Work::job,
         .cpp_struct = "EventOddsOptions",
         .cpp_result = "ForecastReport"}};
}

}  // namespace tourney::commands
