#pragma once

#include "core/output_file.hpp"
#include "parallel/checkpoint.hpp"

#include <functional>
#include <optional>

namespace tourney {

/// The file in which a job saves its runs.
class CheckpointFile {
public:
    /// Shows the user a line.
    using ShowLine = std::function<void(const std::string&)>;

    /// Reads the file, unless it is absent or empty. A file that holds anything but a valid
    /// checkpoint is protected as any output file is.
    CheckpointFile(const std::string& file, ShowLine note, ShowLine warn,
                   const Replacing& replacing = {});

    /// The file's name in messages.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// The job of the checkpoint that was found, or null.
    [[nodiscard]] const Fingerprint* found_job() const { return found_ ? &found_->job : nullptr; }

    /// Call it if the checkpoint belongs to another job. It throws BadInput with the difference, or
    /// under ⟨force⟩ discards that checkpoint.
    void reject_job(const std::string& difference);

    void note(const std::string& line) const { note_(line); }

    /// Hands over the checkpoint that was found, once. Throws BadInput unless it `fits`.
    std::optional<Checkpoint> resume(const std::function<bool(const Checkpoint&)>& fits);

    /// Tells the user how much that checkpoint holds, as in "400 runs".
    void note_resumption(const std::string& work) const;

    /// Replaces the file in one step. A failure of the first save throws. A later failure only
    /// warns, since by then there is work to lose.
    void save(const Checkpoint& checkpoint);

    /// Whether the last save worked.
    [[nodiscard]] bool is_current() const { return state_ == State::current; }

private:
    enum class State : std::uint8_t { untried, current, behind };

    [[noreturn]] static void refuse(const std::string& why);

    std::string name_;  // in messages
    std::string path_;  // with links followed, since a rename would replace the link
    ShowLine note_;
    ShowLine warn_;
    bool force_;
    std::optional<Checkpoint> found_;
    State state_ = State::untried;
};

}  // namespace tourney
