#include "engine/signers/Keystore.h"

#include "engine/core/Error.h"
#include "engine/domain/SecretText.h"
#include "engine/domain/codes/KeyCodes.h"
#include "engine/signers/PrivateFile.h"

#include <QFile>

#include <sodium.h>

#include <algorithm>

namespace landfall {
namespace {

constexpr qsizetype maxKeyNameLength = 64;
constexpr qsizetype maxKeyTagLength = 400;

Reason explainFlaw(KeystoreFlaw flaw, const QString& path) {
    switch (flaw) {
    case KeystoreFlaw::NotAKeystore: return codes::notAKeystore(path);
    case KeystoreFlaw::LaterVersion: return codes::keystoreTooNew(path);
    case KeystoreFlaw::Damaged: break;
    }
    return codes::keystoreDamaged(path);
}

SealedKeystore loadKeystore(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(codes::keystoreUnreadable(unlessSecret(path), file.errorString()));
    auto sealed = SealedKeystore::parse(file.read(std::min(file.size(), SealedKeystore::maxBytes)).toStdString());
    if (!sealed)
        throw Refusal(explainFlaw(sealed.error(), printable(path)));
    return std::move(*sealed);
}

Secret deriveStoreKey(const Secret& passphrase, const SealedKeystore& sealed) {
    if (passphrase.bytes().empty())
        throw Refusal(codes::secretIsEmpty(codes::thePassphrase()));
    require(sealed.cost.isWithinBounds(), "the key derivation's cost is out of bounds");
    Secret key(crypto_aead_xchacha20poly1305_ietf_KEYBYTES);
    if (crypto_pwhash(key.bytes().data(), key.bytes().size(), reinterpret_cast<const char*>(passphrase.bytes().data()),
                      passphrase.bytes().size(), sealed.salt.data(), sealed.cost.passes, sealed.cost.memoryKiB * 1024,
                      crypto_pwhash_ALG_ARGON2ID13) != 0)
        throw Fault(codes::keystoreNeedsMemory(sealed.cost.memoryKiB / 1024));
    return key;
}

Secret deriveWithNewSalt(const Secret& passphrase, SealedKeystore& sealed) {
    randombytes_buf(sealed.salt.data(), sealed.salt.size());
    return deriveStoreKey(passphrase, sealed);
}

void sealAndWrite(const QString& path, SealedKeystore& sealed, const Secret& seeds, const Secret& key,
                  IfExists ifExists) {
    randombytes_buf(sealed.nonce.data(), sealed.nonce.size());
    const std::string header = sealed.publicPart();
    sealed.seeds.resize(seeds.bytes().size() + crypto_aead_xchacha20poly1305_ietf_ABYTES);
    crypto_aead_xchacha20poly1305_ietf_encrypt(sealed.seeds.data(), nullptr, seeds.bytes().data(), seeds.bytes().size(),
                                               asBytes(header).data(), header.size(), nullptr, sealed.nonce.data(),
                                               key.bytes().data());
    writePrivateFile(path, asBytes(sealed.serialize()), ifExists);
}

std::shared_ptr<Keypair> keypairAt(const Secret& seeds, std::size_t index) {
    return std::make_shared<Keypair>(seeds.bytes().subspan(index * Keypair::seedSize).first<Keypair::seedSize>());
}

void checkNewEntry(const KeyEntry& entry, const std::vector<KeyEntry>& existing) {
    if (entry.name.isEmpty() || entry.name.size() > maxKeyNameLength || !entry.name.isValidUtf16() ||
        entry.name != printable(entry.name).trimmed() || Address::fromText(entry.name) ||
        mayBeSecret(entry.name.toStdString()))
        throw Refusal(codes::badKeyName(maxKeyNameLength));
    if (entry.tag.size() > maxKeyTagLength || !entry.tag.isValidUtf16())
        throw Refusal(codes::badKeyTag(maxKeyTagLength));
    if (existing.size() >= SealedKeystore::maxKeys)
        throw Refusal(codes::keystoreFull(grouped(SealedKeystore::maxKeys)));
    for (const KeyEntry& other : existing) {
        if (other.name == entry.name)
            throw Refusal(codes::keyNameTaken(entry.name));
        if (other.address == entry.address || (!entry.tag.isEmpty() && other.tag == entry.tag))
            throw Refusal(codes::keyStoredAlready(other.name));
    }
}

} // namespace

Keystore Keystore::create(const QString& path, const Secret& passphrase, KdfCost cost) {
    SealedKeystore sealed{.cost = cost};
    Secret key = deriveWithNewSalt(passphrase, sealed);
    sealAndWrite(path, sealed, Secret(0), key, IfExists::Refuse);
    return {path, std::move(key)};
}

Keystore Keystore::unlock(const QString& path, const Secret& passphrase) {
    Keystore store(path, deriveStoreKey(passphrase, loadKeystore(path)));
    // Opening it once proves the passphrase.
    std::ignore = store.open();
    return store;
}

std::vector<KeyEntry> Keystore::list(const QString& path) {
    return loadKeystore(path).entries;
}

Keystore::Contents Keystore::open() const {
    SealedKeystore sealed = loadKeystore(m_path);
    Secret seeds(sealed.entries.size() * Keypair::seedSize);
    const std::string header = sealed.publicPart();
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(seeds.bytes().data(), nullptr, nullptr, sealed.seeds.data(),
                                                   sealed.seeds.size(), asBytes(header).data(), header.size(),
                                                   sealed.nonce.data(), m_key.bytes().data()) != 0)
        throw Refusal(codes::wrongPassphrase(printable(m_path)));
    return {std::move(sealed), std::move(seeds)};
}

std::vector<KeyEntry> Keystore::entries() const {
    return open().sealed.entries;
}

std::optional<KeyEntry> Keystore::findByTag(const QString& tag) const {
    const std::vector<KeyEntry> known = entries();
    const auto entry = std::ranges::find(known, tag, &KeyEntry::tag);
    return tag.isEmpty() || entry == known.end() ? std::nullopt : std::optional(*entry);
}

std::shared_ptr<Keypair> Keystore::get(const QString& nameOrAddress) const {
    const Contents contents = open();
    const auto address = Address::fromText(nameOrAddress);
    const auto& known = contents.sealed.entries;
    const auto entry = std::ranges::find_if(
        known, [&](const KeyEntry& each) { return each.name == nameOrAddress || each.address == address; });
    if (entry == known.end())
        throw Refusal(codes::noSuchKey(printable(m_path), unlessSecret(nameOrAddress, maxKeyNameLength)));
    return keypairAt(contents.seeds, entry - known.begin());
}

std::vector<std::shared_ptr<Keypair>> Keystore::all() const {
    const Contents contents = open();
    std::vector<std::shared_ptr<Keypair>> keypairs;
    keypairs.reserve(contents.sealed.entries.size());
    for (std::size_t i = 0; i < contents.sealed.entries.size(); ++i)
        keypairs.push_back(keypairAt(contents.seeds, i));
    return keypairs;
}

KeyEntry Keystore::add(const QString& name, const Keypair& keypair, const QString& tag) {
    const WriteLock lock(m_path);
    Contents contents = open();
    KeyEntry entry{name, keypair.address(), tag};
    checkNewEntry(entry, contents.sealed.entries);
    contents.sealed.entries.push_back(entry);
    Secret seeds(contents.seeds.bytes().size() + Keypair::seedSize);
    const auto end = std::ranges::copy(contents.seeds.bytes(), seeds.bytes().begin()).out;
    std::ranges::copy(keypair.secret().bytes().first<Keypair::seedSize>(), end);
    sealAndWrite(m_path, contents.sealed, seeds, m_key, IfExists::Replace);
    return entry;
}

void Keystore::changePassphrase(const Secret& passphrase, std::optional<KdfCost> cost) {
    const WriteLock lock(m_path);
    Contents contents = open();
    contents.sealed.cost = cost.value_or(contents.sealed.cost);
    Secret key = deriveWithNewSalt(passphrase, contents.sealed);
    sealAndWrite(m_path, contents.sealed, contents.seeds, key, IfExists::Replace);
    m_key = std::move(key);
}

} // namespace landfall
