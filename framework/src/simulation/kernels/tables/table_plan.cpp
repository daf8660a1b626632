#include "simulation/kernels/tables/table_plan.hpp"

#include "rules/stages/fixtures/fixture_list.hpp"
#include "rules/stages/round_robin/round_robin.hpp"
#include "simulation/kernels/swiss/later_rounds.hpp"
#include "simulation/kernels/tables/table_criteria.hpp"

#include <cmath>
#include <numeric>

namespace tourney {
namespace {

constexpr std::size_t most_table_members = 1024;
constexpr std::uint64_t most_table_matches = std::uint64_t{1} << 18U;  // their rows take 32 MB

constexpr std::int32_t most_played_score = 255;

/// A member's goals in its fixtures must fit half a lane.
std::int32_t most_fixtures_each(const TablePlan& plan) {
    return INT16_MAX / plan.most_score;
}

bool fits_a_game(double goals) {
    return goals >= 0 && goals <= INT16_MAX && goals == std::round(goals);
}

class TablePlanner {
public:
    TablePlanner(const StageJob& job, const TableStage& stage)
        : job_(&job), stage_(&stage), position_(job.positions()), book_(*stage.book()) {
        plan_.size = static_cast<std::uint32_t>(stage.members().size());
        plan_.lines.resize(plan_.size);
        plan_.is_fixed = job.is_fixed;
        plan_.counts_games = job.counts_games();
        plan_.samples_scores = job.samples_scores() || plan_.counts_games;
        plan_.has_overtime = job.match_rule().goes_on != Decided::regulation;
        plan_.keeps_details =
            plan_.has_overtime || (plan_.counts_games && job.match_rule().has_drawn_games());
        plan_.match_points = MatchPoints::make(book_, plan_.samples_scores, plan_.has_overtime);
        // Match points and a Swiss's overtime know only the scores of the grid.
        const bool is_swiss = dynamic_cast<const Swiss*>(&stage) != nullptr;
        if (job.samples_scores() && !plan_.counts_games && !plan_.match_points &&
            !(is_swiss && plan_.has_overtime)) {
            const RatingModel* ratings = job.design->ratings();
            const std::int32_t played = job.is_played() ? most_played_score : plan_.most_score;
            plan_.most_score = ratings != nullptr ? ratings->most_score() : played;
        }
        const TableRules& rules = stage.table_rules();
        plan_.counts_goals = rules.uses_scores() || job.rules().is_ranked_later;
        plan_.keeps_goals = rules.any_step(
            [](const TieBreak& step) { return step.reads_games() && step.reads_scores(); });
        plan_.keeps_goals |= plan_.match_points && plan_.samples_scores;
        plan_.counts_visits = rules.any_step(&TieBreak::reads_ground);
        plan_.procedure = rules.procedure;
        plan_.bye_games = rules.bye_games;
    }

    std::optional<TablePlan> plan() {
        const auto* swiss = dynamic_cast<const Swiss*>(stage_);
        if (!(swiss != nullptr ? read_swiss(*swiss) : read_fixtures())) {
            return std::nullopt;
        }
        const std::int32_t most_fixtures =
            std::ranges::max(plan_.lines, {}, &TablePlan::Line::fixtures).fixtures;
        plan_.most_score =
            std::clamp(INT16_MAX / (most_fixtures + 1), ScoreTable::most_goals, plan_.most_score);
        if (!read_book() || !tabulate_scores()) {
            return std::nullopt;
        }
        plan_.batch_ends.push_back(plan_.fixtures.size());
        read_groups();
        read_tiebreak_facts();
        plan_.book = book_;
        const std::uint32_t field = job_->design->size();
        if (!list_criteria(plan_, *stage_, field, !has_games_between_groups()) ||
            (plan_.keeps_lot_apart() && field > 1U << (31 - second_lot_bits))) {
            return std::nullopt;
        }
        return std::move(plan_);
    }

private:
    /// Where any two may meet, it needs every pair's scores. False if runs are too few for that to
    /// pay, which the table of odds tells.
    bool tabulate_scores() {
        const Tables& tables = job_->design->tables();
        if (!tables.scores || !job_->samples_scores() || plan_.counts_games ||
            (plan_.is_fixed && plan_.later_rounds.empty())) {
            return true;
        }
        if (tables.odds) {
            plan_.score_layer =
                tables.scores->offset(tables.scores->layer(job_->rules().match_rules[0]));
        }
        return tables.odds.has_value();
    }

    [[nodiscard]] bool reads_running_totals() const {
        return stage_->table_rules().any_step(
            [](const TieBreak& step) { return step.is(Measure::Kind::cumulative); });
    }

    /// Notes the away side of the game that is about to be listed.
    void add_visit(std::uint32_t position, bool is_left) {
        if (plan_.counts_visits) {
            plan_.visits.push_back(
                {static_cast<std::uint32_t>(plan_.games.size()), position, is_left});
        }
    }

    /// A score is sampled as the side that opens has it.
    void add_fixture(Fixture fixture) {
        bool right_opens =
            job_->design->competition().match_rules[fixture.rule].opener == Opener::right;
        if (plan_.samples_scores && !plan_.counts_games && job_->design->tables().scores &&
            std::exchange(right_opens, false)) {
            std::swap(fixture.left, fixture.right);
        }
        const std::uint32_t left = position_[fixture.left];
        const std::uint32_t right = position_[fixture.right];
        const Ground ground = right_opens ? Ground::away : Ground::home;
        plan_.grounds.push_back(fixture.start.neutral ? Ground::neither : ground);
        plan_.right_opens.push_back(right_opens);
        if (!fixture.start.neutral) {
            add_visit(right_opens ? left : right, right_opens);
        }
        ++plan_.lines[left].fixtures;
        ++plan_.lines[right].fixtures;
        ++plan_.matches;
        plan_.fixtures.push_back({left, right, fixture.rule, fixture.id, fixture.start});
        plan_.games.push_back({left, right});
    }

    bool read_fixtures() {
        std::uint32_t round = 0;
        for (const ListedMatch& match : stage_->matches()) {
            if (match.can_be_played()) {
                if (plan_.has_overtime && round != 0 && round != match.round) {
                    plan_.batch_ends.push_back(plan_.fixtures.size());
                }
                add_fixture(match.fixture());
                plan_.rounds += std::exchange(round, match.round) != match.round ? 1U : 0U;
            }
        }
        plan_.first_drawn = stage_->first_made_up();
        if (plan_.first_drawn != no_match) {
            plan_.fixture_draw = dynamic_cast<const FixtureList&>(*stage_).fixture_draw();
            return !reads_running_totals();  // it reads the order of play
        }
        if (const auto* round_robin = dynamic_cast<const RoundRobin*>(stage_)) {
            plan_.has_playoffs = round_robin->has_playoffs() && !round_robin->is_over();
            const bool goes_by_odds = job_->design->tables().odds && !plan_.samples_scores &&
                                      !plan_.match_points && !plan_.has_overtime &&
                                      job_->design->ratings() == nullptr && !job_->is_played() &&
                                      job_->design->start().withdrawn().empty();
            if (plan_.has_playoffs && goes_by_odds && stage_->groups() == 1) {
                plan_.playoff_legs = round_robin->legs();
            }
            return !round_robin->in_playoff();
        }
        return true;
    }

    /// The first round to be played is planned as fixtures, if every run pairs it the same way.
    bool read_swiss(const Swiss& given) {
        const SwissRules& rules = given.rules();
        const bool has_start_points = !rules.table->start_points.empty();
        plan_.swiss = &rules;
        if (!given.is_over() &&
            (!given.is_plain() || (rules.system->is_for_chess && has_start_points) ||
             (!job_->is_fixed && job_->entry().carried_from != nobody))) {
            return false;
        }
        Swiss paired = given;
        Random lots;
        std::span first = paired.next_round(lots);
        const bool differs = lots.state().counter != Random().state().counter ||
                             (!job_->is_fixed && has_start_points);
        const Swiss& swiss = differs ? given : paired;
        first = first.first(differs ? 0 : first.size());
        std::ranges::for_each(first, [&](const Fixture& fixture) { add_fixture(fixture); });
        plan_.rounds = first.empty() ? 0 : 1;
        swiss_matches_ = swiss.matches();
        plan_.rematches = swiss.rematches();
        plan_.rounds_closed = swiss.rounds_closed();
        book_ = *swiss.book();
        const SwissHistory& history = swiss.history();
        for (const Entrant member : swiss.members()) {
            plan_.lines[position_[member]].byes = static_cast<std::int32_t>(history.byes[member]);
            plan_.lines[position_[member]].lean = history.leans[member];
            std::vector<std::uint32_t>& met = plan_.met.emplace_back();
            for (const Entrant opponent : history.meetings.opponents(member)) {
                met.push_back(position_[opponent]);
            }
        }
        if (swiss.is_over()) {
            return true;
        }
        return !swiss.has_begun_round() && (!rules.system->is_for_chess || read_boards(swiss)) &&
               plan_later_rounds(plan_, book_, *job_, swiss, first);
    }

    /// False if someone has more than one game open, whose points a lane could not tell apart.
    bool read_boards(const Swiss& swiss) {
        plan_.rounds_planned = swiss.rules().paired.lacks_count ? 0 : swiss.rounds_planned();
        for (SwissBoard board : swiss.boards()) {
            for (Entrant* side : {&board.fixture.left, &board.fixture.right}) {
                *side = *side != bye ? position_[*side] : bye;
            }
            plan_.boards.push_back(board);
        }
        return std::ranges::all_of(plan_.lines,
                                   [](const TablePlan::Line& line) { return line.fixtures <= 1; });
    }

    /// Reads the known results. False for goals that are not whole or too many.
    bool read_book() {
        plan_.awards = book_.awards();
        plan_.unit = std::gcd(plan_.awards[0], std::gcd(plan_.awards[1], plan_.awards[2]));
        for (const Scorebook::Unplayed& round : book_.unplayed()) {
            plan_.unit = std::gcd(plan_.unit, round.points);
        }
        for (const Entrant member : book_.members()) {
            plan_.unit = std::gcd(plan_.unit, book_.points(member));
        }
        if (plan_.match_points && !read_match_points(*plan_.match_points)) {
            return false;
        }
        read_carried_points();
        if (plan_.match_points) {
            plan_.match_points->divide_by(plan_.unit);
        }
        for (std::int32_t& award : plan_.awards) {
            award /= plan_.unit;
        }
        plan_.dummy_cap = plan_.awards[1] * static_cast<std::int32_t>(book_.rounds());
        // Games that were carried over may have sides that are not members. No step reads them
        // here.
        const bool has_games = job_->entry().carried_from == nobody;
        for (const Scorebook::GameRecord& game :
             book_.games().first(has_games ? book_.games().size() : 0)) {
            if (!read_game(game)) {
                return false;
            }
        }
        for (const Scorebook::Unplayed& round :
             book_.unplayed().first(has_games ? book_.unplayed().size() : 0)) {
            const auto [scored, conceded] =
                plan_.keeps_goals ? round.goals.value_or(Scorebook::Goals()) : Scorebook::Goals();
            if (!fits_a_game(scored) || !fits_a_game(conceded)) {
                return false;
            }
            plan_.unplayed.push_back({position_[round.entrant],
                                      round.opponent != nobody ? position_[round.opponent] : nobody,
                                      round.points / plan_.unit, round.is_voluntary(),
                                      static_cast<std::int32_t>(scored),
                                      static_cast<std::int32_t>(conceded)});
            plan_.lines[position_[round.entrant]].has_missed_a_round |= round.is_voluntary();
        }
        BookRecord record;
        record.read(book_, {}, {});
        return std::ranges::all_of(stage_->members(), [&](Entrant member) {
            return read_line(member, static_cast<std::int32_t>(record.adjusted_points(member)));
        });
    }

    /// False for points that would not fit the halves of a lane, or the sums of a block.
    bool read_match_points(const MatchPoints& points) {
        constexpr std::int32_t most_in_a_match = 100 * one_point;
        constexpr double most_in_all = 100'000;
        plan_.unit = std::gcd(plan_.unit, points.common_unit());
        plan_.knows_game_points = points.least >= 0;
        for (const Scorebook::GameRecord& game : book_.games()) {
            plan_.unit = std::gcd(plan_.unit, std::gcd(game.points[0], game.points[1]));
        }
        const auto is_small = [&](Entrant member) {
            return std::abs(book_.points(member)) < most_in_all * one_point &&
                   std::abs(book_.goals(member).scored) < most_in_all;
        };
        return std::max({-points.least, points.most, plan_.awards[0]}) <= most_in_a_match &&
               std::ranges::all_of(book_.members(), is_small) &&
               (!book_.rules().by_score || job_->entry().carried_from == nobody);
    }

    /// A lane whose members bring more than the usual most goes to the plain path.
    void bound_carried() {
        const Competition& competition = job_->design->competition();
        TablePlan::Carried& most = plan_.carried.emplace(TablePlan::Carried());
        for (std::uint32_t table = job_->entry().carried_from; table != nobody;
             table = competition.stages[table].entry.carried_from) {
            const StageRules& rules = competition.rules(table);
            const std::uint32_t size = competition.stages[table].entrants;
            const auto matches = static_cast<std::int32_t>(
                std::min<std::uint64_t>((2 * rules.count_matches(size, Use::simulation) / size) + 1,
                                        static_cast<std::uint64_t>(most_fixtures_each(plan_))));
            most.matches += matches;
            most.points += matches * rules.table->match_bounds()[1];
            for (const std::int32_t award : rules.table->points) {
                plan_.unit = std::gcd(plan_.unit, stage_->table_rules().carried_points(award));
            }
        }
        most.points /= plan_.unit;
        most.goals = most.matches * plan_.most_score;
        most_start_ = most.points;
    }

    /// Reads the points that members have before any match: their starting points, or those that
    /// each lane carries over.
    void read_carried_points() {
        if (!job_->is_fixed && job_->entry().carried_from != nobody) {
            bound_carried();
        }
        plan_.start_points = stage_->table_rules().start_points;
        for (const std::int32_t points : plan_.start_points) {
            plan_.unit = std::gcd(plan_.unit, points);
        }
        for (std::int32_t& points : plan_.start_points) {
            points /= plan_.unit;
            least_start_ = std::min(least_start_, points);
            most_start_ = std::max(most_start_, points);
        }
    }

    bool read_game(const Scorebook::GameRecord& game) {
        TablePlan::KnownGame& known =
            plan_.known.emplace_back(TablePlan::KnownGame{game.winner, {}});
        for (std::size_t side = 0; plan_.keeps_goals && side < 2; ++side) {
            const double goals = game.goals[side];
            if (!fits_a_game(goals)) {
                return false;
            }
            known.goals[side] = static_cast<std::int32_t>(goals);
        }
        known.points = {game.points[0] / plan_.unit, game.points[1] / plan_.unit};
        plan_.knows_game_points &= fits_a_game(known.points[0]) && fits_a_game(known.points[1]);
        if (game.has_home) {
            add_visit(position_[game.right], false);
        }
        plan_.games.push_back({position_[game.left], position_[game.right]});
        ++plan_.lines[position_[game.left]].games;
        ++plan_.lines[position_[game.right]].games;
        return true;
    }

    bool read_line(Entrant member, std::int32_t adjusted) {
        TablePlan::Line& line = plan_.lines[position_[member]];
        const auto [scored, conceded] =
            plan_.counts_goals ? book_.goals(member) : Scorebook::Goals();
        const auto fits = [](double goals) {
            return std::abs(goals) < 1e6 && goals == std::round(goals);
        };
        if (!fits(scored) || !fits(conceded) || line.fixtures > most_fixtures_each(plan_)) {
            return false;
        }
        line.points = (book_.points(member) - book_.start_points(member)) / plan_.unit;
        line.points_if_all_tied = line.points + (line.fixtures * plan_.awards[1]);
        line.wins = book_.wins(member);
        line.losses = book_.losses(member);
        line.matches = book_.matches(member);
        line.scores = book_.scores(member);
        line.scored = static_cast<std::int32_t>(scored);
        line.conceded = static_cast<std::int32_t>(conceded);
        line.credit = (adjusted - book_.points(member)) / plan_.unit;
        line.ranked_last = stage_->ranked_last().empty() ? 0 : stage_->ranked_last()[member];
        const std::int32_t least_each = plan_.match_points ? plan_.match_points->least : 0;
        const std::int32_t most_each =
            std::max(plan_.awards[0], plan_.match_points ? plan_.match_points->most : 0);
        plan_.least_points = std::min(plan_.least_points, least_start_ + std::min(line.points, 0) +
                                                              (plan_.to_come(line) * least_each));
        const std::int32_t games =
            line.matches + plan_.to_come(line) + (plan_.carried ? plan_.carried->matches : 0);
        const std::int32_t most = most_start_ + line.points + (plan_.to_come(line) * most_each);
        plan_.most_games =
            std::max({plan_.most_games, games, static_cast<std::int32_t>(book_.rounds())});
        plan_.most_points = std::max(plan_.most_points, most);
        plan_.most_adjusted = std::max({plan_.most_adjusted, most, most + line.credit});
        return true;
    }

    void read_tiebreak_facts() {
        if (reads_running_totals()) {
            plan_.repeats.resize(plan_.games.size());
            plan_.unplayed_totals.resize(plan_.size);
            count_repeats();
        }
        if (!stage_->table_rules().step_reads({Quantity::Kind::game_points})) {
            return;
        }
        BookRecord record;
        record.read(book_, {}, {});
        for (const Entrant member : stage_->members()) {
            std::array<double, 2> sums{};
            record.for_each_meeting(member, [&](const Meeting& meeting) {
                sums[0] += Quantity{Quantity::Kind::game_points}.in(meeting, record.scale());
                sums[1] += Quantity{Quantity::Kind::most_game_points}.in(meeting, record.scale());
            });
            plan_.game_points.push_back({static_cast<std::int32_t>(sums[0] / plan_.unit),
                                         static_cast<std::int32_t>(sums[1] / plan_.unit)});
        }
    }

    /// How many running totals each game's points are in. The fixtures are listed first, and
    /// played after the known games.
    void count_repeats() {
        std::vector<std::uint32_t> latest(plan_.size);
        std::vector<std::uint32_t> rounds(plan_.games.size());
        std::uint32_t last = book_.rounds();
        const std::size_t known = book_.games().size();
        for (std::size_t turn = 0; turn < rounds.size(); ++turn) {
            const std::size_t index = (turn + plan_.fixtures.size()) % rounds.size();
            const auto [left, right] = plan_.games[index];
            if (plan_.swiss != nullptr) {
                rounds[index] = turn < known ? book_.games()[turn].round
                                             : swiss_matches_[plan_.fixtures[index].id].round;
            } else {
                rounds[index] = enter_round(turn < known ? book_.games()[turn].round : 0,
                                            latest[left], latest[right]);
            }
            last = std::max(last, rounds[index]);
        }
        for (std::size_t index = 0; index < rounds.size(); ++index) {
            plan_.repeats[index].fill(static_cast<std::int32_t>(last + 1 - rounds[index]));
        }
        for (const Scorebook::Unplayed& round : book_.unplayed()) {
            plan_.unplayed_totals[position_[round.entrant]] +=
                static_cast<std::int32_t>(last - round.round) * (round.points / plan_.unit);
        }
        plan_.last_round = last;
        plan_.most_games = std::max(plan_.most_games, static_cast<std::int32_t>(last));
    }

    /// The criterion for head-to-head takes those who have met to be of one group.
    [[nodiscard]] bool has_games_between_groups() const {
        const auto group = [&](std::uint32_t at) {
            return stage_->group_of(stage_->members()[at]);
        };
        if (plan_.fixture_draw) {
            return stage_->groups() > 1;
        }
        const auto is_across = [&](const TablePlan::Unplayed& round) {
            return round.opponent != nobody && group(round.position) != group(round.opponent);
        };
        return std::ranges::any_of(plan_.unplayed, is_across) ||
               std::ranges::any_of(plan_.games, [&](const TablePlan::PositionPair& game) {
                   return group(game.left) != group(game.right);
               });
    }

    void read_groups() {
        plan_.group_width = static_cast<std::uint32_t>(stage_->places().size() / stage_->groups());
        plan_.group_ends.resize(stage_->groups());
        for (const Entrant member : stage_->members()) {
            plan_.group_ends[stage_->group_of(member)] = position_[member] + 1;
        }
    }

    const StageJob* job_;
    const TableStage* stage_;
    std::vector<std::uint32_t> position_;
    std::vector<ListedMatch> swiss_matches_;  // by id
    Scorebook book_;                          // with what is sure to come
    std::int32_t least_start_ = 0;
    std::int32_t most_start_ = 0;
    TablePlan plan_;
};

}  // namespace

void TablePlan::draw_fixtures(StreamKey key, std::uint64_t run) {
    const std::span drawn = fixture_draw.value().draw(key, run);
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        if (Fixture& fixture = fixtures[index]; fixture.id >= first_drawn) {
            fixture.left = drawn[fixture.id - first_drawn][0];
            fixture.right = drawn[fixture.id - first_drawn][1];
            games[index] = {fixture.left, fixture.right};
        }
    }
    for (Visit& visit : visits) {
        visit.position = visit.is_left ? games[visit.game].left : games[visit.game].right;
    }
}

std::optional<TablePlan> plan_table(const StageJob& job) {
    const auto* stage = dynamic_cast<const TableStage*>(job.pattern);
    const auto size = static_cast<std::uint32_t>(job.pattern->members().size());
    if (stage == nullptr || size > most_table_members ||
        job.design->competition().matches > most_table_matches) {
        return std::nullopt;
    }
    return TablePlanner(job, *stage).plan();
}

}  // namespace tourney
