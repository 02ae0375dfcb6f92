#include "engine/api/Server.h"

#include "engine/api/Backups.h"
#include "engine/api/routing/Content.h"

namespace landfall::api {
namespace {

/// Between such turns the first requests' reads of the chain can leave, and sending goes on.
constexpr std::ptrdiff_t arrivalsTakenAtOnce = 64;

} // namespace

Server::Server(Engine& engine, const Options& options)
    : m_engine(engine), m_address(options.listenAddress), m_backupFolder(options.backupFolder),
      m_api(engine, options, Lists::OnOwnThread),
      m_http(m_address, options.port, options.limits, std::bind_front(&Server::passOn, this)) {
    requireBackupFolder(m_backupFolder);
}

void Server::rehearse(const Options& options) {
    requireBackupFolder(options.backupFolder);
    HttpServer::requireFreePort(options.listenAddress, options.port);
}

QString Server::url() const {
    const bool isEveryAddress = m_address == u"0.0.0.0" || m_address == u"::";
    if (isEveryAddress)
        return fill("http://localhost:%1", port());
    return fill(m_address.contains(u':') ? QString("http://[%1]:%2") : "http://%1:%2", m_address, port());
}

void Server::passOn(HttpServer::Ticket ticket, Request request) {
    readAhead(request);
    const std::scoped_lock guard(m_arrivalsMutex);
    if (m_arrivals.empty())
        QMetaObject::invokeMethod(&m_engineThread, [this] { takeArrivals(); });
    m_arrivals.emplace_back(ticket, std::move(request));
}

void Server::takeArrivals() {
    decltype(m_arrivals) arrivals;
    {
        const std::scoped_lock guard(m_arrivalsMutex);
        const auto end = m_arrivals.begin() + std::min(std::ssize(m_arrivals), arrivalsTakenAtOnce);
        std::move(m_arrivals.begin(), end, std::back_inserter(arrivals));
        m_arrivals.erase(m_arrivals.begin(), end);
        if (!m_arrivals.empty())
            QMetaObject::invokeMethod(
                &m_engineThread, [this] { takeArrivals(); }, Qt::QueuedConnection);
    }
    // They all came before this, so each sees whatever was committed before it was sent.
    const Database::SharedReads sharing(m_engine.ledger().db);
    for (auto& [ticket, request] : arrivals)
        m_answers.add(answer(ticket, std::move(request)));
}

Task<> Server::answer(HttpServer::Ticket ticket, Request request) {
    const Task<Response> handling = m_api.handle(std::move(request));
    Response response = co_await handling;
    m_http.respond(ticket, std::move(response));
}

Task<SendResult> Server::serve() {
    // Not sooner, since a copy that lacks the wallets would not lead a restore to their payments.
    if (!m_backupFolder.isEmpty())
        m_backups = keepBackingUp(m_engine, m_backupFolder);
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
