#include "engine/text/Wording.h"

#include "engine/domain/codes/Money.h"
#include "engine/text/Numbers.h"
#include "engine/text/sentences/Sentence.h"

#include <QStringList>

#include <unordered_map>

namespace landfall {
namespace {

Audience processAudience = Audience::Program;

const Sentence* sentenceFor(const Reason& reason) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, Sentence> all;
        for (const Sentence& sentence : allSentences())
            all.emplace(sentence.code.name, sentence);
        return all;
    }();
    const auto found = byName.find(reason.code);
    return found == byName.end() ? nullptr : &found->second;
}

/// The value of a count, a time or a duration.
std::int64_t numberIn(const Reason& reason) {
    return reason.arguments.empty() ? 0 : reason.arguments.front().quoted.toLongLong();
}

const char* patternOf(const Sentence& sentence, const Reason& reason, Audience audience) {
    if (sentence.one && !reason.arguments.empty() && reason.arguments.front() == counted(1))
        return sentence.one;
    if (audience == Audience::CommandLine && sentence.commandLine)
        return sentence.commandLine;
    return audience == Audience::Console && sentence.console ? sentence.console : sentence.text;
}

/// In one pass, so that a "%1" inside a user's text stays as it is. A sentence need not use every argument.
QString withArguments(const QString& pattern, const QStringList& arguments) {
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const bool mayBePlace = pattern[i] == u'%' && i + 1 < pattern.size();
        const int place = mayBePlace ? pattern[i + 1].digitValue() : 0;
        if (place < 1) {
            text += pattern[i];
            continue;
        }
        text += arguments.value(place - 1);
        ++i;
    }
    return text;
}

QString inLanguageOf(Audience audience, const char* pattern) {
    return audience == Audience::Program ? QString::fromUtf8(pattern) : Text::tr(pattern);
}

QString durationWords(Duration duration, Audience audience) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(duration).count();
    if (seconds < 60)
        return fill(inLanguageOf(audience, SENTENCE("%1 s")), seconds);
    if (seconds < 3600)
        return fill(inLanguageOf(audience, SENTENCE("%1 min %2 s")), seconds / 60, seconds % 60);
    return fill(inLanguageOf(audience, SENTENCE("%1 h %2 min")), seconds / 3600, seconds % 3600 / 60);
}

} // namespace

std::vector<Sentence> allSentences() {
    std::vector<Sentence> all;
    for (const Sentences topic :
         {apiSentences(), buildingSentences(), checkSentences(), controlSentences(), debtSentences(),
          dispatchSentences(), endpointSentences(), evidenceSentences(), fileSentences(), keySentences(),
          ledgerSentences(), payeeSentences(), providerSentences(), sandboxSentences(), signerSentences(),
          solanaSentences(), statementSentences()})
        all.insert(all.end(), topic.begin(), topic.end());
    return all;
}

void speakTo(Audience audience) {
    processAudience = audience;
}

Audience currentAudience() {
    return processAudience;
}

QString wordsFor(const Reason& reason, Audience audience) {
    if (reason.code.empty())
        return reason.quoted;
    if (codes::count.matches(reason))
        return audience == Audience::Program ? toText(numberIn(reason)) : grouped(numberIn(reason));
    if (codes::time.matches(reason))
        return toText(Timestamp(Duration(numberIn(reason))));
    if (codes::duration.matches(reason))
        return durationWords(Duration(numberIn(reason)), audience);

    QStringList arguments;
    for (const Reason& argument : reason.arguments)
        arguments << wordsFor(argument, audience);
    if (codes::money.matches(reason) && audience == Audience::Console)
        return localNumberText(arguments.value(0)) + u' ' + shortened(arguments.value(1));
    if (codes::money.matches(reason))
        return plainNumberText(arguments.value(0)) + u' ' + arguments.value(1);
    if (codes::lines.matches(reason))
        return arguments.join(u'\n');
    if (codes::list.matches(reason))
        return arguments.join(", ");
    const Sentence* sentence = sentenceFor(reason);
    if (!sentence) // A later version may have stored a code that this one lacks.
        return fill(QStringLiteral("%1 (%2)"), reason.code, arguments.join(", "));
    return withArguments(inLanguageOf(audience, patternOf(*sentence, reason, audience)), arguments);
}

QString toText(const Reason& reason) {
    return wordsFor(reason, processAudience);
}

QString toText(const std::exception& failure) {
    return toText(reasonOf(failure));
}

QStringList toTexts(const Reasons& reasons) {
    QStringList texts;
    for (const Reason& reason : reasons)
        texts << toText(reason);
    return texts;
}

QString toText(Duration duration) {
    return toText(asArgument(duration));
}

} // namespace landfall
