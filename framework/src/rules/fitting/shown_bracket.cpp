/// The tree of a bracket, from who beat whom.
#include "rules/fitting/part_dealer.hpp"
#include "rules/fitting/shown_draw.hpp"
#include "rules/fitting/stage_fitter.hpp"

namespace tourney {
namespace {

/// Puts meetings in the only order that a knockout allows: each winner first meets the opponents
/// who had won least. It leaves out any meeting that depends on a cycle. Nobody may have lost
/// twice.
std::vector<ShownMatch> in_order_of_depth(const std::vector<ShownMatch>& meetings) {
    std::map<Entrant, std::vector<ShownMatch>> wins;
    std::map<Entrant, Entrant> beaten_by;
    std::map<Entrant, std::size_t> waiting;  // for so many of those whom it beat
    for (const ShownMatch& meeting : meetings) {
        wins[meeting.winner].push_back(meeting);
        beaten_by[meeting.loser] = meeting.winner;
        ++waiting[meeting.winner];
    }
    std::vector<Entrant> ready;
    for (const auto& [loser, winner] : beaten_by) {
        if (!wins.contains(loser)) {
            ready.push_back(loser);
        }
    }
    std::map<Entrant, std::size_t> height;
    std::vector<ShownMatch> ordered;
    for (std::size_t next = 0; next < ready.size(); ++next) {
        const Entrant player = ready[next];
        std::ranges::stable_sort(wins[player], {},
                                 [&](const ShownMatch& meeting) { return height[meeting.loser]; });
        for (const ShownMatch& meeting : wins[player]) {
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
std::vector<std::vector<ShownMatch>> orders_of(const std::vector<ShownMatch>& meetings) {
    std::vector<std::vector<ShownMatch>> orders{meetings};
    std::map<Entrant, std::size_t> first_loss;
    std::vector<std::size_t> doubtful;
    for (const ShownMatch& meeting : meetings) {
        if (const auto [first, is_new] = first_loss.emplace(meeting.loser, meeting.number);
            !is_new) {
            doubtful.insert(doubtful.end(), {meeting.number, first->second});
        }
    }
    if (doubtful.empty()) {
        orders.push_back(in_order_of_depth(meetings));
    } else if (doubtful.size() == 2) {
        for (const std::size_t number : doubtful) {
            std::vector<ShownMatch> rest = meetings;
            std::erase_if(rest,
                          [&](const ShownMatch& meeting) { return meeting.number == number; });
            orders.push_back(in_order_of_depth(rest));
        }
    }
    return orders;
}

/// A meeting of two who are unbeaten joins the parts of the bracket that they have won.
class MeetingTree {
public:
    /// With `heeds_losers`, the matches of a losers' bracket show which parts will be joined.
    MeetingTree(const std::set<Entrant>& members, const std::vector<ShownMatch>& meetings,
                bool heeds_losers)
        : tops_(members.size()) {
        for (const Entrant member : members) {
            won_[member] = parts_.size();
            parts_.push_back({member, 0, 0, parts_.size(), {}});
        }
        for (const auto& [winner, loser, number, is_open] : meetings) {
            if (!is_unbeaten(winner) || !is_unbeaten(loser) || won_[winner] == won_[loser]) {
                has_side_matches_ = true;
                continue;
            }
            parts_[won_[winner]].winner = winner;
            parts_[won_[loser]].winner = loser;
            join(won_[winner], won_[loser], members.size() + number);
            won_[winner] = won_[loser] = parts_.size() - 1;
            if (!is_open) {
                won_.erase(loser);
            }
        }
        if (heeds_losers) {
            join_by_losers(meetings);
        }
        if (tops_ == 2) {
            const std::vector last = tops();
            join(last[0], last[1], SIZE_MAX);
        }
    }

    [[nodiscard]] bool is_whole() const { return tops_ == 1 && top().height <= max_levels; }

    /// Whether a whole tree gives nobody more than one bye.
    [[nodiscard]] bool is_even() const { return top().height <= top().shortest + 1; }

    /// How many have met nobody.
    [[nodiscard]] std::ptrdiff_t idle() const {
        return std::ranges::count_if(
            parts_, [](const TreePart& part) { return part.height == 0 && part.parent == 0; });
    }

    /// The draw, if the tree is whole.
    [[nodiscard]] std::vector<Entrant> places() const {
        std::vector<Entrant> leaves(std::size_t{1} << top().height, bye);
        lay_out(top(), leaves);
        return leaves;
    }

    /// For a tree that is not whole: a random draw that agrees with it and has these byes. Empty if
    /// there is none.
    [[nodiscard]] std::vector<Entrant> dealt(std::span<const Entrant> draw, Random& lot) const {
        std::vector order = tops();
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t part) { return parts_[part].height; });
        return deal_parts(draw, parts_, order, lot);
    }

    /// The seeds under which the best meets the worst in each round, and always wins.
    [[nodiscard]] std::vector<Entrant> favourites() const {
        std::vector<const TreePart*> order{&top()};
        for (std::size_t level = 0; level < top().height; ++level) {
            for (std::size_t index = order.size(); index-- > 0;) {
                if (const TreePart& part = *order[index]; part.height > 0) {
                    const std::size_t winners_half =
                        parts_[part.halves[0]].winner == part.winner ? 0 : 1;
                    order[index] = &parts_[part.halves[winners_half]];
                    order.push_back(&parts_[part.halves[1 - winners_half]]);
                }
            }
        }
        std::vector<Entrant> ranking(order.size());
        std::ranges::transform(order, ranking.begin(), &TreePart::winner);
        return ranking;
    }

    /// Where losers play on, it matters which half of each subtree is on top. Each call moves to
    /// the next arrangement, by counting in binary. False after the last.
    bool turn() {
        for (TreePart& part : std::span(parts_).first(has_side_matches_ ? parts_.size() - 1 : 0)) {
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
    [[nodiscard]] const TreePart& top() const { return parts_.back(); }

    [[nodiscard]] std::vector<std::size_t> tops() const {
        std::vector<std::size_t> found;
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (parts_[part].parent == 0) {
                found.push_back(part);
            }
        }
        return found;
    }

    [[nodiscard]] bool is_unbeaten(Entrant entrant) const {
        return won_.contains(entrant) && parts_[won_.at(entrant)].parent == 0;
    }

    [[nodiscard]] std::size_t depth_of(const TreePart& part) const {
        return part.parent == 0 ? 0 : 1 + depth_of(parts_[part.parent]);
    }

    /// The earlier row goes on top, as a table in the bracket's order has it.
    void join(std::size_t winners, std::size_t losers, std::size_t precedence) {
        std::array halves{winners, losers};
        std::ranges::sort(halves, {}, [&](std::size_t half) { return parts_[half].precedence; });
        TreePart& upper = parts_[halves[0]];
        TreePart& lower = parts_[halves[1]];
        upper.parent = lower.parent = parts_.size();
        const TreePart joined{parts_[winners].winner, std::max(upper.height, lower.height) + 1,
                              std::min(upper.shortest, lower.shortest) + 1, precedence, halves};
        parts_.push_back(joined);
        --tops_;
    }

    /// Whatever the order of later drops, the losers of the first round keep their places. So where
    /// two of them meet, or those who put them out, their parts of the winners' bracket meet too.
    void join_by_losers(const std::vector<ShownMatch>& meetings) {
        std::map<Entrant, std::size_t> origins;  // the first-round match that each stands in for
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (parts_[part].height == 1) {
                const auto [one, other] = parts_[part].halves;
                origins[parts_[parts_[one].winner == parts_[part].winner ? other : one].winner] =
                    part;
            }
        }
        std::set<Entrant> beaten;
        for (const auto& [winner, loser, number, is_open] : meetings) {
            if (beaten.contains(winner) && beaten.contains(loser) && origins.contains(loser)) {
                const std::size_t one = top_of(origins[loser]);
                const std::size_t other = top_of(origins.emplace(winner, one).first->second);
                if (one != other && parts_[one].height == parts_[other].height) {
                    join(one, other, std::min(parts_[one].precedence, parts_[other].precedence));
                }
            } else if (!is_open) {
                beaten.insert(loser);
            }
        }
    }

    [[nodiscard]] std::size_t top_of(std::size_t part) const {
        return parts_[part].parent == 0 ? part : top_of(parts_[part].parent);
    }

    void lay_out(const TreePart& part, std::span<Entrant> leaves) const {
        if (part.height == 0) {
            leaves[0] = part.winner;
        } else {
            lay_out(parts_[part.halves[0]], leaves.first(leaves.size() / 2));
            lay_out(parts_[part.halves[1]], leaves.last(leaves.size() / 2));
        }
    }

    std::vector<TreePart> parts_;
    std::map<Entrant, std::size_t> won_;  // by entrant, unless it has lost
    std::size_t tops_;                    // the parts that lead to no other
    bool has_side_matches_ = false;
};

/// Finds an arrangement of a whole tree, and seeds for it, under which the rows fit.
std::optional<Placing> fitting_draw(MeetingTree tree, const Placing& given, bool uses_seeds,
                                    std::uint64_t most_turns, const DrawTest& fits) {
    for (bool again = true; again; again = most_turns-- > 0 && tree.turn()) {
        Placing draw{tree.places(), given.seeds};
        if (fits(draw)) {
            return draw;
        }
        if (uses_seeds) {
            std::uint32_t seed = 0;
            for (const Entrant favourite : tree.favourites()) {
                draw.seeds[favourite] = seed++;
            }
            if (fits(draw)) {
                return draw;
            }
        }
    }
    return std::nullopt;
}

/// Any arrangement will do where the drops are free. That also makes a long search needless for a
/// bracket that can fall back on them.
std::uint64_t most_turns(const StageRules& rules, const FitOptions& options, std::size_t work) {
    constexpr std::uint64_t before_other_drops = 1024;
    const std::uint64_t turns = most_fitting_work / work;
    if (!rules.drops_losers) {
        return turns;
    }
    return options.finds_drops ? 0 : std::min(turns, before_other_drops);
}

std::optional<ShownDraw> shown_tree(const Placing& given, const Competition& competition,
                                    std::size_t stage, std::span<const Result> rows,
                                    const FitOptions& options, Random& lot, const DrawTest& fits) {
    const FirstDraw known = stage == 0 ? options.first_draw : FirstDraw::presumed;
    const StageRules& rules = competition.rules(stage);
    std::set<Entrant> members(given.places.begin(), given.places.end());
    members.erase(bye);
    const std::ptrdiff_t byes = std::ranges::count(given.places, bye);
    std::vector<MeetingTree> trees;
    for (const auto& order : orders_of(meetings_of(rows, given.places, competition.has_series()))) {
        trees.emplace_back(
            members, order,
            options.finds_drops && rules.drops_losers && rules.frame.losers_side == 0);
    }
    // Only numbered rounds vouch for the order of the rows.
    const bool has_rounds =
        std::ranges::any_of(rows, [](const Result& row) { return row.round != 0; });
    std::ranges::stable_sort(trees, {}, [&](const MeetingTree& tree) {
        return std::pair(!tree.is_whole(), !has_rounds && !tree.is_even());
    });
    std::optional<ShownDraw> first;  // if none fits, this one shows which row has no place
    for (const MeetingTree& tree : trees) {
        ShownDraw shown{{{}, given.seeds}, !tree.is_whole()};
        if (tree.is_whole() && (known == FirstDraw::unknown ||
                                (tree.is_even() && 2 * members.size() > given.places.size()))) {
            const std::uint64_t turns =
                most_turns(rules, options, rows.size() + given.places.size());
            if (std::optional draw = fitting_draw(tree, given, rules.uses_seeds, turns, fits)) {
                return ShownDraw{std::move(*draw), false};
            }
            shown.placing.places = tree.places();
        } else if (!tree.is_whole() && (known != FirstDraw::presumed || tree.idle() <= byes + 2)) {
            shown.placing.places = tree.dealt(given.places, lot);
            if (!shown.placing.places.empty() && fits(shown.placing)) {
                return shown;
            }
        }
        if (!first && !shown.placing.places.empty()) {
            first = std::move(shown);
        }
    }
    return first;
}

}  // namespace

std::optional<ShownDraw> shown_bracket(const Placing& given, const Competition& competition,
                                       std::size_t stage, std::span<const Result> rows,
                                       const FitOptions& options, Random& lot,
                                       const DrawTest& fits) {
    if (competition.rules(stage).frame.losers_side == 0) {
        return shown_tree(given, competition, stage, rows, options, lot, fits);
    }
    std::vector places = given.places;
    if (!place_losers_side(places, meetings_of(rows, places, competition.has_series())) &&
        stage == 0 && options.first_draw > FirstDraw::presumed) {
        return std::nullopt;
    }
    const auto lower = places.begin() + (std::ssize(places) / 2);
    const auto whole = [&](Placing upper) {
        upper.places.resize(given.places.size() / 2, bye);
        upper.places.insert(upper.places.end(), lower, places.end());
        return upper;
    };
    std::optional shown =
        shown_tree({{places.begin(), lower}, given.seeds}, competition, stage, rows, options, lot,
                   [&](const Placing& upper) { return fits(whole(upper)); });
    if (!shown || 2 * shown->placing.places.size() > given.places.size()) {
        return std::nullopt;
    }
    shown->placing = whole(std::move(shown->placing));
    return shown;
}

}  // namespace tourney
