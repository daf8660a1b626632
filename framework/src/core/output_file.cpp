#include "core/output_file.hpp"

#include "core/option_marks.hpp"
#include "core/text.hpp"

#include <tourney/sdk/input.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>

namespace tourney {
namespace fs = std::filesystem;
namespace {

/// Returns 1 for /dev/stdout, 63 for /dev/fd/63, and nothing for an ordinary path.
std::optional<int> descriptor_of(const std::string& start) {
    std::error_code unknown;
    for (const fs::path path : chain_of_links(start)) {
        if (is_digits(path.filename().native()) &&
            fs::equivalent(path.parent_path(), "/proc/self/fd", unknown)) {
            return std::atoi(path.filename().c_str());
        }
    }
    return std::nullopt;
}

/// Sees through links and other spellings of a path, even if neither file exists yet.
bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code unknown;
    if (fs::exists(one, unknown)) {
        return fs::is_regular_file(one, unknown) && fs::equivalent(one, other, unknown);
    }
    const auto resolved = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(link_target(path), unknown), unknown);
    };
    return !resolved(one).empty() && resolved(one) == resolved(other);
}

bool is_sqlite_file(const std::string& path) {
    constexpr std::string_view signature = "SQLite format 3";
    std::string start(signature.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == signature;
}

/// Says why the file is not this command's to replace. The text is empty if the command wrote it.
std::string why_foreign(const std::string& path, const Authorship& authorship) {
    if (has_stamp(path, authorship.writer)) {
        return "";
    }
    if (!authorship.check) {
        return not_as_left;
    }
    try {
        authorship.check(path);
        return "";
    } catch (const BadInput& error) {
        return error.what();
    }
}

}  // namespace

/// Opening /dev/stdout again would write over what was printed to a file.
int open_stream(const std::string& path) {
    const std::optional descriptor = descriptor_of(path);
    return descriptor ? fcntl(*descriptor, F_DUPFD_CLOEXEC, 0)
                      : open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY);
}

bool is_stream(const std::string& path) {
    std::error_code unknown;
    return fs::is_character_file(path, unknown) ||
           (descriptor_of(path) && fs::exists(path, unknown));
}

std::string objection_to_replacing(const std::string& option, const std::string& path,
                                   const Replacing& replacing, const Authorship& authorship) {
    for (const Replacing::Kept& kept : replacing.kept) {
        if (kept.option != option && is_same_file(path, kept.path)) {
            return "it is " + kept.role + "; give another name";
        }
    }
    std::error_code unknown;
    if (is_stream(path) || !fs::is_regular_file(path, unknown) || fs::is_empty(path, unknown)) {
        return "";
    }
    if (is_sqlite_file(path)) {
        return "it is a database; give another name";
    }
    const std::string why = replacing.force ? "" : why_foreign(path, authorship);
    return why.empty() ? "" : why + "; give another name, or add ⟨force⟩ to replace it";
}

OutputFile::OutputFile(const std::string& option, std::string path, const Replacing& replacing,
                       Authorship authorship)
    : path_(std::move(path)) {
    std::string why = objection_to_replacing(option, path_, replacing, authorship);
    if (why.empty() && !is_stream(path_)) {
        why = obstacle_to_writing(path_);
    }
    if (!why.empty()) {
        throw BadInput((option.empty() ? "" : option_mark(option) + " ") + "cannot write " +
                       quote(path_) + ": " + why);
    }
    writer_ = std::move(authorship.writer);
}

void OutputFile::write(std::string_view bytes) const {
    write_by([&](const AddBytes& add) { add(bytes); });
}

void OutputFile::write_by(const Fill& fill) const {
    try {
        if (is_stream(path_)) {
            const OpenFile stream(open_stream(path_));
            fill([&](std::string_view bytes) { stream.add(bytes); });
        } else {
            write_whole(path_, writer_, fill);
        }
    } catch (const std::system_error& error) {
        throw std::runtime_error("cannot write " + quote(path_) + ": " + error.code().message());
    }
}

}  // namespace tourney
