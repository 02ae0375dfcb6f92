#include "engine/domain/codes/KeyCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences keySentences() {
    static const std::vector<Sentence> sentences{
        {codes::folderUnopened, SENTENCE("cannot open the folder of %1: %2")},
        {codes::secretUnreadable, SENTENCE("cannot read %1: %2")},
        {codes::secretTooLong, SENTENCE("%1 is past the limit of %2 bytes")},
        {codes::fileExistsAlready, SENTENCE("%1 exists already, and was left as it is")},
        {codes::secretUnwritten, SENTENCE("cannot write %1: %2")},
        {codes::folderUnlocked, SENTENCE("cannot lock the folder of %1: %2")},
        {codes::secretIsEmpty, SENTENCE("%1 is empty")},
        {.code = codes::noTerminalForPassphrase,
         .text = SENTENCE("there is no terminal to ask for the passphrase"),
         .commandLine = "there is no terminal to ask for the passphrase; give --passphrase-file or --passphrase-fd"},
        {codes::thePassphraseFile, SENTENCE("the passphrase file")},
        {codes::thePassphraseOnDescriptor, SENTENCE("the passphrase on descriptor %1")},
        {codes::terminalUnwritable, SENTENCE("cannot write to the terminal")},
        {codes::thePassphrase, SENTENCE("the passphrase")},
        {codes::keyInPlaceOfPath, SENTENCE("give the path of a key file, never the key itself")},
        {codes::theKeyFile, SENTENCE("the key file %1")},
        {codes::notAKeyFile,
         SENTENCE(
             "%1 is not a solana-keygen key file (a JSON array of 64 numbers from 0 to 255), nor a wallet's export of a private key (87 or 88 characters of base58)")},
        {codes::keyHalvesDiffer, SENTENCE("%1 is damaged: its public half does not belong to its secret half")},
        {codes::keyFileIsOpen, SENTENCE("other users can read %1; run chmod 600 on it, or move it to a keystore")},
        {codes::theConfigFile, SENTENCE("the config file %1")},
        {codes::configUnreadable, SENTENCE("%1 cannot be understood at line %2")},
        {codes::configSetsNothing, SENTENCE("%1 sets neither json_rpc_url nor keypair_path")},
        {.code = codes::noSuchKey,
         .text = SENTENCE("%1 has no key \"%2\""),
         .commandLine = "%1 has no key \"%2\"; `landfall-cli key list` shows its keys"},
        {codes::keystoreUnreadable, SENTENCE("cannot read the keystore %1: %2")},
        {codes::keystoreNeedsMemory, SENTENCE("the keystore needs %1 MiB of free memory")},
        {codes::badKeyName,
         SENTENCE("a key's name is one line of 1 to %1 characters, with no space at either end, and is not an "
                  "address")},
        {codes::badKeyTag, SENTENCE("a key's tag is text of at most %1 characters")},
        {codes::keystoreFull, SENTENCE("a keystore holds at most %1 keys")},
        {codes::keyNameTaken, SENTENCE("the keystore has a key named \"%1\" already")},
        {codes::keyStoredAlready, SENTENCE("the keystore has this key already, named \"%1\"")},
        {codes::wrongPassphrase, SENTENCE("wrong passphrase for %1, or the file has been altered")},
        {codes::keystoreDamaged, SENTENCE("%1 is damaged; restore it from a backup")},
        {codes::notAKeystore, SENTENCE("%1 is not a Landfall keystore")},
        {codes::keystoreTooNew, SENTENCE("%1 comes from a later version of Landfall")},
        {codes::keyFileIsSeedPhrase,
         SENTENCE("%1 holds a seed phrase, and Landfall derives no keys from one; export the account's private key "
                  "from your wallet into a file, or make a key file with solana-keygen recover")},
        {codes::keyFileIsAddress,
         SENTENCE("%1 holds an address or half a key; a wallet's export of a private key has 87 or 88 characters")},
        {codes::keyOnHardwareWallet,
         SENTENCE("usb:// names a hardware wallet, which Landfall cannot sign with; pay from a key of its own that "
                  "you fund from the hardware wallet")},
        {codes::keyByPrompt,
         SENTENCE("prompt:// and ASK make the Solana CLI ask for a seed phrase, which Landfall never does; make a "
                  "key file with solana-keygen recover, and give that")},
        {codes::seedPhraseInPlaceOfPath,
         SENTENCE("that is a seed phrase, and not the path of a key file; export the account's private key from "
                  "your wallet into a file, or make a key file with solana-keygen recover")},
        {codes::theTokenFile, SENTENCE("the token file")},
    };
    return sentences;
}

} // namespace landfall
