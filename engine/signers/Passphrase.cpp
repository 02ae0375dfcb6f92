#include "engine/signers/Passphrase.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/KeyCodes.h"
#include "engine/platform/HiddenTyping.h"
#include "engine/signers/PrivateFile.h"

namespace landfall {
namespace {

constexpr std::size_t maxTokenBytes = 8192;

Secret readPassphraseLine(int descriptor, const Reason& what) {
    Secret passphrase = readSecret(descriptor, what, maxPassphraseBytes, ReadUntil::LineEnd);
    if (passphrase.bytes().empty())
        throw Refusal(codes::secretIsEmpty(what));
    return passphrase;
}

} // namespace

Secret passphraseFromFile(const QString& path) {
    // The path stays out of messages, in case it is the passphrase itself.
    const Reason what = codes::thePassphraseFile();
    return readPassphraseLine(openPrivateFile(path, what).get(), what);
}

Secret passphraseFromDescriptor(int descriptor) {
    return readPassphraseLine(descriptor, codes::thePassphraseOnDescriptor(descriptor));
}

Secret promptForPassphrase(const QString& prompt) {
    return promptForPassphrase(prompt, openOwnTerminal().get());
}

Secret promptForPassphrase(const QString& prompt, int terminal) {
    const HiddenTyping typing(terminal);
    if (!typing.isActive())
        throw Refusal(codes::noTerminalForPassphrase());
    if (!typing.show(prompt))
        throw Refusal(codes::terminalUnwritable());
    return readPassphraseLine(terminal, codes::thePassphrase());
}

QString readTokenFile(const QString& path) {
    const Reason what = codes::theTokenFile();
    const Secret line = readSecret(openPrivateFile(path, what).get(), what, maxTokenBytes, ReadUntil::LineEnd);
    return toText(asChars(line.bytes())).remove(QChar::ByteOrderMark).trimmed();
}

} // namespace landfall
