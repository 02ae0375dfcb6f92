#pragma once

// How a front end reaches key files, the keystore and the Solana CLI's configuration. None of it needs an engine, so
// any thread may use it.

#include "engine/signers/KeyFile.h"
#include "engine/signers/Keystore.h"
#include "engine/signers/Passphrase.h"
#include "engine/signers/SolanaConfig.h"
