BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE decisions (
	number INTEGER NOT NULL,
	id CHAR(32) NOT NULL,
	supersedes CHAR(32),
	pair_key VARCHAR(32) NOT NULL,
	article TEXT NOT NULL,
	standing BOOLEAN NOT NULL,
	bulk BOOLEAN NOT NULL,
	verdict VARCHAR(16) NOT NULL,
	origin VARCHAR(16) NOT NULL,
	role VARCHAR(16) NOT NULL,
	reason VARCHAR(32),
	model INTEGER,
	at DATETIME NOT NULL,
	first TEXT NOT NULL,
	second TEXT NOT NULL,
	"after" TEXT NOT NULL,
	fused TEXT NOT NULL,
	construction TEXT NOT NULL,
	who TEXT NOT NULL,
	comment TEXT NOT NULL,
	"before" JSON NOT NULL,
	shown JSON NOT NULL,
	marks JSON NOT NULL,
	PRIMARY KEY (number),
	UNIQUE (id)
);
INSERT INTO "decisions" VALUES(1,'3b3b743b908344448d2133d920637db3',NULL,'f56d60a375aacec4904a6b5929f8628b','mill.txt',0,0,'rejected','suggestion','editor','keep separate',0,'2026-12-25 07:56:11.244499','The mill shut in May.','It reopened in June.','','The mill shut in May and reopened in June.','','','','[]','[]','{}');
INSERT INTO "decisions" VALUES(2,'426b7cb42b9641fc87d52de49d5f2526','3b3b743b908344448d2133d920637db3','f56d60a375aacec4904a6b5929f8628b','mill.txt',0,0,'withdrawn','suggestion','editor','keep separate',0,'2026-12-25 07:56:11.244513','The mill shut in May.','It reopened in June.','','The mill shut in May and reopened in June.','','','','[]','[]','{}');
INSERT INTO "decisions" VALUES(3,'ad6e0bb32e0f4c55b6e7d5f5700c50b2',NULL,'f56d60a375aacec4904a6b5929f8628b','mill.txt',1,0,'accepted','suggestion','editor',NULL,0,'2026-12-25 07:56:11.244570','The mill shut in May.','It reopened in June.','','The mill shut in May and reopened in June.','shared subject','','','[]','[["The mill shut in May and reopened in June.", "shared subject"]]','{}');
CREATE TABLE known_files (
	"key" VARCHAR(64) NOT NULL,
	article TEXT NOT NULL,
	PRIMARY KEY ("key")
);
CREATE TABLE learning_state (
	id INTEGER NOT NULL,
	live_model INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	trained_revision INTEGER NOT NULL,
	retracted_revision INTEGER NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "learning_state" VALUES(1,0,1,0,0);
CREATE TABLE locks (
	sentence_key VARCHAR(32) NOT NULL,
	who TEXT NOT NULL,
	at DATETIME NOT NULL,
	PRIMARY KEY (sentence_key)
);
INSERT INTO "locks" VALUES('f8179db42f49908f4c4c2919352d80ba','','2026-12-25 07:56:11.288888');
CREATE TABLE models (
	number INTEGER NOT NULL,
	at DATETIME NOT NULL,
	feature_version INTEGER NOT NULL,
	examples INTEGER NOT NULL,
	held_out INTEGER NOT NULL,
	agreed_before INTEGER NOT NULL,
	agreed_after INTEGER NOT NULL,
	changes JSON NOT NULL,
	weights TEXT NOT NULL,
	PRIMARY KEY (number)
);
INSERT INTO "models" VALUES(1,'2026-12-25 07:56:11.311916',0,1,1,1,1,'[]','{}');
CREATE TABLE proposals (
	id CHAR(32) NOT NULL,
	pair_key VARCHAR(32) NOT NULL,
	article TEXT NOT NULL,
	applied BOOLEAN NOT NULL,
	content JSON NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE tallies (
	axis VARCHAR(16) NOT NULL,
	label TEXT NOT NULL,
	accepted INTEGER NOT NULL,
	rejected INTEGER NOT NULL,
	PRIMARY KEY (axis, label)
);
INSERT INTO "tallies" VALUES('overall','',1,0);
INSERT INTO "tallies" VALUES('day','2026-12-25',1,0);
INSERT INTO "tallies" VALUES('construction','shared subject',1,0);
CREATE TABLE tracked_changes (
	number INTEGER NOT NULL,
	pair_key VARCHAR(32) NOT NULL,
	at DATETIME NOT NULL,
	file TEXT NOT NULL,
	was TEXT NOT NULL,
	now TEXT NOT NULL,
	landmarks JSON NOT NULL,
	fusion JSON NOT NULL,
	PRIMARY KEY (number)
);
CREATE INDEX ix_decisions_article ON decisions (article);
CREATE INDEX ix_decisions_standing_verdict ON decisions (standing, verdict, number);
CREATE INDEX ix_decisions_supersedes ON decisions (supersedes);
CREATE INDEX ix_decisions_pair_key ON decisions (pair_key);
CREATE INDEX ix_proposals_article ON proposals (article);
CREATE INDEX ix_proposals_pair_key ON proposals (pair_key);
COMMIT;
