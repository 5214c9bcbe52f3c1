ALTER TABLE "baselines" DROP CONSTRAINT "baselines_capture_key_captures_key_fk";
--> statement-breakpoint
ALTER TABLE "baselines" ALTER COLUMN "capture_key" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "baselines" ADD COLUMN "capture_id" uuid;--> statement-breakpoint
UPDATE baselines SET capture_id = (SELECT id FROM captures WHERE key = capture_key);--> statement-breakpoint
ALTER TABLE "baselines" ALTER COLUMN "capture_id" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "checks" ADD COLUMN "default_branch" text;--> statement-breakpoint
UPDATE checks SET default_branch = coalesce(
  substring(report FROM 'A check that passes on ([^"\\]+) becomes it'),
  (SELECT branch FROM captures WHERE key = baseline_key AND strpos(report, '"source":"default branch"') > 0)
);--> statement-breakpoint
ALTER TABLE "baselines" ADD CONSTRAINT "baselines_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "endpoint_summaries" ADD COLUMN "started_at" double precision;--> statement-breakpoint
UPDATE endpoint_summaries s SET started_at = (
  SELECT e.started_at FROM entries e WHERE (e.project_key, e.capture_key, e.index) = (s.project_key, s.capture_key, s.first_index)
);--> statement-breakpoint
-- Earlier summaries did not count errors in the bodies of 2xx responses. They are made again where the bodies still exist.
UPDATE captures c SET summary_revision = NULL WHERE NOT EXISTS (
  SELECT FROM entries e WHERE (e.project_key, e.capture_key) = (c.project_key, c.key) AND 'deleted' IN (e.request_state, e.response_state)
);
