#include "engine/api/routing/Content.h"

#include "engine/api/idempotency/Fingerprint.h"
#include "engine/api/schema/OpenApi.h"

namespace landfall::api {
namespace {

constexpr std::size_t largestBodyReadAhead = 4096;

std::string_view takeSegment(std::string_view& path) {
    const std::string_view segment = path.substr(0, path.find('/', 1));
    path.remove_prefix(segment.size());
    return segment;
}

Content findRoute(const std::string& methodAndPath) {
    for (const Route& route : allRoutes()) {
        Content match{&route};
        std::string_view pattern = route.name;
        std::string_view rest = methodAndPath;
        bool fits = true;
        while (fits && !pattern.empty()) {
            const std::string_view wanted = takeSegment(pattern);
            const std::string_view given = takeSegment(rest);
            const bool isParameter = wanted.starts_with("/{");
            fits = isParameter ? given.size() > 1 : given == wanted;
            if (fits && isParameter) {
                match.lastId = toText(given.substr(1));
                match.path[std::string(wanted.substr(2, wanted.size() - 3))] = toJson(match.lastId);
            }
        }
        if (fits && rest.empty())
            return match;
    }
    return {};
}

} // namespace

Content routeOf(const Request& request) {
    // The listener leaves out the body of an answer to HEAD.
    const std::string method = request.method == "HEAD" ? "GET" : request.method;
    return findRoute(method + ' ' + request.target.substr(0, request.target.find('?')));
}

void readShape(Content& content, const Request& request) {
    const Json& operation = operationOf(content.route->name);
    const std::size_t mark = request.target.find('?');
    content.query = validatedQuery(operation, mark == std::string::npos ? "" : request.target.substr(mark + 1));
    content.body = validatedBody(operation, request.body);
    if (content.route->keyUse != KeyUse::Ignored && request.header("idempotency-key"))
        content.fingerprint = fingerprintOf(content.path, content.query, content.body);
}

void readAhead(Request& request) {
    if (request.body.size() > largestBodyReadAhead)
        return;
    try {
        Content content = routeOf(request);
        if (!content.route)
            return;
        readShape(content, request);
        request.content = std::make_shared<Content>(std::move(content));
    } catch (const std::exception&) {
        request.content.reset();
    }
}

} // namespace landfall::api
