#pragma once

#include <cuewatch/camerasecrets.h>

namespace cue::streams {

/// Why a stream did not start or go on. False if nothing is wrong.
struct Fault
{
    enum Cause : quint8 {
        None,
        ConnectionRefused,
        Unreachable,
        UnknownHost,
        ConnectionLost,
        NoEncryption,
        UntrustedCertificate, ///< The detail is its fingerprint.
        ChangedCertificate,   ///< The same.
        NoPassword,
        UnknownLoginMethod,
        LoginWithheld,
        WrongPassword,
        RejectedBefore,
        Forbidden,
        NoSuchPath,
        BadRedirect,
        TooManySessions,
        SessionDenied,
        Unavailable,
        ServerError,
        NoSuchFile,
        UnreadableFile,
        NoVideo,
        UnsupportedCodec,
        NoAnswer,
        NoPicture,
        Stalled,
        Ended,
        NoDecoder,
        NoLocalPort,
        Other,
    };

    Cause cause = None;
    QString detail; ///< Never a URL, nor words that a server chose: either could hold a password.

    explicit operator bool() const { return cause != None; }
    bool isAboutLogin() const { return cause == WrongPassword || cause == Forbidden; }
    /// Whether only a person can mend it.
    bool needsPerson() const;
};

/// For people: the cause, and then what to check.
QString describe(const Fault &fault);

/// What a person could give to mend \a fault.
CameraNeed needOf(const Fault &fault);

/// Whether trying again is of no use. Fewer faults are permanent for a repair, because a camera
/// that is starting up may answer before it knows its own paths.
bool isPermanent(const Fault &fault, bool repair);

} // namespace cue::streams
