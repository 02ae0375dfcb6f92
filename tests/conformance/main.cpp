// Runs every case on the sandbox, and prints what went in and what came out, one JSON object a line, for replay.js.

#include "tests/conformance/Cases.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

using namespace landfall;
using namespace landfall::test;

namespace {

/// Every account that the transaction can touch. Programs are left out: the runtime has the real ones.
QJsonArray accountsJson(Scene& scene, const Message& message) {
    std::vector<Address> addresses = message.keys;
    for (const LookupTable& table : scene.message.tables) {
        addresses.push_back(table.address);
        addresses.insert(addresses.end(), table.entries.begin(), table.entries.end());
    }
    QJsonArray accounts;
    for (const Address& address : addresses) {
        const Account account = scene.sandbox.account(address).value_or(Account());
        if (!account.executable)
            accounts.append(QJsonObject{{"address", toText(address)},
                                        {"lamports", toText(account.lamports)},
                                        {"owner", toText(account.owner)},
                                        {"data", toText(toBase64(account.data))}});
    }
    return accounts;
}

QJsonObject play(const Case& each, MessageVersion version) {
    Scene scene;
    scene.message = scene.draft({}, version);
    scene.message.budget = Budget{maxComputeUnits, maxLoadedBytes, Lamports(1400)};
    scene.message.instructions = each.arrange(scene);
    Message message = compile(scene.message).value();
    if (scene.tamper)
        scene.tamper(message);
    const Transaction transaction = sign(message, scene.payer);

    const QJsonArray before = accountsJson(scene, message);
    const auto execution = scene.sandbox.execute(transaction);
    return {{"name", toText(each.name + " (" + std::string(nameOf(version)) + ')')},
            {"provokes", toText(each.error)},
            {"bytes", toText(toBase64(serialize(transaction)))},
            {"before", before},
            {"error", toText(execution ? execution->error : execution.error())},
            {"fee", toText(execution ? execution->fee : Lamports())},
            {"after", accountsJson(scene, message)}};
}

} // namespace

int main() try {
    for (const auto& cases : {solCases(), messageCases(), tokenCases(programs::token), tokenCases(programs::token2022),
                              delegateCases(programs::token), delegateCases(programs::token2022), extensionCases()}) {
        for (const Case& each : cases) {
            for (const MessageVersion version : each.versions)
                std::cout << QJsonDocument(play(each, version)).toJson(QJsonDocument::Compact).toStdString() << '\n';
        }
    }
} catch (const std::exception& failure) {
    std::cerr << "A case could not be built: " << failure.what() << '\n';
    return 1;
}
