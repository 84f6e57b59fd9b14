#include "import/json.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <nlohmann/json.hpp>

namespace waggle::detail {
namespace {

/// Text that can begin no JSON value starts at `rest`, or in the letters just before it.
QString describeStrayText(const QByteArray &before, const QByteArray &rest)
{
    static const QRegularExpression lastLetters("[a-z]*\\z");
    static const QRegularExpression firstWord("^(\\w+|.)", QRegularExpression::UseUnicodePropertiesOption);
    const QString text =
        lastLetters.match(QString::fromLatin1(before.right(5))).captured() + QString::fromUtf8(rest);
    if (text.startsWith("//") || text.startsWith("/*") || text.startsWith('#'))
        return "found a comment, which JSON does not allow";
    if (text.startsWith('\''))
        return "found a single quote; a string takes double quotes";
    if (text.startsWith(u'“') || text.startsWith(u'”') || text.startsWith(u'‘'))
        return "found a curly quote; a string takes straight double quotes";
    if (text.startsWith('<'))
        return "found '<', as in XML or HTML";
    if (text.startsWith(QChar::Nbsp))
        return "found a no-break space";
    return QString("found \"%1\" outside quotes").arg(firstWord.match(text).captured());
}

/// The first character of JSON is ASCII, so a wider encoding shows even without a byte-order mark.
void checkIsNotWideText(const QByteArray &text)
{
    const auto encoding = QStringConverter::encodingForData(text, u'{');
    if (encoding && *encoding != QStringConverter::Utf8)
        refuse(QString("the text is %1; save it as UTF-8").arg(QStringConverter::nameForEncoding(*encoding)));
}

class SpecBuilder final : public nlohmann::json_sax<nlohmann::json>
{
public:
    explicit SpecBuilder(const QByteArray &text) : m_text(text) {}

    Spec take() { return std::move(m_root); }

    bool null() override { return add(std::monostate()); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(double(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(double(value)); }
    bool number_float(number_float_t value, const string_t &) override { return add(value); }
    bool string(string_t &value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t &) override { return false; } // Text has none.

    bool start_object(std::size_t) override { return open(Spec::Object()); }
    bool start_array(std::size_t) override { return open(Spec::List()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t &name) override
    {
        std::get<Spec::Object>(m_open.back()->value).emplace_back().key = QString::fromStdString(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string &,
                     const nlohmann::json::exception &error) override
    {
        const QByteArray before = m_text.left(qsizetype(position) - 1);
        const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
        refuseAt(before.count('\n') + 1, column, "not valid JSON: " + causeOf(error, before));
    }

private:
    /// `before` is the text up to the byte at which the parser stopped.
    QString causeOf(const nlohmann::json::exception &error, const QByteArray &before) const
    {
        // The parser's message is used without its own account of the place and its quotation of the input.
        const QString message = QString::fromUtf8(error.what()).section("; last read:", 0, 0);
        const QString cause = message.section(message.contains(" - ") ? " - " : "] ", 1).left(100);
        const QByteArray rest = m_text.mid(before.size(), 40);
        if (cause.startsWith("invalid literal"))
            return describeStrayText(before, rest);
        if (cause.startsWith("unexpected") && (rest.startsWith(']') || rest.startsWith('}'))
            && before.trimmed().endsWith(','))
            return QString("found a comma before '%1'").arg(rest.front());
        return cause;
    }

    /// Where the next value goes.
    Spec &next()
    {
        if (m_open.empty())
            return m_root;
        if (auto *list = std::get_if<Spec::List>(&m_open.back()->value))
            return list->emplace_back();
        return std::get<Spec::Object>(m_open.back()->value).back().value;
    }

    template <class T>
    bool add(T value)
    {
        next().value.emplace<T>(std::move(value));
        return true;
    }

    template <class T>
    bool open(T container)
    {
        limits::nesting.check(std::ssize(m_open) + 1);
        m_open.push_back(&next());
        m_open.back()->value.emplace<T>(std::move(container));
        return true;
    }

    bool close()
    {
        m_open.pop_back();
        return true;
    }

    const QByteArray &m_text;
    std::vector<Spec *> m_open; ///< A container does not grow, and so move, while a child is open.
    Spec m_root;
};

} // namespace

Spec parseJson(const QByteArray &text, Budget &values)
{
    checkIsNotWideText(text);
    // Every key, and every value but the root, follows one of these: a count before anything is built.
    values.spend(
        std::ranges::count_if(text, [](char c) { return c == ',' || c == ':' || c == '[' || c == '{'; }));
    SpecBuilder builder(text);
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder);
    return builder.take();
}

} // namespace waggle::detail
