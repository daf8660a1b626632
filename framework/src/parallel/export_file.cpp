#include "parallel/export_file.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace tourney {
namespace {

bool starts_as_marked(const std::string& path, const ExportMark& mark) {
    std::ifstream file(path, std::ios::binary);
    std::string buffer;
    std::uint64_t hash = hash_of_nothing;
    for (std::uint64_t left = mark.bytes; left > 0 && file; left -= buffer.size()) {
        buffer.resize(std::min<std::uint64_t>(left, 1U << 20U));
        file.read(buffer.data(), std::ssize(buffer));
        hash = hash_of(buffer, hash);
    }
    return file && hash == mark.hash;
}

/// It is 0 unless the path names an ordinary file.
std::uint64_t bytes_in(const std::string& path) {
    return std::filesystem::is_regular_file(path) ? std::filesystem::file_size(path) : 0;
}

}  // namespace

ExportFile::ExportFile(const std::string& option, std::string path, Replacing replacing,
                       std::string writer)
    : path_(OutputFile(option, std::move(path), replacing, {writer}).path()),
      replacing_(std::move(replacing)),
      writer_(std::move(writer)),
      written_{option} {}

template <class Step> void ExportFile::attempt(const Step& step) const {
    try {
        step();
    } catch (const std::system_error& error) {
        throw std::runtime_error("cannot write " + quote(path_) + ": " + error.code().message());
    }
}

void ExportFile::check_part() const {
    const OutputFile allowed(written_.option, part(), replacing_, {writer_});
}

/// A job that was killed may have written beyond its mark. One that finished has moved its rows to
/// the file itself.
bool ExportFile::find(std::span<const ExportMark> marks) {
    const auto mark = std::ranges::find(marks, written_.option, &ExportMark::option);
    if (mark == marks.end() || is_stream(path_)) {
        return false;
    }
    if (std::filesystem::is_regular_file(part()) && starts_as_marked(part(), *mark)) {
        found_ = part();
    } else if (bytes_in(path_) == mark->bytes && starts_as_marked(path_, *mark)) {
        found_ = link_target(path_);
    }
    written_ = *mark;
    return !found_.empty();
}

void ExportFile::open(bool has_checkpoint, bool resumes) {
    if (!resumes) {
        written_ = {written_.option};
    }
    if (is_stream(path_)) {
        attempt([&] { stream_.emplace(open_stream(path_)); });
        return;
    }
    if (found_ != part()) {
        check_part();
    }
    has_checkpoint_ = has_checkpoint;
    attempt([&] {
        if (!has_checkpoint) {
            draft_.emplace(link_target(path_));
            return;
        }
        if (resumes) {
            std::filesystem::rename(found_, part());
        }
        draft_.emplace(part(), Draft::Kind::lasting).cut(written_.bytes);
    });
}

void ExportFile::add(std::string_view rows) {
    attempt([&] { draft_ ? draft_->add(rows) : stream_.value().add(rows); });
    written_.bytes += rows.size();
    written_.hash = has_checkpoint_ ? hash_of(rows, written_.hash) : 0;
}

ExportMark ExportFile::mark() const {
    if (draft_) {
        attempt([&] { draft_->flush(); });
    }
    return written_;
}

std::string ExportFile::close(bool was_stopped) {
    if (!draft_) {
        return path_;
    }
    const bool stays_apart = was_stopped && (has_checkpoint_ || bytes_in(path_) > 0);
    attempt([&] { draft_->publish(stays_apart ? part() : link_target(path_), writer_); });
    return stays_apart ? part() : path_;
}

}  // namespace tourney
