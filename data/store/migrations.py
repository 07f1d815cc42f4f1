"""The schema. A database's `user_version` counts the migrations that it has had."""

APPLICATION_ID = int.from_bytes(b"ep2b")  # Tells our files from other programs'.

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        """CREATE TABLE campaigns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild_id INTEGER NOT NULL,
            name TEXT NOT NULL
        )""",
        "CREATE INDEX campaigns_by_guild ON campaigns (guild_id)",
        """CREATE TABLE places (
            guild_id INTEGER NOT NULL,
            place_id INTEGER NOT NULL,  -- A channel or a category.
            campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            PRIMARY KEY (guild_id, place_id)
        ) WITHOUT ROWID""",
        "CREATE INDEX places_by_campaign ON places (campaign_id)",
        """CREATE TABLE documents (
            number INTEGER PRIMARY KEY,
            campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            kind TEXT NOT NULL,
            id TEXT NOT NULL,
            listing TEXT,  -- An ego in short, so that finding a name reads no sheet.
            companions TEXT NOT NULL,  -- JSON: [kind, id] of each document to load with it.
            body TEXT NOT NULL,
            UNIQUE (campaign_id, kind, id)
        )""",
        "CREATE INDEX listings ON documents (campaign_id, number, listing) WHERE listing NOT NULL",
        """CREATE TABLE document_keys (
            campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            kind TEXT NOT NULL,
            key TEXT NOT NULL,
            id TEXT NOT NULL,
            PRIMARY KEY (campaign_id, kind, key, id)
        ) WITHOUT ROWID""",
        "CREATE INDEX keys_by_document ON document_keys (campaign_id, kind, id)",
        # One statement saves a document with its keys or, given no body, removes both.
        """CREATE VIEW saved_documents (campaign_id, kind, id, listing, companions, keys, body)
            AS SELECT 0, '', '', '', '', '', ''""",
        """CREATE TRIGGER save_document INSTEAD OF INSERT ON saved_documents BEGIN
            DELETE FROM documents
                WHERE (campaign_id, kind, id) = (new.campaign_id, new.kind, new.id)
                AND new.body IS NULL;
            INSERT INTO documents (campaign_id, kind, id, listing, companions, body)
                SELECT new.campaign_id, new.kind, new.id, new.listing, new.companions, new.body
                WHERE new.body NOT NULL
                ON CONFLICT (campaign_id, kind, id) DO UPDATE
                SET listing = new.listing, companions = new.companions, body = new.body;
            DELETE FROM document_keys
                WHERE (campaign_id, kind, id) = (new.campaign_id, new.kind, new.id)
                AND key NOT IN (SELECT value FROM json_each(new.keys));
            INSERT OR IGNORE INTO document_keys
                SELECT new.campaign_id, new.kind, value, new.id FROM json_each(new.keys);
        END""",
        """CREATE TABLE journal (
            number INTEGER PRIMARY KEY,
            campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            interaction_id INTEGER NOT NULL UNIQUE,
            channel_id INTEGER NOT NULL,
            root TEXT NOT NULL,
            opens_root INTEGER NOT NULL,
            user_id INTEGER NOT NULL,
            user_name TEXT NOT NULL,
            as_gm INTEGER NOT NULL,
            command TEXT NOT NULL,
            rolled INTEGER NOT NULL,
            -- A sealed entry is history that undo can't reach. An aside is not even history.
            state TEXT NOT NULL CHECK (state IN ('standing', 'undone', 'sealed', 'aside')),
            changed TEXT NOT NULL,  -- JSON: [kind, id] of each document changed.
            read TEXT NOT NULL,     -- JSON: [kind, id] of each document relied on.
            earlier TEXT NOT NULL   -- JSON: each changed document as it was, or null.
        )""",
        "CREATE INDEX journal_of_actions ON journal (campaign_id, number) WHERE state != 'aside'",
        "CREATE INDEX journal_by_root ON journal (campaign_id, root)",
        """CREATE TABLE reports (
            number INTEGER PRIMARY KEY,
            campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            interaction_id INTEGER NOT NULL,
            id TEXT NOT NULL UNIQUE,
            root TEXT NOT NULL,
            body TEXT NOT NULL
        )""",
        "CREATE INDEX reports_by_root ON reports (campaign_id, root)",
        "CREATE INDEX reports_by_interaction ON reports (interaction_id)",
        """CREATE TABLE boards (
            campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            prompt_id TEXT PRIMARY KEY,
            report_id TEXT NOT NULL,
            channel_id INTEGER NOT NULL,
            message_id INTEGER NOT NULL,
            shown TEXT NOT NULL,
            live INTEGER NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX boards_by_campaign ON boards (campaign_id, live)",
    ),
    (  # `upgraded` is the function in `data.upgrades`.
        "UPDATE documents SET body = upgraded(body) WHERE instr(body, 'aptitudes')",
        "UPDATE journal SET earlier = upgraded(earlier) WHERE instr(earlier, 'aptitudes')",
        "UPDATE reports SET body = upgraded(body) WHERE instr(body, 'aptitudes')",
        """INSERT INTO document_keys SELECT campaign_id, kind, 'stressed', id FROM documents
            WHERE kind = 'Ego' AND coalesce(json_extract(body, '$.state'), 'active') = 'active'
            AND (json_extract(body, '$.stress') OR json_extract(body, '$.traumas'))""",
        # Every write raises it, so that an action can tell that what it read still holds.
        "ALTER TABLE campaigns ADD COLUMN version INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE waits (
            campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            prompt_id TEXT NOT NULL,
            channel_id INTEGER NOT NULL,
            since INTEGER NOT NULL,  -- The id of the interaction that began it, which has its time.
            reminded INTEGER,        -- In Unix time.
            PRIMARY KEY (campaign_id, prompt_id)
        ) WITHOUT ROWID""",
        # The id of an interaction of its latest hour of use. A view leaves no other trace.
        "ALTER TABLE campaigns ADD COLUMN used INTEGER NOT NULL DEFAULT 0",
        """UPDATE campaigns SET used = (SELECT coalesce(max(interaction_id), 0) FROM journal
            WHERE campaign_id = id AND interaction_id > 0)""",
        # JSON: the footprint of its last drawing. With none, any change may have altered it.
        "ALTER TABLE boards ADD COLUMN footprint TEXT",
        """CREATE TABLE chores (
            number INTEGER PRIMARY KEY,
            campaign_id INTEGER NOT NULL,
            kind TEXT NOT NULL,
            batch BLOB NOT NULL  -- MessagePack: the parameters of each row.
        )""",
        "CREATE INDEX chores_by_campaign ON chores (campaign_id)",
        "DROP VIEW saved_documents",
        "ALTER TABLE documents DROP COLUMN companions",
        """CREATE VIEW saved_documents (campaign_id, kind, id, listing, keys, body)
            AS SELECT 0, '', '', '', '', ''""",
        """CREATE TRIGGER save_document INSTEAD OF INSERT ON saved_documents BEGIN
            DELETE FROM documents
                WHERE (campaign_id, kind, id) = (new.campaign_id, new.kind, new.id)
                AND new.body IS NULL;
            INSERT INTO documents (campaign_id, kind, id, listing, body)
                SELECT new.campaign_id, new.kind, new.id, new.listing, new.body
                WHERE new.body NOT NULL
                ON CONFLICT (campaign_id, kind, id) DO UPDATE
                SET listing = new.listing, body = new.body;
            DELETE FROM document_keys
                WHERE (campaign_id, kind, id) = (new.campaign_id, new.kind, new.id)
                AND key NOT IN (SELECT value FROM json_each(new.keys));
            INSERT OR IGNORE INTO document_keys
                SELECT new.campaign_id, new.kind, value, new.id FROM json_each(new.keys);
        END""",
    ),
)
