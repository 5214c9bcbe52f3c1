CREATE TABLE "root_keys" (
	"version" integer PRIMARY KEY NOT NULL,
	"wrapped" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"person_id" uuid NOT NULL,
	CONSTRAINT "identities_issuer_subject_pk" PRIMARY KEY("issuer","subject"),
	CONSTRAINT "identities_person_id_issuer_unique" UNIQUE("person_id","issuer")
);
--> statement-breakpoint
CREATE TABLE "capture_sizes" (
	"project_key" integer NOT NULL,
	"capture_key" integer PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"requests" double precision NOT NULL,
	"headers" double precision NOT NULL,
	"bodies" double precision NOT NULL,
	"messages" double precision NOT NULL,
	"other" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "retention_policies" (
	"project_key" integer PRIMARY KEY NOT NULL,
	"enabled" boolean NOT NULL,
	"max_age_days" double precision,
	"body_age_days" double precision,
	"max_total_bytes" double precision,
	"keep_url_patterns" text[] NOT NULL,
	"interval_minutes" integer NOT NULL,
	"ran_at" timestamp with time zone,
	"freed" text
);
--> statement-breakpoint
CREATE TABLE "upload_links" (
	"id" uuid PRIMARY KEY NOT NULL,
	"ticket" text NOT NULL,
	"max_bytes" bigint NOT NULL,
	"max_uploads" integer NOT NULL,
	"received" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
DROP INDEX "audit_events_project_key_at_index";--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "admin_by_group" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "disabled_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "audit_events" ADD COLUMN "token_name" text;--> statement-breakpoint
ALTER TABLE "audit_events" ADD COLUMN "request_id" text;--> statement-breakpoint
ALTER TABLE "captures" ADD COLUMN "redaction_version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "memberships" ADD COLUMN "from_group" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "redact_emails" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "redaction_version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "quota_bytes" bigint;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "capture_sizes" ADD CONSTRAINT "capture_sizes_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "retention_policies" ADD CONSTRAINT "retention_policies_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upload_links" ADD CONSTRAINT "upload_links_id_links_id_fk" FOREIGN KEY ("id") REFERENCES "public"."links"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "capture_sizes_project_key_index" ON "capture_sizes" USING btree ("project_key");--> statement-breakpoint
CREATE INDEX "audit_events_project_key_id_index" ON "audit_events" USING btree ("project_key","id");--> statement-breakpoint
CREATE INDEX "audit_events_at_index" ON "audit_events" USING btree ("at");--> statement-breakpoint
-- A count is worth less than the flush that each call would wait for.
ALTER TABLE "rate_counts" SET UNLOGGED;
