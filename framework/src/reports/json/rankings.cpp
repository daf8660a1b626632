#include "reports/json/documents.hpp"
#include "reports/json/fits.hpp"

namespace tourney {
namespace {

void set_place(JsonWriter::Value& line, const api::RankResult& result, std::size_t place) {
    line["rank"] = place + 1;
    line["name"] = result.names[place];
    if (result.model) {
        set_figures(line, *result.model, result.model->order[place]);
    } else if (!result.ratings.empty()) {
        const Rating& rating = result.ratings[place];
        line["rating"] = rating.value;
        line["rating_interval"] = {rating.low, rating.high};
        if (result.pool_count > 1) {
            line["pool"] = rating.pool + 1;
        }
    }
    if (!result.records.empty()) {
        const WinLossRecord& record = result.records[place];
        line["played"] = record.played();
        line["wins"] = record.wins;
        line["ties"] = record.ties;
        line["losses"] = record.losses;
    }
}

}  // namespace

void write_json(std::ostream& stream, const api::RankResult& result) {
    JsonWriter json(stream);
    json.list("ranking", [&] {
        JsonWriter::Value line;
        for (std::size_t place = 0; place < result.names.size(); ++place) {
            set_place(line, result, place);
            json.item(line);
        }
    });
    json.members({{"match_count", result.match_count}});
    if (result.model) {
        json.members(fit_json(*result.model));
    }
    if (result.kind == api::RankingKind::ratings || result.kind == api::RankingKind::goals) {
        json.members({{"upsets", result.upsets}, {"intervals_sampled", result.intervals_sampled}});
        json.list_of("warnings", result.fit_warnings);
    } else if (result.kind == api::RankingKind::fewest_upsets) {
        json.members({{"upsets", result.upsets},
                      {"proven", result.is_proven()},
                      {"upsets_at_least", result.upsets_at_least}});
        json.list_of("upset_list", result.upset_list, [&](const api::Upset& upset) {
            JsonWriter::Value item{{"line", upset.line},
                                   {"winner", result.names[upset.winner]},
                                   {"loser", result.names[upset.loser]}};
            if (result.sources.size() > 1) {
                item["file"] = result.sources[upset.file];
            }
            return item;
        });
    }
    if (result.seed) {
        json.members({{"seed", *result.seed}});
    }
    json.finish();
}

}  // namespace tourney
