CREATE TABLE "accepted_changes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_key" integer NOT NULL,
	"repository" text NOT NULL,
	"name" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"key" text NOT NULL,
	"hash" "bytea" NOT NULL,
	"level" double precision,
	"endpoint" text NOT NULL,
	"detail" text NOT NULL,
	"by" text NOT NULL,
	CONSTRAINT "accepted_changes_project_key_hash_unique" UNIQUE("project_key","hash")
);
--> statement-breakpoint
CREATE TABLE "baselines" (
	"project_key" integer NOT NULL,
	"repository" text NOT NULL,
	"name" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"capture_key" integer NOT NULL,
	"by" text NOT NULL,
	CONSTRAINT "baselines_project_key_repository_name_pk" PRIMARY KEY("project_key","repository","name")
);
--> statement-breakpoint
CREATE TABLE "checks" (
	"capture_key" integer PRIMARY KEY NOT NULL,
	"project_key" integer NOT NULL,
	"repository" text NOT NULL,
	"name" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"verdict" text NOT NULL,
	"baseline_key" integer,
	"report" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "endpoint_summaries" (
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"endpoint" text NOT NULL,
	"first_index" integer NOT NULL,
	"count" integer NOT NULL,
	"failed" integer NOT NULL,
	"p50" double precision,
	"p95" double precision,
	"avg_bytes" double precision,
	CONSTRAINT "endpoint_summaries_project_key_endpoint_capture_key_pk" PRIMARY KEY("project_key","endpoint","capture_key")
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"event" text NOT NULL,
	"body" text,
	"state" text DEFAULT 'waiting' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"outcome" text,
	"due_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "seen_errors" (
	"project_key" integer NOT NULL,
	"hash" "bytea" NOT NULL,
	"seen_at" timestamp with time zone NOT NULL,
	CONSTRAINT "seen_errors_project_key_hash_pk" PRIMARY KEY("project_key","hash")
);
--> statement-breakpoint
CREATE TABLE "webhooks" (
	"project_key" integer PRIMARY KEY NOT NULL,
	"origin" text NOT NULL,
	"events" text[] NOT NULL,
	"wrapped" "bytea" NOT NULL,
	"sealed_url" "bytea" NOT NULL
);
--> statement-breakpoint
ALTER TABLE "people" DROP CONSTRAINT "people_email_unique";--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "service_name" text;--> statement-breakpoint
ALTER TABLE "captures" ADD COLUMN "summary_revision" integer;--> statement-breakpoint
ALTER TABLE "captures" ADD COLUMN "upload_key" "bytea";--> statement-breakpoint
ALTER TABLE "captures" ADD COLUMN "upload_digest" "bytea";--> statement-breakpoint
ALTER TABLE "accepted_changes" ADD CONSTRAINT "accepted_changes_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "baselines" ADD CONSTRAINT "baselines_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "baselines" ADD CONSTRAINT "baselines_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checks" ADD CONSTRAINT "checks_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checks" ADD CONSTRAINT "checks_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checks" ADD CONSTRAINT "checks_baseline_key_captures_key_fk" FOREIGN KEY ("baseline_key") REFERENCES "public"."captures"("key") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "endpoint_summaries" ADD CONSTRAINT "endpoint_summaries_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_project_key_webhooks_project_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."webhooks"("project_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seen_errors" ADD CONSTRAINT "seen_errors_project_key_webhooks_project_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."webhooks"("project_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "baselines_capture_key_index" ON "baselines" USING btree ("capture_key");--> statement-breakpoint
CREATE INDEX "checks_project_key_repository_name_index" ON "checks" USING btree ("project_key","repository","name");--> statement-breakpoint
CREATE INDEX "checks_baseline_key_index" ON "checks" USING btree ("baseline_key");--> statement-breakpoint
CREATE INDEX "endpoint_summaries_capture_key_index" ON "endpoint_summaries" USING btree ("capture_key");--> statement-breakpoint
CREATE INDEX "deliveries_due_at_index" ON "deliveries" USING btree ("due_at") WHERE state = 'waiting';--> statement-breakpoint
CREATE INDEX "deliveries_capture_key_index" ON "deliveries" USING btree ("capture_key");--> statement-breakpoint
CREATE UNIQUE INDEX "people_email_of_person" ON "people" USING btree ("email") WHERE service_name is null;--> statement-breakpoint
ALTER TABLE "captures" ADD CONSTRAINT "captures_project_key_upload_key_unique" UNIQUE("project_key","upload_key");