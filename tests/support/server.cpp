#include "support/server.hpp"

#include "support/run.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <memory>
#include <stdexcept>

namespace tourney::test {

Server* Server::get() {
    static const char* const pg_ctl = std::getenv("TOURNEY_PG_CTL");
    static const std::unique_ptr server =
        pg_ctl != nullptr ? std::make_unique<Server>(pg_ctl) : nullptr;
    return server.get();
}

Server::Server(std::string pg_ctl) : pg_ctl_(std::move(pg_ctl)) {
    scratch_.write("password", password);
    if (geteuid() == 0) {
        shell("chown -R nobody " + word(scratch_.folder()));
    }
    if (!control("initdb -o '--no-sync -U organiser -A password --pwfile=password -E UTF8 "
                 "--no-locale'")) {
        throw std::runtime_error("initdb failed: " + read_file(scratch_.folder() + "/said"));
    }
    start();
}

Server::~Server() {
    try {
        static_cast<void>(control("stop -m immediate"));
    } catch (const std::exception& error) {
        std::cerr << "the server may still be running: " << error.what() << '\n';
    }
}

/// PostgreSQL does not run as root.
bool Server::control(const std::string& arguments) const {
    const std::string user =
        geteuid() == 0 ? "setpriv --reuid=nobody --regid=nogroup --clear-groups " : "";
    return shell("cd " + word(scratch_.folder()) + " && " + user + word(pg_ctl_) + " -D data " +
                 arguments + " >said 2>&1")
               .status == 0;
}

/// It need not wait for the disk, since only the server crashes here, and never the machine.
void Server::start() const {
    if (!control("start -l log -o \"-F -c listen_addresses= -k '" + scratch_.folder() + "'\"")) {
        throw std::runtime_error("the server failed: " + read_file(scratch_.folder() + "/log"));
    }
}

void Server::crash() const {
    if (!control("stop -m immediate")) {
        throw std::runtime_error("the server did not stop");
    }
}

std::string Server::url(const std::string& database) const {
    return std::string("postgresql://organiser:") + password + "@/" + database +
           "?host=" + scratch_.folder();
}

std::string Server::new_database() {
    const std::string name = "club" + std::to_string(++databases_);
    run_sql(url("postgres"), "create database " + name);
    return url(name);
}

void Server::run_sql(const std::string& url, std::string_view statements) const {
    const std::string psql = std::filesystem::path(pg_ctl_).replace_filename("psql");
    const Ran ran = shell(word(psql) + " -X -v ON_ERROR_STOP=1 " + word(url), statements);
    if (ran.status != 0) {
        throw std::runtime_error("psql failed: " + ran.errors);
    }
}

}  // namespace tourney::test
