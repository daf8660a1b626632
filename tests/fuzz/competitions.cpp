/// A competition file, which is compiled for a few fields. What compiles is explained and played.
#include "competitions/explain/explanation.hpp"
#include "competitions/format.hpp"
#include "fuzz/target.hpp"
#include "simulation/plain/runner.hpp"

#include <set>

namespace tourney::fuzz {
namespace {

void play_once(const Format& format, std::uint32_t size) {
    static const PluginPointer goals = open_plugin(Kind::container, "goals", SearchPath());
    static const PluginPointer numbers = open_plugin(Kind::container, "numbers", SearchPath());
    static const PluginPointer draw = open_plugin(Kind::draw, "random", SearchPath());
    CompetitionPointer competition;
    try {
        explain_format(format, {.size = size});
        competition = compile_format(format, size);
    } catch (const BadInput&) {
        return;
    }
    const auto needs_results = [](const Competition::Node& stage) {
        return stage.rules->plays_heats() && stage.rules->heats->needs_calendar;
    };
    if (competition->matches < 2000 && std::ranges::none_of(competition->stages, needs_results)) {
        const PluginPointer& container = competition->has_heats() ? numbers : goals;
        must_succeed([&] {
            const Design design({field_of_run(container, size, 1, 0), {}, 1}, draw, competition);
            Runner runner(design);
            const auto order = runner.play(0);
            require(order.size() == size && std::set(order.begin(), order.end()).size() == size);
        });
    }
}

}  // namespace

void feed(const std::string& bytes) {
    const std::uint32_t wanted = read_description(bytes).entrants;
    for (const std::uint32_t size :
         wanted > 0 ? std::vector{std::min(wanted, 64U)} : std::vector{2U, 5U, 8U, 19U, 24U}) {
        play_once({"fuzz.toml", bytes}, size);
    }
}

}  // namespace tourney::fuzz
