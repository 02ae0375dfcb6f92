#include "engine/api/http/HttpServer.h"

#include "engine/api/http/Responses.h"
#include "engine/domain/codes/ApiCodes.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <map>
#include <thread>

namespace landfall::api {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

namespace {

constexpr std::size_t readSize = 4096;
/// Closing on a client that is still sending resets the connection, and it would never read its refusal.
constexpr Duration lingerTime = 2s;

tcp::acceptor boundAcceptor(asio::io_context& io, const QString& address, std::uint16_t port) {
    error_code malformed;
    const tcp::endpoint endpoint(asio::ip::make_address(address.toStdString(), malformed), port);
    if (malformed)
        throw Refusal(codes::listenNeedsAddress(printable(address)));
    try {
        tcp::acceptor acceptor(io, endpoint.protocol());
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        acceptor.bind(endpoint);
        return acceptor;
    } catch (const boost::system::system_error& error) {
        throw Refusal(codes::cannotListen(port, error.code().message()));
    }
}

} // namespace

struct HttpServer::Listener {
    void accept();
    void makeRoom();
    void stopIfDone();

    HttpLimits limits;
    Handler handler;
    asio::io_context io{1};
    tcp::acceptor acceptor{io};
    asio::steady_timer timer{io};
    std::map<Ticket, std::shared_ptr<Connection>> connections;
    Ticket lastTicket = 0;
    std::size_t openRequests = 0;
    std::uint16_t port = 0;
    std::thread thread;
};

class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    enum class Phase { Idle, Receiving, Handled, Sending, Lingering };

    Connection(Listener& listener, Ticket ticket, tcp::socket socket)
        : m_listener(listener), m_ticket(ticket), m_socket(std::move(socket)), m_timer(listener.io),
          m_buffer(listener.limits.headerBytes + readSize) {}

    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] auto since() const { return m_since; }

    void awaitRequest() {
        enter(Phase::Idle, m_listener.limits.idle);
        if (m_buffer.size() > 0)
            return readHeader();
        m_socket.async_read_some(m_buffer.prepare(readSize), then(&Connection::onFirstBytes));
    }

    void send(const Response& response) {
        enter(Phase::Sending, m_listener.limits.transfer);
        m_response = {};
        m_response.result(static_cast<unsigned>(response.status));
        for (const auto& [name, value] : response.headers)
            m_response.set(name, value);
        const std::string& body = response.body.text();
        if (!body.empty()) {
            m_response.set(http::field::content_type, response.contentType);
            m_response.content_length(body.size());
        }
        if (m_parser->get().method() != http::verb::head)
            m_response.body() = body;
        m_response.keep_alive(m_keepAlive && m_listener.acceptor.is_open());
        http::async_write(m_socket, m_response, then(&Connection::onSent));
    }

    void close() {
        const auto self = shared_from_this();
        error_code ignored;
        std::ignore = m_socket.close(ignored);
        m_timer.cancel();
        setOpen(false);
        m_listener.connections.erase(m_ticket);
        m_listener.stopIfDone();
    }

private:
    using Step = void (Connection::*)(error_code, std::size_t);

    std::function<void(error_code, std::size_t)> then(Step step) {
        return [self = shared_from_this(), step](error_code error, std::size_t size) {
            if (self->m_socket.is_open())
                ((*self).*step)(error, size);
        };
    }

    void enter(Phase phase, Duration limit) {
        m_phase = phase;
        m_since = std::chrono::steady_clock::now();
        m_timer.expires_after(limit);
        m_timer.async_wait([self = shared_from_this(), since = m_since](error_code error) {
            if (!error && self->m_since == since)
                self->onTimeout();
        });
    }

    void onTimeout() {
        error_code ignored;
        if (m_phase == Phase::Receiving) {
            m_tooSlow = true;
            std::ignore = m_socket.shutdown(tcp::socket::shutdown_receive, ignored); // Ends the read under way.
        } else if (m_phase != Phase::Handled) {
            close();
        }
    }

    void setOpen(bool open) {
        if (std::exchange(m_open, open) != open)
            open ? ++m_listener.openRequests : --m_listener.openRequests;
    }

    /// A busy server must not look dead. A probe has no body, and is answered at once.
    [[nodiscard]] bool isProbe() const {
        const auto target = m_parser->get().target();
        return m_parser->is_done() && (target == "/health" || target == "/livez" || target == "/readyz");
    }

    void onFirstBytes(error_code error, std::size_t size) {
        m_buffer.commit(size);
        error ? close() : readHeader();
    }

    void readHeader() {
        enter(Phase::Receiving, m_listener.limits.transfer);
        m_parser.emplace();
        m_parser->header_limit(m_listener.limits.headerBytes);
        m_parser->body_limit(m_listener.limits.bodyBytes);
        http::async_read_header(m_socket, m_buffer, *m_parser, then(&Connection::onHeader));
    }

    void onHeader(error_code error, std::size_t size) {
        if (error || size > m_listener.limits.headerBytes)
            return refuseUnread(error ? error : http::error::header_limit);
        if (m_listener.openRequests >= m_listener.limits.openRequests && !isProbe())
            return refuse({Code::RateLimited, "Too many requests are open. Try again shortly."});
        setOpen(true);
        static constexpr std::string_view goOn = "HTTP/1.1 100 Continue\r\n\r\n";
        if (!m_parser->is_done() && boost::beast::iequals(m_parser->get()[http::field::expect], "100-continue"))
            asio::async_write(m_socket, asio::buffer(goOn), then(&Connection::readBody));
        else
            readBody({}, 0);
    }

    void readBody(error_code error, std::size_t) {
        if (error || m_parser->is_done())
            return onBody(error, 0);
        http::async_read(m_socket, m_buffer, *m_parser, then(&Connection::onBody));
    }

    void onBody(error_code error, std::size_t) {
        if (error)
            return refuseUnread(error);
        m_phase = Phase::Handled;
        m_keepAlive = m_parser->get().keep_alive();
        m_listener.handler(m_ticket, takeRequest());
    }

    Request takeRequest() {
        auto& message = m_parser->get();
        Request request{message.method_string(), message.target(), {}, std::move(message.body())};
        for (const auto& field : message) {
            std::string name = field.name_string();
            std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
            request.headers.emplace_back(std::move(name), field.value());
        }
        return request;
    }

    void refuseUnread(error_code error) {
        if (error == http::error::body_limit || error == http::error::header_limit ||
            error == http::error::buffer_overflow)
            refuse({Code::PayloadTooLarge, fill("The limits are %1 bytes of body and %2 bytes of headers.",
                                                m_listener.limits.bodyBytes, m_listener.limits.headerBytes)});
        else if (m_tooSlow)
            refuse({Code::BadRequest,
                    fill("The request was not complete after %1.", asArgument(m_listener.limits.transfer))});
        else
            refuse({Code::BadRequest, fill("The request is not valid HTTP/1.1: %1.", error.message())});
    }

    void refuse(const HttpError& error) {
        m_keepAlive = false;
        send(rejection(takeRequest(), error, m_listener.limits.allowedHosts));
    }

    void onSent(error_code error, std::size_t) {
        setOpen(false);
        const bool again = m_response.keep_alive();
        m_response = {};
        if (error || m_tooSlow)
            return close();
        if (again)
            return awaitRequest();
        enter(Phase::Lingering, lingerTime);
        std::ignore = m_socket.shutdown(tcp::socket::shutdown_send, error);
        discard(error, 0);
    }

    void discard(error_code error, std::size_t) {
        m_buffer.clear();
        error ? close() : m_socket.async_read_some(m_buffer.prepare(m_buffer.max_size()), then(&Connection::discard));
    }

    Listener& m_listener;
    Ticket m_ticket;
    tcp::socket m_socket;
    asio::steady_timer m_timer;
    boost::beast::flat_buffer m_buffer;
    std::optional<http::request_parser<http::string_body>> m_parser;
    http::response<http::string_body> m_response;
    Phase m_phase = Phase::Idle;
    std::chrono::steady_clock::time_point m_since;
    bool m_open = false;
    bool m_keepAlive = false;
    bool m_tooSlow = false;
};

void HttpServer::Listener::accept() {
    acceptor.async_accept([this](error_code error, tcp::socket socket) {
        if (!acceptor.is_open())
            return;
        if (error) { // Out of descriptors, most likely: trying again at once would spin.
            timer.expires_after(100ms);
            timer.async_wait([this](error_code) { accept(); });
            return;
        }
        std::ignore = socket.set_option(tcp::no_delay(true), error);
        makeRoom();
        const auto connection = std::make_shared<Connection>(*this, ++lastTicket, std::move(socket));
        connections.emplace(lastTicket, connection);
        connection->awaitRequest();
        accept();
    });
}

void HttpServer::Listener::makeRoom() {
    if (connections.size() < limits.connections)
        return;
    const auto rank = [](const auto& entry) {
        return std::pair(entry.second->phase() == Connection::Phase::Handled, entry.second->since());
    };
    std::ranges::min_element(connections, {}, rank)->second->close();
}

void HttpServer::Listener::stopIfDone() {
    if (!acceptor.is_open() && connections.empty())
        io.stop();
}

HttpServer::HttpServer(const QString& address, std::uint16_t port, const HttpLimits& limits, Handler handler)
    : m_listener(new Listener{limits, std::move(handler)}) {
    Listener& listener = *m_listener;
    listener.acceptor = boundAcceptor(listener.io, address, port);
    error_code failure;
    if (listener.acceptor.listen(tcp::acceptor::max_listen_connections, failure))
        throw Refusal(codes::cannotListen(port, failure.message()));
    listener.port = listener.acceptor.local_endpoint().port();
    listener.accept();
    listener.thread = std::thread([&listener] { listener.io.run(); });
}

HttpServer::~HttpServer() {
    m_listener->io.stop();
    if (m_listener->thread.joinable())
        m_listener->thread.join();
}

void HttpServer::requireFreePort(const QString& address, std::uint16_t port) {
    asio::io_context io;
    boundAcceptor(io, address, port);
}

std::uint16_t HttpServer::port() const {
    return m_listener->port;
}

void HttpServer::respond(Ticket ticket, Response response) {
    asio::post(m_listener->io, [&listener = *m_listener, ticket, response = std::move(response)] {
        if (const auto found = listener.connections.find(ticket); found != listener.connections.end())
            found->second->send(response);
    });
}

void HttpServer::finish() {
    asio::post(m_listener->io, [&listener = *m_listener] {
        listener.acceptor.close();
        listener.timer.expires_after(lingerTime);
        listener.timer.async_wait([&listener](error_code) { listener.io.stop(); });
        for (const auto& [ticket, connection] : decltype(listener.connections)(listener.connections)) {
            if (connection->phase() != Connection::Phase::Sending)
                connection->close();
        }
        listener.stopIfDone();
    });
    m_listener->thread.join();
}

} // namespace landfall::api
