// The same type as a plugin and in the program, on one thread: the best of five turns for each.
#include "fixtures/die.hpp"

#include <fmt/core.h>
#include <tourney/api.hpp>

#include <ctime>

namespace {

double seconds_for(const tourney::PluginChoice& container, const std::string& format) {
    const std::clock_t start = std::clock();
    tourney::simulate({.container = container,
                       .entrants = 32,
                       .format = format,
                       .draw = "random",
                       .runs = format == "knockout" ? 1'000'000 : 100'000,
                       .seed = 1,
                       .threads = 1,
                       .plugin_path = {TOURNEY_DICE_FOLDER}});
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace

int main() try {
    for (const std::string format :
         {"knockout", "swiss", "round-robin:groups=8,advance=2+knockout"}) {
        double plugin = 1e9;
        double own = 1e9;
        for (int turn = 0; turn < 5; ++turn) {
            plugin = std::min(plugin, seconds_for("dice", format));
            own = std::min(own, seconds_for(tourney::container_of<Die>(), format));
        }
        fmt::print("{:<42} plugin {:.3f} s, own type {:.3f} s, ratio {:.2f}\n", format, plugin, own,
                   own / plugin);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
