#include "engine/core/Text.h"
#include "engine/platform/CoreDumps.h"
#include "engine/signers/Passphrase.h"
#include "engine/signers/PrivateFile.h"
#include "tests/keys/Scratch.h"

#include <fcntl.h>
#include <future>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

using namespace landfall;
using namespace landfall::test;

class TestPassphrase : public QObject {
    Q_OBJECT

    static QString textOf(const Secret& passphrase) { return toText(asChars(passphrase.bytes())); }
    QString fromFile(const QByteArray& content) { return textOf(passphraseFromFile(m_folder.write("pass", content))); }

    Scratch m_folder;

private Q_SLOTS:
    void isAFilesFirstLine() {
        QCOMPARE(fromFile(" two words "), " two words ");
        QCOMPARE(fromFile("first\r\nsecond\n"), "first");
        QCOMPARE(fromFile(QByteArray(maxPassphraseBytes, 'x') + '\n').size(), 1024);
        VERIFY_CONTAINS(messageOf([&] { fromFile(QByteArray(maxPassphraseBytes + 1, 'x')); }), "past the limit");
        VERIFY_CONTAINS(messageOf([&] { fromFile("\nsecond"); }), "is empty");
    }

    void givenAsThePathIsNotEchoed() {
        QCOMPARE(messageOf([] { passphraseFromFile("my passphrase"); }),
                 "cannot read the passphrase file: No such file or directory");
    }

    void aDescriptorGivesOneLineAtATime() {
        const Descriptor file = openPrivateFile(m_folder.write("both", "old\nnew\n"), "both");
        QCOMPARE(textOf(passphraseFromDescriptor(file.get())), "old");
        QCOMPARE(textOf(passphraseFromDescriptor(file.get())), "new");
        VERIFY_CONTAINS(messageOf([&] { passphraseFromDescriptor(file.get()); }), "is empty");
        VERIFY_CONTAINS(messageOf([] { passphraseFromDescriptor(-1); }), "cannot read");
        VERIFY_CONTAINS(messageOf([&] { promptForPassphrase("?", file.get()); }), "no terminal");
    }

    void isTypedWithoutEcho() {
        const Descriptor person(::posix_openpt(O_RDWR | O_NOCTTY));
        QVERIFY(person.get() >= 0 && ::grantpt(person.get()) == 0 && ::unlockpt(person.get()) == 0);
        const Descriptor terminal(::open(::ptsname(person.get()), O_RDWR | O_NOCTTY));
        auto typed = std::async(std::launch::async, [&] { return promptForPassphrase("?", terminal.get()); });
        char prompt = 0;
        QCOMPARE(::read(person.get(), &prompt, 1), 1);
        QCOMPARE(::write(person.get(), "quiet\n", 6), 6);
        QCOMPARE(textOf(typed.get()), "quiet");
        QCOMPARE(textOf(readSecret(person.get(), "the screen", 100, ReadUntil::LineEnd)), QString());
        termios after{};
        QCOMPARE(::tcgetattr(terminal.get(), &after), 0);
        QVERIFY((after.c_lflag & ECHO) != 0);
    }

    void reachesNoCoreDump() {
        const pid_t child = ::fork();
        if (child == 0) {
            disableCoreDumps();
            rlimit limit{1, 1};
            ::getrlimit(RLIMIT_CORE, &limit);
            ::_exit(limit.rlim_max == 0 && ::prctl(PR_GET_DUMPABLE) == 0 ? 0 : 1);
        }
        int status = -1;
        QCOMPARE(::waitpid(child, &status, 0), child);
        QCOMPARE(status, 0);
    }
};

LANDFALL_TEST(TestPassphrase)
#include "TestPassphrase.moc"
