#pragma once

#include <tourney/plugin.h>

#include <cstdint>
#include <span>
#include <string_view>

namespace tourney {

/// Each side's points in the stage before this round, by seat. They are 0 where there is no table.
struct SidePoints {
    std::span<const double> sides = {};

    double operator[](std::size_t seat) const {
        return sides.empty() ? 0 : sides[seat % sides.size()];
    }
};

/// Takes a few words on a game, as in `context.note("mate in 41")`. It is false if nobody will read
/// them.
struct NoteWriter {
    tourney_note* room = nullptr;

    explicit operator bool() const { return room != nullptr; }

    /// A long text is cut between two characters.
    void operator()(std::string_view text) const {
        if (room == nullptr) {
            return;
        }
        std::size_t length = text.copy(room->text, sizeof room->text - 1);
        while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
            --length;
        }
        room->text[length] = '\0';
    }
};

/// The circumstances of a match or a heat. A part that the container does not heed keeps its
/// default.
struct Context {
    bool neutral = false;     // the first side is not at home
    double share = 1;         // how much of a whole match is played, such as 1/3 for extra time
    std::uint32_t round = 0;  // from 1; 0 if it is not known
    bool overtime = false;    // a level game goes on; only a `play` that gives details is told so
    std::uint32_t stage = 0;  // from 1; 0 if it is not known
    std::string_view stage_name = {};
    std::uint32_t rounds_left = 0;  // in the stage, with this one; 0 if it is not known
    bool needs_winner = false;      // the match cannot end level
    SidePoints points = {};
    NoteWriter note = {};

    /// Whether the circumstances are the same, whoever plays in them.
    friend bool operator==(const Context& one, const Context& other) {
        return one.neutral == other.neutral && one.share == other.share &&
               one.round == other.round && one.overtime == other.overtime &&
               one.stage == other.stage && one.rounds_left == other.rounds_left &&
               one.needs_winner == other.needs_winner;
    }
};

/// The parts of a Context that a container takes into account. One whose first side never has an
/// advantage heeds neutral ground without looking at it.
struct Heeds {
    bool neutral = false;
    bool share = false;
    bool round = false;
    bool overtime = false;
    bool stage = false;  // with its name
    bool rounds_left = false;
    bool needs_winner = false;
    bool points = false;
    bool note = false;
};

}  // namespace tourney
