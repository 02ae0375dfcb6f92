#pragma once

#include "engine/core/SystemClock.h"
#include "engine/sandbox/Sandbox.h"

#include <QTcpServer>

namespace landfall::test {

/// A practice chain behind real HTTP on the loopback interface, with mainnet's genesis hash.
class LocalCluster {
public:
    LocalCluster();

    [[nodiscard]] QString url() const;
    [[nodiscard]] Sandbox& chain() { return m_chain; }

private:
    void serve(QTcpSocket* socket);

    SystemClock m_clock;
    Sandbox m_chain;
    QTcpServer m_server;
};

} // namespace landfall::test
