#include "core/text.hpp"
#include "rules/stages/bracket/bracket_stage.hpp"

#include <fmt/core.h>

#include <bit>

namespace tourney {
namespace {

constexpr std::array double_elimination_options{
    text_option("best-of", "1", "the games of a match; in a list, the last is the grand final's"),
    flag_option("reset", true, "a second final follows if the unbeaten finalist loses the first"),
    integer_option("losers-side", 0, 0, max_entrants,
                   "how many of the worst seeds start in the losers' bracket")};

/// The first to enter the losers' bracket keep their order. The next drop enters in reverse order,
/// the second with its halves swapped, the third with each half reversed, and the fourth unchanged.
/// That puts off rematches for as long as possible.
Drops crossed_drops(std::uint32_t places) {
    Drops drops = numbers_from(0, places);
    std::size_t drop = 0;
    for (std::uint32_t level = places / 4; level > 1; level /= 2, ++drop) {
        const std::array<std::uint32_t, 4> flips{level - 1, level / 2, (level / 2) - 1, 0};
        for (std::uint32_t entrance = level; entrance < 2 * level; ++entrance) {
            drops[entrance] ^= flips[drop % flips.size()];
        }
    }
    return drops;
}

void check_drops(Drops drops, std::uint32_t places) {
    for (std::size_t level = 1; 2 * level <= drops.size(); level *= 2) {
        std::ranges::sort(std::span(drops).subspan(level, level));
    }
    if (drops != numbers_from(0, places)) {
        throw BadInput("the order of drops does not send each loser to one place in its round");
    }
}

/// How many rounds a tree has from this level on.
std::size_t rounds_from(std::size_t level) {
    return static_cast<std::size_t>(std::bit_width(level));
}

class DoubleEliminationRules final : public BracketRules {
public:
    DoubleEliminationRules(const Options& options, MatchRules& all_rules)
        : reset_(options.flag("reset")) {
        drops_losers = true;
        frame.losers_side = static_cast<std::uint32_t>(options.integer("losers-side"));
        for (const std::string& games : split(options.text("best-of"), '/')) {
            match_rules.push_back(add_rule(all_rules, {parse_games("best-of", games)}));
        }
    }

    [[nodiscard]] std::uint64_t count_matches(std::uint32_t entrants, Use /*use*/) const override {
        if (frame.losers_side > 0 && entrants < frame.losers_side + 2) {
            throw BadInput(fmt::format("losers-side={} leaves fewer than 2 of the {} for the "
                                       "winners' bracket",
                                       frame.losers_side, counted(entrants, "entrant")));
        }
        return (2 * std::uint64_t{entrants}) - 2 - frame.losers_side;
    }

    [[nodiscard]] BracketPlan plan(int levels, const Drops& drops) const override {
        const bool is_two_sided = frame.losers_side > 0;
        const std::uint32_t places = 1U << levels;
        if (is_two_sided && places < 4) {
            throw BadInput("with losers-side, the draw needs at least 4 places");
        }
        BracketPlan plan(is_two_sided ? levels - 1 : levels);
        plan.second_life = true;
        plan.reset = reset_;
        plan.drops = drops.empty() ? crossed_drops(places) : drops;
        check_drops(plan.drops, places);
        add_losers_bracket(plan, is_two_sided);
        return plan;
    }

private:
    /// The rule of a round that has so many after it in its bracket, with the grand final as one.
    [[nodiscard]] RuleIndex rule_before(std::size_t after) const {
        return match_rules[match_rules.size() - std::min(after + 1, match_rules.size())];
    }

    static std::vector<Slot> entering(const BracketPlan& plan, std::size_t level) {
        std::vector<Slot> slots;
        for (const std::uint32_t node : std::span(plan.drops).subspan(level, level)) {
            slots.push_back(node < plan.leaves ? node : first_on_losers_side + node - plan.leaves);
        }
        return slots;
    }

    /// Each side round is played beside the winners' next one, for as long as there is one.
    void add_losers_bracket(BracketPlan& plan, bool is_two_sided) const {
        Node winners_level = plan.leaves / 2;
        const auto end_round = [&](RuleIndex side_rule) {
            plan.rounds.push_back({winners_level, plan.side.size(),
                                   rule_before(rounds_from(winners_level)), side_rule});
            winners_level /= 2;
        };
        if (!is_two_sided) {
            end_round(match_rules[0]);
        }
        std::vector<std::vector<Slot>> out;  // the losers of each side round
        const auto play = [&](const std::vector<Slot>& slots, const std::string& name,
                              std::size_t rounds_after) {
            auto [winners, losers] = plan.add_matches(slots, name);
            end_round(rule_before(rounds_after));
            out.push_back(std::move(losers));
            return winners;
        };
        // With few on the losers' side, they all have a bye, and that round gets no number.
        const std::size_t first = is_two_sided && 2 * frame.losers_side <= plan.leaves ? 0 : 1;
        const auto next_name = [&] {
            return fmt::format("Losers' round {}", std::max<std::size_t>(out.size() + first, 1));
        };
        std::vector<Slot> alive = entering(plan, plan.drops.size() / 2);
        for (std::size_t level = plan.drops.size() / 4; level >= root; level /= 2) {
            alive = play(alive, next_name(), 2 * rounds_from(level));
            std::vector<Slot> mixed;
            for (const Slot dropped : entering(plan, level)) {
                mixed.insert(mixed.end(), {dropped, alive[mixed.size() / 2]});
            }
            alive = play(mixed, next_name(), (2 * rounds_from(level)) - 1);
        }
        alive = play({0, alive[0]}, "Grand final", 0);
        if (reset_) {
            const Slot beaten = out.back()[0];
            out.pop_back();
            alive = play({alive[0], beaten}, "Second grand final", 0);
        }
        plan.add_band(alive);
        std::for_each(out.rbegin(), out.rend(), [&](const auto& losers) { plan.add_band(losers); });
    }

    bool reset_;
};

}  // namespace

extern const StageKind double_elimination_kind{
    "double-elimination", "Double Elimination", "Two losses, and an entrant is out",
    double_elimination_options, make_rules<DoubleEliminationRules>};

}  // namespace tourney
