#include "app/cli/NextStep.h"

#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/service/Endpoints.h"
#include "engine/solana/Cluster.h"

#include <QRegularExpression>

namespace landfall::cli {
namespace {

QStringList repeatOptions(const Arguments& arguments, const QStringList& names) {
    QStringList words;
    for (const QString& name : names) {
        for (const QString& value : arguments.all(name))
            words << name << value;
    }
    return words;
}

QString showableUrl(const QString& given) {
    const bool isMoniker = !given.contains(u':');
    const QString label = endpointLabel(endpointUrl(given));
    return isMoniker || given == label || given == label + u'/' ? given : "URL";
}

QStringList networkWords(const Arguments& arguments, const Blockhash& genesis) {
    QStringList words =
        repeatOptions(arguments, {"--endpoints", "--config", "--rate", "--patience", "--proof", "--slot-time"});
    for (const QString& url : arguments.all("--url"))
        words << "--url" << showableUrl(url);
    if (arguments.has("--sandbox"))
        return words;
    if (clusterOf(genesis) == Cluster::Sandbox)
        return words << "--sandbox";
    return namesEndpoint(arguments) ? words : words + QStringList{"--url", "URL"};
}

} // namespace

QString shellQuoted(const QString& word) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern(u"[A-Za-z0-9_@%+=:,./-]+"));
    return word.contains(plain) ? word : u'\'' + QString(word).replace(u'\'', "'\\''") + u'\'';
}

QString commandOnLedger(const Arguments& arguments, const QStringList& words) {
    QStringList command = QCoreApplication::arguments().mid(0, 1) + words + repeatOptions(arguments, {"--ledger"});
    if (arguments.has("--sandbox"))
        command << "--sandbox";
    for (QString& word : command)
        word = shellQuoted(word);
    return command.join(u' ');
}

QString commandOnNetwork(const Arguments& arguments, const QStringList& words, const Blockhash& genesis) {
    return commandOnLedger(arguments, words + networkWords(arguments, genesis));
}

QStringList providerWords(const Arguments& arguments) {
    if (!arguments.has("--provider"))
        return {"--provider", "PROVIDER", "--provider-token-file", "TOKENFILE", "--provider-wallet", "WALLET"};
    return QStringList{"--provider", showableUrl(arguments.text("--provider"))} +
           repeatOptions(arguments, {"--provider-token-file", "--provider-wallet"});
}

QString commandToResume(const Arguments& arguments, const Blockhash& genesis, const QString& run) {
    QStringList words{"resume"};
    if (!run.isEmpty())
        words << "--run" << run;
    QStringList keys = repeatOptions(arguments, {"--signer", "--keypair", "--key", "--keystore", "--passphrase-file"});
    if (arguments.has("--provider"))
        keys << providerWords(arguments);
    const bool hasPracticeKey = clusterOf(genesis) == Cluster::Sandbox && !arguments.has("--payer");
    if (keys.isEmpty() && !arguments.has("--config") && !hasPracticeKey)
        words += {"--keypair", "KEYFILE"};
    const QStringList limits = repeatOptions(arguments, {"--max-fee", "--min-fee", "--send-rate", "--max-in-flight",
                                                         "--max-resends", "--backoff", "--tx-version"});
    return commandOnNetwork(arguments, words + keys + limits, genesis);
}

void printNextSteps(const NextSteps& steps) {
    for (const NextStep& step : steps) {
        QStringList blanks;
        for (const QString& blank :
             QStringList{"--by NAME", "--note TEXT", "--keypair KEYFILE", "--url URL", "--provider PROVIDER",
                         "--provider-token-file TOKENFILE", "--provider-wallet WALLET"}) {
            if (step.command.contains(u' ' + blank))
                blanks << blank.section(u' ', 1);
        }
        const QString hint = blanks.isEmpty() ? QString() : fill(" (fill in %1)", blanks.join(", "));
        print(fill("\n%1%2:\n  %3", step.purpose, hint, step.command));
    }
}

} // namespace landfall::cli
