/// Having a container play heats, and checking what comes back.
#include "core/text.hpp"
#include "loader/call_context.hpp"
#include "loader/plugin_field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tourney {

void PluginField::read_heat_form() {
    if (!plays_heats()) {
        return;
    }
    container_->call(nullptr, [&](tourney_error* /*error*/) {
        heat_form_ = table_.heat_form(field_);
        return TOURNEY_OK;
    });
    const auto [least, most, scored, slope] = heat_form_;
    if (least < 2 || least > std::min(most, detail::most_needed_seats)) {
        container_->fault(fmt::format("it takes heats of {} to {} entrants", least, most));
    }
    if (!std::isfinite(slope) || slope < 0 || (slope > 0 && !gives_strengths())) {
        container_->fault(
            "the slope of its heats is negative or not finite, or it lacks strengths");
    }
}

std::vector<double> PluginField::heat_ratings() const {
    std::vector ratings = heat_slope() > 0 ? strengths() : std::vector<double>();
    for (double& rating : ratings) {
        rating *= heat_slope();
    }
    return ratings;
}

void PluginField::require_heats_of(std::size_t size) const {
    if (!plays_heats()) {
        throw BadInput(
            fmt::format("the container {} plays only matches of two sides, and no heats; "
                        "⟨container⟩ chooses another, such as elo",
                        container_->name()));
    }
    const auto [least, most] = heat_sizes();
    if (size < least || size > most) {
        const std::string upper =
            most == HeatSizes().most ? " or more" : fmt::format(" to {}", most);
        throw BadInput(fmt::format("the container {} plays heats of {}{} entrants, and this format "
                                   "has a heat of {}; change the heats' size or the field",
                                   container_->name(), least, least == most ? "" : upper, size));
    }
}

void PluginField::play_heats(std::span<const Entrant> entrants, std::size_t size,
                             std::span<tourney_random> streams, std::span<double> scores,
                             const Context& context, std::span<std::string> notes) const {
    using Limits = std::numeric_limits<double>;
    require_heats_of(size);
    std::ranges::fill(scores, Limits::quiet_NaN());
    const CallContext told(*container_, shown(), context, notes.size());
    container_->call(roster_.get(), [&](tourney_error* error) {
        return table_.play_heats(field_, told.get(),
                                 static_cast<std::uint32_t>(entrants.size() / size),
                                 static_cast<std::uint32_t>(size), entrants.data(), streams.data(),
                                 scores.data(), error);
    });
    told.read_notes(notes);
    std::uint32_t wrong = 0;
    for (const double score : scores.first(entrants.size())) {
        wrong |= score <= Limits::max() ? 0U : 1U;
    }
    if (wrong != 0) {
        container_->fault("it left a score in a heat unwritten, or gave one that is not a finite "
                          "number; only an entrant who does not finish scores minus infinity");
    }
}

}  // namespace tourney
