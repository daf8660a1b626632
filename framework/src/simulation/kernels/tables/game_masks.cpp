#include "simulation/kernels/tables/game_masks.hpp"

#include "simulation/kernels/tables/lane_record.hpp"

namespace tourney {
namespace {

/// The masks of all pairs take 1.5 MB at this size.
constexpr std::uint32_t most_masked_members = 256;

/// Finds a figure's weights by trying it on a match of each ending. False if it reads anything
/// else.
bool read_weights(const TablePlan& plan, const Figure& figure, bool less_is_better,
                  MaskStep& step) {
    const Quantity& part = figure.part;
    if (part.ways != Quantity::any_way || part.reads_score() ||
        part.kind == Quantity::Kind::count ||
        (figure.whole && (!figure.is_share() || figure.is_net)) ||
        (part.kind == Quantity::Kind::points &&
         (!plan.has_plain_points || !plan.start_points.empty()))) {
        return false;
    }
    const Scale scale{plan.awards};
    for (const Meeting::Ending ending : {Meeting::win, Meeting::tie, Meeting::loss}) {
        const Meeting match{.ending = ending,
                            .points = plan.awards.at(ending),
                            .their_points = plan.awards.at(Meeting::loss - ending)};
        const double weight =
            part.in(match, scale) - (figure.is_net ? part.of_opponent().in(match, scale) : 0);
        step.by_ending.at(ending) = static_cast<std::int32_t>(less_is_better ? -weight : weight);
        step.whole = figure.whole ? static_cast<std::int32_t>(figure.whole->in(match, scale)) : 0;
    }
    return !figure.whole || step.whole > 0;
}

}  // namespace

bool GameMasks::suit(const TablePlan& plan) {
    const std::span games = plan.book.value().games();
    const auto is_penalised = [](const auto& game) {
        return game.penalised[0] || game.penalised[1];
    };
    return plan.size <= most_masked_members &&
           plan.most_games <= std::numeric_limits<GameMask>::digits && plan.later_rounds.empty() &&
           plan.unplayed.empty() && !plan.carried && plan.known.size() == games.size() &&
           std::ranges::none_of(games, is_penalised);
}

GameMasks::GameMasks(const TablePlan& plan)
    : endings(std::size_t{4} * plan.size, kernel_width()),
      plan_(&plan),
      every_game_(std::size_t{plan.size} * plan.size, ~GameMask{0}) {}

void GameMasks::read_links(const LaneRecord& record) {
    ++version_;
    const std::size_t size = plan_->size;
    games_.resize(size);
    as_left_.assign(size, 0);
    against_.assign(size * size, 0);
    for (std::uint32_t position = 0; position < size; ++position) {
        games_[position].clear();
        for (GameMask bit = 1; const LaneRecord::Link& link : record.links(position)) {
            games_[position].push_back(static_cast<std::uint16_t>(link.game));
            as_left_[position] |= link.is_left ? bit : 0;
            against_[(position * size) + link.opponent] |= bit;
            bit <<= 1U;
        }
    }
    if (!plan_->book.value().rules().any_step([](const TieBreak& step) {
            return step.measure.scope.against == Scope::Against::common_opponents;
        })) {
        return;
    }
    shared_.assign(size * size, 0);
    for (std::uint32_t position = 0; position < size; ++position) {
        for (GameMask bit = 1; const LaneRecord::Link& link : record.links(position)) {
            for (const LaneRecord::Link& onward : record.links(link.opponent)) {
                shared_[(position * size) + onward.opponent] |= bit;
            }
            bit <<= 1U;
        }
    }
}

MaskStep GameMasks::step_for(const TieBreak& tiebreak) const {
    using enum MaskStep::Kind;
    const Measure& measure = tiebreak.measure;
    const Scope::Against against = measure.scope.against;
    MaskStep step{.scope = measure.scope, .only_beaten = measure.opponents.only_beaten};
    if (measure.floor || measure.scope.only_played || against == Scope::Against::top_half ||
        (against == Scope::Against::same_value && !plan_->is_fixed)) {
        return step;
    }
    const auto if_weighed = [&](MaskStep::Kind kind, const Figure& weighed, bool less_is_better) {
        step.kind = read_weights(*plan_, weighed, less_is_better, step) ? kind : unknown;
    };
    if (tiebreak.is(Measure::Kind::figure) || tiebreak.is(Measure::Kind::sweep)) {
        if_weighed(tiebreak.is(Measure::Kind::sweep) ? sweep : figure, measure.figure,
                   measure.less_is_better);
    } else if (measure.opponents.as == OverOpponents::As::joint) {
        if_weighed(joint_rate, measure.of_each[0].figure, measure.less_is_better);
    } else if (tiebreak.is(Measure::Kind::direct_encounter)) {
        step.scope.against = Scope::Against::the_level;
        if_weighed(direct_encounter, Figure(), false);
    } else if (tiebreak.is(Measure::Kind::best_of_group)) {
        step.kind = best_of_group;
    }
    return step;
}

void GameMasks::narrow(const LaneRecord& record, const TieBreak& tiebreak, MaskStep& step) const {
    const auto value_of = [&](std::uint32_t position) {
        return (*tiebreak.figures)[plan_->book.value().members()[position]];
    };
    if (step.kind == MaskStep::Kind::unknown) {
        return;
    }
    using enum Scope::Against;
    if (step.kind != MaskStep::Kind::joint_rate && step.kind != MaskStep::Kind::best_of_group) {
        const Scope::Against against = step.scope.against;
        step.pairs = against == common_opponents ? shared_.data() : every_game_.data();
        step.pairs = against == the_level || against == mini_table ? against_.data() : step.pairs;
        step.is_mirrored = step.pairs == against_.data() && step.scope.ground == Ground::neither &&
                           step.scope.least_matches == 0;
    }
    step.games.assign(plan_->size, 0);
    for (std::uint32_t position = 0; position < plan_->size; ++position) {
        for (GameMask bit = 1; const LaneRecord::Link& link : record.links(position)) {
            if ((step.scope.ground == Ground::neither || step.scope.ground == link.ground) &&
                (step.scope.against != Scope::Against::same_value ||
                 (value_of(position) != 0 && value_of(position) == value_of(link.opponent)))) {
                step.games[position] |= bit;
            }
            bit <<= 1U;
        }
    }
}

}  // namespace tourney
