-- History is only ever added to. It goes when its shelter does, and in no other way.
CREATE FUNCTION "homeward"."refuse_edit"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    -- The cascade from a deleted shelter no longer sees the shelter's row.
    IF NOT EXISTS (SELECT FROM "homeward"."shelter" WHERE "id" = OLD."shelter_id") THEN RETURN OLD; END IF;
  ELSIF TG_OP = 'TRUNCATE' THEN
    IF NOT EXISTS (SELECT FROM "homeward"."shelter") THEN RETURN NULL; END IF;
  END IF;
  RAISE EXCEPTION '% of %.% is refused: its rows are kept for as long as their shelter', TG_OP, TG_TABLE_SCHEMA, TG_TABLE_NAME
    USING HINT = 'To take back an import, undo it. To remove everything, delete the shelter.';
END
$$;

CREATE TRIGGER "refuse_edit" BEFORE UPDATE OR DELETE ON "homeward"."staged_import"
  FOR EACH ROW EXECUTE FUNCTION "homeward"."refuse_edit"();
CREATE TRIGGER "refuse_truncate" BEFORE TRUNCATE ON "homeward"."staged_import"
  FOR EACH STATEMENT EXECUTE FUNCTION "homeward"."refuse_edit"();

CREATE TRIGGER "refuse_edit" BEFORE UPDATE OR DELETE ON "homeward"."import_undo"
  FOR EACH ROW EXECUTE FUNCTION "homeward"."refuse_edit"();
CREATE TRIGGER "refuse_truncate" BEFORE TRUNCATE ON "homeward"."import_undo"
  FOR EACH STATEMENT EXECUTE FUNCTION "homeward"."refuse_edit"();

CREATE TRIGGER "refuse_edit" BEFORE UPDATE OR DELETE ON "homeward"."label_choice"
  FOR EACH ROW EXECUTE FUNCTION "homeward"."refuse_edit"();
CREATE TRIGGER "refuse_truncate" BEFORE TRUNCATE ON "homeward"."label_choice"
  FOR EACH STATEMENT EXECUTE FUNCTION "homeward"."refuse_edit"();

CREATE TRIGGER "refuse_edit" BEFORE UPDATE OR DELETE ON "homeward"."audit_entry"
  FOR EACH ROW EXECUTE FUNCTION "homeward"."refuse_edit"();
CREATE TRIGGER "refuse_truncate" BEFORE TRUNCATE ON "homeward"."audit_entry"
  FOR EACH STATEMENT EXECUTE FUNCTION "homeward"."refuse_edit"();

-- The log begins with the imports and undos that came before it.
INSERT INTO "homeward"."audit_entry" ("shelter_id", "created_at", "actor", "topic", "summary")
SELECT "shelter_id", "created_at", "actor", 'data', "summary"
FROM (
  SELECT "shelter_id", "created_at", "actor", format('Stored import %s.', "number") AS "summary" FROM "homeward"."staged_import"
  UNION ALL
  SELECT "shelter_id", "created_at", "actor", format('Undid import %s.', "number") FROM "homeward"."import_undo"
) AS "earlier"
ORDER BY "created_at";
