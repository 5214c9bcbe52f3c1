CREATE TABLE "mock_calls" (
	"project_key" integer NOT NULL,
	"capture_key" integer NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "mock_calls_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"index" integer NOT NULL,
	"expectation" text,
	"field" text,
	CONSTRAINT "mock_calls_project_key_position_pk" PRIMARY KEY("project_key","position")
);
--> statement-breakpoint
CREATE TABLE "mock_expectations" (
	"project_key" integer NOT NULL,
	"id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "mock_expectations_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"version" uuid DEFAULT gen_random_uuid() NOT NULL,
	"priority" integer NOT NULL,
	"remaining" integer,
	"expires_at" timestamp with time zone,
	"status" integer,
	"matcher" "bytea" NOT NULL,
	"reply" "bytea" NOT NULL,
	CONSTRAINT "mock_expectations_project_key_id_pk" PRIMARY KEY("project_key","id")
);
--> statement-breakpoint
CREATE TABLE "mock_spaces" (
	"project_key" integer PRIMARY KEY NOT NULL,
	"code_hash" "bytea" NOT NULL,
	"wrapped_code" "bytea" NOT NULL,
	"wrapped_key" "bytea" NOT NULL,
	"capture_key" integer,
	"server_url" text,
	CONSTRAINT "mock_spaces_code_hash_unique" UNIQUE("code_hash"),
	CONSTRAINT "mock_spaces_server_url_unique" UNIQUE("server_url")
);
--> statement-breakpoint
ALTER TABLE "mock_calls" ADD CONSTRAINT "mock_calls_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mock_expectations" ADD CONSTRAINT "mock_expectations_project_key_mock_spaces_project_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."mock_spaces"("project_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mock_spaces" ADD CONSTRAINT "mock_spaces_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mock_spaces" ADD CONSTRAINT "mock_spaces_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "mock_calls_capture_key_index" ON "mock_calls" USING btree ("capture_key");