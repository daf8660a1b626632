/// The little that the store asks of SQLite and of PostgreSQL.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace tourney::events {

using Value = std::variant<std::monostate, std::int64_t, double, std::string>;
using Row = std::vector<Value>;

enum class Access : std::uint8_t { read, write };

/// How long a transaction waits for another to end.
inline constexpr int patience_seconds = 60;

/// A failure is a std::runtime_error that says what became of the change. None shows a password.
class Database {
public:
    Database() = default;
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    virtual ~Database() = default;

    /// How messages call it.
    [[nodiscard]] virtual const std::string& name() const = 0;

    /// A reader sees one state throughout, and writers take turns.
    virtual void begin(Access access) = 0;

    /// Returns once the change is on the disk.
    virtual void commit() = 0;
    virtual void roll_back() noexcept = 0;

    /// One statement, with a ? for each value.
    virtual std::vector<Row> run(const std::string& sql, std::span<const Value> values) = 0;

    /// Its tables and views.
    virtual std::vector<Row> tables() = 0;
};

std::unique_ptr<Database> open_sqlite(const std::string& file);
std::unique_ptr<Database> open_postgres(const std::string& location);

}  // namespace tourney::events
