#include "events/store/tables.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney::events {
namespace {

/// Far below either database's limit on the values of one statement.
constexpr std::size_t rows_at_once = 256;

/// With more, it is quicker to write the event's rows anew.
constexpr std::size_t most_single_deletions = 64;

/// Inserts an event's rows, each in the place of any with its key.
void put_rows(Database& database, const TableShape& table, std::int64_t event,
              const std::vector<const Row*>& rows) {
    std::string marks = "(?";
    std::string key = "event";
    std::string updates;
    std::ptrdiff_t index = 0;
    for (const std::string& column : split(table.columns, ',')) {
        marks += ",?";
        if (index++ < table.key_size) {
            key += "," + column;
        } else {
            updates += fmt::format("{0}{1} = excluded.{1}", updates.empty() ? "" : ", ", column);
        }
    }
    for (std::size_t begin = 0; begin < rows.size(); begin += rows_at_once) {
        std::string tuples;
        Row values;
        for (const Row* row :
             std::span(rows).subspan(begin, std::min(rows_at_once, rows.size() - begin))) {
            tuples += (tuples.empty() ? "" : ",") + marks + ")";
            values.emplace_back(event);
            values.insert(values.end(), row->begin(), row->end());
        }
        database.run(
            fmt::format("insert into {} (event,{}) values {} on conflict ({}) do update set {}",
                        table.name, table.columns, tuples, key, updates),
            values);
    }
}

void delete_rows(Database& database, const TableShape& table, std::int64_t event) {
    database.run(fmt::format("delete from {} where event = ?", table.name), Row{event});
}

}  // namespace

std::vector<Row> select_rows(Database& database, const TableShape& table, std::int64_t event) {
    std::vector<Row> rows =
        database.run(fmt::format("select {} from {} where {} = ?", table.columns, table.name,
                                 table.key_size == 0 ? "id" : "event"),
                     Row{event});
    // The databases disagree on the order of texts.
    if (!std::ranges::is_sorted(rows)) {
        std::ranges::sort(rows);
    }
    return rows;
}

Facts select_facts(Database& database, std::int64_t version, std::int64_t event) {
    Facts facts;
    for (std::size_t index = 0; index < facts.size(); ++index) {
        TableShape table = fact_tables[index];
        std::string columns(table.columns);
        if (version < 3) {
            replace_all(columns, "decided,first_penalties,second_penalties", "null,null,null");
            replace_all(columns, "neutral", "0");
        }
        table.columns = columns;
        if (table.since <= version) {
            facts[index] = select_rows(database, table, event);
        }
    }
    if (version < 3) {
        move_shootouts(facts);
    }
    return facts;
}

void write_changes(Database& database, const TableShape& table, std::int64_t event,
                   const std::vector<Row>& before, const std::vector<Row>& after) {
    std::vector<Row> gone;
    std::ranges::set_difference(before, after, std::back_inserter(gone),
                                std::bind_front(key_is_less, table));
    const bool anew = gone.size() > most_single_deletions;
    if (anew) {
        delete_rows(database, table, event);
        gone.clear();
    }
    const std::vector<std::string> columns = split(table.columns, ',');
    for (const Row& row : gone) {
        std::string sql = fmt::format("delete from {} where event = ?", table.name);
        Row values{event};
        for (std::size_t index = 0; std::cmp_less(index, table.key_size); ++index) {
            sql += fmt::format(" and {} = ?", columns[index]);
            values.push_back(row[index]);
        }
        database.run(sql, values);
    }
    std::vector<const Row*> changed;
    for (const Row& row : after) {
        if (anew || !std::ranges::binary_search(before, row)) {
            changed.push_back(&row);
        }
    }
    put_rows(database, table, event, changed);
}

void write_facts(Database& database, std::int64_t event, const Facts& before, const Facts& after) {
    database.run("update events set format = ?, last_player = ? where id = ?",
                 Row{after[0].at(0)[0], after[0].at(0)[1], event});
    for (std::size_t index = 1; index < after.size(); ++index) {
        write_changes(database, fact_tables[index], event, before[index], after[index]);
    }
}

void delete_event(Database& database, std::int64_t event) {
    for (const TableShape& table : std::span(fact_tables).subspan(1)) {
        delete_rows(database, table, event);
    }
    delete_rows(database, log_table, event);
    delete_rows(database, steps_table, event);
    database.run("delete from events where id = ?", Row{event});
}

}  // namespace tourney::events
