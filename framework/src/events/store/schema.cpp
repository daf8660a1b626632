#include "events/store/schema.hpp"

#include "core/text.hpp"
#include "events/store/tables.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>

namespace tourney::events {
namespace {

constexpr auto tables_of_version_1 = R"(
create table tourney_schema (version integer not null);
create table events (
    id integer primary key,
    name text not null unique,
    format text not null,
    draw text not null,
    seed text not null,
    created text not null,
    last_player integer not null);
create table players (
    event integer not null references events,
    id integer not null,
    name text not null,
    rating double precision,
    club text not null,
    withdrawn integer not null,
    primary key (event, id));
create table details (
    event integer not null references events,
    player integer not null,
    name text not null,
    value text not null,
    primary key (event, player, name));
create table stages (
    event integer not null references events,
    stage integer not null,
    places integer not null,
    rounds integer not null,
    primary key (event, stage));
create table places (
    event integer not null references events,
    stage integer not null,
    seed integer not null,
    place integer not null,
    player integer not null,
    primary key (event, stage, seed));
create table matches (
    event integer not null references events,
    id integer not null,
    stage integer not null,
    round integer not null,
    first_player integer not null,
    second_player integer,
    status text not null,
    first_score double precision,
    second_score double precision,
    bye_hundredths integer not null,
    sided integer not null,
    paired integer not null,
    rated integer not null,
    label text not null,
    reported text not null,
    primary key (event, id));
create table log (
    event integer not null references events,
    id integer not null,
    logged text not null,
    entry text not null,
    primary key (event, id)))";

constexpr auto tables_of_version_2 = R"(
create table competitions (
    event integer not null references events,
    id integer not null,
    toml text not null,
    primary key (event, id));
create table shared_seeds (
    event integer not null references events,
    stage integer not null,
    seed integer not null,
    player integer not null,
    primary key (event, stage, seed));
create table games (
    event integer not null references events,
    match_id integer not null,
    game integer not null,
    kind text not null,
    status text not null,
    first_score double precision,
    second_score double precision,
    primary key (event, match_id, game));
create table forbidden (
    event integer not null references events,
    first_player integer not null,
    second_player integer not null,
    first_round integer not null,
    last_round integer not null,
    primary key (event, first_player, second_player, first_round));
create table virtual_points (
    event integer not null references events,
    player integer not null,
    round integer not null,
    hundredths integer not null,
    primary key (event, player, round)))";

constexpr auto tables_of_version_3 = R"(
alter table events add column defaults integer not null default 2;
alter table matches add column decided text;
alter table matches add column first_penalties integer;
alter table matches add column second_penalties integer;
alter table matches add column neutral integer not null default 0;
alter table games add column decided text;
alter table games add column first_penalties integer;
alter table games add column second_penalties integer;
create table drops (
    event integer not null references events,
    stage integer not null,
    entrance integer not null,
    node integer not null,
    primary key (event, stage, entrance));
create table counts (
    event integer not null references events,
    match_id integer not null,
    game integer not null,
    player integer not null,
    name text not null,
    amount double precision not null,
    primary key (event, match_id, game, player, name));
create table heats (
    event integer not null references events,
    id integer not null,
    stage integer not null,
    round integer not null,
    kind text not null,
    status text not null,
    name text not null,
    label text not null,
    reported text not null,
    primary key (event, id));
create table heat_entries (
    event integer not null references events,
    heat_id integer not null,
    seat integer not null,
    player integer not null,
    place integer,
    score double precision,
    mark text,
    bonus_hundredths integer not null,
    primary key (event, heat_id, seat));
create table steps (
    event integer not null references events,
    id integer not null,
    first_entry integer not null,
    entries integer not null,
    removed text not null,
    added text not null,
    primary key (event, id));
drop view if exists records;
create view records as
with sides as (
    select event, first_player as player, status, decided,
           status in ('first won', 'first won by forfeit', 'bye') as won,
           status in ('tied', 'first tied') as tied
    from matches
    union all
    select event, second_player, status, decided,
           status in ('second won', 'second won by forfeit'),
           status in ('tied', 'second tied')
    from matches),
totals as (
    select event, player, count(*) as matches,
           count(case when won then 1 end) as wins,
           count(case when tied then 1 end) as ties
    from sides
    where status not in ('open', 'requested bye') and coalesce(decided, '') <> 'void'
    group by event, player)
select players.id as id, players.name as name,
       coalesce(wins, 0) as wins,
       coalesce(matches - wins - ties, 0) as losses,
       coalesce(ties, 0) as ties,
       coalesce(matches, 0) as matches,
       events.name as event
from players
join events on events.id = players.event
left join totals on totals.event = players.event and totals.player = players.id
order by 7, 3 desc, 4, 1)";

void run_all(Database& database, std::string_view statements) {
    for (const std::string& statement : split(statements, ';')) {
        database.run(statement, {});
    }
}

}  // namespace

std::int64_t version_of(Database& database) {
    const std::vector<Row> rows = database.run("select version from tourney_schema", {});
    const auto* version = rows.size() == 1 ? std::get_if<std::int64_t>(rows[0].data()) : nullptr;
    if (version == nullptr || *version < 1) {
        throw BadInput(database.name() + " is damaged: its schema has no version");
    }
    return *version;
}

bool has_schema(Database& database) {
    const std::vector<Row> tables = database.tables();
    if (tables.empty()) {
        return false;
    }
    if (std::ranges::find(tables, Row{"tourney_schema"}) == tables.end()) {
        throw BadInput(
            fmt::format("{} belongs to another program: it has a table {}. It was left as "
                        "it is; give Tourney a database of its own with ⟨db⟩",
                        database.name(), quote(std::get<std::string>(tables[0][0]))));
    }
    if (const std::int64_t version = version_of(database); version > stored_version) {
        throw BadInput(fmt::format("{} has schema version {}, from a newer Tourney; this one knows "
                                   "version {}, and left it as it is",
                                   database.name(), version, stored_version));
    }
    return true;
}

void create_schema(Database& database) {
    run_all(database, tables_of_version_1);
    database.run("insert into tourney_schema values (1)", {});
    upgrade_schema(database, 1);
}

void upgrade_schema(Database& database, std::int64_t version) {
    if (version < 2) {
        run_all(database, tables_of_version_2);
    }
    run_all(database, tables_of_version_3);
    for (const Row& row : database.run("select distinct event from details where player = 0 and "
                                       "name like 'shoot-out %'",
                                       {})) {
        const std::int64_t event = count_in(row[0]);
        write_facts(database, event, select_facts(database, stored_version, event),
                    select_facts(database, 2, event));
    }
    database.run("update tourney_schema set version = ?", Row{std::int64_t{stored_version}});
}

}  // namespace tourney::events
