#include "reports/json/documents.hpp"
#include "reports/json/writer.hpp"

namespace tourney {

/// A schedule may be all but endless, so this gives up once the stream has failed.
void write_json(std::ostream& stream, const api::ScheduleResult& result) {
    const Schedule& schedule = result.schedule;
    JsonWriter json(stream);
    json.members({{"rounds", schedule.rounds()}});
    json.list("matches", [&] {
        JsonWriter::Value line{{"round", 0}, {"period", 0}, {"first", ""}, {"second", ""}};
        auto& first_name = line["first"].get_ref<std::string&>();
        auto& second_name = line["second"].get_ref<std::string&>();
        for (std::uint32_t round = 0; round < schedule.rounds() && stream; ++round) {
            line["round"] = round + 1;
            for (std::size_t period = 0; const auto [first, second] : schedule.fixtures(round)) {
                line["period"] = ++period;
                first_name = result.names[first];
                second_name = result.names[second];
                json.item(line);
            }
        }
    });
    json.list("rests", [&] {
        for (std::uint32_t round = 0; round < schedule.rounds() && stream; ++round) {
            if (const std::optional resting = schedule.resting(round)) {
                json.item({{"round", round + 1}, {"name", result.names[*resting]}});
            }
        }
    });
    json.finish();
}

}  // namespace tourney
