#include "look_ahead.hpp"

namespace pots {
namespace {

/// Finishing a partial draw is NP-complete, so a search must be able to give up.
constexpr std::uint32_t most_steps = 2'000'000;

}  // namespace

LookAhead::LookAhead(const Rules& rules)
    : rules_(&rules), board_(rules.start), plan_(rules.start), kept_(rules.start) {
    std::vector<std::size_t> next(board_.pots());
    for (const Ball& ball : rules.balls) {
        while (plan_(next[ball.pot], ball.pot) != open_cell) {
            ++next[ball.pot];
        }
        plan_(next[ball.pot], ball.pot) = ball.family;
    }
    if (!mend()) {
        throw BadInput("the entrants whose group is fixed leave no way to keep the others apart");
    }
}

bool LookAhead::place(const Ball& ball, std::size_t group) {
    if (!allows({group, ball.pot}, ball.family)) {
        return false;
    }
    if (plan_(group, ball.pot) == ball.family) {
        board_(group, ball.pot) = ball.family;
        return true;
    }
    kept_ = plan_;
    std::size_t from = 0;
    while (plan_(from, ball.pot) != ball.family || board_(from, ball.pot) != open_cell) {
        ++from;
    }
    std::swap(plan_(from, ball.pot), plan_(group, ball.pot));
    board_(group, ball.pot) = ball.family;
    steps_ = 0;
    if (mend()) {
        return true;
    }
    board_(group, ball.pot) = open_cell;
    plan_ = kept_;
    return false;
}

bool LookAhead::allows(Cell cell, Family family) const {
    const auto is_ban = [&](const Ban& ban) {
        return ban.family == family && ban.cell.group == cell.group && ban.cell.pot == cell.pot;
    };
    return board_(cell.group, cell.pot) == open_cell &&
           rules_->has_room(board_, cell.group, family) && std::ranges::none_of(bans_, is_ban);
}

/// Whether the plan has too many of this open cell's family in its group.
bool LookAhead::clashes(Cell cell) const {
    const Family family = plan_(cell.group, cell.pot);
    return board_(cell.group, cell.pot) == open_cell && family != no_family &&
           plan_.count(cell.group, family) > rules_->limits[family];
}

/// Ends a clash by one swap within the pot, if there is one that makes no other.
bool LookAhead::swap_away(Cell cell) {
    Family& own = plan_(cell.group, cell.pot);
    for (std::size_t group = 0; group < plan_.groups(); ++group) {
        Family& other = plan_(group, cell.pot);
        if (allows({group, cell.pot}, own) && rules_->has_room(plan_, group, own) &&
            rules_->has_room(plan_, cell.group, other) && allows(cell, other)) {
            std::swap(own, other);
            return true;
        }
    }
    return false;
}

/// Kuhn's step: finds the family a cell, moving others on if it must.
bool LookAhead::augment(std::size_t pot, Family family, Matching& matching) const {
    for (const bool displaces : {false, true}) {
        for (std::size_t group = 0; group < board_.groups(); ++group) {
            Family& holder = matching.holders[group];
            if ((holder != open_cell) != displaces || matching.visited[group] != 0 ||
                !allows({group, pot}, family)) {
                continue;
            }
            matching.visited[group] = 1;
            if (!displaces || augment(pot, holder, matching)) {
                holder = family;
                return true;
            }
        }
    }
    return false;
}

/// Moves the pot's balls in the plan until the board allows each. False if it cannot.
bool LookAhead::match_pot(std::size_t pot) {
    const auto is_astray = [&](std::size_t group) {
        return board_(group, pot) == open_cell && !allows({group, pot}, plan_(group, pot));
    };
    std::size_t first = 0;
    while (first < board_.groups() && !is_astray(first)) {
        ++first;
    }
    if (first == board_.groups()) {
        return true;
    }
    Matching matching;
    for (std::size_t group = 0; group < board_.groups(); ++group) {
        matching.holders.push_back(is_astray(group) ? open_cell : plan_(group, pot));
    }
    for (std::size_t group = first; group < board_.groups(); ++group) {
        matching.visited.assign(board_.groups(), 0);
        if (is_astray(group) && !augment(pot, plan_(group, pot), matching)) {
            return false;
        }
    }
    for (std::size_t group = 0; group < board_.groups(); ++group) {
        plan_(group, pot) = matching.holders[group];
    }
    return true;
}

/// Whether the groups together have room for what is left of a family.
bool LookAhead::has_room_for(Family family) const {
    std::vector<std::uint32_t> cells(board_.groups());
    std::uint32_t left = 0;
    for (std::size_t pot = 0; pot < board_.pots(); ++pot) {
        const std::uint32_t before = left;
        for (std::size_t group = 0; group < board_.groups(); ++group) {
            left += board_(group, pot) == open_cell && plan_(group, pot) == family ? 1U : 0U;
        }
        for (std::size_t group = 0; left > before && group < board_.groups(); ++group) {
            cells[group] += allows({group, pot}, family) ? 1U : 0U;
        }
    }
    std::uint32_t room = 0;
    for (std::size_t group = 0; group < board_.groups(); ++group) {
        room += std::min(cells[group], rules_->limits[family] - board_.count(group, family));
    }
    return room >= left;
}

/// Swaps clashes away, and returns one that is left.
std::optional<LookAhead::Cell> LookAhead::stubborn_clash() {
    std::optional<Cell> stubborn;
    for (bool has_swapped = true; std::exchange(has_swapped, false);) {
        stubborn.reset();
        for (std::size_t pot = 0; pot < board_.pots(); ++pot) {
            for (std::size_t group = 0; group < board_.groups(); ++group) {
                if (!clashes({group, pot})) {
                    continue;
                }
                if (swap_away({group, pot})) {
                    has_swapped = true;
                } else if (!stubborn) {
                    stubborn = {group, pot};
                }
            }
        }
        has_swapped = has_swapped && stubborn;
    }
    return stubborn;
}

/// Makes the plan keep the rules, if any plan can. At a clash that no swap ends, the family either
/// stays in its cell or is banned from it, and both are tried.
bool LookAhead::mend() {
    if (++steps_ > most_steps) {
        throw BadInput("the rules are too tight to tell whether the draw can be finished");
    }
    for (std::size_t pot = 0; pot < board_.pots(); ++pot) {
        if (!match_pot(pot)) {
            return false;
        }
    }
    const std::optional<Cell> cell = stubborn_clash();
    if (!cell) {
        return true;
    }
    for (Family family = 1; family < rules_->limits.size(); ++family) {
        if (!has_room_for(family)) {
            return false;
        }
    }
    const Family family = plan_(cell->group, cell->pot);
    board_(cell->group, cell->pot) = family;
    bool is_mended = mend();
    board_(cell->group, cell->pot) = open_cell;
    if (!is_mended) {
        bans_.push_back({*cell, family});
        is_mended = mend();
        bans_.pop_back();
    }
    return is_mended;
}

}  // namespace pots
