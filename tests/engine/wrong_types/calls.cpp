// Each line that ends in a comment must fail to compile, with one error that has the comment's words.

#include <waggle/waggle.h>

#include <QLineF>
#include <QMargins>

struct Sign : QObject {
    QUrl address() const;
    void setAddress(const QUrl &address);
    double level() const;

    QString text;
};

// clang-format off
void misuse(waggle::Engine &engine, Sign *sign)
{
    using waggle::Key;
    engine.animate(QLineF(), QLineF(), [](QLineF) {});                    // animates only numbers
    engine.spring(QString("a"), QString("b"), [](const QString &) {});    // animates only numbers
    engine.to(sign, {{"margins", QMargins()}});                           // animates only numbers
    engine.to(sign, {{&Sign::text, 1}});                                  // animates only numbers
    engine.spring(sign, &Sign::address, &Sign::setAddress);               // animates only numbers
    engine.animate(QPointF(), QPointF(), [](double) {});                  // must convert to what the function takes
    engine.animate(0, 1, [] {});                                          // must take one parameter
    engine.to(sign, {{Key([](int, int) { return 0; }, [](int) {}), 1}});  // getter must take its object
    engine.to(sign, {{Key(&Sign::level, [](Sign *) {}), 1}});             // setter must take its object and the value
}
// clang-format on
