ALTER TABLE "captures" ADD COLUMN "totals" text;--> statement-breakpoint
CREATE INDEX "entries_failed" ON "entries" USING btree ("project_key","capture_key") WHERE failed;--> statement-breakpoint
CREATE FUNCTION forget_totals() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.totals := NULL;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER captures_revised BEFORE UPDATE OF revision ON captures
  FOR EACH ROW WHEN (OLD.revision <> NEW.revision) EXECUTE FUNCTION forget_totals();
