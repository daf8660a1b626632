#include "reports/ranking_report.hpp"

#include "core/text.hpp"
#include "reports/text_table.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tourney {
namespace {

using Texts = std::vector<std::string>;

/// What a ranking shows, in one form. After the rank and the name come `columns`, which are named
/// as that form names them.
struct Listing {
    std::string summary;
    Texts facts;  // members of the JSON object
    Texts columns;
    std::size_t size = 0;
    std::function<std::string(std::size_t place)> name;
    std::function<Texts(std::size_t place)> cells;
};

void write_json(std::ostream& stream, const Listing& listing) {
    stream << R"({"ranking": [)";
    for (std::size_t place = 0; place < listing.size; ++place) {
        stream << (place > 0 ? ",\n  " : "\n  ")
               << fmt::format(R"({{"rank": {}, "name": {})", place + 1,
                              json_text(listing.name(place)));
        for (std::size_t column = 0; const std::string& cell : listing.cells(place)) {
            stream << ", \"" << listing.columns[column++] << "\": " << cell;
        }
        stream << '}';
    }
    stream << fmt::format("],\n {}}}\n", fmt::join(listing.facts, ",\n "));
}

void write_csv(std::ostream& stream, const Listing& listing) {
    const auto write_row = [&](const std::string& start, const Texts& cells) {
        stream << fmt::format("{}{}{}\n", start, cells.empty() ? "" : ",", fmt::join(cells, ","));
    };
    write_row("rank,name", listing.columns);
    for (std::size_t place = 0; place < listing.size; ++place) {
        write_row(fmt::format("{},{}", place + 1, csv_text(listing.name(place))),
                  listing.cells(place));
    }
}

void write_table(const Output& output, const Listing& listing) {
    std::vector<TextTable::Heading> headings{{"Rank"}, {"Name", TextTable::Align::left}};
    for (std::string column : listing.columns) {
        column[0] = static_cast<char>(std::toupper(column[0]));
        headings.push_back({std::move(column)});
    }
    TextTable table(std::move(headings));
    for (std::size_t place = 0; place < listing.size; ++place) {
        Texts cells = listing.cells(place);
        cells.insert(cells.begin(),
                     {std::to_string(place + 1), shorten(listing.name(place), name_width)});
        table.add(std::move(cells));
    }
    table.write(output);
    output.stream << '\n' << listing.summary << '\n';
}

std::string write(const Output& output, Listing listing, std::uint64_t match_count,
                  std::optional<std::uint64_t> seed) {
    listing.facts.insert(listing.facts.begin(), fmt::format(R"("match_count": {})", match_count));
    if (seed) {
        listing.facts.push_back(fmt::format(R"("seed": {})", *seed));
        listing.summary += fmt::format(" Seed {}.", *seed);
    }
    if (output.form == Form::json) {
        write_json(output.stream, listing);
    } else if (output.form == Form::csv) {
        write_csv(output.stream, listing);
    } else {
        write_table(output, listing);
    }
    return listing.summary;
}

std::uint64_t match_count(const PairTotals& totals) {
    std::uint64_t count = 0;
    for (const Meeting& meeting : totals.meetings) {
        count += meeting.played();
    }
    return count;
}

std::string matches(std::uint64_t count) {
    return counted(count, "match", "matches");
}

/// An order with everyone's score, to which `cells` adds the first columns.
Listing scored_listing(const PairTotals& totals, const std::vector<Entrant>& order, Texts columns,
                       std::function<Texts(Entrant)> cells) {
    columns.insert(columns.end(), {"played", "wins", "ties", "losses"});
    const auto row = [&order, first = std::move(cells), records = records_in(totals)](auto place) {
        Texts texts = first(order[place]);
        const WinLossRecord& score = records[order[place]];
        for (const std::uint64_t count : {score.played(), score.wins, score.ties, score.losses}) {
            texts.push_back(std::to_string(count));
        }
        return texts;
    };
    const std::uint64_t upsets = count_upsets(totals, order);
    return {fmt::format("{} among {}, with {} in this order.", matches(match_count(totals)),
                        counted(totals.size(), "entrant"), counted(upsets, "upset")),
            {fmt::format(R"("upsets": {})", upsets)},
            std::move(columns),
            order.size(),
            [&](std::size_t place) { return totals.names[order[place]]; },
            row};
}

Texts rating_columns(Form form) {
    if (form == Form::csv) {
        return {"rating", "rating_low", "rating_high"};
    }
    return {"rating", form == Form::json ? "rating_interval" : "95% interval"};
}

Texts rating_cells(Form form, const Rating& rating) {
    if (form == Form::csv) {
        return {full_number(rating.value), full_number(rating.low), full_number(rating.high)};
    }
    if (form == Form::json) {
        return {full_number(rating.value), json_numbers(std::array{rating.low, rating.high})};
    }
    return {std::to_string(std::llround(rating.value)),
            fmt::format("{} to {:>4}", std::llround(rating.low), std::llround(rating.high))};
}

struct Upset {
    std::uint32_t line;
    std::uint32_t winner, loser;  // their places
};

std::vector<Upset> upsets_in(const Results& results, std::span<const Entrant> order) {
    const std::vector<std::uint32_t> places = places_in(order);
    std::vector<Upset> upsets;
    for (const Result& result : results.played) {
        const auto [higher, lower] = std::minmax(places[result.first], places[result.second]);
        if (result.outcome.winner ==
            (places[result.first] == lower ? Winner::first : Winner::second)) {
            upsets.push_back({result.line, lower, higher});
        }
    }
    return upsets;
}

}  // namespace

std::string write_played_order(const Output& output, const PlayedOrder& played) {
    const std::size_t size = played.names.size();
    const std::string part = size < played.entrants ? "The top " + with_commas(size) : "The order";
    return write(output,
                 {fmt::format("{} of {} took {}.", part, counted(played.entrants, "entrant"),
                              matches(played.match_count)),
                  {},
                  {},
                  size,
                  [&](std::size_t place) { return played.names[place]; },
                  [](std::size_t /*place*/) { return Texts(); }},
                 played.match_count, played.seed);
}

std::string write_ratings(const Output& output, const PairTotals& totals, const Ratings& ratings,
                          std::optional<std::uint64_t> seed) {
    // Not "group", which would make the manual draw the default for this table.
    const bool apart = ratings.pool_count > 1;
    Texts columns = rating_columns(output.form);
    if (apart) {
        columns.emplace_back("pool");
    }
    Listing listing = scored_listing(totals, ratings.order, columns, [&](Entrant entrant) {
        Texts cells = rating_cells(output.form, ratings.of[entrant]);
        if (apart) {
            cells.push_back(std::to_string(ratings.of[entrant].pool + 1));
        }
        return cells;
    });
    listing.summary += ratings.intervals_sampled ? " The intervals' widths are estimates." : "";
    Texts warnings = ratings.warnings;
    for (std::string& warning : warnings) {
        warning = json_text(warning);
    }
    listing.facts.push_back(fmt::format(R"("intervals_sampled": {})", ratings.intervals_sampled));
    listing.facts.push_back(R"("warnings": )" + json_list(warnings, std::identity()));
    return write(output, std::move(listing), match_count(totals), seed);
}

std::string write_upsets(const Output& output, const PlayedResults& played,
                         const FewestUpsets& found) {
    Listing listing =
        scored_listing(played.totals, found.order, {}, [](Entrant) { return Texts(); });
    listing.summary += found.proven()
                           ? " It is proven that no order has fewer."
                           : " It is the best found, and not proven: every order has at least " +
                                 with_commas(found.at_least) + ".";
    Texts objects;
    TextTable table({{"Line"},
                     {"Upset by", TextTable::Align::left},
                     {"Rank"},
                     {"Over", TextTable::Align::left},
                     {"Rank"}});
    for (const auto [line, winner, loser] : upsets_in(played.results, found.order)) {
        if (output.form == Form::json) {
            objects.push_back(fmt::format(R"({{"line": {}, "winner": {}, "loser": {}}})", line,
                                          json_text(listing.name(winner)),
                                          json_text(listing.name(loser))));
        } else if (output.form == Form::table) {
            table.add({std::to_string(line), shorten(listing.name(winner), name_width),
                       std::to_string(winner + 1), shorten(listing.name(loser), name_width),
                       std::to_string(loser + 1)});
        }
    }
    listing.facts.push_back(fmt::format(R"("proven": {})", found.proven()));
    listing.facts.push_back(fmt::format(R"("upsets_at_least": {})", found.at_least));
    listing.facts.push_back(R"("upset_list": )" + json_list(objects, std::identity()));
    std::string summary = write(output, std::move(listing), match_count(played.totals), found.seed);
    if (output.form == Form::table && found.upsets > 0) {
        output.stream << '\n';
        table.write(output);
    }
    return summary;
}

}  // namespace tourney
