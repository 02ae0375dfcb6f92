#include "engine/domain/Approval.h"

#include "engine/domain/ControlsJson.h"
#include "engine/solana/Signer.h"

#include <sodium.h>

namespace landfall {

Digest ApprovalRequest::digest() const {
    const std::string text = jsonOf(*this);
    Digest digest;
    crypto_hash_sha256(digest.bytes.data(), asBytes(text).data(), text.size());
    return digest;
}

Bytes Approval::message() const {
    const std::string text = fill("Landfall approval 1\n%1\n%2", ledger, digest).toStdString();
    return {text.begin(), text.end()};
}

bool Approval::isAuthentic() const {
    return verifySignature(approver, message(), signature);
}

} // namespace landfall
