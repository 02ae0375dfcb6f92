#include "app/cli/CommonOptions.h"
#include "app/cli/Controlling.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/api/Management.h"
#include "engine/domain/Order.h"
#include "engine/domain/Symbols.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/service/Plans.h"

namespace landfall::cli {
namespace {

Address policyMintOf(const QString& given, const Ledger& ledger) {
    const QString symbol = given.trimmed().toUpper();
    if (symbol == u"SOL")
        return mintOfSol;
    if (const auto mint = mintOfSymbol(symbol, clusterOf(ledger.identity().genesis)))
        return *mint;
    if (const auto mint = Address::fromText(given))
        return *mint;
    throw Refusal("--mint takes SOL, USDC, USDT, PYUSD or a mint's address.");
}

PolicyScope scopeOf(const Arguments& arguments, const Ledger& ledger) {
    PolicyScope scope{.token = arguments.text("--token")};
    if (arguments.has("--account"))
        scope.account = arguments.address("--account");
    if (arguments.has("--mint"))
        scope.mint = policyMintOf(arguments.text("--mint"), ledger);
    return scope;
}

std::optional<Limit> limitOf(const Arguments& arguments, const QString& name) {
    const std::optional<Limit> limit = Limit::parse(arguments.text(name));
    if (arguments.has(name) && !limit)
        throw Refusal(fill("%1 takes an amount in whole units, such as 2500 or 0.5, with no separators.", name));
    return limit;
}

/// A policy that binds nobody would look like protection.
void requireKnownToken(const QString& name, const Ledger& ledger) {
    if (!name.isEmpty() && std::ranges::count(api::credentialsIn(ledger), name, &api::Credential::name) == 0)
        throw Refusal(
            fill("This ledger has no API token named \"%1\". `api-key list` shows their names.", printable(name)));
}

Exit setPolicy(const Arguments& arguments) {
    return changeControls(arguments, [&](Controls& controls, const Ledger& ledger) {
        requireKnownToken(arguments.text("--token"), ledger);
        controls.set(
            {.scope = scopeOf(arguments, ledger),
             .maxPayment = limitOf(arguments, "--max-payment"),
             .maxTotal = limitOf(arguments, "--max-total"),
             .approveAbove = limitOf(arguments, "--approve-above"),
             .periodHours = static_cast<int>(arguments.number("--period", 1, 1'000'000).value_or(Policy().periodHours)),
             .listedOnly = arguments.has("--listed-only"),
             .approveNewPayees = arguments.has("--approve-new"),
             .approveAll = arguments.has("--approve-all")});
    });
}

Exit removePolicy(const Arguments& arguments) {
    return changeControls(arguments, [&](Controls& controls, const Ledger& ledger) {
        const PolicyScope scope = scopeOf(arguments, ledger);
        if (std::erase_if(controls.policies, [&](const Policy& policy) { return policy.scope == scope; }) == 0)
            throw Refusal(codes::noSuchPolicy());
    });
}

Exit setListedPayees(const Arguments& arguments) {
    const DenyListFile file = readDenyListFile(arguments.text("FILE"));
    for (const Problem& problem : file.problems)
        note(toText(locate(file.name, problem)));
    if (!file.problems.empty())
        throw Refusal("The list of payees is as it was. Correct the file, and give it again.");
    return changeControls(arguments, [&](Controls& controls, const Ledger&) {
        controls.listed.clear();
        for (const DenyListRow& row : file.rows)
            controls.listed.insert(row.address);
    });
}

Exit showPolicies(const Arguments& arguments) {
    printControls(arguments, openLedger(arguments)->controls.current());
    return Exit::Done;
}

Options scopeOptions() {
    return {{"--account", "ADDRESS", "Only for this paying account. Default: all of them together."},
            {"--mint", "MINT", "Only for this asset: SOL, USDC, USDT, PYUSD or a mint. An amount needs it."},
            {"--token", "NAME", "Only for the API tokens of this name."}};
}

Command policySetCommand() {
    const Options rules =
        underHeading("Rules", {{"--max-payment", "AMOUNT", "Refuse a larger payment, in whole units."},
                               {"--max-total", "AMOUNT", "Refuse more than this, open or paid within the period."},
                               {"--period", "HOURS", "The rolling period of --max-total. Default: 24."},
                               {"--listed-only", "", "Refuse anyone whom `policy payees` has not listed."},
                               {"--approve-above", "AMOUNT", "Hold a larger payment for approval."},
                               {"--approve-new", "", "Hold a payment to an address that this ledger has never paid."},
                               {"--approve-all", "", "Hold every payment for approval."}});
    return {.name = "policy set",
            .topic = Topic::Controls,
            .summary = "Set limits, and say what needs approval",
            .details =
                "It replaces the policy with the same account, asset and token. A payment must pass every policy "
                "that covers it. Once there are approvers, loosening one takes their approval.",
            .examples = {"policy set --mint USDC --max-total 250000 --approve-above 5000 --ledger payroll.db"},
            .options = scopeOptions() + controlOptions() + rules,
            .run = setPolicy};
}

Command policyRemoveCommand() {
    return {.name = "policy remove",
            .topic = Topic::Controls,
            .summary = "Remove a policy",
            .details = "Name it by the account, asset and token that it was set with.",
            .examples = {"policy remove --mint USDC --ledger payroll.db"},
            .options = scopeOptions() + controlOptions(),
            .run = removePolicy};
}

Command policyPayeesCommand() {
    return {.name = "policy payees",
            .topic = Topic::Controls,
            .summary = "Set the payees that --listed-only allows",
            .details =
                "The file replaces the ledger's list. Once there are approvers, a new address takes their approval.",
            .examples = {"policy payees staff.txt --ledger payroll.db"},
            .options = Options{{.name = "FILE",
                                .help = "On each line an address, and then a remark if there is one.",
                                .required = true}} +
                       controlOptions(),
            .run = setListedPayees};
}

Command policyShowCommand() {
    return {.name = "policy show",
            .topic = Topic::Controls,
            .summary = "Show the policies and the approvers",
            .details = "It only reads the ledger.",
            .examples = {"policy show --ledger payroll.db"},
            .options = outputOption() + ledgerOptions(),
            .run = showPolicies};
}

const Registration policySetRegistration(policySetCommand);
const Registration policyRemoveRegistration(policyRemoveCommand);
const Registration policyPayeesRegistration(policyPayeesCommand);
const Registration policyShowRegistration(policyShowCommand);

} // namespace
} // namespace landfall::cli
