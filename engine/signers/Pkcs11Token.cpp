#include "engine/signers/Pkcs11Token.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/SignerCodes.h"

#include <p11-kit/p11-kit.h>
#include <p11-kit/uri.h>

#include <algorithm>

namespace landfall {
namespace {

/// The two ways in which a token names the curve: as text, and by its object identifier.
constexpr std::string_view curveByName = "\x13\x0c"
                                         "edwards25519";
constexpr std::string_view curveByNumber = "\x06\x03\x2b\x65\x70";
/// Some tokens put a DER header of this size before the key. A bare key may begin with the same bytes.
constexpr std::size_t derHeaderSize = 2;

void checkCall(CK_RV result) {
    if (result != CKR_OK)
        throw Refusal(codes::tokenFailed(QString::fromUtf8(p11_kit_strerror(result))));
}

} // namespace

struct Pkcs11Token::Parts {
    Parts() = default;
    Q_DISABLE_COPY_MOVE(Parts)
    ~Parts();

    void loadModule();
    void openSession();
    CK_OBJECT_HANDLE findOne(CK_OBJECT_CLASS kind, std::vector<CK_ATTRIBUTE> wanted);
    Bytes attributeOf(CK_OBJECT_HANDLE object, CK_ATTRIBUTE_TYPE type);
    void logIn(CK_USER_TYPE user);

    P11KitUri* uri = p11_kit_uri_new();
    CK_FUNCTION_LIST* module = nullptr;
    CK_SESSION_HANDLE session = CK_INVALID_HANDLE;
    Bytes keyId;
    Address address;
    CK_OBJECT_HANDLE privateKey = CK_INVALID_HANDLE;
    bool asksAtEachSignature = false;
    std::optional<Secret> pin; ///< Kept only for a key that asks for it at each signature.
};

Pkcs11Token::Parts::~Parts() {
    if (session != CK_INVALID_HANDLE)
        module->C_CloseSession(session);
    if (module) {
        p11_kit_module_finalize(module);
        p11_kit_module_release(module);
    }
    p11_kit_uri_free(uri);
}

void Pkcs11Token::Parts::loadModule() {
    const char* path = p11_kit_uri_get_module_path(uri);
    if (!path)
        throw Refusal(codes::tokenUriUnfit());
    CK_FUNCTION_LIST* loaded = p11_kit_module_load(path, 0);
    if (!loaded)
        throw Refusal(codes::tokenModuleUnloadable(printable(QString::fromUtf8(path))));
    const CK_RV started = p11_kit_module_initialize(loaded);
    if (started != CKR_OK)
        p11_kit_module_release(loaded);
    checkCall(started);
    module = loaded;
}

/// A slot's number changes from one start to the next, so the token is found by what the URI says of it.
void Pkcs11Token::Parts::openSession() {
    CK_ULONG count = 0;
    checkCall(module->C_GetSlotList(CK_TRUE, nullptr, &count));
    std::vector<CK_SLOT_ID> slotIds(count);
    checkCall(module->C_GetSlotList(CK_TRUE, slotIds.data(), &count));
    std::erase_if(slotIds, [this](CK_SLOT_ID slot) {
        CK_TOKEN_INFO token{};
        const bool isReady =
            module->C_GetTokenInfo(slot, &token) == CKR_OK && (token.flags & CKF_TOKEN_INITIALIZED) != 0;
        return !isReady || p11_kit_uri_match_token_info(uri, &token) == 0;
    });
    if (slotIds.size() != 1)
        throw Refusal(codes::tokenNotOne(slotIds.size()));
    checkCall(module->C_OpenSession(slotIds.front(), CKF_SERIAL_SESSION, nullptr, nullptr, &session));
}

CK_OBJECT_HANDLE Pkcs11Token::Parts::findOne(CK_OBJECT_CLASS kind, std::vector<CK_ATTRIBUTE> wanted) {
    CK_KEY_TYPE edwards = CKK_EC_EDWARDS;
    wanted.push_back({CKA_CLASS, &kind, sizeof kind});
    wanted.push_back({CKA_KEY_TYPE, &edwards, sizeof edwards});
    std::array<CK_OBJECT_HANDLE, 2> found{};
    CK_ULONG count = 0;
    checkCall(module->C_FindObjectsInit(session, wanted.data(), wanted.size()));
    checkCall(module->C_FindObjects(session, found.data(), found.size(), &count));
    checkCall(module->C_FindObjectsFinal(session));
    if (count != 1)
        throw Refusal(count == 0 ? codes::tokenLacksKey() : codes::tokenKeyAmbiguous());
    return found.front();
}

/// Empty if the object has none.
Bytes Pkcs11Token::Parts::attributeOf(CK_OBJECT_HANDLE object, CK_ATTRIBUTE_TYPE type) {
    CK_ATTRIBUTE attribute{type, nullptr, 0};
    if (module->C_GetAttributeValue(session, object, &attribute, 1) != CKR_OK)
        return {};
    Bytes value(attribute.ulValueLen);
    attribute.pValue = value.data();
    checkCall(module->C_GetAttributeValue(session, object, &attribute, 1));
    return value;
}

void Pkcs11Token::Parts::logIn(CK_USER_TYPE user) {
    if (!pin)
        throw Refusal(codes::wrongPin());
    const CK_RV result = module->C_Login(session, user, pin->bytes().data(), pin->bytes().size());
    if (result == CKR_PIN_INCORRECT || result == CKR_PIN_LEN_RANGE) {
        pin.reset();
        throw Refusal(codes::wrongPin());
    }
    if (result != CKR_USER_ALREADY_LOGGED_IN)
        checkCall(result);
}

Pkcs11Token::Pkcs11Token(const QString& uri) : m_parts(std::make_unique<Parts>()) {
    Parts& parts = *m_parts;
    const bool isParsed = p11_kit_uri_parse(uri.toUtf8().constData(), P11_KIT_URI_FOR_ANY, parts.uri) == P11_KIT_URI_OK;
    if (uri.contains(u"pin-value"))
        throw Refusal(codes::pinInUri());
    // A misspelt attribute parses, and would then match any key.
    if (!isParsed || p11_kit_uri_any_unrecognized(parts.uri) != 0)
        throw Refusal(codes::tokenUriUnfit());
    parts.loadModule();
    parts.openSession();

    std::vector<CK_ATTRIBUTE> wanted;
    for (const CK_ATTRIBUTE_TYPE type : {CKA_ID, CKA_LABEL}) {
        if (const CK_ATTRIBUTE* given = p11_kit_uri_get_attribute(parts.uri, type))
            wanted.push_back(*given);
    }
    const CK_OBJECT_HANDLE publicKey = parts.findOne(CKO_PUBLIC_KEY, wanted);
    const Bytes curve = parts.attributeOf(publicKey, CKA_EC_PARAMS);
    const Bytes point = parts.attributeOf(publicKey, CKA_EC_POINT);
    const std::size_t keySize = parts.address.bytes.size();
    const bool isEd25519 = asChars(curve) == curveByName || asChars(curve) == curveByNumber;
    if (!isEd25519 || (point.size() != keySize && point.size() != keySize + derHeaderSize))
        throw Refusal(codes::tokenLacksKey());
    std::ranges::copy(std::span(point).last(keySize), parts.address.bytes.begin());
    parts.keyId = parts.attributeOf(publicKey, CKA_ID);
}

Pkcs11Token::~Pkcs11Token() = default;

QString Pkcs11Token::pinFile() const {
    const QString source = QString::fromUtf8(p11_kit_uri_get_pin_source(m_parts->uri));
    return source.startsWith(u"file:") ? source.section(u':', 1) : source;
}

void Pkcs11Token::logIn(Secret pin) {
    Parts& parts = *m_parts;
    parts.pin = std::move(pin);
    parts.logIn(CKU_USER);
    parts.privateKey = parts.findOne(CKO_PRIVATE_KEY, {{CKA_ID, parts.keyId.data(), parts.keyId.size()}});
    parts.asksAtEachSignature = parts.attributeOf(parts.privateKey, CKA_ALWAYS_AUTHENTICATE) == Bytes{CK_TRUE};
    if (!parts.asksAtEachSignature)
        parts.pin.reset();
}

Address Pkcs11Token::address() const {
    return m_parts->address;
}

Signature Pkcs11Token::sign(ByteView message) {
    Parts& parts = *m_parts;
    CK_MECHANISM mechanism{CKM_EDDSA, nullptr, 0};
    checkCall(parts.module->C_SignInit(parts.session, &mechanism, parts.privateKey));
    if (parts.asksAtEachSignature)
        parts.logIn(CKU_CONTEXT_SPECIFIC);
    Bytes whole(message.begin(), message.end());
    Signature signature;
    CK_ULONG size = signature.bytes.size();
    checkCall(parts.module->C_Sign(parts.session, whole.data(), whole.size(), signature.bytes.data(), &size));
    return signature;
}

} // namespace landfall
