CREATE TABLE "action_limits" (
	"project_key" integer PRIMARY KEY NOT NULL,
	"replay" boolean DEFAULT false NOT NULL,
	"intercept" boolean DEFAULT false NOT NULL,
	"replay_hosts" text[] DEFAULT '{}' NOT NULL,
	"waive_approval" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "approvals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"action" text NOT NULL,
	"sealed" "bytea",
	"lines" text[] NOT NULL,
	"person_id" uuid NOT NULL,
	"token_id" uuid NOT NULL,
	"asked_by" text NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"outcome" text,
	"answer" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "replay_counts" (
	"caller" uuid PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "breakpoint_rules" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"filter" text NOT NULL,
	"stage" text NOT NULL,
	"timeout" integer NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pauses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"recorder" text NOT NULL,
	"exchange" integer NOT NULL,
	"index" integer NOT NULL,
	"stage" text NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"decision" "bytea"
);
--> statement-breakpoint
CREATE TABLE "authorities" (
	"project_key" integer PRIMARY KEY NOT NULL,
	"certificate" text NOT NULL,
	"wrapped" "bytea" NOT NULL,
	"sealed_key" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "recorded_secrets" (
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "recorded_secrets_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"identity" text NOT NULL,
	"sealed" "bytea" NOT NULL,
	CONSTRAINT "recorded_secrets_capture_key_position_pk" PRIMARY KEY("capture_key","position")
);
--> statement-breakpoint
CREATE TABLE "recorders" (
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"id" text NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"gaps" integer DEFAULT 0 NOT NULL,
	"dropped" integer DEFAULT 0 NOT NULL,
	"unfinished" text DEFAULT '{}' NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"finished" boolean DEFAULT false NOT NULL,
	"batch_at" timestamp with time zone,
	"connected_until" timestamp with time zone,
	CONSTRAINT "recorders_capture_key_id_pk" PRIMARY KEY("capture_key","id")
);
--> statement-breakpoint
CREATE TABLE "recordings" (
	"project_key" integer NOT NULL,
	"capture_key" integer PRIMARY KEY NOT NULL,
	"options" text NOT NULL,
	"secret_names" text[] NOT NULL,
	"wrapped" "bytea" NOT NULL,
	"sealed_access" "bytea",
	"password_hash" "bytea",
	"token_id" uuid,
	"stops_at" timestamp with time zone NOT NULL,
	"stopping_since" timestamp with time zone,
	"drain_timeout" integer,
	"version" integer DEFAULT 0 NOT NULL,
	"turn" uuid DEFAULT gen_random_uuid() NOT NULL,
	"sweep_from" integer,
	"sweep_to" integer,
	"bytes" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "recordings_password_hash_unique" UNIQUE("password_hash")
);
--> statement-breakpoint
ALTER TABLE "action_limits" ADD CONSTRAINT "action_limits_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "breakpoint_rules" ADD CONSTRAINT "breakpoint_rules_capture_key_recordings_capture_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."recordings"("capture_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pauses" ADD CONSTRAINT "pauses_capture_key_recordings_capture_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."recordings"("capture_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recorded_secrets" ADD CONSTRAINT "recorded_secrets_capture_key_recordings_capture_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."recordings"("capture_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recorders" ADD CONSTRAINT "recorders_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recordings" ADD CONSTRAINT "recordings_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "approvals_project_key_created_at_index" ON "approvals" USING btree ("project_key","created_at");--> statement-breakpoint
CREATE INDEX "approvals_capture_key_index" ON "approvals" USING btree ("capture_key");--> statement-breakpoint
CREATE INDEX "breakpoint_rules_capture_key_index" ON "breakpoint_rules" USING btree ("capture_key");--> statement-breakpoint
CREATE INDEX "pauses_capture_key_recorder_index" ON "pauses" USING btree ("capture_key","recorder");--> statement-breakpoint
CREATE INDEX "recorded_secrets_capture_key_identity_index" ON "recorded_secrets" USING btree ("capture_key","identity");