#include "reports/results/event_tables.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney {
namespace {

TypedCell amount_if_any(std::optional<double> amount) {
    return amount ? Amount{*amount} : TypedCell();
}

TypedCell score_cell(const SheetScore& score) {
    return score ? TypedCell::List{Amount{(*score)[0]}, Amount{(*score)[1]}} : TypedCell();
}

TypedCell shootout_cell(const SheetScore& score) {
    return TypedCell::absent_unless(score.has_value(), score_cell(score));
}

TypedCell games_cell(const MatchSheet::Line& match) {
    TypedCell::List games;
    games.reserve(match.games.size());
    for (const auto& [kind, status, score, shootout] : match.games) {
        games.emplace_back(TypedCell::Record{{"kind", kind},
                                             {"status", status},
                                             {"score", score_cell(score)},
                                             {"shootout", shootout_cell(shootout)}});
    }
    return TypedCell::absent_unless(!games.empty(), games);
}

std::string matches_title(const MatchSheet& sheet) {
    return sheet.is_one_round && !sheet.lines.empty()
               ? fmt::format("Round {}", sheet.lines[0].round)
               : "Matches";
}

const char* side_name(const MatchSheet& sheet, std::size_t side) {
    return std::array{"First", "Second", "White", "Black"}.at((sheet.in_chess ? 2 : 0) + side);
}

std::string side_label(const MatchSheet::Line& match, std::size_t side) {
    const SheetPlayer& player = match.sides[side];
    return player.id == 0 && !match.sits_out ? "(bye)" : player.label;
}

void add_side(TypedTable& table, const MatchSheet& sheet, std::size_t side) {
    using Line = const MatchSheet::Line&;
    const auto of = cells_of(sheet.lines);
    const std::string key = side == 0 ? "first" : "second";
    table
        .add(key, side_name(sheet, side),
             of([side](Line match) { return player_cell(match.sides[side]); }))
        .in_csv({key + "_id", key})
        .shown_as(of([side](Line match) { return side_label(match, side); }));
    const auto rating = [&sheet, side](Line match) {
        return sheet.in_chess || match.points[side] ? amount_if_any(match.sides[side].rating)
                                                    : TypedCell();
    };
    table.show("Rating", of(rating)).page_class = "minor";
    table.show("Points", of([side](Line match) { return amount_if_any(match.points[side]); }));
}

void add_tiebreaks(TypedTable& table, const StandingsSheet& sheet) {
    using Line = const StandingsSheet::Line&;
    const auto of = cells_of(sheet.lines);
    const auto all = [&sheet](Line line) {
        TypedCell::Record values;
        values.reserve(line.tiebreaks.size());
        for (const std::optional<double>& value : line.tiebreaks) {
            values.push_back({sheet.tiebreaks[values.size()].name,
                              TypedCell::absent_unless(value.has_value(), value)});
        }
        return values;
    };
    table.data("tiebreaks", of(all)).json_only();
    for (std::size_t index = 0; index < sheet.tiebreaks.size(); ++index) {
        const auto& [name, heading, is_rate, is_in_record] = sheet.tiebreaks[index];
        TypedColumn& column = table.add(
            name, heading, of([index](Line line) { return amount_if_any(line.tiebreaks[index]); }));
        column.csv_only().shown_if(!heading.empty()).right().headers.resize(is_in_record ? 0 : 1);
        if (is_rate) {
            column.shown_as(of([index](Line line) {
                const std::optional rate = line.tiebreaks[index];
                return rate ? fmt::format("{:.2f}%", 100 * *rate) : "";
            }));
        }
    }
}

/// A column whose name the standings have already is called player_NAME.
void add_own_columns(TypedTable& table, const StandingsSheet& sheet) {
    using Line = const StandingsSheet::Line&;
    const auto of = cells_of(sheet.lines);
    if (std::ranges::any_of(sheet.lines,
                            [](Line line) { return line.player.rating.has_value(); })) {
        table.data("rating", of([](Line line) { return amount_if_any(line.player.rating); }))
            .csv_only();
    }
    std::set<std::string> taken;
    for (const TypedColumn& column : table.columns) {
        taken.insert(column.headers.begin(), column.headers.end());
    }
    std::set<std::string> names;
    for (Line line : sheet.lines) {
        for (const auto& [name, cell] : line.own_columns) {
            names.insert(name);
        }
    }
    for (const std::string& name : names) {
        std::string header = name;
        while (!taken.insert(header).second) {
            header.insert(0, "player_");
        }
        const auto cell = [name](Line line) {
            return line.own_columns.contains(name) ? line.own_columns.at(name) : "";
        };
        table.data(header, of(cell)).csv_only();
    }
}

TypedTable cross_table(const CrossTable& cross) {
    TypedTable table{.size = cross.lines.size(),
                     .title = "Cross-table" + cross.place,
                     .text_width = event_text_width};
    if (!cross.is_square) {
        table.note = cross.in_chess ? "The opponent's No.; w White or b Black; then "
                                    : "The opponent's No.; w first or b second; then ";
    }
    table.note += "1 won, = tied, 0 lost, + and - by forfeit, ? to be played.";
    using Line = const CrossTable::Line&;
    const auto of = cells_of(cross.lines);
    table.show("No.", [](std::size_t row) { return row + 1; }).at(-1);
    table.show("Name", of([](Line line) { return line.player.label; })).at(-1);
    if (cross.in_chess) {
        table.show("Rating", of([](Line line) { return amount_if_any(line.player.rating); }));
    }
    for (std::size_t mark = 0; table.size > 0 && mark < cross.lines[0].marks.size(); ++mark) {
        table
            .show(fmt::format("{}{}", cross.is_square ? "" : "R", mark + 1),
                  of([mark](Line line) { return line.marks[mark]; }))
            .right()
            .kept();
    }
    table.show("Points", of([](Line line) { return Amount{line.points}; }));
    return table;
}

}  // namespace

TypedCell player_cell(const SheetPlayer& player) {
    return player.id == 0 ? TypedCell()
                          : TypedCell::Record{{"id", player.id}, {"name", player.name}};
}

TypedTable standings_table(const StandingsSheet& sheet) {
    TypedTable table{.key = "standings",
                     .size = sheet.lines.size(),
                     .title = sheet.in_pairing_order ? "Standings, in pairing order" : "Standings",
                     .text_width = event_text_width};
    using Line = StandingsSheet::Line;
    const auto of = cells_of(sheet.lines);
    const auto label = [](const Line& line) {
        return line.player.label + (line.withdrawn ? " (withdrawn)" : "");
    };
    table.add("rank", "Rank", of(&Line::rank)).at(-2);
    table.add("id", "ID", of([](const Line& line) { return line.player.id; }));
    table.add("name", "Name", of([](const Line& line) { return line.player.name; }))
        .shown_as(of(label))
        .at(-1);
    table
        .add("rating", "Rating",
             of([](const Line& line) { return amount_if_any(line.player.rating); }))
        .json_only()
        .shown_if(sheet.in_chess);
    table.add("played", "Played",
              of([](const Line& line) { return line.wins + line.ties + line.losses; }));
    table.add("wins", "Won", of(&Line::wins));
    table.add("ties", "Tied", of(&Line::ties)).shown_if(!sheet.has_heats);
    table.add("losses", "Lost", of(&Line::losses)).shown_if(!sheet.has_heats);
    table.add("points", "Points", of([](const Line& line) { return Amount{line.points}; }));
    table
        .add("group", "Group",
             of([](const Line& line) { return TypedCell::empty_if_blank(line.group); }))
        .at(-3);
    table.data("withdrawn", of(&Line::withdrawn));
    add_tiebreaks(table, sheet);
    // People need no word of what the points or the records show.
    const auto is_notable = [](const Line& line) {
        return !line.parted_by.empty() && line.parted_by != "points" &&
               line.parted_by != "record" && line.parted_by != "point rate";
    };
    table
        .add("ahead_by", "Ahead by",
             of([](const Line& line) { return TypedCell::empty_if_blank(line.parted_by); }))
        .shown_as(of([=](const Line& line) { return is_notable(line) ? line.parted_by : ""; }))
        .shown_if(std::ranges::any_of(sheet.lines, is_notable));
    add_own_columns(table, sheet);
    return table;
}

TypedTable matches_table(const MatchSheet& sheet, bool is_for_wall) {
    TypedTable table{
        .key = "matches",
        .size = sheet.lines.size(),
        .title = matches_title(sheet) + (sheet.stage.empty() ? "" : ", " + sheet.stage),
        .text_width = event_text_width};
    using Line = MatchSheet::Line;
    const auto of = cells_of(sheet.lines);
    table.add("round", "Round", of(&Line::round)).shown_if(!sheet.is_one_round).at(-3);
    const auto id = [](const Line& match) { return match.id == 0 ? TypedCell() : match.id; };
    table.add("id", "Match", of(id))
        .shown_as(
            of([=](const Line& match) { return match.sides[1].id == 0 ? TypedCell() : id(match); }))
        .shown_if(!sheet.in_chess ||
                  std::ranges::any_of(
                      sheet.lines,
                      [](const Line& match) { return !match.board && match.sides[1].id != 0; }))
        .at(-1);
    add_side(table, sheet, 0);
    add_side(table, sheet, 1);
    table.data("status", of(&Line::status));
    table.data("score", of([](const Line& match) { return score_cell(match.score); }))
        .in_csv({"first_score", "second_score"});
    table.add("label", "Part", of(&Line::label)).at(1);
    table.data("reported",
               of([](const Line& match) { return TypedCell::empty_if_blank(match.reported); }));
    table.add("board", "Board", of(&Line::board)).at(-2);
    table
        .data("stage",
              of([](const Line& match) { return TypedCell::absent_if_blank(match.stage); }))
        .json_only();
    const auto home = [](const Line& match) {
        return match.home ? player_cell(*match.home) : TypedCell::Absent();
    };
    const bool shows_homes = std::ranges::any_of(sheet.lines, &Line::is_home_notable);
    const auto home_label = [shows_homes](const Line& match) {
        const SheetPlayer side = match.home.value_or(SheetPlayer());
        const std::string label = side.id == 0 ? "(neutral)" : side.label;
        return match.home && shows_homes ? label : "";
    };
    table.add("home", "At home", of(home)).json_only().shown_as(of(home_label));
    const bool has_shootouts = std::ranges::any_of(
        sheet.lines, [](const Line& match) { return match.shootout.has_value(); });
    table.data("shootout", of([](const Line& match) { return shootout_cell(match.shootout); }))
        .in_csv({"first_penalties", "second_penalties"})
        .headers.resize(has_shootouts ? 2 : 0);
    const auto decided = [](const Line& match) {
        return TypedCell::absent_if_blank(std::string(match.decided));
    };
    const bool has_endings = std::ranges::any_of(
        sheet.lines, [](const Line& match) { return !match.decided.empty() && !match.shootout; });
    table.data("decided", of(decided)).in_csv({"decided"}).headers.resize(has_endings ? 1 : 0);
    table.data("counts", of([](const Line& match) { return counts_cell(match.counts); }))
        .json_only();
    table.show("Result", of(&Line::result)).is_kept = is_for_wall;
    table.add("games", "Games", of(games_cell)).json_only().shown_as(of(&Line::games_text));
    return table;
}

TypedTable heats_table(const MatchSheet& sheet, bool by_name) {
    using Line = MatchSheet::HeatLine;
    std::vector<Line> lines = sheet.heats;
    if (by_name) {
        std::ranges::stable_sort(lines, {},
                                 [](const Line& line) { return alphabet_key(line.player.label); });
    }
    const bool has_scores =
        std::ranges::any_of(lines, [](const Line& line) { return line.seat.score.has_value(); });
    TypedTable table{
        .key = "heats",
        .title = (sheet.is_one_round ? fmt::format("Round {}", lines[0].round) : "Heats") +
                 (sheet.stage.empty() ? "" : ", " + sheet.stage),
        .text_width = event_text_width};
    const auto of = cells_of(table.keep(std::move(lines)));
    const auto once = [=](auto member) {
        return of([=](const Line& line) {
            return line.is_first || by_name ? TypedCell(line.*member) : TypedCell();
        });
    };
    const auto place = [](const Line& line) {
        return line.seat.place > 0
                   ? TypedCell(line.seat.place)
                   : TypedCell::empty_if_blank(std::string(mark_name(line.seat.mark)));
    };
    table.add("heat", "Heat", of(&Line::heat)).shown_as(once(&Line::heat));
    table.data("round", of(&Line::round));
    table.add("label", "Part", of(&Line::label)).shown_as(once(&Line::label));
    table.data("kind", of(&Line::kind));
    table.data("status", of([](const Line& line) { return line.is_played ? "played" : "open"; }));
    table.add("place", "Place", of(place)).right();
    table.data("id", of([](const Line& line) { return line.player.id; }));
    table.add("name", "Name", of([](const Line& line) { return line.player.name; }))
        .shown_as(of([](const Line& line) { return line.player.label; }))
        .at(by_name ? -1 : 0);
    table.add("score", "Score", of([](const Line& line) { return amount_if_any(line.seat.score); }))
        .shown_if(has_scores);
    table.add("points", "Points", of([](const Line& line) { return amount_if_any(line.points); }));
    return table;
}

TypedTable by_name_table(const MatchSheet& sheet) {
    struct Listed {
        std::string order;
        const MatchSheet::Line* match;
        std::size_t side;
    };
    std::vector<Listed> seats;
    for (const MatchSheet::Line& match : sheet.lines) {
        for (std::size_t side = 0; side < 2 && match.sides[side].id != 0; ++side) {
            seats.push_back({alphabet_key(match.sides[side].label), &match, side});
        }
    }
    std::ranges::stable_sort(seats, {}, &Listed::order);
    TypedTable table{.title = matches_title(sheet) + ", by name", .text_width = event_text_width};
    using Line = const Listed&;
    const auto of = cells_of(table.keep(std::move(seats)));
    const auto opponent = [](Line seat) {
        return seat.match->sits_out ? "(" + seat.match->result + ")"
                                    : side_label(*seat.match, 1 - seat.side);
    };
    table.show("Name", of([](Line seat) { return side_label(*seat.match, seat.side); }));
    table.show("Points",
               of([](Line seat) { return amount_if_any(seat.match->points[seat.side]); }));
    table.show("Round", of([](Line seat) { return seat.match->round; }))
        .shown_if(!sheet.is_one_round);
    table.show("Board", of([](Line seat) { return seat.match->board; }));
    table.show(sheet.in_chess ? "Colour" : "Side",
               of([&](Line seat) { return seat.match->sided ? side_name(sheet, seat.side) : ""; }));
    table.show("Opponent", of(opponent));
    return table;
}

std::vector<TypedTable> event_tables(const EventSheet& sheet) {
    std::vector<TypedTable> tables{standings_table(sheet.standings)};
    for (const MatchSheet& matches : sheet.matches) {
        tables.push_back(matches.lines.empty() ? heats_table(matches)
                                               : matches_table(matches, true));
    }
    std::ranges::transform(sheet.cross_tables, std::back_inserter(tables), cross_table);
    return tables;
}

}  // namespace tourney
