#include "shared/models/model-io.h"

typedef struct {
    struct aiFile file;
    const char *data;
    size_t size, position;
} Stream;

static size_t stream_read(struct aiFile *file, char *buffer, size_t size, size_t count)
{
    Stream *stream = (Stream *)file;
    count = size ? MIN(count, (stream->size - stream->position) / size) : 0;
    if (count > 0)
        memcpy(buffer, stream->data + stream->position, size * count);
    stream->position += size * count;
    return count;
}

static size_t stream_tell(struct aiFile *file)
{
    return ((Stream *)file)->position;
}

static size_t stream_size(struct aiFile *file)
{
    return ((Stream *)file)->size;
}

/* A step back comes as an offset that wraps round. */
static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    Stream *stream = (Stream *)file;
    size_t target = offset;
    if (origin != aiOrigin_SET)
        target += origin == aiOrigin_CUR ? stream->position : stream->size;
    if (target > stream->size)
        return aiReturn_FAILURE;
    stream->position = target;
    return aiReturn_SUCCESS;
}

static struct aiFile *stream_open(struct aiFileIO *io, const char *path, const char *mode)
{
    const OddRuleFile *found = odd_model_files_find((const OddModelFiles *)io->UserData, path);
    if (!found || mode[0] != 'r')
        return NULL;
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){{.ReadProc = stream_read,
                        .TellProc = stream_tell,
                        .FileSizeProc = stream_size,
                        .SeekProc = stream_seek}};
    stream->data = g_bytes_get_data(found->text, &stream->size);
    return &stream->file;
}

static void stream_close(struct aiFileIO *io, struct aiFile *file)
{
    g_free(file);
}

struct aiFileIO odd_model_io(const OddModelFiles *files)
{
    return (struct aiFileIO){stream_open, stream_close, (aiUserData)files};
}
