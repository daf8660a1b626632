#include "authoring/checks.hpp"
#include "authoring/trial_entries.hpp"
#include "core/streams.hpp"
#include "core/text.hpp"
#include "loader/plugin_draw.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// Prepares a draw for each trial frame, and leaves out those that the plugin refuses.
std::vector<PluginDraw> make_draws(const CheckJob& job, const PluginPointer& plugin) {
    std::vector<PluginDraw> draws;
    std::string refusal;
    for (const auto [size, frame] : trial_frames(job)) {
        try {
            PluginDraw draw(plugin, trial_entries(job, *plugin, size, frame), frame);
            draw_once(draw, Random());
            draws.push_back(std::move(draw));
        } catch (const BadInput& error) {
            refusal = error.what();
        }
    }
    const bool lacks_table = !job.roster && !plugin->columns().empty();
    expect(!draws.empty(), "it refused every field: " + refusal +
                               (lacks_table ? "; ⟨players FILE⟩ gives it a table of yours" : ""));
    return draws;
}

constexpr std::uint32_t batch = 20;

/// Makes a batch of draws from fixed streams: all in one call, or one call each from the last to
/// the first.
std::vector<Entrant> draw_batch(const PluginDraw& draw, bool together) {
    std::vector<tourney_random> streams;
    streams.reserve(batch);
    for (std::uint32_t index = 0; index < batch; ++index) {
        streams.push_back(keyed_stream({}, index, Purpose::draw).state());
    }
    std::vector<Entrant> places(batch * draw.place_count());
    std::vector<std::uint8_t> seen;
    const std::size_t step = together ? batch : 1;
    for (std::size_t end = batch; end > 0; end -= step) {
        draw.fill(
            std::span(streams).subspan(end - step, step),
            std::span(places).subspan((end - step) * draw.place_count(), step * draw.place_count()),
            seen);
    }
    return places;
}

std::vector<std::vector<Entrant>> draw_all(std::span<const PluginDraw> draws,
                                           bool together = true) {
    std::vector<std::vector<Entrant>> all;
    for (const PluginDraw& draw : draws) {
        all.push_back(draw_batch(draw, together));
    }
    return all;
}

std::string check_places(const CheckJob& job, const PluginPointer& plugin) {
    const std::size_t count = draw_all(make_draws(job, plugin)).size();
    return job.roster ? fmt::format("the table's {}, in {}", counted(job.roster->size(), "entrant"),
                                    counted(count, "shape"))
                      : fmt::format("in {} brackets, lists and sets of groups", count);
}

std::string check_draw_seed(const CheckJob& job, const PluginPointer& plugin) {
    const auto first = draw_all(make_draws(job, plugin));
    expect(
        draw_all(make_draws(job, plugin)) == first,
        "one seed gave two different draws; take all chance from the stream that is handed over");
    return "the same places";
}

std::string check_draw_leaks(const CheckJob& job, const PluginPointer& plugin) {
    const std::vector<PluginDraw> draws = make_draws(job, plugin);
    expect(draw_all(draws, true) == draw_all(draws, false),
           "a draw came out differently after other draws; keep nothing from one to the next");
    return "the same places in another order";
}

/// The threads use the same prepared draws, and each also prepares its own.
std::string check_draw_threads(const CheckJob& job, const PluginPointer& plugin) {
    const std::vector<PluginDraw> draws = make_draws(job, plugin);
    const auto alone = draw_all(draws);
    return check_on_threads(job, 10, [&] {
        return draw_all(draws) == alone && draw_all(make_draws(job, plugin)) == alone;
    });
}

/// Tries the options on the first accepted frame with at least six entrants, or else on the last.
std::string check_draw_options(const CheckJob& job, const PluginPointer& plugin) {
    const std::vector<PluginDraw> draws = make_draws(job, plugin);
    const PluginDraw& sound = *std::ranges::find_if(
        draws.begin(), draws.end() - 1, [](const auto& draw) { return draw.entries().size >= 6; });
    return try_options(job, *plugin, [&](const PluginPointer& changed) {
        const EntryList entries = trial_entries(job, *changed, sound.entries().size, sound.frame());
        draw_once(PluginDraw(changed, entries, sound.frame()), Random());
    });
}

std::string check_draw_rows(const CheckJob& /*job*/, const PluginPointer& plugin) {
    std::size_t tried = 0;
    std::size_t refused = 0;
    for (const Frame frame : {Frame{}, Frame{Shape::groups, 2}}) {
        for (const EntryList& entries : odd_entries(*plugin, 6)) {
            ++tried;
            refused += is_refused([&] { draw_once(PluginDraw(plugin, entries, frame), Random()); })
                           ? 1U
                           : 0U;
        }
    }
    return fmt::format("of {} odd tables, it refused {} and placed the rest", tried, refused);
}

std::string check_draw_speed(const CheckJob& job, const PluginPointer& plugin) {
    const std::vector<PluginDraw> draws = make_draws(job, plugin);
    const PluginDraw& draw = *std::ranges::max_element(
        draws, {}, [](const PluginDraw& one) { return one.entries().size; });
    if (draw.is_fixed()) {
        return skip("it uses no chance, so it is called once");
    }
    const TimeBudget budget(job);
    std::uint64_t count = 0;
    for (; !budget.is_spent() && count < 100'000; count += batch) {
        draw_batch(draw, true);
    }
    return budget.rate(count, fmt::format("draws of {}", draw.entries().size));
}

}  // namespace

std::vector<Check> draw_checks() {
    return {{"places everyone once", check_places},
            {"same seed, same draw", check_draw_seed},
            {"no leak between draws", check_draw_leaks},
            {"no leak between threads", check_draw_threads},
            {"bad options give errors", check_draw_options},
            {"bad rows give errors", check_draw_rows},
            {"speed", check_draw_speed}};
}

}  // namespace tourney
