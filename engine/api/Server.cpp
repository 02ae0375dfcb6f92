#include "engine/api/Server.h"

#include "engine/api/Backups.h"

namespace landfall::api {

Server::Server(Engine& engine, const Options& options)
    : m_address(options.listenAddress), m_api(engine, options, Lists::OnOwnThread),
      m_http(m_address, options.port, options.limits, std::bind_front(&Server::passOn, this)) {
    if (!options.backupFolder.isEmpty())
        m_backups = keepBackingUp(engine, options.backupFolder);
}

QString Server::url() const {
    const bool isEveryAddress = m_address == u"0.0.0.0" || m_address == u"::";
    if (isEveryAddress)
        return fill("http://localhost:%1", port());
    return fill(m_address.contains(u':') ? QString("http://[%1]:%2") : "http://%1:%2", m_address, port());
}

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
