#include "module.h"

#include <mpi.h>
#include <stdlib.h>
#include <time.h>

/* MPI counts in an int, and takes a buffer as large as each message. */
static const size_t most_at_once = (size_t)1 << 22U;

static int next_portion(size_t left) {
    return (int)(left < most_at_once ? left : most_at_once);
}

/* MPI_Wait spins, on a core that a rank with work could use. This sleeps for a sixteenth of the
 * wait so far, which adds little to a short wait or a long one. */
static void await(MPI_Request* request) {
    const double longest_nap = 1e-3;
    const double began = MPI_Wtime();
    int done = 0;
    for (MPI_Test(request, &done, MPI_STATUS_IGNORE); !done;
         MPI_Test(request, &done, MPI_STATUS_IGNORE)) {
        const double seconds = (MPI_Wtime() - began) / 16;
        if (seconds > 1e-5) {
            const double nap = seconds < longest_nap ? seconds : longest_nap;
            nanosleep(&(struct timespec){0, (long)(1e9 * nap)}, NULL);
        }
    }
}

static struct tourney_mpi_place start(void) {
    /* A plugin is first tried in a child process, which never touches MPI. */
    setenv("OMPI_MCA_mpi_warn_on_fork", "0", 0);
    int provided = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    struct tourney_mpi_place place = {0, 1, 1};
    MPI_Comm_rank(MPI_COMM_WORLD, &place.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &place.size);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &place.neighbours);
    MPI_Comm_free(&machine);
    return place;
}

static void finish(void) {
    MPI_Finalize();
}

static void abort_all(int status) {
    MPI_Abort(MPI_COMM_WORLD, status);
}

static void scatter(const void* all, void* mine, int each) {
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Iscatter(all, each, MPI_BYTE, mine, each, MPI_BYTE, 0, MPI_COMM_WORLD, &request);
    await(&request);
}

static void gather(const void* mine, void* all, int each) {
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Igather(mine, each, MPI_BYTE, all, each, MPI_BYTE, 0, MPI_COMM_WORLD, &request);
    await(&request);
}

static void broadcast(void* bytes, size_t size, int from) {
    for (size_t done = 0; done < size; done += most_at_once) {
        MPI_Bcast((char*)bytes + done, next_portion(size - done), MPI_BYTE, from, MPI_COMM_WORLD);
    }
}

static void sum(uint64_t* counters, size_t count) {
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (size_t done = 0; done < count; done += most_at_once) {
        uint64_t* const portion = counters + done;
        MPI_Reduce(rank == 0 ? MPI_IN_PLACE : portion, rank == 0 ? portion : NULL,
                   next_portion(count - done), MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
    }
}

/* The number changes with the table, so that a module of another release is not mistaken for it. */
__attribute__((visibility("default"))) const struct tourney_mpi tourney_mpi_1 = {
    start, finish, abort_all, scatter, gather, broadcast, sum};
