// Usage: bench-api [--pack] [KEYS-ON-RECORD...]
// The HTTP API under load, with the server, the sender, the sandbox and the clients in this one process.

#include "engine/api/Management.h"
#include "engine/api/Server.h"
#include "engine/api/idempotency/Fingerprint.h"
#include "engine/api/schema/JsonValues.h"
#include "engine/api/schema/OpenApi.h"
#include "engine/sandbox/Sandbox.h"
#include "engine/service/Host.h"
#include "tests/api/OperatorStores.h"
#include "tests/bench/PeakMemory.h"
#include "tests/bench/api/Load.h"

#include <QTemporaryDir>

#include <fstream>
#include <future>

namespace landfall::bench {
namespace {

/// Each waits for its answer, so a few of them measure latency as much as capacity. The server takes 256 at once.
constexpr std::array clientCounts{64, 250};
constexpr int newTransfers = 10'000;
constexpr int replays = 30'000;
constexpr Lamports eachPays{10'000'000};
constexpr std::string_view transferRoute = "POST /v1/payments/transfers";

/// In no order, as UUIDs are.
QString keyOf(std::uint64_t number) {
    Random random(number);
    return QString::number(random.next(), 16) + QString::number(random.next(), 16);
}

/// Each past transfer has a recipient of its own, as that is hardest on the ledger's index.
Address pastRecipient(std::uint64_t number) {
    Random random(~number);
    Address address;
    std::ranges::generate(address.bytes, [&] { return static_cast<std::uint8_t>(random.next()); });
    return address;
}

struct Caller {
    [[nodiscard]] std::string body(const Address& recipient) const {
        return fill(R"({"sourceCustodyWalletId":"%1","destination":"%2","token":"SOL","amount":"%3"})", wallet.id,
                    recipient, formatAmount(eachPays, solDecimals))
            .toStdString();
    }

    /// It asks for the answer as soon as the payment is durable: finality takes the chain over a second.
    [[nodiscard]] std::string request(const QString& key, const Address& recipient) const {
        const std::string text = body(recipient);
        return fill("%1 HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %2\r\nIdempotency-Key: %3\r\n"
                    "Prefer: respond-async\r\nContent-Length: %4\r\n\r\n%5",
                    transferRoute, issued.token, key, text.size(), text)
            .toStdString();
    }

    api::Wallet wallet;
    api::IssuedCredential issued;
};

/// Transfers of two days ago, each with its key and its paid intent. To save time, twenty share a transaction.
void recordPast(const QString& path, const Clock& clock, const Caller& caller, int count) {
    const auto ledger = Ledger::open(path, clock);
    ledger->db.executeScript("PRAGMA cache_size = -500000");
    api::Stores stores = test::writableStores(*ledger);
    const Timestamp then = clock.calendarTime() - 48h;
    const Address& payer = caller.wallet.address;
    Database::Transaction write(ledger->db);
    const RunId run =
        ledger->runs.put({.name = "api:" + toText(payer), .kind = RunKind::Api, .payer = payer, .fingerprint = "api"});
    NewTransaction transaction{{.run = run, .payer = payer, .signedAt = then}, Bytes(1)};
    for (int i = 1; i <= count; ++i) {
        const Address recipient = pastRecipient(i);
        const Json body = api::validatedBody(api::operationOf(transferRoute), caller.body(recipient));
        const Bytes fingerprint = api::fingerprintOf(Json::object(), Json::object(), body);
        const api::Origin origin{caller.issued.credential.id, keyOf(i)};
        const QString id = stores.commit().newId("xfr_", then + Duration(i / 20));
        const Amount amount(eachPays.value);
        const IntentId intent =
            ledger->intents.add(run, {.recipient = recipient, .amount = amount, .received = amount, .reference = id});
        stores.transfers.add({.id = id,
                              .wallet = caller.wallet.id,
                              .origin = origin,
                              .destination = recipient,
                              .mint = mintOfSol,
                              .amount = toText(formatAmount(amount, solDecimals)),
                              .createdAt = then,
                              .intent = intent});
        const api::KeyRecord record{{},  toText(transferRoute), origin, api::fingerprintForm, fingerprint, id, true,
                                    then};
        require(stores.requests.add(record).has_value(), "every key is new");
        transaction.intents.push_back({intent});
        if (i % 20 == 0 || i == count) {
            std::memcpy(transaction.record.signature.bytes.data(), &i, sizeof i);
            ledger->transactions.recordFound(transaction, {Outcome::Landed, Evidence::Status, {}, Slot(1)}, {});
            transaction.intents.clear();
        }
    }
    write.commit();
    ledger->db.executeScript("PRAGMA wal_checkpoint(TRUNCATE)");
}

void serveUntil(Host& host, const std::function<bool()>& condition) {
    while (!condition())
        host.clock().run(host.clock().sleep(20ms));
}

void measure(const char* what, Host& host, std::uint16_t port, const Load& load) {
    std::future<Pace> clients = std::async(std::launch::async, apply, port, load);
    serveUntil(host, [&] { return clients.wait_for(0s) == std::future_status::ready; });
    const Pace pace = clients.get();
    std::printf("  %-36s%4d clients%7.0f a second; median %.0f ms, 99%% within %.0f ms\n", what, load.clients,
                pace.perSecond, pace.medianMs, pace.worstPercentMs);
}

/// A machine may drop a file's pages from its cache although memory is free, and then the disk is what is measured.
void readIntoCache(const QString& path) {
    std::ifstream(path.toStdString()).ignore(std::numeric_limits<std::streamsize>::max());
}

void runWith(int keysOnRecord, bool pack) {
    std::printf("HTTP API, %d keys on record%s\n", keysOnRecord, pack ? ", with --pack" : "");
    const QTemporaryDir folder;
    const QString path = folder.filePath("ledger.db");
    Host host({.ledgerPath = path, .sandbox = true});
    host.clock().run(host.engine().createLedger());
    const Ledger& ledger = host.engine().ledger();
    api::Options options{.port = 0};
    options.pack = pack;
    api::Server server(host.engine(), options);
    const Caller caller{server.api().addWallet(Sandbox::practiceKey(), {}),
                        api::createCredential(host.engine(), {.name = "bench"}, "bench")};
    host.sandbox()->welcome(caller.wallet.address);
    std::vector<Address> people(newTransfers * clientCounts.size());
    std::ranges::generate(people, [] { return Keypair::generate()->address(); });
    recordPast(path, host.clock(), caller, keysOnRecord);
    forgetPeakMemory();

    const Task<SendResult> serving = server.serve();
    int paidSoFar = 0;
    const auto fresh = [&](int i) {
        const int number = paidSoFar + i % newTransfers;
        return caller.request(keyOf(keysOnRecord + 1 + number), people[number]);
    };
    int pastSoFar = 0;
    const auto past = [&](int i) {
        const auto number = Random(pastSoFar + i).between(1, keysOnRecord);
        return caller.request(keyOf(number), pastRecipient(number));
    };
    if (keysOnRecord > 0)
        measure("replays of old keys, cache as found", host, server.port(),
                {replays, past, true, clientCounts.front()});
    for (const int clients : clientCounts) {
        readIntoCache(path);
        const Instant start = host.clock().now();
        measure("new transfers made durable", host, server.port(), {newTransfers, fresh, false, clients});
        serveUntil(host, [&] { return ledger.runs.totals().open() == 0 || host.clock().now() > start + 10min; });
        std::printf("  %-48s%7.0f a second, from the first request to the last outcome\n", "the same, finalized",
                    newTransfers / std::chrono::duration<double>(host.clock().now() - start).count());
        measure("replays", host, server.port(), {replays, fresh, true, clients});
        paidSoFar += newTransfers;
        pastSoFar += replays;
        readIntoCache(path);
        if (keysOnRecord > 0)
            measure("replays of keys past 24 hours", host, server.port(), {replays, past, true, clients});
    }
    std::printf("  %-48s%7ld MB\n", "peak memory", peakMegabytes());
    require(std::ranges::all_of(people, [&](const Address& each) { return host.sandbox()->balance(each) == eachPays; }),
            "the chain shows each paid once");
}

} // namespace
} // namespace landfall::bench

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    QStringList counts = QCoreApplication::arguments().mid(1);
    const bool pack = counts.removeOne("--pack");
    for (const QString& keys : counts.isEmpty() ? QStringList{"0", "1000000"} : counts)
        landfall::bench::runWith(keys.toInt(), pack);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
