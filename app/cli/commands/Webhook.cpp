#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/api/webhooks/Webhooks.h"
#include "engine/text/FieldValue.h"

namespace landfall::cli {
namespace {

constexpr int mostDeliveriesShown = 1000;

Options webhookArgument() {
    return {{.name = "ID", .help = "The webhook's id, as `webhook list` shows it.", .required = true}};
}

Fields webhookFields(const api::Webhook& webhook, const api::WebhookProgress& progress) {
    return {{"id", field(webhook.id)},         {"receiver", field(webhook.label())},
            {"format", field(webhook.format)}, {"types", listField(webhook.types)},
            {"gone", progress.isGone},         {"delivered", progress.delivered},
            {"waiting", progress.waiting},     {"given_up", progress.givenUp}};
}

Exit addWebhook(const Arguments& arguments) {
    api::Webhook wanted{.url = arguments.text("URL"),
                        .format = arguments.choice<api::WebhookFormat>("--format").value_or(api::WebhookFormat::Json)};
    for (const QString& type : arguments.all("--type"))
        wanted.types.push_back(fromName<api::NoticeType>(type.toStdString()).value());
    for (const QString& floor : arguments.all("--low-balance"))
        wanted.lowBalances[floor.section(u'=', 0, 0)] = floor.section(u'=', 1);
    const auto host = startOffline(arguments);
    const api::Webhook added = api::addWebhook(host->engine(), wanted, actOf(arguments).actor);
    note(fill("Added the webhook %1. Its receiver checks signatures with this secret.", added.id));
    Fields fields = webhookFields(added, {});
    fields["secret"] = field(added.secret);
    print(wantsJson(arguments) ? toText(dumpFields(fields)) : added.secret);
    return Exit::Done;
}

Exit listWebhooks(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    Fields list = Fields::array();
    std::vector<QStringList> rows{{"ID", "RECEIVER", "FORMAT", "STATE", "DELIVERED", "WAITING", "GIVEN UP"}};
    for (const api::Webhook& webhook : api::webhooksOf(*ledger)) {
        const api::WebhookProgress progress = api::progressOf(*ledger, webhook);
        list.push_back(webhookFields(webhook, progress));
        rows.push_back({webhook.id, webhook.label(), toText(nameOf(webhook.format)),
                        progress.isGone ? QString("gone") : QString("active"), grouped(progress.delivered),
                        grouped(progress.waiting), grouped(progress.givenUp)});
    }
    if (wantsJson(arguments))
        print(toText(dumpFields(list)));
    else
        print(list.empty() ? "There are no webhooks yet. `webhook add` makes one." : layOut(rows));
    return Exit::Done;
}

Exit listDeliveries(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    Fields list = Fields::array();
    std::vector<QStringList> rows{{"EVENT", "TYPE", "TRIES", "NEXT TRY", "LAST FAILURE"}};
    for (const api::Delivery& each : api::undeliveredTo(*ledger, arguments.text("ID"), mostDeliveriesShown)) {
        const auto next = each.nextAt ? std::optional(std::max(*each.nextAt, each.notice.at)) : std::nullopt;
        list.push_back({{"event", field(each.notice.publicId())},
                        {"type", field(each.notice.type)},
                        {"tries", each.tries},
                        {"next_try_at", field(next)},
                        {"failure", field(each.failure)}});
        rows.push_back({each.notice.publicId(), toText(nameOf(each.notice.type)), toText(each.tries),
                        next ? toText(*next) : "given up", toText(each.failure)});
    }
    if (wantsJson(arguments))
        print(toText(dumpFields(list)));
    else
        print(list.empty() ? "Nothing waits for it." : layOut(rows));
    return Exit::Done;
}

Exit resendWebhook(const Arguments& arguments) {
    const auto host = startOffline(arguments);
    const std::int64_t due =
        api::resendWebhook(host->engine(), arguments.text("ID"), arguments.text("--from"), actOf(arguments).actor);
    if (wantsJson(arguments))
        printJsonCount("due", due);
    else
        print(fill("%1 due. A running server, or the next command that sends, delivers them.",
                   countOf(due, "event is", "events are")));
    return Exit::Done;
}

Exit removeWebhook(const Arguments& arguments) {
    const auto host = startOffline(arguments);
    api::removeWebhook(host->engine(), arguments.text("ID"), actOf(arguments).actor);
    if (wantsJson(arguments))
        printJsonCount("removed", 1);
    else
        print("Removed. It gets nothing more.");
    return Exit::Done;
}

Command webhookAddCommand() {
    const Options own{
        {.name = "URL", .help = "Where to post. It is kept in a private file beside the ledger.", .required = true},
        {.name = "--format",
         .value = "FORMAT",
         .help = "Default: json. With text, each event is one line for a chat channel.",
         .choices = choicesOf<api::WebhookFormat>()},
        {.name = "--type",
         .value = "TYPE",
         .help = "Send only these events. Default: all, but as text not payment.paid.",
         .repeats = true,
         .choices = choicesOf<api::NoticeType>()},
        {.name = "--low-balance",
         .value = "TOKEN=AMOUNT",
         .help = "Report a wallet that falls below this. TOKEN is SOL, USDC or a mint.",
         .repeats = true}};
    return {.name = "webhook add",
            .topic = Topic::Serving,
            .summary = "Post what happens to payments, runs and wallets to a URL",
            .details = "It prints the secret that signs each message. Whatever sends from the ledger delivers them.",
            .examples = {"webhook add https://example.com/hooks/landfall --low-balance SOL=2 --ledger payments.db"},
            .options = own + outputOption() + ledgerOptions(),
            .run = addWebhook};
}

Command webhookListCommand() {
    return {.name = "webhook list",
            .topic = Topic::Serving,
            .summary = "Show the webhooks, and how many events each has taken",
            .details = "Only the scheme, host and port of each URL are shown.",
            .examples = {"webhook list --ledger payments.db"},
            .options = outputOption() + ledgerOptions(),
            .run = listWebhooks};
}

Command webhookDeliveriesCommand() {
    return {.name = "webhook deliveries",
            .topic = Topic::Serving,
            .summary = "Show the events that a webhook has not taken",
            .details = "It shows the oldest 1,000, each with its last failure and its next try.",
            .examples = {"webhook deliveries ID --ledger payments.db"},
            .options = webhookArgument() + outputOption() + ledgerOptions(),
            .run = listDeliveries};
}

Command webhookResendCommand() {
    return {.name = "webhook resend",
            .topic = Topic::Serving,
            .summary = "Try a webhook's undelivered events again now",
            .details = "It also revives a webhook whose receiver answered 410.",
            .examples = {"webhook resend ID --ledger payments.db"},
            .options = webhookArgument() +
                       Options{{"--from", "EVENT", "Also send this event and all later ones again."}} + outputOption() +
                       ledgerOptions(),
            .run = resendWebhook};
}

Command webhookRemoveCommand() {
    return {.name = "webhook remove",
            .topic = Topic::Serving,
            .summary = "Stop posting to a webhook",
            .details = "What it has not taken is dropped.",
            .examples = {"webhook remove ID --ledger payments.db"},
            .options = webhookArgument() + outputOption() + ledgerOptions(),
            .run = removeWebhook};
}

const Registration webhookAddRegistration(webhookAddCommand);
const Registration webhookListRegistration(webhookListCommand);
const Registration webhookDeliveriesRegistration(webhookDeliveriesCommand);
const Registration webhookResendRegistration(webhookResendCommand);
const Registration webhookRemoveRegistration(webhookRemoveCommand);

} // namespace
} // namespace landfall::cli
