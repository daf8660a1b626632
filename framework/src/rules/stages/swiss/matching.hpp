#pragma once

#include "rules/stages/swiss/meetings.hpp"

namespace tourney {

/// A maximum matching among entrants who have not met, which is kept while they leave two by two.
/// A vertex is a position in the list that it was made from.
///
/// It is Edmonds' blossom algorithm. Most steps need no search, and none needs more than one from
/// each vertex without a mate, since the matching before it was a maximum too.
class NewPairs {
public:
    using Vertex = std::uint32_t;

    NewPairs(const Meetings& meetings, std::span<const Entrant> entrants);
    NewPairs(const NewPairs&) = delete;
    NewPairs& operator=(const NewPairs&) = delete;
    ~NewPairs() = default;

    [[nodiscard]] std::size_t without_mate() const { return unmatched_; }

    /// Takes a vertex out. `wish` is the one that it would like best among those it has not met, or
    /// `nobody`. Returns whether the others can now make fewer pairs.
    bool remove_first(Vertex vertex, Vertex wish);

    /// After `remove_first`: whether some maximum matching of the others leaves this vertex out. If
    /// the wish is spare, the search has stopped early, and may have missed other spare vertices.
    [[nodiscard]] bool is_spare(Vertex vertex) const { return holds(even_, vertex); }

    /// Takes out the opponent of the vertex that `remove_first` took. It must be spare, or have had
    /// a mate.
    void remove_second(Vertex vertex);

private:
    using Set = std::span<std::uint64_t>;  // a bit for each vertex

    struct State {
        Vertex mate = nobody;
        Vertex parent = nobody;  // the next on its way to the root, after its mate
        Vertex base = 0;         // of its blossom, by way of other bases
        std::uint32_t visit = 0;
        bool has_row = false;
    };

    static std::uint64_t bit(Vertex vertex) { return std::uint64_t{1} << (vertex % 64); }
    static bool holds(Set set, Vertex vertex) { return (set[vertex / 64] & bit(vertex)) != 0; }

    [[nodiscard]] Set set_at(std::size_t index) { return {&sets_[index * words_], words_}; }
    [[nodiscard]] Set blossom_of(Vertex base) { return set_at((2 * std::size_t{base}) + 4); }
    [[nodiscard]] bool are_new(Vertex one, Vertex other) const {
        return !meetings_->have_met(entrants_[one], entrants_[other]);
    }
    Set row_of(Vertex vertex);
    void remove(Vertex vertex);
    void match(Vertex one, Vertex other);
    void clear_forest();
    bool grow_forest();
    bool grow_tree(Vertex from, Vertex enough);
    bool look_at(Vertex even, Vertex other);
    void reach(Vertex vertex);
    void make_even(Vertex vertex);
    void flip_path(Vertex odd);
    Vertex base_of(Vertex vertex);
    Vertex common_base(Vertex one, Vertex other);
    void shrink(Vertex even, Vertex across, Vertex base);

    const Meetings* meetings_;
    std::vector<Entrant> entrants_;
    std::size_t words_;
    std::vector<State> states_;
    /// The three sets below, and then two for each vertex: those it has not met, and its blossom.
    std::vector<std::uint64_t> sets_;
    Set present_;
    Set unreached_;  // by the forest
    Set even_;
    std::vector<Vertex> queue_;
    std::size_t unmatched_;
    std::uint32_t visit_ = 0;
};

}  // namespace tourney
