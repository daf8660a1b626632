#pragma once

#include "events/exchange/trf/points.hpp"

#include <set>

namespace tourney::events {

/// Up to 9,999. An empty text is 0.
Id trf_count(const std::string& text, std::string_view what, std::uint64_t least);

/// Reads every line of a TRF file that is not a player's.
class TrfRecords {
public:
    /// A round that a record lets a player sit out.
    struct Bye {
        Id player;
        std::uint32_t round;  // 0 for the next
        char letter;          // as in a player's line, in lower case
        std::uint32_t line;
    };

    explicit TrfRecords(Trf& trf) : trf_(&trf) {}

    /// Throws BadInput.
    void read(std::string_view line, std::uint32_t number);

    /// Once the players are known. Throws BadInput, with the line, if a record names none of them.
    void finish(const std::set<Id>& players);

    [[nodiscard]] const std::vector<Bye>& byes() const { return byes_; }
    [[nodiscard]] bool has_withdrawn(Id player) const { return withdrawn_.contains(player); }

private:
    using Words = std::vector<std::string>;

    bool read_own_line(std::string_view line);
    bool read_description(const std::string& code, const std::string& value, std::string_view line);
    bool read_rule(const std::string& code, const std::string& value);
    bool read_pairing_record(const std::string& code, const Words& words, std::string_view line);
    void read_rounds(const std::string& value);
    void read_colour(const std::string& code, const std::string& folded);
    void read_tiebreaks(const std::string& code, const std::string& value);
    void read_adjustment(std::string_view line);
    void read_forbidden(std::string_view line);
    void read_acceleration(std::string_view line);
    void read_virtual_points(std::string_view line);
    void give_virtual_points(Id player, std::uint32_t round, std::int32_t points);
    std::vector<Id> players_in(std::span<const std::string> words);

    Trf* trf_;
    std::uint32_t line_ = 0;
    std::size_t stated_players_ = 0;
    bool has_record_142_ = false;
    std::vector<Bye> byes_;
    std::set<Id> withdrawn_;
    std::map<Id, std::uint32_t> named_;  // each player that a record names, with its line
    std::map<std::pair<Id, std::uint32_t>, std::int32_t> virtual_points_;
    std::size_t virtual_points_given_ = 0;
    TrfPoints points_;
    bool has_record_212_ = false;
    std::optional<TrfObstacle> tiebreak_obstacle_;
};

}  // namespace tourney::events
