#include "engine/signers/Keystore.h"
#include "tests/keys/Scratch.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>
#include <future>
#include <sys/resource.h>

using namespace landfall;
using namespace landfall::test;

class TestKeystore : public QObject {
    Q_OBJECT

    struct Store {
        Store() { keystore.add("payroll", *key, "request-1"); }

        Scratch folder;
        QString path = folder.filePath("keys.json");
        std::shared_ptr<Keypair> key = Keypair::generate();
        Keystore keystore = Keystore::create(path, secret("open"), KdfCost::minimal());
    };

    static QString refusalToUnlock(const QString& path, std::string_view passphrase = "open") {
        return messageOf([&] { Keystore::unlock(path, secret(passphrase)); });
    }

private Q_SLOTS:
    void givesItsKeysBack() {
        Store store;
        const auto second = Keypair::generate();
        store.keystore.add(QStringLiteral("Prämien 雨"), *second);
        const Keystore again = Keystore::unlock(store.path, secret("open"));
        QCOMPARE(again.get("payroll")->sign(asBytes("x")), store.key->sign(asBytes("x")));
        QCOMPARE(again.get(toText(second->address()))->address(), second->address());
        QCOMPARE(again.all().at(1)->address(), second->address());
        QCOMPARE(again.findByTag("request-1").value().name, "payroll");
        QVERIFY(!again.findByTag(""));
        QCOMPARE(Keystore::list(store.path).at(1).name, QStringLiteral("Prämien 雨"));
        VERIFY_CONTAINS(messageOf([&] { std::ignore = again.get("other"); }), "has no key \"other\"");
    }

    void isPrivateAndHoldsNoSeedInTheClear() {
        const Store store;
        QVERIFY(isPrivate(store.path));
        QCOMPARE(QDir(store.folder.path()).entryList(QDir::Files), QStringList{"keys.json"});
        const auto sealed = SealedKeystore::parse(contentOf(store.path).toStdString());
        QVERIFY(asChars(sealed.value().seeds).find(asChars(store.key->secret().bytes().first(8))) == std::string::npos);
    }

    void everyWriteHasANewNonce() {
        Store store;
        const auto nonce = [&] { return SealedKeystore::parse(contentOf(store.path).toStdString()).value().nonce; };
        const auto before = nonce();
        store.keystore.add("second", *Keypair::generate());
        QVERIFY(nonce() != before);
    }

    void opensOnlyWithItsPassphrase() {
        Store store;
        VERIFY_CONTAINS(refusalToUnlock(store.path, "Open"), "wrong passphrase");
        VERIFY_CONTAINS(refusalToUnlock(store.path, ""), "empty");
        store.keystore.changePassphrase(secret("new"));
        VERIFY_CONTAINS(refusalToUnlock(store.path, "open"), "wrong passphrase");
        QCOMPARE(Keystore::unlock(store.path, secret("new")).get("payroll")->address(), store.key->address());
        QCOMPARE(store.keystore.entries().size(), 1U);
    }

    void aHolderOfTheOldPassphraseCannotOverwriteIt() {
        Store store;
        Keystore::unlock(store.path, secret("open")).changePassphrase(secret("new"));
        const QByteArray before = contentOf(store.path);
        VERIFY_CONTAINS(messageOf([&] { store.keystore.add("late", *Keypair::generate()); }), "wrong passphrase");
        QCOMPARE(contentOf(store.path), before);
    }

    void noChangedByteGoesUnnoticed() {
        Store store;
        const QByteArray whole = contentOf(store.path);
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed[at] ^ 1);
            QVERIFY2(refusalToUnlock(store.folder.write("changed.json", changed)) != u"no error", changed.constData());
        }
    }

    void otherFilesAreNamedForWhatTheyAre() {
        Store store;
        const QByteArray saved = contentOf(store.path);
        const auto refusal = [&](const QByteArray& text) { return refusalToUnlock(store.folder.write("other", text)); };
        VERIFY_CONTAINS(refusal(""), "is not a Landfall keystore");
        VERIFY_CONTAINS(refusal("[1,2,3]"), "is not a Landfall keystore");
        VERIFY_CONTAINS(refusal(saved.chopped(10)), "is damaged");
        VERIFY_CONTAINS(refusal(QByteArray(saved).replace("\"version\": 1", "\"version\": 2")), "later version");
        VERIFY_CONTAINS(refusal(QByteArray(saved).replace("\"memory_kib\": 8", "\"memory_kib\": 99999999")), "damaged");
        VERIFY_CONTAINS(refusalToUnlock(store.folder.filePath("absent")), "cannot read the keystore");
    }

    void aRefusalChangesNothing() {
        Store store;
        const QByteArray before = contentOf(store.path);
        const auto other = Keypair::generate();
        const auto add = [&](const QString& name, const Keypair& key, const QString& tag = {}) {
            return messageOf([&] { store.keystore.add(name, key, tag); });
        };
        VERIFY_CONTAINS(add("payroll", *other), "a key named \"payroll\" already");
        VERIFY_CONTAINS(add("copy", *store.key), "this key already");
        VERIFY_CONTAINS(add("again", *other, "request-1"), "this key already");
        for (const QString& name : QStringList{"", " x", "two\nlines", QString(65, u'x'), toText(other->address())})
            VERIFY_CONTAINS(add(name, *other), "a key's name is");
        VERIFY_CONTAINS(messageOf([&] { Keystore::create(store.path, secret("x"), KdfCost::minimal()); }), "exists");
        QCOMPARE(contentOf(store.path), before);
    }

    void aFailedWriteLeavesItWhole() {
        Store store;
        const QByteArray before = contentOf(store.path);
        QString message;
        {
            rlimit usual{};
            QCOMPARE(::getrlimit(RLIMIT_FSIZE, &usual), 0);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                ::setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            const rlimit small{100, usual.rlim_max};
            QCOMPARE(::setrlimit(RLIMIT_FSIZE, &small), 0);
            message = messageOf<Fault>([&] { store.keystore.add("second", *Keypair::generate()); });
        }
        VERIFY_CONTAINS(message, "cannot write");
        QCOMPARE(contentOf(store.path), before);
        QCOMPARE(QDir(store.folder.path()).entryList(QDir::Files), QStringList{"keys.json"});
    }

    void writersAtOnceLoseNoKey() {
        const Store store;
        const auto addTen = [&](const QString& prefix) {
            Keystore mine = Keystore::unlock(store.path, secret("open"));
            for (int i = 0; i < 10; ++i)
                mine.add(prefix + toText(i), *Keypair::generate());
        };
        auto other = std::async(std::launch::async, addTen, QString("left"));
        addTen("right");
        other.get();
        QCOMPARE(store.keystore.all().size(), 21U);
    }

    void aLinkToItStaysALink() {
        const Store store;
        const QString link = store.folder.filePath("link");
        QVERIFY(QFile::link(store.path, link));
        Keystore::unlock(link, secret("open")).add("second", *Keypair::generate());
        QCOMPARE(Keystore::list(store.path).size(), 2U);
    }
};

LANDFALL_TEST(TestKeystore)
#include "TestKeystore.moc"
