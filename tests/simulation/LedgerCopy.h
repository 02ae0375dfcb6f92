#pragma once

#include "engine/ledger/Ledger.h"
#include "tests/simulation/Machine.h"

namespace landfall::simulation {

/// Reads images of the ledger under another name, so that looking changes nothing.
class LedgerCopy {
public:
    explicit LedgerCopy(Machine& machine) : m_machine(machine), m_path(machine.pathOf("copy.db")) {}

    /// The result lasts until the next call. It is null if the image holds no ledger.
    const Ledger* open(Disk::Image image);

private:
    Machine& m_machine;
    QString m_path;
    std::unique_ptr<Ledger> m_ledger;
    bool m_canStayOpen = false;
};

} // namespace landfall::simulation
