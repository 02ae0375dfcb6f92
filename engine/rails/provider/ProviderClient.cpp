#include "engine/rails/provider/ProviderClient.h"

#include "engine/core/Error.h"
#include "engine/core/Sha256.h"
#include "engine/domain/codes/ProviderCodes.h"
#include "engine/rpc/Endpoints.h"

#include <QUrl>

namespace landfall {
namespace {

/// A provider may hold its answer for 20 s while the transfer lands.
constexpr Duration providerCallTimeout = 30s;
constexpr Duration usualRest = 1s;
constexpr Duration longestRest = 1min;
constexpr int mostOpenCalls = 64;
constexpr qsizetype credentialDigits = 16;

void requireSafeForToken(const QString& url) {
    const QUrl parts(url);
    const bool isPrivate = keepsSecrets(parts) || parts.scheme() == u"sandbox";
    if (!isPrivate || parts.hasQuery() || !parts.userInfo().isEmpty())
        throw Refusal(codes::providerUrlUnfit());
}

/// A provider may echo a header in its errors.
void hideToken(std::string& text, const QString& token) {
    text = toText(text).replace(token, "…").toStdString();
}

} // namespace

Task<Address> ProviderClient::connect(WebClient& web, ProviderSetup setup, Duration patience) {
    requireSafeForToken(setup.url);
    const auto isPlain = [](QChar letter) { return letter > u' ' && letter <= u'~'; };
    if (setup.token.isEmpty() || !std::ranges::all_of(setup.token, isPlain))
        throw Refusal(codes::providerTokenUnfit());
    m_web = &web;
    m_setup = std::move(setup);
    m_label = endpointLabel(m_setup.url);
    m_credential = sha256InHex((m_setup.wallet + u'\n' + m_setup.token).toStdString()).left(credentialDigits);
    m_account.reset();
    m_lockout = {};

    const Instant giveUpAt = m_clock.now() + patience;
    for (;;) {
        const Task<ProviderReply> asking = ask(m_api.wallet(m_setup));
        const ProviderReply reply = co_await asking;
        m_account = reply.address;
        if (m_account)
            co_return *m_account;
        if (!m_lockout.isEmpty())
            throw Refusal(m_lockout);
        if (reply.kind != ReplyKind::Busy && reply.kind != ReplyKind::Throttled)
            throw Refusal(codes::providerLacksWallet(m_label, printable(m_setup.wallet), reply.words));
        if (m_clock.now() >= giveUpAt)
            throw NoAnswer(codes::providerSilent(m_label, reply.words));
        co_await m_clock.sleep(usualRest);
    }
}

int ProviderClient::room() const {
    return m_waiting.empty() && m_clock.now() >= m_restUntil ? std::max(0, m_width - m_open) : 0;
}

std::string ProviderClient::orderBody(const QString& clientId, const Payment& payment) const {
    return m_api.orderBody(m_setup, clientId, payment);
}

Task<std::optional<ProviderReply>> ProviderClient::place(QString clientId, SavedBytes body,
                                                         std::function<bool()> isWanted) {
    const Instant begun = m_clock.now();
    co_await waitForTurn();
    const Duration queuedFor = m_clock.now() - begun;
    if (!isWanted())
        co_return std::nullopt;
    const Task<ProviderReply> sending = send(m_api.place(m_setup, clientId, body.bytes()));
    ProviderReply reply = co_await sending;
    reply.queuedFor = queuedFor;
    co_return std::optional(std::move(reply));
}

Task<ProviderReply> ProviderClient::transfer(QString id) {
    return ask(m_api.transfer(m_setup, id));
}

Task<ProviderReply> ProviderClient::search(QString text, int page) {
    return ask(m_api.search(m_setup, text, page));
}

Task<> ProviderClient::waitForTurn() {
    if (room() > 0)
        co_return;
    const Completion<bool> turn;
    m_waiting.push_back(turn.callback());
    co_await turn;
}

Task<ProviderReply> ProviderClient::ask(HttpRequest request) {
    const Instant begun = m_clock.now();
    co_await waitForTurn();
    const Duration queuedFor = m_clock.now() - begun;
    const Task<ProviderReply> sending = send(std::move(request));
    ProviderReply reply = co_await sending;
    reply.queuedFor = queuedFor;
    co_return reply;
}

Task<ProviderReply> ProviderClient::send(HttpRequest request) {
    const Completion<ProviderReply> answered;
    ++m_open;
    // The count is kept up even if the caller has gone by then.
    auto done = [this, alive = std::weak_ptr(m_alive), token = m_setup.token,
                 deliver = answered.callback()](HttpReply http) {
        if (alive.expired())
            return;
        --m_open;
        if (http.status / 100 != 2)
            hideToken(http.body, token);
        const ProviderReply reply = m_api.read(http);
        if (reply.kind == ReplyKind::TokenRefused && token == m_setup.token)
            m_lockout = codes::providerRefusesToken(m_label, reply.words);
        pace(reply);
        giveTurns();
        deliver(reply);
    };
    m_web->sendOnce(std::move(request), providerCallTimeout, std::move(done));
    ProviderReply reply = co_await answered;
    co_return reply;
}

void ProviderClient::pace(const ProviderReply& reply) {
    if (reply.kind == ReplyKind::Busy)
        return;
    if (reply.kind != ReplyKind::Throttled) {
        ++m_answers;
        ++m_successes;
        // Once the limit has been met, it is approached slowly.
        if (!m_wasThrottled || m_successes >= m_width) {
            m_width = std::min(m_width + 1, mostOpenCalls);
            m_successes = 0;
        }
        return;
    }
    // The calls that were open together are refused together, and count as one objection.
    if (m_clock.now() < m_restUntil)
        return;
    m_wasThrottled = true;
    m_width = std::max(1, m_width / 2);
    const Duration rest = std::clamp(reply.retryAfter.value_or(usualRest), Duration(usualRest / 10), longestRest);
    m_restUntil = m_clock.now() + rest;
    m_clock.after(rest, [this, alive = std::weak_ptr(m_alive)] {
        if (alive.expired())
            return;
        m_restUntil = m_clock.now();
        giveTurns();
    });
}

void ProviderClient::giveTurns() {
    while (!m_waiting.empty() && m_open < m_width && m_clock.now() >= m_restUntil) {
        const std::function<void(bool)> next = std::move(m_waiting.front());
        m_waiting.pop_front();
        next(true);
    }
}

} // namespace landfall
