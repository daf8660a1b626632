/// Writing a file so that a reader, such as a browser that reloads it, never sees a part of it.
/// Commands write through `OutputFile`, which decides what may be replaced.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// Throws `std::system_error` with `errno`, unless a call to the system has done its job.
void require_system(bool done);

/// Returns the path, and then each path that its symbolic links lead to. The last need not exist.
std::vector<std::string> chain_of_links(const std::string& start);

/// Returns the last path of that chain.
std::string link_target(const std::string& start);

/// Owns a descriptor that is open for writing. Its members throw `std::system_error`.
class OpenFile {
public:
    explicit OpenFile(int descriptor);
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile();

    [[nodiscard]] int descriptor() const { return descriptor_; }
    void add(std::string_view bytes) const;

private:
    int descriptor_;
};

/// A file that is written beside its target, and then takes its place. A rename cannot cross file
/// systems. Its members throw `std::system_error`.
class Draft {
public:
    /// A fresh draft must not exist yet, and is removed unless it is published. A lasting one may
    /// come from an earlier process, and stays for a later one.
    enum class Kind : std::uint8_t { fresh, lasting };

    /// Makes a fresh one under a hidden name.
    explicit Draft(const std::string& target);
    Draft(std::string path, Kind kind);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    void add(std::string_view bytes) const { file_.add(bytes); }
    void cut(std::uint64_t size) const;
    void flush() const;

    /// Renames it, and stamps it if `writer` is not empty.
    void publish(const std::string& target, const std::string& writer) const;

private:
    std::string path_;
    Kind kind_;
    OpenFile file_;
};

/// Returns why `write_whole` would fail, or an empty text. It leaves no file behind.
std::string obstacle_to_writing(const std::string& path);

/// A `Fill` gives a file its bytes, a piece at a time.
using AddBytes = std::function<void(std::string_view)>;
using Fill = std::function<void(const AddBytes&)>;

/// Replaces the file, or what it links to, and stamps it if `writer` is not empty. If that fails it
/// throws `std::system_error`, and the old file stands.
void write_whole(const std::string& path, const std::string& writer, const Fill& fill);

/// Whether the file has this writer's stamp, and has not changed since it got it.
bool has_stamp(const std::string& path, const std::string& writer);

/// Replaces a file that is saved again and again by a process that may be killed. The draft has a
/// fixed name, so the next save removes one that was left. It throws `std::system_error`.
void write_through(const std::string& draft, const std::string& path, std::string_view bytes);

}  // namespace tourney
