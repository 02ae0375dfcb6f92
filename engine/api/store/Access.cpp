#include "engine/api/store/Access.h"

#include "engine/core/Sha256.h"
#include "engine/domain/codes/ApiCodes.h"

#include <sodium.h>

namespace landfall::api {
namespace {

constexpr qsizetype maxCredentialName = 100;
constexpr qsizetype shownOfToken = 9;

const std::string selectWallets = "SELECT id, address, label, purpose, active, is_default, created_at FROM api_wallet ";
const std::string selectCredentials =
    "SELECT id, name, token_prefix, role, wallets, created_at, expires_at, revoked_at FROM api_credential ";

Wallet readWallet(Query& row) {
    Wallet wallet;
    row.readInto(wallet.id, wallet.address, wallet.label, wallet.purpose, wallet.active, wallet.isDefault,
                 wallet.createdAt);
    return wallet;
}

Credential readCredential(Query& row) {
    Credential credential;
    row.readInto(credential.id, credential.name, credential.tokenPrefix, credential.role);
    credential.wallets = row.read<QString>().split(u',', Qt::SkipEmptyParts);
    row.readInto(credential.createdAt, credential.expiresAt, credential.revokedAt);
    return credential;
}

QString newToken() {
    QByteArray bytes(32, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return "lf_" + QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

} // namespace

Wallet WalletStore::ensure(const Address& address, const QString& label) {
    m_tables.commit().addPayer(address);
    if (const auto known = find(address))
        return *known;
    const Timestamp now = m_tables.now();
    m_tables.execute("INSERT INTO api_wallet SELECT ?, ?, ?, NULL, 1, NOT EXISTS "
                     "(SELECT 1 FROM api_wallet WHERE is_default), ?",
                     m_tables.commit().newId("cwlt_", now), address, label, now);
    return *find(address);
}

void WalletStore::update(const Wallet& wallet) {
    require(m_tables.database().inTransaction(), "the default moves in one commit");
    if (wallet.isDefault)
        m_tables.execute("UPDATE api_wallet SET is_default = 0 WHERE is_default");
    m_tables.execute("UPDATE api_wallet SET label = ?, purpose = ?, active = ?, is_default = ? WHERE id = ?",
                     wallet.label, wallet.purpose, wallet.active, wallet.isDefault, wallet.id);
}

std::optional<Wallet> WalletStore::find(const QString& id) const {
    static const std::string sql = selectWallets + "WHERE id = ?";
    return m_tables.query(sql, id).first(readWallet);
}

std::optional<Wallet> WalletStore::find(const Address& address) const {
    static const std::string sql = selectWallets + "WHERE address = ?";
    return m_tables.query(sql, address).first(readWallet);
}

std::vector<Wallet> WalletStore::active() const {
    return m_tables.query(selectWallets + "WHERE active ORDER BY id DESC").all(readWallet);
}

IssuedCredential CredentialStore::create(Credential wanted, const QString& actor) {
    wanted.name = wanted.name.trimmed();
    wanted.createdAt = m_tables.now();
    if (wanted.name.isEmpty() || printable(wanted.name, maxCredentialName) != wanted.name)
        throw Refusal(codes::credentialNeedsName(maxCredentialName));
    if (wanted.expiresAt && *wanted.expiresAt <= wanted.createdAt)
        throw Refusal(codes::credentialAlreadyExpired());
    wanted.wallets = walletIds(wanted.wallets);
    wanted.id = m_tables.commit().newId("key_", wanted.createdAt);
    const QString token = newToken();
    wanted.tokenPrefix = token.left(shownOfToken);

    m_tables.execute("INSERT INTO api_credential (id, name, token_prefix, role, created_at, token_hash) "
                     "VALUES (?, ?, ?, ?, ?, ?)",
                     wanted.id, wanted.name, wanted.tokenPrefix, wanted.role, wanted.createdAt,
                     sha256(token.toStdString()));
    save(wanted, {actor, codes::credentialCreated(wanted.id)});
    return {wanted, token};
}

IssuedCredential CredentialStore::rotate(const QString& id, int graceHours, const QString& actor) {
    if (graceHours < 0 || graceHours > maxGraceHours)
        throw Refusal(codes::graceOutOfRange(maxGraceHours));
    Credential old = named(id);
    if (old.stateAt(m_tables.now()) != CredentialState::Active)
        throw Refusal(codes::credentialEnded(old.id));
    IssuedCredential successor =
        create({.name = old.name, .role = old.role, .wallets = old.wallets, .expiresAt = old.expiresAt}, actor);
    old.expiresAt = std::min(old.expiresAt.value_or(Timestamp::max()), m_tables.now() + std::chrono::hours(graceHours));
    save(old, {actor, codes::credentialReplaced(old.id, successor.credential.id)});
    return successor;
}

Credential CredentialStore::revoke(const QString& id, const QString& actor) {
    Credential credential = named(id);
    if (!credential.revokedAt) {
        credential.revokedAt = m_tables.now();
        save(credential, {actor, codes::credentialRevoked(credential.id)});
    }
    return credential;
}

Credential CredentialStore::scope(const QString& id, const QStringList& wallets, const QString& actor) {
    Credential credential = named(id);
    credential.wallets = walletIds(wallets);
    save(credential, {actor, codes::credentialScoped(credential.id)});
    return credential;
}

void CredentialStore::save(const Credential& credential, const Act& act) {
    m_tables.execute("UPDATE api_credential SET wallets = ?, expires_at = ?, revoked_at = ? WHERE id = ?",
                     credential.wallets.join(u','), credential.expiresAt, credential.revokedAt, credential.id);
    m_tables.commit().recordChange(act);
}

QStringList CredentialStore::walletIds(const QStringList& idsOrAddresses) const {
    const WalletStore wallets(m_tables);
    QStringList ids;
    for (const QString& name : idsOrAddresses) {
        const auto address = Address::fromText(name);
        const auto wallet = address ? wallets.find(*address) : wallets.find(name);
        if (!wallet)
            throw Refusal(codes::noSuchWallet(printable(name)));
        ids << wallet->id;
    }
    ids.removeDuplicates();
    return ids;
}

std::optional<Credential> CredentialStore::withToken(std::string_view token) const {
    static const std::string sql = selectCredentials + "WHERE token_hash = ?";
    return m_tables.query(sql, sha256(token)).first(readCredential);
}

Credential CredentialStore::named(const QString& id) const {
    if (const auto credential = m_tables.query(selectCredentials + "WHERE id = ?", id).first(readCredential))
        return *credential;
    // What was given is not repeated: it may be a token.
    throw Refusal(codes::noSuchCredential());
}

std::vector<Credential> CredentialStore::all() const {
    return m_tables.query(selectCredentials + "ORDER BY rowid").all(readCredential);
}

} // namespace landfall::api
