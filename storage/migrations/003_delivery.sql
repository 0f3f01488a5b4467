-- How many pages of a post have arrived, so that a retry goes on from there.
ALTER TABLE outbox ADD COLUMN sent INTEGER NOT NULL DEFAULT 0;

-- Set once the GM has been told that a job cannot run.
ALTER TABLE jobs ADD COLUMN parked INTEGER NOT NULL DEFAULT 0;

-- What the front end last registered in the server, in its own words.
ALTER TABLE servers ADD COLUMN registration TEXT NOT NULL DEFAULT '';
