#include "app/cli/Credentials.h"

#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/service/EngineParts.h"

namespace landfall::cli {

Options credentialArgument() {
    return {{.name = "ID", .help = "The credential's id, as `api-key list` shows it.", .required = true}};
}

Options walletOption() {
    return {{.name = "--wallet",
             .value = "WALLET",
             .help = "The id or address of a wallet that it may use.",
             .repeats = true,
             .list = true}};
}

Exit changeCredential(const Arguments& arguments,
                      const std::function<api::Credential(api::CredentialStore&, const QString&)>& change) {
    const auto host = startOffline(arguments);
    Ledger* ledger = &host->engine().parts().ledger();
    api::CredentialStore credentials(ledger->db, ledger->events);
    const api::Credential changed = change(credentials, actOf(arguments).actor);
    if (wantsJson(arguments))
        printJson(changed, ledger->events.now());
    else
        print(tableOf({changed}, ledger->events.now()));
    return Exit::Done;
}

Exit issueCredential(const Arguments& arguments,
                     const std::function<api::IssuedCredential(api::CredentialStore&, const QString&)>& issue) {
    const auto host = startOffline(arguments);
    Ledger* ledger = &host->engine().parts().ledger();
    api::CredentialStore credentials(ledger->db, ledger->events);
    const api::IssuedCredential issued = issue(credentials, actOf(arguments).actor);
    note(fill("Created the credential %1. Its token is shown only this once.", issued.credential.id));
    if (wantsJson(arguments))
        printJson(issued.credential, ledger->events.now(), issued.token);
    else
        print(issued.token);
    return Exit::Done;
}

QString tableOf(const std::vector<api::Credential>& credentials, Timestamp now) {
    std::vector<QStringList> rows{{"ID", "NAME", "TOKEN", "ROLE", "STATE", "EXPIRES", "WALLETS"}};
    for (const api::Credential& each : credentials)
        rows.push_back({each.id, each.name, each.tokenPrefix + "...", toText(nameOf(each.role)),
                        toText(nameOf(each.stateAt(now))), each.expiresAt ? toText(*each.expiresAt) : "never",
                        each.wallets.isEmpty() ? "all" : each.wallets.join(u' ')});
    return layOut(rows);
}

} // namespace landfall::cli
