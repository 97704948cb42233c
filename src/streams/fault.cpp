#include "fault.h"

#include <QCoreApplication>

namespace cue::streams {
namespace {

class FaultText
{
    Q_DECLARE_TR_FUNCTIONS(cue::streams::Fault)

public:
    static QString of(Fault::Cause cause);
};

QString FaultText::of(Fault::Cause cause)
{
    switch (cause) {
    case Fault::None:
        return {};
    case Fault::ConnectionRefused:
        return tr("connection refused: nothing listens on that port");
    case Fault::Unreachable:
        return tr("host unreachable");
    case Fault::UnknownHost:
        return tr("unknown host: the name could not be looked up");
    case Fault::ConnectionLost:
        return tr("connection lost: the server hung up, or speaks another protocol");
    case Fault::NoEncryption:
        return tr("no secure connection: the TLS handshake failed");
    case Fault::UntrustedCertificate:
        return tr("certificate not trusted, so nothing was sent. If this is your camera, add this "
                  "line to its table");
    case Fault::ChangedCertificate:
        return tr("certificate changed, so nothing was sent. If you gave the camera a new one, "
                  "put this line in its table");
    case Fault::NoPassword:
        return tr("no password: the server asks for a login, and the camera has none");
    case Fault::UnknownLoginMethod:
        return tr("unsupported login method: the server offers neither Basic nor Digest with MD5 "
                  "or SHA-256");
    case Fault::LoginWithheld:
        return tr("login withheld: the camera leads to another server, which wants it. If you "
                  "trust that server, put its address in the URL");
    case Fault::BadRedirect:
        return tr("bad redirect: it leads in a circle, or to a kind of URL that is not allowed");
    case Fault::NoLocalPort:
        return tr("no port could be opened on the loopback interface");
    case Fault::WrongPassword:
        return tr("wrong password or user name");
    case Fault::RejectedBefore:
        return tr("wrong password: it was rejected before, so only a new play sends it again");
    case Fault::Forbidden:
        return tr("access forbidden: this user may not watch, or is locked out");
    case Fault::NoSuchPath:
        return tr("no such path on the server");
    case Fault::TooManySessions:
        return tr("too many sessions on the camera");
    case Fault::SessionDenied:
        return tr("session denied: the server may have too many sessions");
    case Fault::Unavailable:
        return tr("server unavailable: it is starting, or has too many sessions");
    case Fault::ServerError:
        return tr("the server answered with an error");
    case Fault::NoSuchFile:
        return tr("no such file");
    case Fault::UnreadableFile:
        return tr("the file cannot be read");
    case Fault::NoVideo:
        return tr("no video in this source");
    case Fault::UnsupportedCodec:
        return tr("unsupported codec");
    case Fault::NoAnswer:
        return tr("stalled: the server does not answer");
    case Fault::NoPicture:
        return tr("stalled: the server answered, but no clean frame came");
    case Fault::Stalled:
        return tr("stalled: the frames stopped coming");
    case Fault::Ended:
        return tr("the stream ended");
    case Fault::NoDecoder:
        return tr("the video decoder could not be loaded: install Cuewatch's decoder module and "
                  "FFmpeg's libraries");
    case Fault::Other:
        break;
    }
    return tr("the stream failed");
}

} // namespace

QString describe(const Fault &fault)
{
    const QString text = FaultText::of(fault.cause);
    if (needOf(fault).kind == CameraNeed::Kind::Certificate)
        return QStringLiteral("%1: certificate = \"%2\"").arg(text, fault.detail);
    return fault.detail.isEmpty() ? text : FaultText::tr("%1 (%2)").arg(text, fault.detail);
}

CameraNeed needOf(const Fault &fault)
{
    switch (fault.cause) {
    case Fault::UntrustedCertificate:
    case Fault::ChangedCertificate:
        return {CameraNeed::Kind::Certificate, fault.detail};
    case Fault::NoPassword:
        return {CameraNeed::Kind::Password};
    case Fault::WrongPassword:
    case Fault::RejectedBefore:
        return {CameraNeed::Kind::OtherPassword};
    default:
        return {};
    }
}

bool Fault::needsPerson() const
{
    return needOf(*this).kind != CameraNeed::Kind::Nothing || cause == UnknownLoginMethod
           || cause == LoginWithheld;
}

bool isPermanent(const Fault &fault, bool repair)
{
    switch (fault.cause) {
    case Fault::Forbidden:
    case Fault::NoDecoder:
        return true;
    case Fault::NoSuchPath:
    case Fault::BadRedirect:
    case Fault::NoSuchFile:
    case Fault::UnreadableFile:
    case Fault::NoVideo:
    case Fault::UnsupportedCodec:
        return !repair;
    default:
        return fault.needsPerson();
    }
}

} // namespace cue::streams
