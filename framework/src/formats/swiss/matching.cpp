#include "formats/swiss/matching.hpp"

#include <bit>
#include <utility>

namespace tourney {

NewPairs::NewPairs(const Meetings& meetings, std::span<const Entrant> entrants)
    : meetings_(&meetings),
      entrants_(entrants.begin(), entrants.end()),
      words_((entrants.size() + 63) / 64),
      states_(entrants.size()),
      present_(words_),
      rows_(words_ * entrants.size()),
      unmatched_(entrants.size()) {
    queue_.reserve(entrants.size());
    for (Vertex one = 0; one < states_.size(); ++one) {
        present_[one / 64] |= std::uint64_t{1} << (one % 64);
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

const std::uint64_t* NewPairs::row_of(Vertex vertex) {
    std::uint64_t* const row = &rows_[vertex * words_];
    if (!std::exchange(states_[vertex].has_row, true)) {
        for (Vertex other = 0; other < states_.size(); ++other) {
            row[other / 64] |= std::uint64_t{are_new(vertex, other) ? 1U : 0U} << (other % 64);
        }
    }
    return row;
}

void NewPairs::match(Vertex one, Vertex other) {
    states_[one].mate = other;
    states_[other].mate = one;
}

void NewPairs::remove(Vertex vertex) {
    present_[vertex / 64] &= ~(std::uint64_t{1} << (vertex % 64));
    if (const Vertex mate = std::exchange(states_[vertex].mate, bye); mate != nobody) {
        states_[mate].mate = nobody;
        ++unmatched_;
    } else {
        --unmatched_;
    }
}

void NewPairs::clear_forest() {
    for (Vertex vertex = 0; vertex < states_.size(); ++vertex) {
        states_[vertex].label = Label::none;
        states_[vertex].base = vertex;
    }
}

void NewPairs::make_even(Vertex vertex) {
    states_[vertex].label = Label::even;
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
        if (states_[across].label == Label::odd) {
            make_even(across);
        }
        for (const Vertex vertex : {even, across}) {
            states_[vertex].base = states_[vertex].base == vertex ? base : states_[vertex].base;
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

/// Returns whether the edge has made the matching larger.
bool NewPairs::look_at(Vertex even, Vertex other) {
    State& state = states_[other];
    if (state.label == Label::none) {
        state.label = Label::odd;
        state.parent = even;
        if (state.mate == nobody) {
            flip_path(other);
            unmatched_ -= 2;
            return true;
        }
        make_even(state.mate);
    } else if (state.label == Label::even && base_of(even) != base_of(other)) {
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
    make_even(from);
    for (std::size_t next = 0; next < queue_.size();) {  // it grows meanwhile
        const Vertex even = queue_[next++];
        if (enough != nobody && states_[enough].label == Label::none &&
            are_new(even, states_[enough].mate)) {
            look_at(even, states_[enough].mate);
        }
        for (std::size_t word = words_; word-- > 0;) {
            if (enough != nobody && is_spare(enough)) {
                return false;
            }
            for (std::uint64_t open = row_of(even)[word] & present_[word]; open != 0;) {
                const auto bit = static_cast<Vertex>(std::bit_width(open) - 1);
                open ^= std::uint64_t{1} << bit;
                if (look_at(even, static_cast<Vertex>(64 * word) + bit)) {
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
            states_[mate].label = Label::even;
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
