SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.competitions (
    event integer NOT NULL,
    id integer NOT NULL,
    toml text NOT NULL
);
CREATE TABLE public.details (
    event integer NOT NULL,
    player integer NOT NULL,
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.events (
    id integer NOT NULL,
    name text NOT NULL,
    format text NOT NULL,
    draw text NOT NULL,
    seed text NOT NULL,
    created text NOT NULL,
    last_player integer NOT NULL
);
CREATE TABLE public.forbidden (
    event integer NOT NULL,
    first_player integer NOT NULL,
    second_player integer NOT NULL,
    first_round integer NOT NULL,
    last_round integer NOT NULL
);
CREATE TABLE public.games (
    event integer NOT NULL,
    match_id integer NOT NULL,
    game integer NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    first_score double precision,
    second_score double precision
);
CREATE TABLE public.log (
    event integer NOT NULL,
    id integer NOT NULL,
    logged text NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.matches (
    event integer NOT NULL,
    id integer NOT NULL,
    stage integer NOT NULL,
    round integer NOT NULL,
    first_player integer NOT NULL,
    second_player integer,
    status text NOT NULL,
    first_score double precision,
    second_score double precision,
    bye_hundredths integer NOT NULL,
    sided integer NOT NULL,
    paired integer NOT NULL,
    rated integer NOT NULL,
    label text NOT NULL,
    reported text NOT NULL
);
CREATE TABLE public.places (
    event integer NOT NULL,
    stage integer NOT NULL,
    seed integer NOT NULL,
    place integer NOT NULL,
    player integer NOT NULL
);
CREATE TABLE public.players (
    event integer NOT NULL,
    id integer NOT NULL,
    name text NOT NULL,
    rating double precision,
    club text NOT NULL,
    withdrawn integer NOT NULL
);
CREATE VIEW public.records AS
 WITH sides AS (
         SELECT matches.event,
            matches.first_player AS player,
            matches.status,
            (matches.status = ANY (ARRAY['first won'::text, 'first won by forfeit'::text, 'bye'::text])) AS won,
            (matches.status = ANY (ARRAY['tied'::text, 'first tied'::text])) AS tied
           FROM public.matches
        UNION ALL
         SELECT matches.event,
            matches.second_player,
            matches.status,
            (matches.status = ANY (ARRAY['second won'::text, 'second won by forfeit'::text])),
            (matches.status = ANY (ARRAY['tied'::text, 'second tied'::text]))
           FROM public.matches
        ), totals AS (
         SELECT sides.event,
            sides.player,
            count(*) AS matches,
            count(
                CASE
                    WHEN sides.won THEN 1
                    ELSE NULL::integer
                END) AS wins,
            count(
                CASE
                    WHEN sides.tied THEN 1
                    ELSE NULL::integer
                END) AS ties
           FROM sides
          WHERE (sides.status <> ALL (ARRAY['open'::text, 'requested bye'::text]))
          GROUP BY sides.event, sides.player
        )
 SELECT players.id,
    players.name,
    COALESCE(totals.wins, (0)::bigint) AS wins,
    COALESCE(((totals.matches - totals.wins) - totals.ties), (0)::bigint) AS losses,
    COALESCE(totals.ties, (0)::bigint) AS ties,
    COALESCE(totals.matches, (0)::bigint) AS matches,
    events.name AS event
   FROM ((public.players
     JOIN public.events ON ((events.id = players.event)))
     LEFT JOIN totals ON (((totals.event = players.event) AND (totals.player = players.id))))
  ORDER BY events.name, COALESCE(totals.wins, (0)::bigint) DESC, COALESCE(((totals.matches - totals.wins) - totals.ties), (0)::bigint), players.id;
CREATE TABLE public.shared_seeds (
    event integer NOT NULL,
    stage integer NOT NULL,
    seed integer NOT NULL,
    player integer NOT NULL
);
CREATE TABLE public.stages (
    event integer NOT NULL,
    stage integer NOT NULL,
    places integer NOT NULL,
    rounds integer NOT NULL
);
CREATE TABLE public.tourney_schema (
    version integer NOT NULL
);
CREATE TABLE public.virtual_points (
    event integer NOT NULL,
    player integer NOT NULL,
    round integer NOT NULL,
    hundredths integer NOT NULL
);
COPY public.competitions (event, id, toml) FROM stdin;
2	1	version = 1\n[[stage]]\nname = "open"\nformat = "swiss"\n
3	1	version = 1\n[[stage]]\nname = "groups"\nformat = "round-robin"\ngroups = 2\n[[stage]]\nname = "cup"\nformat = "knockout"\nentrants = ["groups.A.1", "groups.B.2", "groups.B.1", "groups.A.2"]\n
8	1	version = 1\n[[stage]]\nname = "cup"\nformat = "knockout"\nmatch = { venues = "HA", decide = "aggregate" }\nfinal = { venues = "HAH" }\n
\.
COPY public.details (event, player, name, value) FROM stdin;
\.
COPY public.events (id, name, format, draw, seed, created, last_player) FROM stdin;
5	removed-qualifier	round-robin:groups=2,advance=2+knockout		1	2026-12-31T09:11:45Z	8
1	won-series	knockout:best-of=7		1	2026-12-31T09:11:44Z	8
6	removed-from-bracket	double-elimination		1	2026-12-31T09:11:46Z	7
2	swiss-file	open.toml		1	2026-12-31T09:11:44Z	6
7	removed-from-swiss	swiss:rounds=3,advance=2,tiebreaks=seed+knockout		1	2026-12-31T09:11:46Z	7
3	withdrawn-qualifier	cup.toml		1	2026-12-31T09:11:44Z	6
8	legs	legs.toml		1	2026-12-31T09:11:46Z	4
9	chess	swiss:pairing=dutch,rounds=4,acceleration=baku,initial-colour=white		1	2026-12-31T09:11:46Z	8
10	no-shows	knockout		1	2026-12-31T09:11:47Z	8
4	removed-from-groups	round-robin:groups=2,advance=2+knockout		1	2026-12-31T09:11:45Z	8
11	list	fixtures:rounds=2,points=3/1/0		1	2026-12-31T09:11:47Z	6
\.
COPY public.forbidden (event, first_player, second_player, first_round, last_round) FROM stdin;
9	1	2	1	255
\.
COPY public.games (event, match_id, game, kind, status, first_score, second_score) FROM stdin;
1	4	1	game	first won	\N	\N
1	4	2	game	second won	3	5
8	1	1	leg	first won	2	0
8	1	2	leg	second won	1	3
8	2	1	leg	tied	1	1
\.
COPY public.log (event, id, logged, entry) FROM stdin;
1	1	2026-12-31T09:11:44Z	Made the event 'won-series': knockout:best-of=7, seed 1
1	2	2026-12-31T09:11:44Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5), Finn (#6), Gita (#7) and Hugo (#8)
1	3	2026-12-31T09:11:44Z	Made the seeded draw for 8 players
1	4	2026-12-31T09:11:44Z	Paired round 1: 4 matches
1	5	2026-12-31T09:11:44Z	Ada beat Hugo 107-89
1	6	2026-12-31T09:11:44Z	Gita beat Bram 1-0
1	7	2026-12-31T09:11:44Z	Game 1: Cleo beat Finn
1	8	2026-12-31T09:11:44Z	Cleo v Finn (1-0 so far)
1	9	2026-12-31T09:11:44Z	Game 2: Finn beat Cleo 5-3
1	10	2026-12-31T09:11:44Z	Cleo v Finn (1-1 so far)
1	11	2026-12-31T09:11:44Z	Dov beat Esme
2	1	2026-12-31T09:11:44Z	Made the event 'swiss-file': open.toml, seed 1
2	2	2026-12-31T09:11:44Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5) and Finn (#6)
2	3	2026-12-31T09:11:44Z	Made the seeded draw for 6 players
2	4	2026-12-31T09:11:44Z	Paired round 1: 3 matches
2	5	2026-12-31T09:11:44Z	Ada beat Bram
2	6	2026-12-31T09:11:44Z	Cleo beat Dov
2	7	2026-12-31T09:11:44Z	Esme beat Finn
2	8	2026-12-31T09:11:44Z	Paired round 2: 3 matches
2	9	2026-12-31T09:11:44Z	Ada beat Cleo
2	10	2026-12-31T09:11:44Z	Bram beat Esme
2	11	2026-12-31T09:11:44Z	Dov beat Finn
3	1	2026-12-31T09:11:44Z	Made the event 'withdrawn-qualifier': cup.toml, seed 1
3	2	2026-12-31T09:11:44Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5) and Finn (#6)
3	3	2026-12-31T09:11:44Z	Made the seeded draw for 6 players
3	4	2026-12-31T09:11:44Z	Paired round 1: 2 matches
3	5	2026-12-31T09:11:44Z	Dov beat Esme
3	6	2026-12-31T09:11:44Z	Cleo beat Finn
3	7	2026-12-31T09:11:44Z	Paired round 2: 2 matches
3	8	2026-12-31T09:11:44Z	Ada beat Dov
3	9	2026-12-31T09:11:45Z	Bram beat Cleo
3	10	2026-12-31T09:11:45Z	Paired round 3: 2 matches
3	11	2026-12-31T09:11:45Z	Ada beat Esme
3	12	2026-12-31T09:11:45Z	Bram beat Finn
3	13	2026-12-31T09:11:45Z	Bram withdrew
4	1	2026-12-31T09:11:45Z	Made the event 'removed-from-groups': round-robin:groups=2,advance=2+knockout, seed 1
4	2	2026-12-31T09:11:45Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5), Finn (#6), Gita (#7) and Hugo (#8)
4	3	2026-12-31T09:11:45Z	Made the seeded draw for 8 players
4	4	2026-12-31T09:11:45Z	Paired round 1: 4 matches
4	5	2026-12-31T09:11:45Z	Ada beat Hugo
4	6	2026-12-31T09:11:45Z	Dov beat Esme
4	7	2026-12-31T09:11:45Z	Bram beat Gita
4	8	2026-12-31T09:11:45Z	Cleo beat Finn
4	9	2026-12-31T09:11:45Z	Paired round 2: 4 matches
4	10	2026-12-31T09:11:45Z	Esme beat Hugo
4	11	2026-12-31T09:11:45Z	Ada beat Dov
4	12	2026-12-31T09:11:45Z	Finn beat Gita
4	13	2026-12-31T09:11:45Z	Bram beat Cleo
4	14	2026-12-31T09:11:45Z	Paired round 3: 4 matches
4	15	2026-12-31T09:11:45Z	Dov beat Hugo
4	16	2026-12-31T09:11:45Z	Ada beat Esme
4	17	2026-12-31T09:11:45Z	Cleo beat Gita
4	18	2026-12-31T09:11:45Z	Bram beat Finn
4	19	2026-12-31T09:11:45Z	Through to stage 2: Bram, Ada, Dov and Cleo
4	20	2026-12-31T09:11:45Z	Paired round 4: 2 matches
4	21	2026-12-31T09:11:45Z	Ada beat Cleo
4	22	2026-12-31T09:11:45Z	Removed Hugo
4	23	2026-12-31T09:11:45Z	Deleted: Ada beat Hugo
4	24	2026-12-31T09:11:45Z	Deleted: Esme beat Hugo
4	25	2026-12-31T09:11:45Z	Deleted: Dov beat Hugo
4	26	2026-12-31T09:11:45Z	The record of Ada changes from 4 won, 0 tied, 0 lost to 3 won, 0 tied, 0 lost
4	27	2026-12-31T09:11:45Z	The record of Dov changes from 2 won, 0 tied, 1 lost to 1 won, 0 tied, 1 lost
4	28	2026-12-31T09:11:45Z	The record of Esme changes from 1 won, 0 tied, 2 lost to 0 won, 0 tied, 2 lost
5	1	2026-12-31T09:11:45Z	Made the event 'removed-qualifier': round-robin:groups=2,advance=2+knockout, seed 1
5	2	2026-12-31T09:11:45Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5), Finn (#6), Gita (#7) and Hugo (#8)
5	3	2026-12-31T09:11:45Z	Made the seeded draw for 8 players
5	4	2026-12-31T09:11:45Z	Paired round 1: 4 matches
5	5	2026-12-31T09:11:45Z	Ada beat Hugo
5	6	2026-12-31T09:11:45Z	Dov beat Esme
5	7	2026-12-31T09:11:45Z	Bram beat Gita
5	8	2026-12-31T09:11:45Z	Cleo beat Finn
5	9	2026-12-31T09:11:45Z	Paired round 2: 4 matches
5	10	2026-12-31T09:11:45Z	Esme beat Hugo
5	11	2026-12-31T09:11:45Z	Ada beat Dov
5	12	2026-12-31T09:11:46Z	Finn beat Gita
5	13	2026-12-31T09:11:46Z	Bram beat Cleo
5	14	2026-12-31T09:11:46Z	Paired round 3: 4 matches
5	15	2026-12-31T09:11:46Z	Dov beat Hugo
5	16	2026-12-31T09:11:46Z	Ada beat Esme
5	17	2026-12-31T09:11:46Z	Cleo beat Gita
5	18	2026-12-31T09:11:46Z	Bram beat Finn
5	19	2026-12-31T09:11:46Z	Through to stage 2: Bram, Ada, Dov and Cleo
5	20	2026-12-31T09:11:46Z	Paired round 4: 2 matches
5	21	2026-12-31T09:11:46Z	Ada beat Cleo
5	22	2026-12-31T09:11:46Z	Removed Dov
5	23	2026-12-31T09:11:46Z	Deleted: Dov beat Esme
5	24	2026-12-31T09:11:46Z	Deleted: Ada beat Dov
5	25	2026-12-31T09:11:46Z	Deleted: Dov beat Hugo
5	26	2026-12-31T09:11:46Z	The record of Ada changes from 4 won, 0 tied, 0 lost to 3 won, 0 tied, 0 lost
5	27	2026-12-31T09:11:46Z	The record of Esme changes from 1 won, 0 tied, 2 lost to 1 won, 0 tied, 1 lost
5	28	2026-12-31T09:11:46Z	The record of Hugo changes from 0 won, 0 tied, 3 lost to 0 won, 0 tied, 2 lost
6	1	2026-12-31T09:11:46Z	Made the event 'removed-from-bracket': double-elimination, seed 1
6	2	2026-12-31T09:11:46Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5), Finn (#6) and Gita (#7)
6	3	2026-12-31T09:11:46Z	Made the seeded draw for 7 players
6	4	2026-12-31T09:11:46Z	Paired round 1: 3 matches
6	5	2026-12-31T09:11:46Z	Dov beat Esme
6	6	2026-12-31T09:11:46Z	Bram beat Gita
6	7	2026-12-31T09:11:46Z	Cleo beat Finn
6	8	2026-12-31T09:11:46Z	Paired round 2: 3 matches
6	9	2026-12-31T09:11:46Z	Ada beat Dov
6	10	2026-12-31T09:11:46Z	Bram beat Cleo
6	11	2026-12-31T09:11:46Z	Finn beat Gita
6	12	2026-12-31T09:11:46Z	Removed Esme
6	13	2026-12-31T09:11:46Z	Deleted: Dov beat Esme
6	14	2026-12-31T09:11:46Z	The record of Dov changes from 1 won, 0 tied, 1 lost to 0 won, 0 tied, 1 lost
7	1	2026-12-31T09:11:46Z	Made the event 'removed-from-swiss': swiss:rounds=3,advance=2,tiebreaks=seed+knockout, seed 1
7	2	2026-12-31T09:11:46Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5), Finn (#6) and Gita (#7)
7	3	2026-12-31T09:11:46Z	Made the seeded draw for 7 players
7	4	2026-12-31T09:11:46Z	Paired round 1: 3 matches
7	5	2026-12-31T09:11:46Z	Ada beat Bram
7	6	2026-12-31T09:11:46Z	Cleo beat Dov
7	7	2026-12-31T09:11:46Z	Esme beat Finn
7	8	2026-12-31T09:11:46Z	Paired round 2: 3 matches
7	9	2026-12-31T09:11:46Z	Removed Bram
7	10	2026-12-31T09:11:46Z	Deleted: Ada beat Bram
7	11	2026-12-31T09:11:46Z	Now Dov v Finn in round 2
7	12	2026-12-31T09:11:46Z	The record of Ada changes from 1 won, 0 tied, 0 lost to 0 won, 0 tied, 0 lost
7	13	2026-12-31T09:11:46Z	The record of Finn changes from 1 won, 0 tied, 1 lost to 0 won, 0 tied, 1 lost
8	1	2026-12-31T09:11:46Z	Made the event 'legs': legs.toml, seed 1
8	2	2026-12-31T09:11:46Z	Added Ada (#1), Bram (#2), Cleo (#3) and Dov (#4)
8	3	2026-12-31T09:11:46Z	Made the seeded draw for 4 players
8	4	2026-12-31T09:11:46Z	Paired round 1: 2 matches
8	5	2026-12-31T09:11:46Z	Leg 1: Ada beat Dov 2-0
8	6	2026-12-31T09:11:46Z	Ada v Dov (2-0 so far)
8	7	2026-12-31T09:11:46Z	Leg 2: Dov beat Ada 3-1
8	8	2026-12-31T09:11:46Z	Dov beat Ada 3-3 on aggregate
8	9	2026-12-31T09:11:46Z	Leg 1: Bram tied with Cleo 1-1
8	10	2026-12-31T09:11:46Z	Bram v Cleo (1-1 so far)
9	1	2026-12-31T09:11:46Z	Made the event 'chess': swiss:pairing=dutch,rounds=4,acceleration=baku,initial-colour=white, seed 1
9	2	2026-12-31T09:11:46Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5), Finn (#6) and Gita (#7)
9	3	2026-12-31T09:11:46Z	Ada and Bram will not be paired with each other
9	4	2026-12-31T09:11:46Z	Gita sits out for 0.5 points in round 3
9	5	2026-12-31T09:11:46Z	Made the seeded draw for 7 players
9	6	2026-12-31T09:11:46Z	Paired round 1: 3 matches
9	7	2026-12-31T09:11:47Z	Ada and Cleo both lost
9	8	2026-12-31T09:11:47Z	Dov scored a tie and Bram a loss
9	9	2026-12-31T09:11:47Z	Esme beat Finn by forfeit
9	10	2026-12-31T09:11:47Z	Added Hugo (#8), from the next round on
9	11	2026-12-31T09:11:47Z	Paired round 2: 4 matches
10	1	2026-12-31T09:11:47Z	Made the event 'no-shows': knockout, seed 1
10	2	2026-12-31T09:11:47Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5), Finn (#6), Gita (#7) and Hugo (#8)
10	3	2026-12-31T09:11:47Z	Made the seeded draw for 8 players
10	4	2026-12-31T09:11:47Z	Paired round 1: 4 matches
10	5	2026-12-31T09:11:47Z	Ada and Hugo both forfeited
10	6	2026-12-31T09:11:47Z	Bram beat Gita
11	1	2026-12-31T09:11:47Z	Made the event 'list': fixtures:rounds=2,points=3/1/0, seed 1
11	2	2026-12-31T09:11:47Z	Added Ada (#1), Bram (#2), Cleo (#3), Dov (#4), Esme (#5) and Finn (#6)
11	3	2026-12-31T09:11:47Z	Made the seeded draw for 6 players
11	4	2026-12-31T09:11:47Z	Listed: Finn v Ada
11	5	2026-12-31T09:11:47Z	Bram beat Cleo 2-1, without a pairing
\.
COPY public.matches (event, id, stage, round, first_player, second_player, status, first_score, second_score, bye_hundredths, sided, paired, rated, label, reported) FROM stdin;
1	1	1	1	1	8	first won	107	89	0	0	1	1	Quarter-final	2026-12-31T09:11:44Z
1	3	1	1	2	7	second won	0	1	0	0	1	1	Quarter-final	2026-12-31T09:11:44Z
5	4	1	1	3	6	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
1	4	1	1	3	6	open	1	1	0	0	1	1	Quarter-final	
1	2	1	1	4	5	first won	\N	\N	0	0	1	1	Quarter-final	2026-12-31T09:11:44Z
2	1	1	1	1	2	first won	\N	\N	0	1	1	1	open	2026-12-31T09:11:44Z
2	2	1	1	4	3	second won	\N	\N	0	1	1	1	open	2026-12-31T09:11:44Z
2	3	1	1	5	6	first won	\N	\N	0	1	1	1	open	2026-12-31T09:11:44Z
2	4	1	2	3	1	second won	\N	\N	0	1	1	1	open	2026-12-31T09:11:44Z
2	5	1	2	2	5	first won	\N	\N	0	1	1	1	open	2026-12-31T09:11:44Z
2	6	1	2	6	4	second won	\N	\N	0	1	1	1	open	2026-12-31T09:11:44Z
3	1	1	1	4	5	first won	\N	\N	0	1	1	1	groups, A	2026-12-31T09:11:44Z
3	2	1	1	3	6	first won	\N	\N	0	1	1	1	groups, B	2026-12-31T09:11:44Z
3	3	1	2	1	4	first won	\N	\N	0	1	1	1	groups, A	2026-12-31T09:11:44Z
3	4	1	2	2	3	first won	\N	\N	0	1	1	1	groups, B	2026-12-31T09:11:45Z
3	5	1	3	5	1	second won	\N	\N	0	1	1	1	groups, A	2026-12-31T09:11:45Z
3	6	1	3	6	2	second won	\N	\N	0	1	1	1	groups, B	2026-12-31T09:11:45Z
4	2	1	1	4	5	first won	\N	\N	0	1	1	1	Group A	2026-12-31T09:11:45Z
4	3	1	1	2	7	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
4	4	1	1	3	6	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
4	6	1	2	1	4	first won	\N	\N	0	1	1	1	Group A	2026-12-31T09:11:45Z
4	7	1	2	7	6	second won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
4	8	1	2	2	3	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
4	10	1	3	5	1	second won	\N	\N	0	1	1	1	Group A	2026-12-31T09:11:45Z
4	11	1	3	3	7	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
4	12	1	3	6	2	second won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
4	14	2	1	2	4	open	\N	\N	0	0	1	1	Semi-final	
4	13	2	1	1	3	first won	\N	\N	0	0	1	1	Semi-final	2026-12-31T09:11:45Z
5	1	1	1	1	8	first won	\N	\N	0	1	1	1	Group A	2026-12-31T09:11:45Z
6	6	1	2	7	6	second won	\N	\N	0	0	1	1	Losers' round 1	2026-12-31T09:11:46Z
5	3	1	1	2	7	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:45Z
5	5	1	2	8	5	second won	\N	\N	0	1	1	1	Group A	2026-12-31T09:11:45Z
5	7	1	2	7	6	second won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:46Z
5	8	1	2	2	3	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:46Z
5	10	1	3	5	1	second won	\N	\N	0	1	1	1	Group A	2026-12-31T09:11:46Z
5	11	1	3	3	7	first won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:46Z
5	12	1	3	6	2	second won	\N	\N	0	1	1	1	Group B	2026-12-31T09:11:46Z
5	13	2	1	1	3	first won	\N	\N	0	0	1	1	Semi-final	2026-12-31T09:11:46Z
6	2	1	1	2	7	first won	\N	\N	0	0	1	1	Winners' round 1	2026-12-31T09:11:46Z
6	3	1	1	3	6	first won	\N	\N	0	0	1	1	Winners' round 1	2026-12-31T09:11:46Z
6	4	1	2	1	4	first won	\N	\N	0	0	1	1	Winners' round 2	2026-12-31T09:11:46Z
6	5	1	2	2	3	first won	\N	\N	0	0	1	1	Winners' round 2	2026-12-31T09:11:46Z
7	4	1	1	7	\N	bye	\N	\N	0	0	1	1		
7	2	1	1	4	3	second won	\N	\N	0	1	1	1		2026-12-31T09:11:46Z
7	3	1	1	5	6	first won	\N	\N	0	1	1	1		2026-12-31T09:11:46Z
7	5	1	2	3	1	open	\N	\N	0	1	1	1		
7	6	1	2	7	5	open	\N	\N	0	1	1	1		
7	7	1	2	4	6	open	\N	\N	0	1	1	1		
8	1	1	1	1	4	second won	3	3	0	1	1	1	cup: Semi-final	2026-12-31T09:11:46Z
8	2	1	1	2	3	open	1	1	0	1	1	1	cup: Semi-final	
9	1	1	3	7	\N	requested bye	\N	\N	50	0	1	1		2026-12-31T09:11:46Z
9	5	1	1	7	\N	bye	\N	\N	0	0	1	1		
9	2	1	1	1	3	both lost	\N	\N	0	1	1	1		2026-12-31T09:11:47Z
9	3	1	1	4	2	first tied	\N	\N	0	1	1	1		2026-12-31T09:11:47Z
9	4	1	1	5	6	first won by forfeit	\N	\N	0	1	1	1		2026-12-31T09:11:47Z
9	6	1	2	7	5	open	\N	\N	0	1	1	1		
9	7	1	2	3	4	open	\N	\N	0	1	1	1		
9	8	1	2	8	1	open	\N	\N	0	1	1	1		
9	9	1	2	2	6	open	\N	\N	0	1	1	1		
10	2	1	1	4	5	open	\N	\N	0	0	1	1	Quarter-final	
10	4	1	1	3	6	open	\N	\N	0	0	1	1	Quarter-final	
10	1	1	1	1	8	both forfeited	\N	\N	0	0	1	1	Quarter-final	2026-12-31T09:11:47Z
10	3	1	1	2	7	first won	\N	\N	0	0	1	1	Quarter-final	2026-12-31T09:11:47Z
11	1	1	1	6	1	open	\N	\N	0	1	0	1		
11	2	1	1	3	2	second won	1	2	0	1	0	1		2026-12-31T09:11:47Z
\.
COPY public.places (event, stage, seed, place, player) FROM stdin;
1	1	1	1	1
1	1	2	5	2
1	1	3	7	3
1	1	4	3	4
1	1	5	4	5
1	1	6	8	6
1	1	7	6	7
1	1	8	2	8
2	1	1	1	1
2	1	2	2	2
2	1	3	3	3
2	1	4	4	4
2	1	5	5	5
2	1	6	6	6
3	1	1	1	1
3	1	2	4	2
3	1	3	5	3
3	1	4	2	4
3	1	5	3	5
3	1	6	6	6
4	1	1	1	1
4	1	2	5	2
4	1	3	6	3
4	1	4	2	4
4	1	5	3	5
4	1	6	7	6
4	1	7	8	7
4	2	1	3	2
4	2	2	1	1
4	2	3	4	4
4	2	4	2	3
5	1	1	1	1
5	1	2	5	2
5	1	3	6	3
5	2	1	3	2
5	2	2	1	1
5	1	4	3	5
5	1	5	7	6
5	1	6	8	7
5	1	7	4	8
5	2	3	2	3
6	1	1	1	1
6	1	2	5	2
6	1	3	7	3
6	1	4	3	4
6	1	5	8	6
6	1	6	6	7
7	1	1	1	1
7	1	2	3	3
7	1	3	4	4
7	1	4	5	5
7	1	5	6	6
7	1	6	7	7
8	1	1	1	1
8	1	2	3	2
8	1	3	4	3
8	1	4	2	4
9	1	1	1	1
9	1	2	2	8
9	1	3	3	2
9	1	4	4	3
9	1	5	5	4
9	1	6	6	5
9	1	7	7	6
9	1	8	8	7
10	1	1	1	1
10	1	2	5	2
10	1	3	7	3
10	1	4	3	4
10	1	5	4	5
10	1	6	8	6
10	1	7	6	7
10	1	8	2	8
11	1	1	1	1
11	1	2	2	2
11	1	3	3	3
11	1	4	4	4
11	1	5	5	5
11	1	6	6	6
\.
COPY public.players (event, id, name, rating, club, withdrawn) FROM stdin;
1	1	Ada	2000		0
1	2	Bram	1950		0
1	3	Cleo	1900		0
1	4	Dov	1850		0
1	5	Esme	1800		0
1	6	Finn	1750		0
1	7	Gita	1700		0
1	8	Hugo	1650		0
2	1	Ada	2000		0
2	2	Bram	1950		0
2	3	Cleo	1900		0
2	4	Dov	1850		0
2	5	Esme	1800		0
2	6	Finn	1750		0
3	1	Ada	2000		0
3	3	Cleo	1900		0
3	4	Dov	1850		0
3	5	Esme	1800		0
3	6	Finn	1750		0
3	2	Bram	1950		1
4	1	Ada	2000		0
4	2	Bram	1950		0
4	3	Cleo	1900		0
4	4	Dov	1850		0
4	5	Esme	1800		0
4	6	Finn	1750		0
4	7	Gita	1700		0
5	1	Ada	2000		0
5	2	Bram	1950		0
5	3	Cleo	1900		0
5	5	Esme	1800		0
5	6	Finn	1750		0
5	7	Gita	1700		0
5	8	Hugo	1650		0
6	1	Ada	2000		0
6	2	Bram	1950		0
6	3	Cleo	1900		0
6	4	Dov	1850		0
6	6	Finn	1750		0
6	7	Gita	1700		0
7	1	Ada	2000		0
7	3	Cleo	1900		0
7	4	Dov	1850		0
7	5	Esme	1800		0
7	6	Finn	1750		0
7	7	Gita	1700		0
8	1	Ada	2000		0
8	2	Bram	1950		0
8	3	Cleo	1900		0
8	4	Dov	1850		0
9	1	Ada	2000		0
9	2	Bram	1950		0
9	3	Cleo	1900		0
9	4	Dov	1850		0
9	5	Esme	1800		0
9	6	Finn	1750		0
9	7	Gita	1700		0
9	8	Hugo	1975		0
10	1	Ada	2000		0
10	2	Bram	1950		0
10	3	Cleo	1900		0
10	4	Dov	1850		0
10	5	Esme	1800		0
10	6	Finn	1750		0
10	7	Gita	1700		0
10	8	Hugo	1650		0
11	1	Ada	2000		0
11	2	Bram	1950		0
11	3	Cleo	1900		0
11	4	Dov	1850		0
11	5	Esme	1800		0
11	6	Finn	1750		0
\.
COPY public.shared_seeds (event, stage, seed, player) FROM stdin;
\.
COPY public.stages (event, stage, places, rounds) FROM stdin;
1	1	8	0
2	1	6	2
3	1	6	0
4	1	8	0
4	2	4	0
5	1	8	0
5	2	4	0
6	1	8	0
7	1	7	2
8	1	4	0
9	1	8	2
10	1	8	0
11	1	6	0
\.
COPY public.tourney_schema (version) FROM stdin;
2
\.
COPY public.virtual_points (event, player, round, hundredths) FROM stdin;
9	1	1	100
9	1	2	50
9	2	1	100
9	2	2	50
9	3	1	100
9	3	2	50
9	4	1	100
9	4	2	50
9	8	1	100
9	8	2	50
\.
ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_pkey PRIMARY KEY (event, id);
ALTER TABLE ONLY public.details
    ADD CONSTRAINT details_pkey PRIMARY KEY (event, player, name);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_name_key UNIQUE (name);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.forbidden
    ADD CONSTRAINT forbidden_pkey PRIMARY KEY (event, first_player, second_player, first_round);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (event, match_id, game);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (event, id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (event, id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (event, stage, seed);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (event, id);
ALTER TABLE ONLY public.shared_seeds
    ADD CONSTRAINT shared_seeds_pkey PRIMARY KEY (event, stage, seed);
ALTER TABLE ONLY public.stages
    ADD CONSTRAINT stages_pkey PRIMARY KEY (event, stage);
ALTER TABLE ONLY public.virtual_points
    ADD CONSTRAINT virtual_points_pkey PRIMARY KEY (event, player, round);
ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.details
    ADD CONSTRAINT details_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.forbidden
    ADD CONSTRAINT forbidden_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.shared_seeds
    ADD CONSTRAINT shared_seeds_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.stages
    ADD CONSTRAINT stages_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.virtual_points
    ADD CONSTRAINT virtual_points_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
