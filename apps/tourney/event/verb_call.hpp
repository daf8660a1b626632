/// What the verbs of `tourney event` share.
#pragma once

#include "api/live_event.hpp"
#include "api/named_event_requests.hpp"
#include "command_line/flags.hpp"

namespace tourney::events {

/// One verb's arguments, and the event that they name.
class VerbCall {
public:
    /// The usage is that of the verb alone, as "pair [--force]". Its words must be `least_words`
    /// at least.
    VerbCall(Usage usage, Words words, std::size_t least_words = 0);

    [[nodiscard]] const Arguments& arguments() const { return arguments_; }
    [[nodiscard]] const std::string& word(std::size_t index) const {
        return arguments_.words().at(index);
    }

    /// The arguments, with each bare word as the option of the next name. The last name takes all
    /// the words that are left.
    const Arguments& with_words_as(std::initializer_list<const char*> names);

    [[nodiscard]] const Output& output() const { return output_; }
    api::LiveEvent& event() { return event_; }

    /// Prints what a step did, and its warnings. Returns the exit status.
    [[nodiscard]] int print(const api::EventChanges& done) const;

    /// Unless --yes is given, asks about the event, and throws BadInput for any answer but yes.
    void confirm(const std::string& deed);

private:
    Arguments arguments_;
    Output output_;
    api::LiveEvent event_;
};

Flag force_flag(const std::string& help);
Flag yes_flag();

}  // namespace tourney::events
