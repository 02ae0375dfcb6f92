#include "engine/files/AmountText.h"
#include "engine/solana/Amount.h"
#include "tests/fuzz/targets/Target.h"

namespace landfall::fuzz {
namespace {

std::string significantDigits(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char each) { return each < '0' || each > '9'; });
    digits.erase(0, digits.find_first_not_of('0'));
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits;
}

bool acceptsAmount(std::string_view text) {
    resemblesAmount(text);
    for (const int decimals : {0, 6, solDecimals, 255}) {
        if (const auto amount = parseAmount(text, decimals)) {
            require(significantDigits(std::to_string(amount->value)) == significantDigits(text), "a digit changed");
            require(parseAmount(formatAmount(*amount, decimals), decimals) == *amount, "it does not read back");
        }
    }
    AmountStyle style(std::nullopt, false);
    style.learn(text, 1);
    const auto unaided = style.read(text);
    bool accepted = false;
    for (const char mark : {'.', ','}) {
        if (const auto read = AmountStyle(mark, false).read(text)) {
            const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
            require(significantDigits(std::to_string(read->digits)) == significantDigits(mantissa), "a digit changed");
            require(!unaided || *unaided == *read, "one of two readings was guessed");
            accepted = true;
        }
    }
    require(accepted || !unaided, "it was read with neither mark");
    return accepted;
}

template <class Id>
bool acceptsAs(std::string_view text) {
    ByteReader reader(asBytes(text));
    const Id written = Id::read(reader);
    require(Id::parse(written.base58()) == written, "it does not read back");
    const auto read = Id::parse(text);
    require(!read || read->base58() == text, "a second spelling was accepted");
    return read.has_value();
}

bool acceptsBase58(std::string_view text) {
    const bool address = acceptsAs<Address>(text);
    return acceptsAs<Signature>(text) || address;
}

} // namespace

Target amounts() {
    return {"amounts",
            acceptsAmount,
            {"7", ".25", "2.5e-05", "12,34,567", "1,250.50", "1\u202f250,5", "9'000", "18446744073.709551615"}};
}

Target base58() {
    return {"base58", acceptsBase58, {Address().base58(), filledWith(255).base58(), filledWith<Signature>(9).base58()}};
}

} // namespace landfall::fuzz
