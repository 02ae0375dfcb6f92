#include "engine/signers/KeystoreFormat.h"

#include "engine/core/Json.h"
#include "engine/solana/Keypair.h"

#include <nlohmann/json.hpp>
#include <sodium.h>

namespace landfall {
namespace {

constexpr std::string_view keystoreFormatName = "landfall-keystore";
constexpr std::uint64_t keystoreVersion = 1;

Json publicJson(const SealedKeystore& store) {
    Json keys = Json::array();
    for (const KeyEntry& entry : store.entries)
        keys.push_back({{"name", entry.name.toStdString()},
                        {"address", entry.address.base58()},
                        {"tag", entry.tag.toStdString()}});
    return {{"format", keystoreFormatName},
            {"version", keystoreVersion},
            {"kdf", "argon2id"},
            {"passes", store.cost.passes},
            {"memory_kib", store.cost.memoryKiB},
            {"salt", toBase64(store.salt)},
            {"cipher", "xchacha20-poly1305"},
            {"keys", std::move(keys)}};
}

Json wholeJson(const SealedKeystore& store) {
    Json json = publicJson(store);
    json["nonce"] = toBase64(store.nonce);
    json["seeds"] = toBase64(store.seeds);
    return json;
}

// These give an empty value for a field of the wrong kind. parse() notices, as the result does not write back the same.

std::string storedText(const Json& object, const char* name) {
    const auto field = object.find(name);
    return field != object.end() && field->is_string() ? field->get<std::string>() : std::string();
}

std::uint64_t storedNumber(const Json& object, const char* name) {
    const auto field = object.find(name);
    return field != object.end() && field->is_number_unsigned() ? field->get<std::uint64_t>() : 0;
}

Bytes storedBytes(const Json& object, const char* name) {
    return fromBase64(storedText(object, name)).value_or(Bytes());
}

void copyStoredBytes(const Json& object, const char* name, std::span<std::uint8_t> out) {
    const Bytes bytes = storedBytes(object, name);
    std::copy_n(bytes.begin(), std::min(bytes.size(), out.size()), out.begin());
}

} // namespace

bool KdfCost::isWithinBounds() const {
    constexpr std::uint64_t mostPasses = 16;
    constexpr std::uint64_t mostKiB = std::uint64_t{1024} * 1024;
    return passes >= minimal().passes && passes <= mostPasses && memoryKiB >= minimal().memoryKiB &&
           memoryKiB <= mostKiB;
}

tl::expected<SealedKeystore, KeystoreFlaw> SealedKeystore::parse(std::string_view text) {
    const auto json = text.starts_with('{') ? parseJson(text) : std::nullopt;
    const auto damaged = tl::unexpected(KeystoreFlaw::Damaged);
    if (!json && text.find(keystoreFormatName) != std::string_view::npos)
        return damaged;
    if (!json || storedText(*json, "format") != keystoreFormatName)
        return tl::unexpected(KeystoreFlaw::NotAKeystore);
    if (storedNumber(*json, "version") > keystoreVersion)
        return tl::unexpected(KeystoreFlaw::LaterVersion);
    const auto keys = json->find("keys");
    if (keys == json->end() || keys->size() > maxKeys)
        return damaged;

    SealedKeystore store{.cost = {storedNumber(*json, "passes"), storedNumber(*json, "memory_kib")},
                         .seeds = storedBytes(*json, "seeds")};
    copyStoredBytes(*json, "salt", store.salt);
    copyStoredBytes(*json, "nonce", store.nonce);
    for (const Json& key : *keys)
        store.entries.push_back({toText(storedText(key, "name")),
                                 Address::parse(storedText(key, "address")).value_or(Address()),
                                 toText(storedText(key, "tag"))});
    if (wholeJson(store) != *json || !store.cost.isWithinBounds() ||
        store.seeds.size() != store.entries.size() * Keypair::seedSize + crypto_aead_xchacha20poly1305_ietf_ABYTES)
        return damaged;
    return store;
}

std::string SealedKeystore::serialize() const {
    return wholeJson(*this).dump(2) + '\n';
}

std::string SealedKeystore::publicPart() const {
    return dumpJson(publicJson(*this));
}

} // namespace landfall
