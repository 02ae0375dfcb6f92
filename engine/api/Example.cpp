#include "engine/api/Example.h"

#include "engine/solana/Keypair.h"

#include <QUuid>

namespace landfall::api {

QString exampleTransfer(const QString& url, const QString& token, const QString& wallet) {
    return fill(R"(curl -i %1/v1/payments/transfers \
  -H 'Authorization: Bearer %2' \
  -H 'Idempotency-Key: %3' \
  -H 'Content-Type: application/json' \
  -d '{"sourceCustodyWalletId": "%4",
       "destination": "%5",
       "token": "SOL", "amount": "0.25"}')",
                url, token, QUuid::createUuid().toString(QUuid::WithoutBraces), wallet, Keypair::generate()->address());
}

} // namespace landfall::api
