#pragma once

#include "core/output_file.hpp"
#include "parallel/checkpoint.hpp"

#include <optional>
#include <span>

namespace tourney {

/// A file that grows while a job runs. Its rows go to a draft, which takes the file's place at the
/// end. With a checkpoint the draft is FILE.part, so that a later process can go on with it.
class ExportFile {
public:
    /// Throws BadInput if the file may not be written. `writer` is the command's name.
    ExportFile(const std::string& option, std::string path, Replacing replacing,
               std::string writer);

    [[nodiscard]] const std::string& path() const { return path_; }

    /// Looks for the rows that a checkpoint has marked, and says whether they are all there.
    bool find(std::span<const ExportMark> marks);

    /// Starts the draft: after the rows that `find` found if it `resumes`, and else empty.
    void open(bool has_checkpoint, bool resumes);

    void add(std::string_view rows);

    /// Flushes the rows so far to the disk, for a checkpoint.
    [[nodiscard]] ExportMark mark() const;

    /// Returns the name of the file that has the rows. Those of a job that was stopped replace no
    /// older file, but go to FILE.part.
    std::string close(bool was_stopped);

private:
    [[nodiscard]] std::string part() const { return link_target(path_) + ".part"; }
    void check_part() const;
    template <class Step> void attempt(const Step& step) const;

    std::string path_;
    Replacing replacing_;
    std::string writer_;
    ExportMark written_;
    std::string found_;  // the path of the marked rows
    bool has_checkpoint_ = false;
    std::optional<Draft> draft_;
    std::optional<OpenFile> stream_;
};

}  // namespace tourney
