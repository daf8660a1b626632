/// The one rule for every file that a command writes.
///
/// A command replaces a file only if the file is empty, or if the same command wrote it and nobody
/// has changed it since. ⟨force⟩ replaces any other, but never an input or a database.
#pragma once

#include "core/whole_file.hpp"

#include <vector>

namespace tourney {

/// What a command's options say about the files that it may replace.
struct Replacing {
    /// A file that the command needs, and that no other option may write to.
    struct Kept {
        std::string option;
        std::string path;
        std::string role;  // such as "the database itself"
    };

    bool force = false;
    std::vector<Kept> kept = {};
};

/// How a command recognises a file that it wrote earlier. Either member is enough.
struct Authorship {
    /// This name is stamped on the file, in an extended attribute. It serves a kind of file whose
    /// text cannot say who wrote it, such as CSV.
    std::string writer = {};

    /// This reads a file whose text does say who wrote it. It throws BadInput if the command did
    /// not, with a reason such as "it is not a checkpoint".
    std::function<void(const std::string& path)> check = {};
};

/// The reason that is given for a refusal when no more precise one is known.
inline constexpr auto not_as_left = "it is already there, and is not as this command left it";

class OutputFile {
public:
    /// Applies the rule, and throws BadInput if the file may not or could not be written. Make it
    /// before the work, so that none is wasted. `option` is empty where none names the file.
    OutputFile(const std::string& option, std::string path, const Replacing& replacing,
               Authorship authorship);

    [[nodiscard]] const std::string& path() const { return path_; }

    /// If writing fails or `fill` throws, the old file stands.
    void write(std::string_view bytes) const;
    void write_by(const Fill& fill) const;

private:
    std::string path_;
    std::string writer_;
};

/// Applies the rule without writing. Returns why the file may not be replaced and what the user can
/// do about it, or an empty text if it may.
std::string objection_to_replacing(const std::string& option, const std::string& path,
                                   const Replacing& replacing, const Authorship& authorship);

/// Whether the path is a device or an open descriptor, as /dev/null and /dev/stdout are. Writing
/// to one replaces nothing, and its name need have no ending.
bool is_stream(const std::string& path);

/// Returns a descriptor of such a path, for an `OpenFile`.
int open_stream(const std::string& path);

}  // namespace tourney
