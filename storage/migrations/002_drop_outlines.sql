DROP INDEX outlines;
ALTER TABLE documents DROP COLUMN outline;

-- Signs were a summary of the sheet, kept for the outlines. States are compared byte for byte, so a key that the next save
-- dropped would count as a change, and stand in the way of an undo or a redo.
UPDATE documents SET body = json_remove(body, '$.signs')
WHERE kind IN ('character', 'combatant') AND instr(body, '"signs":') AND json_valid(body);
UPDATE touches SET body = json_remove(body, '$.signs')
WHERE kind IN ('character', 'combatant') AND instr(body, '"signs":') AND json_valid(body);
