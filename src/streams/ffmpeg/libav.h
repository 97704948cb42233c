#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include <memory>

namespace cue::streams {

struct LibavDeleter
{
    void operator()(AVBufferPool *pool) const { av_buffer_pool_uninit(&pool); }
    void operator()(AVCodecContext *codec) const { avcodec_free_context(&codec); }
    void operator()(AVFormatContext *format) const { avformat_close_input(&format); }
    void operator()(AVFrame *frame) const { av_frame_free(&frame); }
    void operator()(AVPacket *packet) const { av_packet_free(&packet); }
    void operator()(SwsContext *scaler) const { sws_freeContext(scaler); }
    void operator()(AVIOContext *io) const
    {
        av_free(io->buffer);
        avio_context_free(&io);
    }
};

template<typename T>
using Owned = std::unique_ptr<T, LibavDeleter>;

} // namespace cue::streams
