#include "engine/domain/Approval.h"

#include "engine/core/Sha256.h"
#include "engine/domain/ControlsJson.h"
#include "engine/solana/Signer.h"

#include <algorithm>

namespace landfall {

Digest ApprovalRequest::digest() const {
    Digest digest;
    std::ranges::copy(sha256(jsonOf(*this)), digest.bytes.begin());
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
