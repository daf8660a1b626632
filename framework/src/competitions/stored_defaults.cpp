#include "competitions/stored_defaults.hpp"

namespace tourney {

Format format_to_store(Format format) {
    return with_default(std::move(format), "swiss", earlier_swiss_pairing.key, "split");
}

Format format_as_stored(Format format) {
    return with_default(std::move(format), "swiss", earlier_swiss_pairing.key,
                        earlier_swiss_pairing.value);
}

}  // namespace tourney
