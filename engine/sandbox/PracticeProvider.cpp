#include "engine/sandbox/PracticeProvider.h"

#include "engine/core/Sha256.h"
#include "engine/solana/Amount.h"
#include "engine/solana/Derivation.h"

#include <QFile>
#include <QUrl>
#include <QUrlQuery>
#include <nlohmann/json.hpp>

namespace landfall {
namespace {

constexpr Duration keyLife = 24h;
const QString transfersPath = QStringLiteral("/v1/payments/transfers");

HttpReply providerError(int status, const char* code, Json details = nullptr) {
    return {
        status,
        dumpJson({{"error",
                   {{"code", code}, {"message", "Said by the practice provider."}, {"details", std::move(details)}}}})};
}

QString headerOf(const HttpRequest& request, const QString& name) {
    const auto found = std::ranges::find(request.headers, name, &std::pair<QString, QString>::first);
    return found == request.headers.end() ? QString() : found->second;
}

} // namespace

PracticeProvider::PracticeProvider(Clock& clock, Sandbox& chain, std::uint64_t seed, QString path)
    : m_clock(clock), m_chain(chain), m_random(seed), m_path(std::move(path)),
      m_key(std::make_shared<Keypair>(asBytes("Landfall's practice custody seed").first<Keypair::seedSize>())) {
    m_chain.welcome(address());
    load();
}

PracticeProvider::~PracticeProvider() = default;

void PracticeProvider::sendOnce(HttpRequest request, Duration /*timeout*/, std::function<void(HttpReply)> done) {
    const Duration oneWay = faults.latency / 2;
    m_clock.after(oneWay,
                  [this, oneWay, alive = std::weak_ptr(m_alive), request = std::move(request), done = std::move(done)] {
                      if (!alive.expired())
                          m_clock.after(oneWay, [done, reply = answer(request)] { done(reply); });
                  });
}

HttpReply PracticeProvider::answer(const HttpRequest& request) {
    const QString givenToken = headerOf(request, "Authorization").section(u' ', 1);
    const QUrl asked(request.url);
    const QString path = asked.path();
    if (!token.isEmpty() && givenToken != token)
        return providerError(401, "INVALID_API_KEY");
    if (request.method == "POST" && path == transfersPath)
        return takeOrder(request, givenToken);
    if (path == transfersPath)
        return list(asked);
    if (path == "/v1/wallets/" + walletId)
        return {200, dumpJson({{"data", {{"wallet", {{"publicKey", address().base58()}}}}}})};
    const std::size_t number = path.section(transfersPath + "/xfr_", 1).toULongLong();
    if (number < 1 || number > m_transfers.size())
        return providerError(404, "NOT_FOUND");
    return {200, dumpJson({{"data", {{"transfer", shown(number - 1)}}}})};
}

HttpReply PracticeProvider::takeOrder(const HttpRequest& request, const QString& givenToken) {
    if (onOrder)
        onOrder(request);
    const Json order = parseJson(request.body).value_or(Json());
    HttpReply lost{.failure = "Connection closed"};
    if (m_random.percent(faults.lostRequests))
        return lost;
    if (m_random.percent(faults.throttles))
        return {.status = 429, .body = providerError(429, "RATE_LIMITED").body, .retryAfter = 1s};
    if (!order.is_object() || m_random.percent(faults.refusals))
        return providerError(400, "BAD_REQUEST");

    const QString key = headerOf(request, "Idempotency-Key");
    // Its file must not hold a token, which a person may have taken from a real provider.
    const QString tokenHash = sha256InHex(givenToken.toStdString());
    const auto known = m_byKey.find(key);
    const Transfer* earlier = known == m_byKey.end() ? nullptr : &m_transfers[known->second];
    const bool hasLapsed = earlier && earlier->token != tokenHash && m_clock.calendarTime() - earlier->at > keyLife;
    if (earlier && !hasLapsed && (earlier->token != tokenHash || earlier->request != request.body))
        return providerError(422, "IDEMPOTENCY_KEY_REUSED");
    const std::size_t index =
        earlier && !hasLapsed ? known->second : place({key, tokenHash, request.body, m_clock.calendarTime()}, order);

    if (m_random.percent(faults.lostReplies))
        return lost;
    return m_random.percent(faults.serverErrors) ? providerError(502, "SOLANA_RPC_ERROR") : outcomeOf(index);
}

std::size_t PracticeProvider::place(Transfer transfer, const Json& order) {
    transfer.isOutcomeUnknown = m_random.percent(faults.unknownOutcomes);
    if (m_random.percent(faults.phantoms))
        transfer.signature = m_key->sign(asBytes(transfer.request));
    else if (!m_random.percent(faults.failures))
        transfer.signature = pay(order, Amount(m_random.percent(faults.shortPayments) ? 1 : 0));
    transfer.hasFailed = !transfer.signature;
    save(transfer);
    m_byKey[transfer.key] = m_transfers.size();
    m_transfers.push_back(std::move(transfer));
    return m_transfers.size() - 1;
}

/// Nothing if it did not pay.
std::optional<Signature> PracticeProvider::pay(const Json& order, Amount withheld) {
    const std::optional<Address> recipient = Address::parse(order.value("destination", ""));
    const std::optional<Address> mintAddress = Address::parse(order.value("token", ""));
    const std::optional<Account> mintAccount = mintAddress ? m_chain.account(*mintAddress) : std::nullopt;
    const std::optional<Mint> mint = mintAccount ? parseMint(*mintAccount) : std::nullopt;
    const auto asked = parseAmount(order.value("amount", ""), mint ? mint->decimals : solDecimals);
    if (!recipient || !asked || (mintAddress && !mint))
        return std::nullopt;

    const Amount amount(asked->value - withheld.value);
    MessageDraft draft{
        .version = MessageVersion::Legacy, .payer = address(), .blockhash = m_chain.lifetime().blockhash};
    if (mint) {
        const Token asset{*mintAddress, mintAccount->owner, mint->decimals};
        const Address account = associatedTokenAddress(*recipient, asset).address;
        draft.instructions = {instructions::createTokenAccount(asset, address(), account, *recipient),
                              instructions::transferChecked(asset, associatedTokenAddress(address(), asset).address,
                                                            account, address(), amount)};
    } else {
        draft.instructions = {instructions::transfer(address(), *recipient, Lamports(amount.value))};
    }
    // Two equal payments must be two transactions.
    draft.instructions.push_back(instructions::memo("xfr_" + std::to_string(m_transfers.size() + 1)));
    const Transaction transaction = sign(compile(draft).value(), *m_key);
    const auto execution = m_chain.execute(transaction);
    return execution && execution->error.empty() ? std::optional(transaction.signatures.front()) : std::nullopt;
}

HttpReply PracticeProvider::outcomeOf(std::size_t index) const {
    const Json transfer = shown(index);
    if (m_transfers[index].isOutcomeUnknown)
        return providerError(409, "IDEMPOTENCY_KEY_OUTCOME_UNKNOWN");
    if (m_transfers[index].hasFailed)
        return providerError(400, "TRANSACTION_FAILED", {{"transferId", transfer.at("id")}, {"status", "failed"}});
    return {200, dumpJson({{"data", {{"transfer", transfer}}}})};
}

HttpReply PracticeProvider::list(const QUrl& asked) const {
    const QUrlQuery query(asked);
    const QString text = query.queryItemValue("search", QUrl::FullyDecoded);
    const std::size_t size = query.queryItemValue("pageSize").toUInt();
    const std::size_t skipped = (query.queryItemValue("page").toUInt() - 1) * size;
    Json page = Json::array();
    std::size_t found = 0;
    for (std::size_t left = m_transfers.size(); left > 0 && !faults.listLags; --left) {
        if (!m_transfers[left - 1].key.contains(text))
            continue;
        if (found >= skipped && page.size() < size)
            page.push_back(shown(left - 1));
        ++found;
    }
    return {200, dumpJson({{"data", page}, {"meta", {{"hasMore", found > skipped + size}}}})};
}

Json PracticeProvider::shown(std::size_t index) const {
    const Transfer& transfer = m_transfers[index];
    Json view = parseJson(transfer.request).value();
    view["id"] = "xfr_" + std::to_string(index + 1);
    view["status"] = transfer.hasFailed ? "failed" : "confirmed";
    view["signature"] = transfer.signature ? Json(transfer.signature->base58()) : Json();
    view["error"] = transfer.hasFailed ? Json("The transaction did not succeed.") : Json();
    return view;
}

void PracticeProvider::load() {
    QFile file(m_path);
    if (!file.exists() || !file.open(QIODevice::ReadOnly))
        return;
    while (!file.atEnd()) {
        const Json line = parseJson(file.readLine().toStdString()).value_or(Json());
        if (!line.is_object())
            continue;
        Transfer transfer{toText(line.value("key", "")), toText(line.value("token", "")), line.value("request", "{}"),
                          Timestamp(Duration(line.value("at", std::int64_t{0})))};
        transfer.signature = Signature::parse(line.value("signature", ""));
        transfer.hasFailed = !transfer.signature;
        m_byKey[transfer.key] = m_transfers.size();
        m_transfers.push_back(std::move(transfer));
    }
}

void PracticeProvider::save(const Transfer& transfer) const {
    QFile file(m_path);
    if (m_path.isEmpty() || !file.open(QIODevice::Append))
        return;
    const Json line{{"key", transfer.key.toStdString()},
                    {"token", transfer.token.toStdString()},
                    {"request", transfer.request},
                    {"at", transfer.at.time_since_epoch().count()},
                    {"signature", transfer.signature ? transfer.signature->base58() : ""}};
    file.write(QByteArray::fromStdString(dumpJson(line) + '\n'));
}

} // namespace landfall
