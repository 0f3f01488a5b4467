-- The control that repeats an entry's roll or casting, for its author.
ALTER TABLE journal ADD COLUMN again TEXT NOT NULL DEFAULT '';
