/* The little of MPI that Tourney uses. It is a module of its own, so that the program does not link
 * MPI, and pays for it only under a launcher. Any error in MPI ends the whole job. */
#pragma once

/* NOLINTBEGIN(modernize-*): this header is C */
#include <stddef.h>
#include <stdint.h>

struct tourney_mpi_place {
    int rank;
    int size;
    int neighbours; /* the ranks on this machine, this one included */
};

/* One thread makes all calls, and every rank makes the same ones in the same order. */
struct tourney_mpi {
    struct tourney_mpi_place (*start)(void);
    void (*finish)(void);

    /* Ends every rank. Only one need call it. */
    void (*abort)(int status);

    /* From rank 0 and to it; `all` has `each` bytes for every rank, and counts only on rank 0.
     * A rank may wait long in these two, so it sleeps. */
    void (*scatter)(const void* all, void* mine, int each);
    void (*gather)(const void* mine, void* all, int each);

    void (*broadcast)(void* bytes, size_t size, int from);

    /* Adds the other ranks' counters to those of rank 0. */
    void (*sum)(uint64_t* counters, size_t count);
};
/* NOLINTEND(modernize-*) */
