#include "ui/shell/RecentLedgers.h"

#include "engine/service/Endpoints.h"

#include <QFile>
#include <QSettings>

namespace landfall::recent {
namespace {

constexpr std::size_t mostRemembered = 12;

std::optional<int> optionalNumber(const QVariant& value) {
    return value.toString().isEmpty() ? std::nullopt : std::optional(value.toInt());
}

template <NamedEnum E>
std::optional<E> optionalName(const QVariant& value) {
    return fromName<E>(value.toString().toStdString());
}

LedgerProfile readEntry(const QSettings& store) {
    LedgerProfile entry{.ledgerPath = store.value("path").toString(),
                        .sandbox = store.value("sandbox").toBool(),
                        .archiveUrl = store.value("archiveUrl").toString(),
                        .keyFile = store.value("keyFile").toString(),
                        .saveSecretUrls = store.value("saveSecretUrls").toBool(),
                        .forgottenUrls = store.value("forgottenUrls").toStringList(),
                        .forgottenArchive = store.value("forgottenArchive").toString(),
                        .genesis = Blockhash::fromText(store.value("genesis").toString()),
                        .unfinished = store.value("unfinished").toBool()};
    Settings& settings = entry.settings;
    settings.urls = store.value("urls").toStringList();
    settings.rate = optionalNumber(store.value("rate"));
    settings.sendRate = optionalNumber(store.value("sendRate"));
    if (const auto seconds = optionalNumber(store.value("patience")))
        settings.patience = std::chrono::seconds(*seconds);
    if (const auto lamports = optionalNumber(store.value("maxFee")))
        settings.maxFee = Lamports(*lamports);
    settings.minFee = Lamports(store.value("minFee").toULongLong());
    settings.version = optionalName<MessageVersion>(store.value("version"));
    return entry;
}

void writeEntry(QSettings& store, const LedgerProfile& entry) {
    const Settings& settings = entry.settings;
    store.setValue("path", entry.ledgerPath);
    store.setValue("sandbox", entry.sandbox);
    store.setValue("archiveUrl", entry.archiveUrl);
    store.setValue("forgottenArchive", entry.forgottenArchive);
    store.setValue("keyFile", entry.keyFile);
    store.setValue("saveSecretUrls", entry.saveSecretUrls);
    store.setValue("forgottenUrls", entry.forgottenUrls);
    store.setValue("genesis", entry.genesis ? toText(*entry.genesis) : QString());
    store.setValue("unfinished", entry.unfinished);
    store.setValue("urls", settings.urls);
    store.setValue("rate", settings.rate ? toText(*settings.rate) : QString());
    store.setValue("sendRate", settings.sendRate ? toText(*settings.sendRate) : QString());
    store.setValue("patience", toText(settings.patience / 1s));
    store.setValue("minFee", toText(settings.minFee));
    store.setValue("maxFee", toText(settings.maxFee));
    store.setValue("version", settings.version ? toText(nameOf(*settings.version)) : QString());
}

void writeAll(const std::vector<LedgerProfile>& entries) {
    QSettings store;
    store.remove("ledgers");
    store.beginWriteArray("ledgers");
    for (std::size_t i = 0; i < std::min(entries.size(), mostRemembered); ++i) {
        store.setArrayIndex(static_cast<int>(i));
        writeEntry(store, entries[i]);
    }
    store.endArray();
    store.sync();
}

/// Makes the file private before a secret goes into it. Qt keeps a file's permissions when it rewrites it.
void protectStore() {
    QSettings store;
    store.setValue("private", true);
    store.sync();
    QFile::setPermissions(store.fileName(), QFile::ReadOwner | QFile::WriteOwner);
}

std::vector<LedgerProfile> ledgersExcept(const QString& ledgerPath) {
    auto entries = ledgers();
    std::erase_if(entries, [&](const LedgerProfile& entry) { return entry.ledgerPath == ledgerPath; });
    return entries;
}

} // namespace

std::vector<LedgerProfile> ledgers() {
    QSettings store;
    std::vector<LedgerProfile> entries;
    for (int i = 0, count = store.beginReadArray("ledgers"); i < count; ++i) {
        store.setArrayIndex(i);
        entries.push_back(readEntry(store));
    }
    return entries;
}

LedgerProfile profileOf(const QString& ledgerPath) {
    const auto entries = ledgers();
    const auto found = std::ranges::find(entries, ledgerPath, &LedgerProfile::ledgerPath);
    return found == entries.end() ? LedgerProfile{.ledgerPath = ledgerPath} : *found;
}

void remember(const LedgerProfile& profile) {
    LedgerProfile entry = profile;
    entry.settings.urls.clear();
    if (!profile.settings.urls.isEmpty())
        entry.forgottenUrls.clear();
    for (const QString& url : profile.settings.urls) {
        if (profile.saveSecretUrls || !mayHoldSecret(url))
            entry.settings.urls << url;
        else
            entry.forgottenUrls << endpointLabel(url);
    }
    if (!profile.archiveUrl.isEmpty() && !profile.saveSecretUrls && mayHoldSecret(profile.archiveUrl)) {
        entry.forgottenArchive = endpointLabel(profile.archiveUrl);
        entry.archiveUrl.clear();
    }
    if (profile.saveSecretUrls)
        protectStore();
    auto entries = ledgersExcept(entry.ledgerPath);
    entries.insert(entries.begin(), entry);
    writeAll(entries);
}

void forget(const QString& ledgerPath) {
    writeAll(ledgersExcept(ledgerPath));
}

} // namespace landfall::recent
