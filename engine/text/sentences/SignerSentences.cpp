#include "engine/domain/codes/SignerCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences signerSentences() {
    static const std::vector<Sentence> sentences{
        {codes::signerKindUnknown, SENTENCE("A signer's name begins with pkcs11:, vault: or command:.")},
        {codes::signerHasOtherKey,
         SENTENCE("The signer calls its key %1, and signs with another. Nothing was stored or sent.")},
        {codes::signerCommandSlow, SENTENCE("%1 gave no signatures within %2.")},
        {codes::signerCommandFailed, SENTENCE("The signer %1 failed: %2")},
        {codes::signerCommandUnclear,
         SENTENCE("The signer %1 printed something else than an address, or than one signature in base64 for "
                  "each message.")},
        {codes::vaultUrlUnfit,
         SENTENCE("A Vault key is named like this, and with nothing else: "
                  "vault:https://HOST:8200/MOUNT/KEY?version=1&token-file=FILE. Plain http works only on this "
                  "machine.")},
        {codes::vaultSealed, SENTENCE("Vault is sealed. Unseal it, then try again.")},
        {codes::vaultForbids,
         SENTENCE("Vault does not allow that. The token has expired, or its policy lacks update on sign/KEY or "
                  "read on keys/KEY.")},
        {codes::vaultSilent, SENTENCE("Vault gave no usable answer: %1")},
        {codes::vaultRefuses,
         SENTENCE("Vault refused, with the status %1. Check the mount, the key's name and its version. %2")},
        {codes::vaultKeyUnfit, SENTENCE("Vault's key \"%1\" has no version %2 that is a plain ed25519 key.")},
        {codes::tokenFailed, SENTENCE("The PKCS#11 token failed: %1")},
        {codes::tokenUriUnfit,
         SENTENCE("That is not a PKCS#11 URI with a module, or it has a misspelt attribute. It looks like this:"
                  " pkcs11:token=LABEL;object=LABEL?module-path=FILE&pin-source=file:FILE")},
        {codes::pinInUri,
         SENTENCE("A PIN must not stand in the URI, where others can see it. Name a file with pin-source, or "
                  "type it when asked.")},
        {codes::tokenModuleUnloadable, SENTENCE("%1 cannot be loaded as a PKCS#11 module.")},
        {codes::tokenNotOne,
         SENTENCE("The URI fits %1 tokens, and must fit one. Check its token label, and that the device is "
                  "there.")},
        {codes::tokenLacksKey,
         SENTENCE("The token has no such Ed25519 key with both its halves. Check the object label or the id.")},
        {codes::tokenKeyAmbiguous,
         SENTENCE("The URI fits several keys on the token. Name one by its object label or its id.")},
        {codes::wrongPin,
         SENTENCE("The token did not take the PIN. It was not tried again, since a device locks after a few "
                  "tries.")},
    };
    return sentences;
}

} // namespace landfall
