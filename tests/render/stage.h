#pragma once

#include "support/suite.h"
#include "view/world_view.h"

#include <waggle/qml.h>

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickWindow>

/// A WorldView of 160 by 120 over magenta, with a manual engine.
class Stage
{
public:
    static constexpr QSize size{160, 120};
    static constexpr QRgb backdrop = 0xffff00ff;

    /// Unless it is to be embedded, the view shows in a window of its own.
    explicit Stage(const QByteArray &properties = {}, bool embedded = false)
    {
        m_qml.addImportPath(WAGGLE_QML_DIR);
        QQmlComponent component(&m_qml);
        component.setData("import QtQuick; import Waggle; WorldView { color: 'magenta';"
                          "engine: Engine { driver: Engine.Manual }\n"
                              + properties + "}",
                          {});
        view.reset(qobject_cast<QQuickItem *>(component.create()));
        if (!view)
            qFatal("%s", qPrintable(component.errorString()));
        if (view->size().isEmpty())
            view->setSize(size);
        engine = waggle::engineOf(view.get());
        if (embedded)
            return;
        view->setParentItem(window.contentItem());
        QObject::connect(
            &window, &QQuickWindow::afterSynchronizing, &window, [this] { ++redraws; }, Qt::DirectConnection);
        window.setColor(backdrop);
        window.resize(size);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("the window does not appear");
    }

    waggle::qml::WorldView &worldView() const { return static_cast<waggle::qml::WorldView &>(*view); }
    QString activeRenderer() const { return view->property("activeRenderer").toString(); }

    QImage grab()
    {
        QCoreApplication::processEvents();
        QImage image = window.grabWindow().convertToFormat(QImage::Format_RGB32);
        image.setDevicePixelRatio(1);
        return image;
    }

    /// A null image if the view does not take that back end.
    QImage grab(const QString &renderer)
    {
        view->setProperty("renderer", renderer);
        return activeRenderer() == renderer ? grab() : QImage();
    }

private:
    QQmlEngine m_qml;

public:
    std::atomic<int> redraws = 0;
    QQuickWindow window;
    std::unique_ptr<QQuickItem> view;
    waggle::Engine *engine = nullptr;
};

/// How many pixels differ by more than `tolerance` in some channel. Images of two sizes differ in all.
inline int differingPixels(const QImage &a, const QImage &b, int tolerance = 0)
{
    if (a.isNull() || a.size() != b.size())
        return std::numeric_limits<int>::max();
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const auto gap = [&](int (*part)(QRgb)) {
                return std::abs(part(a.pixel(x, y)) - part(b.pixel(x, y)));
            };
            count += std::max({gap(qRed), gap(qGreen), gap(qBlue)}) > tolerance;
        }
    }
    return count;
}

inline int pixelsOf(const QImage &image, QRgb color)
{
    const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
    return int(std::count(pixels, pixels + image.width() * image.height(), color));
}

/// A sheet of one frame in one colour.
inline waggle::SpriteSheet plainSheet(QRgb color, QSize size = {8, 8})
{
    QImage page(size, QImage::Format_ARGB32_Premultiplied);
    page.fill(color);
    return *waggle::SpriteSheet::fromGrid(page, size);
}
