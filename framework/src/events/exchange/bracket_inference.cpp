/// The tree of a bracket, from who beat whom.
#include "core/text.hpp"
#include "events/exchange/inference.hpp"

namespace tourney::events {
namespace {

/// A match, or a whole series. Where neither side has won, the first is taken to go on.
struct Meeting {
    Id winner;
    Id loser;
    std::size_t number;  // in the order of the rows
};

/// With series, the rows of two sides that play nobody else in between are one meeting.
std::vector<Meeting> meetings_of(std::span<const Given> history, bool has_series) {
    std::vector<Meeting> meetings;
    std::vector<int> leads;  // by meeting, in games
    std::map<Id, std::size_t> latest;
    for (const auto& [match, line, facts] : history) {
        if (match.is_bye()) {
            continue;
        }
        const bool goes_on = has_series && latest.contains(match.first) &&
                             latest.contains(match.second) &&
                             latest[match.first] == latest[match.second];
        if (!goes_on) {
            latest[match.first] = latest[match.second] = meetings.size();
            meetings.push_back({match.first, match.second, meetings.size()});
            leads.push_back(0);
        }
        const std::size_t own = latest[match.first];
        if (match.winner() != no_one) {
            leads[own] += match.winner() == meetings[own].winner ? 1 : -1;
        }
    }
    for (Meeting& meeting : meetings) {
        if (leads[meeting.number] < 0) {
            std::swap(meeting.winner, meeting.loser);
        }
    }
    return meetings;
}

/// The only order that a knockout allows: each winner meets those first who have won the least.
/// It leaves out whatever rests on a cycle. Nobody may have lost twice.
std::vector<Meeting> in_order_of_depth(const std::vector<Meeting>& meetings) {
    std::map<Id, std::vector<Meeting>> wins;
    std::map<Id, Id> beaten_by;
    std::map<Id, std::size_t> waiting;  // for so many of those whom it beat
    for (const Meeting& meeting : meetings) {
        wins[meeting.winner].push_back(meeting);
        beaten_by[meeting.loser] = meeting.winner;
        ++waiting[meeting.winner];
    }
    std::vector<Id> ready;
    for (const auto& [loser, winner] : beaten_by) {
        if (!wins.contains(loser)) {
            ready.push_back(loser);
        }
    }
    std::map<Id, std::size_t> height;
    std::vector<Meeting> ordered;
    for (std::size_t next = 0; next < ready.size(); ++next) {
        const Id player = ready[next];
        std::ranges::stable_sort(wins[player], {},
                                 [&](const Meeting& meeting) { return height[meeting.loser]; });
        for (const Meeting& meeting : wins[player]) {
            height[player] = std::max(height[player], height[meeting.loser]) + 1;
            ordered.push_back(meeting);
        }
        if (beaten_by.contains(player) && --waiting[beaten_by[player]] == 0) {
            ready.push_back(beaten_by[player]);
        }
    }
    return ordered;
}

/// The orders worth trying: that of the rows, and that of a knockout. If one side lost twice,
/// either loss may have been the match for third place.
std::vector<std::vector<Meeting>> orders_of(const std::vector<Meeting>& meetings) {
    std::vector<std::vector<Meeting>> orders{meetings};
    std::map<Id, std::size_t> first_loss;
    std::vector<std::size_t> doubtful;
    for (const Meeting& meeting : meetings) {
        if (const auto [first, is_new] = first_loss.emplace(meeting.loser, meeting.number);
            !is_new) {
            doubtful.insert(doubtful.end(), {meeting.number, first->second});
        }
    }
    if (doubtful.empty()) {
        orders.push_back(in_order_of_depth(meetings));
    } else if (doubtful.size() == 2) {
        for (const std::size_t number : doubtful) {
            std::vector<Meeting> rest = meetings;
            std::erase_if(rest, [&](const Meeting& meeting) { return meeting.number == number; });
            orders.push_back(in_order_of_depth(rest));
        }
    }
    return orders;
}

/// A meeting of two who are unbeaten joins the parts of the bracket that they have won.
class MeetingTree {
public:
    MeetingTree(const std::vector<Id>& players, const std::vector<Meeting>& meetings) {
        for (const Id player : players) {
            won_[player] = parts_.size();
            parts_.push_back({player, 0, 0, parts_.size(), {}});
        }
        for (const auto& [winner, loser, number] : meetings) {
            if (won_.contains(winner) && won_.contains(loser)) {
                join(winner, loser, players.size() + number);
            } else {
                has_side_matches_ = true;
            }
        }
        if (won_.size() == 2) {
            join(won_.begin()->first, won_.rbegin()->first, SIZE_MAX);
        }
    }

    [[nodiscard]] std::size_t unbeaten() const { return won_.size(); }
    [[nodiscard]] bool is_whole() const { return unbeaten() == 1 && top().height <= max_levels; }

    /// Whether nobody has more than one bye.
    [[nodiscard]] bool is_even() const { return top().height <= top().shortest + 1; }

    [[nodiscard]] std::vector<Id> places() const {
        std::vector<Id> leaves(std::size_t{1} << top().height, no_one);
        lay_out(top(), leaves);
        return leaves;
    }

    /// The seeds under which the best meets the worst in each round, and always wins.
    [[nodiscard]] std::vector<Id> favourites() const {
        std::vector<const Part*> order{&top()};
        for (std::size_t level = 0; level < top().height; ++level) {
            for (std::size_t index = order.size(); index-- > 0;) {
                if (const Part& part = *order[index]; part.height > 0) {
                    const std::size_t own = parts_[part.halves[0]].winner == part.winner ? 0 : 1;
                    order[index] = &parts_[part.halves[own]];
                    order.push_back(&parts_[part.halves[1 - own]]);
                }
            }
        }
        std::vector<Id> ranking(order.size());
        std::ranges::transform(order, ranking.begin(), &Part::winner);
        return ranking;
    }

    /// Where losers play on, it matters which half of a part is on top. This goes to the next of
    /// the ways to arrange them, by counting in binary, and is false after the last.
    bool turn() {
        for (Part& part : std::span(parts_).first(has_side_matches_ ? parts_.size() - 1 : 0)) {
            if (part.height > 0 && depth_of(part) + 3 <= top().height) {
                std::swap(part.halves[0], part.halves[1]);
                part.is_turned = !part.is_turned;
                if (part.is_turned) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    /// A player alone, or a meeting with all that led to it.
    struct Part {
        Id winner;
        std::size_t height;    // the most meetings on a way up to here
        std::size_t shortest;  // and the fewest
        std::size_t precedence;
        std::array<std::size_t, 2> halves;
        std::size_t parent = 0;  // 0 for the top
        bool is_turned = false;
    };

    [[nodiscard]] const Part& top() const { return parts_.back(); }

    [[nodiscard]] std::size_t depth_of(const Part& part) const {
        return part.parent == 0 ? 0 : 1 + depth_of(parts_[part.parent]);
    }

    /// The earlier row goes on top, as a table in the bracket's order has it.
    void join(Id winner, Id loser, std::size_t precedence) {
        std::array halves{won_[winner], won_[loser]};
        std::ranges::sort(halves, {}, [&](std::size_t half) { return parts_[half].precedence; });
        Part& upper = parts_[halves[0]];
        Part& lower = parts_[halves[1]];
        won_[winner] = upper.parent = lower.parent = parts_.size();
        won_.erase(loser);
        const Part joined{winner, std::max(upper.height, lower.height) + 1,
                          std::min(upper.shortest, lower.shortest) + 1, precedence, halves};
        parts_.push_back(joined);
    }

    void lay_out(const Part& part, std::span<Id> leaves) const {
        if (part.height == 0) {
            leaves[0] = part.winner;
        } else {
            lay_out(parts_[part.halves[0]], leaves.first(leaves.size() / 2));
            lay_out(parts_[part.halves[1]], leaves.last(leaves.size() / 2));
        }
    }

    std::vector<Part> parts_;
    std::map<Id, std::size_t> won_;  // by player, for the unbeaten
    bool has_side_matches_ = false;
};

std::optional<StageDraw> fitting_draw(MeetingTree tree, const std::vector<Id>& by_id,
                                      DrawTrial& trial) {
    for (bool again = true; again; again = !trial.is_spent() && tree.turn()) {
        StageDraw draw{tree.places(), by_id};
        if (trial.fits(draw)) {
            return draw;
        }
        if (trial.competition().uses_seeds()) {
            draw.ranking = tree.favourites();
            if (trial.fits(draw)) {
                return draw;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

StageDraw infer_bracket(const std::vector<Id>& by_id, std::span<const Given> history,
                        DrawTrial& trial) {
    const bool has_series =
        std::ranges::max(trial.competition().match_rules, {}, &MatchRule::games).games > 1;
    std::vector<MeetingTree> trees;
    std::size_t unbeaten = SIZE_MAX;
    for (const std::vector<Meeting>& order : orders_of(meetings_of(history, has_series))) {
        MeetingTree tree(by_id, order);
        unbeaten = std::min(unbeaten, tree.unbeaten());
        if (tree.is_whole()) {
            trees.push_back(std::move(tree));
        }
    }
    if (trees.empty()) {
        refuse_inference(unbeaten == 1 ? "make no bracket"
                                       : "leave " + counted(unbeaten, "player") +
                                             " unbeaten, and do not say who meets whom next");
    }
    // Only numbered rounds vouch for the order of the rows.
    if (std::ranges::all_of(history, [](const Given& given) { return given.match.round == 0; })) {
        std::ranges::stable_partition(trees, &MeetingTree::is_even);
    }
    for (const MeetingTree& tree : trees) {
        if (std::optional draw = fitting_draw(tree, by_id, trial)) {
            return std::move(*draw);
        }
    }
    // The import then names the line that has no place.
    return {trees[0].places(), by_id};
}

}  // namespace tourney::events
