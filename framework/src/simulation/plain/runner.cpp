#include "simulation/plain/runner.hpp"

#include "simulation/plain/round_context.hpp"

namespace tourney {

StagePlayer::StagePlayer(const Design& design, std::size_t width)
    : design_(&design),
      referee_(design.tables(), design.competition().match_rules, design.start().withdrawn()),
      ratings_(design.ratings() != nullptr ? std::make_unique<RunRatings>(*design.ratings(), width)
                                           : nullptr) {}

const PluginField& StagePlayer::start_run(const FieldPointer& field, std::uint64_t run) {
    if (const FieldDraw* draw = design_->contest().field_draw()) {
        draw->draw(design_->key().seed, run, kinds_);
    }
    if (ratings_) {
        const Random random = keyed_stream({design_->key().seed}, run, Purpose::state);
        design_->contest().regenerate ? ratings_->draw_for(*field, 0, random)
                                      : ratings_->draw(random);
    }
    if (ratings_ || !field->keeps_state()) {
        return *field;
    }
    if (!state_ || state_->original() != field) {
        state_ = std::make_unique<RunField>(field);
    }
    state_->start_run(keyed_stream(design_->key(), run, Purpose::state));
    for (const KnownGame& game : design_->games()) {
        game.is_heat() ? state_->after_heat(game.starters, game.scores, game.context)
                       : state_->after_match(game.match, game.outcome, game.context);
    }
    return state_->field();
}

/// The row of the container's field that an entrant plays as.
Entrant StagePlayer::in_pool(Entrant entrant) const {
    if (kinds_.empty()) {
        return entrant;
    }
    return kinds_[entrant] +
           (design_->twin_offset() > 0 ? 0 : entrant * design_->contest().types->count);
}

std::span<const Fixture> StagePlayer::in_pool(std::span<const Fixture> round) {
    if (kinds_.empty()) {
        return round;
    }
    pool_fixtures_.assign(round.begin(), round.end());
    for (Fixture& fixture : pool_fixtures_) {
        fixture.left = in_pool(fixture.left);
        fixture.right = in_pool(fixture.right);
        fixture.right += fixture.left == fixture.right ? design_->twin_offset() : 0;
    }
    return pool_fixtures_;
}

std::span<const Outcome> StagePlayer::decide(const Stage& stage, std::size_t index,
                                             const PluginField& field,
                                             std::span<const Fixture> round, LuckStream& luck) {
    if (ratings_) {
        return referee_.decide_in_turn(field, nullptr, ratings_.get(), {}, round, luck);
    }
    if (!field.varies()) {
        return referee_.decide(field, round, luck);
    }
    const std::vector matches = field.heeds(TOURNEY_HEEDS_ROUND | TOURNEY_HEEDS_ROUNDS_LEFT)
                                    ? stage.matches()
                                    : std::vector<ListedMatch>();
    const auto first = std::ranges::find(matches, round[0].id, &ListedMatch::id);
    const Context context =
        round_context(design_->competition(), index, first != matches.end() ? first->round : 0,
                      count_rounds(stage, matches));
    return referee_.decide_in_turn(field, field.keeps_state() ? state_.get() : nullptr, nullptr,
                                   {context, stage.book()}, round, luck);
}

StageEffort StagePlayer::play_heats(HeatStage& stage, std::size_t index, const PluginField& field,
                                    Random& luck, Random& lots, const Watcher& watch,
                                    std::uint32_t most_rounds) {
    const bool is_usual_field = &field == design_->contest().field.get();
    pool_rows_.clear();
    for (Entrant entrant = 0; entrant < kinds_.size(); ++entrant) {
        pool_rows_.push_back(in_pool(entrant));
    }
    const HeatReferee::Setting setting{
        &field, is_usual_field ? design_->tables().paces : std::span<const float>(), ratings_.get(),
        !ratings_ && field.keeps_state() ? state_.get() : nullptr, pool_rows_};
    StageEffort effort;
    for (std::span round = stage.next_heats(lots); !round.empty(); round = stage.next_heats(lots)) {
        const Context context = round_context(design_->competition(), index,
                                              stage.round_of(round[0]), stage.rounds_planned());
        for (const MatchId heat : round) {
            heat_referee_.decide(stage, heat, setting, context, luck, lots);
            if (watch) {
                note_ = heat_referee_.note();
                watch(index, {nobody, nobody, 0, heat}, stage.result_of_heat(heat),
                      heat == round.back());
            }
        }
        effort.matches += static_cast<std::uint32_t>(round.size());
        if (++effort.rounds == most_rounds) {
            break;
        }
    }
    return effort;
}

void StagePlayer::take_round(Stage& stage, std::size_t index, std::span<const Fixture> round,
                             std::span<const Outcome> outcomes, const Watcher& watch) {
    const Machine& start = design_->start();
    const bool is_plain = !watch && start.withdrawn().empty() && !referee_.is_detailed();
    for (std::size_t match = 0; match < round.size(); ++match) {
        const Fixture& fixture = round[match];
        if (is_plain) {
            stage.take(fixture.result(outcomes[match]));
            continue;
        }
        const std::optional walkover = start.walkover_in(fixture);
        Result result = walkover.value_or(fixture.result(outcomes[match]));
        if (referee_.is_detailed() && !walkover) {
            referee_.add_details(match, result);
        }
        stage.take(result);
        if (watch) {
            note_ = walkover ? std::string_view() : referee_.note(match);
            result.shootout = referee_.was_tossed(match) ? result.outcome.winner : result.shootout;
            watch(index, fixture, result, match + 1 == round.size());
        }
    }
}

/// Two things keep vector lanes in step. A forfeit takes its share of chance like any match. And
/// where entrants leave by their record, so that a round's size varies, each round has a stream.
StageEffort StagePlayer::play(Stage& stage, std::size_t index, const PluginField& field,
                              std::uint64_t run, Random& lots, const Watcher& watch,
                              std::uint32_t most_rounds) {
    Random words = keyed_stream(design_->key().of_stage(index), run, Purpose::matches);
    if (design_->competition().rules(index).plays_heats()) {
        return play_heats(dynamic_cast<HeatStage&>(stage), index, field, words, lots, watch,
                          most_rounds);
    }
    const bool splits_rounds = design_->competition().rules(index).pairing().by_record();
    LuckStream luck(words);
    stage.draw_fixtures(design_->key().of_stage(index), run);
    StageEffort effort;
    for (std::span round = stage.next_round(lots); !round.empty(); round = stage.next_round(lots)) {
        if (splits_rounds) {
            luck = LuckStream(words.split());
        }
        const std::span outcomes = decide(stage, index, field, in_pool(round), luck);
        take_round(stage, index, round, outcomes, watch);
        if (run < design_->asked().games) {
            effort.later_games += referee_.count_later_games(field, round, luck);
        }
        effort.matches += static_cast<std::uint32_t>(round.size());
        if (++effort.rounds == most_rounds) {
            break;
        }
    }
    return effort;
}

Runner::Runner(const Design& design)
    : design_(&design),
      machine_(design.start()),
      player_(design),
      efforts_(machine_.stage_count()) {}

std::span<const Entrant> Runner::draw(std::uint64_t run) {
    const PluginDraw& draw = lineup().draw;
    if (draw.is_fixed()) {
        return draw.start();
    }
    tourney_random stream = keyed_stream(design_->key(), run, Purpose::draw).state();
    places_.resize(draw.place_count());
    draw.fill({&stream, 1}, places_, seen_);
    return places_;
}

std::span<const Entrant> Runner::play(std::uint64_t run, const StagePlayer::Watcher& watch) {
    const Contest& contest = design_->contest();
    if (contest.regenerate) {
        if (!regenerated_) {
            regenerated_ = design_->lineup();
        }
        regenerated_->renew(
            field_of_run(contest.field->container(), design_->size(), contest.seed, run));
    }
    fill_lots(lots_, design_->competition(), design_->key(), run);
    design_->set_up(machine_, run, draw(run), lineup().seeds, lots_);
    const PluginField& field = player_.start_run(lineup().field, run);
    for (std::size_t stage = 0; stage < machine_.stage_count(); ++stage) {
        if (!machine_.has_begun(stage)) {
            machine_.begin(stage, lots_);
        }
        const bool is_closed = !machine_.finishes()[stage].order.empty();
        efforts_[stage] =
            is_closed ? StageEffort()
                      : player_.play(machine_.stage(stage), stage, field, run, lots_[stage], watch);
        machine_.rank(stage, lots_);
    }
    if (machine_.stage_count() == 1) {
        return machine_.finishes()[0].order;
    }
    order_.clear();
    for (const Source& place : design_->final_order().sources) {
        order_.push_back(place.in(machine_.finishes()[place.stage]));
    }
    return order_;
}

}  // namespace tourney
