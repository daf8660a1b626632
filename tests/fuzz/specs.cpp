/// A format's spec, which is then played, and a container's. The first byte is the size of the
/// field.
#include "fuzz/target.hpp"
#include "simulation/plain/runner.hpp"

#include <set>

void tourney::fuzz::feed(const std::string& bytes) {
    if (bytes.empty()) {
        return;
    }
    const SearchPath search;
    const std::uint32_t size = 2 + (static_cast<unsigned char>(bytes[0]) % 40U);
    const std::string spec = bytes.substr(1);
    // Any other name could be the path of a library.
    const bool is_container = spec.starts_with("elo:") || spec.starts_with("goals:");
    static const PluginPointer goals = open_plugin(Kind::container, "goals", search);
    static const PluginPointer draw = open_plugin(Kind::draw, "random", search);
    const PluginPointer container =
        is_container ? open_plugin(Kind::container, spec, search) : goals;
    const Design design({field_of_run(container, size, 1, 0), {}, 1}, draw,
                        is_container ? "knockout" : spec);
    if (is_container) {
        Runner(design).play(0);  // which may yet refuse a pair
    } else if (design.competition().matches < 2000) {
        must_succeed([&] {
            Runner runner(design);
            const auto order = runner.play(0);
            require(order.size() == size && std::set(order.begin(), order.end()).size() == size);
        });
    }
}
