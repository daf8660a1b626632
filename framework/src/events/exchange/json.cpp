#include "events/exchange/json.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tourney::events {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto version_key = "tourney_event";

Json id_or_null(Id player) {
    return player == no_one ? Json() : Json(player);
}

Json json_of(const Player& player) {
    return {{"id", player.id},
            {"name", player.name},
            {"rating", player.rating ? Json(*player.rating) : Json()},
            {"club", player.club},
            {"withdrawn", player.withdrawn},
            {"details", player.details}};
}

Json json_of(const StageDraw& stage) {
    Json places = Json::array();
    std::ranges::transform(stage.places, std::back_inserter(places), id_or_null);
    Json json{{"places", places}, {"seeds", stage.ranking}, {"rounds", stage.rounds}};
    if (!stage.drops.empty()) {
        json["drops"] = std::vector(stage.drops.begin() + 1, stage.drops.end());
    }
    if (!stage.level.empty()) {
        json["shared_seeds"] = stage.level;
    }
    return json;
}

Json score_json(const std::optional<Score>& score) {
    return score ? Json(*score) : Json();
}

void add_decision(Json& json, const Result& result) {
    if (!decided_of(result).empty()) {
        json["decided"] = decided_of(result);
    }
    if (const std::optional penalties = penalties_of(result)) {
        json["shootout"] = *penalties;
    }
    for (const auto& [name, amounts] : stored_counts(result)) {
        json["counts"][name] = amounts;
    }
}

Json heat_json(const Match& heat) {
    Json seats = Json::array();
    for (const auto& [player, place, mark, score, bonus] : heat.heat->seats) {
        seats.push_back({{"player", player},
                         {"place", place > 0 ? Json(place) : Json()},
                         {"mark", mark_name(mark)},
                         {"score", score ? Json(*score) : Json()},
                         {"bonus_hundredths", bonus}});
    }
    return {{"id", heat.id},           {"stage", heat.stage + 1},        {"round", heat.round},
            {"kind", heat.heat->kind}, {"status", heat_status_of(heat)}, {"name", heat.heat->label},
            {"label", heat.label},     {"reported", heat.time},          {"seats", seats}};
}

Json json_of(const Match& match) {
    if (match.heat) {
        return heat_json(match);
    }
    Json json{{"id", match.id},
              {"stage", match.stage + 1},
              {"round", match.round},
              {"first", match.first},
              {"second", id_or_null(match.second)},
              {"status", status_of(match)},
              {"score", score_json(score_of(match))},
              {"bye_hundredths", match.points},
              {"sided", match.first_at_home},
              {"paired", match.paired},
              {"rated", match.rated},
              {"label", match.label},
              {"reported", match.time}};
    for (const Result& game : match.games) {
        json["games"].push_back({{"kind", game_kind_of(game)},
                                 {"status", status_of(game)},
                                 {"score", score_json(score_of(game))}});
        add_decision(json["games"].back(), game);
    }
    add_decision(json, match);
    if (match.neutral) {
        json["neutral"] = true;
    }
    return json;
}

Json json_of(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return *whole;
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return *number;
    }
    return value == Value() ? Json() : Json(std::get<std::string>(value));
}

Json json_of(const Facts& facts) {
    Json json = Json::object();
    for (std::size_t table = 0; table < facts.size(); ++table) {
        for (const Row& row : facts[table]) {
            Json& cells = json[std::string(fact_tables[table].name)].emplace_back(Json::array());
            for (const Value& value : row) {
                cells.push_back(json_of(value));
            }
        }
    }
    return json;
}

Json json_of(const Step& step) {
    return {{"first_entry", step.first_entry},
            {"entries", step.entries},
            {"removed", json_of(step.removed)},
            {"added", json_of(step.added)}};
}

Json json_of(const ForbiddenPair& pair) {
    return {{"first", pair.first},
            {"second", pair.second},
            {"first_round", pair.first_round},
            {"last_round", pair.last_round}};
}

Json json_of(const VirtualPoints& given) {
    return {{"player", given.player}, {"round", given.round}, {"hundredths", given.points}};
}

Json json_of(const LogEntry& entry) {
    return {{"time", entry.time}, {"change", entry.change}};
}

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Writes one item a line, so that two files can be compared.
template <class Item> std::string list(std::string_view key, const std::vector<Item>& items) {
    std::string text = fmt::format(",\n \"{}\": [", key);
    for (const Item& item : items) {
        text += (&item == items.data() ? "\n  " : ",\n  ") + dump(json_of(item));
    }
    return text + "]";
}

/// A value, and where it stands in the file.
class Part {
public:
    Part(const nlohmann::json& json, std::string path) : json_(&json), path_(std::move(path)) {}

    Part operator[](const std::string& key) const {
        require(json_->is_object() && json_->contains(key), "have the key " + quote(key));
        return {json_->at(key), path_.empty() ? key : path_ + "." + key};
    }

    [[nodiscard]] std::vector<Part> items() const {
        require(json_->is_array(), "be a list");
        std::vector<Part> parts;
        for (const nlohmann::json& item : *json_) {
            parts.emplace_back(item, fmt::format("{}[{}]", path_, parts.size()));
        }
        return parts;
    }

    [[nodiscard]] bool has(const std::string& key) const { return json_->contains(key); }

    /// The items of a list that is left out where it is empty.
    [[nodiscard]] std::vector<Part> items_of(const std::string& key) const {
        return has(key) ? (*this)[key].items() : std::vector<Part>();
    }

    [[nodiscard]] bool is_null() const { return json_->is_null(); }

    [[nodiscard]] std::string text() const {
        require(json_->is_string(), "be text");
        std::string text = json_->get<std::string>();
        require(text.find('\0') == std::string::npos, "have no zero byte");
        return text;
    }

    [[nodiscard]] std::uint32_t count() const {
        require(json_->is_number_unsigned() && json_->get<std::uint64_t>() <= max_id,
                "be a whole number below 2^31");
        return json_->get<std::uint32_t>();
    }

    [[nodiscard]] std::int32_t integer() const {
        require(json_->is_number_integer() && std::abs(number()) <= max_id,
                "be a whole number below 2^31");
        return json_->get<std::int32_t>();
    }

    [[nodiscard]] Id id() const { return is_null() ? no_one : count(); }

    [[nodiscard]] double number() const {
        require(json_->is_number(), "be a number");
        return json_->get<double>();
    }

    [[nodiscard]] bool flag() const {
        require(json_->is_boolean(), "be true or false");
        return json_->get<bool>();
    }

    [[nodiscard]] Value cell() const {
        if (json_->is_number_integer()) {
            return std::int64_t{integer()};
        }
        if (json_->is_number()) {
            return number();
        }
        return is_null() ? Value() : Value(text());
    }

    [[nodiscard]] std::vector<std::string> keys() const {
        require(json_->is_object(), "be an object");
        std::vector<std::string> all;
        for (const auto& item : json_->items()) {
            all.push_back(item.key());
        }
        return all;
    }

    [[nodiscard]] Details details() const {
        Details details;
        for (const std::string& key : keys()) {
            details[checked_text(key, "a detail's name")] = (*this)[key].text();
        }
        return details;
    }

    void require(bool holds, const std::string& what) const {
        if (!holds) {
            throw BadInput(fmt::format("{} must {}", path_.empty() ? "the file" : path_, what));
        }
    }

private:
    const nlohmann::json* json_;
    std::string path_;
};

Player player_in(const Part& part) {
    return {part["id"].count(),
            checked_name(part["name"].text()),
            part["rating"].is_null() ? std::nullopt : std::optional(part["rating"].number()),
            part["club"].text(),
            part["withdrawn"].flag(),
            part["details"].details()};
}

StageDraw stage_in(const Part& part) {
    StageDraw stage{{}, {}, part["rounds"].count()};
    std::ranges::transform(part["places"].items(), std::back_inserter(stage.places), &Part::id);
    std::ranges::transform(part["seeds"].items(), std::back_inserter(stage.ranking), &Part::id);
    std::ranges::transform(part.items_of("shared_seeds"), std::back_inserter(stage.level),
                           &Part::id);
    for (const Part& node : part.items_of("drops")) {
        stage.drops.resize(std::max<std::size_t>(stage.drops.size(), 1));
        stage.drops.push_back(node.count());
    }
    return stage;
}

std::optional<Score> score_in(const Part& part) {
    if (part.is_null()) {
        return std::nullopt;
    }
    const std::vector<Part> sides = part.items();
    part.require(sides.size() == 2, "have two numbers");
    return Score{sides[0].number(), sides[1].number()};
}

void read_result(Result& result, const Part& part) {
    set_status(result, part["status"].text());
    set_score(result, score_in(part["score"]));
    set_decided(result, part.has("decided") ? part["decided"].text() : "");
    if (const std::optional penalties =
            part.has("shootout") ? score_in(part["shootout"]) : std::nullopt) {
        set_decided(result, "SO");
        set_penalties(result, *penalties);
    }
    for (const std::string& name :
         part.has("counts") ? part["counts"].keys() : std::vector<std::string>()) {
        const std::optional amounts = score_in(part["counts"][name]);
        part["counts"][name].require(amounts.has_value(), "have two numbers");
        set_stored_count(result, checked_text(name, "a count's name"), amounts.value_or(Score{}));
    }
}

Match match_in(const Part& part) {
    Match match = new_match(part["first"].count(), part["second"].id());
    match.id = part["id"].count();
    match.stage = part["stage"].count() - 1;
    match.round = part["round"].count();
    read_result(match, part);
    match.points = static_cast<std::int32_t>(part["bye_hundredths"].count());
    match.first_at_home = part["sided"].flag();
    match.neutral = part.has("neutral") && part["neutral"].flag();
    match.paired = part["paired"].flag();
    match.rated = part["rated"].flag();
    match.label = part["label"].text();
    match.time = part["reported"].text();
    for (const Part& game : part.items_of("games")) {
        read_result(add_game(match, game["kind"].text()), game);
    }
    return match;
}

Match heat_in(const Part& part) {
    Heat seated{{}, part["kind"].text(), part["name"].text()};
    for (const Part& seat : part["seats"].items()) {
        seated.seats.push_back(
            {seat["player"].count(), seat["place"].is_null() ? 0 : seat["place"].count(),
             mark_named(seat["mark"].text()),
             seat["score"].is_null() ? std::nullopt : std::optional(seat["score"].number()),
             seat["bonus_hundredths"].integer()});
    }
    Match heat = new_heat(std::move(seated));
    heat.id = part["id"].count();
    heat.stage = part["stage"].count() - 1;
    heat.round = part["round"].count();
    set_heat_status(heat, part["status"].text());
    heat.label = part["label"].text();
    heat.time = part["reported"].text();
    return heat;
}

Facts facts_in(const Part& part) {
    Facts facts;
    for (std::size_t table = 0; table < facts.size(); ++table) {
        const std::size_t width = split(fact_tables[table].columns, ',').size();
        for (const Part& row : part.items_of(std::string(fact_tables[table].name))) {
            Row& cells = facts[table].emplace_back();
            std::ranges::transform(row.items(), std::back_inserter(cells), &Part::cell);
            row.require(cells.size() == width, "have " + counted(width, "value"));
        }
        std::ranges::sort(facts[table]);
    }
    return facts;
}

nlohmann::json parse(std::string_view text) {
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception& error) {
        const std::string_view message = error.what();
        throw BadInput("it is no JSON: " + shorten(message.substr(message.find(' ') + 1), 160));
    }
}

}  // namespace

std::string to_json(const Archive& archive) {
    const Event& event = archive.state.event();
    // The seed is text, since many readers of JSON would round a number that large.
    std::string head = dump({{version_key, stored_version},
                             {"name", event.name},
                             {"format", event.format},
                             {"draw", event.draw},
                             {"seed", std::to_string(event.seed)},
                             {"created", event.created},
                             {"last_player", event.last_player},
                             {"defaults", event.defaults},
                             {"details", event.details}});
    head.pop_back();
    if (!event.competition.empty()) {
        head += ",\n \"competition\": " + dump(event.competition);
    }
    head += event.forbidden.empty() ? "" : list("forbidden", event.forbidden);
    head += event.virtual_points.empty() ? "" : list("virtual_points", event.virtual_points);
    std::vector<Match> heats;
    std::vector<Match> matches;
    std::ranges::partition_copy(event.matches, std::back_inserter(heats),
                                std::back_inserter(matches), &Match::is_heat);
    return head + list("players", event.players) + list("stages", event.stages) +
           list("matches", matches) + (heats.empty() ? "" : list("heats", heats)) +
           list("log", archive.log) + list("steps", archive.steps) + "}\n";
}

Archive from_json(std::string_view text) {
    const nlohmann::json json = parse(text);
    if (!json.is_object() || !json.contains(version_key)) {
        throw BadInput("it is JSON, but not from `tourney event export`");
    }
    const Part file(json, "");
    const std::uint32_t version = file[version_key].count();
    if (version == 0 || version > stored_version) {
        throw BadInput(fmt::format("it has version {}, and this Tourney knows version {}; a newer "
                                   "one may read it",
                                   version, stored_version));
    }
    Event event;
    event.defaults = version < 3 ? 2 : file["defaults"].count();
    event.name = checked_text(file["name"].text(), "an event's name");
    event.format = file["format"].text();
    event.competition = file.has("competition") ? file["competition"].text() : "";
    event.draw = file["draw"].text();
    event.seed = parse_count("seed", file["seed"].text(), 0, UINT64_MAX);
    event.created = file["created"].text();
    event.last_player = file["last_player"].count();
    event.details = file["details"].details();
    std::ranges::transform(file["players"].items(), std::back_inserter(event.players), player_in);
    std::ranges::transform(file["stages"].items(), std::back_inserter(event.stages), stage_in);
    std::ranges::transform(file["matches"].items(), std::back_inserter(event.matches), match_in);
    if (file.has("heats")) {
        std::ranges::transform(file["heats"].items(), std::back_inserter(event.matches), heat_in);
        std::ranges::stable_sort(event.matches, {}, &Match::id);
    }
    for (const Part& pair : file.items_of("forbidden")) {
        event.forbidden.push_back({pair["first"].count(), pair["second"].count(),
                                   pair["first_round"].count(), pair["last_round"].count()});
    }
    for (const Part& given : file.items_of("virtual_points")) {
        event.virtual_points.push_back({given["player"].count(), given["round"].count(),
                                        static_cast<std::int32_t>(given["hundredths"].count())});
    }
    Archive archive{EventState(std::move(event))};
    for (const Part& entry : file["log"].items()) {
        archive.log.push_back({entry["time"].text(), entry["change"].text()});
    }
    for (const Part& step : file.items_of("steps")) {
        archive.steps.push_back({step["first_entry"].count(), step["entries"].count(),
                                 facts_in(step["removed"]), facts_in(step["added"])});
    }
    return archive;
}

std::string to_json(const Facts& facts) {
    return dump(json_of(facts));
}

Facts facts_from_json(std::string_view text) {
    return facts_in(Part(parse(text), "a step"));
}

}  // namespace tourney::events
