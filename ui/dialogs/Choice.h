#pragma once

#include <QComboBox>

namespace landfall {

/// A combo box whose items stand for values.
template <class Value>
class Choice : public QComboBox {
public:
    Choice(const QString& name, const std::vector<std::pair<Value, QString>>& items) {
        setObjectName(name);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(8);
        for (const auto& [value, text] : items) {
            m_values.push_back(value);
            addItem(text);
        }
    }

    [[nodiscard]] Value value() const { return m_values.at(currentIndex()); }

    /// An unlisted value gives the first item.
    void setValue(const Value& value) {
        const auto found = std::ranges::find(m_values, value);
        setCurrentIndex(found == m_values.end() ? 0 : static_cast<int>(found - m_values.begin()));
    }

private:
    std::vector<Value> m_values;
};

} // namespace landfall
