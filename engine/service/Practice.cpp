#include "engine/service/Practice.h"

#include "engine/sandbox/PracticeProvider.h"
#include "engine/service/TypedPayment.h"

namespace landfall {
namespace {

constexpr Duration drillPatience = 3s;
constexpr qsizetype drillNameDigits = 6;

} // namespace

std::shared_ptr<Keypair> practiceKey() {
    return Sandbox::practiceKey();
}

QString practiceArchiveUrl() {
    return Sandbox::archiveUrl;
}

ProviderSetup practiceProvider() {
    return {PracticeProvider::url, "practice", PracticeProvider::walletId};
}

void setPracticeFault(Host& host, SandboxFault fault, bool on) {
    require(host.sandbox() != nullptr, "only the sandbox has faults to switch");
    host.sandbox()->setFault(fault, on);
}

void setDrillOutage(Host& host, bool on) {
    setPracticeFault(host, SandboxFault::Outage, on);
    host.engine().setPatience(on ? drillPatience : Settings().patience);
    // Once a person has added the archive, it would otherwise settle the next outage by itself.
    host.sandbox()->faults(Sandbox::archiveUrl).outage = on ? Outage::Refused : Outage::None;
}

void reviveDrillArchive(Host& host) {
    host.sandbox()->faults(Sandbox::archiveUrl).outage = Outage::None;
}

Task<RunId> storeDrill(Host& host, Address payer, QString actor) {
    require(host.sandbox() != nullptr, "a drill pays strangers, so it runs only on the sandbox");
    // The memo makes each payment travel alone.
    const auto paymentOf = [](const QString& amount) {
        return TypedPayment{
            .recipient = toText(Keypair::generate()->address()), .amount = amount, .memo = "Quarantine drill"};
    };
    PayoutFile file = fileOf({paymentOf("0.25"), paymentOf("0.5")});
    PlanOptions options{.payer = payer, .run = "drill-" + file.name.right(drillNameDigits)};
    const Plan plan = co_await host.engine().plan(std::move(file), std::move(options));
    co_return host.engine().accept(plan, actor);
}

} // namespace landfall
