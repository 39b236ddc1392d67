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
INSERT INTO "decisions" VALUES(1,'c0b319cba5d84a0f9bd806dfda277baf',NULL,'f56d60a375aacec4904a6b5929f8628b','mill.txt',0,0,'rejected','suggestion','editor','keep separate',0,'2026-12-25 07:16:44.612948','The mill shut in May.','It reopened in June.','','The mill shut in May and reopened in June.','','','','[]','[]','{}');
INSERT INTO "decisions" VALUES(2,'a74ad23d6c124abd8c9186b3c983e8a0','c0b319cba5d84a0f9bd806dfda277baf','f56d60a375aacec4904a6b5929f8628b','mill.txt',0,0,'withdrawn','suggestion','editor','keep separate',0,'2026-12-25 07:16:44.612964','The mill shut in May.','It reopened in June.','','The mill shut in May and reopened in June.','','','','[]','[]','{}');
INSERT INTO "decisions" VALUES(3,'ef39a16463a94c208eaf7a7cb78c6d20',NULL,'f56d60a375aacec4904a6b5929f8628b','mill.txt',1,0,'accepted','suggestion','editor',NULL,0,'2026-12-25 07:16:44.613033','The mill shut in May.','It reopened in June.','','The mill shut in May and reopened in June.','shared subject','','','[]','[["The mill shut in May and reopened in June.", "shared subject"]]','{}');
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
INSERT INTO "locks" VALUES('f8179db42f49908f4c4c2919352d80ba','','2026-12-25 07:16:44.636195');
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
INSERT INTO "models" VALUES(1,'2026-12-25 07:16:44.659776',0,1,1,1,1,'[]','{}');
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
CREATE INDEX ix_decisions_standing_verdict ON decisions (standing, verdict, number);
CREATE INDEX ix_decisions_pair_key ON decisions (pair_key);
CREATE INDEX ix_decisions_supersedes ON decisions (supersedes);
CREATE INDEX ix_decisions_article ON decisions (article);
COMMIT;
