/// The rules of Connect 4. A set of cells is one word: bit 7 × column + row, with row 0 at the
/// bottom. The spare bit above each column keeps a shifted line from running into the next column.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace tourney::connect4 {

inline constexpr int columns = 7;
inline constexpr int rows = 6;
inline constexpr int capacity = columns * rows;

using Cells = std::uint64_t;

inline constexpr int stride = rows + 1;
inline constexpr Cells bottom_row = ((Cells{1} << (columns * stride)) - 1) / ((1U << stride) - 1);
inline constexpr Cells whole_board = bottom_row * 0b111111;

/// The first, third and fifth rows. If the board fills in turn, they fall to the first player.
inline constexpr Cells odd_rows = bottom_row * 0b010101;

/// The steps along a column, a row and the two diagonals.
inline constexpr std::array directions{1, stride, stride - 1, stride + 1};

constexpr Cells cell_at(int column, int row) {
    return Cells{1} << ((column * stride) + row);
}

constexpr Cells column_cells(int column) {
    return Cells{0b111111} << (column * stride);
}

constexpr int column_of(Cells cell) {
    return std::countr_zero(cell) / stride;
}

/// For the few cells that it is given, this beats the library call that std::popcount becomes.
constexpr int count_few(Cells cells) {
    int count = 0;
    for (; cells != 0; cells &= cells - 1) {
        ++count;
    }
    return count;
}

/// The cells of every four in a row among these.
constexpr Cells fours_in(Cells discs) {
    Cells found = 0;
    for (const int step : directions) {
        const Cells twos = discs & (discs >> step);
        Cells fours = twos & (twos >> (2 * step));
        fours |= fours << step;
        found |= fours | (fours << (2 * step));
    }
    return found;
}

/// The free cells that would give these discs four in a row.
constexpr Cells threats_of(Cells discs, Cells taken) {
    Cells found = (discs << 1U) & (discs << 2U) & (discs << 3U);
    for (const int step : {stride, stride - 1, stride + 1}) {
        const Cells twos = discs & (discs >> step);  // each pair, at its first cell
        found |= (twos << (2 * step)) & ((discs << (3 * step)) | (discs >> step));
        found |= (twos >> step) & ((discs >> (3 * step)) | (discs << step));
    }
    return found & whole_board & ~taken;
}

class Position {
public:
    /// From the columns 1 to 7 in the order played. Throws BadInput for an impossible move.
    static Position parse(std::string_view moves);

    [[nodiscard]] int discs() const { return discs_; }

    /// 0 for the player who began, and 1 for the other.
    [[nodiscard]] int mover() const { return discs_ % 2; }

    [[nodiscard]] Cells taken() const { return taken_; }
    [[nodiscard]] Cells own() const { return own_; }
    [[nodiscard]] Cells others() const { return own_ ^ taken_; }
    [[nodiscard]] Cells discs_of(int player) const { return player == mover() ? own() : others(); }

    /// The cell in which a disc would land, for each column with room.
    [[nodiscard]] Cells playable() const { return (taken_ + bottom_row) & whole_board; }
    [[nodiscard]] Cells landing(int column) const { return playable() & column_cells(column); }

    [[nodiscard]] Position after(Cells cell) const {
        Position next;
        next.own_ = others();
        next.taken_ = taken_ | cell;
        next.discs_ = discs_ + 1;
        return next;
    }

    /// Whether the last disc made four in a row.
    [[nodiscard]] bool won() const { return fours_in(others()) != 0; }
    [[nodiscard]] bool over() const { return won() || discs_ == capacity; }

    [[nodiscard]] Cells winning_moves() const { return threats_of(own_, taken_) & playable(); }
    [[nodiscard]] Cells dangers() const { return threats_of(others(), taken_); }

    /// The moves after which the opponent cannot win at once, given the position's dangers().
    [[nodiscard]] Cells safe_moves(Cells danger) const {
        const Cells blocks = playable() & danger;
        if ((blocks & (blocks - 1)) != 0) {
            return 0;
        }
        return (blocks != 0 ? blocks : playable()) & ~(danger >> 1U);
    }

    /// 49 bits that no other position shares: the mover's discs, and a mark above each column.
    [[nodiscard]] std::uint64_t key() const { return own_ | (taken_ + bottom_row); }

private:
    Cells own_ = 0;
    Cells taken_ = 0;
    int discs_ = 0;
};

}  // namespace tourney::connect4
