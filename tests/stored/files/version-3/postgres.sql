CREATE TABLE public.competitions (
    event integer NOT NULL,
    id integer NOT NULL,
    toml text NOT NULL
);
CREATE TABLE public.counts (
    event integer NOT NULL,
    match_id integer NOT NULL,
    game integer NOT NULL,
    player integer NOT NULL,
    name text NOT NULL,
    amount double precision NOT NULL
);
CREATE TABLE public.details (
    event integer NOT NULL,
    player integer NOT NULL,
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.drops (
    event integer NOT NULL,
    stage integer NOT NULL,
    entrance integer NOT NULL,
    node integer NOT NULL
);
CREATE TABLE public.events (
    id integer NOT NULL,
    name text NOT NULL,
    format text NOT NULL,
    draw text NOT NULL,
    seed text NOT NULL,
    created text NOT NULL,
    last_player integer NOT NULL,
    defaults integer DEFAULT 2 NOT NULL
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
    second_score double precision,
    decided text,
    first_penalties integer,
    second_penalties integer
);
CREATE TABLE public.heat_entries (
    event integer NOT NULL,
    heat_id integer NOT NULL,
    seat integer NOT NULL,
    player integer NOT NULL,
    place integer,
    score double precision,
    mark text,
    bonus_hundredths integer NOT NULL
);
CREATE TABLE public.heats (
    event integer NOT NULL,
    id integer NOT NULL,
    stage integer NOT NULL,
    round integer NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    label text NOT NULL,
    reported text NOT NULL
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
    reported text NOT NULL,
    decided text,
    first_penalties integer,
    second_penalties integer,
    neutral integer DEFAULT 0 NOT NULL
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
            matches.decided,
            (matches.status = ANY (ARRAY['first won'::text, 'first won by forfeit'::text, 'bye'::text])) AS won,
            (matches.status = ANY (ARRAY['tied'::text, 'first tied'::text])) AS tied
           FROM public.matches
        UNION ALL
         SELECT matches.event,
            matches.second_player,
            matches.status,
            matches.decided,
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
          WHERE ((sides.status <> ALL (ARRAY['open'::text, 'requested bye'::text])) AND (COALESCE(sides.decided, ''::text) <> 'void'::text))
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
CREATE TABLE public.steps (
    event integer NOT NULL,
    id integer NOT NULL,
    first_entry integer NOT NULL,
    entries integer NOT NULL,
    removed text NOT NULL,
    added text NOT NULL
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
INSERT INTO public.counts VALUES (3, 1, 0, 1, 'tries', 5);
INSERT INTO public.counts VALUES (3, 1, 0, 4, 'tries', 1);
INSERT INTO public.details VALUES (4, 0, 'chief arbiter', 'Eve Lee');
INSERT INTO public.details VALUES (4, 0, 'city', 'Leeds');
INSERT INTO public.details VALUES (4, 0, 'start date', '2027-03-06');
INSERT INTO public.details VALUES (4, 0, 'title', 'Spring Open');
INSERT INTO public.events VALUES (1, 'races', 'heats:rounds=3,points=5/3/1', '', '1', '2027-01-01T03:04:40Z', 4, 3);
INSERT INTO public.events VALUES (2, 'hockey', 'round-robin:points=3/1/0,overtime=2/1', '', '1', '2027-01-01T03:04:40Z', 4, 3);
INSERT INTO public.events VALUES (3, 'rugby', 'round-robin:points=4/2/0,counts=tries,bonus=1 for at least 4 tries', '', '1', '2027-01-01T03:04:40Z', 4, 3);
INSERT INTO public.events VALUES (4, 'open', 'swiss:pairing=dutch,rounds=3', '', '1', '2027-01-01T03:04:40Z', 4, 3);
INSERT INTO public.heat_entries VALUES (1, 1, 1, 1, 1, NULL, NULL, 0);
INSERT INTO public.heat_entries VALUES (1, 1, 2, 2, 2, NULL, NULL, 0);
INSERT INTO public.heat_entries VALUES (1, 1, 3, 3, 3, NULL, NULL, 0);
INSERT INTO public.heat_entries VALUES (1, 1, 4, 4, NULL, NULL, 'DNF', 0);
INSERT INTO public.heat_entries VALUES (1, 2, 1, 2, 3, NULL, NULL, 100);
INSERT INTO public.heat_entries VALUES (1, 2, 2, 3, 1, NULL, NULL, 0);
INSERT INTO public.heat_entries VALUES (1, 2, 3, 4, 4, NULL, NULL, 0);
INSERT INTO public.heat_entries VALUES (1, 2, 4, 1, 1, NULL, NULL, 0);
INSERT INTO public.heats VALUES (1, 1, 1, 1, '', 'played', '', 'Round 1', '2027-01-01T03:04:40Z');
INSERT INTO public.heats VALUES (1, 2, 1, 2, '', 'played', '', 'Round 2', '2027-01-01T03:04:40Z');
INSERT INTO public.log VALUES (1, 1, '2027-01-01T03:04:40Z', 'Made the event ''races'': heats:rounds=3,points=5/3/1, seed 1');
INSERT INTO public.log VALUES (1, 2, '2027-01-01T03:04:40Z', 'Added Ann (#1), Bo (#2), Cy (#3) and Di (#4)');
INSERT INTO public.log VALUES (1, 3, '2027-01-01T03:04:40Z', 'Made the seeded draw for 4 players');
INSERT INTO public.log VALUES (1, 4, '2027-01-01T03:04:40Z', 'Paired round 1: 1 heat');
INSERT INTO public.log VALUES (1, 5, '2027-01-01T03:04:40Z', 'Heat 1: 1. Ann, 2. Bo, 3. Cy and Di (DNF)');
INSERT INTO public.log VALUES (1, 6, '2027-01-01T03:04:40Z', 'Paired round 2: 1 heat');
INSERT INTO public.log VALUES (1, 7, '2027-01-01T03:04:40Z', 'Heat 2: 1. Cy, 1. Ann, 3. Bo and 4. Di');
INSERT INTO public.log VALUES (2, 1, '2027-01-01T03:04:40Z', 'Made the event ''hockey'': round-robin:points=3/1/0,overtime=2/1, seed 1');
INSERT INTO public.log VALUES (2, 2, '2027-01-01T03:04:40Z', 'Added Ann (#1), Bo (#2), Cy (#3) and Di (#4)');
INSERT INTO public.log VALUES (2, 3, '2027-01-01T03:04:40Z', 'Made the seeded draw for 4 players');
INSERT INTO public.log VALUES (2, 4, '2027-01-01T03:04:40Z', 'Paired round 1: 2 matches');
INSERT INTO public.log VALUES (2, 5, '2027-01-01T03:04:40Z', 'Ann beat Di 3-2 OT');
INSERT INTO public.log VALUES (2, 6, '2027-01-01T03:04:40Z', 'Bo beat Cy 4-1');
INSERT INTO public.log VALUES (3, 1, '2027-01-01T03:04:40Z', 'Made the event ''rugby'': round-robin:points=4/2/0,counts=tries,bonus=1 for at least 4 tries, seed 1');
INSERT INTO public.log VALUES (3, 2, '2027-01-01T03:04:40Z', 'Added Ann (#1), Bo (#2), Cy (#3) and Di (#4)');
INSERT INTO public.log VALUES (3, 3, '2027-01-01T03:04:40Z', 'Made the seeded draw for 4 players');
INSERT INTO public.log VALUES (3, 4, '2027-01-01T03:04:40Z', 'Paired round 1: 2 matches');
INSERT INTO public.log VALUES (3, 5, '2027-01-01T03:04:40Z', 'Bo v Cy is void');
INSERT INTO public.log VALUES (3, 6, '2027-01-01T03:04:40Z', 'Ann beat Di 31-19, tries 5-1');
INSERT INTO public.log VALUES (4, 1, '2027-01-01T03:04:40Z', 'Made the event ''open'': swiss:pairing=dutch,rounds=3, seed 1');
INSERT INTO public.log VALUES (4, 2, '2027-01-01T03:04:40Z', 'The title is Spring Open');
INSERT INTO public.log VALUES (4, 3, '2027-01-01T03:04:40Z', 'The place is Leeds');
INSERT INTO public.log VALUES (4, 4, '2027-01-01T03:04:40Z', 'The start-date is 2027-03-06');
INSERT INTO public.log VALUES (4, 5, '2027-01-01T03:04:40Z', 'The arbiter is Eve Lee');
INSERT INTO public.log VALUES (4, 6, '2027-01-01T03:04:40Z', 'Added Ann (#1), Bo (#2), Cy (#3) and Di (#4)');
INSERT INTO public.log VALUES (4, 7, '2027-01-01T03:04:40Z', 'Made the seeded draw for 4 players');
INSERT INTO public.log VALUES (4, 8, '2027-01-01T03:04:40Z', 'Paired round 1: 2 matches');
INSERT INTO public.log VALUES (4, 9, '2027-01-01T03:04:40Z', 'Now: Cy v Bo');
INSERT INTO public.log VALUES (4, 10, '2027-01-01T03:04:40Z', 'Now: Ann v Di');
INSERT INTO public.log VALUES (4, 11, '2027-01-01T03:04:40Z', 'Cy beat Bo');
INSERT INTO public.log VALUES (4, 12, '2027-01-01T03:04:40Z', 'Ann tied with Di');
INSERT INTO public.matches VALUES (2, 1, 1, 1, 1, 4, 'first won', 3, 2, 0, 1, 1, 1, '', '2027-01-01T03:04:40Z', 'OT', NULL, NULL, 0);
INSERT INTO public.matches VALUES (2, 2, 1, 1, 2, 3, 'first won', 4, 1, 0, 1, 1, 1, '', '2027-01-01T03:04:40Z', NULL, NULL, NULL, 0);
INSERT INTO public.matches VALUES (3, 2, 1, 1, 2, 3, 'tied', NULL, NULL, 0, 1, 1, 1, '', '2027-01-01T03:04:40Z', 'void', NULL, NULL, 0);
INSERT INTO public.matches VALUES (3, 1, 1, 1, 1, 4, 'first won', 31, 19, 0, 1, 1, 1, '', '2027-01-01T03:04:40Z', NULL, NULL, NULL, 0);
INSERT INTO public.matches VALUES (4, 1, 1, 1, 3, 2, 'first won', NULL, NULL, 0, 1, 1, 1, '', '2027-01-01T03:04:40Z', NULL, NULL, NULL, 0);
INSERT INTO public.matches VALUES (4, 2, 1, 1, 1, 4, 'tied', NULL, NULL, 0, 1, 1, 1, '', '2027-01-01T03:04:40Z', NULL, NULL, NULL, 0);
INSERT INTO public.places VALUES (1, 1, 1, 1, 1);
INSERT INTO public.places VALUES (1, 1, 2, 2, 2);
INSERT INTO public.places VALUES (1, 1, 3, 3, 3);
INSERT INTO public.places VALUES (1, 1, 4, 4, 4);
INSERT INTO public.places VALUES (2, 1, 1, 1, 1);
INSERT INTO public.places VALUES (2, 1, 2, 2, 2);
INSERT INTO public.places VALUES (2, 1, 3, 3, 3);
INSERT INTO public.places VALUES (2, 1, 4, 4, 4);
INSERT INTO public.places VALUES (3, 1, 1, 1, 1);
INSERT INTO public.places VALUES (3, 1, 2, 2, 2);
INSERT INTO public.places VALUES (3, 1, 3, 3, 3);
INSERT INTO public.places VALUES (3, 1, 4, 4, 4);
INSERT INTO public.places VALUES (4, 1, 1, 1, 1);
INSERT INTO public.places VALUES (4, 1, 2, 2, 2);
INSERT INTO public.places VALUES (4, 1, 3, 3, 3);
INSERT INTO public.places VALUES (4, 1, 4, 4, 4);
INSERT INTO public.players VALUES (1, 1, 'Ann', 1900, '', 0);
INSERT INTO public.players VALUES (1, 2, 'Bo', 1800, '', 0);
INSERT INTO public.players VALUES (1, 3, 'Cy', 1700, '', 0);
INSERT INTO public.players VALUES (1, 4, 'Di', 1600, '', 0);
INSERT INTO public.players VALUES (2, 1, 'Ann', 1900, '', 0);
INSERT INTO public.players VALUES (2, 2, 'Bo', 1800, '', 0);
INSERT INTO public.players VALUES (2, 3, 'Cy', 1700, '', 0);
INSERT INTO public.players VALUES (2, 4, 'Di', 1600, '', 0);
INSERT INTO public.players VALUES (3, 1, 'Ann', 1900, '', 0);
INSERT INTO public.players VALUES (3, 2, 'Bo', 1800, '', 0);
INSERT INTO public.players VALUES (3, 3, 'Cy', 1700, '', 0);
INSERT INTO public.players VALUES (3, 4, 'Di', 1600, '', 0);
INSERT INTO public.players VALUES (4, 1, 'Ann', 1900, '', 0);
INSERT INTO public.players VALUES (4, 2, 'Bo', 1800, '', 0);
INSERT INTO public.players VALUES (4, 3, 'Cy', 1700, '', 0);
INSERT INTO public.players VALUES (4, 4, 'Di', 1600, '', 0);
INSERT INTO public.stages VALUES (1, 1, 4, 2);
INSERT INTO public.stages VALUES (2, 1, 4, 0);
INSERT INTO public.stages VALUES (3, 1, 4, 0);
INSERT INTO public.stages VALUES (4, 1, 4, 1);
INSERT INTO public.steps VALUES (1, 1, 3, 2, '{}', '{"stages":[[1,4,1]],"places":[[1,1,1,1],[1,2,2,2],[1,3,3,3],[1,4,4,4]],"heats":[[1,1,1,"","open","","Round 1",""]],"heat_entries":[[1,1,1,null,null,null,0],[1,2,2,null,null,null,0],[1,3,3,null,null,null,0],[1,4,4,null,null,null,0]]}');
INSERT INTO public.steps VALUES (1, 2, 5, 1, '{"heats":[[1,1,1,"","open","","Round 1",""]],"heat_entries":[[1,1,1,null,null,null,0],[1,2,2,null,null,null,0],[1,3,3,null,null,null,0],[1,4,4,null,null,null,0]]}', '{"heats":[[1,1,1,"","played","","Round 1","2027-01-01T03:04:40Z"]],"heat_entries":[[1,1,1,1,null,null,0],[1,2,2,2,null,null,0],[1,3,3,3,null,null,0],[1,4,4,null,null,"DNF",0]]}');
INSERT INTO public.steps VALUES (1, 3, 6, 1, '{"stages":[[1,4,1]]}', '{"stages":[[1,4,2]],"heats":[[2,1,2,"","open","","Round 2",""]],"heat_entries":[[2,1,2,null,null,null,0],[2,2,3,null,null,null,0],[2,3,4,null,null,null,0],[2,4,1,null,null,null,0]]}');
INSERT INTO public.steps VALUES (1, 4, 7, 1, '{"heats":[[2,1,2,"","open","","Round 2",""]],"heat_entries":[[2,1,2,null,null,null,0],[2,2,3,null,null,null,0],[2,3,4,null,null,null,0],[2,4,1,null,null,null,0]]}', '{"heats":[[2,1,2,"","played","","Round 2","2027-01-01T03:04:40Z"]],"heat_entries":[[2,1,2,3,null,null,100],[2,2,3,1,null,null,0],[2,3,4,4,null,null,0],[2,4,1,1,null,null,0]]}');
INSERT INTO public.steps VALUES (2, 1, 3, 2, '{}', '{"stages":[[1,4,0]],"places":[[1,1,1,1],[1,2,2,2],[1,3,3,3],[1,4,4,4]],"matches":[[1,1,1,1,4,"open",null,null,0,1,1,1,"","",null,null,null,0],[2,1,1,2,3,"open",null,null,0,1,1,1,"","",null,null,null,0]]}');
INSERT INTO public.steps VALUES (2, 2, 5, 1, '{"matches":[[1,1,1,1,4,"open",null,null,0,1,1,1,"","",null,null,null,0]]}', '{"matches":[[1,1,1,1,4,"first won",3.0,2.0,0,1,1,1,"","2027-01-01T03:04:40Z","OT",null,null,0]]}');
INSERT INTO public.steps VALUES (2, 3, 6, 1, '{"matches":[[2,1,1,2,3,"open",null,null,0,1,1,1,"","",null,null,null,0]]}', '{"matches":[[2,1,1,2,3,"first won",4.0,1.0,0,1,1,1,"","2027-01-01T03:04:40Z",null,null,null,0]]}');
INSERT INTO public.steps VALUES (3, 1, 3, 2, '{}', '{"stages":[[1,4,0]],"places":[[1,1,1,1],[1,2,2,2],[1,3,3,3],[1,4,4,4]],"matches":[[1,1,1,1,4,"open",null,null,0,1,1,1,"","",null,null,null,0],[2,1,1,2,3,"open",null,null,0,1,1,1,"","",null,null,null,0]]}');
INSERT INTO public.steps VALUES (3, 2, 5, 1, '{"matches":[[2,1,1,2,3,"open",null,null,0,1,1,1,"","",null,null,null,0]]}', '{"matches":[[2,1,1,2,3,"tied",null,null,0,1,1,1,"","2027-01-01T03:04:40Z","void",null,null,0]]}');
INSERT INTO public.steps VALUES (3, 3, 6, 1, '{"matches":[[1,1,1,1,4,"open",null,null,0,1,1,1,"","",null,null,null,0]]}', '{"matches":[[1,1,1,1,4,"first won",31.0,19.0,0,1,1,1,"","2027-01-01T03:04:40Z",null,null,null,0]],"counts":[[1,0,1,"tries",5.0],[1,0,4,"tries",1.0]]}');
INSERT INTO public.steps VALUES (4, 1, 7, 2, '{}', '{"stages":[[1,4,1]],"places":[[1,1,1,1],[1,2,2,2],[1,3,3,3],[1,4,4,4]],"matches":[[1,1,1,3,1,"open",null,null,0,1,1,1,"","",null,null,null,0],[2,1,1,2,4,"open",null,null,0,1,1,1,"","",null,null,null,0]]}');
INSERT INTO public.steps VALUES (4, 2, 9, 2, '{"matches":[[1,1,1,3,1,"open",null,null,0,1,1,1,"","",null,null,null,0],[2,1,1,2,4,"open",null,null,0,1,1,1,"","",null,null,null,0]]}', '{"matches":[[1,1,1,3,2,"open",null,null,0,1,1,1,"","",null,null,null,0],[2,1,1,1,4,"open",null,null,0,1,1,1,"","",null,null,null,0]]}');
INSERT INTO public.steps VALUES (4, 3, 11, 2, '{"matches":[[1,1,1,3,2,"open",null,null,0,1,1,1,"","",null,null,null,0],[2,1,1,1,4,"open",null,null,0,1,1,1,"","",null,null,null,0]]}', '{"matches":[[1,1,1,3,2,"first won",null,null,0,1,1,1,"","2027-01-01T03:04:40Z",null,null,null,0],[2,1,1,1,4,"tied",null,null,0,1,1,1,"","2027-01-01T03:04:40Z",null,null,null,0]]}');
INSERT INTO public.tourney_schema VALUES (3);
ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_pkey PRIMARY KEY (event, id);
ALTER TABLE ONLY public.counts
    ADD CONSTRAINT counts_pkey PRIMARY KEY (event, match_id, game, player, name);
ALTER TABLE ONLY public.details
    ADD CONSTRAINT details_pkey PRIMARY KEY (event, player, name);
ALTER TABLE ONLY public.drops
    ADD CONSTRAINT drops_pkey PRIMARY KEY (event, stage, entrance);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_name_key UNIQUE (name);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.forbidden
    ADD CONSTRAINT forbidden_pkey PRIMARY KEY (event, first_player, second_player, first_round);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (event, match_id, game);
ALTER TABLE ONLY public.heat_entries
    ADD CONSTRAINT heat_entries_pkey PRIMARY KEY (event, heat_id, seat);
ALTER TABLE ONLY public.heats
    ADD CONSTRAINT heats_pkey PRIMARY KEY (event, id);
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
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (event, id);
ALTER TABLE ONLY public.virtual_points
    ADD CONSTRAINT virtual_points_pkey PRIMARY KEY (event, player, round);
ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.counts
    ADD CONSTRAINT counts_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.details
    ADD CONSTRAINT details_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.drops
    ADD CONSTRAINT drops_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.forbidden
    ADD CONSTRAINT forbidden_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.heat_entries
    ADD CONSTRAINT heat_entries_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.heats
    ADD CONSTRAINT heats_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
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
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
ALTER TABLE ONLY public.virtual_points
    ADD CONSTRAINT virtual_points_event_fkey FOREIGN KEY (event) REFERENCES public.events(id);
