#include "authoring/checks.hpp"
#include "core/streams.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// Plays `count` heats in one call, from heat number `first` on. Each seats other entrants.
std::vector<double> trial_heats(const PluginField& field, std::uint32_t size, std::uint32_t first,
                                std::uint32_t count) {
    std::vector<Entrant> entrants;
    std::vector<tourney_random> streams;
    for (std::uint32_t heat = first; heat < first + count; ++heat) {
        for (std::uint32_t seat = 0; seat < size; ++seat) {
            entrants.push_back((heat + seat) % field.size());
        }
        streams.push_back(keyed_stream({}, heat, Purpose::matches).state());
    }
    std::vector<double> scores(entrants.size());
    field.play_heats(entrants, size, streams, scores);
    return scores;
}

/// Returns how many heats it has tried.
std::uint32_t check_heats_of(const PluginField& field, std::uint32_t size, const CheckJob& job) {
    const TimeBudget budget(job);
    std::vector<double> alone;
    std::uint32_t count = 0;
    for (; count < 200 && (count == 0 || !budget.is_spent()); ++count) {
        std::ranges::copy(trial_heats(field, size, count, 1), std::back_inserter(alone));
    }
    if (field.is_reproducible()) {
        const auto agrees = [&] { return trial_heats(field, size, 0, count) == alone; };
        expect(agrees(), fmt::format("a heat of {} came out differently the second time; take all "
                                     "chance from the stream that is handed over, and keep nothing",
                                     size));
        check_on_threads(job, 1, agrees);
    }
    return count;
}

}  // namespace

std::string check_heats(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin);
    if (!field->plays_heats()) {
        return skip("it plays none");
    }
    const std::uint32_t least = field->heat_sizes().least;
    const std::uint32_t most =
        std::max(least, std::min({field->heat_sizes().most, field->size(), trial_size}));
    std::uint32_t count = 0;
    for (std::uint32_t size = least; size <= most; ++size) {
        count += check_heats_of(*field, size, job);
    }
    return fmt::format("{} of {} entrants", counted(count, "heat"),
                       least == most ? std::to_string(most) : fmt::format("{} to {}", least, most));
}

}  // namespace tourney
