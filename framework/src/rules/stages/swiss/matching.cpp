#include "rules/stages/swiss/matching.hpp"

#include <bit>
#include <functional>
#include <utility>

namespace tourney {

NewPairs::NewPairs(const Meetings& meetings, std::span<const Entrant> entrants)
    : meetings_(&meetings),
      entrants_(entrants.begin(), entrants.end()),
      words_((entrants.size() + 63) / 64),
      states_(entrants.size()),
      sets_(words_ * ((2 * entrants.size()) + 3)),
      present_(set_at(0)),
      unreached_(set_at(1)),
      even_(set_at(2)),
      unmatched_(entrants.size()) {
    queue_.reserve(entrants.size());
    for (Vertex one = 0; one < states_.size(); ++one) {
        present_[one / 64] |= bit(one);
        for (Vertex other = one + 1; other < states_.size() && states_[one].mate == nobody;
             ++other) {
            if (states_[other].mate == nobody && are_new(one, other)) {
                match(one, other);
                unmatched_ -= 2;
            }
        }
    }
    while (unmatched_ > 0 && grow_forest()) {
    }
}

NewPairs::Set NewPairs::row_of(Vertex vertex) {
    const Set row = set_at((2 * std::size_t{vertex}) + 3);
    if (!std::exchange(states_[vertex].has_row, true)) {
        for (std::size_t word = 0; word < words_; ++word) {
            std::uint64_t others = 0;
            for (std::uint64_t left = present_[word]; left != 0; left &= left - 1) {
                const auto other =
                    static_cast<Vertex>(64 * word) + static_cast<Vertex>(std::countr_zero(left));
                others |= std::uint64_t{are_new(vertex, other) ? 1U : 0U} << (other % 64);
            }
            row[word] = others;
        }
    }
    return row;
}

void NewPairs::match(Vertex one, Vertex other) {
    states_[one].mate = other;
    states_[other].mate = one;
}

void NewPairs::remove(Vertex vertex) {
    present_[vertex / 64] &= ~bit(vertex);
    if (const Vertex mate = std::exchange(states_[vertex].mate, bye); mate != nobody) {
        states_[mate].mate = nobody;
        ++unmatched_;
    } else {
        --unmatched_;
    }
}

void NewPairs::clear_forest() {
    for (std::size_t word = 0; word < words_; ++word) {
        unreached_[word] = present_[word];
        even_[word] = 0;
    }
}

void NewPairs::reach(Vertex vertex) {
    unreached_[vertex / 64] &= ~bit(vertex);
    states_[vertex].base = vertex;
    const Set blossom = blossom_of(vertex);
    for (std::size_t word = 0; word < words_; ++word) {
        blossom[word] = word == vertex / 64 ? bit(vertex) : 0;
    }
}

void NewPairs::make_even(Vertex vertex) {
    even_[vertex / 64] |= bit(vertex);
    queue_.push_back(vertex);
}

NewPairs::Vertex NewPairs::base_of(Vertex vertex) {
    while (states_[vertex].base != vertex) {
        vertex = states_[vertex].base = states_[states_[vertex].base].base;
    }
    return vertex;
}

/// Climbs from both in turn, until one comes to where the other has been.
NewPairs::Vertex NewPairs::common_base(Vertex one, Vertex other) {
    for (++visit_;; std::swap(one, other)) {
        if (one != nobody) {
            one = base_of(one);
            if (std::exchange(states_[one].visit, visit_) == visit_) {
                return one;
            }
            one = states_[one].mate == nobody ? nobody : states_[states_[one].mate].parent;
        }
    }
}

/// One side of a blossom, whose odd vertices can now be reached round the other.
void NewPairs::shrink(Vertex even, Vertex across, Vertex base) {
    while (base_of(even) != base) {
        states_[even].parent = across;
        across = states_[even].mate;
        if (!holds(even_, across)) {
            make_even(across);
        }
        for (const Vertex vertex : {even, across}) {
            if (states_[vertex].base == vertex) {
                states_[vertex].base = base;
                std::ranges::transform(blossom_of(base), blossom_of(vertex),
                                       blossom_of(base).begin(), std::bit_or());
            }
        }
        even = states_[across].parent;
    }
}

/// Gives each vertex from here to the root the mate on its other side.
void NewPairs::flip_path(Vertex odd) {
    while (odd != nobody) {
        const Vertex parent = states_[odd].parent;
        const Vertex next = states_[parent].mate;
        match(odd, parent);
        odd = next;
    }
}

/// Takes an edge to a vertex that is unreached, or even and in another blossom. Returns whether it
/// has made the matching larger.
bool NewPairs::look_at(Vertex even, Vertex other) {
    State& state = states_[other];
    if (holds(unreached_, other)) {
        reach(other);
        state.parent = even;
        if (state.mate == nobody) {
            flip_path(other);
            unmatched_ -= 2;
            return true;
        }
        reach(state.mate);
        make_even(state.mate);
    } else {
        const Vertex base = common_base(even, other);
        shrink(even, other, base);
        shrink(other, even, base);
    }
    return false;
}

/// Returns whether it has made the matching larger. It stops once `enough` is even. Looking from
/// the bottom up tends to spare the pairs at the top, which are the next to leave.
bool NewPairs::grow_tree(Vertex from, Vertex enough) {
    queue_.clear();
    reach(from);
    make_even(from);
    for (std::size_t next = 0; next < queue_.size();) {  // it grows meanwhile
        const Vertex even = queue_[next++];
        if (enough != nobody && holds(unreached_, enough) && are_new(even, states_[enough].mate)) {
            look_at(even, states_[enough].mate);
        }
        for (std::size_t word = words_; word-- > 0;) {
            for (;;) {
                if (enough != nobody && is_spare(enough)) {
                    return false;
                }
                const std::uint64_t apart = even_[word] & ~blossom_of(base_of(even))[word];
                const std::uint64_t open = row_of(even)[word] & (unreached_[word] | apart);
                if (open == 0) {
                    break;
                }
                const auto last = static_cast<Vertex>(std::bit_width(open) - 1);
                if (look_at(even, static_cast<Vertex>(64 * word) + last)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// If it cannot make the matching larger, the even vertices are those that are spare (Gallai and
/// Edmonds' set D). No edge joins the even vertices of two trees that have stopped growing.
bool NewPairs::grow_forest() {
    clear_forest();
    for (auto vertex = static_cast<Vertex>(states_.size()); vertex-- > 0;) {
        if (states_[vertex].mate == nobody && grow_tree(vertex, nobody)) {
            return true;
        }
    }
    return false;
}

bool NewPairs::remove_first(Vertex vertex, Vertex wish) {
    const Vertex mate = states_[vertex].mate;
    remove(vertex);
    if (mate != nobody && unmatched_ == 1) {
        if (mate == wish) {
            even_[mate / 64] |= bit(mate);
        } else {
            clear_forest();
            grow_tree(mate, wish);
        }
        return true;
    }
    if (!grow_forest()) {
        return mate != nobody;
    }
    grow_forest();
    return false;
}

void NewPairs::remove_second(Vertex vertex) {
    if (const Vertex mate = states_[vertex].mate; mate != nobody && is_spare(vertex)) {
        states_[vertex].mate = nobody;
        flip_path(mate);
    }
    remove(vertex);
}

}  // namespace tourney
