--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: account; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.account (
    id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    language text NOT NULL,
    password_hash text NOT NULL,
    confirmed boolean NOT NULL,
    totp_secret bytea,
    totp_last_step bigint,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: api_token; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.api_token (
    account_id uuid NOT NULL,
    id uuid NOT NULL,
    token_hash bytea NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: backup_code; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.backup_code (
    account_id uuid NOT NULL,
    code_hash bytea NOT NULL
);


--
-- Name: board; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.board (
    id uuid NOT NULL,
    kita_id uuid NOT NULL,
    name text NOT NULL,
    "position" integer NOT NULL,
    read_only boolean NOT NULL,
    notifications boolean NOT NULL
);


--
-- Name: challenge; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenge (
    id uuid NOT NULL,
    account_id uuid,
    state text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: invitation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitation (
    id_hash bytea NOT NULL,
    kita_id uuid NOT NULL,
    email text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: kita; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kita (
    id uuid NOT NULL,
    name text NOT NULL,
    paused boolean NOT NULL,
    revision bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: link; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.link (
    token text NOT NULL,
    kita_id uuid NOT NULL
);


--
-- Name: mail_token; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mail_token (
    account_id uuid NOT NULL,
    token_hash bytea NOT NULL,
    purpose text NOT NULL,
    new_email text,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: member; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.member (
    account_id uuid NOT NULL,
    kita_id uuid NOT NULL,
    role text NOT NULL
);


--
-- Name: note; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.note (
    id uuid NOT NULL,
    board_id uuid NOT NULL,
    category text NOT NULL,
    title text NOT NULL,
    text text NOT NULL,
    author text,
    contact text,
    author_key_hash bytea NOT NULL,
    author_endpoint bytea,
    event_date date,
    event_time time without time zone,
    tabs json,
    from_team boolean NOT NULL,
    ready_made json,
    edits integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    kita_id uuid NOT NULL,
    account_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL,
    lease uuid,
    failures integer NOT NULL
);


--
-- Name: outbox_job; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox_job (
    kita_id uuid NOT NULL,
    account_id uuid NOT NULL,
    case_id uuid NOT NULL
);


--
-- Name: parents_evening; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.parents_evening (
    digest bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: passkey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passkey (
    account_id uuid NOT NULL,
    id uuid NOT NULL,
    credential_id bytea NOT NULL,
    name text NOT NULL,
    credential text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: place; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.place (
    id uuid NOT NULL,
    note_id uuid NOT NULL,
    tab integer NOT NULL,
    name text NOT NULL,
    message text,
    key_hash bytea NOT NULL
);


--
-- Name: push_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_key (
    id text NOT NULL,
    private_key bytea NOT NULL
);


--
-- Name: push_message; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_message (
    id uuid NOT NULL,
    subscription_id uuid NOT NULL,
    service text NOT NULL,
    batch uuid NOT NULL,
    title text NOT NULL,
    body text NOT NULL
);


--
-- Name: push_pending; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_pending (
    id uuid NOT NULL,
    link text NOT NULL,
    board_id uuid NOT NULL,
    batch uuid NOT NULL,
    note_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL
);


--
-- Name: push_subscription; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_subscription (
    id uuid NOT NULL,
    link text NOT NULL,
    board_id uuid NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    language text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    visited_at timestamp with time zone NOT NULL,
    delivered_at timestamp with time zone NOT NULL,
    failures integer NOT NULL
);


--
-- Name: report; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.report (
    case_id uuid NOT NULL,
    number integer NOT NULL,
    reason text NOT NULL,
    hint text
);


--
-- Name: report_case; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.report_case (
    id uuid NOT NULL,
    kita_id uuid NOT NULL,
    board_id uuid NOT NULL,
    note_id uuid NOT NULL,
    title text NOT NULL,
    text text NOT NULL,
    author text,
    contact text,
    event_date date,
    event_time time without time zone,
    tabs json,
    report_count integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone
);


--
-- Name: seaql_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seaql_migrations (
    version character varying NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Name: session; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.session (
    account_id uuid NOT NULL,
    id uuid NOT NULL,
    token_hash bytea NOT NULL,
    awaits_second_factor boolean NOT NULL,
    device text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: spam_counter; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spam_counter (
    expires_at timestamp with time zone NOT NULL,
    digest bytea NOT NULL,
    count bigint NOT NULL
);


--
-- Name: spam_fingerprint; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spam_fingerprint (
    digest bytea NOT NULL,
    note_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: spam_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spam_key (
    id text NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone
);


--
-- Name: trusted_device; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.trusted_device (
    account_id uuid NOT NULL,
    token_hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Data for Name: account; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.account VALUES ('01a3fe64-dcc0-7ffe-b625-f06c289ec4f6', 'unbestaetigt@kita.example', 'Lena', 'de', '$argon2id$v=19$m=19456,t=2,p=1$Dr46vaaeoibNdPacU2vWKA$6GSmWDk9VI0Gl57iBVk5l0Q/rkBZIDmvBYHVLe2CAUg', false, NULL, NULL, '2027-03-01 00:02:00.000337+00');
INSERT INTO public.account VALUES ('21184def-0190-4b63-9744-f508adc7c402', 'vertretung@kita.example', 'Vertretung', 'de', '$argon2id$v=19$m=8,t=1,p=1$NJYOGcVK2EujLWaPjcPvcg$cZcx/xrxlKUsLpHzdDlut6bqqYzWn5+s/P96edy2ZkA', true, '\x381e685d5fc2ba95ead603c6410e112bcc48e6d9', 60128644, '2027-03-01 00:00:00.000003+00');
INSERT INTO public.account VALUES ('3f4b959b-63b1-403b-a3f6-804e170c3d03', 'leitung@kita.example', 'Leitung', 'de', '$argon2id$v=19$m=8,t=1,p=1$Wblz50DSIUf/1KCB20zxrQ$y13k3abYQ30sVbaSqJI7t8Xos4d7QZL+lcpf50lGh7Y', true, NULL, NULL, '2027-03-01 00:00:00.000001+00');


--
-- Data for Name: api_token; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.api_token VALUES ('3f4b959b-63b1-403b-a3f6-804e170c3d03', '01a3fe64-dcc0-7305-924a-a92d5a90964e', '\xee6828c0a011df7963698983e410a2ece110b714eebadfc22933e07b6ce35b16', 'Script', '2027-03-01 00:02:00.000347+00', '2027-05-30 00:02:00.000347+00');


--
-- Data for Name: backup_code; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\x0bcb82894448c8d157607e953eed1cd5d4ab4973ab2e36c91fee5138a4d45c0c');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\x53c653824c94aa36a07ad8e6ddf2414557c321093657932e04002dd37238c09d');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\x73a9d72bc6db14be756f331a38e8d96bce9a4527983f94d46c03ed699d602f7d');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\x856c346bfca0afac0adbea9ca2be3dfdc96a449dc2f7805c0701495874d1d620');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\x8b4731b121e203f7f5c7015ae26488de735d1be99cd55602e6bbdc9aa1f209a6');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\x8b5e444a249383dbde45851b261c03ce775157cbc9779d9b8d6368125c1e54a9');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\xb4aa72cc9e4e5c44aa41a6382e0c79b32bde84798cabcae515cf48af925a32e2');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\xc6dba9021df2ff8e6a2eacc55c35ca029d4df1684e24854ec97b0695fd5edb26');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\xc78dbd5ea922b32667499d95536c8651a103267a4a624757d28c429ecfb20967');
INSERT INTO public.backup_code VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\xda950733c0bcb617285ee9014a3b78178735e647b88adb27a12ef22ac976a47e');


--
-- Data for Name: board; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.board VALUES ('01a3fe63-0800-71e9-8359-a260224141de', '01a3fe63-0800-7fd5-b57f-366c854737b2', 'Igelgruppe', 1, false, true);
INSERT INTO public.board VALUES ('01a3fe63-0800-73c7-a0e3-2dfc38b6297a', '01a3fe63-0800-7fd5-b57f-366c854737b2', 'Alle Eltern', 0, false, true);
INSERT INTO public.board VALUES ('01a3fe63-0800-7f17-8de1-fc9b39ba82aa', '01a3fe63-0800-7fd5-b57f-366c854737b2', 'Archiv', 2, true, false);
INSERT INTO public.board VALUES ('01a3fe63-0800-7f23-8cb4-59df2f01a461', '01a3fe63-0800-7819-a63f-048de06eba40', 'Board 1', 0, false, true);


--
-- Data for Name: challenge; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.challenge VALUES ('b44833a8-9347-4939-97f3-ec249c1f14ad', '3f4b959b-63b1-403b-a3f6-804e170c3d03', '{"rs":{"allow_synchronised_authenticators":true,"authenticator_attachment":null,"challenge":"JvQvaRWAbP7YU0eLjNgIh3PlqCpM8oX8NrZ5KvIB2s8","credential_algorithms":["ES256","RS256"],"exclude_credentials":["wmpG9RMBSAGtwoBFAHWP7Q"],"extensions":{"credProps":true,"credentialProtectionPolicy":"userVerificationRequired","enforceCredentialProtectionPolicy":false,"uvm":true},"policy":"required","require_resident_key":false}}', '2027-03-01 00:07:00.000367+00');


--
-- Data for Name: invitation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invitation VALUES ('\x34fb652bcbf305dae98742527356e10c33ccbb81808e1a112d338a41f3a45203', '01a3fe63-0800-7fd5-b57f-366c854737b2', 'neu@kita.example', '2027-03-08 00:02:00.000323+00');


--
-- Data for Name: kita; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.kita VALUES ('01a3fe63-0800-7819-a63f-048de06eba40', 'Kita Sonnenschein', true, 0, '2027-03-01 00:00:00.000246+00');
INSERT INTO public.kita VALUES ('01a3fe63-0800-7fd5-b57f-366c854737b2', 'Kita Sonnenschein', false, 0, '2027-03-01 00:00:00.000011+00');


--
-- Data for Name: link; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.link VALUES ('2gnh0r7e5vfjb95b9dvk8eb5wh', '01a3fe63-0800-7819-a63f-048de06eba40');
INSERT INTO public.link VALUES ('3aphkv1pcx7nw7q82fjrs7xxyf', '01a3fe63-0800-7fd5-b57f-366c854737b2');


--
-- Data for Name: mail_token; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.mail_token VALUES ('01a3fe64-dcc0-7ffe-b625-f06c289ec4f6', '\x1abc061c0d09d2e81d4dabdec63f59624dfb7eeaa91006c9ce668581e0fcf98a', 'verification', NULL, '2027-03-01 01:02:00.000339+00');
INSERT INTO public.mail_token VALUES ('3f4b959b-63b1-403b-a3f6-804e170c3d03', '\x224c7bdc172a76389cff7c4f8b3d1c0b08af0d65d19da1219d420cd15ee04605', 'reset', NULL, '2027-03-01 01:02:00.00033+00');


--
-- Data for Name: member; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.member VALUES ('21184def-0190-4b63-9744-f508adc7c402', '01a3fe63-0800-7fd5-b57f-366c854737b2', 'admin');
INSERT INTO public.member VALUES ('3f4b959b-63b1-403b-a3f6-804e170c3d03', '01a3fe63-0800-7fd5-b57f-366c854737b2', 'owner');


--
-- Data for Name: note; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.note VALUES ('01a3fe63-0800-7082-9c34-923a5ce60c07', '01a3fe63-0800-73c7-a0e3-2dfc38b6297a', 'event', 'Kuchen fürs Sommerfest', 'Wer backt?
Danke!', NULL, NULL, '\x6e6f74696365b730fcb437b9a0e8317678e0a6ebdb1677f490cb82663731e71d6531a9e4387a', NULL, '2027-03-20', '15:00:00', '[{"label": "Kuchen", "taken": 1, "places": 3}, {"label": "Getränke", "taken": 1, "places": 1}]', true, NULL, 0, '2027-03-01 00:00:00.000033+00', '2027-03-20 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-7108-b8f0-4deb06fe7b9f', '01a3fe63-0800-71e9-8359-a260224141de', 'lost_and_found', 'Blaue Mütze verloren', '', NULL, NULL, '\xc63192d4eb8cd18a36e7287ec16ff5bbad2f65d36f147aff78d26747641dd264', NULL, NULL, NULL, NULL, false, NULL, 1, '2027-03-01 00:00:00.000136+00', '2027-05-01 22:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-72fd-b22e-2a4f557f25f5', '01a3fe63-0800-71e9-8359-a260224141de', 'info', 'In der Kita: Kopfläuse', 'Bitte untersucht heute die Haare eures Kindes und sagt uns Bescheid, wenn ihr Läuse oder Nissen findet.', NULL, NULL, '\x6e6f74696365f034fe38b44ffb7c50433a085dfe5cb2de3fb4355c1b569164275303af12a5b0', NULL, NULL, NULL, NULL, true, '{"kind": "ILLNESS", "items": [], "illness": "LICE", "lastDay": null}', 0, '2027-03-01 00:00:00.000093+00', '2027-03-15 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-730f-96de-41c5bb7514bf', '01a3fe63-0800-7f23-8cb4-59df2f01a461', 'info', 'In einer pausierten Kita', '', NULL, NULL, '\xe43d1949e8ff832f225ec4acb9caf683d560ac49ea4beea8dd07460e663a0897', NULL, NULL, NULL, NULL, false, NULL, 0, '2027-03-01 00:00:00.000251+00', '2027-03-31 22:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-750c-8f9e-4bf633fda293', '01a3fe63-0800-71e9-8359-a260224141de', 'event', 'Kuchen fürs Sommerfest', 'Wer backt?
Danke!', NULL, NULL, '\x6e6f74696365b730fcb437b9a0e8317678e0a6ebdb1677f490cb82663731e71d6531a9e4387a', NULL, '2027-03-20', '15:00:00', '[{"label": "Kuchen", "taken": 1, "places": 3}, {"label": "Getränke", "taken": 1, "places": 1}]', true, NULL, 0, '2027-03-01 00:00:00.000033+00', '2027-03-20 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-76d3-afe7-f985e125c599', '01a3fe63-0800-71e9-8359-a260224141de', 'info', 'Waits to be pushed', '', NULL, NULL, '\x7245de644a3f628220034b657d495058207b8118f387afb3e54886a6829da1fd', NULL, NULL, NULL, NULL, false, NULL, 0, '2027-03-01 00:00:00.000285+00', '2027-03-31 22:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-780a-b696-1d8f53f6e826', '01a3fe63-0800-7f17-8de1-fc9b39ba82aa', 'event', 'Kuchen fürs Sommerfest', 'Wer backt?
Danke!', NULL, NULL, '\x6e6f74696365b730fcb437b9a0e8317678e0a6ebdb1677f490cb82663731e71d6531a9e4387a', NULL, '2027-03-20', '15:00:00', '[{"label": "Kuchen", "taken": 0, "places": 3}, {"label": "Getränke", "taken": 0, "places": 1}]', true, NULL, 0, '2027-03-01 00:00:00.000033+00', '2027-03-20 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-79d6-84e9-21c80db085b2', '01a3fe63-0800-73c7-a0e3-2dfc38b6297a', 'event', 'Kita geschlossen', 'In dieser Zeit gibt es keine Betreuung.', NULL, NULL, '\x6e6f746963655c4bd9f5956524999b1911751bd2e1eddcdc8b05e64f819b5775b7e0ba5c877b', NULL, '2027-03-22', NULL, NULL, true, '{"kind": "CLOSED", "items": [], "illness": null, "lastDay": "2027-03-26"}', 0, '2027-03-01 00:00:00.000085+00', '2027-03-26 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-7a0d-a0e4-c1018225bc10', '01a3fe63-0800-7f17-8de1-fc9b39ba82aa', 'info', 'Fotos vom Laternenfest', '', NULL, NULL, '\xd712e9be722479ab726cc02f490309b8de01e0e7b8b3951ce0e49d1a2dbfa80d', NULL, NULL, NULL, NULL, false, NULL, 0, '2027-03-01 00:00:00.000168+00', '2027-03-31 22:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-7bdf-aed1-49e192101973', '01a3fe63-0800-71e9-8359-a260224141de', 'event', 'Kita geschlossen', 'In dieser Zeit gibt es keine Betreuung.', NULL, NULL, '\x6e6f746963655c4bd9f5956524999b1911751bd2e1eddcdc8b05e64f819b5775b7e0ba5c877b', NULL, '2027-03-22', NULL, NULL, true, '{"kind": "CLOSED", "items": [], "illness": null, "lastDay": "2027-03-26"}', 0, '2027-03-01 00:00:00.000085+00', '2027-03-26 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-7de0-8e9d-432283079d7e', '01a3fe63-0800-7f17-8de1-fc9b39ba82aa', 'event', 'Kita geschlossen', 'In dieser Zeit gibt es keine Betreuung.', NULL, NULL, '\x6e6f746963655c4bd9f5956524999b1911751bd2e1eddcdc8b05e64f819b5775b7e0ba5c877b', NULL, '2027-03-22', NULL, NULL, true, '{"kind": "CLOSED", "items": [], "illness": null, "lastDay": "2027-03-26"}', 0, '2027-03-01 00:00:00.000085+00', '2027-03-26 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-7e9d-b7be-b58ab71ed5c4', '01a3fe63-0800-71e9-8359-a260224141de', 'event', 'Ausflug', 'Wir machen einen Ausflug. Bitte kommt pünktlich und zieht euer Kind dem Wetter entsprechend an. Euer Kind braucht: Regensachen, Proviant.', NULL, NULL, '\x6e6f74696365ec644e0060afe863929f7f488dff6c00a3a5e837e6e2f2a369c8b9b0e13cf545', NULL, '2027-03-05', '09:00:00', NULL, true, '{"kind": "OUTING", "items": ["RAIN_GEAR", "PACKED_LUNCH"], "illness": null, "lastDay": null}', 0, '2027-03-01 00:00:00.000101+00', '2027-03-05 23:00:00+00');
INSERT INTO public.note VALUES ('01a3fe63-0800-7fca-acb1-f8b8a77f4531', '01a3fe63-0800-73c7-a0e3-2dfc38b6297a', 'offer', 'Matschhose "ü" \ ''عربي'' 🧸', '"ü" \ ''عربي'' 🧸
"ü" \ ''عربي'' 🧸', 'Familie E', 'Fach 12', '\x6cb2ab36ad81a9a3ef9f78399c511720ce56d1f4188ada030a5d9fefd8357dd5', '\xccea249dafdda59e584a4832d9a68edf', '2027-03-10', '16:30:00', '[{"label": "Ich nehme sie", "taken": 1, "places": 2}]', false, NULL, 0, '2027-03-01 00:00:00.000108+00', '2027-03-31 22:00:00+00');
INSERT INTO public.note VALUES ('01a3fe64-dcc0-764a-8515-4e9c30d1a5ba', '01a3fe63-0800-71e9-8359-a260224141de', 'info', 'Waits for its batch', '', NULL, NULL, '\x9eeca15cc17b8b57c6c809fab63018f3e20648ee79b1eeebdba1d7c1113f8f2f', NULL, NULL, NULL, NULL, false, NULL, 0, '2027-03-01 00:02:00.000304+00', '2027-03-31 22:00:00+00');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox VALUES ('01a3fe63-0800-7fd5-b57f-366c854737b2', '21184def-0190-4b63-9744-f508adc7c402', '2027-03-01 00:00:00.000199+00', NULL, 0);
INSERT INTO public.outbox VALUES ('01a3fe63-0800-7fd5-b57f-366c854737b2', '3f4b959b-63b1-403b-a3f6-804e170c3d03', '2027-03-01 00:00:00.000199+00', NULL, 0);


--
-- Data for Name: outbox_job; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox_job VALUES ('01a3fe63-0800-7fd5-b57f-366c854737b2', '21184def-0190-4b63-9744-f508adc7c402', '01a3fe63-0800-7844-9bd7-0528d4e17c8d');
INSERT INTO public.outbox_job VALUES ('01a3fe63-0800-7fd5-b57f-366c854737b2', '21184def-0190-4b63-9744-f508adc7c402', '01a3fe63-0800-788f-a2af-34b1af2be4fb');
INSERT INTO public.outbox_job VALUES ('01a3fe63-0800-7fd5-b57f-366c854737b2', '3f4b959b-63b1-403b-a3f6-804e170c3d03', '01a3fe63-0800-7844-9bd7-0528d4e17c8d');
INSERT INTO public.outbox_job VALUES ('01a3fe63-0800-7fd5-b57f-366c854737b2', '3f4b959b-63b1-403b-a3f6-804e170c3d03', '01a3fe63-0800-788f-a2af-34b1af2be4fb');


--
-- Data for Name: parents_evening; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.parents_evening VALUES ('\x0dd87cc200a9caef27f3826e0ca9a63c', '2027-03-01 03:00:00.000243+00');


--
-- Data for Name: passkey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.passkey VALUES ('3f4b959b-63b1-403b-a3f6-804e170c3d03', '01a3fe64-dcc0-7b25-9c87-ef876f9eb9e6', '\xc26a46f513014801adc2804500758fed', 'Phone', '{"cred":{"attestation":{"data":"None","metadata":"None"},"attestation_format":"none","backup_eligible":false,"backup_state":false,"counter":0,"cred":{"key":{"EC_EC2":{"curve":"SECP256R1","x":"Ms1M4X67_1CFZOZruYv8Brw-mM4KMl0Xatb6qWM9S78","y":"zEmisB1CZUMk8OmS--FDSWj2EtvKTRpAu7CvGYVdUeA"}},"type_":"ES256"},"cred_id":"wmpG9RMBSAGtwoBFAHWP7Q","extensions":{"appid":"NotRequested","cred_props":"Ignored","cred_protect":"Ignored","hmac_create_secret":"NotRequested"},"registration_policy":"required","transports":null,"user_verified":true}}', '2027-03-01 00:02:00.000361+00');


--
-- Data for Name: place; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.place VALUES ('01a3fe63-0800-7268-930c-8df65f437522', '01a3fe63-0800-750c-8f9e-4bf633fda293', 1, 'Familie D', '"ü" \ ''عربي'' 🧸', '\x000f08e5f765a9ef6c2dd7df3ae0ecf20b7c228cbaf3d4dd80c3106adc8a81d7');
INSERT INTO public.place VALUES ('01a3fe63-0800-788e-8732-de87845864af', '01a3fe63-0800-7fca-acb1-f8b8a77f4531', 0, 'Familie F', NULL, '\xe29f6492b817d4b8f586ba265da13684652698821a8dea30268385aab1da7742');
INSERT INTO public.place VALUES ('01a3fe63-0800-78ea-aaa8-0707fe7f1344', '01a3fe63-0800-7082-9c34-923a5ce60c07', 0, 'Familie A', '"ü" \ ''عربي'' 🧸', '\x6784494e04913b43277d0a463b9fb6dd03fc47edab0b0508488531ad9cda024a');
INSERT INTO public.place VALUES ('01a3fe63-0800-7a9b-8a9b-62d7fcdc49b5', '01a3fe63-0800-750c-8f9e-4bf633fda293', 0, 'Familie C', '"ü" \ ''عربي'' 🧸', '\x083d17d6af9c60669bdeb194777c3314b2c816ca8108013c0e81e0809d3f27a0');
INSERT INTO public.place VALUES ('01a3fe63-0800-7ba7-9c4d-ce0b60f38d85', '01a3fe63-0800-7082-9c34-923a5ce60c07', 1, 'Familie B', '"ü" \ ''عربي'' 🧸', '\x28039f453fe96eca6582471f6dfdf57c845a03c09c8044438fe69f8529bea5f1');


--
-- Data for Name: push_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.push_key VALUES ('vapid', '\x308187020100301306072a8648ce3d020106082a8648ce3d030107046d306b02010104207bcd367974414324f9ea538536b343508ee68c6121aee2573b939ebaaa785b42a14403420004a113fd40f49dabef993829a44ef48e6f96619fc41a7d1f1999d75827d2134b3c72e1f06d763da97863e7200b8f913e16d6fd516bbca6b2c2c4e479fa19ee06b7');


--
-- Data for Name: push_message; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.push_message VALUES ('01a3fe64-dcc0-7227-9271-eade75df6f2a', '01a3fe63-0800-7461-a380-31dbac7e74a3', 'fcm.googleapis.com', '01a3fe63-0800-73c7-a0e3-2dfc38b6297a', 'Alle Eltern', '2 neue Zettel');
INSERT INTO public.push_message VALUES ('01a3fe64-dcc0-7292-9872-30633ca3cb6c', '01a3fe63-0800-7b17-b073-a5055f92d3ba', 'fcm.googleapis.com', '01a3fe63-0800-71e9-8359-a260224141de', 'Igelgruppe', '5 neue Zettel');


--
-- Data for Name: push_pending; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.push_pending VALUES ('01a3fe64-dcc0-7189-83b1-37acecb02075', '3aphkv1pcx7nw7q82fjrs7xxyf', '01a3fe63-0800-71e9-8359-a260224141de', '01a3fe63-0800-71e9-8359-a260224141de', '01a3fe64-dcc0-764a-8515-4e9c30d1a5ba', '2027-03-01 00:04:00.000313+00');


--
-- Data for Name: push_subscription; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.push_subscription VALUES ('01a3fe63-0800-7461-a380-31dbac7e74a3', '3aphkv1pcx7nw7q82fjrs7xxyf', '01a3fe63-0800-73c7-a0e3-2dfc38b6297a', 'https://fcm.googleapis.com/send/1d9af57c-b8ce-4965-9684-5150fce1fd2e', 'BCRF71c-I5i4OeJBsDnhNjRM2rb7y7IXfj-iKdDPRZvrdkf7M97-L5pgb_yWpkloZyjOZ57wrcBtJtMPESLaTBc', 'xjmrEPT1zgRJIJi5OgcYNw', 'de', '2027-03-01 00:00:00.000279+00', '2027-03-01 00:00:00.000279+00', '2027-03-01 00:00:00.000279+00', 0);
INSERT INTO public.push_subscription VALUES ('01a3fe63-0800-7b17-b073-a5055f92d3ba', '3aphkv1pcx7nw7q82fjrs7xxyf', '01a3fe63-0800-71e9-8359-a260224141de', 'https://fcm.googleapis.com/send/8607480d-1437-4430-8827-d24b13c6581c', 'BD66Wz1uwAI_uaa-ouqLyDPH9Jxm7pqXYY6nlSIxXoGZaLPpBQ_Sf53V3t3P5eaoaDnG8k2oEUbcSmQ_fj7uz14', 'bZVytEYCNnln9vhFGYjuCA', 'de', '2027-03-01 00:00:00.00027+00', '2027-03-01 00:00:00.00027+00', '2027-03-01 00:00:00.00027+00', 0);


--
-- Data for Name: report; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.report VALUES ('01a3fe63-0800-7388-8837-686f34cecf98', 1, 'spam', NULL);
INSERT INTO public.report VALUES ('01a3fe63-0800-7844-9bd7-0528d4e17c8d', 1, 'personal_data', '"ü" \ ''عربي'' 🧸');
INSERT INTO public.report VALUES ('01a3fe63-0800-7844-9bd7-0528d4e17c8d', 2, 'spam', NULL);
INSERT INTO public.report VALUES ('01a3fe63-0800-788f-a2af-34b1af2be4fb', 1, 'other', 'Falsches Datum');


--
-- Data for Name: report_case; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.report_case VALUES ('01a3fe63-0800-7388-8837-686f34cecf98', '01a3fe63-0800-7fd5-b57f-366c854737b2', '01a3fe63-0800-71e9-8359-a260224141de', '01a3fe63-0800-7108-b8f0-4deb06fe7b9f', 'Blaue Mütze verloren', '', NULL, NULL, NULL, NULL, NULL, 1, '2027-03-01 00:00:00.000199+00', '2027-03-01 00:00:00.000212+00');
INSERT INTO public.report_case VALUES ('01a3fe63-0800-7844-9bd7-0528d4e17c8d', '01a3fe63-0800-7fd5-b57f-366c854737b2', '01a3fe63-0800-73c7-a0e3-2dfc38b6297a', '01a3fe63-0800-7fca-acb1-f8b8a77f4531', 'Matschhose "ü" \ ''عربي'' 🧸', '"ü" \ ''عربي'' 🧸
"ü" \ ''عربي'' 🧸', 'Familie E', 'Fach 12', '2027-03-10', '16:30:00', '[{"label": "Ich nehme sie", "taken": 1, "places": 2}]', 2, '2027-03-01 00:00:00.00022+00', NULL);
INSERT INTO public.report_case VALUES ('01a3fe63-0800-788f-a2af-34b1af2be4fb', '01a3fe63-0800-7fd5-b57f-366c854737b2', '01a3fe63-0800-71e9-8359-a260224141de', '01a3fe63-0800-750c-8f9e-4bf633fda293', 'Kuchen fürs Sommerfest', 'Wer backt?
Danke!', NULL, NULL, '2027-03-20', '15:00:00', '[{"label": "Kuchen", "taken": 1, "places": 3}, {"label": "Getränke", "taken": 1, "places": 1}]', 1, '2027-03-01 00:00:00.000236+00', NULL);


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m1_boards', 1798352135);
INSERT INTO public.seaql_migrations VALUES ('m2_staff', 1798352135);
INSERT INTO public.seaql_migrations VALUES ('m3_reports', 1798352135);
INSERT INTO public.seaql_migrations VALUES ('m4_push', 1798352135);


--
-- Data for Name: session; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.session VALUES ('21184def-0190-4b63-9744-f508adc7c402', '01a3fe64-dcc0-7c67-9fc7-730aa30e5bcb', '\x8446ea60b29f23cbac0d939df5b6dd3b844d826bb6e9c4d658eea0a723031487', false, '', '2027-03-01 00:02:00.000402+00', '2027-03-01 00:02:00.000402+00', '2027-03-08 00:02:00.000402+00');
INSERT INTO public.session VALUES ('3f4b959b-63b1-403b-a3f6-804e170c3d03', '39c63e6b-7aef-464d-8e01-7a49ff531006', '\xfd58b357f31a80f19c23b0cdac635bb12e0e81dd16a7d11dc064e0c0753a1a70', false, '', '2027-03-01 00:00:00.000002+00', '2027-03-01 00:02:00.000316+00', '2027-03-08 00:02:00.000316+00');
INSERT INTO public.session VALUES ('21184def-0190-4b63-9744-f508adc7c402', 'ae1a51d0-0b9b-45db-bc15-f1c0f83f3b92', '\x44f669bedbd618aa7e828b36cb9175400882d081757d321fee343b980111da73', false, '', '2027-03-01 00:00:00.000004+00', '2027-03-01 00:02:00.000372+00', '2027-03-08 00:02:00.000372+00');


--
-- Data for Name: spam_counter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\x04b3a6a8666a1d73cf500c6c26dd3e1e', 4);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\x380031e0a68b42504f2d23d87a20217c', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\x4de80aa885c56e53068eb8c66e87834f', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\x5d5b288179592825df9cc0741d48a8d5', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\x7ffe21a2964e0adf8bad9a63a25add21', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\x9befdee0ecfdafc4987136ebed099ebb', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\xd189f6d1d4fa11b9ce17d677430c1b7b', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:01:00+00', '\xf27e82d45e5f90bb5b1178cdbdffebfa', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:03:00+00', '\xc54119dcd68eabebc68f7889af88b670', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:10:00+00', '\x02843172b551a85478625e37bafa7d17', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:10:00+00', '\x7222b90df1027d836500d71938003c8b', 6);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:10:00+00', '\x893e88adc976c8cb2dae96c92f8f978e', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:10:00+00', '\x9e34d6cd30cc597fa99eeaa38368695e', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:10:00+00', '\x9f72b04e2e5e94f4f5d849a427bdd6c7', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:10:00+00', '\xa96ccadc0b5b11e2b5a48b1bdd3240a5', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:10:00+00', '\xcd24e017c891f464c9abb4c365e2e69b', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:15:00+00', '\xa20bbb01d37b09ba4254937035c7dd6c', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:15:00+00', '\xc426b4162e41fac775fab2b8f80f6bae', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:15:00+00', '\xdf7a1af73d70da4f14172bae333a0036', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-01 01:15:00+00', '\xedad5d2bd464ff68e27f77a858c84599', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x006b22f71f09955136ffa32b8b15d1bc', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x07382097cde388c043380a05a5e5f5db', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x0af2ea216115997b1a91641c41ccaa60', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x11d07e46e1b91a7f66416b5ed4f3d745', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x1a0feb65df93724409c58c10bdaa9938', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x20286a8edf7c4077c64812954e4a286a', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x2ccf9b529823a445357515f49b3cd1a1', 3);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x3f974da6d08b163588340b66afccc9a1', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x5e7060a2339ecb7c14ba51cf7114fb72', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x5f73744a7ca112b6cb40cad0c730bb6f', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x6553c42fef646f4555131086ec231aba', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x67a9d878ec79fd87c6ebd6f000f37711', 5);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x761313fe84326c746455b3ad5d424059', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\x9be8a2fe495a51ec1ffcabfbb2f3aad7', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\xb242dd32934063b728f2d361aebba4cb', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\xbe42103f1af7ecf2f4c7a7d5b97ea81c', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\xcab6ecb937df492ed6dcbda1e9fdc083', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\xd2932de2c0c5060be12d4a23337e27c5', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\xefe26beaa176dc377ccc222fef51f593', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 02:00:00+00', '\xf537263aeb5477c69197de6b6977fa52', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\x01bc24e7a50af2875d4a37b4d7543d25', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\x2fbb12e326c170f306ae892a33f49358', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\x448a7c393a9c3eaf302b2c6238a4ff97', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\x4e443fd786475c39feb8bb9d2c8c0a33', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\x8865dee2a2745cef76a23b5f624ae5cb', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\x991e53fcff50a67936beff492512613a', 5);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\xc313ccb487a919070669e8368f86d571', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\xd3a8a5728e73843030e018641c028404', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-01 03:00:00+00', '\xe422da78ac652979a9ec40b542309e9f', 6);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x0408726c0b87fb0927e7bd69b42ed227', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x049434eb27cc0d791b42c187e7020715', 3);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x069b9c99d17a640f4cb186a087e44c2b', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x216d450ba20a9ce8820ae4b8f1642147', 6);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x282ea6a573f74dbf1945adb4e277b858', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x2b075203e33e07ee8ba52ab67f9b5530', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x2b10060cef898932f3b95cfe4d88caf4', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x3970588396ace970540e86d87a903c4c', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x3a2f2f762d3900d9a49c2dfb78e9d5e9', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x3de235749d756d8ea0f08481e58bf8a3', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x41606b564aa26f009ee330cccf74d2e9', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x499e51ff6a692d91a1aecf1db303cadd', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x5eada710cdf7303fa420bf9e3c13a617', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x64d09df6cfe416f64bb7c94c2acc18b5', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x68137a5fcfeaa47d4632d60cf73b53fc', 2);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x69456f75e9d8a4eaa6db9da442f4ab65', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x6d3e501fd6e745f019aa1e1845cab532', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x749f720ea3294018a672ce0314b42f12', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x7bb9e6d92d11033b2e7f96193324fa9d', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x7f083b9d83eae9bd2104b2b394d2d3e0', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x801cb367162fa25322edc3cc0d69ef7c', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x84532e1e765318f83dc532709ee3cb2e', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x8bed51ac71b59e800a140326624216f1', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x98483c429c5de4b2f1a5c25370a6616a', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x9edaad157c1d3d0033bd429222b34fb0', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\x9f3bd76971ef17b0a84a80860f9430ca', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xafd187762efb949ae209571fd30b4fad', 5);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xb157ccf5406b9eb20b0a8cf5eba511b7', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xb9814fd02a05b07cf08ac160bd528b92', 3);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xc2fe0f8f666291041165ad24c0c502e1', 5);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xc6aa5cbb0e3805d0c2c2fae91062e20c', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xce2a4ff3febf955158e41db6db462820', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xea3323de0217f06dd7506bf2ef0e13e7', 1);
INSERT INTO public.spam_counter VALUES ('2027-03-02 01:00:00+00', '\xfe669828fcbae163dd07d8bc80b15c64', 1);


--
-- Data for Name: spam_fingerprint; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.spam_fingerprint VALUES ('\x80071db4dc55bd67e12316ba65166476', '01a3fe63-0800-7fca-acb1-f8b8a77f4531', '2027-03-02 00:00:00.000117+00');
INSERT INTO public.spam_fingerprint VALUES ('\x5cf21002b2da1d9d69d423a6631d396b', '01a3fe63-0800-7108-b8f0-4deb06fe7b9f', '2027-03-02 00:00:00.000154+00');
INSERT INTO public.spam_fingerprint VALUES ('\xb220a4c790f54ed5bc7833eb16fd7508', '01a3fe63-0800-7a0d-a0e4-c1018225bc10', '2027-03-02 00:00:00.000177+00');
INSERT INTO public.spam_fingerprint VALUES ('\x7baa7d15b80e3567c14798fc52fb8883', '01a3fe63-0800-7fca-acb1-f8b8a77f4531', '2027-03-02 00:00:00.00022+00');
INSERT INTO public.spam_fingerprint VALUES ('\x60721523a8cad9929a21da09f7547760', '01a3fe63-0800-750c-8f9e-4bf633fda293', '2027-03-02 00:00:00.000236+00');
INSERT INTO public.spam_fingerprint VALUES ('\xc780fe570cfd8f1fcaeb078bc8654dc1', '01a3fe63-0800-730f-96de-41c5bb7514bf', '2027-03-02 00:00:00.00026+00');
INSERT INTO public.spam_fingerprint VALUES ('\x7f521213dd414f7cc1be3f9beffa2374', '01a3fe63-0800-76d3-afe7-f985e125c599', '2027-03-02 00:00:00.000294+00');
INSERT INTO public.spam_fingerprint VALUES ('\x51b6b33087ae01965a668177cb7e7595', '01a3fe64-dcc0-764a-8515-4e9c30d1a5ba', '2027-03-02 00:02:00.000313+00');


--
-- Data for Name: spam_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.spam_key VALUES ('first', 'WBKc+vS44ExNzcqSikA9FxmT0ZXSGYY2ROCEQLai40I=', '2027-03-01 00:00:00+00');


--
-- Data for Name: trusted_device; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.trusted_device VALUES ('21184def-0190-4b63-9744-f508adc7c402', '\x20bb44155a9aec5ed369c89863ff9dc7869ecd4afc2f09ed0e7961d78482fcf2', '2027-03-31 00:02:00.000402+00');


--
-- Name: account account_email_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_email_key UNIQUE (email);


--
-- Name: account account_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (id);


--
-- Name: api_token api_token_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_token
    ADD CONSTRAINT api_token_pkey PRIMARY KEY (id);


--
-- Name: api_token api_token_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_token
    ADD CONSTRAINT api_token_token_hash_key UNIQUE (token_hash);


--
-- Name: backup_code backup_code_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.backup_code
    ADD CONSTRAINT backup_code_pkey PRIMARY KEY (code_hash);


--
-- Name: board board_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.board
    ADD CONSTRAINT board_pkey PRIMARY KEY (id);


--
-- Name: challenge challenge_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge
    ADD CONSTRAINT challenge_pkey PRIMARY KEY (id);


--
-- Name: invitation invitation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_pkey PRIMARY KEY (id_hash);


--
-- Name: kita kita_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kita
    ADD CONSTRAINT kita_pkey PRIMARY KEY (id);


--
-- Name: link link_kita_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link
    ADD CONSTRAINT link_kita_id_key UNIQUE (kita_id);


--
-- Name: link link_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link
    ADD CONSTRAINT link_pkey PRIMARY KEY (token);


--
-- Name: mail_token mail_token_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_token
    ADD CONSTRAINT mail_token_pkey PRIMARY KEY (token_hash);


--
-- Name: member member_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_pkey PRIMARY KEY (kita_id, account_id);


--
-- Name: note note_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.note
    ADD CONSTRAINT note_pkey PRIMARY KEY (id);


--
-- Name: outbox_job outbox_job_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox_job
    ADD CONSTRAINT outbox_job_pkey PRIMARY KEY (kita_id, account_id, case_id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (kita_id, account_id);


--
-- Name: parents_evening parents_evening_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.parents_evening
    ADD CONSTRAINT parents_evening_pkey PRIMARY KEY (digest);


--
-- Name: passkey passkey_credential_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passkey
    ADD CONSTRAINT passkey_credential_id_key UNIQUE (credential_id);


--
-- Name: passkey passkey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passkey
    ADD CONSTRAINT passkey_pkey PRIMARY KEY (id);


--
-- Name: place place_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.place
    ADD CONSTRAINT place_pkey PRIMARY KEY (id);


--
-- Name: push_key push_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_key
    ADD CONSTRAINT push_key_pkey PRIMARY KEY (id);


--
-- Name: push_message push_message_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_message
    ADD CONSTRAINT push_message_pkey PRIMARY KEY (id);


--
-- Name: push_pending push_pending_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_pending
    ADD CONSTRAINT push_pending_pkey PRIMARY KEY (id);


--
-- Name: push_subscription push_subscription_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscription
    ADD CONSTRAINT push_subscription_pkey PRIMARY KEY (id);


--
-- Name: report_case report_case_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report_case
    ADD CONSTRAINT report_case_pkey PRIMARY KEY (id);


--
-- Name: report report_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report
    ADD CONSTRAINT report_pkey PRIMARY KEY (case_id, number);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- Name: session session_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);


--
-- Name: session session_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_token_hash_key UNIQUE (token_hash);


--
-- Name: spam_counter spam_counter_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spam_counter
    ADD CONSTRAINT spam_counter_pkey PRIMARY KEY (expires_at, digest);


--
-- Name: spam_fingerprint spam_fingerprint_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spam_fingerprint
    ADD CONSTRAINT spam_fingerprint_pkey PRIMARY KEY (digest);


--
-- Name: spam_key spam_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spam_key
    ADD CONSTRAINT spam_key_pkey PRIMARY KEY (id);


--
-- Name: trusted_device trusted_device_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trusted_device
    ADD CONSTRAINT trusted_device_pkey PRIMARY KEY (token_hash);


--
-- Name: api_token_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX api_token_by_account_id ON public.api_token USING btree (account_id);


--
-- Name: backup_code_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX backup_code_by_account_id ON public.backup_code USING btree (account_id);


--
-- Name: board_by_kita_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX board_by_kita_id ON public.board USING btree (kita_id);


--
-- Name: challenge_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_by_account_id ON public.challenge USING btree (account_id);


--
-- Name: invitation_by_kita_id_email; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX invitation_by_kita_id_email ON public.invitation USING btree (kita_id, email);


--
-- Name: mail_token_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mail_token_by_account_id ON public.mail_token USING btree (account_id);


--
-- Name: member_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX member_by_account_id ON public.member USING btree (account_id);


--
-- Name: member_by_kita_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX member_by_kita_id ON public.member USING btree (kita_id) WHERE (role = 'owner'::text);


--
-- Name: note_by_board_id_author_key_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX note_by_board_id_author_key_hash ON public.note USING btree (board_id, author_key_hash);


--
-- Name: note_by_board_id_created_at_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX note_by_board_id_created_at_id ON public.note USING btree (board_id, created_at, id);


--
-- Name: note_by_board_id_event_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX note_by_board_id_event_date ON public.note USING btree (board_id, event_date) WHERE (event_date IS NOT NULL);


--
-- Name: note_by_board_id_from_team; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX note_by_board_id_from_team ON public.note USING btree (board_id, from_team) WHERE from_team;


--
-- Name: note_by_expires_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX note_by_expires_at ON public.note USING btree (expires_at);


--
-- Name: outbox_job_by_case_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_job_by_case_id ON public.outbox_job USING btree (case_id);


--
-- Name: passkey_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX passkey_by_account_id ON public.passkey USING btree (account_id);


--
-- Name: place_by_key_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX place_by_key_hash ON public.place USING btree (key_hash);


--
-- Name: place_by_note_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX place_by_note_id ON public.place USING btree (note_id);


--
-- Name: push_message_by_service_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_message_by_service_id ON public.push_message USING btree (service, id);


--
-- Name: push_message_by_subscription_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_message_by_subscription_id ON public.push_message USING btree (subscription_id);


--
-- Name: push_pending_by_batch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_pending_by_batch ON public.push_pending USING btree (batch);


--
-- Name: push_subscription_by_board_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_subscription_by_board_id ON public.push_subscription USING btree (board_id);


--
-- Name: push_subscription_by_endpoint_board_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX push_subscription_by_endpoint_board_id ON public.push_subscription USING btree (endpoint, board_id);


--
-- Name: push_subscription_by_link; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_subscription_by_link ON public.push_subscription USING btree (link);


--
-- Name: report_case_by_board_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX report_case_by_board_id ON public.report_case USING btree (board_id);


--
-- Name: report_case_by_kita_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX report_case_by_kita_id ON public.report_case USING btree (kita_id);


--
-- Name: report_case_by_note_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX report_case_by_note_id ON public.report_case USING btree (note_id) WHERE (closed_at IS NULL);


--
-- Name: session_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX session_by_account_id ON public.session USING btree (account_id);


--
-- Name: spam_fingerprint_by_expires_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spam_fingerprint_by_expires_at ON public.spam_fingerprint USING btree (expires_at);


--
-- Name: spam_fingerprint_by_note_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spam_fingerprint_by_note_id ON public.spam_fingerprint USING btree (note_id);


--
-- Name: trusted_device_by_account_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX trusted_device_by_account_id ON public.trusted_device USING btree (account_id);


--
-- Name: api_token api_token_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_token
    ADD CONSTRAINT api_token_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- Name: backup_code backup_code_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.backup_code
    ADD CONSTRAINT backup_code_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- Name: board board_kita_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.board
    ADD CONSTRAINT board_kita_id_fkey FOREIGN KEY (kita_id) REFERENCES public.kita(id) ON DELETE CASCADE;


--
-- Name: challenge challenge_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge
    ADD CONSTRAINT challenge_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- Name: invitation invitation_kita_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_kita_id_fkey FOREIGN KEY (kita_id) REFERENCES public.kita(id) ON DELETE CASCADE;


--
-- Name: link link_kita_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link
    ADD CONSTRAINT link_kita_id_fkey FOREIGN KEY (kita_id) REFERENCES public.kita(id) ON DELETE CASCADE;


--
-- Name: mail_token mail_token_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_token
    ADD CONSTRAINT mail_token_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- Name: member member_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- Name: member member_kita_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_kita_id_fkey FOREIGN KEY (kita_id) REFERENCES public.kita(id) ON DELETE CASCADE;


--
-- Name: note note_board_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.note
    ADD CONSTRAINT note_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;


--
-- Name: outbox_job outbox_job_case_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox_job
    ADD CONSTRAINT outbox_job_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.report_case(id) ON DELETE CASCADE;


--
-- Name: outbox_job outbox_job_kita_id_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox_job
    ADD CONSTRAINT outbox_job_kita_id_account_id_fkey FOREIGN KEY (kita_id, account_id) REFERENCES public.outbox(kita_id, account_id) ON DELETE CASCADE;


--
-- Name: outbox outbox_kita_id_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_kita_id_account_id_fkey FOREIGN KEY (kita_id, account_id) REFERENCES public.member(kita_id, account_id) ON DELETE CASCADE;


--
-- Name: passkey passkey_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passkey
    ADD CONSTRAINT passkey_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- Name: place place_note_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.place
    ADD CONSTRAINT place_note_id_fkey FOREIGN KEY (note_id) REFERENCES public.note(id) ON DELETE CASCADE;


--
-- Name: push_message push_message_subscription_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_message
    ADD CONSTRAINT push_message_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.push_subscription(id) ON DELETE CASCADE;


--
-- Name: push_pending push_pending_board_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_pending
    ADD CONSTRAINT push_pending_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;


--
-- Name: push_pending push_pending_link_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_pending
    ADD CONSTRAINT push_pending_link_fkey FOREIGN KEY (link) REFERENCES public.link(token) ON DELETE CASCADE;


--
-- Name: push_subscription push_subscription_board_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscription
    ADD CONSTRAINT push_subscription_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;


--
-- Name: push_subscription push_subscription_link_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscription
    ADD CONSTRAINT push_subscription_link_fkey FOREIGN KEY (link) REFERENCES public.link(token) ON DELETE CASCADE;


--
-- Name: report_case report_case_board_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report_case
    ADD CONSTRAINT report_case_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;


--
-- Name: report report_case_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report
    ADD CONSTRAINT report_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.report_case(id) ON DELETE CASCADE;


--
-- Name: session session_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- Name: spam_fingerprint spam_fingerprint_note_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spam_fingerprint
    ADD CONSTRAINT spam_fingerprint_note_id_fkey FOREIGN KEY (note_id) REFERENCES public.note(id) ON DELETE CASCADE;


--
-- Name: trusted_device trusted_device_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trusted_device
    ADD CONSTRAINT trusted_device_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


