#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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

/// Text, or a way to write it. The second lets the listener's thread do that work, and free what it was written from.
class Body {
public:
    Body(std::string text = {}) : m_text(std::move(text)) {}
    explicit Body(std::function<std::string()> write) : m_write(std::move(write)) {}

    [[nodiscard]] const std::string& text() const {
        if (m_write && m_text.empty())
            m_text = m_write();
        return m_text;
    }

private:
    mutable std::string m_text;
    std::function<std::string()> m_write;
};

struct Response {
    int status = 200;
    Body body;
    Headers headers;
    std::string contentType = "application/json";
};

} // namespace landfall::api
