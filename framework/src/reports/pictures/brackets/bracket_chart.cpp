#include "reports/pictures/brackets/bracket_chart.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/field.hpp>

#include <map>
#include <set>

namespace tourney::pictures {
namespace {

/// A bracket with more entrants is drawn only from the round that has `late_matches` matches.
constexpr std::uint32_t most_entrants = 512;
constexpr Node late_matches = 32;

/// What a live event calls the matches.
using Numbers = std::map<MatchId, std::uint32_t>;

/// What fills a place once byes have been passed over. It never depends on results.
struct SideSource {
    enum class Kind : std::uint8_t { empty, draw, winner, loser };

    Kind kind = Kind::empty;
    std::uint32_t number = 0;  // of the match
};

/// Returns the level of the first round to draw in a large bracket. A manual draw may leave a whole
/// half empty, which puts the last real match below the root.
Node late_level(const BracketState& state) {
    Node first = state.plan().leaves;
    Node last = (2 * first) - 1;
    while (state.leaf(first) == bye) {
        ++first;
    }
    while (state.leaf(last) == bye) {
        --last;
    }
    return late_matches * std::bit_floor(first >> std::bit_width(first ^ last));
}

BracketState with_favourites(BracketState state, const MatchChances& chances) {
    state.plan().for_each_match([&](std::size_t /*round*/, MatchId match) {
        if (const auto [left, right] = state.sides(match); state.winner(match) == nobody) {
            state.decide(match, right == bye ||
                                    (left != bye && chances(match, left) >= chances(match, right)));
        }
    });
    return state;
}

class ChartBuilder {
public:
    ChartBuilder(const BracketState& state, const MatchChances& chances, const Numbers& numbers)
        : state_(&state),
          numbers_(&numbers),
          plan_(&state.plan()),
          chances_(&chances),
          winners_(plan_->leaves + plan_->side.size()),
          losers_(winners_.size()),
          late_level_(late_level(state)) {
        if (chances) {
            favourites_ = with_favourites(state, chances);
        }
        for (Node leaf = plan_->leaves; leaf < 2 * Node{plan_->leaves}; leaf += 2) {
            openers_ += state.leaf(leaf) != bye && state.leaf(leaf + 1) != bye ? 1U : 0U;
            byes_ += (state.leaf(leaf) == bye) != (state.leaf(leaf + 1) == bye) ? 1U : 0U;
        }
    }

    BracketChart chart() && {
        plan_->for_each_match([&](std::size_t round, MatchId match) { add(round, match); });
        name_prizes();
        add_remarks();
        return std::move(chart_);
    }

private:
    [[nodiscard]] bool is_whole() const { return (2 * openers_) + byes_ <= most_entrants; }
    [[nodiscard]] bool has_play_in() const { return byes_ > openers_; }

    [[nodiscard]] SideSource child(Node node) const {
        if (node < plan_->leaves) {
            return winners_[node];
        }
        return {state_->leaf(node) == bye ? SideSource::Kind::empty : SideSource::Kind::draw};
    }

    [[nodiscard]] SideSource in_slot(Slot slot) const {
        if (slot < plan_->leaves) {
            return slot == 0 ? winners_[root] : losers_[slot];
        }
        if (slot >= first_on_losers_side) {
            return {state_->holder(slot) == bye ? SideSource::Kind::empty : SideSource::Kind::draw};
        }
        const Slot side = slot - plan_->leaves;
        return (side % 2 == 0 ? winners_ : losers_)[plan_->leaves + (side / 2)];
    }

    [[nodiscard]] std::array<SideSource, 2> sources(MatchId match) const {
        if (match < plan_->leaves) {
            return {child(2 * Node{match}), child((2 * Node{match}) + 1)};
        }
        const auto [left, right] = plan_->side[match - plan_->leaves];
        return {in_slot(left), in_slot(right)};
    }

    [[nodiscard]] bool is_shown(std::size_t round, MatchId match) const {
        if (state_->is_second_final(match)) {
            // The odds on the first final are those of the title, and so cover both.
            const Entrant first_winner = state_->winner(match - 1);
            return first_winner == nobody ? !*chances_ : first_winner != state_->winner(root);
        }
        if (is_whole()) {
            return true;
        }
        if (match < plan_->leaves) {
            return match < 2 * late_level_;
        }
        return plan_->rounds[round].side_end - plan_->side_begin(round) < late_level_;
    }

    /// The names of its part and its column.
    [[nodiscard]] std::array<std::string, 2> position(std::size_t round, MatchId match) const {
        if (match < plan_->leaves) {
            const std::string name = plan_->second_life
                                         ? fmt::format("Winners' round {}", round + 1)
                                         : knockout_round_name(plan_->rounds[round].level);
            return {plan_->second_life ? "Winners' bracket" : "",
                    round == 0 && has_play_in() ? "Play-in" : name};
        }
        const std::size_t side = match - plan_->leaves;
        const std::string& name =
            std::ranges::upper_bound(plan_->side_names, side, {}, &BracketPlan::Name::side_end)
                ->text;
        if (plan_->second_life) {
            const std::size_t finals = plan_->reset ? 2 : 1;
            return {side + finals < plan_->side.size() ? "Losers' bracket" : "For the title", name};
        }
        return {"For the other places",
                plan_->side.size() == 1 ? name : fmt::format("Round {}", round + 1)};
    }

    void add(std::size_t round, MatchId match) {
        const std::array from = sources(match);
        if (from[0].kind == SideSource::Kind::empty || from[1].kind == SideSource::Kind::empty) {
            winners_[match] = from[from[0].kind == SideSource::Kind::empty ? 1 : 0];
            return;
        }
        ++numbered_;
        const std::uint32_t number = numbers_->contains(match) ? numbers_->at(match) : numbered_;
        winners_[match] = {SideSource::Kind::winner, number};
        losers_[match] = {SideSource::Kind::loser, number};
        if (!is_shown(round, match)) {
            return;
        }
        BracketChart::Box box;
        box.number = number;
        box.winner = state_->winner(match);
        box.if_needed = state_->is_second_final(match) && state_->winner(match - 1) == nobody;
        const auto [part, column] = position(round, match);
        box.part = static_cast<std::size_t>(
            std::ranges::find(chart_.parts, part, &BracketChart::Part::name) -
            chart_.parts.begin());
        if (box.part == chart_.parts.size()) {
            chart_.parts.push_back({part, {}});
        }
        std::vector<std::string>& columns = chart_.parts[box.part].columns;
        if (columns.empty() || columns.back() != column) {
            columns.push_back(column);
        }
        box.column = columns.size() - 1;
        for (std::size_t index = 0; index < 2; ++index) {
            box.sides[index] = side_of(match, index, from[index], box.part);
            // After a play-in nearly everyone has had a bye, and saying so would be clutter.
            if (from[index].kind == SideSource::Kind::draw && match < plan_->leaves &&
                round > (has_play_in() ? 1 : 0)) {
                box.sides[index].tag = "bye";
            }
        }
        if (plan_->second_life ? part == "For the title" : match < plan_->leaves) {
            title_box_ = chart_.boxes.size();
        }
        boxes_by_number_[number] = chart_.boxes.size();
        chart_.boxes.push_back(std::move(box));
    }

    BracketChart::Side side_of(MatchId match, std::size_t index, SideSource source,
                               std::size_t part) {
        BracketChart::Side side;
        side.entrant = state_->sides(match)[index];
        if (favourites_ && state_->winner(match) == nobody) {
            side.expected = side.entrant == nobody;
            side.entrant = favourites_->sides(match)[index];
            side.chance = (*chances_)(match, side.entrant);
        }
        if (source.kind == SideSource::Kind::draw) {
            return side;
        }
        const bool won = source.kind == SideSource::Kind::winner;
        side.origin = fmt::format("{} of {}", won ? "Winner" : "Loser", source.number);
        side.tag = fmt::format("{}{}", side.origin.front(), source.number);
        const auto feeder = boxes_by_number_.find(source.number);
        if (won && feeder != boxes_by_number_.end() && chart_.boxes[feeder->second].part == part) {
            side.feeder = feeder->second;
            chart_.boxes[side.feeder].next = chart_.boxes.size();
        }
        return side;
    }

    void name_prizes() {
        chart_.boxes.at(title_box_).crowns = true;
        if (plan_->second_life || plan_->side.size() < 2) {
            return;  // the heading of a column says it all
        }
        std::uint32_t place = 0;
        for (const Slot slot : plan_->order) {
            const SideSource source = in_slot(slot);
            place += source.kind == SideSource::Kind::empty ? 0 : 1;
            if (source.kind == SideSource::Kind::winner && place > 1 &&
                boxes_by_number_.contains(source.number)) {
                chart_.boxes[boxes_by_number_[source.number]].prize = ordinal(place) + " place";
            }
        }
    }

    void add_remarks() {
        if (!is_whole()) {
            chart_.remarks =
                fmt::format(" Only the last rounds are drawn: {} are left out.",
                            counted(numbered_ - chart_.boxes.size(), "match", "matches"));
        } else if (byes_ > 0) {
            chart_.remarks = fmt::format(" {} a bye in the first round.",
                                         counted(byes_, "entrant has", "entrants have"));
        }
        if (chart_.parts.size() > 1 || chart_.parts.front().columns.size() > 5) {
            chart_.key = " W3 and L3 are the winner and the loser of match 3.";
        }
        if (plan_->reseed && state_->champion() == nobody) {
            chart_.remarks += " Later rounds are reseeded, so the lines ahead may change.";
        }
    }

    const BracketState* state_;
    const Numbers* numbers_;
    const BracketPlan* plan_;
    const MatchChances* chances_;
    std::optional<BracketState> favourites_;
    std::vector<SideSource> winners_;  // by match
    std::vector<SideSource> losers_;
    Node late_level_;
    std::uint32_t openers_ = 0;  // matches of the first round
    std::uint32_t byes_ = 0;
    std::uint32_t numbered_ = 0;
    std::size_t title_box_ = no_box;
    std::map<std::uint32_t, std::size_t> boxes_by_number_;
    BracketChart chart_;
};

void add_score(BracketChart::Box& box, const BracketView::Decided& decided,
               std::set<std::string>& keys) {
    const Outcome& outcome = decided.result.outcome;
    for (BracketChart::Side& side : box.sides) {
        if (decided.walkover) {
            side.score = side.entrant == box.winner ? "w/o" : "";
        } else if (outcome.scored) {
            const bool is_first = side.entrant == decided.result.first;
            side.score = to_text(is_first ? outcome.first_score : outcome.second_score);
            if (decided.result.legs > 1) {
                side.score = "(" + side.score + ")";
                keys.insert(" A score in brackets is on aggregate.");
            }
            if (outcome.first_score == outcome.second_score && side.entrant == box.winner) {
                side.score = "*" + side.score;
                keys.insert(" * won a shoot-out or a coin toss.");
            }
        }
    }
}

/// Goes from the last result to the first, since two entrants may also have met earlier, in this
/// stage or another.
void add_scores(BracketChart& chart, std::span<const BracketView::Decided> results) {
    std::map<std::pair<Entrant, Entrant>, std::vector<BracketChart::Box*>> by_winner_and_loser;
    for (BracketChart::Box& box : chart.boxes) {
        if (box.winner != nobody) {
            const Entrant loser = box.sides[box.sides[0].entrant == box.winner ? 1 : 0].entrant;
            by_winner_and_loser[{box.winner, loser}].push_back(&box);
        }
    }
    std::set<std::string> keys;
    for (std::size_t index = results.size(); index-- > 0;) {
        const Result& result = results[index].result;
        const bool first_won = result.outcome.winner == Winner::first;
        const auto found = by_winner_and_loser.find(
            {first_won ? result.first : result.second, first_won ? result.second : result.first});
        if (found == by_winner_and_loser.end() || found->second.empty()) {
            continue;
        }
        add_score(*found->second.back(), results[index], keys);
        found->second.pop_back();
    }
    for (const std::string& key : keys) {
        chart.remarks += key;
    }
}

}  // namespace

BracketChart chart_of(const BracketView& bracket, const MatchChances& chances) {
    const BracketState& state = *bracket.state;
    // Reseeding moves the earlier losers about the tree, so no line could lead to their placing
    // matches. Those are left out.
    const bool lacks_placing = state.plan().reseed && state.plan().every_place;
    const BracketState shown = lacks_placing ? state.to_third_place() : state;
    BracketChart chart = ChartBuilder(shown, chances, bracket.numbers).chart();
    chart.remarks += lacks_placing ? " Matches for places below fourth are left out." : "";
    add_scores(chart, bracket.results);
    return chart;
}

}  // namespace tourney::pictures
