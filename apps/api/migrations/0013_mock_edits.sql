CREATE TABLE "mock_edits" (
	"project_key" integer NOT NULL,
	"id" text NOT NULL,
	"sealed" "bytea" NOT NULL,
	CONSTRAINT "mock_edits_project_key_id_pk" PRIMARY KEY("project_key","id")
);
--> statement-breakpoint
ALTER TABLE "mock_edits" ADD CONSTRAINT "mock_edits_project_key_mock_spaces_project_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."mock_spaces"("project_key") ON DELETE cascade ON UPDATE no action;