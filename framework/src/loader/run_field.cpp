#include "loader/run_field.hpp"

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
    const WorkspaceLoan loan(*copy_.container_);
    const tourney_context in = copy_.heeded_context(context, loan);
    copy_.container_->call(copy_.roster_.get(), [&](tourney_error* error) {
        return copy_.table_.after_match(copy_.field_, &in, match, &result, &stream, error);
    });
}

}  // namespace tourney
