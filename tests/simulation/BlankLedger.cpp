#include "tests/simulation/BlankLedger.h"

#include "engine/ledger/Ledger.h"

namespace landfall::simulation {
namespace {

Disk::Image makeBlankImage(Machine& machine) {
    const LedgerIdentity identity{.id = "simulated", .salt = "salt"};
    Ledger::create(machine.ledgerPath(), machine.world().clock, identity);
    return machine.disk().currentImage();
}

} // namespace

void installBlankLedger(Machine& machine) {
    static const Disk::Image blank = makeBlankImage(machine);
    machine.disk().install(machine.ledgerPath(), blank);
    World& world = machine.world();
    Database(machine.ledgerPath(), Access::Write)
        .execute("UPDATE ledger SET genesis_hash = ?, created_slot = ?", world.chain.genesis(),
                 world.chain.lifetime().slot);
}

} // namespace landfall::simulation
