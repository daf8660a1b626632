/// Simulating the rest of an event.
#include "api/detail/design_warnings.hpp"
#include "api/detail/event_digest.hpp"
#include "api/detail/field.hpp"
#include "api/detail/sampled_job.hpp"
#include "api/live_event.hpp"
#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/forfeiters.hpp"
#include "events/odds.hpp"
#include "events/progress.hpp"

#include <fmt/core.h>

namespace tourney::api {
namespace {

/// Checkpoints record it.
constexpr auto event_odds_name = "tourney event odds";

/// The mean of the ratings that there are.
double rating_for_unrated(const events::Event& event, const Plugin& container, JobRun& run) {
    const events::Names names(event);
    std::vector<std::string> unrated;
    double sum = 0;
    for (const events::Player& player : event.players) {
        sum += player.rating.value_or(0);
        if (!player.rating) {
            unrated.push_back(names(player.id));
        }
    }
    const std::size_t rated = event.players.size() - unrated.size();
    const double mean = rated > 0 ? sum / static_cast<double>(rated) : 1500;
    if (!unrated.empty() && container.declares("rating")) {
        run.warn(rated == 0 ? "nobody has a rating, so all count as equally strong"
                            : fmt::format("without a rating, and so taken for {:.0f}: {}; "
                                          "⟨unrated⟩ gives another, and `event edit` sets one",
                                          mean, list_of(unrated, "and")));
    }
    return mean;
}

/// A simulated bracket always sends one side on, so it cannot show a final that nobody won.
void check_absences(const events::Event& event, JobRun& run) {
    if (!events::Forfeiters(event).has_absentees()) {
        return;
    }
    if (is_over(event) && winners_of(event).empty()) {
        throw BadInput("the event is over and nobody won, so there are no odds");
    }
    run.warn("where neither side came to a match of the bracket, the odds count one of them as "
             "going on, and as losing each further match by forfeit");
}

Job rest_of_event(const events::Event& event, const EventOddsRequest& request,
                  const PluginOptions& plugins, const events::PluginSource& draws, JobRun& run) {
    check_finite("unrated", request.unrated);
    check_absences(event, run);
    const std::string spec = container_or_default(request.container);
    const PluginPointer container = load_plugin(Kind::container, spec, plugins);
    const double unrated =
        request.unrated ? *request.unrated : rating_for_unrated(event, *container, run);
    Job job;
    const Design& design =
        job.designs.emplace_back(rest_of(event, container, unrated, run.seed(), draws));
    for (std::string& warning : event_design_warnings(event, design)) {
        run.warn(std::move(warning));
    }
    job.texts.push_back(
        {spec, draw_of(event), event.format, run.seed(), false, false, design.results().size()});
    job.state_digest = event_digest(event, unrated);
    return job;
}

}  // namespace

ForecastResult LiveEvent::odds(const EventOddsRequest& request, const Control& control) {
    return forecast_job(event_odds_name, request, control, [&](JobRun& run) {
        return rest_of_event(store_.read(name_), request, plugins_, plugin_source(), run);
    });
}

ReplayResult LiveEvent::replay(const EventOddsRequest& request, std::uint64_t number,
                               const Control& control) {
    return replay_job(event_odds_name, request, number, control, [&](JobRun& run) {
        return rest_of_event(store_.read(name_), request, plugins_, plugin_source(), run);
    });
}

}  // namespace tourney::api
