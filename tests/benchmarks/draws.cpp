// Times the pots draw of a World Cup of 48, through the loaded plugin and with the host's checks.
#include "../support/world_cup.hpp"
#include "core/streams.hpp"
#include "loader/plugin_draw.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace {

using namespace tourney;

template <class Work> double milliseconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

void time_draw(const std::string& options) {
    const auto roster =
        std::make_shared<const Roster>(Table::parse(test::world_cup_pots(), "pots"));
    const PluginPointer plugin =
        open_plugin(Kind::draw, "pots:apart=confederation,twice=UEFA," + options, SearchPath());
    std::optional<PluginDraw> draw;
    const double preparing = milliseconds_of([&] {
        draw.emplace(plugin, list_entries(roster->size(), roster, {}, *plugin, false),
                     Frame{Shape::groups, 12});
    });
    std::vector<double> times(50'000);
    double total = 0;
    for (std::size_t run = 0; run < times.size(); ++run) {
        times[run] =
            milliseconds_of([&] { draw_once(*draw, keyed_stream({}, run, Purpose::draw)); });
        total += times[run];
    }
    std::ranges::sort(times);
    fmt::print("{:30} {:7.1f} ms once; a draw {:.3f} ms, and 999 in 1,000 within {:.3f} ms\n",
               options, preparing, total / static_cast<double>(times.size()),
               times[times.size() * 999 / 1000]);
}

}  // namespace

int main() {
    for (const char* options : {"method=uniform", "method=uniform,fixed=host", "method=sequential",
                                "method=sequential,fixed=host"}) {
        time_draw(options);
    }
}
