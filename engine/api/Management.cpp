#include "engine/api/Management.h"

#include "engine/api/payments/Mirrors.h"
#include "engine/service/OrderService.h"

namespace landfall::api {
namespace {

template <class Change>
auto committed(Engine& engine, Change change) {
    std::invoke_result_t<Change, Stores&> result;
    OrderService(engine).commitNow(onStores([&](Stores& stores) { result = change(stores); }));
    return result;
}

} // namespace

std::vector<Credential> credentialsIn(const Ledger& ledger) {
    return Stores(ledger).credentials.all();
}

std::vector<Wallet> walletsIn(const Ledger& ledger) {
    return Stores(ledger).wallets.active();
}

bool hasWallets(const Ledger& ledger) {
    return Stores(ledger).wallets.any();
}

std::vector<Schedule> schedulesIn(const Ledger& ledger) {
    return Stores(ledger).schedules.byNextDue();
}

std::map<QString, std::int64_t> skippedPeriodsIn(const Ledger& ledger) {
    return Stores(ledger).schedules.skippedPeriods();
}

std::optional<Provenance> provenanceOf(const Ledger& ledger, IntentId intent) {
    return Stores(ledger).transfers.provenanceOf(intent);
}

IssuedCredential createCredential(Engine& engine, const Credential& wanted, const QString& actor) {
    return committed(engine, [&](Stores& stores) { return stores.credentials.create(wanted, actor); });
}

IssuedCredential rotateCredential(Engine& engine, const QString& id, int graceHours, const QString& actor) {
    return committed(engine, [&](Stores& stores) { return stores.credentials.rotate(id, graceHours, actor); });
}

Credential revokeCredential(Engine& engine, const QString& id, const QString& actor) {
    return committed(engine, [&](Stores& stores) { return stores.credentials.revoke(id, actor); });
}

Credential revokeAndHold(Engine& engine, const QString& id, const QString& actor) {
    return committed(engine, [&](Stores& stores) {
        Credential revoked = stores.credentials.revoke(id, actor);
        stores.commit().holdWhatTokenAskedFor(revoked.name, {actor});
        return revoked;
    });
}

Credential scopeCredential(Engine& engine, const QString& id, const QStringList& wallets, const QString& actor) {
    return committed(engine, [&](Stores& stores) { return stores.credentials.scope(id, wallets, actor); });
}

void cancelSchedule(Engine& engine, const QString& id, const QString& actor) {
    OrderService(engine).commitNow(onStores([&](Stores& stores) { schedulesOf(stores).cancel(id, actor); }));
}

} // namespace landfall::api
