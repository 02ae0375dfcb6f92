#pragma once

#include <QRegularExpression>

namespace landfall {

/// A regular expression for the whole of a text that `foldCell` has folded. It may be written with its accents.
class Wordlist {
public:
    explicit Wordlist(const QString& pattern) {
        QString folded = pattern.normalized(QString::NormalizationForm_KD);
        folded.removeIf([](QChar each) { return each.isMark(); });
        m_pattern.setPattern(QRegularExpression::anchoredPattern(folded));
    }

    [[nodiscard]] bool has(const QString& folded) const { return folded.contains(m_pattern); }

private:
    QRegularExpression m_pattern;
};

} // namespace landfall
