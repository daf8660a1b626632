#include "loader/run_field.hpp"

#include "loader/call_context.hpp"

namespace tourney {

RunField::RunField(FieldPointer original)
    : original_(std::move(original)), copy_(*original_, PluginField::ForRuns()) {}

void RunField::start_run(const Random& random) {
    random_ = random;
    tourney_random stream = random_.split().state();
    copy_.container_->call(copy_.roster_.get(), [&](tourney_error* error) {
        return copy_.table_.start_run(copy_.field_, original_->field_, &stream, error);
    });
}

void RunField::after_match(PluginMatch match, const Outcome& outcome, const Context& context) {
    const tourney_outcome result = from_outcome(outcome);
    tourney_random stream = random_.split().state();
    const CallContext told(*copy_.container_,
                           copy_.shown() & ~std::uint32_t{TOURNEY_HEEDS_OVERTIME}, context);
    copy_.container_->call(copy_.roster_.get(), [&](tourney_error* error) {
        return copy_.table_.after_match(copy_.field_, told.get(), match, &result, &stream, error);
    });
}

void RunField::after_heat(std::span<const Entrant> entrants, std::span<const double> scores,
                          const Context& context) {
    if (copy_.table_.after_heat == nullptr) {
        return;
    }
    tourney_random stream = random_.split().state();
    const CallContext told(*copy_.container_, copy_.shown(), context);
    copy_.container_->call(copy_.roster_.get(), [&](tourney_error* error) {
        return copy_.table_.after_heat(copy_.field_, told.get(),
                                       static_cast<std::uint32_t>(entrants.size()), entrants.data(),
                                       scores.data(), &stream, error);
    });
}

}  // namespace tourney
