#pragma once

#include "events/exchange/trf/trf.hpp"

namespace tourney::events {

/// Writes every line of a TRF file that is not a player's.
class TrfHeadings {
public:
    /// It refers to the event, and to the starting ranks. `paired` is the latest round with a
    /// match.
    TrfHeadings(const EventState& state, const std::map<Id, std::size_t>& numbers,
                std::uint32_t paired);

    /// Of the whole event; 0 if that is not known.
    [[nodiscard]] std::uint32_t rounds() const { return rounds_; }

    /// One that is booked too far ahead for the player's line.
    void add_bye(Id player, std::uint32_t round, char letter);

    [[nodiscard]] std::string before_players() const;
    [[nodiscard]] std::string after_players() const;

private:
    using Lines = std::multimap<std::string_view, std::string>;

    void add_description(Lines& lines) const;
    void add_rules(Lines& lines) const;
    [[nodiscard]] std::string system_code() const;
    [[nodiscard]] std::optional<bool> begins_with_white() const;
    [[nodiscard]] std::string adjustments() const;
    [[nodiscard]] std::string acceleration() const;
    [[nodiscard]] std::string own_lines() const;

    const EventState* state_;
    const Event* event_;
    const StageRules* rules_;
    const std::map<Id, std::size_t>* numbers_;
    std::uint32_t rounds_ = 0;
    std::map<std::pair<std::uint32_t, char>, std::string> byes_;  // the players, by round and kind
};

}  // namespace tourney::events
