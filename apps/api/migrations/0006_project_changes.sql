-- Tells every replica that something in a project changed, however it came to. Postgres sends equal notices of one
-- transaction once, when it commits.
CREATE FUNCTION notify_project_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('project_changes', coalesce(NEW.project_key, OLD.project_key)::text);
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER captures_changed AFTER INSERT OR DELETE OR UPDATE OF revision, state, name ON captures
  FOR EACH ROW EXECUTE FUNCTION notify_project_change();
--> statement-breakpoint
CREATE TRIGGER pauses_changed AFTER INSERT OR DELETE OR UPDATE ON pauses
  FOR EACH ROW EXECUTE FUNCTION notify_project_change();
