#include "rules/stages/bracket/bracket_stage.hpp"

namespace tourney {
namespace {

constexpr std::array double_elimination_options{
    best_of_option,
    flag_option("reset", true, "a second final follows if the unbeaten finalist loses the first")};

/// Where a loser from the winners' bracket enters the losers' bracket. The first drop enters in
/// reverse order, the second with its halves swapped, the third with each half reversed, and the
/// fourth unchanged. That puts off rematches for as long as possible.
std::size_t drop_position(std::size_t index, std::size_t count, std::size_t drop) {
    const std::size_t half = count / 2;
    const std::array<std::size_t, 4> flips{count - 1, half, half > 0 ? half - 1 : 0, 0};
    return index ^ flips[drop % flips.size()];
}

class DoubleEliminationRules final : public BracketRules {
public:
    DoubleEliminationRules(const Options& options, MatchRules& all_rules)
        : reset_(options.flag("reset")) {
        match_rules = {add_rule(all_rules, {parse_games("best-of", options.text("best-of"))})};
    }

    [[nodiscard]] std::uint64_t count_matches(std::uint32_t entrants, Use /*use*/) const override {
        return (2 * std::uint64_t{entrants}) - 2;
    }

    [[nodiscard]] BracketPlan plan(int levels) const override {
        BracketPlan plan(levels);
        plan.second_life = true;
        plan.reset = reset_;
        Node level = plan.leaves / 2;
        plan.rounds.push_back({level, 0, match_rules[0]});
        std::vector<std::vector<Slot>> out;  // the losers of each side round
        // Each side round is played beside the winners' next one, for as long as there is one.
        const auto play = [&](const std::vector<Slot>& slots, const std::string& name) {
            auto [winners, losers] = plan.add_matches(slots, name);
            plan.rounds.push_back({plan.rounds.back().level / 2, plan.side.size(), match_rules[0]});
            out.push_back(std::move(losers));
            return winners;
        };
        const auto next_name = [&] { return "Losers' round " + std::to_string(out.size() + 1); };
        std::vector<Slot> alive = BracketPlan::losers_at(level);
        for (std::size_t drop = 0; (level /= 2) >= root; ++drop) {
            alive = play(alive, next_name());
            std::vector<Slot> mixed;
            for (std::size_t index = 0; index < alive.size(); ++index) {
                mixed.push_back(static_cast<Slot>(level + drop_position(index, level, drop)));
                mixed.push_back(alive[index]);
            }
            alive = play(mixed, next_name());
        }
        alive = play({0, alive[0]}, "Grand final");
        plan.rounds.back().rule = match_rules.back();
        if (reset_) {
            const Slot beaten = out.back()[0];
            out.pop_back();
            alive = play({alive[0], beaten}, "Second grand final");
            plan.rounds.back().rule = match_rules.back();
        }
        plan.add_band(alive);
        std::for_each(out.rbegin(), out.rend(), [&](const auto& losers) { plan.add_band(losers); });
        return plan;
    }

private:
    bool reset_;
};

}  // namespace

extern const StageKind double_elimination_kind{
    "double-elimination", "Double Elimination", "Two losses, and an entrant is out",
    double_elimination_options, make_rules<DoubleEliminationRules>};

}  // namespace tourney
