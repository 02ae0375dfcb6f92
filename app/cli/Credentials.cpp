#include "app/cli/Credentials.h"

#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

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
                      const std::function<api::Credential(Engine&, const QString&)>& change) {
    const auto host = startOffline(arguments);
    const api::Credential changed = change(host->engine(), actOf(arguments).actor);
    if (wantsJson(arguments))
        printJson(changed, host->clock().calendarTime());
    else
        print(tableOf({changed}, host->clock().calendarTime()));
    return Exit::Done;
}

Exit issueCredential(const Arguments& arguments,
                     const std::function<api::IssuedCredential(Engine&, const QString&)>& issue) {
    const auto host = startOffline(arguments);
    const api::IssuedCredential issued = issue(host->engine(), actOf(arguments).actor);
    note(fill("Created the credential %1. Its token is shown only this once.", issued.credential.id));
    if (wantsJson(arguments))
        printJson(issued.credential, host->clock().calendarTime(), issued.token);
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
