#pragma once

#include "app/cli/Arguments.h"
#include "engine/service/Host.h"

// From the common options to a ledger or an engine.
namespace landfall::cli {

/// --ledger, or else the standard one.
QString ledgerPath(const Arguments& arguments);
[[nodiscard]] bool isLedgerWritable(const Arguments& arguments);
/// Never creates one. With `Access::Read` it also opens a ledger on read-only media.
std::unique_ptr<const Ledger> openLedger(const Arguments& arguments, Access access = Access::Read);

/// Whether an option other than --sandbox, which may only choose the ledger, names one.
[[nodiscard]] bool namesEndpoint(const Arguments& arguments);
[[nodiscard]] bool hasEndpoint(const Arguments& arguments);
/// Refuses, naming the options, if nothing may be contacted.
void requireEndpoint(const Arguments& arguments);
/// With the settings that were given, the sandbox's faults switched on, and warnings going to stderr. It has no key.
std::unique_ptr<Host> startHost(const Arguments& arguments);
/// The same for a command that creates no file.
std::unique_ptr<Host> startHostToLook(const Arguments& arguments);
/// The same, for a command that never creates a ledger.
std::unique_ptr<Host> startHostOnLedger(const Arguments& arguments);
/// The same, for a command that reads only the chain. The practice chain is still the one beside its ledger.
std::unique_ptr<Host> startHostWithoutLedger(const Arguments& arguments);

/// Nothing without --provider. Otherwise it connects, and gives the address of the wallet.
std::optional<Address> connectProvider(Host& host, const Arguments& arguments);

/// For a command that changes the ledger and contacts nothing.
std::unique_ptr<Host> startOffline(const Arguments& arguments);

/// --by and --note. The name defaults to the user's.
Act actOf(const Arguments& arguments);
/// --run, if it was given.
std::optional<RunId> chosenRun(const Arguments& arguments, const Ledger& ledger);

} // namespace landfall::cli
