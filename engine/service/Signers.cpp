#include "engine/service/Signers.h"

#include "engine/core/Error.h"
#include "engine/domain/ControlsJson.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/domain/codes/SignerCodes.h"
#include "engine/rpc/HttpTransport.h"
#include "engine/solana/SolanaCodes.h"

#include <QFile>

namespace landfall {
namespace {

constexpr qint64 largestRequestMiB = 128;

OpenedSigner openByKind(const QString& name, AskForPin askForPin) {
    const QString kind = name.section(u':', 0, 0);
    if (kind == u"pkcs11")
        return openPkcs11Signer(name, std::move(askForPin));
    if (kind == u"vault")
        return openVaultSigner(name.section(u':', 1), std::make_shared<HttpTransport>());
    if (kind == u"command")
        return openCommandSigner(name.section(u':', 1));
    throw Refusal(codes::signerKindUnknown());
}

Task<Signature> signAndVerify(const Signer& signer, Bytes message) {
    const std::vector<Bytes> messages(1, message);
    const std::vector<Signature> signatures = co_await signer.signEach(messages);
    if (signatures.size() != 1 || !verifySignature(signer.address(), message, signatures.front()))
        throw Refusal(codes::signerHasOtherKey(signer.address()));
    co_return signatures.front();
}

template <class Read>
auto readTravellingFile(const QString& path, Read read) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(codes::cannotReadApprovalFile(path, file.errorString()));
    constexpr qint64 limit = largestRequestMiB * 1024 * 1024;
    if (file.size() > limit)
        throw Refusal(codes::approvalFileTooLarge(path, largestRequestMiB));
    try {
        return read(file.read(std::max<qint64>(file.size(), 1)).toStdString());
    } catch (const Refusal& refusal) {
        throw Refusal(codes::labelled(path, refusal.reason()));
    }
}

} // namespace

OpenedSigner openSigner(QString name, AskForPin askForPin) {
    const OpenedSigner opening = openByKind(name, std::move(askForPin));
    std::shared_ptr<const Signer> signer = co_await opening;
    // No transaction or approval begins like this, so the signature is good for nothing else.
    Bytes probe;
    append(probe, asBytes("Landfall checks this key."));
    co_await signAndVerify(*signer, probe);
    co_return signer;
}

ApprovalRequest readRequestFile(const QString& path) {
    return readTravellingFile(path, requestFromJson);
}

Approval readApprovalFile(const QString& path) {
    return readTravellingFile(path, approvalFromJson);
}

Task<Approval> signApproval(ApprovalRequest request, std::shared_ptr<const Signer> approver) {
    Approval approval{request.ledger, request.id, request.digest(), approver->address()};
    const Task<Signature> signing = signAndVerify(*approver, approval.message());
    approval.signature = co_await signing;
    co_return approval;
}

} // namespace landfall
