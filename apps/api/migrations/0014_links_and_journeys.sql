CREATE TABLE "link_templates" (
	"project_key" integer PRIMARY KEY NOT NULL,
	"logs" text,
	"trace" text
);
--> statement-breakpoint
ALTER TABLE "diagnoses" ADD COLUMN "muted" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "diagnoses" ADD COLUMN "journey" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "diagnoses" ADD COLUMN "leads" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "diagnoses" ADD COLUMN "outlines" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "link_templates" ADD CONSTRAINT "link_templates_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;