CREATE TABLE "redaction_searches" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "redaction_searches_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"project_key" integer NOT NULL,
	"source" integer NOT NULL,
	"version" integer NOT NULL,
	"sealed" "bytea" NOT NULL
);
--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "texts_redaction_version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "redaction_started_by" uuid;--> statement-breakpoint
ALTER TABLE "redaction_searches" ADD CONSTRAINT "redaction_searches_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "redaction_searches_project_key_source_index" ON "redaction_searches" USING btree ("project_key","source");--> statement-breakpoint
ALTER TABLE "projects" ADD CONSTRAINT "projects_redaction_started_by_people_id_fk" FOREIGN KEY ("redaction_started_by") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
-- Redaction cannot be undone, so the upgrade starts none by itself.
UPDATE "projects" SET "texts_redaction_version" = "redaction_version";
