#pragma once

#include "engine/core/Reason.h"

// Codes about keys that are held elsewhere. SignerSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<0> signerKindUnknown{"signer_kind_unknown"};
constexpr ReasonCode<1> signerHasOtherKey{"signer_has_other_key"};
constexpr ReasonCode<2> signerCommandSlow{"signer_command_slow"};
constexpr ReasonCode<2> signerCommandFailed{"signer_command_failed"};
constexpr ReasonCode<1> signerCommandUnclear{"signer_command_unclear"};
constexpr ReasonCode<0> vaultUrlUnfit{"vault_url_unfit"};
constexpr ReasonCode<0> vaultSealed{"vault_sealed"};
constexpr ReasonCode<0> vaultForbids{"vault_forbids"};
constexpr ReasonCode<1> vaultSilent{"vault_silent"};
constexpr ReasonCode<2> vaultRefuses{"vault_refuses"};
constexpr ReasonCode<2> vaultKeyUnfit{"vault_key_unfit"};
constexpr ReasonCode<1> tokenFailed{"token_failed"};
constexpr ReasonCode<0> tokenUriUnfit{"token_uri_unfit"};
constexpr ReasonCode<0> pinInUri{"pin_in_uri"};
constexpr ReasonCode<1> tokenModuleUnloadable{"token_module_unloadable"};
constexpr ReasonCode<1> tokenNotOne{"token_not_one"};
constexpr ReasonCode<0> tokenLacksKey{"token_lacks_key"};
constexpr ReasonCode<0> tokenKeyAmbiguous{"token_key_ambiguous"};
constexpr ReasonCode<0> wrongPin{"wrong_pin"};

} // namespace landfall::codes
