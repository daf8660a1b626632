#pragma once

#include "support/files.hpp"

namespace tourney::test {

/// A PostgreSQL server of the test's own, in a temporary folder, on a Unix socket alone.
class Server {
public:
    static constexpr auto password = "hunter2-secret";

    /// Null unless TOURNEY_PG_CTL says where the server's programs are. Started on first use.
    static Server* get();

    explicit Server(std::string pg_ctl);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// The URL of a new, empty database.
    std::string new_database();

    void run_sql(const std::string& url, std::string_view statements) const;

    void start() const;

    /// As in a power cut, with no farewell to its clients.
    void crash() const;

private:
    [[nodiscard]] std::string url(const std::string& database) const;
    [[nodiscard]] bool control(const std::string& arguments) const;

    std::string pg_ctl_;
    Scratch scratch_;
    int databases_ = 0;
};

}  // namespace tourney::test
