#include "engine/rails/provider/OrderRules.h"

#include "engine/solana/Derivation.h"
#include "engine/solana/Wire.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr qsizetype digitsOfRun = 8;

QString hexOf(const Tag& tag) {
    return QString::fromLatin1(QByteArrayView(tag.bytes).toByteArray().toHex());
}

} // namespace

QString idPrefixOf(const LedgerIdentity& ledger) {
    return toText(clientIdPrefix) + ledger.id + u'-';
}

QString idPrefixOf(const LedgerIdentity& ledger, const Run& run) {
    return idPrefixOf(ledger) + hexOf(ledger.tagOfRun(run.name)).left(digitsOfRun) + u'-';
}

QString idPrefixOf(const LedgerIdentity& ledger, const Run& run, const Payment& payment,
                   std::int64_t placeAmongEquals) {
    const QStringList identity =
        payment.tag ? QStringList{toText(*payment.tag)} : QStringList{run.name,
                                                                      toText(payment.recipient),
                                                                      toText(payment.asset.mint().value_or(Address())),
                                                                      toText(payment.amount),
                                                                      payment.reference,
                                                                      toText(placeAmongEquals)};
    // One tag is too short to tell millions of debts apart.
    return idPrefixOf(ledger, run) + hexOf(ledger.tagOfDebt(QStringList{"order 1"} + identity)) +
           hexOf(ledger.tagOfDebt(QStringList{"order 2"} + identity)) + u'-';
}

QString withoutTry(const QString& clientId) {
    return clientId.left(clientId.lastIndexOf(u'-') + 1);
}

bool isLaterTry(const QString& other, const QString& clientId) {
    const QString debt = withoutTry(clientId);
    return withoutTry(other) == debt && other.mid(debt.size()).toInt() > clientId.mid(debt.size()).toInt();
}

Placing judgePlacing(const ProviderReply& reply, bool wasOnlyAttempt) {
    switch (reply.kind) {
    case ReplyKind::Success:
    case ReplyKind::Failed: return reply.transfers.size() == 1 ? Placing::Placed : Placing::Unknown;
    case ReplyKind::Throttled:
    case ReplyKind::Busy: return Placing::Open;
    // After an attempt whose reply was lost, a refusal speaks only of the later one.
    case ReplyKind::Refused: return wasOnlyAttempt ? Placing::Rejected : Placing::Unknown;
    case ReplyKind::WalletRefused:
    case ReplyKind::TokenRefused: return wasOnlyAttempt ? Placing::Returned : Placing::Unknown;
    case ReplyKind::Other: break;
    }
    return Placing::Unknown;
}

bool mayResend(const TransactionRecord& order, const QString& credential, Timestamp now) {
    const Duration age = now - order.signedAt;
    const bool isRemembered = order.credential == credential && age >= 0ms && age < longestResendTime;
    return isRemembered && order.transferId.isEmpty() && now <= order.notAfter.value_or(now);
}

bool isTransferOf(const ProviderTransfer& transfer, const QString& clientId, const Payment& payment) {
    // A provider may write more zeros at the end than the asset has decimals.
    QString amount = transfer.amount;
    while (amount.section(u'.', 1).size() > payment.asset.decimals() && amount.endsWith(u'0'))
        amount.chop(1);
    if (amount.endsWith(u'.'))
        amount.chop(1);
    return transfer.clientId == clientId && transfer.destination == payment.recipient &&
           parseAmount(amount.toStdString(), payment.asset.decimals()) == payment.amount;
}

std::int64_t transfersThatPay(ByteView transaction, const Address& payer, const Payment& payment) {
    const auto parsed = parseTransaction(transaction);
    const auto instructions = parsed ? decompile(parsed->message) : std::nullopt;
    const std::optional<Token>& token = payment.asset.token;
    const Address from = token ? associatedTokenAddress(payer, *token).address : payer;
    const Address to = token ? payment.destination.value().account : payment.recipient;
    return std::ranges::count_if(instructions.value_or(std::vector<Instruction>()), [&](const Instruction& each) {
        const auto transfer = readTransfer(each);
        return transfer && transfer->from == from && transfer->to == to && transfer->token == token &&
               transfer->amount == payment.amount;
    });
}

} // namespace landfall
