#include "answer.hpp"

#include "process.hpp"

#include <nlohmann/json.hpp>
#include <tourney/sdk/heat.hpp>

namespace program {

std::string read_answer(const std::string& line, std::span<double> scores) {
    using nlohmann::json;
    const auto refuse = [&](const std::string& rule) {
        constexpr std::size_t shown = 60;
        throw RefereeFault("answered '" + line.substr(0, shown) +
                           (line.size() > shown ? "...'; " : "'; ") + rule);
    };
    const json answer = json::parse(line, nullptr, false);
    if (!answer.contains("scores")) {
        refuse(R"(an answer is one line of JSON, such as {"scores": [1, 0]})");
    }
    const json& given = answer["scores"];
    const auto is_score = [](const json& score) { return score.is_number() || score.is_null(); };
    if (!given.is_array() || given.size() != scores.size() ||
        !std::all_of(given.begin(), given.end(), is_score)) {
        refuse("the scores must be a list of " + std::to_string(scores.size()) +
               " numbers, with null for a side that does not finish");
    }
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
        scores[seat] = given[seat].is_null() ? tourney::did_not_finish : given[seat].get<double>();
    }
    const auto note = answer.find("note");
    if (note == answer.end() || note->is_null()) {
        return "";
    }
    if (!note->is_string()) {
        refuse("a note must be a text");
    }
    return note->get<std::string>();
}

}  // namespace program
