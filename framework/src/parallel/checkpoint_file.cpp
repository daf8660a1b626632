#include "parallel/checkpoint_file.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

namespace tourney {
namespace {

namespace fs = std::filesystem;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string draft_of(const std::string& path) {
    return path + ".saving";
}

/// Returns an empty text if there is no such file. It stops early in a file that is no checkpoint,
/// which may be huge.
std::string read_file(const std::string& path) {
    if (!fs::is_regular_file(path)) {
        return "";
    }
    const Stream stream(std::fopen(path.c_str(), "rb"), std::fclose);
    require_system(stream != nullptr);
    std::string bytes;
    while (std::feof(stream.get()) == 0 && could_be_checkpoint(bytes)) {
        std::array<char, 65536> buffer{};
        bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), stream.get()));
        require_system(std::ferror(stream.get()) == 0);
    }
    return bytes;
}

/// A full or failing disk is a failure, whereas a wrong name for the file is bad input.
bool is_fault_of_disk(std::error_code code) {
    const int cause = code.value();
    return cause == ENOSPC || cause == EDQUOT || cause == EFBIG || cause == EIO;
}

}  // namespace

CheckpointFile::CheckpointFile(const std::string& file, ShowLine note, ShowLine warn,
                               const Replacing& replacing)
    : name_(printable(file)),
      path_(link_target(file)),
      note_(std::move(note)),
      warn_(std::move(warn)),
      force_(replacing.force) {
    if (file.empty() || file == "-") {
        throw BadInput("⟨checkpoint⟩ needs the name of a file");
    }
    const auto guard = [&](const std::string& path, bool is_ours, const std::string& reason) {
        const Authorship authorship{.check = [&](const std::string& /*path*/) {
            if (!is_ours) {
                throw BadInput(reason);
            }
        }};
        const std::string why = objection_to_replacing("checkpoint", path, replacing, authorship);
        if (!why.empty()) {
            refuse("cannot write " + printable(path) + ": " + why);
        }
    };
    try {
        if (fs::exists(file) && (!fs::is_regular_file(file) || is_stream(file))) {
            refuse(name_ + " is not an ordinary file");
        }
        std::string flaw;
        try {
            found_ = parse_checkpoint(read_file(path_));
        } catch (const BadInput& error) {
            flaw = error.what();
        }
        guard(file, found_.has_value(), "it " + flaw);
        // A crash may have left anything in the draft beside a checkpoint.
        guard(draft_of(path_), found_ || could_be_checkpoint(read_file(draft_of(path_))),
              not_as_left);
    } catch (const std::system_error& error) {
        refuse("cannot read " + name_ + ": " + error.code().message());
    }
}

void CheckpointFile::refuse(const std::string& why) {
    throw BadInput("⟨checkpoint⟩: " + why);
}

void CheckpointFile::reject_job(const std::string& difference) {
    if (!force_) {
        refuse(fmt::format("{} belongs to a different job: {}; name another file, or add ⟨force⟩ "
                           "to start again in this one",
                           name_, difference));
    }
    note_(fmt::format("Starting again, since {} belonged to a different job.", name_));
    found_.reset();
}

std::optional<Checkpoint> CheckpointFile::resume(
    const std::function<bool(const Checkpoint&)>& fits) {
    if (found_ && !fits(*found_)) {
        refuse("the counts in " + name_ + " do not fit this job");
    }
    return std::exchange(found_, std::nullopt);
}

void CheckpointFile::note_resumption(const std::string& work) const {
    note_(fmt::format("Resuming from {}, with {} done.", name_, work));
}

void CheckpointFile::save(const Checkpoint& checkpoint) {
    try {
        write_through(draft_of(path_), path_, encode_checkpoint(checkpoint));
        state_ = State::current;
    } catch (const std::system_error& error) {
        const std::string message = "cannot write " + name_ + ": " + error.code().message();
        if (state_ == State::untried && is_fault_of_disk(error.code())) {
            throw std::runtime_error("⟨checkpoint⟩: " + message);
        }
        if (state_ == State::untried) {
            refuse(message);
        }
        if (state_ == State::current) {
            warn_(message + "; the runs go on, and it will be tried again");
        }
        state_ = State::behind;
    }
}

}  // namespace tourney
