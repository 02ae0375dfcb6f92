#include "engine/api/Server.h"

namespace landfall::api {

Server::Server(Engine& engine, const Options& options)
    : m_api(engine, options, Lists::OnOwnThread),
      m_http(options.port, options.limits, std::bind_front(&Server::passOn, this)) {}

void Server::passOn(HttpServer::Ticket ticket, Request request) {
    QMetaObject::invokeMethod(&m_engineThread, [this, ticket, request = std::move(request)]() mutable {
        m_answers.add(answer(ticket, std::move(request)));
    });
}

Task<> Server::answer(HttpServer::Ticket ticket, Request request) {
    const Task<Response> handling = m_api.handle(std::move(request));
    Response response = co_await handling;
    m_http.respond(ticket, std::move(response));
}

Task<SendResult> Server::serve() {
    SendResult result;
    std::exception_ptr failure;
    try {
        result = co_await m_api.serve();
    } catch (...) {
        failure = std::current_exception();
    }
    m_http.finish();
    if (failure)
        std::rethrow_exception(failure);
    co_return result;
}

} // namespace landfall::api
