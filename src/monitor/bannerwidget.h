#pragma once

#include <QFutureWatcher>
#include <QWidget>

#include <memory>

namespace cue {

namespace Ui {
class BannerWidget;
}

/// An inline message with the next thing to do, in place of a dialog. It starts hidden.
class BannerWidget : public QWidget
{
    Q_OBJECT

public:
    enum class Severity : quint8 { Information, Warning, Error };
    Q_ENUM(Severity)

    explicit BannerWidget(QWidget *parent = nullptr);
    ~BannerWidget() override;

    /// Shows \a text, always as plain text, with a button for each of \a actions, which it does not
    /// own. Showing the same again costs nothing.
    void showMessage(Severity severity, const QString &text, const QList<QAction *> &actions = {});
    /// Shows \a text with the progress of \a work and a button that cancels it, and hides when the
    /// work is over. Work that ends within a moment is never shown.
    void showProgress(const QString &text, const QFuture<void> &work);
    /// Gives messages a button that dismisses them. Off by default.
    void setClosable(bool closable);

    QString text() const { return m_text; }
    Severity severity() const { return m_severity; }

public Q_SLOTS:
    /// Hides the banner and forgets its message. Work that it was showing goes on.
    void dismiss();

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void setContent(Severity severity, const QString &text, const QList<QAction *> &actions);

    std::unique_ptr<Ui::BannerWidget> m_ui;
    std::unique_ptr<QFutureWatcher<void>> m_work;
    QString m_text;
    Severity m_severity = Severity::Information;
    bool m_isClosable = false;
};

} // namespace cue
