#include "loader/run_field.hpp"

#include "core/streams.hpp"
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

LoneMatches::LoneMatches(FieldPointer field) : field_(std::move(field)) {
    if (field_->keeps_state()) {
        state_.emplace(field_);
    }
}

void LoneMatches::play(std::span<const PluginMatch> matches, std::uint64_t seed,
                       std::uint64_t number, std::span<tourney_outcome> outcomes) {
    streams_.resize(matches.size());
    for (std::size_t match = 0; match < matches.size(); ++match) {
        streams_[match] = keyed_stream({seed}, number + match, Purpose::matches).state();
    }
    counter_before_ = streams_.back().counter;
    if (!state_) {
        field_->play(matches, streams_, outcomes);
        return;
    }
    for (std::size_t match = 0; match < matches.size(); ++match) {
        state_->start_run(keyed_stream({seed}, number + match, Purpose::state));
        state_->field().play({&matches[match], 1}, {&streams_[match], 1}, {&outcomes[match], 1});
    }
}

Outcome LoneMatches::play(PluginMatch match, std::uint64_t seed, std::uint64_t number) {
    tourney_outcome outcome{};
    play({&match, 1}, seed, number, {&outcome, 1});
    return to_outcome(outcome);
}

bool LoneMatches::used_chance(PluginMatch match) const {
    if (!field_->has_odds()) {
        return streams_.back().counter != counter_before_ || !field_->is_reproducible();
    }
    Odds odds{};
    field_->odds({&match, 1}, {&odds, 1});
    return std::max({odds.first_wins, odds.tie, odds.second_wins}) < 1;
}

}  // namespace tourney
