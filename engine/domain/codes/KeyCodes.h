#pragma once

#include "engine/core/Reason.h"

// Codes about keys and keystores. KeySentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<2> folderUnopened{"folder_unopened"};
constexpr ReasonCode<2> secretUnreadable{"secret_unreadable"};
constexpr ReasonCode<2> secretTooLong{"secret_too_long"};
constexpr ReasonCode<1> fileExistsAlready{"file_exists_already"};
constexpr ReasonCode<2> secretUnwritten{"secret_unwritten"};
constexpr ReasonCode<2> folderUnlocked{"folder_unlocked"};
constexpr ReasonCode<1> secretIsEmpty{"secret_is_empty"};
constexpr ReasonCode<0> noTerminalForPassphrase{"no_terminal_for_passphrase"};
constexpr ReasonCode<0> thePassphraseFile{"the_passphrase_file"};
constexpr ReasonCode<1> thePassphraseOnDescriptor{"the_passphrase_on_descriptor"};
constexpr ReasonCode<0> terminalUnwritable{"terminal_unwritable"};
constexpr ReasonCode<0> thePassphrase{"the_passphrase"};
constexpr ReasonCode<0> keyInPlaceOfPath{"key_in_place_of_path"};
constexpr ReasonCode<1> theKeyFile{"the_key_file"};
constexpr ReasonCode<1> notAKeyFile{"not_a_key_file"};
constexpr ReasonCode<1> keyHalvesDiffer{"key_halves_differ"};
constexpr ReasonCode<1> keyFileIsOpen{"key_file_is_open"};
constexpr ReasonCode<1> theConfigFile{"the_config_file"};
constexpr ReasonCode<2> configUnreadable{"config_unreadable"};
constexpr ReasonCode<1> configSetsNothing{"config_sets_nothing"};
constexpr ReasonCode<2> noSuchKey{"no_such_key"};
constexpr ReasonCode<2> keystoreUnreadable{"keystore_unreadable"};
constexpr ReasonCode<1> keystoreNeedsMemory{"keystore_needs_memory"};
constexpr ReasonCode<1> badKeyName{"bad_key_name"};
constexpr ReasonCode<1> badKeyTag{"bad_key_tag"};
constexpr ReasonCode<1> keystoreFull{"keystore_full"};
constexpr ReasonCode<1> keyNameTaken{"key_name_taken"};
constexpr ReasonCode<1> keyStoredAlready{"key_stored_already"};
constexpr ReasonCode<1> wrongPassphrase{"wrong_passphrase"};
constexpr ReasonCode<1> keystoreDamaged{"keystore_damaged"};
constexpr ReasonCode<1> notAKeystore{"not_a_keystore"};
constexpr ReasonCode<1> keystoreTooNew{"keystore_too_new"};
constexpr ReasonCode<1> keyFileIsSeedPhrase{"key_file_is_seed_phrase"};
constexpr ReasonCode<1> keyFileIsAddress{"key_file_is_address"};
constexpr ReasonCode<0> keyOnHardwareWallet{"key_on_hardware_wallet"};
constexpr ReasonCode<0> keyByPrompt{"key_by_prompt"};
constexpr ReasonCode<0> seedPhraseInPlaceOfPath{"seed_phrase_in_place_of_path"};
constexpr ReasonCode<0> theTokenFile{"the_token_file"};

} // namespace landfall::codes
