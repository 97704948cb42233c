#pragma once

#include <QtGlobal>

namespace cue::streams {

/// How to ask an RTSP server for its packets. TCP comes first, because it loses none and passes
/// firewalls. A transport that is on trial is given up if it stays silent for a few seconds.
enum class TransportChoice : quint8 { TcpOnTrial, UdpOnTrial, Tcp, Udp };

constexpr bool usesUdp(TransportChoice choice)
{
    return choice == TransportChoice::UdpOnTrial || choice == TransportChoice::Udp;
}

constexpr bool isOnTrial(TransportChoice choice)
{
    return choice == TransportChoice::TcpOnTrial || choice == TransportChoice::UdpOnTrial;
}

/// If both trials stay silent, the camera may only be slow to start, so TCP is tried without a
/// limit.
constexpr TransportChoice afterSilence(TransportChoice choice)
{
    using enum TransportChoice;
    if (!isOnTrial(choice))
        return TcpOnTrial;
    return choice == TcpOnTrial ? UdpOnTrial : Tcp;
}

constexpr TransportChoice afterRefusal(TransportChoice choice)
{
    return usesUdp(choice) ? afterSilence(choice) : TransportChoice::Udp;
}

} // namespace cue::streams
