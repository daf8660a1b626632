#include "api/named_requests.hpp"
#include "library/commands.hpp"

namespace tourney::library {
namespace {

Report run_simulate(Invocation& call) {
    const api::SimulateRequest request = chosen_simulation(call.options());
    const std::optional run = given_count(call.options(), api::replay_range(request.runs));
    call.begin();
    return run ? call.report(api::replay(request, *run, call.control()))
               : call.report(api::simulate(request, call.control()), request);
}

Report run_compare(Invocation& call) {
    const api::CompareRequest request = chosen_comparison(call.options());
    call.begin();
    return call.report(api::compare(request, call.control()));
}

Report run_rank(Invocation& call) {
    const api::RankRequest request = chosen_ranking(call.options());
    call.begin();
    return call.report(api::rank(request, call.control()));
}

Report run_schedule(Invocation& call) {
    const api::ScheduleRequest request = chosen_schedule(call.options());
    call.begin();
    return call.report(api::schedule(request));
}

}  // namespace

Commands job_commands() {
    return {{"simulate", run_simulate},
            {"compare", run_compare},
            {"rank", run_rank},
            {"schedule", run_schedule}};
}

}  // namespace tourney::library
