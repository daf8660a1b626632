/* The boundary between Tourney and its plugins, in C99. C++ authors use sdk.hpp instead.
 *
 * A plugin is a shared library that exports tourney_plugin_entry. There is no init or deinit, and
 * a library is never unloaded. A table that opens with `size` grows only at its end; every other
 * record is fixed for the major version. Text is UTF-8 and ends with a zero byte. A pointer that
 * is passed to a function is good until that function returns. No exception may cross. */
#ifndef TOURNEY_PLUGIN_H
#define TOURNEY_PLUGIN_H

/* NOLINTBEGIN(modernize-*, performance-enum-size): this header is C */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TOURNEY_BOUNDARY_MAJOR 1U
#define TOURNEY_EXPORT __attribute__((visibility("default")))

/* Entrants are numbered from 0. These two values name no entrant. */
#define TOURNEY_NOBODY 0xFFFFFFFFU
#define TOURNEY_BYE 0xFFFFFFFEU

/* ---- Errors ---- */

typedef int32_t tourney_status;
enum {
    TOURNEY_OK = 0,
    TOURNEY_BAD_INPUT = 1, /* the user's options or table are at fault */
    TOURNEY_FAILED = 2
};

/* The host owns it. A function that does not return TOURNEY_OK fills in the message. */
typedef struct tourney_error {
    uint32_t entrant; /* whose row is at fault; arrives as TOURNEY_NOBODY */
    char message[508];
} tourney_error;

/* ---- Chance ---- */

/* A stream of random words: Chris Doty-Humphrey's SFC32. The host keys every stream, and a plugin
 * takes all its chance from those it is handed. */
typedef struct tourney_random {
    uint32_t a, b, c, counter;
} tourney_random;

static inline uint32_t tourney_random_word(tourney_random* random) {
    const uint32_t word = random->a + random->b + random->counter++;
    random->a = random->b ^ (random->b >> 9U);
    random->b = random->c + (random->c << 3U);
    random->c = ((random->c << 21U) | (random->c >> 11U)) + word;
    return word;
}

/* Uniform on 0 .. bound - 1, for a bound of at least 1. Lemire's rejection step removes the bias.
 */
static inline uint32_t tourney_random_below(tourney_random* random, uint32_t bound) {
    uint64_t product = (uint64_t)tourney_random_word(random) * bound;
    while (__builtin_expect((long)((uint32_t)product < bound), 0) != 0 &&
           (uint32_t)product < (0U - bound) % bound) {
        product = (uint64_t)tourney_random_word(random) * bound;
    }
    return (uint32_t)(product >> 32U);
}

/* Uniform on [0, 1), in steps of 2^-53. */
static inline double tourney_random_unit(tourney_random* random) {
    const uint64_t high = tourney_random_word(random);
    const uint64_t low = tourney_random_word(random);
    return (double)((high << 21U) | (low >> 11U)) / 9007199254740992.0;
}

/* ---- Options and columns ---- */

enum {
    TOURNEY_OPTION_INTEGER = 0,
    TOURNEY_OPTION_NUMBER = 1,
    TOURNEY_OPTION_FLAG = 2, /* yes or no, as the number 1 or 0 */
    TOURNEY_OPTION_CHOICE = 3,
    TOURNEY_OPTION_TEXT = 4
};

/* Integers, numbers and flags use `number`; choices and texts use `text`. The host passes one
 * checked value for each declared option, in the order of declaration. */
typedef struct tourney_value {
    double number;
    const char* text;
} tourney_value;

typedef struct tourney_option {
    const char* name;
    const char* help;
    uint32_t type;
    tourney_value fallback;  /* the default */
    double minimum, maximum; /* integers and numbers; both ends are allowed */
    const char* choices;     /* choices, such as "low/high" */
} tourney_option;

/* A column that the plugin reads. Other names for it follow the first, as in "rating/elo".
 * The name "*" stands for one column for each entrant's name. */
typedef struct tourney_column {
    const char* name;
    const char* help;
} tourney_column;

/* The user's table, one entrant a row. The host finds the column and parses the cell; where it
 * cannot, it fills in `error`, and the plugin returns the status as it came. Texts belong to the
 * host and last until `build` returns. Only the thread inside `build` may call these. */
typedef struct tourney_rows tourney_rows;
struct tourney_rows {
    uint32_t size;
    uint32_t count;
    void* host;
    const char* (*name)(const tourney_rows* rows, uint32_t row);
    /* 1 if the column exists and the cell is not empty, else 0. */
    int32_t (*has)(const tourney_rows* rows, uint32_t row, const char* column);
    tourney_status (*text)(const tourney_rows* rows, uint32_t row, const char* column,
                           const char** text, tourney_error* error);
    tourney_status (*number)(const tourney_rows* rows, uint32_t row, const char* column,
                             double* number, tourney_error* error);
    tourney_status (*integer)(const tourney_rows* rows, uint32_t row, const char* column,
                              int32_t* integer, tourney_error* error);

    /* For a container that takes whatever columns there are. `header` is null past the last column,
     * and `cell` may be empty. Once it has asked for a header, it may also ask for any column by
     * name. A draw is given no columns here. */
    const char* (*header)(const tourney_rows* rows, uint32_t column);
    const char* (*cell)(const tourney_rows* rows, uint32_t row, uint32_t column);
};

/* ---- Containers ---- */

/* `first` is at home, has white, or moves first. */
typedef struct tourney_match {
    uint32_t first, second;
} tourney_match;

enum { TOURNEY_FIRST_WINS = 0, TOURNEY_TIE = 1, TOURNEY_SECOND_WINS = 2 };

typedef struct tourney_outcome {
    uint32_t winner;
    uint32_t scored; /* 1 if the scores are filled in; more is better */
    double first_score, second_score;
} tourney_outcome;

enum { TOURNEY_REGULATION = 0, TOURNEY_OVERTIME = 1, TOURNEY_SHOOTOUT = 2 };
enum { TOURNEY_MOST_COUNTS = 8 };

/* What a game has beside its outcome. It arrives as zeros. */
typedef struct tourney_details {
    uint32_t decided;                      /* when the game ended */
    double counts[TOURNEY_MOST_COUNTS][2]; /* as `count_names` lists them; the first side's first */
} tourney_details;

/* The three add up to 1. */
typedef struct tourney_odds {
    double first_wins, tie, second_wins;
} tourney_odds;

/* The chance of one final score. The higher score wins. */
typedef struct tourney_score_odds {
    double first_score, second_score, probability;
} tourney_score_odds;

enum {
    TOURNEY_READS = 1,     /* `build` takes rows */
    TOURNEY_GENERATES = 2, /* `build` makes entrants at random */
    TOURNEY_SCORES = 4     /* `play` may give scores */
};

/* What a field takes into account: the parts of a context, and what has happened in a run. */
enum {
    TOURNEY_HEEDS_NEUTRAL = 1, /* also for a field whose first side never has an advantage */
    TOURNEY_HEEDS_SHARE = 2,
    TOURNEY_HEEDS_ROUND = 4,
    TOURNEY_HEEDS_RUN = 8, /* it keeps state, and has `copy`, `start_run` and `after_match` */
    TOURNEY_HEEDS_OVERTIME = 16,
    TOURNEY_HEEDS_STAGE = 32,
    TOURNEY_HEEDS_ROUNDS_LEFT = 64,
    TOURNEY_HEEDS_NEEDS_WINNER = 128,
    TOURNEY_HEEDS_POINTS = 256,
    TOURNEY_HEEDS_NOTE = 512 /* it writes notes where it is given room for them */
};

/* A few words on one game, such as "mate in 41". It arrives empty. */
typedef struct tourney_note {
    char text[256];
} tourney_note;

/* The plugin's own type: working memory, such as a solver's table or a child process. */
typedef struct tourney_workspace tourney_workspace;

/* The circumstances of all the matches or heats in one call. A part that the field does not heed
 * keeps its default, which is 1 for `share` and else 0 or null. */
typedef struct tourney_context {
    uint32_t size;
    uint32_t neutral; /* 1 if the first side is not at home */
    uint32_t round;   /* from 1; 0 if it is not known */
    double share;     /* how much of a whole match is played, such as 1/3 for extra time */
    tourney_workspace* workspace; /* this call's alone; null without `new_workspace` */
    uint32_t overtime;            /* 1 if a level game goes on; only `play_details` is told so */
    uint32_t unused;              /* an earlier size ended here */
    uint32_t stage;               /* from 1; 0 if it is not known */
    uint32_t rounds_left;         /* in the stage, with this one; 0 if it is not known */
    uint32_t needs_winner;        /* 1 if the match cannot end level */
    const char* stage_name;       /* null if it is not known */
    const double* points; /* in the stage before this round, for each side of each game in turn */
    tourney_note* notes;  /* one for each game; null unless the user wants them */
} tourney_context;

/* How a field plays heats, which are games of any number of entrants. */
typedef struct tourney_heat_form {
    uint32_t least, most; /* the seats in one heat */
    uint32_t scored;      /* 1 if the scores are amounts, and 0 if they only give an order */
    /* 0, unless each place goes to one of those left, in proportion to exp(slope * strength). That
     * is Plackett and Luce's model, which a simulation can play without calling. */
    double slope;
} tourney_heat_form;

/* An entrant whose only state within a run is a rating. Each run draws that from a normal
 * distribution, and after each game it moves by k * (result - expected), with a tie as half a win.
 * The odds depend on the gap alone: the first side's rating less the second's, and plus `home`
 * unless the ground is neutral. */
typedef struct tourney_run_rating {
    double mean, deviation, k, home;
} tourney_run_rating;

/* The plugin's own type. It never changes once built, so any number of threads may call any of
 * these functions at once, on one field or on many; only `release` has its field to itself. */
typedef struct tourney_field tourney_field;

typedef struct tourney_container {
    uint32_t size;
    uint32_t major;
    uint32_t abilities;

    /* Makes a field of `count` entrants: the first rows->count from the rows, the rest at random.
     * The field keeps no pointer into the arguments. The host hands it back to `release`. */
    tourney_status (*build)(const tourney_value* options, const tourney_rows* rows, uint32_t count,
                            tourney_random* random, tourney_field** field, tourney_error* error);
    void (*release)(tourney_field* field);

    /* Writes at most `capacity` bytes, the zero included, into the host's buffer. */
    tourney_status (*describe)(const tourney_field* field, uint32_t entrant, char* text,
                               uint32_t capacity, tourney_error* error);

    /* Plays `count` matches, each with its own stream. An outcome depends on its two entrants and
     * its stream alone. May be null if `odds` is not. */
    tourney_status (*play)(const tourney_field* field, uint32_t count, const tourney_match* matches,
                           tourney_random* streams, tourney_outcome* outcomes,
                           tourney_error* error);

    /* Optional. With odds the host solves exactly where it can, and samples without calling. */
    tourney_status (*odds)(const tourney_field* field, uint32_t count, const tourney_match* matches,
                           tourney_odds* odds, tourney_error* error);

    /* Optional, with `odds`. Sets `count` to the number of possible scores, and writes them if
     * they fit in `capacity`; if not, the host calls again with more room. */
    tourney_status (*score_odds)(const tourney_field* field, tourney_match match,
                                 tourney_score_odds* scores, uint32_t capacity, uint32_t* count,
                                 tourney_error* error);

    /* Optional. Writes one finite number for each entrant; more is stronger. */
    tourney_status (*strengths)(const tourney_field* field, double* strengths,
                                tourney_error* error);

    /* Optional. About how many microseconds `play` takes for a match, as a fixed guess and never by
     * the clock. It sets the default number of runs; without it, the host takes 10. */
    double (*effort)(const tourney_field* field);

    /* All that follows is optional too. */

    /* The TOURNEY_HEEDS_ bits of this field. */
    uint32_t (*heeds)(const tourney_field* field);

    /* `play`, `odds` and `score_odds` in a context. The host calls each in place of its plain
     * form, which must be there too. */
    tourney_status (*play_in)(const tourney_field* field, const tourney_context* context,
                              uint32_t count, const tourney_match* matches, tourney_random* streams,
                              tourney_outcome* outcomes, tourney_error* error);
    tourney_status (*odds_in)(const tourney_field* field, const tourney_context* context,
                              uint32_t count, const tourney_match* matches, tourney_odds* odds,
                              tourney_error* error);
    tourney_status (*score_odds_in)(const tourney_field* field, const tourney_context* context,
                                    tourney_match match, tourney_score_odds* scores,
                                    uint32_t capacity, uint32_t* count, tourney_error* error);

    /* State within one run, such as fatigue. The host owns a copy of the field for each thread,
     * plays on that, and hands it to `release` before the field. Only that thread uses the copy,
     * and only `start_run` and `after_match` change it. */
    tourney_status (*copy)(const tourney_field* field, tourney_field** copy, tourney_error* error);

    /* Makes the copy equal to the field again, and then draws whatever a run starts with. */
    tourney_status (*start_run)(tourney_field* copy, const tourney_field* field,
                                tourney_random* random, tourney_error* error);

    /* Is told each game of the run in turn: first the known results, then those played. */
    tourney_status (*after_match)(tourney_field* copy, const tourney_context* context,
                                  tourney_match match, const tourney_outcome* outcome,
                                  tourney_random* random, tourney_error* error);

    /* The host makes a workspace whenever a thread finds none free, and releases them all at the
     * end. Each serves every field with these options, and must never change a result. */
    tourney_status (*new_workspace)(const tourney_value* options, tourney_workspace** workspace,
                                    tourney_error* error);
    void (*release_workspace)(tourney_workspace* workspace);

    /* The winners that `play_in` would give, and nothing else. A container whose matches are very
     * quick saves much of their time by it. */
    tourney_status (*play_winners)(const tourney_field* field, const tourney_context* context,
                                   uint32_t count, const tourney_match* matches,
                                   const tourney_random* streams, uint32_t* winners,
                                   tourney_error* error);

    /* Both or neither. The first writes an item for each entrant. If all have the same `k` and
     * `home`, a simulation keeps the ratings itself, in vectors, and calls no function for state.
     */
    tourney_status (*run_ratings)(const tourney_field* field, tourney_run_rating* ratings,
                                  tourney_error* error);
    tourney_status (*odds_at_gap)(const tourney_field* field, double gap, tourney_odds* odds,
                                  tourney_error* error);

    /* As `play_in`, and with each game's details. The host calls it where a table's rules read
     * them. `play` must be there too. */
    tourney_status (*play_details)(const tourney_field* field, const tourney_context* context,
                                   uint32_t count, const tourney_match* matches,
                                   tourney_random* streams, tourney_outcome* outcomes,
                                   tourney_details* details, tourney_error* error);

    /* What `play_details` counts, such as "tries/cards". The text lasts as long as the field. */
    const char* (*count_names)(const tourney_field* field);

    /* Both or neither. Plays `count` heats of `seats` entrants each, which lie end to end, and each
     * with its own stream. It writes a score for each seat: more is better, and minus infinity is
     * for an entrant who does not finish. */
    tourney_status (*play_heats)(const tourney_field* field, const tourney_context* context,
                                 uint32_t count, uint32_t seats, const uint32_t* entrants,
                                 tourney_random* streams, double* scores, tourney_error* error);
    tourney_heat_form (*heat_form)(const tourney_field* field);

    /* As `after_match`, for one heat. The scores of a known result may give only its order. */
    tourney_status (*after_heat)(tourney_field* copy, const tourney_context* context,
                                 uint32_t seats, const uint32_t* entrants, const double* scores,
                                 tourney_random* random, tourney_error* error);

    /* 0 if the same stream may give another outcome, as with an engine that thinks by the clock. */
    uint32_t (*is_reproducible)(const tourney_field* field);

    /* What its author wrote, such as "read/play", for `plugin show`. The text lasts for ever. */
    const char* (*members)(void);
} tourney_container;

/* ---- Draws ---- */

enum {
    TOURNEY_SHAPE_BRACKET = 0, /* a power of two of places; 0 meets 1, 2 meets 3, and so on */
    TOURNEY_SHAPE_LIST = 1,    /* one place for each entrant, the top one first */
    TOURNEY_SHAPE_GROUPS = 2   /* place_count / group_count places for each group in turn */
};

/* What `prepare` makes, of the plugin's own type. It never changes once it is made. */
typedef struct tourney_prepared tourney_prepared;

/* What a draw is told. The arrays from `ranking` to `groups` have an item for each entrant, and are
 * null where nothing is known. The host reads the columns seed, club, slot and group for a draw
 * that declares them; their values count from 1, and 0 is an empty cell. A draw may also declare
 * the column "$key", which is the one that its text option `key` names. */
typedef struct tourney_entries {
    uint32_t size;
    uint32_t shape;
    uint32_t entrant_count, place_count, group_count;
    const tourney_value* options;
    /* For each place, the rank that standard seeding puts there, with 0 the best. A place whose
     * rank is entrant_count or more is a bye. */
    const uint32_t* place_ranks;
    const uint32_t* ranking; /* the entrants, best first: by seed, then by strength */
    const double* strengths;
    const uint32_t* seeds;
    const uint32_t* clubs;
    const uint32_t* slots;
    const uint32_t* groups;

    /* The columns that the draw declares, and no others, by any of their names. Its count is 0 if
     * the field has no table. Any thread may call it, and its texts last until `release`. */
    const tourney_rows* rows;
    /* For each declared column, null if it has no filled cell, or else a number for each entrant.
     * Cells that read the same share one. They count from 1 in natural order; 0 is an empty cell.
     */
    const uint32_t* const* labels;
    const tourney_prepared* prepared; /* null until `prepare` has made it */
} tourney_entries;

/* Places arrive with TOURNEY_BYE at the standard byes, and the entrants in order in the rest. They
 * must leave with every entrant once. Only a draw without chance may move the byes. Any number of
 * threads may call at once. A draw gives `fill` or `plan`; given both, the host uses `plan`. */
typedef struct tourney_draw {
    uint32_t size;
    uint32_t major;
    uint32_t uses_chance;

    /* Makes `count` draws, each from its own stream, into arrays that lie end to end. */
    tourney_status (*fill)(const tourney_entries* entries, uint32_t count, tourney_random* streams,
                           uint32_t* places, tourney_error* error);

    /* Arranges the places once and gives each a set; `sets` arrives as zeros. For every run the
     * host shuffles the entrants within each set other than 0, many runs at a time. */
    tourney_status (*plan)(const tourney_entries* entries, uint32_t* places, uint32_t* sets,
                           tourney_error* error);

    /* Optional, both or neither. Called once, before `fill` or `plan`, to refuse an impossible draw
     * and to do the work that all draws share. The result keeps no pointer into the arguments. The
     * host hands it back to `release`, unless it is null. */
    tourney_status (*prepare)(const tourney_entries* entries, tourney_prepared** prepared,
                              tourney_error* error);
    void (*release)(tourney_prepared* prepared);
} tourney_draw;

/* ---- The plugin ---- */

/* Exactly one of `container` and `draw` is set. All of it is constant, and lasts for ever. */
typedef struct tourney_plugin {
    uint32_t size;
    uint32_t major;
    const char* name;
    const char* summary;
    const tourney_option* options;
    uint32_t option_count;
    const tourney_column* columns;
    uint32_t column_count;
    const tourney_container* container;
    const tourney_draw* draw;
} tourney_plugin;

TOURNEY_EXPORT const tourney_plugin* tourney_plugin_entry(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size) */

#endif
