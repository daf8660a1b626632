/// The single-elimination rule, as a binary tree over any container and any draw.
#pragma once

#include <tourney/bracket_tree.hpp>
#include <tourney/sdk/field.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace tourney {

/// Places a field in the leaves. They arrive with the standard byes, and the entrants in order in
/// the rest; they must leave with every entrant once.
template <class D, class C>
concept Draw = Container<C> && requires(const D& draw, const C& field, std::span<Entrant> leaves,
                                        Random& random) { draw.fill(field, leaves, random); };

/// The draw that keeps the field's own order.
struct InOrder {
    static void fill(const auto& /*field*/, std::span<Entrant> /*leaves*/, Random& /*random*/) {}
};

/// A match that a bracket has played. After a tie, the winner is that of the coin toss.
struct BracketMatch {
    Node node;
    Entrant first, second;
    Outcome outcome;
    Entrant winner;
};

/// A node holds an entrant, a `bye`, or `nobody` while it is empty. The draw fills the leaves, and
/// each winner is copied one level up, so every match can be read afterwards.
template <Container C, Draw<C> D> class Bracket {
public:
    /// An empty tree, in which the champion must win `levels` matches.
    explicit Bracket(int levels) : levels_(checked(levels)), tree_(levels) {}

    [[nodiscard]] int levels() const { return levels_; }

    /// The number of leaves, which is also the node of the first.
    [[nodiscard]] std::size_t leaf_count() const { return tree_.leaf_count(); }

    /// Every node by its number. Item 0 is not used.
    [[nodiscard]] std::span<const Entrant> nodes() const { return tree_.nodes(); }

    /// The champion, or `nobody` so far.
    [[nodiscard]] Entrant winner() const { return nodes()[root]; }

    /// Who lost the match at an inner node, or `nobody` so far.
    [[nodiscard]] Entrant loser(Node node) const { return tree_.loser(node); }

    /// Whether two entrants wait to play the match at an inner node.
    [[nodiscard]] bool is_open(Node node) const { return tree_.is_open(node); }

    /// Empties the tree and has the draw fill its leaves. If that fails, the tree stays empty.
    void insert_in_leaves(const C& field, const D& draw, Random& random) {
        const std::span leaves = tree_.clear();
        byes_wait_ = false;
        if (field.size() < 2 || field.size() > leaf_count()) {
            throw BadInput("this bracket takes from 2 to " + std::to_string(leaf_count()) +
                           " entrants, not " + std::to_string(field.size()));
        }
        detail::standard_ranks(leaves);
        detail::place_in_order(leaves, field.size());
        try {
            draw.fill(field, leaves, random);
            const auto byes = static_cast<std::size_t>(std::ranges::count(leaves, bye));
            if (tree_.index_leaves(field.size()) != field.size() ||
                field.size() + byes != leaf_count()) {
                throw std::logic_error("the draw did not place every entrant once");
            }
            byes_wait_ = byes > 0;
            level_ = leaf_count() / 2;
            state_.reset();
        } catch (...) {
            tree_.clear();
            throw;
        }
    }

    /// Takes a result from outside. False, with no result taken, unless the two are to meet.
    [[nodiscard]] bool record(Entrant winner, Entrant loser) {
        pass_byes();
        const Node node = tree_.open_match(winner);
        if (node == 0 || winner == loser || node != tree_.open_match(loser)) {
            return false;
        }
        tree_.decide(node, nodes()[2 * node] == winner);
        return true;
    }

    /// Plays every match that is left, and returns the champion. Who is first goes by lot, and a
    /// tie goes to a coin toss. A field that keeps state is copied for this, and the copy is told
    /// each result, recorded ones too.
    Entrant compete(const C& field, Random& random) {
        begin_play(field, random);
        while (level_ >= root) {
            play_level(field, random, [](const BracketMatch& /*match*/) {});
        }
        return winner();
    }

    /// Plays the earliest round that has a match left, just as `compete` would, and returns its
    /// matches. There are none once the champion is known.
    std::vector<BracketMatch> play_round(const C& field, Random& random) {
        begin_play(field, random);
        std::vector<BracketMatch> matches;
        while (level_ >= root && matches.empty()) {
            play_level(field, random, [&](const BracketMatch& match) { matches.push_back(match); });
        }
        return matches;
    }

private:
    static int checked(int levels) {
        if (levels < 1 || levels > max_levels) {
            throw BadInput("a bracket has from 1 to " + std::to_string(max_levels) + " levels");
        }
        return levels;
    }

    /// Byes stay in the leaves until play begins, so that the draw can be shown as it was made.
    void pass_byes() {
        if (std::exchange(byes_wait_, false)) {
            tree_.pass_byes();
        }
    }

    void begin_play(const C& field, Random& random) {
        if (tree_.indexed() != field.size() || tree_.indexed() == 0) {
            throw std::logic_error("compete needs the field that insert_in_leaves placed");
        }
        pass_byes();
        if constexpr (detail::FieldWithState<C>) {
            if (!state_) {
                detail::start_run(state_.emplace(field), random);
            }
        }
    }

    void play_level(const C& given, Random& random, const auto& show) {
        auto& field = [&]() -> auto& {
            if constexpr (detail::FieldWithState<C>) {
                return state_ ? *state_ : state_.emplace(given);
            } else {
                return given;
            }
        }();
        const Context context{
            .round = static_cast<std::uint32_t>(std::countr_zero(leaf_count() / level_))};
        for (Node node = level_; node < 2 * level_; ++node) {
            if (is_open(node)) {
                show(play(node, field, random, context));
            } else if (nodes()[2 * node] < bye && nodes()[(2 * node) + 1] < bye) {
                detail::after_match(field, {Winner::first}, random, context, nodes()[node],
                                    loser(node));
            }
        }
        level_ /= 2;
    }

    BracketMatch play(Node node, auto& field, Random& random, const Context& context) {
        const bool left_is_first = random.coin();
        const Node first = (2 * node) + (left_is_first ? 0 : 1);
        Random stream = random.split();
        const Outcome outcome = detail::call_in(context, detail::play_member, std::as_const(field),
                                                nodes()[first], nodes()[first ^ 1U], stream);
        detail::after_match(field, outcome, stream, context, nodes()[first], nodes()[first ^ 1U]);
        const Winner winner = outcome.winner;
        const bool first_wins = winner == Winner::tie ? random.coin() : winner == Winner::first;
        tree_.decide(node, first_wins == left_is_first);
        return {node, nodes()[first], nodes()[first ^ 1U], outcome, nodes()[node]};
    }

    int levels_;
    detail::BracketTree tree_;
    bool byes_wait_ = false;
    Node level_ = 0;  // the first node of the round to come; 0 after the final
    /// The copy of a field that keeps state, once play has begun.
    std::optional<std::conditional_t<detail::FieldWithState<C>, C, bool>> state_;
};

}  // namespace tourney
