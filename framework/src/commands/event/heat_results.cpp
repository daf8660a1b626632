#include "commands/event/heat_results.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "tables/results/row_counts.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::commands {
namespace {

/// The word = between two names makes them share a place.
std::vector<Seat> finishers_in(std::span<const std::string> words, const events::Names& names) {
    std::vector<Seat> seats;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const bool is_level = index > 0 && words[index - 1] == "=";
        if (words[index] != "=") {
            seats.push_back(
                {names.find(words[index]),
                 is_level ? seats.back().place : static_cast<std::uint32_t>(seats.size() + 1)});
        } else if (is_level || index == 0 || index + 1 == words.size()) {
            throw BadInput("= goes between two names that share a place");
        }
    }
    return seats;
}

void take_scores(std::span<Seat> seats, const std::string& text) {
    const std::vector words = split(text, ',');
    if (words.size() != seats.size()) {
        throw BadInput(fmt::format("⟨scores⟩ has {} for {}", counted(words.size(), "number"),
                                   counted(seats.size(), "name")));
    }
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        const std::optional score = parse_number(trim(words[seat]));
        if (!score || std::abs(*score) > most_heat_score) {
            throw BadInput(quote(words[seat]) + " is no score; give a number of up to nine digits");
        }
        seats[seat].score = score;
    }
    if (!std::ranges::is_sorted(seats, std::greater(), &Seat::score)) {
        throw BadInput(
            "more is better in ⟨scores⟩, so name the players from the highest score down");
    }
    place_by_scores(seats);
}

void take_bonus(std::span<Seat> seats, const std::string& pair, const events::Names& names) {
    const std::size_t equals = pair.rfind('=');
    const std::optional bonus =
        equals != std::string::npos ? parse_number(pair.substr(equals + 1)) : std::nullopt;
    const auto seat =
        bonus ? std::ranges::find(seats, names.find(pair.substr(0, equals)), &Seat::entrant)
              : seats.end();
    if (!bonus || seat == seats.end() || std::abs(*bonus) > most_bonus) {
        throw BadInput("⟨bonus⟩ takes a player of the heat and a number from -1000 to 1000, as in "
                       "Ann=1, not " +
                       quote(pair));
    }
    seat->bonus = static_cast<std::int32_t>(std::lround(*bonus * one_point));
}

}  // namespace

std::vector<Seat> given_seats(const Arguments& arguments, const events::Names& names) {
    std::vector seats = finishers_in(arguments.all("order"), names);
    if (const std::optional scores = arguments.given("scores")) {
        take_scores(seats, *scores);
    }
    for (const auto& [option, mark] :
         {std::pair("dnf", Mark::unfinished), std::pair("dsq", Mark::disqualified),
          std::pair("dns", Mark::did_not_start)}) {
        for (const std::string& name : arguments.all(option)) {
            seats.push_back({names.find(name), 0, mark});
        }
    }
    if (seats.empty()) {
        throw BadInput("⟨heat⟩ needs the names in their order of finishing");
    }
    for (const std::string& pair : arguments.all("bonus")) {
        take_bonus(seats, pair, names);
    }
    return seats;
}

}  // namespace tourney::commands
