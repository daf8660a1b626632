#include "games/battleship/bots.hpp"

namespace tourney::battleship {
namespace {

enum class Kind : std::uint8_t { random, hunt, density, best };

bool is_dark(Square square) {
    return ((square / side) + (square % side)) % 2 == 0;
}

/// Beside a hit of a ship that may be afloat, and failing that on a dark square.
Heat hunting_heat(const Chart& chart) {
    Heat heat{};
    for (Square square = 0; square < square_count; ++square) {
        heat[square] = is_dark(square) ? 1 : 0;
    }
    if (chart.has_wounded()) {
        for (const Squares pair : berths_of(ships.size() - 1)) {
            if (const Squares rest = pair & ~chart.hits(); rest != pair && rest != 0) {
                heat[first_of(rest)] = 2;
            }
        }
    }
    return heat;
}

/// The likeliest square is not always the best. Every ship covers both colours of a chequerboard,
/// so a search that leans to the colour it has used more leaves fewer gaps to try at the end.
Heat best_heat(const Chart& chart) {
    Heat heat = fleet_density(chart);
    int dark_lead = 0;
    for (Squares rest = chart.shot(); rest != 0; rest &= rest - 1) {
        dark_lead += is_dark(first_of(rest)) ? 1 : -1;
    }
    if (!chart.has_wounded() && dark_lead != 0) {
        for (Square square = 0; square < square_count; ++square) {
            heat[square] *= is_dark(square) == (dark_lead > 0) ? 1.15 : 1;
        }
    }
    return heat;
}

Heat heat_for(Kind kind, const Chart& chart) {
    switch (kind) {
        case Kind::random:
            return {};
        case Kind::hunt:
            return hunting_heat(chart);
        case Kind::density:
            return berth_density(chart);
        default:
            return best_heat(chart);
    }
}

}  // namespace

Square Bot::aim(Random& random) const {
    const Heat heat = heat_for(static_cast<Kind>(spec_.height), chart_);
    games::BestChoices<Square, double> best;
    for (Square square = 0; square < square_count; ++square) {
        if (!holds(chart_.shot(), square)) {
            best.offer(square, heat[square]);
        }
    }
    return best.pick(random);
}

Report take_turn(Bot& bot, Sea& target, Random& random) {
    const Report report = target.fire(bot.aim(random));
    bot.note(report);
    return report;
}

int shots_needed(const games::BotSpec& spec, Random& random) {
    Sea sea(complete_fleet({}, random));
    for (Bot bot(spec); !sea.defeated();) {
        take_turn(bot, sea, random);
    }
    return sea.shots();
}

Outcome play_game(const games::BotSpec& first, const games::BotSpec& second, Random& random) {
    std::array bots{Bot(first), Bot(second)};
    std::array targets{Sea(complete_fleet({}, random)), Sea(complete_fleet({}, random))};
    for (std::size_t turn = 0; !targets[1 - turn].defeated(); turn = 1 - turn) {
        take_turn(bots[turn], targets[turn], random);
    }
    return higher_wins(targets[0].hits(), targets[1].hits());
}

}  // namespace tourney::battleship
