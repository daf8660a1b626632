#include "events/store/rows.hpp"

#include <tourney/bracket.hpp>
#include <tourney/sdk/input.hpp>

#include <unordered_map>

namespace tourney::events {
namespace {

enum TableIndex : std::uint8_t { players, details, stages, places, matches };

template <class Integer> Value whole(Integer number) {
    return static_cast<std::int64_t>(number);
}

std::optional<double> number_in(const Value& value) {
    if (std::holds_alternative<std::monostate>(value)) {
        return std::nullopt;
    }
    if (!std::holds_alternative<double>(value)) {
        throw BadInput("a rating or a score is no number");
    }
    return std::get<double>(value);
}

Row row_of(const Match& match) {
    const auto score = [&](std::size_t side) {
        return match.score ? Value((*match.score)[side]) : Value();
    };
    return {whole(match.id),
            whole(match.stage + 1),
            whole(match.round),
            whole(match.first),
            match.is_bye() ? Value() : whole(match.second),
            std::string(status_name(match.status)),
            score(0),
            score(1),
            whole(match.points),
            whole(match.sided),
            whole(match.paired),
            whole(match.rated),
            match.label,
            match.time};
}

Match match_in(const Row& row) {
    const std::optional first_score = number_in(row[6]);
    const std::optional second_score = number_in(row[7]);
    return {count_in(row[0]),
            count_in(row[1]) - 1,
            count_in(row[2]),
            count_in(row[3]),
            row[4] == Value() ? no_one : count_in(row[4]),
            parse_status(text_in(row[5])),
            first_score && second_score ? std::optional(Score{*first_score, *second_score})
                                        : std::nullopt,
            static_cast<std::int32_t>(count_in(row[8])),
            count_in(row[9]) != 0,
            count_in(row[10]) != 0,
            count_in(row[11]) != 0,
            text_in(row[12]),
            text_in(row[13])};
}

void add_stage(EventRows& rows, const StageDraw& stage, std::size_t number) {
    rows[stages].push_back({whole(number), whole(stage.places.size()), whole(stage.rounds)});
    std::unordered_map<Id, std::size_t> place_of;
    for (std::size_t place = 0; place < stage.places.size(); ++place) {
        place_of[stage.places[place]] = place + 1;
    }
    std::size_t seed = 0;
    for (const Id player : stage.ranking) {
        rows[places].push_back(
            {whole(number), whole(++seed), whole(place_of[player]), whole(player)});
    }
}

}  // namespace

const std::string& text_in(const Value& value) {
    if (!std::holds_alternative<std::string>(value)) {
        throw BadInput("a column of text holds something else");
    }
    return std::get<std::string>(value);
}

std::uint32_t count_in(const Value& value) {
    const auto* number = std::get_if<std::int64_t>(&value);
    if (number == nullptr || *number < 0 || *number > max_id) {
        throw BadInput("a column of whole numbers holds something else");
    }
    return static_cast<std::uint32_t>(*number);
}

EventRows rows_of(const Event& event) {
    EventRows rows;
    const auto add_details = [&](Id owner, const Details& own) {
        for (const auto& [name, value] : own) {
            rows[details].push_back({whole(owner), name, value});
        }
    };
    add_details(no_one, event.details);
    for (const Player& player : event.players) {
        rows[players].push_back({whole(player.id), player.name,
                                 player.rating ? Value(*player.rating) : Value(), player.club,
                                 whole(player.withdrawn)});
        add_details(player.id, player.details);
    }
    for (std::size_t index = 0; index < event.stages.size(); ++index) {
        add_stage(rows, event.stages[index], index + 1);
    }
    std::ranges::transform(event.matches, std::back_inserter(rows[matches]), row_of);
    return rows;
}

void take_rows(Event& event, const EventRows& rows) {
    for (const Row& row : rows[players]) {
        event.players.push_back({count_in(row[0]),
                                 text_in(row[1]),
                                 number_in(row[2]),
                                 text_in(row[3]),
                                 count_in(row[4]) != 0,
                                 {}});
    }
    for (const Row& row : rows[details]) {
        const Id owner = count_in(row[0]);
        (owner == no_one ? event.details : event.player(owner).details)[text_in(row[1])] =
            text_in(row[2]);
    }
    for (const Row& row : rows[stages]) {
        const std::uint32_t size = std::min(count_in(row[1]), 1U << max_levels);
        event.stages.push_back({std::vector(size, no_one), {}, count_in(row[2])});
    }
    for (const Row& row : rows[places]) {
        const std::uint32_t stage = count_in(row[0]) - 1;
        const std::uint32_t place = count_in(row[2]) - 1;
        if (stage >= event.stages.size() || place >= event.stages[stage].places.size()) {
            throw BadInput("a player has a place that is not in the draw");
        }
        event.stages[stage].places[place] = count_in(row[3]);
        event.stages[stage].ranking.push_back(count_in(row[3]));
    }
    std::ranges::transform(rows[matches], std::back_inserter(event.matches), match_in);
}

}  // namespace tourney::events
