#include "tables/layout/columns.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace tourney {

std::vector<std::string> header_names(std::string_view names) {
    std::vector<std::string> headers = split(names, '/');
    for (std::string& header : headers) {
        std::ranges::replace(header, '|', '/');
    }
    for (const std::string_view all : {columns::rating, columns::host}) {
        if (headers[0] != all.substr(0, all.find('/'))) {
            continue;
        }
        for (std::string& other : split(all, '/')) {
            if (std::ranges::count(headers, other) == 0) {
                headers.push_back(std::move(other));
            }
        }
    }
    return headers;
}

}  // namespace tourney
