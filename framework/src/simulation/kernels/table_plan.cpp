#include "simulation/kernels/table_plan.hpp"

#include "formats/round_robin/round_robin.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace tourney {
namespace {

constexpr std::size_t most_table_members = 512;
constexpr std::uint64_t most_table_matches = std::uint64_t{1} << 18U;  // their rows take 32 MB

/// A member's goals in its fixtures must fit half a lane.
constexpr std::int32_t most_fixtures_each = INT16_MAX / ScoreTable::most_goals;

class TablePlanner {
public:
    TablePlanner(const StageJob& job, const TableStage& stage)
        : job_(&job), stage_(&stage), position_(job.positions()), book_(*stage.book()) {
        plan_.size = static_cast<std::uint32_t>(stage.members().size());
        plan_.lines.resize(plan_.size);
        plan_.samples_scores = job.samples_scores();
        plan_.counts_goals = stage.table_rules().uses_scores() || job.rules().is_ranked_later;
        if (const std::optional<ScoreTable>& scores = job.design->tables().scores) {
            plan_.score_layer = scores->layer(job.rules().match_rules[0]);
        }
    }

    std::optional<TablePlan> plan() {
        const auto* swiss = dynamic_cast<const Swiss*>(stage_);
        if (!(swiss != nullptr ? read_swiss(*swiss) : read_fixtures()) || !read_book()) {
            return std::nullopt;
        }
        read_groups();
        list_criteria();
        if (has_games_between_groups() &&
            std::ranges::any_of(plan_.criteria, &TablePlan::Criterion::is_mutual)) {
            return std::nullopt;
        }
        const bool fits = std::ranges::all_of(plan_.criteria, [&](const TablePlan::Criterion& one) {
            return one.range() * plan_.size <= INT32_MAX;
        });
        return fits ? std::optional(std::move(plan_)) : std::nullopt;
    }

private:
    using What = TablePlan::Criterion::What;

    /// A score is sampled as the side that opens has it.
    void add_fixture(Fixture fixture) {
        if (plan_.samples_scores &&
            job_->design->competition().match_rules[fixture.rule].opener == Opener::right) {
            std::swap(fixture.left, fixture.right);
        }
        const std::uint32_t left = position_[fixture.left];
        const std::uint32_t right = position_[fixture.right];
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
                add_fixture(match.fixture());
                plan_.rounds += std::exchange(round, match.round) != match.round ? 1U : 0U;
            }
        }
        if (const auto* round_robin = dynamic_cast<const RoundRobin*>(stage_)) {
            plan_.has_playoffs = round_robin->has_playoffs() && !round_robin->is_over();
            return !round_robin->in_playoff();
        }
        return true;
    }

    /// The first round to be played is paired the same way in every run.
    bool read_swiss(Swiss swiss) {
        const SwissRules& rules = swiss.rules();
        plan_.swiss = &rules;
        if (!swiss.is_over() && rules.system->uses_chance) {
            return false;
        }
        Random unused;
        const std::span first = swiss.next_round(unused);
        std::ranges::for_each(first, [&](const Fixture& fixture) { add_fixture(fixture); });
        plan_.rounds = first.empty() ? 0 : 1;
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
        return !swiss.has_begun_round() &&
               (rules.paired.by_record() ? plan_by_record(swiss, first) : plan_by_rounds(swiss));
    }

    void add_round(TablePlan::Round round) {
        plan_.matches += static_cast<std::uint32_t>(round.players / 2);
        plan_.has_byes = plan_.has_byes || round.players % 2 == 1;
        plan_.later_rounds.push_back(std::move(round));
        ++plan_.rounds;
        book_.end_round();
    }

    /// The book gets the rounds that are sure to be missed.
    bool plan_by_rounds(const Swiss& swiss) {
        std::vector<Entrant> playing = swiss.unpaired();
        std::span requested = swiss.requested();
        while (book_.rounds() < swiss.rounds_planned()) {
            TablePlan::Round round{playing.size(),
                                   {{playing.size() / 2 * 2, false}},
                                   std::vector<std::uint8_t>(plan_.size, 1)};
            for (const Entrant entrant : playing) {
                round.sits_out[position_[entrant]] = 0;
            }
            for (const Entrant member : swiss.members()) {
                const auto wish =
                    std::ranges::find(requested, member, &Scorebook::Unplayed::entrant);
                if (wish != requested.end()) {
                    book_.add(*wish);
                } else if (round.sits_out[position_[member]] != 0) {
                    book_.add({member, book_.rounds(), Scorebook::Reason::absence, 0});
                }
            }
            if (playing.size() < 2) {
                return false;
            }
            add_round(std::move(round));
            playing.assign(swiss.active().begin(), swiss.active().end());
            requested = {};
        }
        return true;
    }

    /// Where each record's group is even and plays among itself, half of it wins, and so the size
    /// of every later group is known.
    bool plan_by_record(const Swiss& swiss, std::span<const Fixture> first) {
        using Standing = std::pair<std::uint32_t, std::uint32_t>;  // losses, wins
        const PairedRounds& limits = swiss.rules().paired;
        const auto standing = [&](Entrant entrant) {
            return Standing(book_.losses(entrant), book_.wins(entrant));
        };
        std::map<Standing, std::size_t> sizes;
        const auto play = [&](Standing both, std::size_t matches) {
            sizes[both] -= 2 * matches;
            sizes[{both.first + 1, both.second}] += matches;
            sizes[{both.first, both.second + 1}] += matches;
        };
        for (const Entrant entrant : swiss.active()) {
            ++sizes[standing(entrant)];
        }
        for (const Fixture& fixture : first) {
            if (standing(fixture.left) != standing(fixture.right)) {
                return false;
            }
            play(standing(fixture.left), 1);
        }
        const std::span withdrawn = job_->design->start().withdrawn();
        if (swiss.rules().system != &valve_pairing || (job_->is_fixed && !withdrawn.empty())) {
            return false;
        }
        for (;;) {
            std::erase_if(sizes, [&](const auto& group) {
                return group.second == 0 || group.first.first >= limits.losses ||
                       group.first.second >= limits.wins;
            });
            if (sizes.empty()) {
                return true;
            }
            TablePlan::Round round;
            for (const auto& [own, size] : std::map(sizes)) {
                if (size % 2 == 1 || own.first + own.second != book_.rounds()) {
                    return false;
                }
                round.players += size;
                round.stretches.push_back(
                    {size, own.first + 1 == limits.losses || own.second + 1 == limits.wins});
                play(own, size / 2);
            }
            add_round(std::move(round));
        }
    }

    /// False for goals that are not whole, or too many.
    bool read_book() {
        plan_.awards = book_.awards();
        plan_.unit = std::gcd(plan_.awards[0], std::gcd(plan_.awards[1], plan_.awards[2]));
        for (const Scorebook::Unplayed& round : book_.unplayed()) {
            plan_.unit = std::gcd(plan_.unit, round.points);
        }
        for (std::int32_t& award : plan_.awards) {
            award /= plan_.unit;
        }
        plan_.dummy_cap = plan_.awards[1] * static_cast<std::int32_t>(book_.rounds());
        for (const Scorebook::Game& game : book_.games()) {
            plan_.games.push_back({position_[game.left], position_[game.right]});
            plan_.known.push_back(game.winner);
        }
        for (const Scorebook::Unplayed& round : book_.unplayed()) {
            plan_.unplayed.push_back({position_[round.entrant],
                                      round.opponent != nobody ? position_[round.opponent] : nobody,
                                      round.points / plan_.unit, round.is_voluntary()});
            plan_.lines[position_[round.entrant]].has_missed_a_round |= round.is_voluntary();
        }
        TieBreakValues values;
        const std::span adjusted = values.adjust_scores(book_);
        return std::ranges::all_of(stage_->members(), [&](Entrant member) {
            return read_line(member, static_cast<std::int32_t>(adjusted[member]));
        });
    }

    bool read_line(Entrant member, std::int32_t adjusted) {
        TablePlan::Line& line = plan_.lines[position_[member]];
        const auto [scored, conceded] =
            plan_.counts_goals ? book_.goals(member) : Scorebook::Goals();
        const auto fits = [](double goals) {
            return std::abs(goals) < 1e6 && goals == std::round(goals);
        };
        if (!fits(scored) || !fits(conceded) || line.fixtures > most_fixtures_each) {
            return false;
        }
        line.points = book_.points(member) / plan_.unit;
        line.points_if_all_tied = line.points + (line.fixtures * plan_.awards[1]);
        line.wins = book_.wins(member);
        line.losses = book_.losses(member);
        line.scored = static_cast<std::int32_t>(scored);
        line.conceded = static_cast<std::int32_t>(conceded);
        line.credit = (adjusted / plan_.unit) - line.points;
        line.precedence = stage_->precedence().empty()
                              ? 0
                              : static_cast<std::int32_t>(stage_->precedence()[member]);
        const std::int32_t games = line.wins + book_.ties(member) + line.losses + to_come(line);
        const std::int32_t most = line.points + (to_come(line) * plan_.awards[0]);
        plan_.most_games =
            std::max({plan_.most_games, games, static_cast<std::int32_t>(book_.rounds())});
        plan_.most_points = std::max(plan_.most_points, most);
        plan_.most_adjusted = std::max({plan_.most_adjusted, most, most + line.credit});
        return true;
    }

    [[nodiscard]] std::int32_t to_come(const TablePlan::Line& line) const {
        return line.fixtures + static_cast<std::int32_t>(plan_.later_rounds.size());
    }

    /// The kernel's head-to-head takes those who have met to be of one group.
    [[nodiscard]] bool has_games_between_groups() const {
        const auto group = [&](std::uint32_t at) {
            return stage_->group_of(stage_->members()[at]);
        };
        return std::ranges::any_of(plan_.games, [&](const TablePlan::Game& game) {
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

    /// The bounds of each member's goals, less so many times the goals against it.
    [[nodiscard]] TablePlan::Criterion by_goals(What what, std::int32_t against) const {
        TablePlan::Criterion criterion{what, INT32_MAX, INT32_MIN};
        for (const TablePlan::Line& line : plan_.lines) {
            const std::int64_t now = line.scored - (against * line.conceded);
            const std::int64_t swing =
                plan_.samples_scores ? to_come(line) * ScoreTable::most_goals : 0;
            criterion.least = std::min(criterion.least, now - (against * swing));
            criterion.most = std::max(criterion.most, now + swing);
        }
        return criterion;
    }

    [[nodiscard]] TablePlan::Criterion criterion_for(TieBreak tiebreak) const {
        const std::int64_t adjusted = plan_.most_adjusted;
        switch (tiebreak) {
            case TieBreak::buchholz:
                return {What::buchholz, 0, adjusted * plan_.most_games};
            case TieBreak::buchholz_cut1:
                return {What::buchholz_cut1, 0, adjusted * plan_.most_games};
            case TieBreak::sonneborn_berger:
                return {What::sonneborn_berger, 0, adjusted * plan_.most_points};
            case TieBreak::head_to_head:
                return {What::head_to_head, 0, plan_.most_points};
            case TieBreak::wins:
                return {What::wins, 0, plan_.most_games};
            case TieBreak::losses:
                return {What::losses, 0, plan_.most_games, false};
            case TieBreak::goal_difference:
                return by_goals(What::goal_difference, 1);
            case TieBreak::goals:
                return by_goals(What::goals, 0);
            case TieBreak::seed:
                return {What::seed, 0, job_->design->size() - 1, false};
            case TieBreak::lot:
                break;
        }
        return {What::lot, 0, plan_.size - 1, false};
    }

    /// Nothing after a lot can matter.
    void list_criteria() {
        std::vector<TablePlan::Criterion>& criteria = plan_.criteria;
        if (plan_.swiss != nullptr && plan_.swiss->paired.by_record()) {
            criteria = {criterion_for(TieBreak::wins), criterion_for(TieBreak::losses)};
            if (plan_.swiss->ranks_as_it_pairs) {
                const std::int64_t most = std::int64_t{plan_.most_games} * plan_.most_games;
                criteria.push_back({What::opponents_lead, -most, most});
                criteria.push_back({What::position, 0, plan_.size - 1, false});
                return;
            }
        } else {
            criteria = {{What::points, 0, plan_.most_points}};
        }
        const std::vector<TieBreak>& tiebreaks = stage_->table_rules().tiebreaks;
        std::transform(tiebreaks.begin(), std::ranges::find(tiebreaks, TieBreak::lot),
                       std::back_inserter(criteria),
                       [&](TieBreak tiebreak) { return criterion_for(tiebreak); });
        if (!stage_->precedence().empty()) {
            criteria.push_back({What::precedence, 0, 2 * std::int64_t{plan_.size}, false});
        }
        criteria.push_back(criterion_for(TieBreak::lot));
    }

    const StageJob* job_;
    const TableStage* stage_;
    std::vector<std::uint32_t> position_;
    Scorebook book_;  // with what is sure to come
    TablePlan plan_;
};

}  // namespace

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
