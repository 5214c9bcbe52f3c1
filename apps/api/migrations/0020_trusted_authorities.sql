CREATE TABLE "trusted_authorities" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_key" integer NOT NULL,
	"fingerprint" text NOT NULL,
	"subject" text NOT NULL,
	"pem" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "trusted_authorities_project_key_fingerprint_unique" UNIQUE("project_key","fingerprint")
);
--> statement-breakpoint
ALTER TABLE "trusted_authorities" ADD CONSTRAINT "trusted_authorities_project_key_projects_key_fk" FOREIGN KEY ("project_key") REFERENCES "public"."projects"("key") ON DELETE cascade ON UPDATE no action;