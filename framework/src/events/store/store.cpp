#include "events/store/store.hpp"

#include "core/numbers.hpp"
#include "core/secrets.hpp"
#include "core/text.hpp"
#include "events/exchange/json.hpp"
#include "events/store/location.hpp"
#include "events/store/schema.hpp"
#include "events/store/tables.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace tourney::events {
namespace {

/// For each event, the columns that never change.
std::vector<Row> heads(Database& database) {
    return database.run(
        fmt::format("select id, name, draw, seed, created, {} from events order by id",
                    version_of(database) < 3 ? "2" : "defaults"),
        {});
}

std::vector<std::string> names_in(const std::vector<Row>& heads) {
    std::vector<std::string> names;
    names.reserve(heads.size());
    for (const Row& head : heads) {
        names.push_back(text_in(head[1]));
    }
    return names;
}

[[noreturn]] void refuse_empty(const std::string& database) {
    throw BadInput(fmt::format(
        "there is no event in {}; `event new ⟨format swiss⟩` makes one, and ⟨db⟩ names another "
        "database",
        database));
}

Row find_head(Database& database, const std::string& name) {
    const std::vector<Row> all = heads(database);
    const std::vector<std::string> names = names_in(all);
    if (all.empty()) {
        refuse_empty(database.name());
    }
    if (name.empty() && all.size() > 1) {
        std::vector<std::string> words(names.size());
        std::ranges::transform(names, words.begin(), quoted_for_shell);
        throw BadInput(fmt::format("{} holds {}; say which, with ⟨event⟩: {}", database.name(),
                                   counted(all.size(), "event"), list_of(words, "or")));
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (name.empty() || fold(names[index]) == fold(name)) {
            return all[index];
        }
    }
    const std::string near = nearest(name, names);
    throw BadInput(fmt::format(
        "there is no event called {}; {}", quote(name),
        near.empty() ? suggest(name, names) : "did you mean " + quoted_for_shell(near) + "?"));
}

Facts read_facts(Database& database, const Row& head) {
    return select_facts(database, version_of(database), count_in(head[0]));
}

EventState load(Database& database, const Row& head, const Facts& facts) {
    try {
        Event event;
        event.name = text_in(head[1]);
        event.draw = text_in(head[2]);
        event.seed = parse_count("its seed", text_in(head[3]), 0, UINT64_MAX);
        event.created = text_in(head[4]);
        event.defaults = count_in(head[5]);
        take_facts(event, facts);
        return EventState(std::move(event));
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("the event {} in {} is damaged: {}", quote(text_in(head[1])),
                                   database.name(), error.what()));
    }
}

std::vector<LogEntry> log_of(Database& database, const Row& head) {
    std::vector<LogEntry> log;
    for (const Row& row : select_rows(database, log_table, count_in(head[0]))) {
        log.push_back({text_in(row[1]), text_in(row[2])});
    }
    return log;
}

Step step_in(const Row& row) {
    return {count_in(row[1]), count_in(row[2]), facts_from_json(text_in(row[3])),
            facts_from_json(text_in(row[4]))};
}

/// Adds rows after the table's last, and returns the id of the first. They come without their ids.
std::uint32_t append(Database& database, const TableShape& table, std::int64_t event,
                     std::vector<Row> rows) {
    const std::uint32_t last = count_in(
        database.run(fmt::format("select coalesce(max(id), 0) from {} where event = ?", table.name),
                     Row{event})[0][0]);
    for (std::int64_t id = last; Row & row : rows) {
        row.emplace(row.begin(), ++id);
    }
    write_changes(database, table, event, {}, rows);
    return last + 1;
}

std::uint32_t add_to_log(Database& database, std::int64_t event, std::span<const LogEntry> log) {
    std::vector<Row> rows;
    for (const LogEntry& entry : log) {
        rows.push_back({entry.time, entry.change});
    }
    return append(database, log_table, event, std::move(rows));
}

void add_steps(Database& database, std::int64_t event, std::span<const Step> steps) {
    std::vector<Row> rows;
    for (const Step& step : steps) {
        rows.push_back({std::int64_t{step.first_entry}, std::int64_t{step.entries},
                        to_json(step.removed), to_json(step.added)});
    }
    append(database, steps_table, event, std::move(rows));
}

}  // namespace

Store::Store(std::string location)
    : location_(std::move(location)), is_postgres_(names_postgres(location_)) {
    const bool is_other_url =
        location_.find("://") != std::string::npos || without_password(location_) != location_;
    // As in user:password@host/name, with the scheme forgotten.
    const std::size_t at = location_.rfind('@');
    const bool is_login = at != std::string::npos && location_.find(':') < at && !exists();
    if (location_.empty() || (!is_postgres_ && is_other_url) || is_login) {
        throw BadInput("a database is a file's path, a URL that begins postgresql://, or libpq's "
                       "key=value form, as in \"host=HOST dbname=NAME\"");
    }
}

bool Store::exists() const {
    std::error_code unknown;
    return is_postgres_ || std::filesystem::exists(location_, unknown) || unknown;
}

void Store::transact(Access access, const std::function<void(Database&)>& work) {
    if (!database_) {
        database_ = is_postgres_ ? open_postgres(location_) : open_sqlite(location_);
    }
    try {
        database_->begin(access);
        bool is_ready = has_schema(*database_);
        if (!is_ready && access == Access::read) {
            database_->roll_back();
            database_->begin(Access::write);
            is_ready = has_schema(*database_);
        }
        if (!is_ready) {
            create_schema(*database_);
        } else if (access == Access::write && version_of(*database_) < stored_version) {
            upgrade_schema(*database_, version_of(*database_));
        }
        work(*database_);
        database_->commit();
    } catch (...) {
        database_->roll_back();
        throw;
    }
}

void Store::transact_on(const std::string& name, Access access,
                        const std::function<void(Database&, const Row&)>& work) {
    if (!exists()) {
        refuse_empty(printable(location_));
    }
    transact(access, [&](Database& database) { work(database, find_head(database, name)); });
}

std::vector<std::string> Store::names() {
    std::vector<std::string> names;
    if (exists()) {
        transact(Access::read, [&](Database& database) { names = names_in(heads(database)); });
    }
    return names;
}

std::string Store::find(const std::string& name) {
    std::string found;
    transact_on(name, Access::read, [&](Database&, const Row& head) { found = text_in(head[1]); });
    return found;
}

EventState Store::read(const std::string& name) {
    std::optional<EventState> state;
    transact_on(name, Access::read, [&](Database& database, const Row& head) {
        state = load(database, head, read_facts(database, head));
    });
    return std::move(state).value();
}

std::vector<LogEntry> Store::read_log(const std::string& name) {
    std::vector<LogEntry> log;
    transact_on(name, Access::read,
                [&](Database& database, const Row& head) { log = log_of(database, head); });
    return log;
}

Archive Store::read_archive(const std::string& name) {
    std::optional<Archive> archive;
    transact_on(name, Access::read, [&](Database& database, const Row& head) {
        std::vector<Step> steps;
        if (version_of(database) >= steps_table.since) {
            std::ranges::transform(select_rows(database, steps_table, count_in(head[0])),
                                   std::back_inserter(steps), step_in);
        }
        archive = {load(database, head, read_facts(database, head)), log_of(database, head),
                   std::move(steps)};
    });
    return std::move(archive).value();
}

void Store::create(const Archive& archive) {
    const Event& event = archive.state.event();
    transact(Access::write, [&](Database& database) {
        const std::vector<Row> all = heads(database);
        for (const std::string& name : names_in(all)) {
            if (fold(name) == fold(event.name)) {
                throw BadInput(fmt::format("{} already has an event called {}; give this one "
                                           "another name with ⟨event⟩",
                                           database.name(), quote(name)));
            }
        }
        const std::int64_t id = all.empty() ? 1 : count_in(all.back()[0]) + 1;
        database.run("insert into events values (?, ?, '', ?, ?, ?, 0, ?)",
                     Row{id, event.name, event.draw, std::to_string(event.seed), event.created,
                         std::int64_t{event.defaults}});
        write_facts(database, id, {}, facts_of(event));
        add_to_log(database, id, archive.log);
        add_steps(database, id, archive.steps);
    });
}

Store::Changed Store::change(const std::string& name, const PluginSource& plugins,
                             const std::function<void(Change&)>& step) {
    std::optional<Changed> changed;
    transact_on(name, Access::write, [&](Database& database, const Row& head) {
        const std::int64_t id = count_in(head[0]);
        const Facts before = read_facts(database, head);
        EventState state = load(database, head, before);
        Change change(state, plugins, time_now());
        step(change);
        const Facts after = facts_of(state.event());
        write_facts(database, id, before, after);
        const Step taken{add_to_log(database, id, change.log()),
                         static_cast<std::uint32_t>(change.said.size()), difference(before, after),
                         difference(after, before)};
        add_steps(database, id, {&taken, 1});
        changed = {std::move(state), std::move(change.said), std::move(change.warnings)};
    });
    return std::move(changed).value();
}

Store::Changed Store::undo(const std::string& name) {
    std::optional<Changed> changed;
    transact_on(name, Access::write, [&](Database& database, const Row& head) {
        const std::int64_t id = count_in(head[0]);
        const std::vector latest = database.run(
            fmt::format("select {} from steps where event = ? order by id desc limit 1",
                        steps_table.columns),
            Row{id});
        if (latest.empty()) {
            throw BadInput("there is nothing to undo: the log's other entries made or imported the "
                           "event, have been taken back, or are from before Tourney had `undo`");
        }
        const Step step = step_in(latest[0]);
        const Facts now = read_facts(database, head);
        EventState state = load(database, head, before_step(now, step));
        write_facts(database, id, now, facts_of(state.event()));
        database.run("delete from steps where event = ? and id = ?", Row{id, latest[0][0]});
        Change change(state, SearchPath(), time_now());
        for (const Row& entry :
             database.run("select entry from log where event = ? and id >= ? and id - ? < ? order "
                          "by id",
                          Row{id, latest[0][1], latest[0][1], latest[0][2]})) {
            change.say("Undid: " + text_in(entry[0]));
        }
        add_to_log(database, id, change.log());
        changed = {std::move(state), std::move(change.said), {}};
    });
    return std::move(changed).value();
}

void Store::erase(const std::string& name) {
    transact_on(name, Access::write, [&](Database& database, const Row& head) {
        delete_event(database, count_in(head[0]));
    });
}

}  // namespace tourney::events
