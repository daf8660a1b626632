#include "events/store/facts.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <unordered_map>

namespace tourney::events {
namespace {

/// The indices of `fact_tables`.
namespace table {
enum Index : std::uint8_t {
    head,
    players,
    details,
    stages,
    places,
    matches,
    competitions,
    shared_seeds,
    games,
    forbidden,
    virtual_points,
    drops,
    counts,
    heats,
    heat_entries
};
}  // namespace table

// Where `status` and `decided` stand in a row. The scores follow the one, and the penalties the
// other.
constexpr std::array<std::size_t, 2> match_columns{5, 14};
constexpr std::array<std::size_t, 2> game_columns{3, 6};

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

void put_outcome(const Result& result, Row& row, const std::array<std::size_t, 2>& columns) {
    const auto [status, decided] = columns;
    row[status] = std::string(status_of(result));
    row[decided] = decided_of(result).empty() ? Value() : std::string(decided_of(result));
    const std::optional score = score_of(result);
    const std::optional penalties = penalties_of(result);
    for (const std::size_t side : {0U, 1U}) {
        row[status + 1 + side] = score ? Value((*score)[side]) : Value();
        row[decided + 1 + side] = penalties ? whole((*penalties)[side]) : Value();
    }
}

void read_outcome(Result& result, const Row& row, const std::array<std::size_t, 2>& columns) {
    const auto [status, decided] = columns;
    set_status(result, text_in(row[status]));
    const std::optional first = number_in(row[status + 1]);
    const std::optional second = number_in(row[status + 2]);
    set_score(result, first && second ? std::optional(Score{*first, *second}) : std::nullopt);
    set_decided(result, row[decided] == Value() ? "" : text_in(row[decided]));
    if (row[decided + 1] != Value()) {
        set_penalties(result, {static_cast<double>(count_in(row[decided + 1])),
                               static_cast<double>(count_in(row[decided + 2]))});
    }
}

/// `game` is 0 for the match itself. The rows come in the order of the key.
void add_counts(Facts& facts, const Match& match, std::size_t game, const Result& result) {
    const std::vector counts = stored_counts(result);
    for (const Id player :
         {std::min(match.first, match.second), std::max(match.first, match.second)}) {
        for (const auto& [name, amounts] : counts) {
            facts[table::counts].push_back({whole(match.id), whole(game), whole(player), name,
                                            amounts[player == match.first ? 0 : 1]});
        }
    }
}

void take_count(Event& event, const Row& row) {
    Match& match = event.match(count_in(row[0]));
    const std::size_t game = count_in(row[1]);
    const Id player = count_in(row[2]);
    const std::optional amount = number_in(row[4]);
    if (game > match.games.size() || !match.has(player) || !amount) {
        throw BadInput(fmt::format("match {} has a count that is not its own", match.id));
    }
    Result& result = game == 0 ? match : match.games[game - 1];
    const std::string& name = text_in(row[3]);
    Score amounts = result.counts.find(name).value_or(Score{*amount, *amount});
    amounts[player == match.first ? 0 : 1] = *amount;
    set_stored_count(result, name, amounts);
}

void add_match(Facts& facts, const Match& match) {
    Row row{whole(match.id), whole(match.stage + 1), whole(match.round), whole(match.first),
            match.is_bye() ? Value() : whole(match.second)};
    row.resize(match_columns[0] + 3);
    row.insert(row.end(), {whole(match.points), whole(match.first_at_home), whole(match.paired),
                           whole(match.rated), match.label, match.time});
    row.resize(match_columns[1] + 3);
    row.push_back(whole(match.neutral));
    put_outcome(match, row, match_columns);
    facts[table::matches].push_back(std::move(row));
    add_counts(facts, match, 0, match);
    for (std::size_t number = 1; const Result& game : match.games) {
        add_counts(facts, match, number, game);
        Row& cells = facts[table::games].emplace_back(
            Row{whole(match.id), whole(number++), std::string(game_kind_of(game))});
        cells.resize(game_columns[1] + 3);
        put_outcome(game, cells, game_columns);
    }
}

Match match_in_row(const Row& row) {
    Match match = new_match(count_in(row[3]), row[4] == Value() ? no_one : count_in(row[4]));
    match.id = count_in(row[0]);
    match.stage = count_in(row[1]) - 1;
    match.round = count_in(row[2]);
    read_outcome(match, row, match_columns);
    match.points = static_cast<std::int32_t>(count_in(row[8]));
    match.first_at_home = count_in(row[9]) != 0;
    match.paired = count_in(row[10]) != 0;
    match.rated = count_in(row[11]) != 0;
    match.label = text_in(row[12]);
    match.time = text_in(row[13]);
    match.neutral = count_in(row[17]) != 0;
    return match;
}

void add_heat(Facts& facts, const Match& heat) {
    facts[table::heats].push_back({whole(heat.id), whole(heat.stage + 1), whole(heat.round),
                                   heat.heat->kind, std::string(heat_status_of(heat)),
                                   heat.heat->label, heat.label, heat.time});
    for (std::size_t number = 0;
         const auto& [player, place, mark, score, bonus] : heat.heat->seats) {
        facts[table::heat_entries].push_back(
            {whole(heat.id), whole(++number), whole(player), place > 0 ? whole(place) : Value(),
             score ? Value(*score) : Value(),
             mark != Mark::none ? std::string(mark_name(mark)) : Value(), whole(bonus)});
    }
}

Seat seat_in_row(const Row& row) {
    const auto* bonus = std::get_if<std::int64_t>(&row[6]);
    if (bonus == nullptr || *bonus < -std::int64_t{max_id} || *bonus > max_id) {
        throw BadInput("a bonus is no whole number of hundredths");
    }
    return {count_in(row[2]), row[3] == Value() ? 0 : count_in(row[3]),
            mark_named(row[5] == Value() ? "" : text_in(row[5])), number_in(row[4]),
            static_cast<std::int32_t>(*bonus)};
}

/// Heats and matches share one run of ids.
void take_heats(Event& event, const Facts& facts) {
    auto entry = facts[table::heat_entries].begin();
    for (const Row& row : facts[table::heats]) {
        Heat seated{{}, text_in(row[3]), text_in(row[5])};
        for (; entry != facts[table::heat_entries].end() && (*entry)[0] == row[0]; ++entry) {
            seated.seats.push_back(seat_in_row(*entry));
        }
        Match& heat = event.matches.emplace_back(new_heat(std::move(seated)));
        heat.id = count_in(row[0]);
        heat.stage = count_in(row[1]) - 1;
        heat.round = count_in(row[2]);
        set_heat_status(heat, text_in(row[4]));
        heat.label = text_in(row[6]);
        heat.time = text_in(row[7]);
    }
    if (entry != facts[table::heat_entries].end()) {
        throw BadInput("a player has a seat in a heat that is not there");
    }
    if (!facts[table::heats].empty()) {
        std::ranges::stable_sort(event.matches, {}, &Match::id);
    }
}

void add_stage(Facts& facts, const StageDraw& stage, std::size_t number) {
    facts[table::stages].push_back(
        {whole(number), whole(stage.places.size()), whole(stage.rounds)});
    for (std::size_t entrance = 1; entrance < stage.drops.size(); ++entrance) {
        facts[table::drops].push_back(
            {whole(number), whole(entrance), whole(stage.drops[entrance])});
    }
    std::unordered_map<Id, std::size_t> place_of;
    for (std::size_t place = 0; place < stage.places.size(); ++place) {
        place_of[stage.places[place]] = place + 1;
    }
    std::size_t seed = 0;
    auto level = stage.level.begin();
    for (const Id player : stage.ranking) {
        facts[table::places].push_back(
            {whole(number), whole(++seed), whole(place_of[player]), whole(player)});
        if (level != stage.level.end() && *level == player) {
            facts[table::shared_seeds].push_back({whole(number), whole(seed), whole(*level++)});
        }
    }
}

void take_stages(Event& event, const Facts& facts) {
    for (const Row& row : facts[table::stages]) {
        const std::uint32_t size = std::min(count_in(row[1]), 1U << max_levels);
        event.stages.push_back({std::vector(size, no_one), {}, count_in(row[2])});
    }
    const auto stage_in = [&](const Row& row) -> StageDraw& {
        if (count_in(row[0]) - 1 >= event.stages.size()) {
            throw BadInput("a player has a seed in a stage that has not been drawn");
        }
        return event.stages[count_in(row[0]) - 1];
    };
    for (const Row& row : facts[table::places]) {
        StageDraw& stage = stage_in(row);
        if (count_in(row[2]) - 1 >= stage.places.size()) {
            throw BadInput("a player has a place that is not in the draw");
        }
        stage.places[count_in(row[2]) - 1] = count_in(row[3]);
        stage.ranking.push_back(count_in(row[3]));
    }
    for (const Row& row : facts[table::drops]) {
        std::vector<std::uint32_t>& drops = stage_in(row).drops;
        drops.resize(std::max<std::size_t>(drops.size(), 1));
        drops.push_back(count_in(row[2]));
    }
    for (const Row& row : facts[table::shared_seeds]) {
        stage_in(row).level.push_back(count_in(row[2]));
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

Facts facts_of(const Event& event) {
    Facts facts;
    facts[table::head].push_back({event.format, whole(event.last_player)});
    const auto add_details = [&](Id owner, const Details& details) {
        for (const auto& [name, value] : details) {
            facts[table::details].push_back({whole(owner), name, value});
        }
    };
    add_details(0, event.details);
    for (const Player& player : event.players) {
        facts[table::players].push_back({whole(player.id), player.name,
                                         player.rating ? Value(*player.rating) : Value(),
                                         player.club, whole(player.withdrawn)});
        add_details(player.id, player.details);
    }
    for (std::size_t index = 0; index < event.stages.size(); ++index) {
        add_stage(facts, event.stages[index], index + 1);
    }
    for (const Match& match : event.matches) {
        match.heat ? add_heat(facts, match) : add_match(facts, match);
    }
    for (const auto& [first, second, first_round, last_round] : event.forbidden) {
        facts[table::forbidden].push_back(
            {whole(first), whole(second), whole(first_round), whole(last_round)});
    }
    for (const auto& [player, round, points] : event.virtual_points) {
        facts[table::virtual_points].push_back({whole(player), whole(round), whole(points)});
    }
    if (!event.competition.empty()) {
        facts[table::competitions].push_back({whole(1), event.competition});
    }
    return facts;
}

void take_facts(Event& event, const Facts& facts) {
    for (const Row& row : facts[table::head]) {
        event.format = text_in(row[0]);
        event.last_player = count_in(row[1]);
    }
    for (const Row& row : facts[table::competitions]) {
        event.competition = text_in(row[1]);
    }
    for (const Row& row : facts[table::players]) {
        event.players.push_back({count_in(row[0]),
                                 text_in(row[1]),
                                 number_in(row[2]),
                                 text_in(row[3]),
                                 count_in(row[4]) != 0,
                                 {}});
    }
    for (const Row& row : facts[table::details]) {
        const Id owner = count_in(row[0]);
        (owner == 0 ? event.details : event.player(owner).details)[text_in(row[1])] =
            text_in(row[2]);
    }
    take_stages(event, facts);
    std::ranges::transform(facts[table::matches], std::back_inserter(event.matches), match_in_row);
    for (const Row& row : facts[table::games]) {
        read_outcome(add_game(event.match(count_in(row[0])), text_in(row[2])), row, game_columns);
    }
    for (const Row& row : facts[table::counts]) {
        take_count(event, row);
    }
    for (const Row& row : facts[table::forbidden]) {
        event.forbidden.push_back(
            {count_in(row[0]), count_in(row[1]), count_in(row[2]), count_in(row[3])});
    }
    for (const Row& row : facts[table::virtual_points]) {
        event.virtual_points.push_back(
            {count_in(row[0]), count_in(row[1]), static_cast<std::int32_t>(count_in(row[2]))});
    }
    take_heats(event, facts);
}

/// Their names were "shoot-out 12" for match 12, and "shoot-out 12.3" for its third game.
void move_shootouts(Facts& facts) {
    constexpr std::string_view prefix = "shoot-out ";
    std::erase_if(facts[table::details], [&](const Row& detail) {
        if (count_in(detail[0]) != 0 || !text_in(detail[1]).starts_with(prefix)) {
            return false;
        }
        Row key;
        for (const std::string& part : split(text_in(detail[1]).substr(prefix.size()), '.')) {
            key.push_back(whole(parse_count("a shoot-out's match", part, 1, max_id)));
        }
        std::vector<Row>& rows = facts[key.size() == 1 ? table::matches : table::games];
        const auto row = std::ranges::lower_bound(rows, key);
        const std::vector sides = split(text_in(detail[2]), ':');
        if (row == rows.end() || key.size() > 2 ||
            !std::equal(key.begin(), key.end(), row->begin())) {
            return false;
        }
        const std::size_t decided = (key.size() == 1 ? match_columns : game_columns)[1];
        (*row)[decided] = "SO";
        (*row)[decided + 1] = whole(parse_count("a shoot-out's score", sides.front(), 0, max_id));
        (*row)[decided + 2] = whole(parse_count("a shoot-out's score", sides.back(), 0, max_id));
        return true;
    });
}

Facts difference(const Facts& one, const Facts& other) {
    Facts rest;
    for (std::size_t index = 0; index < rest.size(); ++index) {
        std::ranges::set_difference(one[index], other[index], std::back_inserter(rest[index]));
    }
    return rest;
}

bool key_is_less(const TableShape& table, const Row& one, const Row& other) {
    return std::lexicographical_compare(one.begin(), one.begin() + table.key_size, other.begin(),
                                        other.begin() + table.key_size);
}

Facts before_step(Facts facts, const Step& step) {
    for (std::size_t index = 0; index < facts.size(); ++index) {
        std::vector<Row> rows = step.removed[index];
        std::ranges::set_difference(facts[index], step.added[index], std::back_inserter(rows),
                                    std::bind_front(key_is_less, fact_tables[index]));
        std::ranges::sort(rows);
        facts[index] = std::move(rows);
    }
    return facts;
}

std::uint32_t latest_reset(const Archive& archive) {
    const auto is_first_stage = [](const Row& row) { return row[0] == whole(1); };
    const auto has_result = [](const Row& row) {
        return row[4] != Value() && row[match_columns[0]] != Value("open");
    };
    const auto is_played = [](const Row& heat) { return heat[4] != Value("open"); };
    std::uint32_t entry = 0;
    for (const Step& step : archive.steps) {
        if (std::ranges::any_of(step.removed[table::stages], is_first_stage) &&
            step.added[table::stages].empty() &&
            (std::ranges::any_of(step.removed[table::matches], has_result) ||
             std::ranges::any_of(step.removed[table::heats], is_played))) {
            entry = step.first_entry;
        }
    }
    return entry;
}

}  // namespace tourney::events
