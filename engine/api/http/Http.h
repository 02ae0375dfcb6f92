#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace landfall::api {

using Headers = std::vector<std::pair<std::string, std::string>>;

struct Content;

struct Request {
    std::string method;
    std::string target;
    Headers headers; ///< Names are in lower case.
    std::string body;
    std::shared_ptr<Content> content; ///< Set by `readAhead`.

    /// Repeated headers are joined by a line end, which no valid value holds.
    [[nodiscard]] std::optional<std::string> header(std::string_view name) const {
        std::optional<std::string> joined;
        for (const auto& [each, value] : headers) {
            if (each == name)
                joined = joined ? *joined + '\n' + value : value;
        }
        return joined;
    }
};

struct Response {
    int status = 200;
    std::string body;
    Headers headers;
    std::string contentType = "application/json";
};

} // namespace landfall::api
